"""What an export recorded, held against today's data: revisions, ids that moved, selections that are gone, prices."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction

from catconv.data.logic import number_of
from catconv.engine.logic.scopes import scope_of
from catconv.engine.members import Member, line_in_export
from catconv.engine.places import Place
from catconv.engine.roster import RosterState
from catconv.engine.violations import Violation
from catconv.errors import MissingDataError
from catconv.exact import Number, reduced, spelled
from catconv.exports.reader import LoadedExport, cost_type_of
from catconv.findings import Finding, Severity
from catconv.formats.node import Node
from catconv.messages.labels import label, numbered, path_to
from catconv.messages.violations import line_of

# New Recruit records raw doubles, such as 0.30000000000000004.
_ROUNDING = Fraction(1, 10**6)


def recorded_costs(root: Node) -> dict[str, Number]:
    """The totals that an export claims, by name."""
    totals: dict[str, Number] = {}
    for cost in root.children("costs"):
        name = cost.get("name").strip() or cost.get("typeId")
        totals[name] = reduced(totals.get(name, 0) + number_of(cost, "value"))
    return totals


def staleness_findings(loaded: LoadedExport, file: str) -> list[Finding]:
    return [
        *missing_catalogues(loaded.roster, file, needed=bool(loaded.gone)),
        *_gone(loaded, file),
        *_revisions(loaded.roster, file),
        *_moves(loaded, file),
    ]


def missing_catalogues(roster: RosterState, file: str | None = None, needed: bool = False) -> Iterator[Finding]:
    """With `needed`, something in the roster was not found and may be in them, so there is no verdict."""
    for catalogue in dict.fromkeys(force.catalogue for force in roster.all_forces()):
        if catalogue.missing:
            names = ", ".join(repr(link.get("name")) for link in catalogue.missing)
            if needed:
                reason = f"needs {names}, to which {catalogue.name!r} links and which the data does not have"
                raise MissingDataError(reason, file)
            message = f"{catalogue.name} links to {names}, which the data does not have; its rules were not checked"
            yield Finding("missing-catalogue", Severity.WARNING, message, file, id=catalogue.missing[0].get("targetId"))


def _gone(loaded: LoadedExport, file: str) -> Iterator[Finding]:
    for parent, node in loaded.gone:
        message = f"{path_to(parent)}: {node.get('name')} is not in the data; choose again"
        yield Finding(f"unknown-{node.tag}", Severity.ERROR, message, file, line_in_export(node), node.get("entryId"))
    for parent, node in loaded.negative:
        message = f"{path_to(parent)}: the number of {node.get('name')} is {node.get('number')}; it cannot be below 0"
        yield Finding("negative-number", Severity.ERROR, message, file, line_in_export(node), node.get("entryId"))


def _revisions(roster: RosterState, file: str) -> Iterator[Finding]:
    assert roster.source is not None
    pairs = {roster.game.system: roster.source.get("gameSystemRevision")}
    pairs |= {force.catalogue: force.source.get("catalogueRevision") for force in roster.all_forces() if force.source}
    changed = [
        f"revision {recorded} of {catalogue.name} (the data has {catalogue.revision})"
        for catalogue, recorded in pairs.items()
        if recorded and recorded != str(catalogue.revision)
    ]
    if changed:
        yield Finding("other-revision", Severity.NOTE, "the roster was made on " + " and ".join(changed), file)


def _moves(loaded: LoadedExport, file: str) -> Iterator[Finding]:
    by_unit: dict[Place, list[Member]] = {}
    for member in loaded.moved:
        by_unit.setdefault(scope_of(member, "root-entry") or member, []).append(member)
    for unit, members in by_unit.items():
        moved = list(dict.fromkeys(map(label, members)))
        what = "its id has" if members == [unit] else f"the id of {moved[0]} has"
        said = f"{what} changed, so it was found by its name"
        if len(moved) > 1:
            said = f"the ids of {', '.join(moved)} have changed, so they were found by their names"
        yield Finding("moved-id", Severity.NOTE, f"{path_to(unit)}: {said}", file, line_of(unit), members[0].entry.id)
    found_otherwise = {*loaded.moved, *loaded.relinked}
    names = dict.fromkeys(label(each) for each in loaded.relinked if each.parent not in found_otherwise)
    if names:
        message = f"the links to {', '.join(names)} have changed, so the same entries were taken behind other links"
        yield Finding("moved-link", Severity.NOTE, message, file)


def without_shortfalls_of_the_gone(violations: list[Violation], loaded: LoadedExport) -> list[Violation]:
    """A selection that is gone is one error. What it and its contents stood for is not missed a second time."""
    if not loaded.gone:
        return violations
    lost = set()
    for parent, node in loaded.gone:
        ids = {
            id
            for each in (node, *node.descendants("force", "selection", "category"))
            for id in (*each.get("entryId").split("::"), *each.get("entryGroupId").split("::"))
        }
        lost |= {(place, id) for place in parent.lineage() for id in ids}

    def follows(violation: Violation) -> bool:
        holder = violation.holder
        scope = holder.parent if violation.scope is holder else violation.scope
        return violation.kind == "min" and holder.entry is not None and (scope, holder.entry.id) in lost

    return [violation for violation in violations if not follows(violation)]


def cost_findings(roster: RosterState, file: str) -> Iterator[Finding]:
    """Where the export's own total is not ours, with the units that make the difference."""
    assert roster.source is not None
    recorded = _own_costs(roster, roster.source)
    totals = roster.total_costs_by_id()
    # An export leaves some hidden cost types out of its totals.
    shown = (id for id in totals if recorded and id in roster.cost_types and not roster.hides_cost(id))
    differing = [id for id in dict.fromkeys((*recorded, *shown)) if _differ(recorded.get(id, 0), totals.get(id, 0))]
    units = list(_units(roster)) if differing else []
    for id in differing:
        changes = [
            f"{numbered(unit)} {spelled(before.get(id, 0))} → {spelled(after.get(id, 0))}"
            for unit, before, after in units
            if _differ(before.get(id, 0), after.get(id, 0))
        ]
        claimed, name, total = spelled(recorded.get(id, 0)), roster.cost_name(id), spelled(totals.get(id, 0))
        message = f"the export says {claimed} {name}, but the data gives {total}"
        yield Finding(
            "cost-differs", Severity.WARNING, message + (": " + ", ".join(changes) if changes else ""), file, id=id
        )


def _differ(recorded: Number, computed: Number) -> bool:
    return recorded != computed and not -_ROUNDING < recorded - computed < _ROUNDING


def _units(roster: RosterState) -> Iterator[tuple[Member, dict[str, Number], dict[str, Number]]]:
    """Each force and root selection, with what the export says that it costs, and what it does cost."""
    for force in roster.all_forces():
        if force.source:
            yield force, _own_costs(roster, force.source), force.costs_by_id()
        for unit in force.selections:
            if unit.source:
                yield unit, _summed(roster, _costs_in(unit.source)), unit.total_costs_by_id()


def _costs_in(selection: Node) -> Iterator[Node]:
    yield from selection.children("costs")
    for child in selection.children("selections"):
        yield from _costs_in(child)


def _own_costs(roster: RosterState, node: Node) -> dict[str, Number]:
    return _summed(roster, node.children("costs"), zeros=True)


def _summed(roster: RosterState, costs: Iterable[Node], zeros: bool = False) -> dict[str, Number]:
    totals: dict[str, Number] = {}
    for cost in costs:
        if (value := number_of(cost, "value")) or zeros:
            id = cost_type_of(roster, cost)
            totals[id] = totals.get(id, 0) + value
    return totals
