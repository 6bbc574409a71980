"""One unit, described by selecting it in a trial: its categories, profiles, options and price at each size."""

from collections.abc import Container, Iterable

from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.engine.amounts import is_out_of_view
from catconv.engine.logic import fixpoint, modifiers
from catconv.engine.members import SelectionState
from catconv.engine.profiles import profiles_of, rule_texts_of
from catconv.exact import Costs
from catconv.exports.recorded import Profile, RuleText
from catconv.units.listings import UnitListing
from catconv.units.model import Unit, UnitOption

_DEEPEST_OPTION = 5


def describe_unit(listing: UnitListing, categories: Container[str] | None, *, with_options: bool) -> Unit | None:
    """Return the unit, or None if `categories` are given and it has none of those names."""
    pricer, option = listing.pricer, listing.option
    with pricer.selected(option) as selection:
        names = _category_names(selection)
        if categories is not None and not any(name in categories for name in names.values()):
            return None
        role = names.get(option.entry.primary or "") or names.get(selection.primary or "", "")
        profiles: list[Profile] = []
        for member in (selection, *selection.below()):
            profiles += _profiles(member)
        rules = [RuleText(rule.name.strip(), rule.description.strip()) for rule in rule_texts_of(selection)]
        options: tuple[UnitOption, ...] = ()
        if with_options:
            options = _describe_options(selection, selection.offer.options, set(), _DEEPEST_OPTION)
    # The sizes are trials of their own, which need the force empty again.
    sizes = pricer.sizes(option)
    return Unit(
        name=option.entry.name.strip(),
        id=option.path,
        game=pricer.catalogue.game.name,
        catalogue=listing.catalogue,
        offered_by=listing.offered_by,
        role=role,
        categories=tuple(names.values()),
        sizes=sizes.costs,
        open_ended=sizes.open_ended,
        profiles=tuple(dict.fromkeys(profiles)),
        rules=tuple(dict.fromkeys(rules)),
        options=options,
    )


def _category_names(selection: SelectionState) -> dict[str, str]:
    """Return the names of a selection's categories by id: the entry's own first, then those that modifiers add."""
    entry = selection.entry
    names = {}
    for category_id in dict.fromkeys([*entry.categories, *selection.category_ids]):
        category = entry.catalogue.category(category_id)
        if category and category.id in selection.category_ids:
            names[category.id] = category.name.strip()
    return names


def _profiles(selection: SelectionState) -> tuple[Profile, ...]:
    profiles = []
    for profile in profiles_of(selection):
        cells = tuple((cell.name.strip(), cell.value.strip()) for cell in profile.characteristics)
        profiles.append(Profile(profile.name.strip(), profile.type_name.strip(), cells))
    return tuple(profiles)


def _describe_options(
    parent: SelectionState, options: Iterable[EntryOption], opened: set[Entry], depth: int
) -> tuple[UnitOption, ...]:
    """Return the options that are in view, with those under them down to `depth` more levels."""
    described = []
    for option in options:
        if unit_option := _describe_option(parent, option, opened, depth):
            described.append(unit_option)
    return tuple(described)


def _describe_option(parent: SelectionState, option: EntryOption, opened: set[Entry], depth: int) -> UnitOption | None:
    entry = option.entry
    chosen = [child for child in parent.selections if child.option is option or option in child.option.groups]
    place = chosen[-1] if chosen and not entry.is_group else parent.at(option)
    if modifiers.is_hidden(place):
        return None
    # A group with nothing in view holds another faction's wargear, or is there only to give a message.
    if entry.is_group and all(is_out_of_view(parent, member) for member in option.walk()):
        return None
    # What lies under an entry is given only where the unit first meets it, so links cannot fan out.
    looks_inside = depth > 0 and entry not in opened
    opened.add(entry)

    costs: Costs = {}
    profiles: tuple[Profile, ...] = ()
    if isinstance(place, SelectionState):
        costs = parent.roster.by_name(fixpoint.unit_costs(place))
        profiles = _profiles(place)
    minimum, maximum = parent.limits(option)

    inner: tuple[UnitOption, ...] = ()
    if looks_inside and isinstance(place, SelectionState):
        inner = _describe_options(place, place.offer.options, opened, depth - 1)
    elif looks_inside:
        inner = _describe_options(parent, option.members, opened, depth - 1)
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
    )
