"""The head of pasted text: its dialect, title, faction, size and choices for the army."""

import functools

import pytest

from catconv.errors import CatconvError, MissingDataError
from catconv.lists.pasted.several import split_lists
from catconv.lists.reader import read_list
from catconv.lists.resolver.army import as_titled
from catconv.submissions.model import Submission
from catconv.submissions.reader import parse_submission
from tests.builders import at_least, at_most, catalogue, entry, force, group, model, modifier, system, when
from tests.lists.legion import Read, game_of


def setting(name, *choices):
    return entry(name, at_least(1, "force"), group(f"{name} choices", at_least(1), *choices))


def hidden_without(name):
    return modifier("set", "hidden", "true", when("equalTo", 0, name, "force", includeChildSelections=True))


@functools.cache
def game():
    sizes = setting("Battle Size", entry("Incursion (1000 Point limit)"), entry("Strike Force (2000 Point limit)"))
    disposition = setting(
        "Force Disposition",
        entry("Take and Hold", hidden_without("Watch")),
        entry("Priority Assets", hidden_without("Fire and Steel")),
    )
    detachment = setting("Detachment", entry("Watch"), entry("Fire and Steel"), entry("Night Guard"))
    titan = model("Titan", hidden_without("Strike Force (2000 Point limit)"), pts=300)
    sapper = model("Sapper", hidden_without("Fire and Steel"), pts=30)
    captain = model("Captain", entry("Sabre", at_most(1)), pts=50)
    return game_of(
        system(force("Army"), sizes, name="Wars"),
        catalogue("Imperial Knights", disposition, detachment, captain, titan, sapper),
        catalogue("Imperial Knights - Gate Guard", model("Gatekeeper", pts=40)),
        catalogue("Imperial Knights - Night Guard", model("Lamplighter", pts=40)),
        catalogue("Wilds - Raiders", model("Raider", pts=8)),
    )


def read(text):
    return Read(text, game())


def faction(found):
    return found.roster.forces[0].catalogue.name


def chosen(found):
    return sorted(each.entry.name for root in found.roster.below(deep=False) for each in root.selections)


APP = """\
Spear (50 points)

Imperial Knights
Watch (2 Detachment Points)
Take and Hold
Strike Force (2000 points)

Captain (50 points)
• 1x Sabre

Exported with App Version: v2.4.0 (139), Data Version: v925
"""
CHOSEN = ["Sabre", "Strike Force (2000 Point limit)", "Take and Hold", "Watch"]


def test_a_faction_and_the_next_line_name_a_branch():
    found = read("Imperial Knights\nGate Guard\nGatekeeper (40 points)")
    assert (faction(found), found.said()) == ("Imperial Knights - Gate Guard", [])


def test_a_line_that_the_faction_offers_as_a_choice_is_no_branch():
    found = read("Imperial Knights\nNight Guard\nCaptain (50 points)")
    assert (faction(found), "Night Guard" in chosen(found)) == ("Imperial Knights", True)


def test_a_misspelt_faction_is_read_with_a_warning():
    found = read("Imperial Knigths\nWatch\nCaptain (50 points)")
    assert found.said("warning") == [(1, "'Imperial Knigths' was read as 'Imperial Knights'")]


def test_the_units_tell_a_faction_in_an_unknown_language():
    found = read("Saqueadores\nRaider (8 points)")
    note = "the list does not name its catalogue, which by its units was taken to be 'Wilds - Raiders'"
    assert (found.said(), (None, note) in found.said("note")) == ([], True)


def test_units_that_no_catalogue_has_tell_no_faction():
    with pytest.raises(MissingDataError, match="none is named in it or has its units"):
        read("Dragon (400 points)\n• 1x Teeth")


@pytest.mark.parametrize(
    "title",
    [
        "Captain (50 points)\nJo Bloggs\nTeam Red",
        "See https://lists.example/7\nfor more (50 points)\n- Jo",
        "Strike Force (50 points)",
    ],
)
def test_a_title_is_free_text_and_may_have_names_under_it(title):
    found = read(APP.replace("Spear (50 points)", title))
    assert (found.units, found.said(), chosen(found)) == (["Captain [Sabre]"], [], CHOSEN)
    assert as_titled(found.army_list, found.roster).total == 50


