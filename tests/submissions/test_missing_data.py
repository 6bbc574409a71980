import csv
import shutil
from pathlib import Path

import pytest

import catconv
from catconv.lists.reader import read_list
from catconv.sources.home import data_home, synced_folders
from catconv.submissions.missing.repositories import games_that_fit, known_games
from tests.distribution.games import FIRST, commit
from tests.shared import shared

SKIRMISH = Path(__file__).parents[2] / "fixtures" / "skirmish" / "data"
TENTH = "sys-352e-adc2-7639-d6a9"
UNITS = "faction: Wardens\narmy: [Captain, Warden Squad]\n"


def files_of(game_id):
    """The small game, under the id of a real one."""
    files = {path.name: path.read_bytes() for path in SKIRMISH.iterdir()}
    return {name: content.replace(b'd="skirmish"', f'd="{game_id}"'.encode()) for name, content in files.items()}


@pytest.fixture
def github(tmp_path, monkeypatch):
    """A folder that git takes for GitHub. It has one game."""
    top = tmp_path / "github"
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{top.as_uri()}/.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "https://github.com/")
    commit(top / "BSData" / "wh40k-10e.git", files_of(TENTH))
    return top


@pytest.fixture
def tenth(github):
    return github / "BSData" / "wh40k-10e.git"


@pytest.fixture
def typed(tmp_path):
    path = tmp_path / "lists" / "anna.yaml"
    path.parent.mkdir()
    path.write_text(f"game: Warhammer 40,000 10th Edition\n{UNITS}")
    return path


@pytest.fixture
def export(typed, tenth):
    catconv.convert(typed, typed.with_name("bert.ros"), data=tenth)
    return typed.with_name("bert.ros")


def command_line(command, roster):
    more = {"convert": ["-", "--to", "text"], "diff": [roster], "cards": ["--format", "text"]}
    return [command, roster, *more.get(command, [])]


COMMANDS = ["validate", "points", "cards", "convert", "diff", "options"]


def test_the_table_has_each_game_at_the_repository_in_which_it_was_last_seen():
    with shared("reference/games.csv").open(encoding="utf-8", newline="") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: row["last commit seen"])
    expected = {row["game system id"]: (row["game"], row["repository"]) for row in rows}
    expected["sys-9fe4-1dc3-b7c2-73cf"] = ("Horus Heresy 3rd Edition", "BSData/horus-heresy-3rd-edition")

    assert {id: (game.name, game.repository) for id, game in known_games().items()} == expected


@pytest.mark.parametrize("command", COMMANDS)
def test_missing_data_names_its_command_and_nothing_is_fetched_unasked(cli, github, typed, command):
    outcome = cli(*command_line(command, typed))

    assert "fetch it with `catconv sync BSData/wh40k-10e` or --fetch" in outcome.out + outcome.err
    assert (outcome.status, synced_folders()) == (2, [])


@pytest.mark.parametrize("command", COMMANDS)
def test_fetch_syncs_an_exports_game_and_says_so(cli, export, command):
    outcome = cli(*command_line(command, export), "--fetch")

    assert (outcome.status, synced_folders()) == (0, [data_home() / "wh40k-10e"])
    assert f"fetched BSData/wh40k-10e into {data_home() / 'wh40k-10e'}" in outcome.err
    assert cli(*command_line(command, export), "--fetch").err == ""


def test_the_command_that_an_export_is_told_gives_it_a_verdict(cli, export):
    assert "`catconv sync BSData/wh40k-10e`" in cli("validate", export).out
    cli("sync", "BSData/wh40k-10e")
    assert cli("validate", export).status == 0


@pytest.mark.parametrize(
    "run",
    [
        lambda path: catconv.validate(path, fetch=True),
        lambda path: catconv.points(path, fetch=True),
        lambda path: catconv.roster_cards(path, fetch=True),
        lambda path: catconv.convert(path, path.with_suffix(".ros"), fetch=True),
        lambda path: catconv.diff(path, path, fetch=True),
        lambda path: catconv.list_options(path, fetch=True),
    ],
    ids=COMMANDS,
)
def test_python_fetches_in_silence(github, typed, capsys, run):
    run(typed)
    assert (len(synced_folders()), capsys.readouterr().err) == (1, "")


