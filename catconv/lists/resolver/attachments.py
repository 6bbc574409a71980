"""Make the attachments that a list states, and report those that leave a doubt about who has joined whom.

    Captain: joins Guards[2]            is made
    the second Guards: has a Captain    repeats that, though the list has two Captains
    Priest: joins Guards                is reported, as the list has two Guards

A list may state one attachment under both of its units and in its header. It counts once.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from catconv.budget import spend
from catconv.data.roles import is_setting
from catconv.engine.attachments import attach, data_has_attachments, targets_of
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from catconv.engine.violations import ViolationKind
from catconv.findings import Severity
from catconv.lists.model import ListItem
from catconv.lists.placement import Placer
from catconv.lists.unit_names import UnitNames

UNCLEAR_ATTACHMENT = "unclear-attachment"


@dataclass(eq=False)
class Mention:
    """One place at which a list names a unit, and the units that it can mean."""

    name: str
    units: list[SelectionState]

    @classmethod
    def of(cls, unit: SelectionState) -> "Mention":
        """Return the mention of just this unit."""
        return cls(unit.entry.name, [unit])


class StatedAt(Enum):
    """Where a list states an attachment."""

    HOLDER = auto()
    TARGET = auto()
    HEADER = auto()


class Statement(NamedTuple):
    """A list's word that a character has joined a unit. `association` is its word for how, if it has one."""

    holder: Mention
    target: Mention
    side: StatedAt
    line: int | None
    association: str = ""


def names_of_units(roots: Iterable[tuple[SelectionState, ListItem]]) -> UnitNames[SelectionState]:
    """Return the names of a list's units, given its root selections, each with the item that it was made from."""
    names: UnitNames[SelectionState] = UnitNames()
    for root, item in sorted(roots, key=lambda pair: (pair[1].line or 0, pair[1].part)):
        if root.present and not is_setting(root.entry):
            names.add(root, (root.entry.name, item.name), root.custom_name)
    return names


def attach_typed(
    roster: RosterState, items: Iterable[ListItem], roots: Sequence[tuple[SelectionState, ListItem]], placer: Placer
) -> None:
    """Make the attachments of a typed list, given its items and the root selection that each has made."""
    holders = [each for item in items for each in item.walk() if each.attached_to]
    if not holders:
        return
    names = names_of_units(roots)
    statements = []
    for root, item in roots:
        for target in item.attached_to:
            mention = Mention(target.name, names.find(target.name))
            statements.append(Statement(Mention.of(root), mention, StatedAt.HOLDER, target.line))
    # Two items on one line may name one target alike, so they are told apart by identity.
    read = {id(item.attached_to) for _, item in roots}
    for item in holders:
        if id(item.attached_to) not in read:
            message = f"an attachment stands under {item.name!r}, which was not read as a unit of the army"
            placer.leave_out(UNCLEAR_ATTACHMENT, message, item.attached_to[0].line)
    Attacher(names, placer).attach_all(statements)
    roster.judges_attachments = data_has_attachments(roster)
    if not roster.judges_attachments:
        note_that_the_data_has_none(placer)


def note_that_the_data_has_none(placer: Placer) -> None:
    """Note that a list's attachments are kept and not judged."""
    message = "the list's attachments were not checked, as the data lets none of its units join another"
    placer.report(ViolationKind.UNSTATED.value, message, None, Severity.NOTE)


class Attacher:
    """Makes the attachments of one list. The findings go to the placer."""

    def __init__(self, names: UnitNames[SelectionState], placer: Placer) -> None:
        self._names = names
        self._placer = placer
        # Each attachment that has been stated, with the side that stated it.
        self._stated: set[tuple[StatedAt, SelectionState, SelectionState]] = set()

    def attach_all(self, statements: Iterable[Statement]) -> None:
        """Make each attachment that the statements settle between them, and report the other statements."""
        pending = sorted(self._drop_unknown(statements), key=lambda statement: statement.side is not StatedAt.HOLDER)
        while pending:
            unsettled = [statement for statement in pending if not self._settle(statement)]
            if len(unsettled) == len(pending):
                break
            pending = unsettled
        for statement in pending:
            self._report_unsettled(statement)

    def _drop_unknown(self, statements: Iterable[Statement]) -> list[Statement]:
        """Return the statements whose units are in the roster, and report the others."""
        known = []
        for statement in statements:
            unknown = [mention for mention in (statement.holder, statement.target) if not mention.units]
            for mention in unknown:
                message = f"an attachment names {mention.name!r}, but no unit of this list is called so"
                self._placer.unknown(message, ListItem(mention.name, line=statement.line), self._names.names)
            if not unknown:
                known.append(statement)
        return known

    def _settle(self, statement: Statement) -> bool:
        """Match a statement with an attachment that another side gave, or make it. Return whether either was done."""
        holders, targets = statement.holder.units, statement.target.units
        spend(len(holders) * len(targets), statement.line)
        is_exact = len(holders) == len(targets) == 1
        for holder in holders:
            for target in targets_of(holder):
                if target in targets and (is_exact or (statement.side, holder, target) not in self._stated):
                    self._stated.add((statement.side, holder, target))
                    return True
        holders = _possible_holders(statement)
        if len(holders) != 1 or len(targets) != 1:
            return False
        # An edit looks at the whole roster.
        spend(10 * len(self._names.names), statement.line)
        attach(holders[0], targets[0], statement.association, keep_others=True)
        self._stated.add((statement.side, holders[0], targets[0]))
        return True

    def _report_unsettled(self, statement: Statement) -> None:
        holders = _possible_holders(statement)
        if holders:
            several = holders if len(holders) > 1 else statement.target.units
            name = several[0].entry.name
            problem = f"the list has {len(several)} units that this can mean; say which, as in '{name} #1'"
        else:
            problem = "another line attaches it elsewhere"
        holder, target = statement.holder.units[0].entry.name, statement.target.units[0].entry.name
        self._placer.leave_out(UNCLEAR_ATTACHMENT, f"{holder} is to join {target}, but {problem}", statement.line)


def _possible_holders(statement: Statement) -> list[SelectionState]:
    """Return the characters that a statement can mean. Only its own lines attach one to a second unit."""
    if statement.side is StatedAt.HOLDER:
        return statement.holder.units
    return [holder for holder in statement.holder.units if not targets_of(holder)]
