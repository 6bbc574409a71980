"""The limits on an export's forces, selections and numbers, which hold with or without its game's data."""

from catconv.errors import LimitError
from catconv.formats import limits
from catconv.formats.document import Document
from catconv.formats.syntax.scalars import number_in


def check_forces(export: Document) -> None:
    """Refuse an export with too many forces. It enters no selection, so it is cheap enough for every export."""
    forces = 0
    waiting = [export.root]
    while waiting:
        inside = waiting.pop().children("forces")
        forces += len(inside)
        if forces > limits.MAX_FORCES:
            raise LimitError(f"has more than the limit of {limits.MAX_FORCES:,} forces", export.file)
        waiting += inside


def check_selections(export: Document) -> None:
    """Refuse an export with too many selections, or too high a number. With data, its reader does so as it goes."""
    for position, selection in enumerate(export.root.descendants("selection"), start=1):
        if position > limits.MAX_SELECTIONS:
            raise limits.too_many_selections(export.file)
        number = number_in(selection, "number") or 0
        if number > limits.MAX_COUNT:
            raise limits.count_too_high(selection.get("name"), export.file, selection.line)