def test_a_title_without_a_price_that_names_a_detachment_chooses_nothing():
    assert chosen(read(APP.replace("Spear (50 points)", "Fire and Steel"))) == CHOSEN


def test_the_size_of_a_list_without_a_title_is_not_its_name():
    found = read("Imperial Knights\nStrike Force (2000 points)\nWatch\nCaptain (50 points)")
    titled = as_titled(found.army_list, found.roster)
    assert (titled.name, titled.total) == ("", None)


def test_a_box_above_the_text_of_an_app_chooses_nothing_twice():
    found = read("+ FACTION KEYWORD: Imperial Knights\n+ DETACHMENT: Watch\nMy army\n" + APP)
    assert (chosen(found), found.said()) == (CHOSEN, [])


@pytest.mark.parametrize("greeting", ["Drops: 2", "++ good luck ++", "Created with Sigdex", ". and one more thing"])
def test_a_line_of_a_greeting_does_not_decide_the_dialect(greeting):
    found = read(f"{greeting}\n{APP}")
    assert (found.army_list.dialect.name, found.said()) == ("the Warhammer 40,000 app", [])


@pytest.mark.parametrize(
    "head",
    [
        "Chevaliers Impériaux\nWatch (2 Points de Détachement)\nPrendre et Tenir\nForce de Frappe (2000 points)",
        "Imperiale Ritter\nWatch (2 Kontingentspunkte)\nEinnehmen und halten\nEinsatzverband (2.000 Punkte)",
        "Imperiale Ritter\nWatch (2 Kontingentspunkte)\nEtwas Neues\nGroße Schlacht (2.000 Punkte)",
        "Imperial Knights\nBattle Size: Strike Force (2000 point limit)\nDetachments: Watch (2/3 Detachment Points)",
        "Imperial Knights\nStrike Force (2000 points)\nWatch\n(2 Detachment Points)",
        "Imperial Knights\nStrike Force (2000 points)\nWatch\nForce Dispositions: Priority Assets, Take and Hold",
    ],
)
def test_every_form_of_a_head_gives_the_same_choices(head):
    found = read(f"{head}\n\nCaptain (50 points)\n• 1x Sabre")
    assert (faction(found), chosen(found), found.said(), found.broken) == ("Imperial Knights", CHOSEN, [], [])


def test_a_disposition_that_is_not_printed_is_assumed_and_noted():
    found = read(APP.replace("Take and Hold\n", ""))
    note = "the list does not say its Force Disposition, which was taken to be 'Take and Hold'"
    assert (found.broken, found.said("note")) == ([], [(None, note)])


def test_a_disposition_that_is_not_on_offer_breaks_a_rule_unless_it_was_translated():
    assert read(APP.replace("Take and Hold", "Priority Assets")).broken == [("hidden", "Priority Assets")]
    found = read(
        APP.replace("Take and Hold", "Prioritätsziele").replace("points", "Punkte") + "Exportiert mit App-Version"
    )
    warning = "'Prioritätsziele' would be 'Priority Assets', which the data does not offer this army"
    assert (found.broken, found.said("warning")) == ([], [(5, warning)])


def test_a_form_without_a_head_gets_the_detachment_that_its_units_need():
    assert "Fire and Steel" in chosen(read("1x Sapper (30pts)"))


def test_text_without_a_size_gets_the_smallest_that_allows_its_choices():
    assert "Incursion (1000 Point limit)" in chosen(read("Imperial Knights\nWatch\nCaptain (50 points)"))
    found = read("Imperial Knights\nWatch\nTitan (300 points)")
    assert ("Strike Force (2000 Point limit)" in chosen(found), found.broken) == (True, [])
    assert found.said("warning")[0][1].endswith("as 'Incursion (1000 Point limit)' does not allow its choices")


def test_a_given_limit_decides_the_size():
    found = read("+ FACTION: Imperial Knights\n+ POINTS LIMIT: 1000\nWatch\nTitan (300 points)")
    assert found.broken == [("hidden", "Titan")]


def test_units_that_have_lost_their_prices_are_read():
    found = read("Imperial Knights\nWatch\n\nCaptain\n• 1x Sabre\nCaptain\n• 1x Sabre")
    assert (found.units, found.points, found.said()) == (["Captain [Sabre]"] * 2, 100, [])


