import shutil

import pytest

from catconv.changes.diff.run import diff
from tests.builders import (
    at_least,
    at_most,
    catalogue,
    category,
    cost,
    entry,
    for_every,
    group,
    in_shared,
    link,
    model,
    modifier,
    of_category,
    profile,
    rule,
    system,
    unit,
    when,
    write_game,
)
from tests.changes.revisions import changes, content, lines, saved

PROSE = "Once a turn, after this unit has moved, roll {} for each enemy that it moved over, and add them up."


def squad(*children, **attributes):
    return [unit("Squad", *children, **attributes)]


@pytest.mark.parametrize(
    ("old", "new", "kind", "line"),
    [
        (squad(pts=80), squad(pts=75.5), "cost", "Squad: 80 → 75.5 pts"),
        (
            squad(),
            squad(**{"import": False}),
            "other",
            "Squad: no longer offered to importing catalogues",
        ),
        (squad(**{"import": False}), squad(), "other", "Squad: now offered to importing catalogues"),
        (squad(), squad(exportable=False), "other", "Squad: no longer printed in lists"),
        (squad(), squad(pts=5), "cost", "Squad: 0 → 5 pts"),
        ([link("X", cost(5))], [link("X")], "cost", "X: 5 → none pts"),
        ([], squad(entry("Gun"), pts=65), "added", "Squad: unit added (65 pts)"),
        ([], [link("Squad"), in_shared(unit("Squad"))], "added", "Squad: unit added"),
        (squad(group("Arms", entry("Gun"))), squad(group("Arms")), "removed", "Squad > Gun: option removed"),
        (squad(), [unit("Team", id="Squad")], "renamed", "Team: unit renamed from Squad"),
        (
            squad(entry("Gun"), model("Boss")),
            squad(model("Boss", entry("Gun"))),
            "moved",
            "Squad > Boss > Gun: option moved from Squad to Squad > Boss",
        ),
        (
            squad(),
            [in_shared(unit("Squad"))],
            "moved",
            "Squad: unit moved from the top of the file to the shared entries",
        ),
        (squad(profile("Gun", A=2)), squad(profile("Gun", A="D6")), "stat", "Squad > Gun: A 2 → D6"),
        (
            [rule("Trample", PROSE.format("D3"))],
            [rule("Trample", PROSE.format("**D6**"))],
            "rule",
            "Trample: … unit has moved, roll [D3 → D6] for each enemy that …",
        ),
        (squad(at_most(3, "roster")), squad(at_most(2, "roster")), "limit", "Squad: at most 3 → 2 in the roster"),
        (squad(), squad(at_least(1)), "limit", "Squad: limit added: at least 1"),
        (
            squad(at_most(3), modifier("increment", "max", 1, for_every(5, "model", "self"))),
            squad(at_most(3), modifier("increment", "max", 2, for_every(5, "model", "self"))),
            "limit",
            "Squad: raise the max limit by 1 → 2 for every 5 models",
        ),
        (squad(), squad(of_category("Elite")), "category", "Squad: gains category Elite"),
        (
            [category("Night", id="n"), *squad()],
            [category("Night", id="n"), *squad(modifier("set", "hidden", "true", when("lessThan", 1, "n", "force")))],
            "modifier",
            "Squad: modifier added: hide when fewer than 1 Night in the force",
        ),
        (
            squad(modifier("set", "pts", 9, when("atLeast", 6, "model", "self")), pts=5),
            squad(modifier("set", "pts", 9, when("atLeast", 7, "model", "self")), pts=5),
            "modifier",
            "Squad: set pts to 9: at least 6 → 7 models",
        ),
        (
            squad(modifier("set", "pts", 9), modifier("increment", "pts", 1), pts=5),
            squad(modifier("increment", "pts", 1), modifier("set", "pts", 9), pts=5),
            "modifier",
            "Squad: modifiers now apply in this order: raise pts by 1; set pts to 9",
        ),
        (squad(), squad(hidden=True), "other", "Squad: now hidden"),
        (
            squad(entry("A")),
            squad(entry("A", id="b"), id="x"),
            "other",
            "Squad: new id, which saved rosters do not know: x",
        ),
    ],
)
def test_a_change_is_told_in_a_players_words(tmp_path, old, new, kind, line):
    found = changes(tmp_path, old, new)
    assert lines(found) == [line]
    assert [change.kind for change in found if not change.minor] == [kind]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([unit("A"), unit("B")], [unit("B"), unit("A")]),
        (squad(pts=5), squad(pts="5.0", hidden=False, page="")),
        (squad(rule("R", "a\nb")), squad(rule("R", " a\r\nb\n"))),
        (
            squad(
                modifier("set", "hidden", value=True), modifier("increment", "pts", 1), modifier("decrement", "pts", 2)
            ),
            squad(
                modifier("decrement", "pts", 2), modifier("increment", "pts", 1), modifier("set", "hidden", value=True)
            ),
        ),
        ([unit("A", id="x"), unit("B", id="x")], [unit("B", id="x"), unit("A", id="x")]),
    ],
)
def test_order_and_spelling_are_no_change(tmp_path, old, new):
    assert changes(tmp_path, old, new) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (squad(), squad(pts=0)),
        (squad(), squad(sortIndex=2, comment="checked")),
        (squad(at_most(1)), squad(at_most(1, id="other"))),
        ([rule("R", PROSE.format("DICE"))], [rule("R", PROSE.format("**^^Dice^^**"))]),
        (catalogue("W"), catalogue("W", revision=2)),
    ],
)
def test_what_players_do_not_see_is_a_minor_change(tmp_path, old, new):
    assert {change.minor for change in changes(tmp_path, old, new)} == {True}


