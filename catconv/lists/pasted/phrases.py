"""Splits `a, 2x b, c (d, e)` into names. A name may itself hold a comma, a colon or brackets, so the data decides."""

import re
from collections.abc import Callable, Iterator

from catconv.lists.model import ListItem

Known = Callable[[str], bool]

_MOST_COMMAS_IN_A_NAME = 6
_MOST_LEVELS = 30


def items_in(text: str, known: Known, line: int, level: int = 0) -> tuple[ListItem, ...]:
    """The items of a phrase. Each is the longest run of its pieces that is a known name, or else one piece."""
    pieces = [piece.strip() for piece in _split(text, ",") if piece.strip()]
    items = []
    start = 0
    while start < len(pieces):
        ends = range(min(len(pieces), start + _MOST_COMMAS_IN_A_NAME), start + 1, -1)
        end = next((end for end in ends if _is_one_name(", ".join(pieces[start:end]), known)), start + 1)
        items.append(_item(", ".join(pieces[start:end]), known, line, level))
        start = end
    return tuple(items)


def head_and_rest(text: str, known: Known) -> tuple[str, str]:
    """`Head: rest`, parted at the last colon that leaves a known head, or else at the first."""
    pieces = list(_split(text, ":"))
    heads = (":".join(pieces[:end]) for end in range(min(len(pieces), _MOST_COMMAS_IN_A_NAME), 0, -1))
    head = next((head for head in heads if known(ListItem.parse(head).name)), pieces[0])
    return head.strip(), text[len(head) + 1 :].strip()


def bracketed(text: str) -> tuple[str, str]:
    """`Name (what closes it)` as its two parts; the second is empty if the text does not end so."""
    depth = 0
    for position in range(len(text) - 1, 0, -1) if text.endswith(")") else ():
        depth += (text[position] == ")") - (text[position] == "(")
        if depth == 0:
            return text[:position].strip(), text[position + 1 : -1].strip()
    return text, ""


def _is_one_name(text: str, known: Known) -> bool:
    # Names are compared without their punctuation, so `Sword, Shield` must not pass for `Sword Shield`.
    return any(
        "," in name and known(name) for name in (ListItem.parse(text).name, ListItem.parse(bracketed(text)[0]).name)
    )


def _item(text: str, known: Known, line: int, level: int) -> ListItem:
    whole = ListItem.parse(text, line)
    head, parts = bracketed(text)
    if known(whole.name) or not parts or level > _MOST_LEVELS:
        return whole
    return ListItem.parse(head, line)._replace(items=items_in(parts, known, line, level + 1))


def _split(text: str, separator: str) -> Iterator[str]:
    """Split at each separator that stands outside brackets and a player's own name, and not inside a number."""
    depth = start = 0
    for sign in re.finditer(rf' "[^"]*"(?=[,:)]| \(|$)|[()]|{separator}(?!\d)', text):
        if sign[0] == separator and depth == 0:
            yield text[start : sign.start()]
            start = sign.end()
        depth = max(0, depth + (sign[0] == "(") - (sign[0] == ")"))
    yield text[start:]
