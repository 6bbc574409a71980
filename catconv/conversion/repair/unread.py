"""The parts of a typed or pasted list that were not understood, as selections that the new file can keep."""

from collections.abc import Iterator, Sequence

from catconv.engine.members import Member, new_id
from catconv.engine.roster import RosterState
from catconv.exact import spelled
from catconv.findings import Finding
from catconv.formats.forms import new_document
from catconv.formats.node import Node
from catconv.lists.model import ArmyList, LineShape, ListItem

_ENDS_OF_A_FORCE = LineShape.FORCE, LineShape.MAIN_FORCE, LineShape.FOOTER


def unread_selections(army_list: ArmyList, roster: RosterState, errors: Sequence[Finding]) -> list[tuple[Member, Node]]:
    """Return a selection without an id for each part that these errors leave out, with the member that it is in."""
    if not roster.forces:
        return []
    if army_list.pasted:
        parts = _unread_lines(army_list, roster, errors)
    else:
        parts = _unread_items(army_list.items, roster.forces[0], errors)
    scratch = new_document("roster", {}).root.append("forces", {})
    return [(parent, _as_selection(item, scratch, parent.number)) for parent, item in parts]


def _unread_lines(
    army_list: ArmyList, roster: RosterState, errors: Sequence[Finding]
) -> Iterator[tuple[Member, ListItem]]:
    """Yield each line as it was written, with the lines under it, in its unit or else in the first force."""
    units: dict[int | None, Member] = {unit.line: unit for unit in roster.below(deep=False) if unit.line}
    texts = {row.number: row.text for row in army_list.rows}
    accounted_for = {error.line for error in errors} | {member.line for member in roster.below()}
    for line, unit_line in dict.fromkeys((error.line, error.unit_line) for error in errors):
        if line not in texts:
            continue
        item = ListItem(texts[line])
        if line not in units:
            own_lines = _own_lines(army_list, line, accounted_for)
            item = item._replace(items=tuple(ListItem(texts[each]) for each in own_lines if each in texts))
        yield units.get(unit_line or line, roster.forces[0]), item
    for error in errors:
        # The text's total shows that it was cut short. Without a sign of that, the new file would pass for whole.
        if error.line is None and error.points is not None:
            yield roster.forces[0], ListItem(f"A missing part of the text, worth {spelled(error.points)} points")


def _own_lines(army_list: ArmyList, head: int, accounted_for: set[int | None]) -> list[int]:
    """Return the lines under a force or a unit that are kept nowhere else. An unknown unit keeps its own."""
    own = []
    of_a_unit: set[int] = set()
    for line in _lines_under(army_list, head):
        if line in accounted_for:
            of_a_unit.update(_lines_under(army_list, line))
        elif line not in of_a_unit:
            own.append(line)
    return own


def _lines_under(army_list: ArmyList, head: int) -> Iterator[int]:
    """Yield the numbers of the lines that belong to the line of a force or of a unit."""
    shapes = {line.number: line.shape for line in army_list.lines}
    is_a_force = shapes.get(head) is LineShape.FORCE
    if not is_a_force and shapes.get(head) not in (LineShape.UNIT, LineShape.LOOSE):
        return
    for number, shape in shapes.items():
        if number <= head:
            continue
        if shape in _ENDS_OF_A_FORCE or not (is_a_force or shape is LineShape.DETAIL):
            return
        yield number


def _unread_items(
    items: Sequence[ListItem], parent: Member, errors: Sequence[Finding]
) -> Iterator[tuple[Member, ListItem]]:
    """Yield the outermost items that an error names, each under the member that was made for the item above it."""
    for item in items:
        # Several items can stand on one line, and only the error's words tell which it is about.
        if any(error.line == item.line and repr(item.name) in error.message for error in errors):
            yield parent, item
            continue
        members = (*parent.roster.all_forces(), *parent.below())
        on_its_line = [member for member in members if member.line == item.line]
        namesakes = [member for member in on_its_line if member.entry.name.strip() == item.name]
        yield from _unread_items(item.items, (namesakes or on_its_line or [parent])[0], errors)


def _as_selection(item: ListItem, parent: Node, parents: int) -> Node:
    number = item.count * parents
    attributes = {
        "id": new_id(),
        "name": item.name,
        "entryId": "",
        "customName": item.custom_name or None,
        "number": str(number),
        "type": "upgrade",
    }
    node = parent.append("selections", attributes)
    for below in item.items:
        _as_selection(below, node, number)
    return node
