"""Find the one sensible reading of a name that the data spells otherwise.

    Blesssings of War       Blessings of War            a slip of a letter or two
    Lantern of Dawn         The Lantern of Dawn         an article, the order of words, or a suffix in brackets
    Ilves                   Ilves, Keeper of Gates      a shorter or a longer form
    Heavy carbine           (not Carbine)               another thing
    Level 3                 (not Level 2)               another thing

The closest kind of likeness decides. If two names are alike in that way, there is no reading.
"""

import functools
import re
from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from catconv.budget import spend
from catconv.data.catalogue import Catalogue
from catconv.names import singular, stems

READ_AS = "read-as"

_ARTICLES = frozenset(stems("the a an of"))
# What follows one of these is something that the thing has, and so no part of a longer name for it.
_LINKS = frozenset(stems("with without and or on in plus no not +"))
# A name with one of these words and a name without it are two things, in any army.
_QUALIFIERS = frozenset(
    stems(
        "twin linked dual double triple quad pair paired two three four five six second extra additional another "
        "heavy light great greater lesser large small long short master crafted veteran elite mounted winged"
    )
)
_NUMBER = re.compile(r"\d+|\b(?:i{1,3}|iv|vi{0,3}|ix)\b")
_SUFFIX = re.compile(r"\s*(?:\[[^\[\]]*\]|\([^()]*\))$")
_LONGEST_NAME = 200
# The fewest letters of a word in which one, and two, may be wrong.
_LETTERS_FOR_ONE_SLIP = 5
_LETTERS_FOR_TWO_SLIPS = 8
_MOST_SLIPS = 2
_MOST_ADDED_WORDS = 2


class Likeness(IntEnum):
    """How a written name is like one of the data. The lowest is the closest."""

    SAME = auto()
    WORDING = auto()
    SPELLING = auto()
    PART = auto()


class _Name(NamedTuple):
    """The stems of a name without its articles: of all before a suffix in brackets, and of that suffix."""

    words: tuple[str, ...]
    suffix: tuple[str, ...]


def reading_of(name: str, offered: Iterable[str], catalogue: Catalogue | None) -> str | None:
    """Return the offered name that a written one means, or None if none does or two fit equally.

    A name that an entry in the catalogue's reach has as its own is that entry, and is read as no other. Pass None for
    a name that is of no entry, such as a faction's or a force's.
    """
    likeness, found = closest(name, offered)
    if len(found) != 1:
        return None
    if catalogue and likeness is not Likeness.SAME and _has_an_entry_called(name, catalogue):
        return None
    return found[0]


def _has_an_entry_called(name: str, catalogue: Catalogue) -> bool:
    return any(singular(name) in file.entry_keys for file in catalogue.reach)


def closest(name: str, offered: Iterable[str]) -> tuple[Likeness | None, list[str]]:
    """Return the closest likeness that any offered name has to a written one, and the different names that have it."""
    if len(name) > _LONGEST_NAME:
        return None, []
    by_key = {singular(each): each for each in offered}
    spend(len(by_key))
    if singular(name) in by_key:
        return Likeness.SAME, [by_key[singular(name)]]

    spend(10 * len(by_key))
    written = _parsed(name)
    others = {each: _parsed(each) for each in by_key.values()}
    found: dict[Likeness, list[str]] = {}
    for each, other in others.items():
        likeness = _likeness(written, other)
        if likeness is not None and not _leaves_out_a_name(written, other, others.values()):
            found.setdefault(likeness, []).append(each)
    if not found:
        return None, []
    return min(found), found[min(found)]


@functools.lru_cache(maxsize=1 << 14)
def _parsed(name: str) -> _Name:
    body = name
    while (suffix := _SUFFIX.search(body)) and suffix.start():
        body = body[: suffix.start()]
    return _Name(_without_articles(body), _without_articles(name[len(body) :]))


def _without_articles(text: str) -> tuple[str, ...]:
    return tuple(word for word in stems(text) if word not in _ARTICLES)


def _likeness(written: _Name, other: _Name) -> Likeness | None:
    if not written.words or not other.words:
        return None
    whole = _likeness_of_words(written.words + written.suffix, other.words + other.suffix)
    if bool(written.suffix) == bool(other.suffix) or whole in (Likeness.WORDING, Likeness.SPELLING):
        return whole
    # A suffix that only the text has may hold a count or an option.
    if not _is_only_a_label(written.suffix):
        return None
    return _likeness_of_words(written.words, other.words)


