import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from catconv.bundled import SCHEMAS
from catconv.errors import CatconvError, LimitError, MissingDataError, NotADocumentError
from catconv.lists.model import ListItem
from catconv.lists.reader import read_list
from catconv.lists.resolver.games import choose_game
from tests.builders import catalogue, model, system
from tests.lists.legion import Read, game_of, legions, typed

VERSION_1 = """\
formatVersion: 1
game: Legions 2nd Edition
name: Légion d’Acier
faction: Legion
limit: 1,000 pts
army:
  - Doctrine: Storm
  - 2x Guards "Old Boys":
      - Sergeant: [Sabre]
"""
VERSION_1_TEXT = """\
+++++++++++++++++++++++++++++++++++++++++++++++
+ LIST NAME: Spear
+ GAME: Legions 2nd Edition
+ FACTION KEYWORD: Empire - Legion
+ DOCTRINE: Storm
+ POINTS LIMIT: 300pts
+ FORMAT: catconv 1
+++++++++++++++++++++++++++++++++++++++++++++++

0x Battle Size
3x Hounds "Rex" (30 pts)
• 1x A small pack
    • 3x Hound: 3 with Teeth
"""


def test_a_list_of_version_1_opens():
    found = read_list(VERSION_1.encode(), "list")
    assert (found.game, found.name, found.faction, found.limit) == (
        "Legions 2nd Edition",
        "Légion d’Acier",
        "Legion",
        1000,
    )
    assert found.items == (
        ListItem("Doctrine", 1, (ListItem("Storm", line=7),), line=7),
        ListItem("Guards", 2, (ListItem("Sergeant", 1, (ListItem("Sabre", line=9),), line=9),), "Old Boys", 8),
    )


def test_text_of_version_1_opens():
    found = Read(VERSION_1_TEXT)
    assert (found.units, found.settings) == (["Hounds [A small pack [3x Hound [Teeth]]]"], ["Doctrine [Storm]"])
    assert (found.roster.cost_limits, found.findings) == ({"pts": 300}, [])


@pytest.mark.parametrize("text", [VERSION_1.replace("Version: 1", "Version: 2"), VERSION_1_TEXT.replace("v 1", "v 2")])
def test_a_newer_version_is_refused(text):
    with pytest.raises(CatconvError, match="format version 2"):
        read_list(text.encode(), "list")


def test_the_schema_accepts_a_list():
    schema = json.loads((SCHEMAS / "army-list.schema.json").read_bytes())
    assert list(Draft202012Validator(schema).iter_errors(yaml.safe_load(VERSION_1))) == []


@pytest.mark.parametrize(
    "content",
    [
        VERSION_1.encode("utf-16"),
        VERSION_1.encode("utf-8-sig"),
        VERSION_1.encode("cp1252"),
        VERSION_1.replace("\n", "\r\n").encode(),
        VERSION_1.replace("\n", "\r").encode(),
        VERSION_1.replace(": ", ":\N{NO-BREAK SPACE}").encode(),
        VERSION_1.replace("army:", "Army:").replace("name:", "NAME:").encode(),
        (VERSION_1 + "```\n").encode(),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(content):
    assert read_list(content, "list") == read_list(VERSION_1.encode(), "list")


def test_utf_8_with_few_signs_is_not_taken_for_another_encoding():
    text = "Guards (60 Points)\n- 4x Guard\n" + "◦ 4x Rifle\n" * 3
    assert read_list(text.encode(), "list").lines[2].name == "4x Rifle"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("army: []\nfation: Legion", "list:2: fation: unknown key 'fation'; did you mean 'faction'?"),
        ("army: []\nlimit: lots", "list:2: the limit 'lots' is not a number"),
        ("army: []\nArmy: []", "list:2: has the key 'army' twice"),
        ("army:\n\t- Guards", "list:2: is not valid YAML: it is indented with a tab; use spaces"),
    ],
)
def test_a_mistake_in_the_yaml_names_its_line(text, message):
    with pytest.raises(CatconvError) as caught:
        read_list(text.encode(), "list")
    assert str(caught.value) == message


