import subprocess
import sys

import pytest

from catconv.errors import CatconvError
from catconv.formats.text import searchable_text, typed_text
from tests.formats.samples import CATALOGUE


def test_utf8_with_a_stray_byte_is_refused_with_its_line():
    content = "• Guard\n• Rifle\n".encode() + "René".encode("cp1252")
    with pytest.raises(CatconvError, match=r"a\.txt:3: is UTF-8 but for a character"):
        typed_text(content, "a.txt")


def test_windows_1252_in_which_two_bytes_happen_to_be_utf8_is_read():
    assert typed_text("„Groß“".encode("cp1252"), "a.txt") == "„Groß“"


def test_utf16_that_is_cut_inside_a_character_can_be_searched():
    assert searchable_text("<catalogue id".encode("utf-16")[:-1]) == b"<catalogue i"


def test_reading_a_data_file_loads_no_slow_library(tmp_path):
    path = tmp_path / "a.cat"
    path.write_bytes(CATALOGUE.encode())
    script = (
        "import sys, catconv; catconv.save(catconv.load(sys.argv[1]), sys.argv[2]); catconv.load(sys.argv[2]);"
        "print([name for name in ('charset_normalizer', 'jsonschema', 'yaml') if name in sys.modules])"
    )
    command = [sys.executable, "-c", script, path, tmp_path / "a.json"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "[]\n"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_without_its_mark_is_refused_by_name(encoding):
    with pytest.raises(CatconvError, match="is UTF-16 without a byte-order mark"):
        typed_text("name: Open".encode(encoding), "a.yaml")
