"""The `team rules` of an event's file.

Each counts the lists of one team, in the words of a house rule:

    {count: list, exactly: 5}                       all of them
    {count: list, with: Titanic, at most: 2}        those that have something of that name or keyword
    {each name: unit, count: list, at most: 1}      for each unit, those that have it
"""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from catconv.findings import Location
from catconv.names import singular
from catconv.rulebooks.model.written import WrittenValue

_FACTION = singular("faction")


class Counted(Enum):
    """Which lists of a team a rule counts."""

    ALL = auto()
    WITH = auto()
    EACH_FACTION = auto()
    EACH_NAME = auto()


class TeamRule(NamedTuple):
    """One rule across a team. `names` are those of `with` or `each name`, and `excepted` those of `except`.

    `as_one` has, by its key, each name that counts as another. `mentions` are all the names that the game must have.
    """

    id: str
    says: str
    counted: Counted
    names: tuple[str, ...]
    excepted: tuple[str, ...]
    as_one: dict[str, str]
    least: int
    most: int | None
    mentions: dict[str, Location]


def read_team_rules(pages: Iterable[WrittenValue], taken_ids: Iterable[str]) -> list[TeamRule]:
    """Return the team rules of an event's files. `taken_ids` are those of its house rules."""
    taken = set(taken_ids)
    rules = []
    for page in pages:
        for written in page["team rules"].each():
            rule = _read_rule(written)
            if rule.id in taken:
                raise written["id"].error(f"two rules have the id {rule.id!r}")
            taken.add(rule.id)
            rules.append(rule)
    return rules


def _read_rule(written: WrittenValue) -> TeamRule:
    if not written["id"].text:
        raise written["id"].error("a team rule's `id` cannot be blank")
    counted = _what_is_counted(written)
    named = written.get("each name") or written["with"]
    least, most = _read_bounds(written, counted)

    mentioned = written["except"].each()
    if counted is not Counted.EACH_FACTION:
        mentioned += named.each()
    as_one: dict[str, str] = {}
    for name, others in written["as one"].items():
        for member in others.with_value(name), *others.each():
            if as_one.setdefault(singular(member.text), name) != name:
                raise member.error(f"{member.text!r} counts as {as_one[singular(member.text)]!r} already")
            mentioned.append(member)
    return TeamRule(
        id=written["id"].text,
        says=written["says"].text,
        counted=counted,
        names=named.texts,
        excepted=written["except"].texts,
        as_one=as_one,
        least=least,
        most=most,
        mentions={name.text: name.location for name in mentioned},
    )


def _what_is_counted(written: WrittenValue) -> Counted:
    for key in "each name", "with":
        if written.get(key) and not (written[key].texts and all(written[key].texts)):
            raise written[key].error(f"`{key}` needs a name")
    if written.get("each name"):
        if written.get("with"):
            raise written["with"].error("a team rule has `each name` or `with`, not both")
        keys = [singular(name) for name in written["each name"].texts]
        if _FACTION not in keys:
            return Counted.EACH_NAME
        if len(keys) > 1:
            raise written["each name"].error("`faction` needs a rule of its own")
        return Counted.EACH_FACTION
    if written.get("as one"):
        raise written["as one"].error("`as one` needs `each name`")
    if written.get("with"):
        return Counted.WITH
    if written.get("except"):
        raise written["except"].error("`except` needs `each name` or `with`")
    return Counted.ALL


def _read_bounds(written: WrittenValue, counted: Counted) -> tuple[int, int | None]:
    """Return the fewest and the most lists that a rule allows."""
    if not written.has_any("at most", "at least", "exactly"):
        raise written.error("a team rule needs `at most`, `at least` or `exactly`")
    if counted in (Counted.EACH_NAME, Counted.EACH_FACTION) and written.has_any("at least", "exactly"):
        raise written.error("with `each name`, a team rule takes only `at most`")
    if exactly := written.get("exactly"):
        if written.has_any("at most", "at least"):
            raise exactly.error("`exactly` leaves no room for `at most` or `at least`")
        return exactly.value, exactly.value
    least = written["at least"].value or 0
    most = written["at most"].value
    if most is not None and least > most:
        raise written.error(f"no team can have at least {least} lists and at most {most}")
    return least, most