def _likeness_of_words(written: tuple[str, ...], other: tuple[str, ...]) -> Likeness | None:
    if _numbers(written) != _numbers(other):
        return None
    if "".join(written) == "".join(other) or _is_reordered(written, other):
        return Likeness.WORDING
    if _is_misspelt(written, other):
        return Likeness.SPELLING
    if _is_part(written, other) and _is_only_a_label(_added(written, other)):
        return Likeness.PART
    added = _added(other, written)
    if _is_part(other, written) and _is_only_a_label(added) and len(added) <= _MOST_ADDED_WORDS:
        return Likeness.PART
    return None


def _numbers(words: tuple[str, ...]) -> list[str]:
    return _NUMBER.findall(" ".join(words))


def _is_reordered(written: tuple[str, ...], other: tuple[str, ...]) -> bool:
    if sorted(written) != sorted(other):
        return False
    # `2 swords and 1 axe` is not `1 sword and 2 axes`, and `Heavy axe and sword` is not `Axe and heavy sword`.
    return _LINKS.isdisjoint(written) or sorted(_phrases(written)) == sorted(_phrases(other))


def _phrases(words: tuple[str, ...]) -> list[str]:
    return " ".join(words).split(" and ")


def _is_misspelt(written: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Return whether the names differ by a letter or two, and only in words that are long enough to be still known."""
    if len(written) != len(other):
        # A word is also joined or split.
        joined, other_joined = "".join(written), "".join(other)
        is_long = len(other_joined) >= _LETTERS_FOR_TWO_SLIPS
        return is_long and not _is_part(*sorted((written, other), key=len)) and _slips(joined, other_joined) <= 1
    total = 0
    for word, other_word in zip(written, other, strict=True):
        slips = _slips(word, other_word)
        if slips > _slips_allowed(word, other_word):
            return False
        total += slips
    return total <= _MOST_SLIPS


def _slips_allowed(word: str, other: str) -> int:
    if word[0] != other[0] and min(len(word), len(other)) < _LETTERS_FOR_TWO_SLIPS:
        return 0
    if min(len(word), len(other)) >= _LETTERS_FOR_TWO_SLIPS and word[0] == other[0]:
        return 2
    return 1 if max(len(word), len(other)) >= _LETTERS_FOR_ONE_SLIP else 0


def _slips(word: str, other: str, most: int = _MOST_SLIPS) -> int:
    """Return how many letters must be added, dropped, changed or swapped to make one word the other, or `most + 1`."""
    if word == other:
        return 0
    if most == 0 or abs(len(word) - len(other)) > most:
        return most + 1
    while word and other and word[0] == other[0]:
        word, other = word[1:], other[1:]
    rests = [(word[1:], other), (word, other[1:]), (word[1:], other[1:])]
    if word[:2] == other[1::-1]:
        rests.append((word[2:], other[2:]))
    return 1 + min(_slips(rest, other_rest, most - 1) for rest, other_rest in rests)


def _is_part(part: tuple[str, ...], whole: tuple[str, ...]) -> bool:
    """Return whether the words of one name stand in another, in their order."""
    remaining = iter(whole)
    return len(part) < len(whole) and all(word in remaining for word in part)


def _added(part: tuple[str, ...], whole: tuple[str, ...]) -> tuple[str, ...]:
    added = list(whole)
    for word in part:
        if word in added:
            added.remove(word)
    return tuple(added)


def _is_only_a_label(words: tuple[str, ...]) -> bool:
    """Return whether a name with these words and a name without them can be of one thing."""
    return _LINKS.isdisjoint(words) and _QUALIFIERS.isdisjoint(words) and not _numbers(words)


def _leaves_out_a_name(written: _Name, other: _Name, offered: Iterable[_Name]) -> bool:
    """Return whether the words that a reading would drop name something else on offer, as in `Sabre Carbine`."""
    dropped = _added(other.words + other.suffix, written.words + written.suffix)
    is_longer = len(written.words + written.suffix) > len(other.words + other.suffix)
    return is_longer and any(each.words == dropped for each in offered if each.words)
