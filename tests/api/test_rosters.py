"""The public API for building rosters."""

from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from lxml import etree

import catconv
from tests.builders import catalogue, system, write_game
from tests.shared import shared

SKIRMISH = Path(__file__).parents[2] / "fixtures" / "skirmish"


@pytest.fixture
def game():
    return catconv.load_game(SKIRMISH / "data")


@pytest.fixture
def patrol(game):
    roster = game.new_roster("Watch")
    return roster, roster.add_force("patrol")


def test_defaults_are_filled_in_and_edits_change_the_price(patrol):
    roster, force = patrol
    squad = force.select("warden squad")
    (wardens,) = squad.selections
    assert (wardens.number, wardens.selections[0].number, roster.costs) == (5, 5, {"pts": 50})
    wardens.set_count(10)
    assert (wardens.selections[0].number, squad.costs) == (10, {"pts": 95})
    squad.duplicate()
    wardens.deselect()
    assert [each.selections[0].number for each in force.selections] == [9, 10]


def test_a_roster_becomes_legal_when_its_findings_are_mended(patrol):
    roster, force = patrol
    force.select("Warden Squad")
    assert [finding.message for finding in roster.findings()] == ["Patrol: no Leader, at least 1 needed"]
    force.select("Captain")
    assert roster.legal
    roster.set_cost_limit("pts", Decimal("109.5"))
    assert (roster.legal, roster.cost_limits) == (False, {"pts": Fraction(219, 2)})
    roster.set_cost_limit("pts", None)
    assert roster.legal


def test_options_have_their_limits_as_the_roster_stands(patrol):
    squad = patrol[1].select("Warden Squad")
    assert [(each.name, each.minimum, each.maximum) for each in squad.options()] == [
        ("Warden", 5, 10),
        ("Grenade launcher", 0, 1),
    ]
    assert squad.select(squad.options()[1]).name == "Grenade launcher"


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda force: force.select("Captian"), "Patrol offers no 'Captian'; did you mean 'Captain'?"),
        (lambda force: force.select("Captain", 0), "a count must be a whole number, 1 or more, not 0"),
        (lambda force: force.add_force("Wing"), "Patrol offers no force 'Wing'"),
        (lambda force: (force.remove(), force.select("Captain")), "Patrol is no longer in the roster"),
    ],
)
def test_a_mistake_is_named(patrol, mistake, message):
    with pytest.raises(catconv.CatconvError) as raised:
        mistake(patrol[1])
    assert str(raised.value) == message


@pytest.mark.parametrize("name", ["army.ros", "army.rosz", "army.json", "army.yaml"])
def test_a_saved_roster_opens_with_its_names_notes_and_limits(game, patrol, tmp_path, name):
    roster, force = patrol
    roster.customize(notes="Two\nlines")
    roster.set_cost_limit("pts", 500)
    force.select("Captain").customize(name='Old "Iron" <Hand>', notes="Limps")
    roster.save(tmp_path / name)
    opened = game.open_roster(tmp_path / name)
    (captain,) = opened.forces[0].selections
    assert (opened.name, opened.cost_limits, opened.costs) == ("Watch", {"pts": 500}, {"pts": 60})
    assert (captain.id, captain.custom_name, captain.notes) == (force.selections[0].id, 'Old "Iron" <Hand>', "Limps")


def test_an_export_with_a_selection_that_is_gone_is_not_opened(game, tmp_path):
    text = (SKIRMISH / "legal.ros").read_text(encoding="utf-8")
    (tmp_path / "old.ros").write_text(
        text.replace('name="Strider" entryId="strider"', 'name="Tank" entryId="tank"'), encoding="utf-8"
    )
    with pytest.raises(catconv.CatconvError, match="cannot be opened without loss: Patrol: Tank is not in the data"):
        game.open_roster(tmp_path / "old.ros")


def test_one_of_several_games_must_be_named(tmp_path):
    write_game(tmp_path, system(), system(id="other", name="Other"), catalogue("Faction"))
    assert catconv.load_game(tmp_path, name="game").catalogues == ["Faction"]
    with pytest.raises(catconv.CatconvError, match="holds 'Game', 'Other'"):
        catconv.load_game(tmp_path)


@pytest.mark.parametrize("app", ["newrecruit", "battlescribe"])
def test_a_saved_roster_on_real_data_is_valid_against_the_public_schema(unpacked, tmp_path, app):
    roster = catconv.load_game(unpacked("catalogues/wh40k-10e.zip")).new_roster(app=app)
    force = roster.add_force("Army Roster", "Xenos - Orks")
    force.select("Warboss").customize(name="Grak", notes="Loud")
    force.select("Boyz")
    roster.save(tmp_path / "army.ros")
    text = shared("reference/xsd/Catalogue-2.03.xsd").read_bytes().replace(b'/catalogueSchema"', b'/rosterSchema"')
    etree.XMLSchema(etree.fromstring(text)).assertValid(etree.parse(tmp_path / "army.ros"))


def test_every_public_name_can_be_imported_and_is_no_module():
    import catconv.lint

    assert [name for name in catconv.__all__ if not callable(getattr(catconv, name))] == ["__version__"]
