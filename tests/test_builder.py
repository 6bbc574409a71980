"""The public API for building rosters."""

from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from lxml import etree

import catconv
from tests.builders import (
    Element,
    at_least,
    catalogue,
    category,
    cost,
    entry,
    for_every,
    force,
    group,
    in_shared,
    link,
    modifier,
    of_category,
    system,
    unit,
    write_game,
)
from tests.shared import shared

SKIRMISH = Path(__file__).parents[1] / "fixtures" / "skirmish"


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
    assert [finding.message for finding in roster.findings()] == [
        "Patrol: no Leader, at least 1 needed; the only choice is 'Captain' (60 pts)"
    ]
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


def test_dir_lists_every_public_name():
    assert set(catconv.__all__) <= set(dir(catconv))


def test_a_roster_has_the_same_findings_as_its_saved_file(tmp_path):
    lost = Element("catalogueLink", id="link", name="Armoury", targetId="armoury")
    roster = catconv.load_game(write_game(tmp_path / "data", system(), catalogue("Faction", lost))).new_roster()
    for expected in ["empty-roster"], ["missing-catalogue"]:
        roster.save(tmp_path / "army.ros")
        (report,) = catconv.validate(tmp_path / "army.ros", data=tmp_path / "data")
        assert [each.code for each in roster.findings()] == [each.code for each in report.findings] == expected
        roster.add_force("Army")


def test_a_name_means_the_one_that_is_on_offer(tmp_path):
    forces = force("Army", id="old", hidden=True), force("Army", of_category("Core"))
    units = (
        unit("Guard", of_category(slot, primary=True), id=slot, pts=pts) for slot, pts in [("Ally", 1), ("Core", 2)]
    )
    write_game(tmp_path, system(*forces, category("Core"), category("Ally")), catalogue("Realm - North", *units))
    army = catconv.load_game(tmp_path).new_roster().add_force("Army", "north")
    assert (army.hidden, army.select("Guard").costs) == (False, {"pts": 2})


def test_an_automatic_amount_follows_the_cost_limit(tmp_path):
    raising = modifier("increment", "min", 1, for_every(500, "any", "roster", field="limit::pts"))
    write_game(tmp_path, system(), catalogue("Faction", unit("Tithe", at_least(0, automatic=True), raising, pts=5)))
    roster = catconv.load_game(tmp_path).new_roster()
    roster.add_force("Army")
    roster.set_cost_limit("pts", 1000)
    assert roster.costs == {"pts": 10}


def test_a_selection_whose_links_changed_is_found_in_the_group_that_the_export_names(tmp_path):
    def hero(revision):
        hands = (
            group(hand, link("Axe", cost(pts), id=hand + revision), id=revision + hand)
            for hand, pts in [("Left", 1), ("Right", 2)]
        )
        return catalogue("Faction", unit("Hero", *hands), in_shared(entry("Axe")))

    roster = catconv.load_game(write_game(tmp_path / "old", system(), hero("1"))).new_roster()
    roster.add_force("Army").select("Hero").select("Right1")
    roster.save(file := tmp_path / "army.ros")
    file.write_text(file.read_text("utf-8").replace('name="Axe"', 'name="Axe" group="Right"'), "utf-8")
    assert catconv.load_game(write_game(tmp_path / "new", system(), hero("2"))).open_roster(file).costs == {"pts": 2}


def test_a_unit_in_a_hidden_slot_is_a_hidden_option(tmp_path):
    game = system(category("Rare", hidden=True), force("Army", of_category("Rare")))
    write_game(tmp_path, game, catalogue("Faction", unit("Beast", of_category("Rare", primary=True)), unit("Guard")))
    options = catconv.load_game(tmp_path).new_roster().add_force("Army").options()
    assert [(each.name, each.hidden) for each in options] == [("Beast", True), ("Guard", False)]


def test_a_bundled_game_is_loaded_by_its_name():
    assert "Arachnids" in catconv.load_game("starship-troopers").catalogues


def test_a_roster_is_not_saved_under_the_name_of_another_kind_of_file(patrol, tmp_path):
    with pytest.raises(catconv.CatconvError, match=r"army\.pdf: a roster is saved as one of \.ros, \.rosz"):
        patrol[0].save(tmp_path / "army.pdf")


def test_names_are_taken_as_lists_take_them(tmp_path):
    slots = category("Heavy Support"), force("War Host", of_category("Heavy Support"))
    entries = unit("Warden Squad", pts=10), unit("Scout", pts=1), unit("Scouts", pts=2)
    write_game(tmp_path, system(*slots), catalogue("Empire - Night Wardens", *entries))
    roster = catconv.load_game(tmp_path).new_roster(app="battlescribe")
    host = roster.add_force("war-hosts", "night warden")
    selected = [host.select(name).name for name in ("Warden Squads", "scouts", "scout")]
    host.customize_category("heavy supports", name="Guns")
    roster.set_cost_limit("points", 100)

    assert selected == ["Warden Squad", "Scouts", "Scout"]
    assert [each.name for each in host.categories if each.custom_name == "Guns"] == ["Heavy Support"]
    assert roster.cost_limits == {"pts": 100}


def test_force_options_are_names_that_say_whether_they_are_hidden(tmp_path):
    children = force("Wing", hidden=True), force("Lance")
    forces = force("Army", id="old", hidden=True), force("Army", *children)
    roster = catconv.load_game(write_game(tmp_path, system(*forces), catalogue("Guard"))).new_roster()
    old, current = roster.force_options()
    assert (old, old.hidden, current, current.hidden) == ("Army", True, "Army", False)
    assert roster.add_force(old).hidden
    options = roster.add_force(current).force_options()
    assert [(option, option.hidden) for option in options] == [("Wing", True), ("Lance", False)]
