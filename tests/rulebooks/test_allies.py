"""Allies: other factions' units, with a share of the points."""

import pytest

from catconv.errors import CatconvError
from catconv.rulebooks.build import build
from catconv.rulebooks.rulebook import load_rulebook
from tests.rulebooks.books import army, by_the_apps, judged
from tests.rulebooks.border_war import write_game

GUESTS = "faction: Guests\nunits: {Troops: {Guest: {price: 30}}, Leaders: {Lord: {price: 40}}}"
OTHERS = "faction: Others\nunits: {Troops: {Other: {price: 30}}}"


@pytest.fixture(scope="module")
def war(tmp_path_factory):
    return load_rulebook(write_game(tmp_path_factory.mktemp("war")))


def test_allies_may_cost_just_their_share(war):
    assert judged(war, army("Chief, Waders: [6x Wader]", "Hill Clans", 180)).messages == []
    assert judged(war, army("Chief, Waders: [6x Wader]", "Hill Clans", 176)).messages == [
        "45 points of allies from Marsh Folk, at most 44 allowed"
    ]


def test_an_alliance_holds_one_way_and_for_the_units_that_it_names(war):
    assert judged(war, army("Chief, Clansmen", "Marsh Folk", 400)).messages == ["Host: Clansmen belongs to Hill Clans"]
    assert judged(war, army("Chief, Clansmen", "Sea Kings", 400)).messages == []
    assert judged(war, army("Chief, Punt", "Sea Kings", 400)).messages == ["Host: Punt belongs to Marsh Folk"]


def test_an_ally_has_its_own_faction_s_options_and_not_the_army_s(war):
    assert judged(war, army("Chief: [Claymore], Waders: [Trident]", "Hill Clans", 400)).rules == set()
    assert judged(war, army("Chief, Waders: [Claymore]", "Hill Clans", 400)).rules == {"foreign-option"}
    assert judged(war, army("Chief: [Trident]", "Hill Clans", 400)).rules == {"foreign-option"}


def test_an_ally_has_its_own_faction_s_prices_stats_and_rules(war):
    verdict = judged(war, army("Chief: [Axe], Waders: [Axe]", "Hill Clans", 400))
    assert (verdict.points, verdict.stats("Wader")["Move"], verdict.rules) == (41 + 30, "6", {"M-1"})


def test_an_ally_fills_a_slot_and_a_rule_can_count_it(war):
    assert judged(war, army("Chief, Cart, Punt", "Hill Clans", 399)).rules == {"too-many-units", "army-limit"}
    assert judged(war, army("Chief, 2x Waders", "Hill Clans", 400)).rules == set()
    assert judged(war, army("Chief, 3x Waders", "Hill Clans", 400)).rules == {"B-3"}
    assert judged(war, army("Chief, 3x Waders", "Marsh Folk", 400)).rules == set()


@pytest.mark.parametrize(
    "allies",
    [
        "allies: 25%",
        "allies: {Guests: 25%}",
        "allies: [guests: 50]",
        "allies: {Guests: {at most: 25%}}",
        "allies: {from: [Guests, Others], at most: 25%}",
        "allies: Guests\nrules: [{id: R, says: A quarter, points: allies, at most: 25%}]",
        "allies: [Guests]\nrules: [{id: R, says: A quarter, points: Guests, at most: 25%}]",
    ],
)
def test_the_ways_to_write_a_share(book, allies):
    rulebook = book(f"faction: Hosts\n{allies}", guests=GUESTS, others=OTHERS)
    assert judged(rulebook, army("Guest", "Hosts", 200)).rules == set()
    assert len(judged(rulebook, army("2x Guest", "Hosts", 200)).rules) == 1


def test_allies_in_a_file_of_no_faction_are_for_every_faction_or_those_of_to(book):
    for_all = book("allies: 50%", guests=GUESTS, others=OTHERS)
    assert judged(for_all, army("Other, 4x Guest", "Guests", 200)).rules == set()
    assert judged(for_all, army("Other, 4x Guest", "Others", 200)).rules == {"too-many-allies"}
    for_one = book("allies: {to: Guests, from: Others}", guests=GUESTS, others=OTHERS)
    assert judged(for_one, army("Guest, Other", "Guests")).rules == set()
    assert judged(for_one, army("Guest, Other", "Others")).rules == {"foreign-unit"}


def test_a_faction_s_own_force_takes_its_allies(book):
    rulebook = book("faction: Hosts\nallies: Guests\nforces: {Hall: {}}", guests=GUESTS + "\nforces: {Camp: {}}")
    assert judged(rulebook, army("Hall: [Guest]", "Hosts")).rules == set()


@pytest.mark.parametrize(
    ("allies", "error"),
    [
        ("Gests", r"more\.yaml:2: no faction is called 'Gests'; did you mean 'Guests'\?"),
        ("Hosts", "no unit of another faction fits these `allies`"),
        ("{Guests: lots}", "'lots' is not a number"),
        ("{from: Guests, max: 25%}", "did you mean 'at most'"),
    ],
)
def test_mistakes_in_allies(book, allies, error):
    with pytest.raises(CatconvError, match=error):
        book(f"faction: Hosts\nallies: {allies}", guests=GUESTS)


def test_a_rule_can_keep_allies_in_a_force_of_their_own(write, tmp_path):
    rule = "rules: [{id: R, says: Allies keep apart, each: allies, force: Camp}]"
    path = write(f"faction: Hosts\nallies: Guests\n{rule}", guests=GUESTS, forces="forces: {Hall: {}, Camp: {}}")
    assert build(path, tmp_path / "data").findings == ()
    for items, is_legal in ("Hall: [Gang], Camp: [Guest]", True), ("Hall: [Gang, Guest]", False):
        verdict = judged(load_rulebook(path), army(items, "Hosts"))
        report, _ = by_the_apps(tmp_path / "data", verdict.roster)
        assert (not verdict.rules, report.legal) == (is_legal, is_legal)


@pytest.mark.parametrize("subject", ["allies", "Guests", "Guest", "{is: Guests, all: Troops}", "{is: ally, not: Lord}"])
def test_a_faction_s_change_that_names_allies_reaches_them_in_its_armies(book, subject):
    hosts = f"faction: Hosts\nallies: Guests\nchanges: [{{of: {subject}, price: +5}}]"
    rulebook = book(hosts, guests=GUESTS, others=f"{OTHERS}\nallies: Guests")
    points = [judged(rulebook, army("Guest, Gang", faction)).points for faction in ("Hosts", "Others", "Guests")]
    assert points == [45, 40, 40]
