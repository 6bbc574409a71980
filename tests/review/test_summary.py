from pathlib import Path

import pytest

import catconv
from tests.lint.xml_game import commit
from tests.review.priced_game import write_list, write_priced_game


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def reprice(names=("Mob",)):
    commit(write_priced_game(Path(), price=10, names=names))
    write_priced_game(Path(), price=12, revision=2, names=names)


def review(cli, *arguments):
    return cli("review", "--since", "HEAD", "--no-engine", *arguments)


def test_the_verdict_comes_first_and_a_short_change_is_open(cli):
    reprice()
    outcome = review(cli)
    assert outcome.status == 0
    assert outcome.out.startswith("## ✅ catconv: passed\n\n- **New findings:** none")
    assert "<details open><summary>Orcs.cat (revision 1 → 2): Points 1</summary>\n" in outcome.out
    assert "- **Mob**: 10 → 12 pts\n" in outcome.out


def test_a_pass_names_its_warnings_and_how_to_mend_them(cli):
    commit(write_priced_game(Path(), price=10))
    write_priced_game(Path(), price=12)
    summary = review(cli).out
    assert summary.startswith("## ✅ catconv: passed, with 1 warning\n")
    assert "` mends 1 of the findings." in summary


def test_a_game_that_could_be_checked_only_in_part_says_so(cli):
    write_priced_game(Path(), price=10)
    Path("Game.gst").unlink()
    commit(Path())
    assert "none; 1 file checked, 1 only in part; 1 known already" in review(cli).out


def test_a_list_that_changes_is_shown_and_fails_only_against_what_it_expects(cli):
    reprice()
    write_list(Path("lists/free.yaml"))
    write_list(Path("lists/capped.yaml"), "limit: 11")
    write_list(Path("lists/over.yaml"), "limit: 5\nexpect: {verdict: illegal}")
    outcome = review(cli, "--lists", "lists")
    assert outcome.status == 1
    assert outcome.out.startswith("## ❌ catconv: failed (1 list not as expected)\n")
    assert "- **Lists:** 2 of 3 as expected; 3 with another result than before\n" in outcome.out
    assert "capped.yaml**: expected legal, found illegal\n" in outcome.out
    assert "capped.yaml**: 10 → 12 pts, legal → illegal\n" in outcome.out
    assert [Path(each.file).name for each in catconv.review_data(lists="lists").failed_lists] == ["capped.yaml"]


def test_a_folder_without_lists_is_no_pass(cli):
    reprice()
    Path("lists").mkdir()
    assert review(cli, "--lists", "lists").status == 2


def test_a_name_stays_text(cli):
    reprice(names=["&lt;/details&gt; [a](b) @all"])
    Path("Orcs.cat").rename("R&D.cat")
    summary = review(cli).out
    assert "- **\\</details\\> \\[a\\](b) @&#8203;all**" in summary
    assert "<summary>R&amp;D.cat" in summary


def test_a_long_summary_is_folded_and_cut_to_what_github_takes(cli):
    reprice(names=[f"{'Ö' * 1000} {number}" for number in range(600)])
    summary = review(cli).out
    assert len(summary.encode()) < 1024 * 1024
    assert "#### Points\n\n<details><summary>600 changes</summary>" in summary
    assert f"{600 - summary.count('10 → 12')} more did not fit here; `catconv diff` shows all." in summary
    assert summary.count("<details") == summary.count("</details>")


def test_mending_a_damaged_file_passes(cli):
    write_priced_game(Path(), price=10)
    Path("Orcs.cat").write_text(Path("Orcs.cat").read_text()[:-20])
    commit(Path())
    write_priced_game(Path(), price=10, revision=2)
    outcome = review(cli)
    assert outcome.status == 0
    assert "### Not compared" in outcome.out


def test_a_file_that_is_only_written_another_way_needs_no_revision(cli):
    commit(write_priced_game(Path(), price=10))
    Path("Orcs.cat").write_bytes(Path("Orcs.cat").read_bytes().replace(b"<costs>", b"<!-- checked -->\n<costs>"))
    assert review(cli, "--fail-on", "warning").status == 0
    catconv.convert("Orcs.cat", "Orcs.json")
    Path("Orcs.cat").unlink()
    assert review(cli, "--fail-on", "warning").status == 0


@pytest.mark.parametrize("is_deleted", [True, False])
def test_a_pass_under_a_changed_policy_says_so(cli, is_deleted):
    policy = Path("catconv.toml")
    policy.write_text('[lint]\nfail-on = "warning"\n')
    reprice()
    assert "olicy" not in review(cli).out
    policy.write_text('[lint]\nignore = ["unchanged-revision"]\n')
    if is_deleted:
        policy.unlink()
    summary = review(cli).out
    assert summary.startswith("## ✅ catconv: passed under a changed policy\n")
    assert "**Policy changed:** catconv.toml." in summary


def test_a_policy_that_git_does_not_track_yet_is_a_changed_one():
    reprice()
    Path("catconv.toml").write_text('[lint]\nignore = ["unchanged-revision"]\n')
    assert catconv.review_data(since="HEAD", engine=False).changed_policy == ("catconv.toml",)


def test_a_changed_baseline_is_a_changed_policy(cli):
    write_priced_game(Path(), price=10)
    Path("known.json").write_text(cli("lint", "--no-engine", "--format", "json").out)
    Path("catconv.toml").write_text('[lint]\nbaseline = "known.json"\n')
    commit(Path())
    Path("known.json").write_text(Path("known.json").read_text() + "\n")
    assert catconv.review_data(since="HEAD", engine=False).changed_policy == ("known.json",)


def test_a_list_that_cannot_be_read_ends_a_review_as_it_ends_validate(cli):
    reprice()
    write_list(Path("lists/broken.yaml"), "expect: {verdict: [")
    assert review(cli, "--lists", "lists").status == 2
    assert cli("validate", "lists", "--data", ".", "--expect").status == 2


def test_a_catalogue_under_a_name_that_no_app_loads_is_reported(cli):
    commit(write_priced_game(Path(), price=10))
    Path("Orcs.cat").rename("Orks.CAT")
    assert review(cli, "--fail-on", "warning").status == 0
    Path("Orks.CAT").rename("Orcs.cat.txt")
    outcome = review(cli, "--fail-on", "warning")
    assert (outcome.status, "wrong-file-suffix: 1 warning" in outcome.out) == (1, True)
