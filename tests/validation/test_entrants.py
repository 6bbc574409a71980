import shutil
import zipfile

import pytest

from catconv.formats.files.archives import zipped
from catconv.submissions.context import Settings
from catconv.submissions.model import Submission
from catconv.validation.events.batch import prepare_batch
from catconv.validation.run import judge_batch, validate
from tests.validation.event_folders import DATA, FIXTURES, write_list

EXPORT = FIXTURES / "skirmish" / "legal.ros"
PASTED = (FIXTURES / "events" / "club-night" / "lists" / "border-watch.txt").read_bytes()


def verdicts(folder):
    reports = validate(folder, data=DATA)
    return {report.file[len(str(folder)) + 1 :].replace("\\", "/"): report.legal for report in reports}


def test_no_list_is_skipped_for_its_name(tmp_path):
    for name in "Readmeyer.yaml", "licensed to kill.yaml", "README.md", "LICENSE":
        write_list(tmp_path / name)
    shutil.copy(EXPORT, tmp_path / "kim.cat")
    assert verdicts(tmp_path) == {"kim.cat": True, "licensed to kill.yaml": True, "Readmeyer.yaml": True}


def test_a_list_that_came_with_its_data_is_judged_and_the_rest_of_a_repository_is_not(tmp_path):
    shutil.copytree(DATA, tmp_path / "jo")
    write_list(tmp_path / "jo" / "army.yaml")
    (tmp_path / "jo" / "CHANGES.txt").write_text("Cheaper captains")
    (tmp_path / "jo" / "broken.cat").write_text("<catalogue")
    assert verdicts(tmp_path) == {"jo/army.yaml": True}


def test_links_are_followed_once_and_a_broken_one_is_reported(tmp_path):
    write_list(tmp_path / "elsewhere" / "a.yaml")
    (tmp_path / "lists").mkdir()
    try:
        for name, target in ("late", "elsewhere"), ("loop", "lists"), ("gone.txt", "nowhere"):
            (tmp_path / "lists" / name).symlink_to(tmp_path / target)
    except OSError:
        pytest.skip("this account may not make links")
    assert verdicts(tmp_path / "lists") == {"gone.txt": None, "late/a.yaml": True}


def test_a_zip_of_one_list_gets_one_row_and_a_zip_of_lists_one_for_each(tmp_path):
    one = {"a.txt": PASTED, "a.pdf": b"%PDF-", "army.jpg": b"", "ReadMe.txt": b"Hello"}
    (tmp_path / "one.zip").write_bytes(zipped(one))
    (tmp_path / "two.zip").write_bytes(zipped({"a.txt": PASTED, "b.ros": EXPORT.read_bytes()}))
    assert verdicts(tmp_path) == {"one.zip": True, "two.zip/a.txt": True, "two.zip/b.ros": True}


def test_a_zip_of_lists_is_judged_as_if_it_were_unpacked(tmp_path):
    files = {
        "round/red/anna.rosz": zipped({"anna.ros": EXPORT.read_bytes()}),
        "round/ben.pdf": b"%PDF-1.4",
        "round/Thumbs.db": b"\0",
        "round/.gitignore": b"*.bak",
        "__MACOSX/round/._ben.pdf": b"\0",
        "../../cara.txt": PASTED,
    }
    (tmp_path / "lists.zip").write_bytes(zipped(files))
    expected = {"cara.txt": True, "round/ben.pdf": None, "round/red/anna.rosz": True}
    assert verdicts(tmp_path / "lists.zip") == expected


def test_a_zip_of_lists_may_come_through_a_pipe():
    piped = Submission(zipped({"a.txt": PASTED, "b.txt": b""}), "-")
    reports = judge_batch(prepare_batch([piped], Settings(DATA)))
    assert [report.legal for report in reports] == [True, None]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_members_of_one_name_each_get_a_row(tmp_path):
    with zipfile.ZipFile(tmp_path / "army.rosz", "w") as archive:
        archive.writestr("army.ros", EXPORT.read_bytes())
        archive.writestr("army.ros", b"<roster")
    assert verdicts(tmp_path) == {"army.rosz/army.ros": True, "army.rosz/army-2.ros": None}


def test_an_office_document_is_no_zip_of_lists(tmp_path):
    (tmp_path / "army.odt").write_bytes(zipped({"mimetype": b"", "content.xml": b"<a/>", "meta.xml": b"<a/>"}))
    assert verdicts(tmp_path) == {"army.odt": None}


LITTER = ["._a.yaml", ".DS_Store", "Thumbs.db", "Desktop.ini", "~$a.docx", "a.yaml\uf03aZone.Identifier"]


def test_litter_gets_no_row_in_a_folder_or_from_a_shell(tmp_path):
    write_list(tmp_path / "a.yaml")
    for name in LITTER:
        (tmp_path / name).write_bytes(b"[ZoneTransfer]")
    assert len(validate(sorted(tmp_path.iterdir()), data=DATA)) == 1
    write_list(tmp_path / "__MACOSX" / "a.yaml")
    assert verdicts(tmp_path) == {"a.yaml": True}


def test_a_list_whose_title_starts_with_a_dot_gets_a_row_and_a_hidden_file_none(tmp_path):
    (tmp_path / "...And Then.rosz").write_bytes(zipped({"...And Then.ros": EXPORT.read_bytes()}))
    (tmp_path / "face.rosz").write_bytes(zipped({"._..ros": EXPORT.read_bytes()}))
    (tmp_path / ".44 Magnum.txt").write_bytes(PASTED)
    write_list(tmp_path / ".Net.yaml")
    (tmp_path / ".travis.yml").write_text("language: python")
    (tmp_path / ".gitignore").write_text("*.bak")
    assert verdicts(tmp_path) == {
        "...And Then.rosz": True,
        ".44 Magnum.txt": True,
        ".Net.yaml": True,
        "face.rosz": True,
    }


def test_a_damaged_list_gets_a_row_beside_a_whole_game(tmp_path):
    shutil.copytree(DATA, tmp_path / "jo")
    (tmp_path / "jo" / "empty.rosz").write_bytes(b"")
    (tmp_path / "jo" / "cut.json").write_text('{"roster": {"name": "Cut')
    (tmp_path / "jo" / "typed.yaml").write_text("army:\n  - Captain\n - [")
    assert verdicts(tmp_path) == {"jo/cut.json": None, "jo/empty.rosz": None, "jo/typed.yaml": None}


def test_any_file_gets_a_row_beside_a_catalogue_alone(tmp_path):
    (tmp_path / "jo").mkdir()
    shutil.copy(next(DATA.glob("*.cat")), tmp_path / "jo")
    (tmp_path / "jo" / "army.pdf").write_bytes(b"%PDF-1.4")
    assert verdicts(tmp_path) == {"jo/army.pdf": None}
