import pytest

import catconv
from tests.lint.reference_page import PAGE, reference_page
from tests.lint.xml_game import broken_link, catalogue_text, units, write_xml_game
from tests.shared import shared


def test_without_a_path_the_current_folder_is_linted(cli, tmp_path, monkeypatch):
    axe = '<selectionEntry id="a" name="Axe " type="upgrade"/>'
    monkeypatch.chdir(write_xml_game(tmp_path, broken_link("Bow"), *units(axe)))
    outcome = cli("lint")
    assert outcome.status == 1
    assert outcome.out.splitlines() == [
        "Orcs.cat:3: error: Bow: links to gone, which does not exist [dangling-link]",
        "Orcs.cat:5: note: Axe: the name ends in white space [trailing-space]",
        "2 files checked: 1 error, 1 note; 1 can be fixed with --fix",
    ]


def test_one_file_is_checked_with_its_game_but_reported_alone(cli, tmp_path):
    write_xml_game(tmp_path, broken_link("Bow"))
    spear = '<selectionEntry id="s" type="upgrade"><costs><cost typeId="pts" value="1"/></costs></selectionEntry>'
    (tmp_path / "Elves.cat").write_text(catalogue_text(*units(spear), id="elves"))
    (tmp_path / "Dwarfs.cat").write_text("<catalogue")
    assert cli("lint", tmp_path / "Elves.cat")[:2] == (0, "1 file checked: no findings\n")
    assert cli("lint", tmp_path / "Elves.cat", tmp_path / "Orcs.cat").out.endswith("2 files checked: 1 error\n")
    assert "[malformed-file]" in cli("lint", tmp_path / "Dwarfs.cat").out


def test_what_is_no_data_is_refused_and_the_rest_is_done(cli, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "package.json").write_text("{}")
    paths = [tmp_path / name for name in ("empty", "absent", "package.json")]
    outcome = cli("lint", *paths, write_xml_game(tmp_path / "data", broken_link("Bow")))
    assert outcome.status == 2
    assert "[dangling-link]" in outcome.out
    assert [line.rpartition(": ")[2] for line in outcome.err.splitlines()] == [
        "holds no game system or catalogue",
        "no such file or folder",
        "is not a game system or a catalogue",
    ]


def test_a_file_past_a_limit_ends_with_status_2(cli, tmp_path):
    outcome = cli("lint", write_xml_game(tmp_path, "<a>" * 300 + "</a>" * 300))
    assert outcome.status == 2
    assert "200" in outcome.err


def test_explain_describes_a_check_and_suggests_a_code(cli):
    assert cli("lint", "--explain", "trailing-space").out.startswith("trailing-space (note, fixable)\n\nA name ends in")
    assert cli("lint", "--explain", "engine").out.split()[:2] == ["never-legal", "error"]
    outcome = cli("lint", "--explain", "dangling")
    assert (outcome.status, outcome.err) == (
        2,
        "catconv: no check is called 'dangling'; did you mean 'dangling-link'?\n",
    )


def test_the_manuals_list_of_checks_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference_page(), "run: python -m tests.lint.reference_page"


def test_a_file_that_could_not_be_checked_in_full_is_counted_even_if_the_cause_is_ignored(cli, tmp_path):
    write_xml_game(tmp_path, '<catalogueLinks><catalogueLink id="i" targetId="kit"/></catalogueLinks>')
    assert cli("lint", tmp_path, "--ignore", "files").out == "2 files checked, 1 only in part: no findings\n"


def test_drift_from_a_rulebook_is_chosen_and_excused_like_any_finding(cli, tmp_path):
    def codes(*options):
        report = cli("lint", shared("catalogues/sj_wargame"), "--rules", "sj-wargame", "--format", "json", *options)
        (tmp_path / "last.json").write_text(report.out, encoding="utf-8")
        return {finding["code"].partition("-")[0] for finding in report.json["findings"]}

    assert codes("--select", "drift,stale-copy", "--ignore", "drift") == {"stale"}
    assert codes("--select", "drift") == {"drift"}
    assert codes("--select", "drift,stale-copy", "--baseline", tmp_path / "last.json") == {"stale"}


def test_a_program_that_lints_a_missing_path_gets_an_error_and_no_clean_report(tmp_path):
    with pytest.raises(catconv.CatconvError, match="no such file"):
        catconv.lint_paths(tmp_path / "absent")
