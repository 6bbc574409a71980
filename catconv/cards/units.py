"""One root selection of a saved roster, read into a card."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from catconv.cards.deck import Card, Equipment, Model
from catconv.exact import Costs, Number, parse_number, quotient, reduced
from catconv.exports.recorded import Profile, RuleText
from catconv.formats.node import Node

_PARTS_OF_A_MODEL = ("mount", "crew")
_FIGURES = ("model", *_PARTS_OF_A_MODEL)
_UNITS = ("unit", "unit-group")
_NO_CATEGORY = "(No Category)"


class CardPart(NamedTuple):
    """A selection, or a force without what stands in it. `number` and `costs` are totals, as in the file."""

    name: str
    custom_name: str
    type: str
    number: int
    notes: str
    costs: Costs
    profiles: tuple[Profile, ...]
    rules: tuple[RuleText, ...]
    role: str
    keywords: tuple[str, ...]
    children: tuple["CardPart", ...]

    @property
    def title(self) -> str:
        """What it is called below the root, where a custom name alone would hide which weapon is meant."""
        return f"{self.custom_name} ({self.name})" if self.custom_name not in ("", self.name) else self.name

    @property
    def is_figure_or_unit(self) -> bool:
        return self.type in _FIGURES or self.type in _UNITS

    def walk(self) -> Iterator["CardPart"]:
        yield self
        for child in self.children:
            yield from child.walk()


def part_of(node: Node) -> CardPart:
    name = _name(node)
    number = parse_number(node.get("number"))
    categories = [category for category in node.children("categories") if category.get("entryId") != _NO_CATEGORY]
    return CardPart(
        name=name,
        custom_name=node.get("customName").strip(),
        type=node.get("type"),
        number=1 if number is None else max(int(number), 0),
        notes=node.text("customNotes").strip(),
        costs=costs_of(node.children("costs")),
        profiles=tuple(dict.fromkeys(map(_profile, _shown(node, "profiles")))),
        rules=tuple(dict.fromkeys(_rule(rule, name) for rule in _shown(node, "rules"))),
        role=next((_name(category) for category in categories if category.flag("primary")), ""),
        keywords=tuple(_name(category) for category in categories),
        children=selections_of(node) if node.tag == "selection" else (),
    )


def _name(node: Node) -> str:
    """Old data stresses some names with the markup of rule text, to catch the eye in the app's menus."""
    return node.get("name").replace("**", "").replace("^^", "").strip()


def selections_of(node: Node) -> tuple[CardPart, ...]:
    return tuple(part for part in map(part_of, node.children("selections")) if part.number)


def _shown(node: Node, container: str) -> list[Node]:
    return [item for item in node.children(container) if not item.flag("hidden")]


def _profile(node: Node) -> Profile:
    cells = {cell.get("name").strip(): cell.text().strip() for cell in node.children("characteristics")}
    return Profile(node.get("name").strip(), node.get("typeName").strip(), tuple(cells.items()))


def _rule(node: Node, holder: str) -> RuleText:
    return RuleText(node.get("name").strip() or holder, node.text("description").strip())


def costs_of(nodes: Iterable[Node]) -> Costs:
    return summed({node.get("name").strip(): parse_number(node.get("value")) or 0} for node in nodes)


def summed(all_costs: Iterable[Costs]) -> Costs:
    """The totals that are not zero."""
    totals: Costs = {}
    for costs in all_costs:
        for name, value in costs.items():
            totals[name] = totals.get(name, 0) + value
    return {name: reduced(value) for name, value in sorted(totals.items()) if value}


def card_of(root: CardPart, model_types: Collection[str]) -> Card:
    """The card of one unit. `model_types` are the profile types that mark a model, whatever its entry's type."""
    copies = root.number if all(part.number % root.number == 0 for part in root.walk()) else 1
    root = _divided(root, copies) if copies > 1 else root
    is_unit = _is_unit(root, model_types)
    name, root = root.custom_name or root.name, root._replace(custom_name="")
    figures, options = _composition(root, model_types) if is_unit else ([], list(root.walk())[1:])
    return Card(
        name=name,
        entry=root.name,
        is_unit=is_unit,
        copies=copies,
        role=root.role,
        notes="\n".join(_notes(root)),
        costs=summed(part.costs for part in root.walk()),
        size=sum(figure.number for figure, _ in figures if figure.type not in _PARTS_OF_A_MODEL),
        models=_models(figures),
        options=_items(options, 1),
        profiles=dict(_profile_counts(root)),
        rules=tuple(dict.fromkeys(rule for part in root.walk() for rule in part.rules)),
        holders=_holders(root, [figure for figure, _ in figures], model_types),
        keywords=tuple(dict.fromkeys(word for part in (root, *(f for f, _ in figures)) for word in part.keywords)),
    )


