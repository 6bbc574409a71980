import json

import pytest

from catconv.sources.git import run_git
from tests.lint.xml_game import broken_link, catalogue_text, commit, units, write_xml_game


def mob(*lines, name="Mob"):
    return units(f'<selectionEntry id="mob" name="{name}" type="unit">', *lines, "</selectionEntry>")


def counting(*ids):
    conditions = "".join(f'<condition type="atLeast" value="1" scope="force" childId="{id}"/>' for id in ids)
    opening = '<modifiers><modifier type="set" field="hidden" value="true">'
    return f"{opening}<conditions>{conditions}</conditions></modifier></modifiers>"


@pytest.fixture
def reported(cli):
    def run(*arguments):
        return [(each["code"], each["id"]) for each in cli("lint", *arguments, "--format", "json").json["findings"]]

    return run


@pytest.fixture
def baseline(cli, tmp_path):
    path = tmp_path / "baseline.json"
    path.write_text(cli("lint", write_xml_game(tmp_path / "old", *mob(counting("a"))), "--format", "json").out)
    return path


def test_a_baseline_survives_moved_lines_renaming_and_another_checkout(cli, tmp_path, baseline):
    folder = write_xml_game(tmp_path / "new", "", "", *mob(counting("a"), name="Big Mob"))
    (folder / "Orcs.cat").rename(folder / "Wild Orcs.cat")
    assert cli("lint", folder, "--baseline", baseline)[:2] == (0, "2 files checked: no findings; 1 known already\n")


@pytest.mark.parametrize("ids", [("a", "b"), ("a", "a"), ("b",)])
def test_a_baseline_does_not_hide_a_new_fault_in_the_same_entry(reported, tmp_path, baseline, ids):
    folder = write_xml_game(tmp_path / "new", *mob(counting(*ids)))
    assert reported(folder, "--baseline", baseline) == [("dangling-condition", "mob")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_baseline_of_the_first_version_opens_whatever_its_wording(reported, tmp_path, encoding):
    saved = """{"formatVersion": 1, "catconv": "0.0.1", "findings": [{"code": "dangling-link", "severity": "error",
    "message": "Axe: in other words", "file": "C:\\\\data\\\\Orcs.cat", "line": 9, "id": "to-gone", "rule": null}]}"""
    (tmp_path / "known.json").write_text(saved, encoding=encoding)
    assert reported(write_xml_game(tmp_path / "data", broken_link("Axe")), "--baseline", tmp_path / "known.json") == []


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('{"formatVersion": 2, "findings": []}', "format version 2, and this catconv reads up to 1; upgrade catconv"),
        ('{"findings": [{"code": 1}]}', "findings[0].code: must be text, not 1, so it is not a baseline"),
        ('{"findings": [1]}', "findings[0]: must be a mapping"),
        ('{"gameSystem": {}}', "'findings' is missing, so it is not a baseline"),
        ("[]", "is not a baseline"),
        ("Orcs.cat:3: error", "is not a baseline"),
        ("", "is empty"),
    ],
)
def test_a_file_that_is_no_baseline_is_refused(cli, tmp_path, content, said):
    (tmp_path / "known.txt").write_text(content)
    outcome = cli("lint", write_xml_game(tmp_path / "data"), "--baseline", tmp_path / "known.txt")
    assert outcome.status == 2
    assert "known.txt" in outcome.err and said in outcome.err


def test_a_fault_deep_in_a_large_baseline_is_found_and_numbered(cli, tmp_path):
    findings = [{"code": "dangling-link", "message": f"Number {n}", "id": "mob"} for n in range(300)]
    findings[200]["id"] = 7
    (tmp_path / "known.json").write_text(json.dumps({"findings": findings}))
    outcome = cli("lint", write_xml_game(tmp_path / "data"), "--baseline", tmp_path / "known.json")
    assert outcome.status == 2
    assert "findings[200].id: must be text or empty, not 7" in outcome.err