def test_an_element_that_the_format_does_not_know_is_compared_too(tmp_path):
    old = content(catalogue("W", *squad(pts=5)))
    (change,) = changes(tmp_path, old, old.replace(b"<costs>", b'<sparkle level="2"/><costs>'))
    assert (change.name, "sparkle" in change.new) == ("Squad", True)


def test_a_moved_entry_is_still_compared(tmp_path):
    found = changes(tmp_path, squad(entry("Gun", pts=5)), squad(group("Arms", entry("Gun", pts=6))))
    assert sorted(lines(found)) == [
        "Squad > Arms: group added (Gun at 6 pts)",
        "Squad > Gun: 5 → 6 pts",
        "Squad > Gun: option moved from Squad to Squad > Arms",
    ]


def squad_of_five_to_ten(five=80, ten=160):
    troopers = model("Trooper", at_least(5), at_most(10))
    return unit("Squad", troopers, modifier("set", "pts", ten, when("atLeast", 6, "model", "self")), pts=five)


def in_a_game(folder, old, new):
    sides = (
        write_game(folder / name, system(), *(side if isinstance(side, tuple) else [catalogue("Wardens", *side)]))
        for name, side in {"old": old, "new": new}.items()
    )
    return diff(*sides).changes


class TestPrices:
    def test_a_unit_is_priced_at_each_size(self, tmp_path):
        found = in_a_game(tmp_path, [squad_of_five_to_ten()], [squad_of_five_to_ten(75, 150)])
        assert lines(found) == ["Squad: 80 → 75 pts (10 models: 160 → 150)"]
        assert found[0].sizes == ((5, 5, 80, 75), (6, 10, 160, 150))

    def test_a_price_that_changes_only_at_one_size(self, tmp_path):
        found = in_a_game(tmp_path, [squad_of_five_to_ten()], [squad_of_five_to_ten(ten=150)])
        assert lines(found) == ["Squad: 160 → 150 pts at 10 models"]
        assert (found[0].kind, found[0].id, found[0].old, found[0].new) == ("cost", "Squad", 160, 150)

    def test_without_the_game_it_is_told_as_it_is_written(self, tmp_path):
        (change,) = changes(tmp_path, [squad_of_five_to_ten()], [squad_of_five_to_ten(ten=150)])
        assert (change.kind, change.old, change.new) == ("cost", 160, 150)
        assert change.message == "set pts to 160 → 150 when at least 6 models"

    def test_the_game_beside_either_file_is_enough(self, tmp_path):
        whole = write_game(tmp_path / "game", system(), catalogue("Wardens", squad_of_five_to_ten())) / "Wardens.json"
        alone = saved(tmp_path / "alone", [squad_of_five_to_ten(ten=150)])
        assert lines(diff(whole, alone).changes) == ["Squad: 160 → 150 pts at 10 models"]
        assert lines(diff(alone, whole).changes) == ["Squad: 150 → 160 pts at 10 models"]

    def test_wargear_in_a_library_reprices_the_units_that_must_carry_it(self, tmp_path):
        def game(price):
            armed = unit("Squad", model("Trooper", at_least(1), at_most(9), link("Gun", at_least(1)), pts=10))
            wardens = catalogue("Wardens", armed, unit("Scout", link("Gun")))
            wardens["catalogue"]["catalogueLinks"] = [{"id": "l", "targetId": "Library", "type": "catalogue"}]
            return wardens, catalogue("Library", in_shared(entry("Gun", pts=price)), library=True)

        found = in_a_game(tmp_path, game(1), game(2))
        assert lines(found) == ["Gun: 1 → 2 pts", "Squad: 11 → 12 pts (9 models: 99 → 108)"]
        assert [change.file for change in found] == ["Library.json", "Wardens.json"]

    def test_a_units_own_cost_is_told_from_its_whole_price(self, tmp_path):
        old, new = (squad(model("Trooper", at_least(2), at_most(2), pts=10), pts=own) for own in (0, 5))
        assert lines(in_a_game(tmp_path, old, new)) == ["Squad: 20 → 25 pts", "Squad > own cost: 0 → 5 pts"]


