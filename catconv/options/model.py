"""The answer to "what may I add?"."""

from typing import NamedTuple

from catconv.exact import Costs
from catconv.findings import Finding


class Addition(NamedTuple):
    """Something that may be added. `costs` is by how much one more of it moves the list's total.

    `room` is how many more the limits on its number allow, or None for any. With no room, it may still be taken in
    place of what it `replaces`. It is `too_dear` if one more breaks the points limit, or a limit on a share of it.
    `parent` is the force, unit or model that would get it and has `taken` so many already. `group` is its category or
    its groups there. `over_shares` names the shares that one more would break.
    """

    name: str
    costs: Costs
    room: int | None
    replaces: tuple[str, ...]
    too_dear: bool
    taken: int
    parent: str
    group: str
    id: str
    over_shares: tuple[str, ...] = ()


class OptionsReport(NamedTuple):
    """What may be added to a list, or to its `unit`. `left` is what remains under each cost limit.

    `forces` are the names of the forces that may be added. `findings` say what the roster lacks of the list.
    """

    file: str
    name: str
    unit: str | None
    costs: Costs
    left: Costs
    options: list[Addition]
    forces: list[str]
    findings: list[Finding]
