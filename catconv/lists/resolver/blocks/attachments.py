"""Find what pasted text says of who has joined whom, in the three forms of `AttachmentStyle`.

Group 1                     Captain (50 pts)            + JOINED: Captain joins Guards
Captain (50 pts)            Joins Guards[2]
• Role: Character           Guards (90 pts)
Guards (90 pts)             Guards (90 pts)
• Role: Squad               Joined by Captain
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from catconv.data.roles import is_model, is_setting
from catconv.engine.attachments import attaching_associations, data_has_attachments, mark_attachments_unstated
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from catconv.findings import Severity
from catconv.lists.dialects.record import Layout
from catconv.lists.model import ArmyList, Line, LineShape, Place
from catconv.lists.pasted.phrases import names_in
from catconv.lists.pasted.prices import OF_ANY_GAME
from catconv.lists.placement import Placer
from catconv.lists.resolver.attachments import (
    UNCLEAR_ATTACHMENT,
    Attacher,
    Mention,
    StatedAt,
    Statement,
    names_of_units,
    note_that_the_data_has_none,
)
from catconv.lists.resolver.blocks.reader import Block
from catconv.lists.unit_names import UnitNames

# What stands before the value on the first line of a field, and on a further one.
_KEY = re.compile(r"^(?:\+[^:]*:|&)")
_DIVIDING = (LineShape.HEADING, LineShape.FORCE, LineShape.MAIN_FORCE, LineShape.FOOTER)


class _Role(Enum):
    """What the text says that a unit is in its group."""

    HOLDER = auto()
    TARGET = auto()
    UNSAID = auto()


class _GroupedUnit(NamedTuple):
    """A unit as it is printed in a group. It has no `roots` if it was not understood."""

    head: Line
    roots: list[SelectionState]
    role: _Role
    association: str = ""


class PastedAttachments:
    """Makes the attachments of one pasted list, once its units stand.

    `filled` has each root selection with its block, and `remarks` the lines under them that name none of their options.
    """

    def __init__(
        self,
        army_list: ArmyList,
        blocks: Mapping[Place, Block],
        filled: Sequence[tuple[SelectionState, Block]],
        remarks: Iterable[Line],
        placer: Placer,
    ) -> None:
        self._lines = army_list.lines
        self._style = army_list.dialect.attachments
        self._must_be_stated = army_list.must_state_attachments and army_list.dialect.layout is Layout.EXACT
        self._blocks = blocks
        self._filled = filled
        self._remarks = {line.number for line in remarks}
        self._placer = placer

    def attach(self, roster: RosterState, is_a_category: Callable[[str], bool]) -> None:
        """Attach the units. Where the data has no attachments, they are made and not judged."""
        lines = list(self._attachment_lines())
        if not lines:
            has_the_sign = any(_match(self._style.sign, line.written) for line in self._lines)
            if not (has_the_sign or self._must_be_stated):
                mark_attachments_unstated(roster)
            return
        first_doubt = len(self._placer.findings)
        statements = [*self._read_groups(is_a_category), *self._read_lines_under_units(), *self._read_header()]
        _choose_among_equals(statements)
        Attacher(self._names, self._placer).attach_all(statements)
        roster.judges_attachments = data_has_attachments(roster)
        if not roster.judges_attachments:
            self._soften_doubts(first_doubt)
            if statements:
                note_that_the_data_has_none(self._placer)

    def _soften_doubts(self, first: int) -> None:
        """Make warnings of the findings from this position on, as no verdict depends on who is attached."""
        findings = self._placer.findings
        doubts = findings[first:]
        del findings[first:]
        for doubt in doubts:
            self._placer.report(UNCLEAR_ATTACHMENT, doubt.message, doubt.line, Severity.WARNING)

    def _attachment_lines(self) -> Iterator[Line]:
        style = self._style
        for line in self._lines:
            if line.shape is LineShape.REMARK:
                forms = [style.group, style.field]
            elif line.number in self._remarks:
                forms = [style.role, *style.lines]
            else:
                continue
            if any(_match(form, line.name) for form in forms):
                yield line

    @cached_property
    def _names(self) -> UnitNames[SelectionState]:
        return names_of_units((root, block.item) for root, block in self._filled)

    @cached_property
    def _roots(self) -> dict[Place, list[SelectionState]]:
        """The root selections that were made from each block."""
        roots: dict[Place, list[SelectionState]] = {place: [] for place in self._blocks}
        for root, block in self._filled:
            roots[block.head.place].append(root)
        return roots

    def _remarks_under(self, block: Block) -> list[Line]:
        if not self._roots[block.head.place]:
            return block.details
        return [line for line in block.details if line.number in self._remarks]

    def _mention(self, name: str) -> Mention:
        return Mention(name, self._names.find(name))

    def _read_groups(self, is_a_category: Callable[[str], bool]) -> Iterator[Statement]:
        for members in self._groups(is_a_category):
            for joined in _split_after_targets(_with_roles(members)):
                yield from self._read_group(joined)

    def _groups(self, is_a_category: Callable[[str], bool]) -> list[list[_GroupedUnit]]:
        """Return the units of each group. Where its heading is lost, a run of units with roles is one."""
        details = {line.number for block in self._blocks.values() for line in block.details}
        groups: list[list[_GroupedUnit]] = [[]]
        is_in_a_group = False
        for line in self._lines:
            if line.place in self._blocks:
                member = self._as_a_member(self._blocks[line.place])
                if any(is_setting(root.entry) for root in member.roots):
                    continue
                if is_in_a_group or member.role is not _Role.UNSAID:
                    groups[-1].append(member)
                else:
                    groups.append([])
            elif line.number not in details and self._is_a_heading(line, is_a_category):
                is_in_a_group = bool(_match(self._style.group, line.name))
                groups.append([])
        return [members for members in groups if members]

    def _is_a_heading(self, line: Line, is_a_category: Callable[[str], bool]) -> bool:
        if line.shape is LineShape.REMARK:
            return bool(_match(self._style.group, line.name) or _match(self._style.heading, line.name))
        return line.shape in _DIVIDING or (line.shape is LineShape.LOOSE and is_a_category(line.name))

    def _as_a_member(self, block: Block) -> _GroupedUnit:
        roots = self._roots[block.head.place]
        for line in self._remarks_under(block):
            if role := _match(self._style.role, line.name):
                if role["target"]:
                    return _GroupedUnit(block.head, roots, _Role.TARGET)
                return _GroupedUnit(block.head, roots, _Role.HOLDER, role["association"])
        return _GroupedUnit(block.head, roots, _Role.UNSAID)

    def _read_group(self, members: Sequence[_GroupedUnit]) -> Iterator[Statement]:
        """Yield that each character of a group has joined its one unit, or report why that cannot be said."""
        targets = [member for member in members if member.role is _Role.TARGET]
        holders = [member for member in members if member.role is _Role.HOLDER]
        if len(targets) != 1 or not holders:
            message = f"the group that begins here has {len(holders)} to attach and {len(targets)} to attach them to"
            self._report(f"{message}; it needs one unit and its characters", members[0].head)
            return
        (target,) = targets
        if not all(member.roots for member in members):
            self._report("the group that begins here has a unit that was not understood", members[0].head)
        if not target.roots:
            return
        joined = Mention(target.head.name, target.roots)
        for holder in holders:
            for root in holder.roots:
                yield Statement(Mention.of(root), joined, StatedAt.HOLDER, holder.head.number, holder.association)

    def _report(self, message: str, line: Line) -> None:
        self._placer.leave_out(UNCLEAR_ATTACHMENT, message, line.number)

    def _read_lines_under_units(self) -> Iterator[Statement]:
        for root, block in self._filled:
            for line in self._remarks_under(block):
                for form in self._style.lines:
                    if match := _match(form, _with_indexes(line)):
                        yield from self._read_line(root, match.groupdict(), line.number)
                        break

    def _read_line(self, root: SelectionState, said: Mapping[str, str], number: int) -> Iterator[Statement]:
        own = Mention.of(root)
        if "target" in said:
            yield Statement(own, self._mention(said["target"]), StatedAt.HOLDER, number, said["association"])
            return
        for other in self._mentions(said.get("holder") or said["either"]):
            if "either" in said and _is_the_character(root, other.units):
                yield Statement(own, other, StatedAt.HOLDER, number)
            else:
                yield Statement(other, own, StatedAt.TARGET, number)

    def _mentions(self, text: str) -> list[Mention]:
        """Return the mentions in `A, B & C`."""
        names = names_in(text, lambda name: bool(self._names.find(name)), self._style.conjunction)
        return [self._mention(name) for name in names]

    def _read_header(self) -> Iterator[Statement]:
        for line in self._lines:
            if line.shape is LineShape.REMARK and line.rest and _match(self._style.field, line.name):
                for clause in _KEY.sub("", _with_indexes(line)).split(";"):
                    if clause.strip():
                        yield from self._read_clause(clause.strip(), line)

    def _read_clause(self, clause: str, line: Line) -> Iterator[Statement]:
        said = _match(self._style.clause, clause)
        if said is None or not (said["holders"] or said["others"]):
            self._report("a part of this field does not say which character has joined which unit", line)
            return
        target = self._mention(said["target"])
        for holder in self._mentions(said["holders"] or ""):
            yield Statement(holder, target, StatedAt.HEADER, line.number, said["association"])
        for holder in self._mentions(said["others"] or ""):
            yield Statement(holder, target, StatedAt.HEADER, line.number)


def _match(form: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(form, text, re.IGNORECASE) if form else None


def _with_indexes(line: Line) -> str:
    """Return a line without its prices. Its `name` has also lost the `[2]` that tells which unit is meant."""
    return OF_ANY_GAME.removed_from(line.written, keep_indexes=True)


def _can_join(units: Iterable[SelectionState]) -> bool:
    return any(map(attaching_associations, units))


def _is_the_character(unit: SelectionState, others: list[SelectionState]) -> bool:
    """Return whether a unit joins the others, and not they it. If the data does not say, a lone model joins a squad."""
    if _can_join([unit, *others]):
        return not _can_join(others)
    return is_model(unit.entry) and not any(is_model(other.entry) for other in others)


def _with_roles(members: list[_GroupedUnit]) -> list[_GroupedUnit]:
    """Return the units of a group, with the role that the data suggests for each that has none in the text."""
    roles = {member.role for member in members}
    with_roles = []
    for member in members:
        if member.role is not _Role.UNSAID:
            with_roles.append(member)
        elif _can_join(member.roots):
            with_roles.append(member._replace(role=_Role.HOLDER))
        else:
            with_roles.append(member._replace(role=_Role.TARGET))
    # The apps print the joined unit last. If the heading below it is lost, the units that follow have no roles.
    if {_Role.HOLDER, _Role.TARGET} <= roles:
        last = max(position for position, member in enumerate(members) if member.role is not _Role.UNSAID)
        return with_roles[: last + 1]
    return with_roles


def _split_after_targets(members: list[_GroupedUnit]) -> list[list[_GroupedUnit]]:
    """Return the groups in a run that has lost the headings between them, or else the run as one group."""
    groups: list[list[_GroupedUnit]] = [[]]
    for member in members:
        groups[-1].append(member)
        if member.role is _Role.TARGET:
            groups.append([])
    *closed, rest = groups
    if rest or any(len(group) == 1 for group in closed):
        return [members]
    return closed


def _choose_among_equals(statements: Iterable[Statement]) -> None:
    """Let a name mean the first of its units, where they are all alike and nothing else is said of any of them."""
    mentions: set[Mention] = set()
    for statement in statements:
        mentions.update((statement.holder, statement.target))
    times_mentioned = Counter(unit for mention in mentions for unit in mention.units)
    for mention in mentions:
        is_the_only_mention = all(times_mentioned[unit] == 1 for unit in mention.units)
        if len(mention.units) > 1 and is_the_only_mention and len(set(map(_likeness, mention.units))) == 1:
            mention.units = mention.units[:1]


def _likeness(selection: SelectionState) -> object:
    """Return a value that is equal for two selections of one force with the same contents."""
    contents = Counter(map(_likeness, selection.selections))
    return selection.force, selection.option, selection.number, frozenset(contents.items())
