import json
import zipfile

import pytest

from catconv.lint.fixes import apply_fixes
from catconv.lint.run import lint_paths
from tests.builders import catalogue, entry, in_shared, link, system, unit, write_game
from tests.lint.xml_game import broken_link, catalogue_text, commit, units, write_xml_game

BY_HAND = catalogue_text(
    '<!-- <selectionEntry id="a" name="Da Boss\'s Axe  "/> -->',
    *units(
        "\t<selectionEntry  id='a' type='upgrade'\n\t\tname = \"Da Boss's Axe  \" ></selectionEntry>",
        '<selectionEntry id="b" name=" Café &amp; Grot&apos;s " type="upgrade" />'
        '<selectionEntry id="c" name="Bow" type="upgrade"/>',
    ),
    broken_link("Gone"),
)
TRIMMED = BY_HAND.replace('Axe  " >', 'Axe" >').replace('Grot&apos;s "', 'Grot&apos;s"')


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_a_fix_changes_only_the_value_at_fault(tmp_path, encoding, line_end):
    file = write_xml_game(tmp_path) / "Orcs.cat"
    file.write_bytes(BY_HAND.replace("\n", line_end).encode(encoding))
    report = lint_paths(tmp_path, fix=True)
    assert file.read_bytes() == TRIMMED.replace("\n", line_end).encode(encoding)
    assert ([each.id for each in report.fixed], [each.code for each in report.findings]) == (
        ["a", "b"],
        ["dangling-link"],
    )


@pytest.mark.parametrize("indent", [None, 2])
def test_json_is_fixed_in_its_own_layout(tmp_path, indent):
    def text(space):
        return json.dumps(
            catalogue("Orcs", unit("Mob", entry(f'Épée "{{x}}"{space}', id="e"), entry("Bow"))), indent=indent
        )

    file = write_game(tmp_path, system()) / "Orcs.json"
    file.write_text(text("  "))
    assert lint_paths(tmp_path, fix=True).findings == []
    assert file.read_text() == text("")


def test_a_zipped_file_stays_zipped(tmp_path):
    (write_xml_game(tmp_path) / "Orcs.cat").unlink()
    with zipfile.ZipFile(tmp_path / "Orcs.catz", "w") as archive:
        archive.writestr("Orcs.cat", BY_HAND)
    lint_paths(tmp_path, fix=True)
    with zipfile.ZipFile(tmp_path / "Orcs.catz") as archive:
        assert archive.read("Orcs.cat").decode() == TRIMMED


def test_a_stale_name_is_refreshed_only_if_selected(tmp_path):
    write_game(tmp_path, system(), catalogue("Orcs", link("Axe"), in_shared(entry("Great axe", id="Axe"))))
    for select, name in ((), "Axe"), (["all"], "Great axe"):
        lint_paths(tmp_path, fix=True, select=select)
        assert json.loads((tmp_path / "Orcs.json").read_text())["catalogue"]["entryLinks"][0]["name"] == name


def test_what_is_ignored_is_not_fixed(tmp_path):
    file = write_xml_game(tmp_path) / "Orcs.cat"
    file.write_bytes(BY_HAND.encode())
    assert lint_paths(tmp_path, fix=True, ignore=["trailing-space"]).fixed == []
    assert file.read_bytes() == BY_HAND.encode()


def test_with_since_a_forgotten_revision_rises_once(tmp_path):
    commit(write_xml_game(tmp_path, revision=7))
    write_xml_game(tmp_path, *units('<selectionEntry id="a" name="Axe " type="upgrade"/>'), revision=7)
    expected = catalogue_text(*units('<selectionEntry id="a" name="Axe" type="upgrade"/>'), revision=8)
    for _ in range(2):
        assert lint_paths(tmp_path, fix=True, since="HEAD").findings == []
        assert (tmp_path / "Orcs.cat").read_text() == expected
    assert 'revision="1"' in (tmp_path / "Game.gst").read_text()


def test_a_revision_in_json_stays_a_number(tmp_path):
    commit(write_game(tmp_path, system(), catalogue("Orcs")))
    write_game(tmp_path, catalogue("Orcs", unit("Mob")))
    lint_paths(tmp_path, fix=True, since="HEAD")
    assert json.loads((tmp_path / "Orcs.json").read_text())["catalogue"]["revision"] == 2


def test_an_archive_is_linted_but_not_fixed(cli, tmp_path):
    folder = write_xml_game(tmp_path / "data", broken_link("Axe"))
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        for file in folder.iterdir():
            archive.write(file, file.name)
    assert cli("lint", tmp_path / "game.zip").status == 1
    outcome = cli("lint", tmp_path / "game.zip", "--fix")
    assert outcome.status == 2
    assert "unpack it first" in outcome.err


def test_a_file_that_is_refused_does_not_stop_the_others(cli, tmp_path):
    write_game(tmp_path, system(), catalogue("Elves", unit("Bow ")), catalogue("Orcs", unit("Mob ")))
    (tmp_path / "Elves.json").chmod(0o444)
    outcome = cli("lint", tmp_path, "--fix")
    assert (outcome.status, outcome.err.count("Elves.json: is read-only")) == (2, 1)
    assert '"name": "Mob"' in (tmp_path / "Orcs.json").read_text()


def test_a_file_that_is_saved_during_a_fix_is_mended_in_its_new_text(tmp_path, monkeypatch):
    write_game(tmp_path, system(), catalogue("Orcs", unit("Mob ", pts=5)))

    def save_first(found, *, force):
        monkeypatch.undo()
        write_game(tmp_path, catalogue("Orcs", unit("Mob ", pts=6)))
        return apply_fixes(found, force=force)

    monkeypatch.setattr("catconv.lint.fixes.apply_fixes", save_first)
    assert lint_paths(tmp_path, fix=True).refused == []
    (mob,) = json.loads((tmp_path / "Orcs.json").read_text())["catalogue"]["selectionEntries"]
    assert (mob["name"], mob["costs"][0]["value"]) == ("Mob", 6)
