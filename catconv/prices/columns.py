"""Which columns of a sheet hold prices, and what the text in such a cell amounts to."""

from collections.abc import Collection

from catconv.errors import CatconvError
from catconv.exact import Number, parse_amount, parse_limit, parse_number, spelled
from catconv.findings import Finding, Severity
from catconv.names import nearest
from catconv.prices.model import PriceCode, PriceSheet
from catconv.prices.sheet import OPTIONAL_HEADINGS, cell_key

# What `units` writes for people to read.
_UNREAD_HEADINGS = ("role", "categories", "profiles", "options")


def cost_columns(sheet: PriceSheet, cost_names: Collection[str]) -> dict[int, list[str]]:
    """Return the cost types that each column of prices may mean, by its place among the sheet's `headings`.

    Two games in a folder may have `pts` and `Pts`. A heading then means both, unless the other has a column too.
    """
    columns: dict[int, list[str]] = {}
    for position, heading in enumerate(sheet.headings):
        key = cell_key(heading)
        alike = [name for name in cost_names if cell_key(name) == key]
        meant = [name for name in alike if name == heading or name not in sheet.headings]
        is_repeated = meant in columns.values() or (not meant and (alike or key in ("name", *OPTIONAL_HEADINGS)))
        if is_repeated:
            raise CatconvError(f"has two columns called {heading!r}; rename or remove one", sheet.file, sheet.line)
        if meant:
            columns[position] = meant
    return columns


def refuse_without_prices(sheet: PriceSheet, cost_names: Collection[str], *, are_units_free: bool) -> None:
    """Refuse a sheet with no column of prices, unless it is what `units` writes for units that cost nothing."""
    if are_units_free and set(_UNREAD_HEADINGS) <= set(sheet.headings):
        return
    names = " or ".join(map(repr, cost_names))
    remedy = f"its heading must be {names}" if names else "the data has no cost type"
    raise CatconvError(f"has no column of prices; {remedy}", sheet.file, sheet.line)


def misspelt_columns(sheet: PriceSheet, cost_names: Collection[str]) -> list[Finding]:
    """Return a warning for each ignored column whose heading is nearly one that would be read."""
    present = {cell_key(heading) for heading in sheet.headings}
    absent = [name for name in cost_names if cell_key(name) not in present]
    for heading in OPTIONAL_HEADINGS:
        if not any(getattr(row, heading) for row in sheet.rows):
            absent.append(heading)
    expected = {cell_key(name) for name in (*cost_names, *_UNREAD_HEADINGS)}
    warnings = []
    for heading in dict.fromkeys(sheet.headings):
        if cell_key(heading) not in expected and (meant := nearest(heading, absent)):
            message = f"the column {heading!r} is ignored; did you mean {meant!r}?"
            warnings.append(Finding(PriceCode.IGNORED_COLUMN, Severity.WARNING, message, sheet.file, sheet.line))
    return warnings


def parse_price(text: str, cost: str, current: Number) -> Number:
    """Return the price in a cell, or raise `ValueError` with the words for what is wrong with it.

    `current` is the data's price. It settles what `1.125` means, and stands for a third that `units` had to round.
    """
    number = cell_key(text).removeprefix("'").removesuffix(cell_key(cost)).strip().replace("\N{MINUS SIGN}", "-")
    if parse_number(number.replace(",", ".")) == parse_number(spelled(current)):
        return current
    # `parse_amount` passes over a word for points, which is wrong in the column of another cost.
    is_in_points = parse_amount(f"1 {cost}") is not None
    if parse_amount(number) is None or (number[-1].isalpha() and not is_in_points):
        raise ValueError(f"{text!r} is not a number")
    may_have_thousands = len(number.partition(".")[2]) == 3
    if may_have_thousands and number.replace(".", "") == spelled(current):
        return current
    price = parse_limit(number)
    if price < 0 <= current:
        raise ValueError(f"{text!r} is negative, and the data's price of {spelled(current)} is not")
    return price
