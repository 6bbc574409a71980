import json

import jsonschema
import pytest

from catconv import roster_cards, write_cards
from catconv.cards.layout import lay_out
from catconv.cards.overview.phases import phases_of
from catconv.cards.overview.timings import timings_of
from catconv.exports.recorded import Profile, RuleText
from catconv.rulebooks.model.reference import Passage, PassageKind, PassageLine, ReferenceSection
from tests.builders import profile, rule
from tests.cards.test_quick_reference import SCHEMAS
from tests.exports.samples import deck, real_deck, saved, saved_model, saved_unit

FORMATS = ["txt", "md", "html", "json"]


def figure(name, *children, **attributes):
    return saved_model(name, profile(name, Move=5, Fight=3, Wounds=1), *children, **attributes)


def written(cards, tmp_path, suffix, **options):
    write_cards(cards, tmp_path / f"cards.{suffix}", **options)
    return (tmp_path / f"cards.{suffix}").read_text(encoding="utf-8")


def formation(*rules):
    return saved("Battle Formation", saved("Wedge", *rules))


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_formation_comes_first_and_its_rule_is_printed_once(suffix, tmp_path):
    cards = deck(figure("Chief"), formation(rule("Break Through", "Charges go further.")))
    # A page ends with the texts that open on a screen, which are not printed.
    text = written(cards, tmp_path, suffix).partition("<aside")[0]
    assert text.count("Charges go further") == 1
    assert text.index("Battle Formation") < text.index("Chief")


def test_a_template_that_replaces_the_summary_keeps_the_formations_rule(tmp_path):
    template = tmp_path / "mine.j2"
    template.write_text('{% extends "cards.html" %}{% block summary %}Mine{% endblock %}')
    cards = deck(formation(rule("Break Through", "Charges go further.")))
    assert written(cards, tmp_path, "html", template=template).count("Charges go further") == 1


def test_a_formations_rule_that_units_repeat_is_not_in_the_glossary_too():
    charge = rule("Break Through", "Charges go further.")
    layout = lay_out(deck(formation(charge), figure("Chief", charge)), 100)
    assert [paragraph.name for paragraph in layout.doctrines[0].paragraphs] == ["Break Through"]
    assert (layout.glossary, layout.army) == ((), ())


def test_a_general_rule_that_a_formation_refers_to_is_in_the_glossary():
    layout = lay_out(deck(formation(rule("Break Through", "All are Swift."), rule("Swift", "Move 2 more."))), 100)
    assert [paragraph.name for paragraph in layout.doctrines[0].paragraphs] == ["Break Through"]
    assert [entry.name for entry in layout.glossary] == ["Swift"]


def test_without_a_formation_the_first_pick_with_a_rule_heads_the_summary():
    cards = deck(saved("Size", saved("Large")), saved("Clan", saved("Clan: Otter", rule("Swim", "Rivers are open."))))
    layout = lay_out(cards, 100)
    assert [doctrine.title for doctrine in layout.doctrines] == ["Clan: Otter"]
    assert layout.forces[0].settings == "Size: Large"


def test_switches_are_left_out_and_other_settings_stay():
    menu = saved("Options", saved("Legends are visible"))
    cards = deck(menu, saved("Show Legends"), saved("Show of Force", rule("Awe", "Foes flee.")), saved("Veterans"))
    assert lay_out(cards, 100).forces[0].settings == "Show of Force; Veterans"


def test_a_row_has_the_warlord_enhancements_and_paid_wargear():
    charm = saved("Charm", rule("Charm", "Lucky."), group="Relics::Old")
    chief = figure("Chief", saved("Axe", pts=10, number=2), saved("Knife"), charm, saved("Warlord"), pts=50)
    (row,) = lay_out(deck(chief), 100).forces[0].rows
    assert (row.warlord, row.enhancements, row.wargear) == ("Warlord", ("Charm",), ("2× Axe (10)",))


def test_paid_models_are_no_wargear():
    squad = saved_unit("Squad", figure("Soldier", number=5, pts=50), saved("5 Soldiers", pts=20), saved("Flag", pts=5))
    (row,) = lay_out(deck(squad), 100).forces[0].rows
    assert row.wargear == ("Flag (5)",)


