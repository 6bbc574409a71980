"""One difference between two revisions of a game's data, or between two rosters."""

from enum import StrEnum
from typing import NamedTuple

from catconv.exact import Number, spelled


class ChangeKind(StrEnum):
    COST = "cost"
    ADDED = "added"
    REMOVED = "removed"
    RENAMED = "renamed"
    MOVED = "moved"
    COUNT = "count"
    STAT = "stat"
    RULE = "rule"
    LIMIT = "limit"
    CATEGORY = "category"
    MODIFIER = "modifier"
    OTHER = "other"
    REVISION = "revision"


class SizePrice(NamedTuple):
    """What a unit of from `least` to `most` models cost, and what it costs now."""

    least: int
    most: int
    old: Number
    new: Number


class Change(NamedTuple):
    """`id` and `name` are those of the entry, link, profile or rule concerned, and `path` the names that lead to it.

    `message` says the rest in words. A `minor` change is one that players do not see, or that another one sums up.
    """

    kind: ChangeKind
    file: str
    id: str | None
    name: str
    field: str | None
    old: str | Number | None
    new: str | Number | None
    path: tuple[str, ...]
    message: str
    minor: bool = False
    sizes: tuple[SizePrice, ...] = ()


def arrow(old: str | Number | None, new: str | Number | None) -> str:
    """`80 → 75`."""
    return " → ".join(
        "none" if value is None else value if isinstance(value, str) else spelled(value) for value in (old, new)
    )
