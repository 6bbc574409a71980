"""Tell apart the options of one name that a parent offers.

A tank offers `Bolter` in the groups `Hull` and `Turret`. A list writes `Bolter @ Turret` for the second. After the sign
stands a group around the option, one of its categories, or else an id, whichever the others do not share.
"""

import re
from collections.abc import Iterator, Sequence

from catconv.data.options import EntryOption
from catconv.names import folded

_SIGN = " @ "
# Any other character may divide the items of pasted text.
_PLAIN_WORDS = re.compile(r"[\w '’/.+-]+")


def name_and_qualifier(written: str) -> tuple[str, str]:
    """Split `Bolter @ Turret` into its two parts. The second is empty for a name alone."""
    name, sign, qualifier = written.rpartition(_SIGN)
    if not sign:
        return written, ""
    return name, qualifier


def fitting(namesakes: Sequence[EntryOption], qualifier: str) -> list[EntryOption]:
    """Return the options that a qualifier is true of."""
    wanted = folded(qualifier)
    return [option for option in namesakes if wanted in map(folded, _qualifiers(option))]


def qualified_name(option: EntryOption, namesakes: Sequence[EntryOption]) -> str:
    """Return what a list writes to get just this one of the options of its name."""
    name = " ".join(option.name.split())
    if len(namesakes) < 2:
        return name
    usable = [each for each in _qualifiers(option) if _PLAIN_WORDS.fullmatch(each)]
    best = min(usable, key=lambda qualifier: len(fitting(namesakes, qualifier)), default=None)
    if best is None:
        return name
    return name + _SIGN + " ".join(best.split())


def _qualifiers(option: EntryOption) -> Iterator[str]:
    """Yield all that may follow the sign for an option, with what a player knows best first."""
    entry = option.entry
    for group in reversed(option.groups):
        yield group.name
    for category_id in (entry.primary, *entry.categories):
        if category_id and (category := entry.catalogue.category(category_id)):
            yield category.name
    yield entry.id
    yield from reversed(option.path.split("::"))
    for group in reversed(option.groups):
        yield group.entry.id
