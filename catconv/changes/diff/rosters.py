"""What changed between two rosters. Apps give selections new ids at will, so units are known by name and contents.

The old roster has a `Squad` of 5 and a `Squad` of 10. The new one has a `Squad` of 10 and a `Squad` of 6. The two of 10
are paired first, so the only change is that the other one has grown.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from catconv.changes.model import Change, ChangeKind, ChangeValue, arrow
from catconv.exact import Costs, spelled
from catconv.exports.recorded import RecordedForce, RecordedRoster, RecordedSelection, add_costs
from catconv.formats.matches import Pairing, however_many
from catconv.formats.node import Node

# The names that lead from a root selection to one inside it. The root selection's own is empty.
NamePath = tuple[str, ...]


class _RootSelection:
    """A selection directly in a force. `counts` has the number of everything in it, by the names that lead there."""

    def __init__(self, selection: RecordedSelection, force: RecordedForce) -> None:
        self.id = selection.id
        self.entry_id = selection.entry_id.rpartition("::")[2] or None
        self.name = selection.name
        self.custom_name = selection.custom_name
        self.force = _force_name(force)
        self.costs = add_costs(each.costs for each in (selection, *selection.below()))
        self.counts: Counter[NamePath] = Counter()
        self._count(selection, ())
        self.contents = frozenset(self.counts.items())

    def _count(self, selection: RecordedSelection, path: NamePath) -> None:
        self.counts[path] += selection.number
        for child in selection.selections:
            self._count(child, (*path, child.name))

    @property
    def label(self) -> str:
        return f"{self.custom_name} ({self.name})" if self.custom_name else self.name


class _RosterDifference(NamedTuple):
    """A change, before it is known of what. `path` leads on from there."""

    kind: ChangeKind
    field: str
    old: ChangeValue
    new: ChangeValue
    message: str
    path: NamePath = ()

    def as_change(self, file: str, *, id: str | None, name: str, label: str) -> Change:
        return Change(
            kind=self.kind,
            file=file,
            id=id,
            name=name,
            field=self.field,
            old=self.old,
            new=self.new,
            path=(label, *self.path),
            message=self.message,
        )


def roster_changes(old_root: Node, new_root: Node, file: str) -> list[Change]:
    """Return the changes from one export to another: in the totals, in the roster itself, and then in each unit."""
    old = RecordedRoster(old_root)
    new = RecordedRoster(new_root)
    old_units = _root_selections(old)
    new_units = _root_selections(new)

    changes = []
    old_total = add_costs(unit.costs for unit in old_units)
    new_total = add_costs(unit.costs for unit in new_units)
    for difference in _cost_differences(old_total, new_total):
        changes.append(difference.as_change(file, id=None, name=new.name, label="Total"))
    for difference in _roster_differences(old, new):
        changes.append(difference.as_change(file, id=None, name=new.name, label="Roster"))

    kept_forces = _force_counts(old).keys() & _force_counts(new).keys()
    for unit, difference in _differences_of_units(_pair_units(old_units, new_units), kept_forces):
        changes.append(difference.as_change(file, id=unit.entry_id, name=unit.name, label=unit.label))
    return changes


def _root_selections(roster: RecordedRoster) -> list[_RootSelection]:
    units = []
    for force in roster.all_forces():
        for selection in force.selections:
            units.append(_RootSelection(selection, force))
    return units


def _force_name(force: RecordedForce) -> str:
    return f"{force.name} ({force.catalogue_name})" if force.catalogue_name else force.name


def _force_counts(roster: RecordedRoster) -> Counter[str]:
    return Counter(map(_force_name, roster.all_forces()))


def _pair_units(old: list[_RootSelection], new: list[_RootSelection]) -> Pairing[_RootSelection]:
    """Pair units of one name, from those that are alike in everything to those that share nothing else."""
    pairing = Pairing(old, new)
    pairing.match(lambda unit: (unit.label, unit.force, unit.contents), when=however_many)
    pairing.match(lambda unit: (unit.name, unit.id), when=however_many)
    pairing.match(lambda unit: (unit.name, unit.contents), when=however_many)
    pairing.match(lambda unit: (unit.label, unit.force), when=however_many)
    pairing.match(lambda unit: unit.name, when=however_many)
    return pairing


def _cost_differences(old: Costs, new: Costs) -> Iterator[_RosterDifference]:
    for name in new | old:
        was = old.get(name, 0)
        now = new.get(name, 0)
        if was != now:
            yield _RosterDifference(ChangeKind.COST, name, was, now, f"{arrow(was, now)} {name}")


def _roster_differences(old: RecordedRoster, new: RecordedRoster) -> Iterator[_RosterDifference]:
    """Yield what differs in the name, the cost limits and the forces."""
    if old.name != new.name:
        yield _RosterDifference(ChangeKind.RENAMED, "name", old.name, new.name, arrow(old.name, new.name))

    for name in new.limits | old.limits:
        was = old.limits.get(name)
        now = new.limits.get(name)
        if was != now:
            yield _RosterDifference(ChangeKind.LIMIT, name, was, now, f"limit {arrow(was, now)} {name}")

    old_forces = _force_counts(old)
    new_forces = _force_counts(new)
    for name in (new_forces - old_forces).elements():
        yield _RosterDifference(ChangeKind.ADDED, "force", None, name, "force added", path=(name,))
    for name in (old_forces - new_forces).elements():
        yield _RosterDifference(ChangeKind.REMOVED, "force", name, None, "force removed", path=(name,))


def _differences_of_units(
    pairing: Pairing[_RootSelection], kept_forces: set[str]
) -> Iterator[tuple[_RootSelection, _RosterDifference]]:
    for old, new in pairing.pairs.items():
        for difference in _unit_differences(old, new, kept_forces):
            yield new, difference
    for unit in pairing.added:
        yield unit, _RosterDifference(ChangeKind.ADDED, "selection", None, unit.name, _with_price("added", unit))
    for unit in pairing.removed:
        yield unit, _RosterDifference(ChangeKind.REMOVED, "selection", unit.name, None, _with_price("removed", unit))


def _with_price(message: str, unit: _RootSelection) -> str:
    price = ", ".join(f"{spelled(value)} {name}" for name, value in unit.costs.items() if value)
    return f"{message} ({price})" if price else message


def _unit_differences(old: _RootSelection, new: _RootSelection, kept_forces: set[str]) -> Iterator[_RosterDifference]:
    """Yield what differs in one unit. `kept_forces` are the names of the forces that both rosters have."""
    yield from _cost_differences(old.costs, new.costs)

    if old.custom_name != new.custom_name:
        was = old.custom_name or old.name
        now = new.custom_name or new.name
        yield _RosterDifference(ChangeKind.RENAMED, "customName", was, now, f"renamed from {was}")

    # Where one kind of force has replaced another, its units have not moved.
    if old.force != new.force and (old.force in kept_forces or new.force in kept_forces):
        message = f"moved from {old.force} to {new.force}"
        yield _RosterDifference(ChangeKind.MOVED, "force", old.force, new.force, message)

    for path in new.counts | old.counts:
        had = old.counts[path]
        has = new.counts[path]
        if had != has and not _only_follows_its_parent(path, old.counts, new.counts):
            yield _RosterDifference(ChangeKind.COUNT, " > ".join(path) or "number", had, has, arrow(had, has), path)


def _only_follows_its_parent(path: NamePath, old: Counter[NamePath], new: Counter[NamePath]) -> bool:
    """Whether a number changed in step with its parent's. Five more models bring five more rifles, which is no news."""
    if not path:
        return False
    parent = path[:-1]
    return old[parent] != new[parent] and old[path] * new[parent] == new[path] * old[parent]
