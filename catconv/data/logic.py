"""The rules that an entry carries, as typed records: constraints, conditions, repeats and modifiers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from catconv.exact import Number, parse_number
from catconv.formats.node import Node


def number_of(node: Node, name: str, default: Number = 0) -> Number:
    value = parse_number(node.get(name))
    return default if value is None else value


class Query:
    """What to count (`field`, `child`) and where (`scope`, and the flags that say how deep to look)."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.type = node.get("type")
        self.value = number_of(node, "value")
        self.field = node.get("field") or "selections"
        self.scope = node.get("scope") or "parent"
        self.child = node.get("childId")
        self.shared = node.flag("shared", True)
        self.percent = node.flag("percentValue")
        self.deep = node.flag("includeChildSelections")
        self.child_forces = node.flag("includeChildForces")
        self.attached = node.flag("traverseAssociationGroup")
        self.from_holder = node.flag("queryFromSelf")


class Condition(Query):
    """A comparison of a count with `value`, or a question about the scope itself."""


class Repeat(Query):
    """`repeats` applications of a modifier for each `value` counted."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.repeats = number_of(node, "repeats", 1)
        self.round_up = node.flag("roundUp")


class LocalGroup(Repeat):
    """A condition on how many selections in the scope pass all of `tests`, each judged from its own place."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.tests = tests_of(node)


class ConditionGroup:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.type = node.get("type") or "and"
        self.tests = tests_of(node)
        self.fewest = number_of(node, "min", 1)
        self.most = parse_number(node.get("max"))


Test = Condition | ConditionGroup | LocalGroup


def tests_of(node: Node) -> tuple[Test, ...]:
    parts = node.containers()
    return (
        *map(Condition, parts.get("conditions", ())),
        *map(ConditionGroup, parts.get("conditionGroups", ())),
        *map(LocalGroup, parts.get("localConditionGroups", ())),
    )


def queries_in(tests: tuple[Test, ...]) -> Iterator[Query]:
    for test in tests:
        if not isinstance(test, ConditionGroup):
            yield test
        if not isinstance(test, Condition):
            yield from queries_in(test.tests)


class Constraint(Query):
    """A `min` or `max` on a count. `holder_id` is the id of the entry or link on which it is written."""

    def __init__(self, node: Node, holder_id: str) -> None:
        super().__init__(node)
        self.id = node.get("id")
        self.holder_id = holder_id
        self.is_min = self.type != "max"
        self.is_max = self.type != "min"
        self.automatic = node.flag("automatic")
        self.negative = node.flag("negative")
        self.counts_in_parent = self.counts_selections and self.scope == "parent" and self.shared and not self.attached

    @property
    def counts_selections(self) -> bool:
        """Whether it is a plain number of selections, the only kind that defaults follow."""
        return self.field == "selections" and not self.percent and not self.child


class Association(Query):
    """An entry's right to point at `fewest` to `most` other selections."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.id = node.get("id")
        self.name = node.get("name")
        self.fewest = number_of(node, "min")
        self.most = parse_number(node.get("max"))
        self.attaches = node.get("action") == "group"
        self.tests = tests_of(node)


class Gate:
    """The conditions and repeats of one modifier or modifier group."""

    def __init__(self, node: Node) -> None:
        self.tests = tests_of(node)
        local_groups = (test for test in self.tests if isinstance(test, LocalGroup) and test.node.get("repeats"))
        self.repeats = (*map(Repeat, node.children("repeats")), *local_groups)


class ModifierScope(NamedTuple):
    """Where a modifier's `scope` and `affects` send it: up to a starting node, and down from there."""

    scope: str
    start: bool
    entries: bool
    forces: bool
    attached: bool
    recursive: bool
    only: tuple[str, ...]
    shown: str  # "profiles", "rules" or "associations" if it changes those of the nodes, and not the nodes
    profile_type: str  # in lower case; empty for every type


_REACH_WORDS = frozenset({"", "self", "entries", "forces", "group", "recursive"})


def _reach_of(scope: str, affects: str) -> ModifierScope | None:
    if scope in ("", "self") and affects in ("", "self"):
        return None
    words = affects.split(".")
    end = next((n for n, word in enumerate(words) if word in ("profiles", "rules", "associations")), len(words))
    path, shown, profile_type = words[:end], "".join(words[end : end + 1]), ".".join(words[end + 1 :]).casefold()
    return ModifierScope(
        scope=scope or "self",
        start="self" in path or not ("entries" in path or "forces" in path),
        entries="entries" in path,
        forces="forces" in path,
        attached="group" in path,
        recursive="recursive" in path,
        only=tuple(word for word in path if word not in _REACH_WORDS),
        shown=shown,
        profile_type="" if profile_type == "all" else profile_type.strip(),
    )


class Modifier:
    """A change to one field. Its conditions are read on first use, since most modifiers are never asked for."""

    def __init__(self, node: Node, groups: tuple[Node, ...]) -> None:
        self.node = node
        self.groups = groups
        self.type = node.get("type")
        self.field = node.get("field")
        self.value = node.get("value")
        self.reach = _reach_of(node.get("scope"), node.get("affects"))

    @cached_property
    def number(self) -> Number | None:
        return parse_number(self.value)

    @cached_property
    def gates(self) -> tuple[Gate, ...]:
        """Those of the groups around it, then its own."""
        gates = map(Gate, (*self.groups, self.node))
        return tuple(gate for gate in gates if gate.tests or gate.repeats)

    @cached_property
    def queries(self) -> tuple[Query, ...]:
        return tuple(query for gate in self.gates for query in (*queries_in(gate.tests), *gate.repeats))

    @cached_property
    def is_force_wide(self) -> bool:
        """Whether it has conditions, and they give one answer anywhere in a force."""
        return bool(self.queries) and all(
            query.scope in ("force", "roster", "primary-catalogue")
            and query.field in ("selections", "forces")
            and not isinstance(query, LocalGroup)
            for query in self.queries
        )

    @cached_property
    def is_circular(self) -> bool:
        """Whether its conditions ask about the very category that it gives."""
        return any(query.child == self.value for query in self.queries)


def modifiers_of(node: Node, groups: tuple[Node, ...] = ()) -> Iterator[Modifier]:
    """In the order listed: the node's own modifiers, then each group's."""
    for modifier in node.children("modifiers"):
        yield Modifier(modifier, groups)
    for group in node.children("modifierGroups"):
        yield from modifiers_of(group, (*groups, group))