def test_a_batch_in_several_processes_fetches_once(cli, export):
    outcome = cli("validate", export.parent, "--fetch", "--jobs", 2)
    assert (outcome.status, outcome.err.count("fetching")) == (0, 1)


def test_a_repository_that_is_gone_is_asked_once_and_the_other_lists_are_judged(cli, export):
    export.with_name("carl.yaml").write_text(f"game: wh40k-11e\n{UNITS}")
    export.with_name("dora.yaml").write_text(f"game: wh40k-11e\n{UNITS}")

    outcome = cli("validate", export.parent, "--fetch", "--jobs", 2, "--format", "json")
    assert [report["legal"] for report in outcome.json["rosters"]] == [True, True, None, None]
    assert outcome.err.count("fetching BSData/wh40k-11e") == 1
    message = outcome.json["rosters"][3]["findings"][0]["message"]
    assert "BSData/wh40k-11e could not be fetched: the source is gone" in message
    assert "sources.toml" in message


def test_a_repository_that_lacks_the_game_says_so(cli, export, tenth):
    commit(tenth, FIRST)
    outcome = cli("validate", export.parent, "--fetch")

    assert outcome.out.count("BSData/wh40k-10e has been fetched, but lacks") >= 2
    assert (outcome.status, outcome.err.count("fetching")) == (2, 1)


def test_named_data_is_never_added_to(cli, export, tmp_path):
    event = tmp_path / "event.yaml"
    event.write_text(f"name: Cup\ndata: {SKIRMISH.as_posix()}\n")

    for flags in ["--data", SKIRMISH], ["--rules", event]:
        outcome = cli("validate", export, *flags, "--fetch")
        assert "`catconv sync BSData/wh40k-10e`" in outcome.out
        assert (outcome.status, synced_folders()) == (2, [])


@pytest.mark.parametrize(("frozen_by", "status"), [(None, 0), ("ref", 2), ("event", 2)])
def test_a_copy_that_lacks_the_catalogue_is_updated_unless_it_is_frozen(
    cli, export, tenth, tmp_path, frozen_by, status
):
    elsewhere = tmp_path / "fork"
    commit(elsewhere, {"skirmish.gst": files_of(TENTH)["skirmish.gst"]})
    catconv.sync(elsewhere.as_uri(), ref="main" if frozen_by == "ref" else None)
    commit(elsewhere, files_of(TENTH))
    event = tmp_path / "event.yaml"
    event.write_text("name: Cup\nlimit: 500\n")

    assert "the synced copy may be behind; update it with `catconv sync" in cli("validate", export).out
    outcome = cli("validate", export, "--fetch", *(["--rules", event] if frozen_by == "event" else []))
    assert (outcome.status, synced_folders()) == (status, [data_home() / "fork"])
    assert ("may be behind" in outcome.out) == bool(frozen_by)


def test_an_event_whose_source_is_gone_is_told_to_change_its_file(cli, github, typed, tmp_path):
    event = tmp_path / "event.yaml"
    event.write_text("name: Cup\ndata: {source: BSData/wh40k-11e}\n")

    outcome = cli("validate", typed, "--rules", event, "--fetch")
    assert "this file's `source` must name the new one too" in outcome.err
    assert (outcome.status, synced_folders()) == (2, [])


def test_several_editions_are_named_and_none_is_fetched(cli, github, typed):
    typed.write_text(f"game: Warhammer 40,000 Edition\n{UNITS}")
    outcome = cli("validate", typed, "--fetch")

    assert "`catconv sync BSData/wh40k-10e` for 'Warhammer 40,000 10th Edition', or `catconv sync" in outcome.out
    assert (outcome.status, synced_folders()) == (2, [])


def test_a_list_for_one_edition_is_not_judged_on_a_synced_other(cli, github, typed):
    catconv.sync("BSData/wh40k-10e")
    typed.write_text(f"game: Warhammer 40,000 11th Edition\n{UNITS}")

    outcome = cli("validate", typed)
    assert (outcome.status, "`catconv sync BSData/wh40k-11e`" in outcome.out) == (2, True)


