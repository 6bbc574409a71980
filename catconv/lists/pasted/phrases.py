"""Split a phrase of pasted text into items.

`Iron Will, Iron Heart, 2x Pistol (Scope)` is three items, the last with `Scope` under it. But if the data knows
`Iron Will, Iron Heart`, it is two. A name may hold a comma, a colon or brackets, so the caller says which are known.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from catconv.budget import spend
from catconv.lists.model import ListItem
from catconv.names import is_same_name

IsKnown = Callable[[str], bool]

# A comma before a digit is inside a number.
_COMMA = r",(?!\d)|;"
# New Recruit has printed two names with nothing between them: `Sabre upgradeKnife`.
_SEAM = r"(?<=[a-z)])(?=[A-Z]|\d+x )"
_MOST_PIECES_IN_A_NAME = 6
_MOST_LEVELS = 30


class _Division(NamedTuple):
    """One way to divide the first pieces of a phrase: its last name is the pieces from `start` on."""

    unknown_pieces: int
    names: int
    start: int


def items_in(text: str, is_known: IsKnown, line: int, level: int = 0, *, conjunction: str = "") -> tuple[ListItem, ...]:
    """Return the items of a phrase, each with what stands in brackets after it."""
    return tuple(_read_item(name, is_known, line, level) for name in names_in(text, is_known, conjunction))


def names_in(text: str, is_known: IsKnown, conjunction: str = "") -> list[str]:
    """Split a phrase at its commas and semicolons, and at the words that match `conjunction`, but not inside a name.

    The division that leaves the fewest pieces unknown is taken, and of those the one with the fewest names.
    """
    separator = f"{_COMMA}|{_SEAM}"
    if conjunction:
        separator = rf",? (?i:{conjunction}) |{separator}"
    spans = [(start, end) for start, end in _spans(text, separator) if text[start:end].strip()]
    if len(spans) < 2:
        return [text[start:end].strip() for start, end in spans]

    def run(start: int, end: int) -> str:
        return text[spans[start][0] : spans[end - 1][1]].strip()

    best = [_Division(0, 0, 0)]
    for end in range(1, len(spans) + 1):
        divisions = []
        for start in range(max(0, end - _MOST_PIECES_IN_A_NAME), end):
            before = best[start]
            if _is_one_name(run(start, end), is_known):
                divisions.append(_Division(before.unknown_pieces, before.names + 1, start))
            # A misspelt `Teeth and claws` is one unknown name, and not two.
            elif start == end - 1 or not re.search(_COMMA, run(start, end)):
                divisions.append(_Division(before.unknown_pieces + end - start, before.names + 1, start))
        best.append(min(divisions))

    names = []
    end = len(spans)
    while end:
        names.append(run(best[end].start, end))
        end = best[end].start
    return names[::-1]


def head_and_rest(text: str, is_known: IsKnown) -> tuple[str, str]:
    """Split `Head: rest` at the last colon that leaves a known head, or else at the first."""
    pieces = [text[start:end] for start, end in _spans(text, r":(?!\d)")]
    head = pieces[0]
    for end in range(min(len(pieces), _MOST_PIECES_IN_A_NAME), 1, -1):
        longer = ":".join(pieces[:end])
        if is_known(ListItem.parse(longer).name):
            head = longer
            break
    return head.strip(), text[len(head) + 1 :].strip()


def known_under(head: str, is_known: IsKnown) -> IsKnown:
    """Return which names are known under a head. Under `Rifle, knife` those words are its two parts, and not itself."""
    if "," not in head:
        return is_known
    return lambda name: is_known(name) and not is_same_name(name, head)


def bracketed(text: str) -> tuple[str, str]:
    """Split `Name (inside)` into its two parts. The second is empty if the text does not end in brackets."""
    if not text.endswith(")"):
        return text, ""
    depth = 0
    for position in range(len(text) - 1, 0, -1):
        if text[position] == ")":
            depth += 1
        elif text[position] == "(":
            depth -= 1
        if depth == 0:
            return text[:position].strip(), text[position + 1 : -1].strip()
    return text, ""


def _is_one_name(text: str, is_known: IsKnown) -> bool:
    """Return whether a text is a known name, with or without a count before it and something in brackets after it."""
    spend(20)
    for written in dict.fromkeys((text, bracketed(text)[0])):
        item = ListItem.parse(written)
        if any(is_known(reading.name) for reading in (item, *item.other_readings())):
            return True
    return False


def _read_item(text: str, is_known: IsKnown, line: int, level: int) -> ListItem:
    """Return one item. What is in brackets goes under it, unless the brackets are a part of a known name."""
    whole = ListItem.parse(text, line)
    head, inside = bracketed(text)
    if not inside or is_known(whole.name) or level > _MOST_LEVELS:
        return whole
    item = ListItem.parse(head, line)
    return item._replace(items=items_in(inside, known_under(item.name, is_known), line, level + 1))


def _spans(text: str, separator: str) -> Iterator[tuple[int, int]]:
    """Yield where each piece begins and ends. A separator in brackets or in a player's own name divides nothing."""
    # A name in quotes is matched as a whole, so that the signs in it are not seen.
    signs = rf' "[^"]*"(?=[,;:)]| \(|$)|[()]|(?P<separator>{separator})'
    depth = start = 0
    for sign in re.finditer(signs, text):
        if sign[0] == "(":
            depth += 1
        elif sign[0] == ")":
            depth = max(0, depth - 1)
        elif sign["separator"] is not None and depth == 0:
            yield start, sign.start()
            start = sign.end()
    yield start, len(text)
