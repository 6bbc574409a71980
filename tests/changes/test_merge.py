import pytest

from catconv.changes.merge.conflicts import Conflict
from catconv.formats.reader import parse_document
from catconv.formats.writer import file_content
from tests.builders import (
    at_most,
    catalogue,
    entry,
    group,
    in_shared,
    link,
    modifier,
    profile,
    rule,
    unit,
    when,
)
from tests.changes.revisions import content, merged


def squad(*children, **attributes):
    return [unit("Squad", *children, **attributes)]


def at_size(models, price):
    return modifier("set", "pts", price, when("atLeast", models, "model"))


def hidden_by(*ids):
    return modifier("set", "hidden", "true", *(when("atLeast", 1, id) for id in ids))


def units(names):
    return [unit(name) for name in names]


def test_two_attributes_of_one_line_merge(tmp_path):
    result = merged(tmp_path, squad(), squad(page=7), squad(hidden=True))
    assert result.conflicts == []
    assert result.says(squad(page=7, hidden=True))


def test_stats_and_rule_texts_merge_one_by_one(tmp_path):
    def version(move=6, save="4+", text="Old."):
        return squad(profile("Trooper", Move=move, Save=save), rule("Brave", text))

    assert merged(tmp_path, version(), version(move=7), version(save="3+", text="New.")).says(version(7, "3+", "New."))


@pytest.mark.parametrize(
    ("ours", "theirs", "wanted"),
    [
        ("CBA", "ABC", "CBA"),
        ("ABC", "CBA", "CBA"),
        ("ABCX", "ABCY", "ABCXY"),
        ("AXBC", "YABC", "YAXBC"),
        ("CBA", "AXBCY", "CBAXY"),
        ("AC", "AB", "A"),
        ("ABCX", "ABCX", "ABCX"),
    ],
)
def test_additions_deletions_and_orders_merge(tmp_path, ours, theirs, wanted):
    result = merged(tmp_path, units("ABC"), units(ours), units(theirs))
    assert result.conflicts == []
    assert result.says(units(wanted))


@pytest.mark.parametrize(("ours", "theirs"), [(4, 9), (9, 4), (9, 9)])
def test_the_higher_revision_wins_without_a_conflict(tmp_path, ours, theirs):
    result = merged(tmp_path, *(catalogue("W", revision=n, gameSystemRevision=n + 1) for n in (3, ours, theirs)))
    assert (result.conflicts, result.tree.get("revision"), result.tree.get("gameSystemRevision")) == ([], "9", "10")


def test_two_prices_are_a_conflict_with_both_values(tmp_path):
    result = merged(tmp_path, *(squad(entry("Gun", pts=price)) for price in (5, 10, 15)))
    assert result.conflicts == [Conflict("value", "Gun", "Gun", ("Squad", "Gun"), "pts", "10", "15", "5")]


@pytest.mark.parametrize(("side", "price"), [("ours", 10), ("theirs", 15)])
def test_a_preferred_side_settles_only_the_conflicts(tmp_path, side, price):
    result = merged(tmp_path, squad(pts=5), squad(pts=10, page=1), squad(pts=15, hidden=True), prefer=side)
    assert result.says(squad(pts=price, page=1, hidden=True))


def test_one_id_added_twice_with_different_values_is_a_conflict(tmp_path):
    result = merged(tmp_path, [], squad(pts=5, hidden=False), squad(pts=6, hidden=True))
    assert [(each.field, each.ours, each.theirs) for each in result.conflicts] == [
        ("hidden", None, "true"),
        ("pts", "5", "6"),
    ]


def test_a_cost_that_both_add_to_an_old_file_is_not_charged_twice(tmp_path):
    def version(*prices):
        costs = "".join(f'<cost name="pts" costTypeId="p" value="{price}"/>' for price in prices)
        squad = f'<selectionEntry id="s" name="Squad"><costs>{costs}</costs></selectionEntry>'
        return (
            f'<catalogue battleScribeVersion="2.01"><selectionEntries>{squad}</selectionEntries></catalogue>'.encode()
        )

    assert [each[-3:-1] for each in merged(tmp_path, version(), version(5), version(6)).conflicts] == [("5", "6")]


def test_deleting_what_the_other_side_changed_is_a_conflict(tmp_path):
    (conflict,) = merged(tmp_path, squad(pts=5), [], squad(pts=6)).conflicts
    assert (conflict.name, conflict.ours, conflict.theirs) == ("Squad", "deleted it", "changed it: 5 → 6 pts")


def test_deleting_what_the_other_side_only_restyled_is_none(tmp_path):
    result = merged(tmp_path, squad(pts=5), [], squad(pts="5.0", hidden=False))
    assert result.conflicts == []
    assert result.says([])


def test_turning_import_off_is_an_edit_although_false_is_the_schemas_default(tmp_path):
    assert merged(tmp_path, squad(), squad(page=1), squad(**{"import": False})).says(squad(page=1, **{"import": False}))


