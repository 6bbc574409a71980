"""What an export holds besides its army, carried over to the roster that is rebuilt from it.

The engine knows nothing of a roster's tags, of comments, or of what another program has added to the file.
"""

from collections.abc import Sequence

from catconv.engine.members import ForceState, Member, SelectionState
from catconv.engine.order import forces_in_order, selections_in_order
from catconv.engine.roster import RosterState
from catconv.exports.associations import OTHER_END
from catconv.exports.writer import roster_document
from catconv.formats.document import Document, Form
from catconv.formats.json.tree import JsonDocument, JsonNode
from catconv.formats.kinds import ELEMENTS_KEY, TEXT_KEY
from catconv.formats.node import Node, Plain
from catconv.formats.table import shape

# The containers whose items are made anew from the data, and the attribute by which an item is known again.
_RECOMPUTED = {
    "costs": "typeId",
    "costLimits": "typeId",
    "categories": "entryId",
    "publications": "id",
    "rules": "id",
    "profiles": "id",
    "characteristics": "typeId",
}

# Forces and selections that have no place on the data, each with the part of the roster that it was in.
Leftovers = Sequence[tuple[RosterState | Member, Node]]


def saved_document(roster: RosterState, form: Form = Form.XML, leftovers: Leftovers = ()) -> Document:
    """Return the export of a roster, with all else that the export from which it was read had in it.

    The `leftovers` are written as they stand.
    """
    document = roster_document(roster, form)
    if roster.source is None and not leftovers:
        return document
    selection_ids = {selection.id for selection in roster.below()}
    selection_ids.update(node.get("id") for _, node in leftovers)
    _carry_over_part(roster, document.root, selection_ids, leftovers)
    export = roster.source.document if roster.source else None
    if isinstance(export, JsonDocument) and isinstance(document, JsonDocument):
        document.top = export.top | document.top
    return document


def _carry_over_part(part: RosterState | Member, written: Node, selection_ids: set[str], leftovers: Leftovers) -> None:
    """Carry over what belongs to a roster, a force or a selection, and to all that is in it."""
    if isinstance(part, RosterState | ForceState):
        for force, node in zip(forces_in_order(part), written.children("forces"), strict=True):
            _carry_over_part(force, node, selection_ids, leftovers)
    if isinstance(part, Member):
        for selection, node in zip(selections_in_order(part), written.children("selections"), strict=True):
            _carry_over_part(selection, node, selection_ids, leftovers)
    for parent, leftover in leftovers:
        if parent is part:
            written.append_copy(f"{leftover.tag}s", leftover)
    if part.source is None:
        return
    _carry_over(part.source, written)
    if isinstance(part, SelectionState):
        _carry_over_associations(part, written, selection_ids)


def _carry_over(source: Node, written: Node) -> None:
    """Give a node what its source has and the data does not decide."""
    written.fill(_remainder_of(source))
    for container, key in _RECOMPUTED.items():
        items = written.children(container)
        if not items:
            continue
        recorded = {item.get(key): item for item in source.children(container)}
        for item in items:
            if item.get(key) in recorded:
                _carry_over(recorded[item.get(key)], item)
    for remark in source.remarks():
        written.add_remark(remark, like=source)


def _remainder_of(source: Node) -> Plain:
    """Return a node's tags, and the attributes and children that the format does not declare for it."""
    declared = shape(source.tag)
    rebuilt = {*declared.attributes, *declared.children, "xmlns"} - {"tags"}
    if declared.has_text:
        rebuilt.add(TEXT_KEY)
    # XML is turned into plain values with all that is below it, which is slow and seldom needed.
    if not isinstance(source, JsonNode):
        names = {*source.attributes(), *source.containers(), *source.texts()}
        if source.text().strip():
            names.add(TEXT_KEY)
        if source.unknown():
            names.add(ELEMENTS_KEY)
        if names <= rebuilt:
            return {}
    return {name: value for name, value in source.plain().items() if name not in rebuilt}


def _carry_over_associations(selection: SelectionState, written: Node, selection_ids: set[str]) -> None:
    """Keep the records of associations that the engine did not read, unless the selection at the other end is gone."""
    assert selection.source is not None
    for container, attribute in OTHER_END.items():
        rebuilt = {record.get(attribute): record for record in written.children(container)}
        for record in selection.source.children(container):
            other = record.get(attribute)
            ends = (selection.id, other) if container == "associations" else (other, selection.id)
            if other in rebuilt:
                _carry_over(record, rebuilt[other])
            elif not other or (other in selection_ids and ends not in selection.roster.exported_pointers):
                written.append_copy(container, record)
