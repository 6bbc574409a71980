"""A repository's policy in `catconv.toml`."""

import shutil
from pathlib import Path

import pytest
import yaml

import catconv
from catconv.lint.config import config_for
from catconv.sources.git import run_git
from catconv.sources.policy import exclusions_in
from tests.lint.xml_game import broken_link, commit, units, write_xml_game

SPACED = units('<selectionEntry id="mob" name="Mob " type="unit"/>')


def configure(folder, text):
    (folder / "catconv.toml").write_text(text, encoding="utf-8")
    return folder


def zipped(folder):
    return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))


@pytest.fixture
def untidy(tmp_path):
    return write_xml_game(tmp_path / "game", *SPACED)


@pytest.fixture
def archived(tmp_path):
    """A clean game, with a broken copy of a higher revision and a damaged file in a folder that is left out."""
    folder = write_xml_game(tmp_path / "game", *units('<selectionEntry id="boss" name="Boss" type="unit"/>'))
    old = write_xml_game(folder / "Archive", broken_link("Axe"), *SPACED) / "Orcs.cat"
    old.write_text(old.read_text().replace(' revision="', ' revision="9'))
    (folder / "Archive" / "Cut.cat").write_text("<catalo")
    return configure(folder, 'exclude = ["archive/"]')


@pytest.mark.parametrize(
    ("in_file", "flag", "status"),
    [("Note", None, 1), ("warning", None, 0), ("note", "error", 0), ("error", "note", 1)],
)
def test_the_flag_decides_what_fails_before_the_file_does(cli, untidy, in_file, flag, status):
    configure(untidy, f'[lint]\nfail-on = "{in_file}"')
    assert cli("lint", untidy, *(["--fail-on", flag] if flag else [])).status == status
    assert len(catconv.lint_paths(untidy, fail_on=flag).failing) == status


def test_what_fails_the_build_fails_its_junit_case(cli, untidy):
    assert "<failure" not in cli("lint", untidy, "--format", "junit").out
    assert "<failure" in cli("lint", untidy, "--format", "junit", "--fail-on", "note").out


def test_python_is_told_of_a_misspelt_severity(untidy):
    with pytest.raises(catconv.CatconvError, match="did you mean 'warning'"):
        catconv.lint_paths(untidy, fail_on="warnign")


@pytest.mark.parametrize(
    ("form", "shown"),
    [
        ("text", ": error: Mob"),
        ("json", '"severity": "error"'),
        ("csv", ",error,trailing-space"),
        ("github", "::error file="),
        ("sarif", '"level": "error"'),
        ("junit", "<failure"),
    ],
)
def test_a_checks_severity_counts_over_its_topics_in_every_format(cli, untidy, form, shown):
    configure(untidy, '[lint.severity]\ntrailing-space = "error"\nmeaning = "warning"')
    outcome = cli("lint", untidy, "--format", form)
    assert outcome.status == 1
    assert shown in outcome.out


def test_a_baseline_is_found_from_the_file_and_outlasts_a_change_of_severity(cli, untidy):
    (untidy / ".ci").mkdir()
    (untidy / ".ci" / "known.json").write_text(cli("lint", untidy, "--format", "json").out)
    configure(untidy, "[lint]\nbaseline = '.ci\\known.json'\n[lint.severity]\ntrailing-space = 'error'")
    for path in untidy, zipped(untidy):
        assert cli("lint", path)[:2] == (0, "2 files checked: no findings; 1 known already\n")
    assert cli("lint", untidy, "--no-baseline").status == 1
    assert len(catconv.lint_paths(untidy, baseline=False).findings) == 1


def test_a_baseline_can_be_written_over_the_one_that_the_file_names(cli, untidy):
    configure(untidy, '[lint]\nbaseline = "known.json"')
    missing = cli("lint", untidy)
    assert missing.status == 2 and "--no-baseline" in missing.err
    (untidy / "known.json").touch()  # As the shell does for `> known.json`.
    assert len(cli("lint", untidy, "--format", "json").json["findings"]) == 1


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ('exlude = ["old"]', "unknown key 'exlude'; did you mean 'exclude'?"),
        ('[lint]\nexclude = ["old"]', "belongs above the line [lint]"),
        ("exclude = ['C:\\old']", "must be a path from the folder of this file"),
        ('exclude = ["."]', "would leave out everything"),
        ("exclude = [1]", "exclude: must be text, not 1"),
        ('fail-on = "note"', "belongs under a line [lint]"),
        ('[lint]\nfail_on = "note"', "did you mean 'fail-on'?"),
        ('[lint]\nfail-on = "warnings"', "lint.fail-on: 'warnings' is not allowed; did you mean 'warning'?"),
        ('[lint.severity]\ndangling-lnk = "note"', "lint.severity: no check is called 'dangling-lnk'; did you mean"),
        ('[lint.severity]\nmeaning = "eror"', "lint.severity.meaning: 'eror' is not allowed; did you mean 'error'?"),
    ],
)
def test_a_mistake_in_the_policy_is_named(cli, untidy, config, said):
    outcome = cli("lint", configure(untidy, config))
    assert outcome.status == 2
    assert "catconv.toml" in outcome.err and said in outcome.err