def test_a_baseline_needs_only_codes_and_messages(reported, tmp_path):
    finding = {"code": "dangling-link", "message": "Axe: links to gone, which does not exist", "id": "to-gone"}
    saved = {"formatVersion": "1", "note": "ours", "findings": [finding, {"code": "a", "message": "b", "line": "?"}]}
    (tmp_path / "known.json").write_text(json.dumps(saved))
    assert reported(write_xml_game(tmp_path / "data", broken_link("Axe")), "--baseline", tmp_path / "known.json") == []


@pytest.mark.parametrize("version", [2, "2"])
def test_a_newer_baseline_is_refused_also_with_its_version_in_quotes(cli, tmp_path, version):
    (tmp_path / "known.json").write_text(json.dumps({"formatVersion": version, "findings": []}))
    outcome = cli("lint", write_xml_game(tmp_path / "data"), "--baseline", tmp_path / "known.json")
    assert outcome.status == 2
    assert "is a baseline of format version 2, and this catconv reads up to 1" in outcome.err


def test_a_baseline_that_the_shell_has_just_made_in_the_folder_is_not_data(reported, tmp_path):
    (write_xml_game(tmp_path) / "baseline.json").touch()
    assert reported(tmp_path) == []


def test_since_reports_new_faults_and_forgotten_revisions(reported, tmp_path):
    commit(write_xml_game(tmp_path, *mob(counting("a"))))
    assert reported(tmp_path, "--since", "HEAD") == []
    write_xml_game(tmp_path, broken_link("Axe"), *mob(counting("a")))
    expected = [("unchanged-revision", "orcs"), ("dangling-link", "to-gone")]
    assert reported(tmp_path, "--since", "HEAD") == reported(tmp_path / "Orcs.cat", "--since", "HEAD") == expected
    write_xml_game(tmp_path, "", *mob(counting("a")), revision=2)
    assert reported(tmp_path, "--since", "HEAD") == []


def test_since_finds_what_a_change_breaks_in_another_file(reported, tmp_path):
    write_xml_game(tmp_path, broken_link("Army", "army").replace("entryLink", "forceEntryLink"))
    commit(tmp_path)
    system = (tmp_path / "Game.gst").read_text()
    (tmp_path / "Game.gst").write_text(system.replace('id="army"', 'id="host"').replace('revision="1"', 'revision="2"'))
    assert reported(tmp_path, "--since", "HEAD") == [("changed-id", "host"), ("dangling-link", "to-army")]


def test_other_line_ends_and_new_files_need_no_revision(reported, tmp_path):
    commit(write_xml_game(tmp_path))
    (tmp_path / "Orcs.cat").write_bytes(catalogue_text().replace("\n", "\r\n").encode())
    (tmp_path / "Elves.cat").write_text(catalogue_text(id="elves"))
    assert reported(tmp_path, "--since", "HEAD") == []


def test_in_a_new_folder_everything_is_new(reported, tmp_path):
    commit(write_xml_game(tmp_path))
    folder = write_xml_game(tmp_path / "next", broken_link("Axe"))
    assert reported(folder, "--since", "HEAD") == [("dangling-link", "to-gone")]


def test_since_needs_a_revision_that_git_knows(cli, tmp_path):
    commit(write_xml_game(tmp_path))
    outcome = cli("lint", tmp_path, "--since", "v9")
    assert (outcome.status, outcome.out) == (2, "")
    assert "'v9'" in outcome.err


LINK, SPACE, OUTSIDE = ("dangling-link", "to-a"), ("trailing-space", "mob"), ("dangling-link", "to-b")


