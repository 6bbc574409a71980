"""What the dialects of The Old World share."""

from catconv.lists.model import Line, LineShape

# The composition rules, which the data has as its forces.
RULES = r"Open War|Combined Arms|Grand Melee|Battle March|Combined Arms \+ Grand Melee"
_USUAL_RULE = "Open War"


def with_a_force(lines: list[Line]) -> list[Line]:
    """Return the lines with the usual composition rule above the first heading or unit, if they name no other."""
    for position, line in enumerate(lines):
        if line.shape is LineShape.FORCE and not line.depth:
            break
        if line.shape in (LineShape.HEADING, LineShape.UNIT, LineShape.FORCE):
            force = Line(line.number, LineShape.FORCE, line.written, _USUAL_RULE)
            return [*lines[:position], force, *lines[position:]]
    return lines
