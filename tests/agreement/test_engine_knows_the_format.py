"""The engine evaluates every scope and type of the format table, and knows none that the table lacks."""

import ast
from pathlib import Path

import pytest

from catconv.engine.edits import select
from catconv.engine.logic import arithmetic, conditions, scopes
from catconv.formats import table
from catconv.messages.violations import findings_of
from tests.builders import (
    Element,
    category,
    entry,
    force,
    group,
    in_shared,
    link,
    model,
    modifier,
    of_category,
    query,
    unit,
    when,
)
from tests.engine.armies import army

# Files may have these, but no source says what the apps do with them. To guess could pass an illegal list.
UNEVALUATED_CONDITION_TYPES = ["after"]
UNEVALUATED_MODIFIER_TYPES = ["hide"]

CONDITION_TYPES = [kind for kind in table.CONDITION_TYPES if kind not in UNEVALUATED_CONDITION_TYPES]
MODIFIER_TYPES = [kind for kind in table.MODIFIER_TYPES if kind not in UNEVALUATED_MODIFIER_TYPES]

ONE_TROOPER = when("atLeast", 1, "Trooper", "unit")


def sight_with(*logic):
    """A Sight that carries this logic, at Army › Troops › Squad › Trooper › Guns › Rifle (linked) › Sight."""
    squad = unit("Squad", of_category("Troops", primary=True), model("Trooper", group("Guns", link("Rifle"))))
    rifle = in_shared(entry("Rifle", entry("Sight", *logic, pts=8)))
    place = army(squad, rifle, game=[category("Troops"), force("Army", of_category("Troops"))])
    for name in "Squad", "Trooper", "Rifle", "Sight":
        place = select(place, name)
    return place


def codes(*logic):
    return [finding.code for finding in findings_of(sight_with(*logic).roster)]


def dearer(*tests):
    return modifier("increment", "pts", 1, *tests)


@pytest.mark.parametrize("scope", sorted(table.SCOPES))
def test_every_scope_finds_a_place(scope):
    assert scopes.scope_of(sight_with(), scope) is not None
    assert codes(dearer(when("atLeast", 1, "any", scope))) == []


@pytest.mark.parametrize("kind", CONDITION_TYPES)
def test_every_condition_type_is_evaluated(kind):
    assert codes(dearer(when(kind, 1, "any"))) == []


@pytest.mark.parametrize("kind", table.LOCAL_GROUP_TYPES)
def test_every_local_group_type_is_evaluated_or_reported(kind):
    # No source says what it means for a count of selections to be an instance of something.
    expected = ["unknown-construct"] if kind in table.INSTANCE_CONDITION_TYPES else []
    assert codes(dearer(query("localConditionGroup", "force", ONE_TROOPER, type=kind, value=1))) == expected


@pytest.mark.parametrize("kind", table.GROUP_TYPES)
def test_every_group_type_is_evaluated(kind):
    assert codes(dearer(Element("conditionGroup", ONE_TROOPER, ONE_TROOPER, type=kind))) == []


@pytest.mark.parametrize("field", sorted(table.COUNTED_FIELDS))
def test_every_counted_field_is_evaluated(field):
    assert codes(dearer(when("atLeast", 1, "any", "roster", field=field))) == []


@pytest.mark.parametrize("kind", MODIFIER_TYPES)
def test_every_modifier_type_changes_something(kind):
    def state(*modifiers):
        sight = sight_with(of_category("Troops", primary=True), *modifiers)
        assert findings_of(sight.roster) == []
        return sight.name, sight.costs, sight.category_ids, sight.primary

    if kind in table.CATEGORY_MODIFIER_TYPES:
        change = modifier(kind, "category", "Elite" if kind in ("add", "set-primary") else "Troops")
    elif kind in table.TEXT_MODIFIER_TYPES:
        change = modifier(kind, "name", "Night", arg="Sight")
    else:
        twice = query("repeat", "unit", value=1, childId="Trooper", repeats=2)
        change = modifier(kind, "pts", 9 if kind == "floor" else 3, twice)
    assert state(change) != state()


@pytest.mark.parametrize(
    ("kind", "too_few", "too_many"),
    [
        ("min", ["min-selections"], []),
        ("max", [], ["max-selections"]),
        ("exactly", ["min-selections"], ["max-selections"]),
    ],
)
def test_every_constraint_type_is_enforced(kind, too_few, too_many):
    assert table.CONSTRAINT_TYPES == ("min", "max", "exactly")
    in_force = {"id": "limit", "type": kind, "includeChildSelections": True}
    assert codes(query("constraint", "force", value=2, **in_force)) == too_few
    assert codes(query("constraint", "force", value=0, **in_force)) == too_many


@pytest.mark.parametrize(
    "logic",
    [
        *[dearer(when(kind, 1, "any")) for kind in (*UNEVALUATED_CONDITION_TYPES, "roughly")],
        *[modifier(kind, "pts", 1) for kind in (*UNEVALUATED_MODIFIER_TYPES, "square")],
        dearer(Element("conditionGroup", ONE_TROOPER, type="xor")),
        dearer(when("atLeast", 1, "any", "neighbour")),
        dearer(when("atLeast", 1, "any", field="wounds")),
        modifier("increment", "pts", 1, scope="neighbour"),
    ],
)
def test_any_other_word_is_an_error_and_not_a_guess(logic):
    assert codes(logic) == ["unknown-construct"]


def test_the_engines_own_tables_have_just_the_words_of_the_format():
    assert set(scopes._NEAREST) == set(table.NEAREST_SCOPES)
    assert set(conditions.COMPARISONS) == {*table.COUNT_CONDITION_TYPES, *table.CONSTANT_CONDITION_TYPES}
    assert set(conditions._COMPARING_GROUPS) == set(table.COMPARING_GROUP_TYPES)
    assert set(arithmetic.COMBINATIONS) == set(table.ARITHMETIC_GROUP_TYPES)
    assert set(arithmetic.OPERATIONS) == {"set", *table.ARITHMETIC_MODIFIER_TYPES}
    assert set(arithmetic.STAGES) == set(MODIFIER_TYPES)


def words_compared_with(variable, module):
    """The strings that a module's source tests a variable against, as in `if kind == "and"`."""
    words = set()
    for node in ast.walk(ast.parse(Path(module.__file__).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Compare) and ast.unparse(node.left) == variable:
            words.update(part.value for part in ast.walk(node) if isinstance(part, ast.Constant))
    return words - {None}


def test_the_engine_has_no_branch_for_a_word_that_the_format_lacks():
    types = words_compared_with("kind", conditions)
    assert {"instanceOf", "count"} <= types <= {*CONDITION_TYPES, *table.GROUP_TYPES}
    assert words_compared_with("scope", scopes) == set(table.FIXED_SCOPES)