def test_what_a_whole_unit_buys_from_a_rulebook_has_its_price(tmp_path):
    book = """\
name: Raid
equipment:
  Gear:
    Grenades: {price: 2 per model, text: Thrown.}
units:
  Troops:
    Squad:
      models:
        Soldier: {size: 5, price: 10}
      options: [Grenades]
"""
    (tmp_path / "book.yaml").write_text(book)
    (tmp_path / "list.yaml").write_text("army:\n  - Squad: [Grenades]\n")
    (row,) = lay_out(roster_cards(tmp_path / "list.yaml", rules=[tmp_path / "book.yaml"]), 100).forces[0].rows
    assert (row.price, row.wargear) == ("60 pts", ("5× Grenades (10)",))


@pytest.mark.parametrize(
    ("text", "phases"),
    [
        ("At the end of your **Command** phase, gain a point.", ["Command phase"]),
        ("Once per battle, in your opponent’s Shooting phase, hide.", ["Shooting phase"]),
        ("In your Shooting phase or the Fight phase, re-roll.", ["Shooting phase", "Fight phase"]),
        ("Each Command Phase, pick a foe.", ["Command phase"]),
        ("Test in the Statuses Sub-Phase of the End Phase.", ["End phase"]),
        ("During the Start of Turn sub-phase, test.", ["Start of the turn"]),
        ("During this operative’s activation, dash.", ["Activation"]),
        ("During deployment, set it up anywhere.", ["Deployment phase"]),
        ("Until the end of the Fight phase, it is fearless.", []),
        ("Until the start of your next turn, it hides.", []),
        ("It cannot be shot in the same phase.", []),
    ],
)
def test_a_text_gives_its_timing(text, phases):
    assert [timing.phase for timing in timings_of(RuleText("Rule", text))] == phases


@pytest.mark.parametrize(
    ("timing", "phase"),
    [("Once Per Turn (Army),Your Hero Phase", "Hero phase"), ("Once Per Turn, Reaction: You charged", "Reactions")],
)
def test_a_field_gives_the_timing_before_the_text_does(timing, phase):
    ability = Profile("Rally", "Ability", (("Timing", timing), ("Effect", "In the Fight phase, add 1.")))
    assert timings_of(ability) == [(phase, timing)]


def timed(*texts):
    return deck(figure("Chief", *(rule(text, f"{text}, shout.") for text in texts)))


def test_phases_are_in_the_order_of_play():
    cards = timed("At the end of your turn", "In the Omen phase", "In the Fight phase", "In the Movement phase")
    names = [phase.name for phase in phases_of(cards)]
    assert names == ["Movement phase", "Fight phase", "Omen phase", "End of the turn"]


def test_a_rulebooks_steps_decide_the_order():
    steps = Passage(PassageKind.STEPS, (PassageLine("Fight", "Hit."), PassageLine("Movement", "Walk.")))
    cards = timed("In the Movement phase", "In the Fight phase")
    cards = cards._replace(quick_reference=(ReferenceSection("The turn", (steps,)),))
    assert [phase.name for phase in phases_of(cards)] == ["Fight phase", "Movement phase"]


@pytest.mark.parametrize("suffix", FORMATS[:3])
def test_the_phases_are_printed_only_on_request(suffix, tmp_path):
    cards = timed("In the Fight phase")
    assert "Abilities by phase" not in written(cards, tmp_path, suffix).rpartition("</style>")[2]
    assert "Fight phase" in written(cards, tmp_path, suffix, phases=True).rpartition("Abilities by phase")[2]


@pytest.mark.parametrize("suffix", FORMATS[:3])
def test_a_list_without_timings_says_so(suffix, tmp_path):
    assert "No ability or rule of this list says" in written(deck(figure("Chief")), tmp_path, suffix, phases=True)


def test_the_json_of_a_real_list_has_its_phases_with_their_units(tmp_path):
    output = json.loads(written(real_deck("aos4-khorne.rosz"), tmp_path, "json", phases=True))
    jsonschema.validate(output, json.loads((SCHEMAS / "cards.schema.json").read_bytes()))
    (end,) = (phase for phase in output["phases"] if phase["name"] == "End of the turn")
    (drawn,) = (ability for ability in end["abilities"] if ability["name"] == "Drawn by Blood")
    assert end["colour"] == "#622d7c"
    assert [output["cards"][position]["name"] for position in drawn["cards"]] == ["Skulltaker"]
