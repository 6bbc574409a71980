"""What changed between two rosters. Apps give selections new ids at will, so units are known by name and contents."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from catconv.changes.model import Change, ChangeKind, arrow
from catconv.exact import Number, parse_number, reduced, spelled
from catconv.formats.matches import Pairing, however_many
from catconv.formats.node import Node

Path = tuple[str, ...]
Costs = dict[str, Number]


class _RootSelection(NamedTuple):
    """A root selection. `contents` has the number of everything in it, by the names that lead there."""

    name: str
    custom_name: str
    force: str
    contents: Counter[Path]
    costs: Costs


def roster_changes(old: Node, new: Node, file: str) -> list[Change]:
    before, after = _units(old), _units(new)
    units = before | after
    pairing = Pairing(list(before), list(after))
    for likeness in (
        lambda node: (*units[node][:3], frozenset(units[node].contents.items())),
        lambda node: (units[node].name, node.get("id")),
        lambda node: (units[node].name, frozenset(units[node].contents.items())),
        lambda node: units[node][:3],
        lambda node: units[node].name,
    ):
        pairing.match(likeness, however_many)
    found = [(new, "Total", said) for said in _cost_changes(_total(before), _total(after))]
    found += [(new, "Roster", said) for said in _roster_changes(old, new)]
    kept = _forces(old).keys() & _forces(new).keys()
    for was, now in pairing.pairs.items():
        found += [(now, _label(after[now]), said) for said in _unit_changes(before[was], after[now], kept)]
    found += [(node, _label(after[node]), _presence(ChangeKind.ADDED, after[node])) for node in pairing.added]
    found += [(node, _label(before[node]), _presence(ChangeKind.REMOVED, before[node])) for node in pairing.removed]
    return [
        Change(kind, file, _entry_id(node), _name(node), field, was, now, (label, *path), message)
        for node, label, (kind, field, was, now, path, message) in found
    ]


class _Said(NamedTuple):
    kind: ChangeKind
    field: str | None
    old: str | Number | None
    new: str | Number | None
    path: Path
    message: str


def _name(node: Node) -> str:
    return node.get("name").strip()


def _entry_id(node: Node) -> str | None:
    return node.get("entryId").rpartition("::")[2] or None


def _label(unit: _RootSelection) -> str:
    return f"{unit.custom_name} ({unit.name})" if unit.custom_name else unit.name


def _force_name(force: Node) -> str:
    catalogue = force.get("catalogueName").strip()
    return f"{_name(force)} ({catalogue})" if catalogue else _name(force)


def _forces(roster: Node) -> Counter[str]:
    return Counter(map(_force_name, roster.descendants("force")))


def _units(roster: Node) -> dict[Node, _RootSelection]:
    units = {}
    for force in roster.descendants("force"):
        for selection in force.children("selections"):
            unit = _RootSelection(_name(selection), selection.get("customName"), _force_name(force), Counter(), {})
            _gather(selection, (), unit)
            units[selection] = unit
    return units


def _gather(selection: Node, path: Path, unit: _RootSelection) -> None:
    unit.contents[path] += int(parse_number(selection.get("number", "1")) or 0)
    for name, value in _values(selection, "costs").items():
        unit.costs[name] = reduced(unit.costs.get(name, 0) + value)
    for child in selection.children("selections"):
        _gather(child, (*path, _name(child)), unit)


def _values(node: Node, container: str) -> Costs:
    return {_name(cost): parse_number(cost.get("value")) or 0 for cost in node.children(container)}


def _total(units: dict[Node, _RootSelection]) -> Costs:
    total: Costs = {}
    for unit in units.values():
        for name, value in unit.costs.items():
            total[name] = reduced(total.get(name, 0) + value)
    return total


def _cost_changes(old: Costs, new: Costs) -> Iterator[_Said]:
    for name in new | old:
        if (was := old.get(name, 0)) != (now := new.get(name, 0)):
            yield _Said(ChangeKind.COST, name, was, now, (), f"{arrow(was, now)} {name}")


def _roster_changes(old: Node, new: Node) -> Iterator[_Said]:
    if _name(old) != _name(new):
        yield _Said(ChangeKind.RENAMED, "name", _name(old), _name(new), (), arrow(_name(old), _name(new)))
    before, after = (
        {name: limit for name, limit in _values(roster, "costLimits").items() if limit >= 0} for roster in (old, new)
    )
    for name in after | before:
        if (was := before.get(name)) != (now := after.get(name)):
            yield _Said(ChangeKind.LIMIT, name, was, now, (), f"limit {arrow(was, now)} {name}")
    had, has = _forces(old), _forces(new)
    for name in (has - had).elements():
        yield _Said(ChangeKind.ADDED, "force", None, name, (name,), "force added")
    for name in (had - has).elements():
        yield _Said(ChangeKind.REMOVED, "force", name, None, (name,), "force removed")


def _unit_changes(old: _RootSelection, new: _RootSelection, kept_forces: set[str]) -> Iterator[_Said]:
    yield from _cost_changes(old.costs, new.costs)
    if old.custom_name != new.custom_name:
        was, now = (unit.custom_name or unit.name for unit in (old, new))
        yield _Said(ChangeKind.RENAMED, "customName", was, now, (), f"renamed from {was}")
    # Where one kind of force has replaced another, its units have not moved.
    if old.force != new.force and not kept_forces.isdisjoint((old.force, new.force)):
        yield _Said(ChangeKind.MOVED, "force", old.force, new.force, (), f"moved from {old.force} to {new.force}")
    for path in new.contents | old.contents:
        had, has = old.contents[path], new.contents[path]
        if had != has and not _only_follows_its_parent(path, old.contents, new.contents):
            yield _Said(ChangeKind.COUNT, " > ".join(path) or "number", had, has, path, arrow(had, has))


def _only_follows_its_parent(path: Path, old: Counter[Path], new: Counter[Path]) -> bool:
    """Five more models bring five more rifles, which needs no line of its own."""
    parent = path[:-1]
    return bool(path) and old[parent] != new[parent] and old[path] * new[parent] == new[path] * old[parent]


def _presence(kind: ChangeKind, unit: _RootSelection) -> _Said:
    price = ", ".join(f"{spelled(value)} {name}" for name, value in unit.costs.items() if value)
    old, new = (None, unit.name) if kind is ChangeKind.ADDED else (unit.name, None)
    return _Said(kind, "selection", old, new, (), f"{kind} ({price})" if price else str(kind))