class TestRepositories:
    def test_files_are_matched_by_id_whatever_their_name_and_form(self, tmp_path):
        saved(tmp_path / "old", squad(pts=5), ".catz").rename(tmp_path / "old/Before.catz")
        saved(tmp_path / "new", squad(pts=6), ".json")
        (change,) = diff(shutil.make_archive(tmp_path / "old", "zip", tmp_path / "old"), tmp_path / "new").changes
        assert (change.file, change.old, change.new) == ("Wardens.json", 5, 6)

    def test_a_unit_that_went_to_a_new_file_has_moved(self, tmp_path):
        found = in_a_game(tmp_path, squad(), (catalogue("Wardens"), catalogue("Legends", *squad())))
        assert [(change.name, change.message) for change in found] == [
            ("Legends", "catalogue added"),
            ("Squad", "unit moved from Wardens.json to Legends.json"),
        ]

    def test_one_file_against_a_folder_compares_that_file_alone(self, tmp_path):
        folder = write_game(tmp_path / "old", system(), catalogue("Wardens", *squad()), catalogue("Raiders"))
        assert lines(diff(folder, saved(tmp_path / "new", squad(page=3))).changes) == ["Squad: page none → 3"]

    @pytest.mark.parametrize("kept", [0, -30])
    def test_a_broken_file_is_an_error_and_not_a_removal(self, tmp_path, kept):
        for side, price in ("old", 5), ("new", 6):
            write_game(tmp_path / side, catalogue("Raiders", unit("Pack", pts=price)))
            wardens = saved(tmp_path / side, squad())
        wardens.write_bytes(wardens.read_bytes()[:kept])
        comparison = diff(tmp_path / "old", tmp_path / "new")
        assert lines(comparison.changes) == ["Pack: 5 → 6 pts"]
        assert [error.file for error in comparison.errors] == [str(wardens)]
