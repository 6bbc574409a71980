"""What pasted text says of itself, held against what was read: its prices, its counts of models, and its box."""

from collections.abc import Sequence
from typing import NamedTuple

from catconv.data.roles import is_model, is_setting
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from catconv.exact import spelled
from catconv.findings import Severity, has_errors
from catconv.lists.model import ArmyList, Line, LineShape, ListItem, points_of
from catconv.lists.pasted.parser import REPEATED
from catconv.lists.pasted.phrases import bracketed
from catconv.lists.placement import Placer
from catconv.names import folded, singular

_REPEATED = {folded(key) for key in REPEATED}


class Block(NamedTuple):
    """A root selection: its own line, and those under it."""

    item: ListItem
    head: Line
    details: list[Line]

    @property
    def models(self) -> int:
        """How many its own line says that it has; 0 if it does not say."""
        return self.head.item.count if self.item.count == 1 and self.head.is_counted else 0


def compare_price(root: SelectionState, block: Block, placer: Placer) -> None:
    written, points = block.head.price, points_of(root) * max(block.item.count, 1)
    if written is not None and written != points and not is_setting(root.entry):
        message = f"{root.entry.name} costs {spelled(points)} points, not the {spelled(written)} of the list"
        placer.report("price-differs", message, block.head.number, Severity.WARNING)


def compare_models(root: SelectionState, block: Block, placer: Placer) -> None:
    """Models that only the unit's own line counts would be fielded and not paid for."""
    if block.models > 1:
        found = sum(each.number for each in (root, *root.below()) if is_model(each.entry))
        if found < block.models:
            message = f"{root.entry.name} is said to have {block.models} models, but its lines account for {found}"
            placer.report("count-differs", message, block.head.number)


def compare_total(roster: RosterState, army_list: ArmyList, blocks: Sequence[Block], placer: Placer) -> None:
    """Forms and chat programs cut long text short, and what is left of a list is often legal."""
    listed = sum(block.head.price or 0 for block in blocks)
    if army_list.total not in (None, listed, points_of(roster)) and not has_errors(placer.findings):
        message = f"the list says {spelled(army_list.total or 0)} points, but its units add up to {spelled(listed)}"
        placer.report("total-differs", f"{message}; a part of it may be missing", None, Severity.WARNING)


def compare_box(roster: RosterState, lines: Sequence[Line], placer: Placer) -> None:
    """The box repeats some choices of the units below it, and only those below count."""
    chosen = {singular(name) for each in roster.below() for name in placer.lookup.spellings(each.entry)}
    for line in lines:
        if line.shape is LineShape.FIELD and folded(line.name) in _REPEATED and line.rest:
            named = {singular(bracketed(line.rest)[0]), singular(line.rest), singular(line.name)}
            if not named & chosen:
                message = f"the box says {line.name}: {line.rest}, but no unit below it has that"
                placer.report("box-differs", message, line.number, Severity.WARNING)
