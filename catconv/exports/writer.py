"""A roster as the document that its app would export, with everything recomputed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from catconv.engine.apps import NEW_RECRUIT
from catconv.engine.members import ForceState, Member, RosterPart, SelectionState
from catconv.engine.order import forces_in_order, selections_in_order
from catconv.engine.profiles import (
    Category,
    ShownProfile,
    ShownRule,
    categories_of,
    page_of,
    publications_of,
    shown_by,
    slots_of,
)
from catconv.engine.roster import RosterState
from catconv.exact import Number, spelled
from catconv.exports.reader import OWN_ID_PREFIX
from catconv.formats.document import Document, Form
from catconv.formats.forms import new_document
from catconv.formats.kinds import CURRENT_VERSION
from catconv.formats.node import Node


def roster_document(roster: RosterState, form: Form = Form.XML) -> Document:
    attributes = {
        "id": OWN_ID_PREFIX + roster.id if roster.app is NEW_RECRUIT else roster.id,
        "name": roster.name,
        "battleScribeVersion": CURRENT_VERSION,
        "gameSystemId": roster.game.id,
        "gameSystemName": roster.game.name,
        "gameSystemRevision": str(roster.game.revision),
    }
    document = new_document("roster", attributes, form=form)
    root = document.root
    _costs(root, "costs", roster, _saved_totals(roster))
    _costs(root, "costLimits", roster, roster.cost_limits)
    for force in forces_in_order(roster):
        _force(root, force)
    _notes(root, roster)
    return document


def listed_totals(roster: RosterState) -> dict[str, Number]:
    """The cost types that something has a price in, or all of them if nothing has."""
    totals = roster.total_costs_by_id()
    priced = {id: None for member in (*roster.all_forces(), *roster.below()) for id in member.unit_costs}
    if roster.app.omits_zero_costs:
        listed = [id for id in {**roster.cost_types, **priced} if id in priced]
    else:
        listed = [id for id in roster.cost_types if id in totals]
    return {id: totals.get(id, 0) for id in listed or roster.cost_types}


def _saved_totals(roster: RosterState) -> dict[str, Number]:
    totals = {id: total for id, total in listed_totals(roster).items() if id in roster.cost_types}
    return {id: total for id, total in totals.items() if not (roster.app.omits_hidden_totals and roster.hides_cost(id))}


def listed_costs(member: Member) -> dict[str, Number]:
    costs = member.costs_by_id()
    if member.roster.app.omits_zero_costs or member.kind == "force":
        return costs
    return {**costs, **{id: 0 for id in sorted(member.roster.cost_types) if id not in costs}}


def _force(parent: Node, force: ForceState) -> None:
    catalogue = force.catalogue
    source = {
        "catalogueId": catalogue.id,
        "catalogueRevision": str(catalogue.revision),
        "catalogueName": catalogue.name,
    }
    node = _member(parent, "forces", force, {}, source)
    for id, name in publications_of(force).items():
        node.append("publications", {"id": id, "name": name})
    _categories(node, force, slots_of(force))
    for child in forces_in_order(force):
        _force(node, child)


def _selection(parent: Node, selection: SelectionState) -> None:
    group = {"entryGroupId": selection.entry_group_id}
    node = _member(parent, "selections", selection, group, {"number": str(selection.number), "type": selection.type})
    zeros = not selection.roster.app.omits_zero_costs
    _costs(node, "costs", selection.roster, {id: cost for id, cost in listed_costs(selection).items() if cost or zeros})
    _categories(node, selection, categories_of(selection))
    for id, target in selection.associations:
        node.append("associations", {"associationId": id, "to": target.id})


def _member(
    parent: Node, container: str, member: Member, group: Mapping[str, str | None], rest: Mapping[str, str]
) -> Node:
    attributes = {
        "id": member.id,
        "name": member.name,
        "entryId": member.entry_id,
        **group,
        "customName": member.custom_name or None,
        "publicationId": member.entry.get("publicationId") or None,
        "page": page_of(member) or None,
        **rest,
    }
    node = parent.append(container, attributes)
    _notes(node, member)
    profiles, rules = shown_by(member)
    for rule in rules:
        node.append("rules", _shown(rule)).set_text(rule.description, "description")
    for profile in profiles:
        table = node.append("profiles", {**_shown(profile), "typeId": profile.type_id, "typeName": profile.type_name})
        for cell in profile.characteristics:
            table.append("characteristics", {"name": cell.name, "typeId": cell.type_id}).set_text(cell.value)
    for selection in selections_in_order(member):
        _selection(node, selection)
    return node


def _shown(item: ShownProfile | ShownRule) -> dict[str, str | None]:
    source = {"publicationId": item.publication_id or None, "page": item.page or None}
    return {"id": item.id, "name": item.name, **source, "hidden": "false"}


def _categories(node: Node, member: Member, categories: Iterable[Category]) -> None:
    for position, category in enumerate(categories):
        attributes = {
            "id": f"{member.id}-{position}",
            "name": category.name,
            "entryId": category.id,
            "customName": category.custom_name or None,
            "publicationId": category.publication_id or None,
            "page": category.page or None,
            "primary": category.primary,
        }
        written = node.append("categories", attributes)
        if category.notes:
            written.set_text(category.notes, "customNotes")


def _costs(node: Node, container: str, roster: RosterState, costs: Mapping[str, Number]) -> None:
    for id, cost in costs.items():
        # BattleScribe writes every cost with a decimal point.
        value = f"{cost}.0" if isinstance(cost, int) and not roster.app.omits_zero_costs else spelled(cost)
        name = roster.cost_types[id].name if id in roster.cost_types else id
        node.append(container, {"name": name, "typeId": id, "value": value})


def _notes(node: Node, holder: RosterPart) -> None:
    if holder.notes:
        node.set_text(holder.notes, "customNotes")
