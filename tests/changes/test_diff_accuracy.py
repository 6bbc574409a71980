"""A change is told with all that is needed to read it rightly."""

import pytest

from tests.builders import (
    Element,
    at_least,
    at_most,
    category,
    cost,
    entry,
    group,
    in_shared,
    link,
    model,
    modifier,
    profile,
    rule,
    unit,
    when,
)
from tests.changes.revisions import changes, lines
from tests.changes.test_diff import PROSE, in_a_game, squad


def troopers(least, most, **attributes):
    return model("Trooper", at_least(least), at_most(most), **attributes)


class TestSizes:
    @pytest.mark.parametrize("price", [200, 220])
    def test_prices_of_different_sizes_name_both(self, tmp_path, price):
        found = in_a_game(tmp_path, squad(troopers(6, 6), pts=220), squad(troopers(5, 5), pts=price))
        assert found[0].message == f"220 pts for 6 models → {price} pts for 5 models"
        assert found[0].sizes == ((6, 6, 220, None), (5, 5, None, price))

    def test_a_price_names_its_size_if_the_smallest_has_changed(self, tmp_path):
        found = in_a_game(tmp_path, squad(troopers(3, 6, pts=10)), squad(troopers(1, 3, pts=20)))
        assert lines(found)[:2] == [
            "Squad: 30 → 60 pts at 3 models",
            "Squad: size 3 to 6 models → 1 to 3 models (new: 20 pts for 1 model, 40 pts for 2 models)",
        ]

    def test_a_cost_that_went_into_an_option_is_no_price_cut(self, tmp_path):
        found = changes(tmp_path, squad(pts=280), squad(group("Arms", entry("Sword", pts=305)), pts=0))
        assert sorted(lines(found)) == [
            "Squad > Arms: group added (Sword at 305 pts)",
            "Squad > own cost: 280 → 0 pts",
        ]

    def test_a_link_that_loses_its_cost_has_that_of_its_target(self, tmp_path):
        gun = in_shared(entry("Gun", pts=8))
        found = changes(tmp_path, [*squad(link("Gun", cost(5))), gun], [*squad(link("Gun")), gun])
        assert lines(found) == ["Squad > Gun: 5 → 8 pts"]


def dearer(amount, after, pts=80):
    tests = when("before", 1, "any", "self"), when("instanceOf", 1, "Squad", "self")
    earlier = Element("localConditionGroup", *tests, type="atLeast", value=after, scope="parent", field="selections")
    return squad(modifier("increment", "pts", amount, Element("conditionGroup", earlier, type="and")), pts=pts)


class TestLaterCopies:
    @pytest.mark.parametrize(
        ("old", "new", "told"),
        [
            (dearer(10, 2), dearer(15, 2), ["Squad: 3rd and later copies: 90 → 95 pts"]),
            (dearer(10, 2), dearer(10, 1), ["Squad: 2nd copy: 80 → 90 pts"]),
            (squad(pts=80), dearer(10, 1), ["Squad: 2nd and later copies: 80 → 90 pts"]),
            (dearer(10, 2), dearer(10, 2, 70), ["Squad: 80 → 70 pts", "Squad: 3rd and later copies: 90 → 80 pts"]),
        ],
    )
    def test_each_copy_is_priced(self, tmp_path, old, new, told):
        assert lines(in_a_game(tmp_path, old, new)) == told

    def test_the_change_names_the_first_copy(self, tmp_path):
        change = in_a_game(tmp_path, dearer(10, 2), dearer(15, 2))[0]
        assert (change.kind, change.copy, change.old, change.new) == ("cost", 3, 90, 95)

    def test_without_the_game_it_is_still_a_change_of_cost(self, tmp_path):
        (change,) = changes(tmp_path, squad(pts=80), dearer(10, 2))
        assert (change.kind, change.copy, change.old, change.new) == ("cost", 3, None, 10)
        assert change.message == "modifier added: raise pts by 10 when it is the 3rd or later Squad in the parent"


