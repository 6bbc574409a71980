"""What `build` does to the files that a folder already holds."""

import os
import re
from pathlib import Path

import pytest

from catconv.errors import CatconvError
from catconv.rulebooks.build import build

BOOK = "rulebook: 1\nname: Raid\nfactions: [%s]\nunits: {Troops: {Chief: {price: %d}}}\n"
BOTH = "Rangers, Farmers"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def rebuild(tmp_path, data):
    def run(factions=BOTH, price=60, **options):
        (tmp_path / "raid.yaml").write_text(BOOK % (factions, price))
        return build(tmp_path / "raid.yaml", data, **options)

    run()
    return run


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def edit(path, old, new, to=None):
    assert old in path.read_bytes()
    (to or path).write_bytes(path.read_bytes().replace(old, new))


def drop_stamps(*paths):
    for path in paths:
        path.write_bytes(re.sub(rb"\n<!--.*-->\n", b"", path.read_bytes()))


def test_a_withdrawn_faction_fails_the_check_until_a_build_removes_it(cli, rebuild, data, tmp_path):
    rebuild("Rangers", check=True)
    command = ["build", tmp_path / "raid.yaml", "-o", data]
    checked = cli(*command, "--check")
    assert checked.status == 1
    assert "Farmers.cat: out of date, since the rulebook no longer gives it" in checked.out
    assert "Farmers.cat: removed" in cli(*command).out
    assert sorted(held(data)) == ["Raid.gst", "Rangers.cat"]
    assert cli(*command, "--check").status == 0


def test_files_without_stamps_are_up_to_date_and_are_not_touched(rebuild, data):
    drop_stamps(*data.iterdir())
    before = held(data)
    assert [file.changed for file in rebuild().files] == [False, False, False]
    assert held(data) == before


@pytest.mark.parametrize("is_in_the_system", [True, False])
def test_a_withdrawn_faction_without_a_stamp_leaves_the_game_and_is_kept(is_in_the_system, rebuild, data):
    drop_stamps(*data.iterdir())
    farmers = held(data)["Farmers.cat"]
    if not is_in_the_system:
        rebuild("Rangers")
        for copy in list(data.glob("*.bak")):
            copy.unlink()
        (data / "Farmers.cat").write_bytes(farmers)
        drop_stamps(*data.iterdir())
    rebuild("Rangers")
    (copy,) = data.glob("Farmers.cat.*.bak")
    assert copy.read_bytes() == farmers
    assert [path.name for path in data.glob("*.cat")] == ["Rangers.cat"]


def test_what_a_file_without_a_stamp_held_is_kept_once(rebuild, data):
    drop_stamps(*data.iterdir())
    edit(data / "Raid.gst", b"Chief", b"Warlord")
    assert [(each.code, Path(each.file).name) for each in rebuild().findings] == [("kept-copy", "Raid.gst")]
    assert rebuild(price=70).findings == ()
    (copy,) = data.glob("*.bak")
    assert b"Warlord" in copy.read_bytes()


@pytest.mark.parametrize("factions", [BOTH, "Rangers"])
@pytest.mark.parametrize("in_an_app", [False, True])
def test_an_edited_file_is_replaced_or_removed_only_by_force(factions, in_an_app, rebuild, data):
    edit(data / "Farmers.cat", b'library="false"', b'library="false" authorName="Anna"')
    if in_an_app:
        drop_stamps(data / "Farmers.cat")
    before = held(data)
    assert any(file.changed for file in rebuild(factions, check=True).files)
    with pytest.raises(CatconvError, match=r"Farmers\.cat: was edited after it was built"):
        rebuild(factions, price=70)
    assert held(data) == before
    rebuild(factions, price=70, force=True)
    assert b"Anna" not in b"".join(held(data).values())


def test_an_edit_that_the_rulebook_has_taken_over_needs_no_force(rebuild, data):
    edit(data / "Raid.gst", b'value="60"', b'value="70"')
    assert [file.revision for file in rebuild(price=70).files] == [2, 2, 2]


def test_new_line_ends_and_a_higher_revision_are_no_edit(rebuild, data):
    edit(data / "Raid.gst", b"\n", b"\r\n")
    edit(data / "Raid.gst", b' revision="1"', b' revision="7"')
    assert [file.revision for file in rebuild(price=70).files] == [8, 2, 2]


@pytest.mark.parametrize("has_stamps", [True, False])
@pytest.mark.parametrize("name", [b"Rangers", b"Rangers - test"])
def test_a_copy_stays_and_is_named(has_stamps, name, rebuild, data):
    copy = data / "Rangers - test.cat"
    edit(data / "Rangers.cat", b'"Rangers" revision="1"', b'"%b" revision="5"' % name, to=copy)
    if not has_stamps:
        drop_stamps(*data.iterdir())
    before = copy.read_bytes()
    report = rebuild(price=70)
    assert copy.read_bytes() == before
    assert [finding.file for finding in report.findings if finding.code == "duplicate-file-id"] == [str(copy)]


@pytest.mark.parametrize("has_stamps", [True, False])
def test_a_catalogue_of_the_designer_s_own_stays(has_stamps, rebuild, data):
    mine = re.sub(rb'id="[^"]+" name="Farmers"', b'id="abcd-1234" name="Giants"', held(data)["Farmers.cat"])
    (data / "Giants.cat").write_bytes(mine)
    if not has_stamps:
        drop_stamps(*data.iterdir())
    report = rebuild("Rangers")
    assert [Path(file.file).name for file in report.files if file.withdrawn] == ["Farmers.cat"]
    assert (data / "Giants.cat").exists()


@pytest.mark.parametrize("factions", [BOTH, "Rangers"])
def test_one_read_only_file_stops_them_all(factions, rebuild, data):
    (data / "Farmers.cat").chmod(0o444)
    before = held(data)
    with pytest.raises(CatconvError, match=r"Farmers\.cat: is read-only"):
        rebuild(factions, price=70)
    assert held(data) == before


def test_a_file_of_another_kind_is_replaced_only_by_force(rebuild, data):
    (data / "Giants.cat").write_text("Notes on giants")
    before = held(data)
    with pytest.raises(CatconvError, match=r"Giants\.cat: is a file of another kind"):
        rebuild(f"{BOTH}, Giants")
    assert held(data) == before
    rebuild(f"{BOTH}, Giants", force=True)
    assert b'name="Giants"' in held(data)["Giants.cat"]


def test_a_failure_at_the_last_file_puts_back_the_others(rebuild, data, monkeypatch):
    before = held(data)
    replace = Path.replace

    def fail_at_the_giants(source, target):
        if target == data / "Giants.cat":
            raise OSError(28, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", fail_at_the_giants)
    with pytest.raises(CatconvError, match=r"Giants\.cat: cannot be replaced"):
        rebuild("Rangers, Giants", price=70)
    assert held(data) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has neither these modes nor, for every user, links")
def test_a_file_keeps_its_mode_and_a_link_is_not_cut(rebuild, data, tmp_path):
    (data / "Raid.gst").chmod(0o664)
    rebuild(price=70)
    assert (data / "Raid.gst").stat().st_mode & 0o777 == 0o664
    (data / "Raid.gst").symlink_to((data / "Raid.gst").rename(tmp_path / "elsewhere.gst"))
    with pytest.raises(CatconvError, match=r"Raid\.gst: is a link"):
        rebuild(price=80)