@pytest.mark.parametrize(
    ("text", "is_judged"),
    [
        ("Wardens\nGate Guard (3 Detachment Points)\nCaptain (60 points)", False),
        ("Wardens\n60 - Captain, Shock maul", True),
    ],
)
def test_only_a_sure_sign_keeps_pasted_text_from_a_synced_game(github, tmp_path, text, is_judged):
    catconv.sync("BSData/wh40k-10e")
    (tmp_path / "list.txt").write_text(text)

    [report] = catconv.validate(tmp_path / "list.txt")
    assert (report.data is not None) == is_judged


@pytest.mark.parametrize(
    ("text", "repositories"),
    [
        (f"game: {TENTH}\n{UNITS}", {"wh40k-10e"}),
        (f"game: warhammer 40k, 10th edition\n{UNITS}", {"wh40k-10e"}),
        (f"game: Kill Team\n{UNITS}", {"wh40k-killteam"}),
        (f"game: Age of Sigmar 4.0\n{UNITS}", {"age-of-sigmar-4th"}),
        (f"game: Blood Bowl\n{UNITS}", {"bloodbowl", "bloodbowl-third-season"}),
        (f"game: Tiddlywinks\n{UNITS}", set()),
        ("Wardens\nCaptain (60 points)\nExported with App Version: v1.30.0 (1)", {"wh40k-10e"}),
        ("Wardens\nGate Guard (3 Detachment Points)\nCaptain (60 points)", {"wh40k-11e"}),
        ("Wardens\nStrike Force (2000 points)\nCaptain (60 points)", {"wh40k-10e", "wh40k-11e"}),
        ("Necrons\nOverlord (85 points)", {"wh40k-9e", "wh40k-10e", "wh40k-11e"}),
        ("Wardens\nGeneral's Regiment\nCaptain (120)", {"age-of-sigmar-4th"}),
        ("60 - Captain, Sabre\n120 - 10 Wardens, Shield", {"Warhammer-The-Old-World"}),
        ("Wardens\nCaptain (60 points)", set()),
    ],
)
def test_a_list_tells_which_games_it_may_be_for(text, repositories):
    games = games_that_fit(read_list(text.encode(), "list"))
    assert {game.repository.partition("/")[2] for game in games} == repositories


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_users_own_source_wins_over_the_table(cli, export, tenth, encoding):
    shutil.move(tenth, tenth.with_name("moved.git"))
    (data_home() / "sources.toml").write_text(f'[sources]\r\n{TENTH} = "BSData/moved"\r\n', encoding, newline="")

    assert "`catconv sync BSData/moved`" in cli("validate", export).out
    assert cli("validate", export, "--fetch").status == 0


def test_a_users_source_may_be_for_any_game_and_starts_at_the_data_folder(cli, typed):
    shutil.copytree(SKIRMISH, data_home() / "mine" / "rules")
    (data_home() / "sources.toml").write_text('version = 1\n[sources]\nskirmish = "mine/rules"\n')
    typed.write_text(f"game: Skirmish\n{UNITS}")

    assert cli("validate", typed, "--fetch").status == 0


def test_nothing_among_the_lists_chooses_the_source(cli, export, tenth, monkeypatch):
    lists = export.parent
    (lists / "sources.toml").write_text(f'[sources]\n{TENTH} = "BSData/other"\n')
    shutil.copytree(SKIRMISH, lists / "BSData" / "wh40k-10e")
    monkeypatch.chdir(lists)

    assert "`catconv sync https://github.com/BSData/wh40k-10e.git`" in cli("validate", export).out
    assert cli("validate", export, "--fetch").status == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [("version = 2", "upgrade catconv"), ("[source]", "did you mean 'sources'"), ("a = ", "is not valid TOML")],
)
def test_a_faulty_file_of_sources_is_named_and_the_table_does_not_stand_in(cli, export, text, cause):
    (data_home() / "sources.toml").write_text(text)
    outcome = cli("validate", export, "--fetch")

    assert "sources.toml" in outcome.out
    assert cause in outcome.out
    assert synced_folders() == []