def test_an_events_file_among_the_lists_points_to_the_flag():
    with pytest.raises(NotADocumentError, match="give it with --rules"):
        read_list(b"limit: 300\nrules:\n  - {id: A, lacks: Tank}\n", "event.yaml")


def test_a_letter_is_no_list():
    with pytest.raises(NotADocumentError):
        read_list(b"Dear all,\nlists are due on Friday.\n", "letter.txt")


@pytest.mark.parametrize("item", ["999999999x Captain", "999999999x Army", "1000x Army: [1000x Captain]"])
def test_more_selections_than_the_limit_are_refused(item):
    with pytest.raises(LimitError, match=r"list(:3)?: .*100,000"):
        typed(item)


def edition(number, *units):
    return game_of(system(name=f"Game {number}"), catalogue("Legion", *units))


def test_the_game_is_the_one_that_has_the_faction():
    other = game_of(system(), catalogue("Pirates"))
    assert choose_game(read_list(b"faction: raiders\narmy: []", "list"), [other, legions()]) is legions()


def test_of_two_editions_pasted_text_gets_the_one_whose_prices_it_has():
    games = [edition(1, model("Captain", pts=40)), edition(2, model("Captain", pts=50))]
    assert choose_game(read_list(b"Legion\n1x Captain (50 pts)", "list"), games) is games[1]


def test_two_editions_that_fit_alike_are_not_guessed_between():
    games = [edition(1, model("Captain")), edition(2, model("Captain"))]
    with pytest.raises(CatconvError, match="fits both Game 1 and Game 2"):
        choose_game(read_list(b"faction: Legion\narmy: [Captain]", "list"), games)


@pytest.mark.parametrize(
    "game", ["Legions", "legions 2", "Legions 2.0", "Legions, second edition", "Legions 2e (2024)"]
)
def test_a_list_may_spell_its_edition_otherwise(game):
    assert Read(f"game: {game}\nfaction: Legion\narmy: []").said() == []


@pytest.mark.parametrize("game", ["Legions 1st Edition", "Legions, Third Edition", "Legions 3", "Legions 2: 4th ed."])
def test_a_list_for_another_edition_is_an_error(game):
    found = Read(f"game: '{game}'\nfaction: Legion\narmy: []")
    assert found.said() == [
        (None, f"the list is for {game!r}, but the data is that of Legions 2nd Edition; give the data of its edition")
    ]


def test_a_faction_that_is_not_in_the_data_is_missing_data():
    with pytest.raises(MissingDataError, match=r"list:1: .*'Raidrs'.*did you mean 'Raiders'"):
        choose_game(read_list(b"faction: Raidrs\narmy: []", "list"), [legions()])


@pytest.mark.parametrize(("top", "line"), [("army:\n", "  - Captain\n"), ("", "Captain (50 points)\n")])
def test_more_lines_than_a_roster_may_have_selections_are_refused_unread(top, line):
    with pytest.raises(LimitError, match="more lines than the limit of 100,000"):
        read_list((top + line * 100_001).encode(), "list")


@pytest.mark.parametrize("title", ["My list", "Ann's army (1000 pts)\n", "# Draft: 2\n[Final]\n=======", "Mine\n---"])
def test_a_title_above_a_typed_list_changes_nothing_else(title):
    untitled = "\n" * (title.count("\n") + 1) + VERSION_1
    titled = read_list(f"{title}\n{VERSION_1}".encode(), "list")
    assert titled._replace(title=()) == read_list(untitled.encode(), "list")


def test_an_item_above_the_first_key_is_not_taken_for_a_title():
    with pytest.raises(CatconvError, match="not valid YAML"):
        read_list(f"- Guards\n{VERSION_1}".encode(), "list")
