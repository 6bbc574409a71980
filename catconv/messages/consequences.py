"""Set aside the errors that may only follow from a line that was not understood.

    line 9: no unit is called 'Qaptain'                 stays an error
    Roster: no Warlord, at least 1 needed               becomes a part of one note
    Roster: 510 pts, 10 over the limit of 500           stays an error, since no reading of line 9 mends it

The list needs a look either way. The note keeps them in view for an organiser who decides that line by eye.
"""

from collections.abc import Sequence
from typing import NamedTuple

from catconv.findings import Bearing, Finding, Severity, errors_in

MAY_FOLLOW = "may-follow"

_MOST_QUOTED = 5


class Parted(NamedTuple):
    """The findings to show, and the errors that a note among them stands for."""

    shown: list[Finding]
    set_aside: list[Finding]


def set_aside_consequences(findings: Sequence[Finding]) -> Parted:
    """Replace the errors that an unread line could mend by one note, if there is such a line."""
    errors = errors_in(findings)
    unread = [error for error in errors if error.bearing is Bearing.UNREAD and error.line]
    mendable = [error for error in errors if error.bearing is Bearing.MENDABLE]
    if not unread or not mendable:
        return Parted(list(findings), [])

    quoted = [error.message for error in mendable[:_MOST_QUOTED]]
    if len(mendable) > _MOST_QUOTED:
        quoted.append(f"and {len(mendable) - _MOST_QUOTED} more")
    message = f"left open until every line is read: {'; '.join(quoted)}"
    note = Finding(MAY_FOLLOW, Severity.NOTE, message, unread[0].file)
    others = [each for each in findings if each.severity is not Severity.ERROR or each.bearing is not Bearing.MENDABLE]
    return Parted([*others, note], mendable)