class TestReach:
    @pytest.mark.parametrize(
        ("aim", "whom"),
        [
            ({"scope": "parent"}, "the parent"),
            ({"affects": "entries"}, "each selection directly in this entry"),
            ({"scope": "force", "affects": "entries.recursive.c"}, "each Cavalry selection in the force"),
            ({"scope": "model", "affects": "profiles.Melee Weapons"}, "the Melee Weapons profiles of the model"),
            ({"scope": "unit", "affects": "self.entries.recursive"}, "the unit and each selection in it"),
        ],
    )
    def test_a_modifier_says_whom_it_reaches(self, tmp_path, aim, whom):
        cavalry = category("Cavalry", id="c")
        found = changes(tmp_path, [cavalry, *squad()], [cavalry, *squad(modifier("increment", "A", 1, **aim))])
        assert lines(found) == [f"Squad: modifier added: raise A by 1 on {whom}"]

    def test_a_groups_condition_holds_for_all_its_modifiers(self, tmp_path):
        members = modifier("increment", "A", 1), modifier("increment", "S", 1)
        new = squad(Element("modifierGroup", *members, when("atLeast", 6, "model", "self")))
        assert lines(changes(tmp_path, squad(), new)) == [
            "Squad: modifiers added: (raise A by 1; raise S by 1) when at least 6 models"
        ]

    def test_a_new_association_says_whom_it_joins(self, tmp_path):
        leading = Element("association", when("instanceOf", 1, "Guard", "self"), id="a", name="Leading")
        found = changes(tmp_path, [unit("Guard"), *squad()], [unit("Guard"), *squad(leading)])
        assert lines(found) == ["Squad > Leading: association added (when it is Guard)"]

    def test_a_new_scope_and_path_are_one_line(self, tmp_path):
        old = squad(modifier("increment", "A", 1, scope="parent"))
        new = squad(modifier("increment", "A", 2, scope="force", affects="entries"))
        assert lines(changes(tmp_path, old, new)) == [
            "Squad: raise A by 1 on the parent → raise A by 2 on each selection directly in the force"
        ]


def fists(hit, id, *children, **attributes):
    return entry("Fists", profile("Fists", Hit=hit), *children, id=id, **attributes)


class TestReplacements:
    shared = in_shared(fists("4+", "Fists"))

    def test_a_link_that_gives_way_to_a_copy(self, tmp_path):
        linked = [*squad(link("Fists")), self.shared]
        own = [*squad(fists("5+", "own", pts=2)), self.shared]
        assert lines(changes(tmp_path, linked, own)) == [
            "Squad > Fists: option replaced by one of its own, in place of the link",
            "Squad > Fists: 0 → 2 pts",
            "Squad > Fists: Hit 4+ → 5+",
        ]
        assert "Squad > Fists: Hit 5+ → 4+" in lines(changes(tmp_path, own, linked))

    def test_the_copy_may_stand_in_a_new_group(self, tmp_path):
        old = [*squad(link("Fists")), self.shared]
        new = [*squad(group("Arms", fists("5+", "own"))), self.shared]
        assert "Squad > Fists: Hit 4+ → 5+" in lines(changes(tmp_path, old, new))

    def test_a_link_to_another_target(self, tmp_path):
        both = self.shared, in_shared(fists("3+", "other"))
        found = changes(tmp_path, [*squad(link("Fists", id="l")), *both], [*squad(link("other", id="l")), *both])
        assert [change.message for change in found if not change.minor] == ["Hit 4+ → 3+"]

    def test_entries_that_link_to_themselves(self, tmp_path):
        both = in_shared(fists("4+", "a", link("a"))), in_shared(fists("3+", "b", link("b")))
        found = changes(tmp_path, [*squad(link("a", id="l")), *both], [*squad(link("b", id="l")), *both])
        assert "Hit 4+ → 3+" in [change.message for change in found]

    def test_an_option_of_another_name_comes_with_its_stats(self, tmp_path):
        found = changes(tmp_path, squad(fists("4+", "Fists")), squad(entry("Claw", profile("Claw", Hit="2+"), pts=5)))
        assert lines(found) == [
            "Squad > Fists: option removed (Hit 4+)",
            "Squad > Claw: option added (5 pts; Hit 2+)",
        ]


class TestNoise:
    def test_a_removal_is_told_under_its_parents_new_name(self, tmp_path):
        found = changes(tmp_path, squad(entry("Gun")), [unit("Team", id="Squad")])
        assert "Team > Gun: option removed" in lines(found)

    def test_a_new_units_own_category_is_minor(self, tmp_path):
        assert lines(changes(tmp_path, [], [category("Squad", id="c"), *squad()])) == ["Squad: unit added"]

    def test_the_shape_of_quotes_is_minor(self, tmp_path):
        assert lines(changes(tmp_path, [rule("R", PROSE.format("‘a’"))], [rule("R", PROSE.format("'a'"))])) == []

    def test_a_maximum_of_minus_one_is_no_limit(self, tmp_path):
        found = changes(tmp_path, squad(), squad(at_most(-1, "roster")))
        assert lines(found) == ["Squad: limit added: unlimited in the roster"]

    def test_a_link_id_that_went_to_another_unit_adds_no_unit(self, tmp_path):
        both = in_shared(unit("A")), in_shared(unit("B"))
        found = changes(tmp_path, [link("A", id="l"), *both], [link("B", id="l"), link("A"), *both])
        assert lines(found) == ["B: links to A → B", "A: unit still offered, by a link with a new id"]