BOX = "+ FACTION KEYWORD: Raiders\n+ TOTAL ARMY POINTS: 8pts\n\n1x Raider (8 pts)\n"
MARKDOWN = "Wilds - Raiders - Spear - [8 pts]\n# ++ Army ++ [8 pts]\nRaider [8 pts]: Torch\n"


@pytest.mark.parametrize("text", [APP, APP.partition("Exported")[0], BOX, MARKDOWN])
def test_two_lists_in_one_file_are_refused_and_can_be_split(text):
    second = text.count("\n") + 1
    with pytest.raises(CatconvError, match=f"list:{second}: holds 2 lists, and the second starts on this line"):
        read_list((text * 2).encode(), "list")
    assert [part.strip() for part in split_lists(text * 2)] == [text.strip()] * 2


def test_a_unit_below_the_footer_is_no_second_list():
    assert read(APP + "Captain (50 points)\n• 1x Sabre\nCreated with love").points == 100


@pytest.mark.parametrize(
    ("content", "found"),
    [
        (b"%PDF-1.7", "is a PDF, not a list"),
        (b"\x89PNG\r\n", "is a picture, not a list"),
        (b"<html><body>Created with BattleScribe</body></html>", r"is a web page \(HTML\), not a list"),
        (b"My list: https://www.newrecruit.eu/app/list/x", "but a link, which catconv does not open"),
        (b"Spear\n\nCaptain\nSapper", "no line like `Unit"),
    ],
)
def test_a_file_that_is_no_list_is_told_what_to_send(content, found, tmp_path):
    with pytest.raises(CatconvError, match=f"{found}.*; send the app's text export, with prices, or its .rosz"):
        parse_submission(Submission(content, "list", tmp_path))


def test_a_chapter_without_a_catalogue_is_passed_over_only_if_the_detachment_is_named():
    marines = catalogue("Space Marines", setting("Detachment", entry("Watch")), model("Captain", pts=50))
    chapters = game_of(system(force("Army"), name="Wars"), marines)
    rest = "\nCaptain (50 points)\nExported with App Version: v1"
    found = Read("Space Marines\nGrey Fists\nWatch" + rest, chapters)
    assert (found.said(), [line for line, _ in found.said("note")]) == ([], [2])
    assert [line for line, _ in Read("Space Marines\nGrey Fists" + rest, chapters).said()] == [2]


def test_a_unit_that_two_factions_offer_is_of_the_one_that_has_its_options():
    ally = catalogue("Allies", model("Giant", pts=50))
    own = catalogue("Giants", model("Giant", entry("Warlord"), pts=50))
    found = Read("1x Giant (50pts): Warlord", game_of(system(force("Army"), name="Wars"), ally, own))
    assert faction(found) == "Giants"


def test_a_line_of_a_greeting_gives_way_to_the_form_of_the_units():
    army_list = read_list(b"Drops: 2\n\n50 - Captain, Sabre\n30 - Sapper", "list")
    assert army_list.dialect.name == "New Recruit's form for The Old World"


def test_a_size_in_unknown_words_is_reported_and_gives_the_limit():
    found = read("Imperiale Ritter\nWatch (2 Kontingentspunkte)\nGefecht (1.000 Punkte)\nCaptain (50 Punkte)\n• Sabre")
    note = (3, "'Gefecht (1.000 Punkte)' names nothing in the data, and was not read")
    assert (found.army_list.limit, note in found.said("note")) == (1000, True)


def test_listforge_is_known_by_its_title_above_any_heading():
    found = read("Spear - Imperial Knights - Fire and Steel (50 Points)\nAllied Units:\nCaptain (50 pts)")
    assert (found.army_list.dialect.name, "Fire and Steel" in chosen(found)) == ("ListForge", True)


def test_an_unknown_size_in_another_language_is_noted():
    head = "Chevaliers Impériaux\nWatch (2 Points de Détachement)\nQwxz (2000 points)"
    found = read(f"{head}\n\nCaptain (50 points)\n• 1x Sabre")
    assert "'Qwxz (2000 points)' names nothing in the data, and was not read" in [
        each.message for each in found.findings
    ]
