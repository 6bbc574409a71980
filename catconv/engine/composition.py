"""The models of one unit: which options give them, whether their numbers are legal, and how to add or take one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from catconv.data.elements import Element
from catconv.data.entries import Entry
from catconv.data.logic import Constraint
from catconv.data.options import EntryOption
from catconv.engine import defaults
from catconv.engine.automatic import follow_automatic_limits
from catconv.engine.logic.constraints import bounds, count_for, limit_of, scope_for
from catconv.engine.logic.modifiers import applied_to, is_hidden
from catconv.engine.members import SelectionState
from catconv.engine.places import Place
from catconv.exact import Number

# How far below an option its models may lie. The bounds also end a search through links that loop or fan out.
_MOST_WRAPPERS = 2
_MOST_LEVELS = 8
_MOST_REPAIRS = 8
_OUTSIDE_THE_UNIT = ("force", "roster", "primary-catalogue", "primary-category")


def has_a_stat_line(entry: Entry) -> bool:
    for info in entry.infos:
        values = [cell.text().strip() for cell in info.target.node.children("characteristics")]
        if sum(len(value) <= 4 and any(map(str.isdigit, value)) for value in values) >= 3:
            return True
    return False


class ModelFinder:
    """Which entries and groups lead to models. The answers are kept, as units share most of their links."""

    def __init__(self) -> None:
        self._known: dict[tuple[Element, int, int], bool] = {}

    def leads_to_models(self, entry: Entry, wrappers: int = _MOST_WRAPPERS, levels: int = _MOST_LEVELS) -> bool:
        if entry.hidden and "hidden" not in entry.modifiers:
            return False
        if entry.type == "model":
            return entry.subtype == "model"
        wrappers -= not entry.is_group
        if wrappers < 0 or not levels:
            return False
        key = entry.link if entry.link and entry.link.entries else entry.target, wrappers, levels
        if key not in self._known:
            self._known[key] = any(self.leads_to_models(child, wrappers, levels - 1) for child, _ in entry.children)
        return self._known[key]

    def offers_models(self, entry: Entry) -> bool:
        return self.leads_to_models(entry, wrappers=1)

    def among(self, options: Iterable[EntryOption], seen: set[Entry]) -> Iterator[EntryOption]:
        """The options that lead to models, each group before its members."""
        for option in options:
            if option.entry not in seen and self.leads_to_models(option.entry):
                yield option
                if option.entry.is_group:
                    seen.add(option.entry)
                    yield from self.among(option.members, seen)


class CountViolation(NamedTuple):
    """`missing` is how many more a minimum asks for, and is negative for a maximum that is passed."""

    parent: SelectionState
    option: EntryOption | None
    missing: Number


class Composition:
    """Only the limits within the unit count: how many such units an army may have is no matter of size."""

    def __init__(self, unit: SelectionState, finder: ModelFinder) -> None:
        self.unit = unit
        self.steps_without_a_maximum = 0
        self._finder = finder
        self._offered: dict[Entry, list[EntryOption]] = {}
        self._first_errors = self._errors()

    @property
    def size(self) -> int:
        unit = self.unit
        inside = sum(each.number for each in unit.below() if each.entry.subtype == "model")
        # A model with no stat line of its own only holds the choice of which model it is.
        return inside + (not inside or (unit.entry.subtype == "model" and has_a_stat_line(unit.entry)))

    def is_legal(self) -> bool:
        return not any(self._breaches()) and self._errors() <= self._first_errors

    def choices(self) -> list[EntryOption]:
        """The unit's options that set its size at a stroke: a ready-made composition, or a switch that doubles it."""
        options = self._options(self.unit)
        found = [option for option in options if not option.entry.is_group and option.entry.type != "model"]
        asked = self._asked_about(options).difference(*(option.entry.ids for option in options), ("model", "any"))
        if asked:
            found += (option for option in self._in_view(self.unit.offer.options, set()) if asked & option.ids)
        return [option for option in dict.fromkeys(found) if self._is_a_choice(option)]

    def choose(self, option: EntryOption) -> bool:
        """Take one of `choices`, in place of the rest of its group if that has room for only one."""
        for group in option.groups:
            if self.unit.limits(group)[1] == 1:
                for rival in list(self.unit.group(group).selections):
                    rival.detach()
        if self.unit.limits(option)[1] == 0:
            return False
        defaults.add(self.unit, option)
        follow_automatic_limits(self.unit.roster)
        return True

    def repair(self) -> None:
        """Bring the numbers within their limits, as far as adding to or taking from what is named does it."""
        for _ in range(_MOST_REPAIRS):
            breach = next((each for each in self._breaches() if each.option and self._mend(each)), None)
            if breach is None:
                return

    def grow(self) -> bool:
        """Add one model without passing a maximum: of the most numerous kind if it can be, or else the cheapest."""
        excess = self._excess()
        for parent, option in self._moves():
            most = [parent.limits(each)[1] for each in (*option.groups, option)]
            amounts = (_amount(parent, each) for each in (*option.groups, option))
            # A full option is still tried when its limit has modifiers, since the new model may raise it.
            if any(
                limit is not None and amount >= limit and not each.entry.modifiers
                for each, limit, amount in zip((*option.groups, option), most, amounts, strict=True)
            ) or parent.hides(option):
                continue
            size = self.size
            added = _add(parent, option, 1)
            if self._excess() <= excess and self.size > size:
                follow_automatic_limits(self.unit.roster)
                if self.size > size:
                    self.steps_without_a_maximum += all(limit is None for limit in most)
                    return True
            elif added.present:
                _take(added, 1)
        return False

    def shrink(self) -> bool:
        """Take one model away, if the unit starts with more than it must have."""
        for parent, option in self._moves():
            stack = _stack(parent, option)
            if stack is None or self.size == 1 or option.entry.type != "model":
                continue
            if all(_amount(parent, each) > parent.limits(each)[0] for each in (*option.groups, option)):
                _take(stack, 1)
                if not any(self._breaches()):
                    return True
                _add(parent, option, 1)
        return False

    def _options(self, parent: SelectionState) -> list[EntryOption]:
        if parent.entry not in self._offered:
            self._offered[parent.entry] = list(self._finder.among(parent.offer.options, set()))
        return self._offered[parent.entry]

    def _parents(self) -> list[SelectionState]:
        """The unit, and what stands between it and its models."""
        found = [self.unit]
        for parent in found:
            options = self._options(parent)
            found += (each for each in parent.selections if each.entry.type != "model" and each.option in options)
        return found

    def _moves(self) -> list[tuple[SelectionState, EntryOption]]:
        moves = [
            (parent, option)
            for parent in self._parents()
            for option in self._options(parent)
            if not option.entry.is_group and not _is_an_attached_unit(option)
        ]
        return sorted(moves, key=lambda move: (-_amount(*move), sum(move[1].entry.costs.values())))

    def _asked_about(self, options: list[EntryOption]) -> set[str]:
        """What the limits on models, and their being hidden, depend on within the unit."""
        return {
            query.child
            for option in options
            for field in ("hidden", *(constraint.id for constraint in option.entry.constraints))
            for modifier in option.entry.modifiers.get(field, ())
            for query in modifier.queries
            if query.scope not in (*_OUTSIDE_THE_UNIT, "ancestor")
        }

    def _in_view(self, options: Iterable[EntryOption], seen: set[Entry]) -> Iterator[EntryOption]:
        for option in options:
            if not option.entry.is_group:
                yield option
            elif option.entry not in seen and not is_hidden(self.unit.group(option)):
                seen.add(option.entry)
                yield from self._in_view(option.members, seen)

    def _is_a_choice(self, option: EntryOption) -> bool:
        return not (_amount(self.unit, option) or _is_an_attached_unit(option) or self.unit.hides(option))

    def _errors(self) -> int:
        """How many messages of the data's own the unit and its models raise."""
        self.unit.roster.price()
        places = [place for parent in self._parents() for place in (parent, *map(parent.at, self._groups(parent)))]
        return sum(len(applied_to(place, "error")) for place in (*places, *self.unit.selections))

    def _groups(self, parent: SelectionState) -> Iterator[EntryOption]:
        return (option for option in self._options(parent) if option.entry.is_group)

    def _excess(self) -> Number:
        return -sum(breach.missing for breach in self._breaches() if breach.missing < 0)

    def _breaches(self) -> Iterator[CountViolation]:
        self.unit.roster.settle()
        for rule in self.unit.entry.constraints:
            if rule.scope == "self" and (missing := _missing(rule, self.unit)):
                yield CountViolation(self.unit, None, missing)
        for parent in self._parents():
            for option in self._options(parent):
                if option.entry.constraints:
                    holder = _stack(parent, option) or parent.at(option)
                    for rule in option.entry.constraints:
                        missing = _missing(rule, holder)
                        if missing < 0 or (missing and not parent.hides(option)):
                            yield CountViolation(parent, option, missing)

    def _mend(self, breach: CountViolation) -> bool:
        parent, named, missing = breach
        for holder, option in self._moves():
            if holder is not parent or (named is not option and named not in option.groups):
                continue
            if missing < 0 and (stack := _stack(parent, option)):
                _take(stack, ceil(-missing))
                return True
            most = bounds(parent.at(option))[1]
            room = missing if most is None else min(missing, most - _amount(parent, option))
            if room > 0 and not parent.hides(option):
                _add(parent, option, ceil(room))
                return True
        return False


