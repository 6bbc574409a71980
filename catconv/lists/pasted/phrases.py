"""Split a phrase of pasted text into items.

`Iron Will, Iron Heart, 2x Pistol (Scope)` is three items, the last with `Scope` under it. But if the data knows
`Iron Will, Iron Heart`, it is two. A name may hold a comma, a colon or brackets, so the caller says which are known.
"""

import re
from collections.abc import Callable, Iterator

from catconv.lists.model import ListItem

IsKnown = Callable[[str], bool]

_MOST_PIECES_IN_A_NAME = 6
_MOST_LEVELS = 30


def items_in(text: str, is_known: IsKnown, line: int, level: int = 0) -> tuple[ListItem, ...]:
    """Return the items of a phrase. Each is the longest run of its pieces that is a known name, or else one piece."""
    pieces = [piece.strip() for piece in _split(text, ",") if piece.strip()]
    items = []
    start = 0
    while start < len(pieces):
        end = min(len(pieces), start + _MOST_PIECES_IN_A_NAME)
        while end > start + 1 and not _is_one_name(", ".join(pieces[start:end]), is_known):
            end -= 1
        items.append(_read_item(", ".join(pieces[start:end]), is_known, line, level))
        start = end
    return tuple(items)


def head_and_rest(text: str, is_known: IsKnown) -> tuple[str, str]:
    """Split `Head: rest` at the last colon that leaves a known head, or else at the first."""
    pieces = list(_split(text, ":"))
    head = pieces[0]
    for end in range(min(len(pieces), _MOST_PIECES_IN_A_NAME), 1, -1):
        longer = ":".join(pieces[:end])
        if is_known(ListItem.parse(longer).name):
            head = longer
            break
    return head.strip(), text[len(head) + 1 :].strip()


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
    """Return whether a text with commas is a known name, with or without something in brackets after it."""
    for written in text, bracketed(text)[0]:
        name = ListItem.parse(written).name
        if "," in name and is_known(name):
            return True
    return False


def _read_item(text: str, is_known: IsKnown, line: int, level: int) -> ListItem:
    """Return one item. What is in brackets goes under it, unless the brackets are a part of a known name."""
    whole = ListItem.parse(text, line)
    head, inside = bracketed(text)
    if not inside or is_known(whole.name) or level > _MOST_LEVELS:
        return whole
    return ListItem.parse(head, line)._replace(items=items_in(inside, is_known, line, level + 1))


def _split(text: str, separator: str) -> Iterator[str]:
    """Split at each separator that stands outside brackets and a player's own name, and not inside a number."""
    # A name in quotes is matched as a whole, so that the signs in it are not seen.
    signs = rf' "[^"]*"(?=[,:)]| \(|$)|[()]|{separator}(?!\d)'
    depth = start = 0
    for sign in re.finditer(signs, text):
        if sign[0] == "(":
            depth += 1
        elif sign[0] == ")":
            depth = max(0, depth - 1)
        elif sign[0] == separator and depth == 0:
            yield text[start : sign.start()]
            start = sign.end()
    yield text[start:]
