"""What a list need not write: starting models, fixed equipment, and the defaults of choices that it leaves open."""

from collections.abc import Collection, Iterable, Iterator
from math import ceil

from catconv.data.options import EntryOption
from catconv.data.roles import is_model, is_setting, models_in
from catconv.engine.logic.constraints import bounds
from catconv.engine.logic.modifiers import attribute, is_hidden
from catconv.engine.members import ForceState, Member, SelectionState
from catconv.exact import parse_number
from catconv.lists.model import UNLIMITED

_EVERY_SCOPE = ("parent", "force", "roster")


def is_in_a_setting(parent: Member) -> bool:
    return parent.parent is parent.force and is_setting(parent.entry)


def is_fixed(option: EntryOption) -> bool:
    """Whether the data, as written, leaves no choice of how many there are."""
    limits = [rule for rule in option.entry.constraints if rule.counts_selections and rule.scope == "parent"]
    least = max((rule.value for rule in limits if rule.is_min), default=0)
    return least > 0 and any(rule.is_max and rule.value == least for rule in limits)


def is_out_of_view(parent: Member, option: EntryOption) -> bool:
    # `parent.hides` would first settle the whole roster, which a long list cannot afford for every line.
    return any(is_hidden(parent.at(each)) for each in (*option.groups, option))


def amount_of(parent: Member, option: EntryOption) -> int:
    """How many of an entry, or in a group, each one of the parent has."""
    found = (each.number for each in parent.selections if each.option is option or option in each.option.groups)
    return sum(found) // parent.number


def room_for(parent: Member, option: EntryOption) -> int:
    rooms = [UNLIMITED]
    for each in *option.groups, option:
        if (most := bounds(parent.at(each), _EVERY_SCOPE)[1]) is not None:
            rooms.append(int(most) - amount_of(parent, each))
    return max(0, min(rooms))


def lack_of(parent: Member, option: EntryOption) -> int:
    """How many more the data demands of an entry or a group."""
    return max(0, ceil(bounds(parent.at(option))[0]) - amount_of(parent, option))


class Defaults:
    """What one parent gets unasked. An option that is selected, or is in `declined`, is left as it is.

    With `optional`, it also gets what the data merely switches on at the start, and a player may take away.
    """

    def __init__(self, parent: Member, declined: Collection[EntryOption], optional: bool) -> None:
        self._parent = parent
        self._written = {*declined, *(selection.option for selection in parent.selections)}
        self._optional = optional
        self._added: dict[EntryOption, int] = {}

    def additions(self) -> dict[EntryOption, int]:
        self._members(self._parent.offer.defaulted)
        return self._added

    def _members(self, options: Iterable[EntryOption]) -> None:
        for option in options:
            if option.entry.is_group:
                self._group(option)
            elif option not in self._written and (amount := self._start(option)) and self._is_available(option):
                self._added[option] = amount

    def _start(self, option: EntryOption) -> int:
        parent, entry = self._parent, option.entry
        candidate = parent.candidate(option)
        if isinstance(parent, ForceState):
            return self._start_at_root(candidate)
        demanded = ceil(bounds(candidate)[0])
        if not self._optional:
            return demanded
        for rule in entry.minimums:
            # A minimum that a modifier always lowers is how data says "starts with so many, and may have fewer".
            changes = entry.modifiers.get(rule.id, ())
            is_a_start = rule.scope == "parent" and changes and not any(modifier.gates for modifier in changes)
            if rule.counts_selections and (is_a_start or is_in_a_setting(parent)):
                demanded = max(demanded, ceil(rule.value))
        amounts = attribute(candidate, "defaultAmount")
        if not amounts or ("," in amounts and "," in parent.entry.get("defaultAmount")):
            return demanded
        start = ceil(sum(parse_number(amount) or 0 for amount in amounts.split(",")))
        return max(demanded, min(start, self._room(option)))

    def _start_at_root(self, candidate: SelectionState) -> int:
        force, rules = candidate.force, [rule for rule in candidate.entry.minimums if rule.counts_selections]
        if not force.has_slot_for(candidate):
            return 0
        if any(rule.scope == "roster" for rule in rules) and any(
            other.entry.id == candidate.entry.id for each in force.roster.all_forces() for other in each.selections
        ):
            return 0
        written = [rule.value for rule in rules if self._optional and is_setting(candidate.entry)]
        return ceil(max([bounds(candidate, _EVERY_SCOPE)[0], *written]))

    def _group(self, group: EntryOption) -> None:
        place = self._parent.group(group)
        if is_hidden(place):
            return
        self._members(group.defaulted)
        missing = lack_of(self._parent, group) - self._added_in(group)
        default = attribute(place, "defaultSelectionEntryId") if missing > 0 else "none"
        if default == "none":
            return
        members = [option for option in group.walk() if self._is_available(option)]
        named = [option for option in members if default == (option.entry.link_id or option.entry.id)]
        for option in named[:1] or self._in_order(members):
            amount = missing if named else min(missing, self._room(option))
            if amount > 0 and option not in self._written:
                self._added[option] = self._added.get(option, 0) + amount
                missing -= amount

    def _in_order(self, members: list[EntryOption]) -> Iterator[EntryOption]:
        """New Recruit fills a group that names no default from the top. For the army's settings that is no answer."""
        is_chosen = any(option in self._written and not is_fixed(option) for option in members)
        if not is_chosen and (len(members) == 1 or not is_in_a_setting(self._parent)):
            yield from members

    def _added_in(self, option: EntryOption) -> int:
        return sum(amount for each, amount in self._added.items() if each is option or option in each.groups)

    def _room(self, option: EntryOption) -> int:
        parent = self._parent
        limits = ((each, bounds(parent.at(each), _EVERY_SCOPE)[1]) for each in (*option.groups, option))
        rooms = (
            int(most) - amount_of(parent, each) - self._added_in(each) for each, most in limits if most is not None
        )
        return min(rooms, default=UNLIMITED)

    def _is_available(self, option: EntryOption) -> bool:
        parent = self._parent
        return not is_out_of_view(parent, option) and bounds(parent.candidate(option), _EVERY_SCOPE)[1] != 0


def holds_models(option: EntryOption) -> bool:
    return is_model(option.entry) or any(models_in(option.entry, levels=1))