def _missing(rule: Constraint, holder: Place) -> Number:
    if rule.scope in _OUTSIDE_THE_UNIT or rule.field != "selections" or (limit := limit_of(rule, holder)) is None:
        return 0
    scope = scope_for(rule, holder)
    count = None if scope is None else count_for(rule, holder, scope)
    if count is None or not (rule.is_min if count < limit else rule.is_max):
        return 0
    return limit - count


def _is_an_attached_unit(option: EntryOption) -> bool:
    """A transport that may be bought with a unit is no size of it."""
    return option.entry.type == "unit" and not any(each.entry.minimums for each in (*option.groups, option))


def _amount(parent: SelectionState, option: EntryOption) -> int:
    found = (each.number for each in parent.selections if each.option is option or option in each.option.groups)
    return sum(found) // parent.number


def _stack(parent: SelectionState, option: EntryOption) -> SelectionState | None:
    """The last selection of an option. Earlier ones may be the unit's champion or its musician."""
    return next((each for each in reversed(parent.selections) if each.option is option), None)


def _add(parent: SelectionState, option: EntryOption, amount: int) -> SelectionState:
    stack = _stack(parent, option)
    if stack is None:
        stack, amount = defaults.add(parent, option), amount - 1
    stack.renumber(stack.number + amount * parent.number)
    return stack


def _take(stack: SelectionState, amount: int) -> None:
    left = stack.number - amount * stack.parent.number
    if left > 0:
        stack.renumber(left)
    else:
        stack.detach()