def _divided(part: CardPart, copies: int) -> CardPart:
    return part._replace(
        number=part.number // copies,
        costs={name: quotient(value, copies) for name, value in part.costs.items()},
        children=tuple(_divided(child, copies) for child in part.children),
    )


def _has_stat_line(part: CardPart, model_types: Collection[str]) -> bool:
    return any(profile.type in model_types for profile in part.profiles)


def _is_unit(root: CardPart, model_types: Collection[str]) -> bool:
    """Whole games give every entry the type `upgrade`, so a stat line or a price on a profile counts too."""
    parts = list(root.walk())
    is_priced = any(value > 0 for part in parts for value in part.costs.values())
    # A free choice with models deep inside it is a lore that summons them.
    near = parts if is_priced or root.is_figure_or_unit else [root, *root.children]
    if any(part.type in _FIGURES or _has_stat_line(part, model_types) for part in near):
        return True
    if any(part.type in _UNITS for part in near):
        # Some data also gives its settings the type `unit`.
        return is_priced or not model_types or any(part.profiles for part in parts)
    return is_priced and bool(root.profiles)


Figure = tuple[CardPart, list[CardPart]]


def _composition(root: CardPart, model_types: Collection[str]) -> tuple[list[Figure], list[CardPart]]:
    """Each stack of models with what it carries, and what the unit as a whole has."""
    options: list[CardPart] = []
    figures: list[Figure] = [(root, options)] if root.type in _FIGURES else []

    def visit(part: CardPart, carried: list[CardPart], on_a_model: bool) -> None:
        is_model = part.type in _FIGURES or (
            not on_a_model
            and (part.type in _UNITS or _has_stat_line(part, model_types))
            and not any(child.is_figure_or_unit for child in part.children)
        )
        if is_model:
            carried = []
            figures.append((part, carried))
        elif part.type not in _UNITS or on_a_model:
            carried.append(part)
        for child in part.children:
            visit(child, carried, on_a_model or is_model)

    for child in root.children:
        visit(child, options, root.type in _FIGURES)
    if root.type in _FIGURES or not figures:
        return figures or [(root, options)], []
    return figures, options


def _items(parts: Iterable[CardPart], holders: int) -> tuple[Equipment, ...]:
    totals: Counter[str] = Counter()
    for part in parts:
        totals[part.title] += part.number
    return tuple(Equipment(name, quotient(total, holders)) for name, total in totals.items())


def _models(figures: list[Figure]) -> tuple[Model, ...]:
    """Alike models may be saved as several selections."""
    stacks: dict[tuple[str, frozenset[tuple[str, Number]]], Model] = {}
    for figure, carried in figures:
        model = Model(figure.title, figure.number, _items(carried, figure.number))
        key = model.name, frozenset(model.equipment)
        stacks[key] = stacks[key]._replace(number=stacks[key].number + model.number) if key in stacks else model
    return tuple(stacks.values())


def _profile_counts(part: CardPart) -> Counter[Profile]:
    below: Counter[Profile] = Counter()
    for child in part.children:
        below.update(_profile_counts(child))
    # A unit often repeats the profile of its models, and is not one more of them.
    return Counter(dict.fromkeys(part.profiles, part.number)) | below


def _holders(
    root: CardPart, figures: list[CardPart], model_types: Collection[str]
) -> dict[Profile | RuleText, tuple[str, ...]]:
    holders: dict[Profile | RuleText, dict[str, None]] = {}
    for part in root.walk():
        is_model = part.is_figure_or_unit or _has_stat_line(part, model_types)
        own: list[Profile | RuleText] = [*part.rules, *(part.profiles if is_model else ())]
        for held in own:
            holders.setdefault(held, {})[part.title] = None
    on_models = Counter(held for figure in figures for held in (*figure.rules, *figure.profiles))
    shared = {*root.rules, *root.profiles, *(held for held, count in on_models.items() if count == len(figures))}
    return {held: tuple(names) for held, names in holders.items() if held not in shared}


def _notes(root: CardPart) -> Iterator[str]:
    return (part.notes if part is root else f"{part.title}: {part.notes}" for part in root.walk() if part.notes)
