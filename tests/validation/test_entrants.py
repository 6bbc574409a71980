import shutil

import pytest

from catconv.formats.archives import zipped
from catconv.validation.run import validate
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


def test_a_zip_is_judged_only_if_it_holds_one_list(tmp_path):
    (tmp_path / "one.zip").write_bytes(zipped({"a.txt": PASTED, "army.jpg": b"", "ReadMe.txt": b"Hello"}))
    (tmp_path / "two.zip").write_bytes(zipped({"a.txt": PASTED, "b.ros": EXPORT.read_bytes()}))
    assert verdicts(tmp_path) == {"one.zip": True, "two.zip": None}
