"""A unit that is bought under another has a card of its own."""

import pytest

from catconv.cards.layout import lay_out
from tests.builders import Element
from tests.exports.samples import deck, keyword, saved, saved_model, saved_unit


def stat_line(name, type="Unit"):
    cells = [Element("characteristic", name=stat, **{"$text": "4"}) for stat in ("M", "T", "W")]
    return Element("profile", *cells, name=name, typeName=type)


def squad(*contents, number=1):
    troopers = saved_model("Trooper", stat_line("Trooper"), number=5 * number, pts=50 * number)
    return saved_unit("Squad", troopers, *contents, number=number)


def trucks(count=2, number=1):
    total = count * number
    truck = saved_model(
        "Truck", stat_line("Truck", "Vehicle"), saved("Gun", number=total), number=total, pts=15 * total
    )
    return saved_unit("Trucks", truck, number=number)


def outline(*contents):
    return [(card.copies, card.title, card.size, card.costs.get("pts")) for card in deck(*contents).cards]


def test_a_transport_takes_its_models_and_its_points_to_its_own_card():
    cards = deck(squad(trucks())).cards
    assert outline(squad(trucks())) == [(1, "Squad", 5, 50), (1, "Trucks", 2, 30)]
    assert [[profile.name for profile in card.profiles] for card in cards] == [["Trooper"], ["Truck"]]
    assert [(card.taken_for_card, card.taken_cards) for card in cards] == [(None, (1,)), (0, ())]


def test_the_summary_and_the_cards_say_whose_transport_it_is():
    layout = lay_out(deck(squad(), squad(trucks())), 100)
    (force,) = layout.forces
    assert [(row.name, row.price) for row in force.rows] == [
        ("Squad #1", "50 pts"),
        ("Squad #2", "50 pts"),
        ("Trucks, for Squad #2", "30 pts"),
    ]
    assert force.price == "130 pts"
    assert [face.joins for face in layout.units] == [(), (("Comes with", "Trucks"),), (("Taken for", "Squad #2"),)]


def test_units_share_cards_only_if_their_transports_are_equal():
    shared = [(2, "Squad", 5, 50), (2, "Trucks", 2, 30)]
    assert outline(squad(trucks()), squad(trucks())) == shared
    assert outline(squad(trucks(number=2), number=2)) == shared
    assert [title for _, title, *_ in outline(squad(trucks()), squad(trucks(3)))] == [
        "Squad #1",
        "Trucks",
        "Squad #2",
        "Trucks",
    ]


def test_a_bodyguard_and_its_own_transport_have_a_card_each():
    guards = saved_unit("Guards", keyword("Retinue"), saved_model("Guard", stat_line("Guard"), pts=20), trucks(1))
    lord = saved_model("Lord", stat_line("Lord"), guards, pts=90)
    assert outline(lord) == [(1, "Lord", 1, 90), (1, "Guards", 1, 20), (1, "Trucks", 1, 15)]


@pytest.mark.parametrize(("type", "word"), [("unit", "Tank"), ("model", "Dedicated Transport")])
def test_a_lone_vehicle_under_a_squad_has_a_card(type, word):
    carrier = saved("Carrier", stat_line("Carrier", "Vehicle"), keyword(word), type=type, pts=35)
    assert outline(squad(carrier)) == [(1, "Squad", 5, 50), (1, "Carrier", 1, 35)]


@pytest.mark.parametrize(
    "part",
    [
        saved_unit("Sergeant", stat_line("Sergeant"), keyword("Character")),
        saved_unit("Gun Team", saved_model("Gunner", stat_line("Gunner"))),
        saved_model("Drone", stat_line("Drone", "Drone"), keyword("Fly")),
    ],
)
def test_a_sergeant_a_wrapper_and_a_drone_stay_with_their_squad(part):
    assert outline(squad(part)) == [(1, "Squad", 6, 50)]


def test_a_unit_that_only_wraps_others_has_one_card():
    crew = saved_unit("Crew", keyword("Artillery"), saved_model("Gunner", stat_line("Gunner"), number=2, pts=40))
    assert outline(saved_unit("Battery", crew)) == [(1, "Battery", 2, 40)]