@pytest.fixture
def faulty(tmp_path):
    return write_xml_game(tmp_path / "data", *mob(broken_link("Axe", "a"), name="Big Mob "), broken_link("Bow", "b"))


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ("", [SPACE, LINK, OUTSIDE]),
        ('version = 1\n[lint]\nignore = ["trailing-space"]', [LINK, OUTSIDE]),
        ('[lint]\nselect = ["meaning"]', [SPACE]),
        ('[lint]\nselect-entries = ["big mob"]', [SPACE, LINK]),
        ('[lint]\nselect = "meaning"\nselect-entries = "MOB"', [SPACE]),
        ('[lint]\nselect-entries = ["Big-Mobs"]', [SPACE, LINK]),
        ('[lint.ignore-entries]\n"Big Mobs" = "references"\n"big mob" = "meaning"', [OUTSIDE]),
        ('[lint.ignore-entries]\n"mob" = ["dangling-link"]', [SPACE, OUTSIDE]),
        ('[lint.ignore-entries]\n"Big Mob" = "all"', [OUTSIDE]),
        ('[lint.ignore-entries]\n"Orcs.cat" = ["references"]', [SPACE]),
    ],
)
def test_the_configuration_chooses_by_code_and_by_entry(reported, faulty, config, expected):
    (faulty.parent / "catconv.toml").write_text(config, encoding="utf-8-sig")
    assert reported(faulty) == expected


def test_a_plural_names_only_its_own_entry_if_the_data_has_one(reported, tmp_path):
    folder = write_xml_game(tmp_path, *mob(broken_link("Axe", "a")))
    (folder / "Elves.cat").write_text(catalogue_text(broken_link("Mobs", "b"), id="elves"))
    (folder / "catconv.toml").write_text('[lint.ignore-entries]\n"Mobs" = "all"')
    assert reported(folder) == reported(folder / "Orcs.cat") == [LINK]


def test_a_configuration_may_be_saved_as_windows_saves_text(reported, faulty):
    (faulty / "catconv.toml").write_text('# Café\n[lint]\nignore = ["references"]', encoding="cp1252")
    assert reported(faulty) == [SPACE]


def test_the_command_line_overrides_the_configuration(reported, faulty):
    (faulty / "catconv.toml").write_text('[lint]\nignore = ["trailing-space"]')
    assert reported(faulty, "--select", "trailing-space,unused-shared") == [SPACE]
    assert reported(faulty, "--ignore", "references") == []


def test_a_configuration_outside_the_checkout_does_not_count(reported, faulty):
    (faulty.parent / "catconv.toml").write_text('[lint]\nignore = ["all"]')
    (faulty / ".git").mkdir()
    assert reported(faulty) == [SPACE, LINK, OUTSIDE]


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ("version = 2\nnovel = 1", "format version 2, and this catconv reads up to 1; upgrade catconv"),
        ("version = 0", "version: must be at least 1"),
        ("lint = 3", "lint: must be a mapping"),
        ("[lint.ignore-entries]\nMob = true", "lint.ignore-entries.Mob: must be a list or text"),
        ('[lint]\nignore = ["dangling-lnk"]', "did you mean 'dangling-link'?"),
        ("[lint]\nignored = []", "did you mean 'ignore'?"),
        ('ignore = ["all"]', "belongs under a line [lint]"),
        ("[lint]\nignore = [1]", "lint.ignore[0]: must be text, not 1"),
        ("[lint\n", "line 1"),
    ],
)
def test_a_mistake_in_the_configuration_is_named(cli, faulty, config, said):
    (faulty / "catconv.toml").write_text(config)
    outcome = cli("lint", faulty)
    assert outcome.status == 2
    assert "catconv.toml" in outcome.err and said in outcome.err


def test_the_saved_report_says_its_version(baseline):
    assert json.loads(baseline.read_text())["formatVersion"] == 1


def test_since_does_not_blame_a_branch_for_what_the_other_has_gained(reported, tmp_path):
    commit(write_xml_game(tmp_path, broken_link("Axe")))
    run_git(tmp_path, "branch", "behind")
    commit(write_xml_game(tmp_path, revision=2))
    run_git(tmp_path, "branch", "ahead")
    run_git(tmp_path, "checkout", "behind")
    assert reported(tmp_path, "--since", "ahead") == []


def test_a_misspelt_entry_to_select_does_not_pass_for_clean_data(cli, faulty):
    (faulty / "catconv.toml").write_text('[lint]\nselect-entries = ["Big Mbo"]')
    outcome = cli("lint", faulty)
    assert (outcome.status, outcome.out) == (2, "")
    assert "names 'big mbo', which is not in the data; did you mean 'Big Mob" in outcome.err