@pytest.mark.parametrize(
    ("pattern", "name", "is_covered"),
    [
        ("old", "Old/a/Orcs.cat", True),
        ("old", "older/Orcs.cat", False),
        ("old", "a/old/Orcs.cat", False),
        ("**/old", "old/Orcs.cat", True),
        ("**/old", "a/b/old/Orcs.cat", True),
        (".\\a\\old\\", "a/old/Orcs.cat", True),
        ("/old/**", "old/Orcs.cat", True),
        ("[old]", "[old]/Orcs.cat", True),
        ("* copy.cat", "Orcs copy.cat", True),
        ("* copy.cat", "a/Orcs copy.cat", False),
    ],
)
def test_a_path_is_read_alike_on_every_system(pattern, name, is_covered):
    assert exclusions_in(f"exclude = '{pattern}'".encode(), "catconv.toml").covers(name) is is_covered


def test_a_folder_that_is_left_out_is_no_part_of_the_game(cli, archived):
    for path in archived, zipped(archived):
        assert cli("lint", path)[:2] == (0, "2 files checked: no findings\n")
        listed = cli("units", path)
        assert listed.status == 0 and "Boss" in listed.out and "Mob" not in listed.out


def test_a_configuration_from_elsewhere_has_its_own_paths(cli, archived, tmp_path):
    (archived / "catconv.toml").unlink()
    (tmp_path / "other.toml").write_text('exclude = "game/archive"')
    assert cli("lint", archived).status == 1
    assert cli("lint", archived, "--config", tmp_path / "other.toml").status == 0


def test_a_named_file_stays_left_out_and_a_named_folder_does_not(cli, archived):
    old = archived / "Archive" / "Orcs.cat"
    before = old.read_bytes()
    assert cli("lint", old, "--fix")[:2] == (0, "0 files checked: no findings; 1 file left out by catconv.toml\n")
    assert cli("lint", archived, "--fix").status == 0
    assert old.read_bytes() == before
    assert cli("lint", archived / "Archive").status == 1


def test_leaving_a_folder_out_is_no_change_since_a_commit(cli, archived, monkeypatch):
    configure(archived, "")
    commit(archived)
    configure(archived, 'exclude = "archive"')
    monkeypatch.chdir(archived)
    assert cli("lint", "--since", "HEAD", "--fail-on", "note")[:2] == (0, "2 files checked: no findings\n")
    assert cli("diff", "HEAD", ".").out == cli("diff", ".", ".").out


def test_what_is_left_out_is_neither_published_nor_synced(cli, archived, tmp_path):
    commit(archived)
    assert cli("publish", archived, "-o", tmp_path / "out", "--url", "https://example.org/game").status == 0
    assert cli("sync", archived.as_uri(), tmp_path / "copy").status == 0
    for folder in "out", "copy":
        listed = cli("units", tmp_path / folder).out
        assert "Boss" in listed and "Mob" not in listed


def test_the_hooks_run_on_a_commit_that_only_deletes_files():
    hooks = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_bytes())
    assert [(hook["always_run"], hook["pass_filenames"]) for hook in hooks] == [(True, False), (True, False)]


def test_before_the_first_commit_everything_is_new(cli, untidy):
    run_git(untidy, "init")
    assert cli("lint", untidy, "--since", "HEAD", "--fail-on", "note").status == 1
    assert cli("lint", untidy, "--since", "HEAD", "--fix")[:2] == (0, "2 files checked: no findings; 1 fixed\n")


def test_a_topics_severity_reaches_a_check_that_must_be_selected(untidy):
    configure(untidy, '[lint.severity]\nMeaning = "ERROR"')
    assert config_for(untidy, None).severities["stale-name"] == "error"
