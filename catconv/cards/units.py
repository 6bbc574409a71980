"""The card of one root selection of an export."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from catconv.cards.deck import Card, Equipment, Model
from catconv.data.roles import MODEL_PART_TYPES, MODEL_TYPES, UNIT_TYPES, is_recorded_unit, recorded_models_of
from catconv.exact import Costs, Number, quotient
from catconv.exports.recorded import Profile, RecordedMember, RecordedSelection, RuleText, add_costs


class _Loadout(NamedTuple):
    """A stack of models, and the selections that they carry."""

    model: RecordedSelection
    carried: list[RecordedSelection]


def card_of(root: RecordedSelection, stat_line_types: Collection[str], *, trust_types: bool = False) -> Card:
    """Return the card of a root selection. A selection of three equal units gives one card with three `copies`.

    `stat_line_types` are the types of the profiles that describe models. With `trust_types`, only an entry's type
    makes it a unit or a model, which is right for the data that catconv builds from a rulebook.
    """
    parts = with_contents(root)
    is_unit = is_typed_model_or_unit(root) if trust_types else is_recorded_unit(root)
    models = _models_in(root, trust_types=trust_types) if is_unit else []
    loadouts, options = _share_out(root, models)

    copies = 1
    if all(part.number % root.number == 0 for part in parts):
        copies = root.number
    costs = sorted_costs(root.total_costs)
    size = sum(model.number for model in models if model.type not in MODEL_PART_TYPES)
    rules = [rule for part in parts for rule in named_rules(part)]
    keywords = [plain_name(category.name) for part in (root, *models) for category in part.categories]
    return Card(
        name=root.custom_name or plain_name(root.name),
        entry=plain_name(root.name),
        is_unit=is_unit,
        copies=copies,
        role=_role(root),
        notes="\n".join(_notes(root)),
        costs={name: quotient(value, copies) for name, value in costs.items()},
        size=size // copies,
        models=_stack_models(root, loadouts, copies),
        options=_equipment(options, holders=copies),
        profiles={profile: count // copies for profile, count in _count_profiles(root).items()},
        rules=tuple(dict.fromkeys(rules)),
        holders=_holders(root, models, stat_line_types),
        keywords=tuple(dict.fromkeys(keywords)),
    )


def with_contents(root: RecordedSelection) -> list[RecordedSelection]:
    """Return a selection, and then everything in it."""
    return [root, *root.below()]


def is_typed_model_or_unit(selection: RecordedSelection) -> bool:
    """Return whether the type of a selection's entry says that it is a model or a unit."""
    return selection.type in MODEL_TYPES or selection.type in UNIT_TYPES


def plain_name(name: str) -> str:
    """Return a name without the markup that old data puts on some, to catch the eye in the app's menus."""
    return name.replace("**", "").replace("^^", "").strip()


def title_of(member: RecordedMember) -> str:
    """Return what a force or a weapon is called on a card. A custom name alone would hide which one is meant."""
    name = plain_name(member.name)
    if member.custom_name in ("", name):
        return name
    return f"{member.custom_name} ({name})"


def named_rules(member: RecordedMember) -> list[RuleText]:
    """Return the rules of a force or a selection. One without a name is called after it."""
    rules = [RuleText(rule.name or plain_name(member.name), rule.text) for rule in member.rules]
    return list(dict.fromkeys(rules))


def sorted_costs(*amounts: Costs) -> Costs:
    """Return the totals that are not zero, in the order of their names."""
    totals = add_costs(amounts)
    return {name: totals[name] for name in sorted(totals) if totals[name]}


def _title_in(root: RecordedSelection, part: RecordedSelection) -> str:
    # The root's custom name heads the card, and is not repeated on it.
    return plain_name(root.name) if part is root else title_of(part)


def _role(root: RecordedSelection) -> str:
    for category in root.categories:
        if category.is_primary:
            return plain_name(category.name)
    return ""


def _notes(root: RecordedSelection) -> Iterator[str]:
    if root.notes:
        yield root.notes
    for part in root.below():
        if part.notes:
            yield f"{title_of(part)}: {part.notes}"


def _models_in(unit: RecordedSelection, *, trust_types: bool) -> list[RecordedSelection]:
    models = recorded_models_of(unit)
    if trust_types:
        models = [model for model in models if is_typed_model_or_unit(model)]
    return models or [unit]


def _share_out(
    root: RecordedSelection, models: list[RecordedSelection]
) -> tuple[list[_Loadout], list[RecordedSelection]]:
    """Return what each stack of models carries, and the options that the root has as a whole."""
    if not models:
        return [], list(root.below())
    loadouts = {model: _Loadout(model, []) for model in models}
    options: list[RecordedSelection] = []

    def visit(parent: RecordedSelection, carrier: _Loadout | None) -> None:
        for child in parent.selections:
            if child in loadouts:
                visit(child, loadouts[child])
                continue
            if carrier is not None:
                carrier.carried.append(child)
            elif child.type not in UNIT_TYPES:  # A unit within the unit only wraps its models.
                options.append(child)
            visit(child, carrier)

    visit(root, loadouts.get(root))
    return list(loadouts.values()), options


def _equipment(selections: Iterable[RecordedSelection], holders: int) -> tuple[Equipment, ...]:
    """Return how many of each name one holder has, when so many holders share the selections."""
    totals: Counter[str] = Counter()
    for selection in selections:
        totals[title_of(selection)] += selection.number
    return tuple(Equipment(name, quotient(total, holders)) for name, total in totals.items())


def _stack_models(root: RecordedSelection, loadouts: list[_Loadout], copies: int) -> tuple[Model, ...]:
    """Return the models of one copy of the unit. Alike models that were saved apart become one stack."""
    stacks: dict[tuple[str, frozenset[tuple[str, Number]]], Model] = {}
    for selection, carried in loadouts:
        name = _title_in(root, selection)
        equipment = _equipment(carried, holders=selection.number)
        number = selection.number // copies
        key = name, frozenset(equipment)
        if key in stacks:
            number += stacks[key].number
            equipment = stacks[key].equipment
        stacks[key] = Model(name, number, equipment)
    return tuple(stacks.values())


def _count_profiles(selection: RecordedSelection) -> Counter[Profile]:
    """Return how many of each profile there are in a selection, its own included."""
    below: Counter[Profile] = Counter()
    for child in selection.selections:
        below.update(_count_profiles(child))
    own = Counter(dict.fromkeys(selection.profiles, selection.number))
    # A unit often repeats the profile of its models, and is not one more of them. So the greater count holds.
    return own | below


def _holders(
    root: RecordedSelection, models: list[RecordedSelection], stat_line_types: Collection[str]
) -> dict[Profile | RuleText, tuple[str, ...]]:
    """Return the names of the models or weapons that have each rule or profile, unless the whole unit has it."""
    holders: dict[Profile | RuleText, list[str]] = {}
    for part in with_contents(root):
        held: list[Profile | RuleText] = [*named_rules(part)]
        # A weapon's profile names the weapon already.
        has_stat_line = any(profile.type in stat_line_types for profile in part.profiles)
        if has_stat_line or is_typed_model_or_unit(part):
            held += part.profiles
        for item in held:
            holders.setdefault(item, []).append(_title_in(root, part))

    on_models: Counter[Profile | RuleText] = Counter()
    for model in models:
        on_models.update([*named_rules(model), *model.profiles])
    on_every_model = [item for item, count in on_models.items() if count == len(models)]
    of_the_unit = {*named_rules(root), *root.profiles, *on_every_model}
    return {item: tuple(dict.fromkeys(names)) for item, names in holders.items() if item not in of_the_unit}
