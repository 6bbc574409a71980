"""Compare what pasted text claims with the roster that was read from it: prices, numbers of models, and the header."""

from collections.abc import Sequence

from catconv.data.roles import is_model, is_setting
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from catconv.exact import spelled
from catconv.findings import Severity, has_errors
from catconv.lists.model import ArmyList, Line, LineShape, points_of
from catconv.lists.pasted.parser import REPEATED
from catconv.lists.pasted.phrases import bracketed
from catconv.lists.placement import Placer
from catconv.lists.resolver.blocks import Block
from catconv.names import folded, singular

_REPEATED = {folded(key) for key in REPEATED}


def compare_price(root: SelectionState, block: Block, placer: Placer) -> None:
    """Warn if a unit does not cost what its line says."""
    written = block.head.price
    points = points_of(root) * max(block.item.count, 1)
    if written is not None and written != points and not is_setting(root.entry):
        message = f"{root.entry.name} costs {spelled(points)} points, not the {spelled(written)} of the list"
        placer.report("price-differs", message, block.head.number, Severity.WARNING)


def compare_models(root: SelectionState, block: Block, placer: Placer) -> None:
    """Report an error if a unit has fewer models than its line says. The others would be fielded and not paid for."""
    written = block.model_count
    if written <= 1:
        return
    found = sum(each.number for each in (root, *root.below()) if is_model(each.entry))
    if found < written:
        message = f"{root.entry.name} is said to have {written} models, but its lines account for {found}"
        placer.leave_out("count-differs", message, block.head.number)


def compare_total(roster: RosterState, army_list: ArmyList, blocks: Sequence[Block], placer: Placer) -> None:
    """Warn if the units do not add up to the list's own total.

    Forms and chat programs cut long text short, and what is left of a list is often legal.
    """
    total = army_list.total
    listed = sum(block.head.price or 0 for block in blocks)
    if total is None or total in (listed, points_of(roster)) or has_errors(placer.findings):
        return
    message = f"the list says {spelled(total)} points, but its units add up to {spelled(listed)}"
    placer.report("total-differs", f"{message}; a part of it may be missing", None, Severity.WARNING)


def compare_header(roster: RosterState, lines: Sequence[Line], placer: Placer) -> None:
    """Warn if the header names a warlord or an enhancement that no unit has. Only what the units have counts."""
    chosen: set[str] = set()
    for selection in roster.below():
        chosen.update(map(singular, placer.lookup.spellings(selection.entry)))
    for line in lines:
        if line.shape is not LineShape.FIELD or folded(line.name) not in _REPEATED or not line.rest:
            continue
        # The entry is named by the value in `ENHANCEMENT: Crown (on Captain)`, and by the key in `WARLORD: Captain`.
        names = (bracketed(line.rest)[0], line.rest, line.name)
        if chosen.isdisjoint(map(singular, names)):
            message = f"the header says {line.name}: {line.rest}, but no unit below it has that"
            placer.report("box-differs", message, line.number, Severity.WARNING)
