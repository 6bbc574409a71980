"""The tree of options under a unit or a setting."""

from collections.abc import Iterable

from catconv.data.entries import Entry
from catconv.data.machinery import is_a_marker
from catconv.data.options import EntryOption
from catconv.engine.amounts import is_out_of_view
from catconv.engine.logic import constraints, fixpoint, modifiers
from catconv.engine.members import SelectionState
from catconv.engine.places import Place
from catconv.engine.profiles import profiles_of
from catconv.exact import Costs
from catconv.exports.recorded import Profile
from catconv.units.conditions import ArmyCondition
from catconv.units.model import UnitOption
from catconv.units.prospects import Prospects
from catconv.units.words import when_text

_MOST_LEVELS = 6


def profiles_shown(selection: SelectionState) -> tuple[Profile, ...]:
    """Return a selection's own profiles, after modifiers."""
    profiles = []
    for profile in profiles_of(selection):
        cells = tuple((cell.name.strip(), cell.value.strip()) for cell in profile.characteristics)
        profiles.append(Profile(profile.name.strip(), profile.type_name.strip(), cells))
    return tuple(profiles)


def options_under(root: SelectionState, prospects: Prospects | None) -> tuple[UnitOption, ...]:
    """Return the options that are in view and, given `prospects`, those that only some armies see."""
    root.roster.price()
    return _OptionTree(prospects).describe(root, root.offer.options, _MOST_LEVELS, is_in_view=True)


class _OptionTree:
    """One walk. What lies under an entry is given only where it is first met, so links cannot fan out."""

    def __init__(self, prospects: Prospects | None) -> None:
        self._prospects = prospects
        # Each with whether it was in view. An option that few armies see must not use up the turn of one that all do.
        self._opened: set[tuple[Entry, bool]] = set()

    def describe(
        self, parent: SelectionState, options: Iterable[EntryOption], levels: int, *, is_in_view: bool
    ) -> tuple[UnitOption, ...]:
        """Return the options down to so many levels. `is_in_view` is false below one that has a condition."""
        described = []
        for option in options:
            if unit_option := self._describe_one(parent, option, levels, is_in_view=is_in_view):
                described.append(unit_option)
        return tuple(described)

    def _describe_one(
        self, parent: SelectionState, option: EntryOption, levels: int, *, is_in_view: bool
    ) -> UnitOption | None:
        entry = option.entry
        chosen = [child for child in parent.selections if child.option is option or option in child.option.groups]
        place = chosen[-1] if chosen and not entry.is_group else parent.at(option)
        condition: ArmyCondition = True
        if modifiers.is_hidden(place):
            is_in_view = False
            condition = self._condition_of(place)
            if condition is False:
                return None
        if entry.is_group and is_in_view:
            is_in_view = not all(is_out_of_view(parent, member) for member in option.walk())
        if not is_in_view and self._prospects is None:
            return None

        looks_inside = levels > 1 and (entry, is_in_view) not in self._opened
        self._opened.add((entry, is_in_view))
        inner: tuple[UnitOption, ...] = ()
        if looks_inside and isinstance(place, SelectionState):
            inner = self.describe(place, place.offer.options, levels - 1, is_in_view=is_in_view)
        elif looks_inside:
            inner = self.describe(parent, option.members, levels - 1, is_in_view=is_in_view)
        # A group with nothing to see holds another faction's wargear, or is there only to give a message.
        if entry.is_group and not (is_in_view or inner or self._may_show_a_member(parent, option)):
            return None

        costs: Costs = {}
        profiles: tuple[Profile, ...] = ()
        if isinstance(place, SelectionState):
            costs = parent.roster.by_name(fixpoint.unit_costs(place))
            profiles = profiles_shown(place)
        minimum, maximum = constraints.bounds(parent.at(option) if chosen else place)
        return UnitOption(
            name=entry.name.strip(),
            id=entry.id,
            type=entry.type or "group",
            minimum=minimum,
            maximum=maximum,
            selected=sum(child.amount for child in chosen),
            costs=costs,
            profiles=profiles,
            options=inner,
            when=when_text(condition),
        )

    def _condition_of(self, hidden: Place) -> ArmyCondition:
        """Return when a place that is hidden now is in view. It is False for one that is not to be listed."""
        assert hidden.entry is not None
        if self._prospects is None:
            return False
        condition = self._prospects.in_view(hidden)
        return condition is not False and not is_a_marker(hidden.entry) and condition

    def _may_show_a_member(self, parent: SelectionState, group: EntryOption) -> bool:
        for member in group.walk():
            places = map(parent.at, (*member.groups[len(group.groups) + 1 :], member))
            if all(not modifiers.is_hidden(place) or self._condition_of(place) is not False for place in places):
                return True
        return False
