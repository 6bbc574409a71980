"""How a repair names each change that it makes."""

from enum import StrEnum

from catconv.engine.places import Place
from catconv.findings import Finding, Severity
from catconv.messages.labels import path_to
from catconv.messages.violations import line_of


class RepairKind(StrEnum):
    """What a repair did. The value is the code of its note."""

    DROPPED = "repair-dropped"
    RENAMED = "repair-renamed"
    MOVED = "repair-moved"
    FILLED = "repair-filled"
    LOWERED = "repair-lowered"
    SWITCHED = "repair-switched"


def change_note(kind: RepairKind, place: Place, what: str) -> Finding:
    """Return the note on a change in a place. Its line is that of the old list, whose name the caller adds."""
    return Finding(kind.value, Severity.NOTE, f"{path_to(place)}: {what}", line=line_of(place))
