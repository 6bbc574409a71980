"""Cards say who has joined whom."""

import json

import pytest

import catconv
from tests.builders import Element, catalogue, model, named, system, unit, write_game
from tests.exports.joined import game_with_leaders, saved_leader, saved_squad
from tests.exports.samples import deck


def joins(*contents):
    return [(card.copies, card.title, card.attached_to, card.attachments) for card in deck(*contents).cards]


def test_equal_units_with_different_leaders_have_their_own_cards():
    assert joins(saved_leader("Captain", "b"), saved_leader("Medic", "b"), *map(saved_squad, "abc")) == [
        (1, "Captain", "Squad", ()),
        (1, "Medic", "Squad", ()),
        (2, "Squad #1/#3", None, ()),
        (1, "Squad #2", None, ("Captain", "Medic")),
    ]


def test_equal_leaders_of_different_units_have_their_own_cards():
    captains = saved_leader("Captain", "b", id="1"), saved_leader("Captain", "a", id="2")
    cards = deck(*captains, saved_squad("a"), saved_squad("b", size=10)).cards
    assert [(card.title, card.attached_to_cards, card.attachment_cards) for card in cards] == [
        ("Captain #1", (3,), ()),
        ("Captain #2", (2,), ()),
        ("Squad #1", (), (1,)),
        ("Squad #2", (), (0,)),
    ]


def test_joined_units_share_cards_only_when_all_of_them_is_equal():
    army = saved_leader("Captain", "a", id="1"), saved_leader("Captain", "b", id="2"), *map(saved_squad, "ab")
    assert joins(*army) == [(2, "Captain", "Squad", ()), (2, "Squad", None, ("Captain",))]
    assert [copies for copies, *_ in joins(*army, saved_leader("Medic", "a"))] == [1, 1, 1, 1, 1]


def test_units_of_one_name_have_no_numbers_without_attachments():
    assert [card.title for card in deck(saved_squad("a"), saved_squad("b", size=10)).cards] == ["Squad", "Squad"]


@pytest.mark.parametrize(("to", "action"), [("a", "carry"), ("nobody", "group"), ("Captain", "group")])
def test_other_associations_are_no_attachments(to, action):
    captain = saved_leader("Captain", to, action=action)
    assert joins(captain, saved_squad("a")) == [(1, "Captain", None, ()), (1, "Squad", None, ())]


def test_an_attachment_counts_once_whichever_ends_record_it():
    squad = saved_squad("a", Element("incomingAssociation", action="group", **{"from": "Captain"}))
    expected = [(1, "Captain", "Squad", ()), (1, "Squad", None, ("Captain",))]
    assert joins(saved_leader("Captain"), squad) == expected
    assert joins(saved_leader("Captain", "a"), squad) == expected
    assert joins(saved_leader("Captain", "a-models"), saved_squad("a")) == expected


@pytest.mark.parametrize(
    ("suffix", "texts"),
    [
        ("txt", ["↳ <Tom> (Captain)", "\nSquad #2 with <Tom>\n====", "\nSquad #2\n----"]),
        ("md", ["\n### Squad \\#2 with \\<Tom\\>\n", "\n#### Squad \\#2\n"]),
        ("html", ["</span> Squad #2 with &lt;Tom&gt;</h2>", "<h3>Squad #2</h3>"]),
    ],
)
def test_a_printed_card_says_who_leads_whom(tmp_path, suffix, texts):
    path = tmp_path / f"cards.{suffix}"
    catconv.write_cards(deck(saved_leader("Captain", "b", customName="<Tom>"), *map(saved_squad, "ab")), path)
    printed = path.read_text(encoding="utf-8")
    assert [text for text in texts if text not in printed] == []


def test_a_users_template_sees_attachments(tmp_path):
    template = tmp_path / "mine.jinja"
    template.write_text("{% for f in units %}{{ f.card.attached_to }}/{{ f.joins[0].text }};{% endfor %}")
    catconv.write_cards(deck(saved_leader("Captain", "a"), saved_squad("a")), tmp_path / "a.html", template=template)
    assert (tmp_path / "a.html").read_text().startswith("Squad/Squad;None/Captain;")


@pytest.mark.parametrize("with_data", [True, False])
def test_a_units_card_shows_what_its_leader_gives_it(tmp_path, with_data):
    data = game_with_leaders(tmp_path / "data")
    roster = catconv.load_game(data).new_roster()
    captain, _, second = map(roster.add_force("Army").select, ["Captain", "Squad", "Squad"])
    captain.attach(second)
    (tmp_path / "lists").mkdir()
    roster.save(tmp_path / "lists/army.ros")

    printed = catconv.roster_cards(tmp_path / "lists/army.ros", data=data if with_data else None)
    catconv.write_cards(printed, tmp_path / "cards.json")
    leader, alone, led = json.loads((tmp_path / "cards.json").read_bytes())["cards"]
    assert printed.recomputed is with_data
    assert (leader["attached_to"], leader["attached_to_cards"]) == ("Squad", [2])
    assert (alone["attachments"], alone["profiles"][0]["characteristics"]) == ([], {"Move": "6"})
    assert (led["attachments"], led["profiles"][0]["characteristics"]) == (["Captain"], {"Move": "8"})


def test_a_force_that_repeats_anothers_ids_keeps_its_own_attachments():
    twin = named("force", "Reserve", saved_leader("Medic", "a"), saved_squad("a"))
    assert [names for *_, names in joins(saved_leader("Captain", "a"), saved_squad("a"), twin)] == [
        (),
        ("Captain",),
        (),
        ("Medic",),
    ]


def test_an_exports_attachments_show_on_data_that_knows_none(tmp_path):
    roster = catconv.load_game(game_with_leaders(tmp_path / "new")).new_roster()
    captain, squad = map(roster.add_force("Army").select, ["Captain", "Squad"])
    roster.save(tmp_path / "apart.ros")
    captain.attach(squad)
    roster.save(tmp_path / "joined.ros")

    old = write_game(tmp_path / "old", system(), catalogue("Guard", model("Captain"), unit("Squad")))
    assert catconv.roster_cards(tmp_path / "joined.ros", data=old).cards[0].attached_to == "Squad"
    (change,) = catconv.diff(tmp_path / "apart.ros", tmp_path / "joined.ros", data=old).changes
    assert change.message == "attached to Squad"