class TestModifiers:
    def test_edits_of_different_modifiers_merge(self, tmp_path):
        def version(first, second):
            return squad(at_size(6, first), at_size(11, second))

        assert merged(tmp_path, version(160, 240), version(150, 240), version(160, 160)).says(version(150, 160))

    def test_a_new_value_and_a_new_condition_merge(self, tmp_path):
        sides = (squad(at_size(*each)) for each in ((6, 160), (6, 150), (7, 160)))
        assert merged(tmp_path, *sides).says(squad(at_size(7, 150)))

    def test_two_new_conditions_merge(self, tmp_path):
        sides = (squad(hidden_by(*ids)) for ids in ("a", "ab", "ac"))
        assert merged(tmp_path, *sides).says(squad(hidden_by(*"abc")))

    def test_new_modifiers_that_commute_merge(self, tmp_path):
        result = merged(tmp_path, squad(), squad(hidden_by("a")), squad(hidden_by("b"), at_size(6, 160)))
        assert result.says(squad(hidden_by("a"), hidden_by("b"), at_size(6, 160)))

    def test_new_modifiers_whose_order_matters_are_a_conflict(self, tmp_path):
        (conflict,) = merged(tmp_path, squad(pts=1), squad(at_size(6, 2), pts=1), squad(at_size(9, 3), pts=1)).conflicts
        assert conflict.ours == "set pts to 2 when at least 6 models in the parent"
        assert conflict.theirs == "set pts to 3 when at least 9 models in the parent"

    def test_the_same_surcharge_added_twice_is_not_charged_twice(self, tmp_path):
        sides = (squad(modifier("increment", "pts", value)) for value in (5, 10))
        assert [(each.ours, each.theirs) for each in merged(tmp_path, squad(), *sides).conflicts] == [("5", "10")]

    def test_a_new_value_is_not_put_into_a_condition_that_the_other_side_replaced(self, tmp_path):
        def version(value, of):
            return squad(modifier("set", "hidden", "true", when("atLeast", value, of)))

        result = merged(tmp_path, version(1, "a"), version(1, "b"), version(3, "a"), prefer="theirs")
        assert result.conflicts
        assert result.says(version(3, "a"))

    def test_an_edit_is_not_guessed_onto_one_of_several_like_modifiers(self, tmp_path):
        base, ours = squad(hidden_by("a"), hidden_by("b")), squad(hidden_by("c"))
        result = merged(tmp_path, base, ours, squad(hidden_by("a", "d"), hidden_by("b")))
        assert [conflict.kind for conflict in result.conflicts] == ["deletion"]

    def test_two_orders_that_mean_different_things_are_a_conflict(self, tmp_path):
        sides = (squad(*(at_size(n, n) for n in order)) for order in ((1, 2, 3), (2, 1, 3), (1, 3, 2)))
        result = merged(tmp_path, *sides, prefer="theirs")
        assert [conflict.kind for conflict in result.conflicts] == ["order"]
        assert result.says(squad(*(at_size(n, n) for n in (1, 3, 2))))


