"""A list of units as a table, as JSON or as CSV."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from catconv.exact import Costs, spelled
from catconv.exports.recorded import Profile
from catconv.output.lines import counted, log_line
from catconv.output.values import as_csv, as_json, priced
from catconv.units.run import Unit, UnitOption


def as_units_json(units: Sequence[Unit]) -> bytes:
    return as_json({"units": [_unit(unit) for unit in units]})


def _unit(unit: Unit) -> dict[str, object]:
    return {
        "name": unit.name,
        "id": unit.id,
        "game": unit.game,
        "catalogue": unit.catalogue,
        "offered_by": unit.offered_by,
        "role": unit.role,
        "categories": unit.categories,
        "costs": unit.costs,
        "sizes": [{"models": models, "costs": costs} for models, costs in unit.sizes.items()],
        "open_ended": unit.open_ended,
        "profiles": [_profile(profile) for profile in unit.profiles],
        "rules": [rule._asdict() for rule in unit.rules],
        "options": [_option(option) for option in unit.options],
    }


def _profile(profile: Profile) -> dict[str, object]:
    return {"name": profile.name, "type": profile.type, "characteristics": dict(profile.characteristics)}


def _option(option: UnitOption) -> dict[str, object]:
    return {
        "name": option.name,
        "id": option.id,
        "type": option.type,
        "min": option.minimum,
        "max": option.maximum,
        "selected": option.selected,
        "costs": option.costs,
        "profiles": [_profile(profile) for profile in option.profiles],
        "options": [_option(inner) for inner in option.options],
    }


def as_units_csv(units: Sequence[Unit]) -> bytes:
    """A row for each size of each unit, with a column for each cost type."""
    kinds = list(dict.fromkeys(kind for unit in units for costs in unit.sizes.values() for kind in costs))
    rows: list[Iterable[object]] = []
    for unit in units:
        first = unit.game, unit.catalogue, unit.name, unit.role
        profiles = "; ".join(dict.fromkeys(profile.name for profile in unit.profiles))
        options = "; ".join(dict.fromkeys(option.name for _, option in _walk(unit.options) if option.type != "group"))
        last = "; ".join(unit.categories), profiles, options, unit.id
        rows += ((*first, size, *(costs.get(kind, 0) for kind in kinds), *last) for size, costs in unit.sizes.items())
    header = "game", "catalogue", "name", "role", "models", *kinds, "categories", "profiles", "options", "id"
    return as_csv(header, rows)


def _walk(options: Iterable[UnitOption], depth: int = 0) -> Iterator[tuple[int, UnitOption]]:
    for option in options:
        yield depth, option
        yield from _walk(option.options, depth + 1)


def as_units_table(units: Sequence[Unit], width: int, details: bool = False) -> str:
    """A table for each catalogue. With `details`, each unit has one, followed by its profiles and options."""
    blocks = []
    for catalogue, listed in groupby(units, key=lambda unit: unit.catalogue):
        blocks.append(log_line(catalogue))
        if details:
            blocks += (block for unit in listed for block in _details(unit, width))
        else:
            blocks.append(_prices(listed, width))
    return "\n".join(map(log_line, "\n\n".join((*blocks, counted(len(units), "unit"))).split("\n")))


def _prices(units: Iterable[Unit], width: int) -> str:
    from catconv.output.grid import grid

    rows = (
        ("", "", *step) if index else (unit.name, unit.role, *step)
        for unit in units
        for index, step in enumerate(_steps(unit))
    )
    return grid(("Unit", "Role", "Models", "Cost"), rows, width)


def _steps(unit: Unit) -> list[tuple[str, str]]:
    """Sizes in a row with one price are a range, and so are those in which each further model costs the same."""
    sizes, steps, start = list(unit.sizes.items()), [], 0
    while start < len(sizes):
        length, rise = _run(sizes[start:])
        (first, costs), last = sizes[start], sizes[start + length - 1][0]
        price = priced(costs) + (f", then {priced(rise)} a model" if rise else "")
        steps.append((f"{first}-{last}" if length > 1 else str(first), price))
        start += length
    if unit.open_ended:
        steps[-1] = f"{steps[-1][0].partition('-')[0]} or more", steps[-1][1]
    return steps


def _rise(before: Costs, after: Costs) -> Costs:
    return {kind: rise for kind in {**before, **after} if (rise := after.get(kind, 0) - before.get(kind, 0))}


def _run(sizes: list[tuple[int, Costs]]) -> tuple[int, Costs]:
    """How many of the first sizes go up by one model and one rise in price, and that rise."""
    rises = (_rise(old, new) if big == small + 1 else None for (small, old), (big, new) in pairwise(sizes))
    rise, alike = next(groupby(rises), (None, ()))
    length = 1 + len(list(alike))
    # One rise alone is a step in the price, not a price for each model.
    return (1, {}) if rise is None or (rise and length == 2) else (length, rise)


def _details(unit: Unit, width: int) -> Iterator[str]:
    from catconv.output.grid import grid, wrapped
    from catconv.output.markup import unmarked

    yield _prices([unit], width)
    rules = ", ".join(rule.name for rule in unit.rules)
    yield wrapped((f"Categories: {', '.join(unit.categories)}", rules and f"Rules: {rules}"), width)
    tables: dict[tuple[str, ...], list[list[str]]] = {}
    for profile in dict.fromkeys((*unit.profiles, *(p for _, option in _walk(unit.options) for p in option.profiles))):
        cells = {profile.type: profile.name, **dict(profile.characteristics)}
        tables.setdefault(tuple(cells), []).append([unmarked(cell) for cell in cells.values()])
    yield from (grid(header, rows, width) for header, rows in tables.items())
    if unit.options:
        rows = (("· " * depth + each.name, _limits(each), priced(each.costs)) for depth, each in _walk(unit.options))
        yield grid(("Option", "Allowed", "Cost"), rows, width)


def _limits(option: UnitOption) -> str:
    if option.maximum is None:
        return f"{spelled(option.minimum)} or more" if option.minimum else ""
    return (
        spelled(option.maximum)
        if option.minimum == option.maximum
        else f"{spelled(option.minimum)}-{spelled(option.maximum)}"
    )
