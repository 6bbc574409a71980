"""The records of `prices`, from a row of the sheet to the report."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from catconv.exact import Number
from catconv.findings import Finding
from catconv.units.listings import UnitListing


class PriceCode(StrEnum):
    """The codes of the findings."""

    UNKNOWN_UNIT = "unknown-unit"
    SEVERAL_UNITS = "several-units"
    UNKNOWN_SIZE = "unknown-size"
    NOT_A_NUMBER = "not-a-number"
    UNPRICED_UNIT = "unpriced-unit"
    PRICE_DIFFERS = "price-differs"
    CONTRADICTION = "contradiction"
    NOT_APPLIED = "not-applied"
    IGNORED_COLUMN = "ignored-column"
    IGNORED_FILE = "ignored-file"


class PriceRow(NamedTuple):
    """A row of the sheet, as text. An absent cell is empty. `others` has a cell for each further column."""

    line: int
    name: str
    models: str
    copy: str
    catalogue: str
    id: str
    game: str
    others: tuple[str, ...]


class PriceSheet(NamedTuple):
    """The rows under the header, which is on `line`. `headings` are those of each row's `others`."""

    file: str
    line: int
    headings: tuple[str, ...]
    rows: list[PriceRow]


class WantedPrice(NamedTuple):
    """One price of a row that fits a unit and a size: `old` is the data's, and `new` the sheet's.

    `cost` is the cost type's name as `units` gives it. Rows that mean one unit of one faction share their `listing`.
    """

    line: int
    listing: UnitListing
    models: int
    copy: int
    cost: str
    old: Number
    new: Number

    @property
    def name(self) -> str:
        """The unit's name, as the data spells it."""
        return self.listing.option.entry.name.strip()

    @property
    def differs(self) -> bool:
        """Whether the sheet asks for another price than the data had."""
        return self.old != self.new


class AppliedChange(NamedTuple):
    """A value that went from `old` to `new`, with a unit of the sheet that it prices and a size whose price moved."""

    name: str
    models: int
    file: str
    line: int | None
    old: Number
    new: Number


class PriceUpdate(NamedTuple):
    """What was written. `left` has each price that the data still lacks, and why, in words that name no row."""

    applied: list[AppliedChange]
    left: Mapping[WantedPrice, str]
    values_changed: Mapping[str, int]


class PriceOutcome(StrEnum):
    """What became of one price of the sheet."""

    SAME = "same"
    DIFFERS = "differs"
    APPLIED = "applied"


class CheckedPrice(NamedTuple):
    """One price of the sheet (`new`), beside the one that the data had (`old`)."""

    line: int
    name: str
    id: str
    catalogue: str
    models: int
    copy: int
    cost: str
    old: Number
    new: Number
    outcome: PriceOutcome


class PriceReport(NamedTuple):
    """What `check_prices` returns. `rows` is the number of the sheet's rows, and `prices` are of those that fit.

    `values_changed` has their number in each file. `applied` lists a value once for each unit that it prices.
    """

    findings: list[Finding]
    applied: list[AppliedChange]
    prices: list[CheckedPrice]
    rows: int
    values_changed: Mapping[str, int]