@pytest.mark.parametrize("swapped", [False, True])
class TestEitherWayRound:
    @pytest.fixture
    def merge(self, tmp_path, swapped):
        def run(base, first, second, prefer=None):
            sides = [(first, "ours"), (second, "theirs")] if not swapped else [(first, "theirs"), (second, "ours")]
            files = {name: side for side, name in sides}
            winner = None if prefer is None else sides[prefer][1]
            return merged(tmp_path, base, files["ours"], files["theirs"], prefer=winner)

        return run

    def test_an_edit_follows_an_entry_into_a_new_group(self, merge):
        result = merge(
            squad(entry("Gun", pts=5)), squad(group("Arms", entry("Gun", pts=5))), squad(entry("Gun", pts=6))
        )
        assert result.conflicts == []
        assert result.says(squad(group("Arms", entry("Gun", pts=6))))

    def test_an_edit_follows_an_entry_out_of_a_deleted_group(self, merge):
        def grouped(price):
            return squad(entry("A"), entry("B"), group("Arms", entry("Gun", pts=price)))

        result = merge(grouped(5), squad(entry("A"), entry("Gun", pts=5), entry("B")), grouped(6))
        assert result.conflicts == []
        assert result.says(squad(entry("A"), entry("Gun", pts=6), entry("B")))

    def test_an_edit_follows_a_unit_to_the_shared_entries(self, merge):
        def shared(price):
            return [link("Squad"), in_shared(unit("Squad", pts=price))]

        assert merge(squad(pts=5), shared(5), squad(pts=6)).says(shared(6))

    @pytest.mark.parametrize(("prefer", "holder"), [(0, "B"), (1, "C")])
    def test_two_moves_are_a_conflict_and_leave_one_copy(self, merge, prefer, holder):
        def under(name):
            return [unit(each, *[entry("Gun")] * (each == name)) for each in "ABC"]

        result = merge(under("A"), under("B"), under("C"), prefer)
        (conflict,) = result.conflicts
        assert {conflict.ours, conflict.theirs} == {"moved it to the unit B", "moved it to the unit C"}
        assert result.says(under(holder))

    @pytest.mark.parametrize("prefer", [0, 1])
    def test_a_move_into_what_the_other_side_deleted_loses_nothing(self, merge, prefer):
        sides = squad(group("Arms", entry("Gun"))), squad(entry("Gun"))
        result = merge(squad(entry("Gun"), group("Arms")), *sides, prefer)
        assert result.conflicts
        assert result.says(sides[prefer])

    @pytest.mark.parametrize("prefer", [0, 1])
    def test_a_move_against_a_deletion_is_a_conflict(self, merge, prefer):
        sides = squad(group("Arms", entry("Gun"))), squad(group("Arms"))
        result = merge(squad(entry("Gun"), group("Arms")), *sides, prefer)
        assert [conflict.name for conflict in result.conflicts] == ["Gun"]
        assert result.says(sides[prefer])

    @pytest.mark.parametrize("prefer", [0, 1])
    def test_two_entries_moved_into_each_other_are_a_conflict(self, merge, prefer):
        sides = squad(entry("A", entry("B"))), squad(entry("B", entry("A")))
        result = merge(squad(entry("A"), entry("B")), *sides, prefer)
        assert result.conflicts
        assert result.says(sides[prefer])

    @pytest.mark.parametrize("prefer", [0, 1])
    def test_a_link_to_a_deleted_entry_goes_or_brings_it_back_with_what_it_needs(self, merge, prefer):
        def shared():
            return [in_shared(entry("Gun", link("Ammo"))), in_shared(entry("Ammo"))]

        sides = squad(), [*squad(link("Gun")), *shared()]
        result = merge([*squad(), *shared()], *sides, prefer)
        assert {result.conflicts[0].ours, result.conflicts[0].theirs} == {"deleted it", "links to it from Squad > Gun"}
        assert result.says(sides[prefer])

    def test_a_condition_on_a_deleted_entry_is_a_conflict_and_is_never_dropped(self, merge):
        result = merge([*squad(), unit("Hero")], squad(), [*squad(hidden_by("Hero")), unit("Hero")], 0)
        assert [conflict.name for conflict in result.conflicts] == ["Hero"]
        assert result.says(squad(hidden_by("Hero")))

    def test_a_modifier_of_a_deleted_limit_is_a_conflict(self, merge):
        result = merge(squad(at_most(1)), squad(), squad(at_most(1), modifier("set", "max", 2)))
        assert [(conflict.kind, conflict.name) for conflict in result.conflicts] == [("link", "Squad")]

    def test_links_that_the_deleting_side_kept_are_no_conflict(self, merge):
        gun = in_shared(entry("Gun"))
        result = merge([*squad(link("Gun")), gun], squad(link("Gun")), [*squad(link("Gun"), page=2), gun])
        assert result.conflicts == []
        assert result.says(squad(link("Gun"), page=2))


class TestStyle:
    def test_their_price_is_written_in_our_style(self, tmp_path):
        def styled(price):
            return content(catalogue("Wardens", *squad(pts=price))).replace(b"  ", b"\t").replace(b"\n", b"\r\n")

        assert merged(tmp_path, squad(pts=5), styled("5.0"), squad(pts=6)).content == styled("6.0")

    def test_their_comments_and_unknown_elements_arrive(self, tmp_path):
        base = content(catalogue("Wardens", *squad(pts=5)))
        theirs = base.replace(b"<costs>", b'<!-- errata --><sparkle level="2"/><costs>')
        result = merged(tmp_path, base, squad(pts=6), theirs)
        assert all(part in result.content for part in (b"<!-- errata -->", b'<sparkle level="2"/>', b'value="6'))

    def test_yaml_has_the_comments_that_either_side_added_and_none_that_we_deleted(self, tmp_path):
        written = parse_document(content(catalogue("Wardens", *squad(pts=5))), "made")
        plain = file_content(written, "made.yaml")
        base = b"# draft\n" + plain
        ours = b"# ours\n" + plain.replace(b"value: 5", b"value: 6")
        theirs = base.replace(b"name: Wardens", b"name: Wardens  # theirs")
        expected = ours.replace(b"name: Wardens", b"name: Wardens  # theirs")
        assert merged(tmp_path, base, ours, theirs, ".yaml").content == expected

    def test_their_json_merges_into_our_xml(self, tmp_path):
        theirs = content(catalogue("Wardens", *squad(entry("Gun", pts=5))), ".json")
        result = merged(tmp_path, squad(), squad(), theirs)
        assert result.content.startswith(b"<?xml")
        assert result.says(squad(entry("Gun", pts=5)))

    def test_a_zipped_file_stays_zipped(self, tmp_path):
        result = merged(tmp_path, squad(), squad(page=7), squad(pts=5), ".catz")
        assert result.content.startswith(b"PK")
        assert result.says(squad(page=7, pts=5))


def test_a_lower_revision_on_the_only_side_that_changed_does_not_set_ours_back(tmp_path):
    ours = catalogue("W", revision=5)
    result = merged(tmp_path, ours, ours, catalogue("V", id="W", revision=4))
    assert (result.tree.get("name"), result.tree.get("revision")) == ("V", "5")
