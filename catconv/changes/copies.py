"""Conditions that single out the later copies of a unit. "At least 2 of these before this one" is the 3rd on."""

from catconv.formats.comparison.content import value_of
from catconv.formats.node import Node


def first_copy_reached(modifier: Node) -> int:
    """Return N for a modifier that applies only from the Nth copy of a unit on, and 1 for any other."""
    copies = [copy_counted_by(group) for group in modifier.descendants("localConditionGroup")]
    return max([1, *copies])


def copy_counted_by(test: Node) -> int:
    """Return N if a test asks for at least N - 1 selections of some kind before this one, and otherwise 0."""
    if test.tag != "localConditionGroup" or not value_of(test).isdecimal():
        return 0
    if sorted(inner.get("type") for inner in test.children("conditions")) != ["before", "instanceOf"]:
        return 0
    if test.get("field") != "selections" or test.children("conditionGroups"):
        return 0
    earlier = int(value_of(test))
    return {"atLeast": earlier + 1, "greaterThan": earlier + 2}.get(test.get("type"), 0)
