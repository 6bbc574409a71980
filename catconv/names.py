"""The one way of telling whether two names are the same."""

import functools
import re
import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

Named = TypeVar("Named")

_APOSTROPHES = re.compile("['’‘`´ʼ]")  # noqa: RUF001
# A plus sign tells a `2+ save` from `2 saves`, and a `Sword +1` from a `Sword -1`.
_WORD = re.compile(r"[^\W_]+|\+")
_SHORTHAND = re.compile(r"&|\bw/")
_PLURALS = (("ies", "y"), ("ie", "y"), ("ves", "f"), ("ve", "f"), ("fe", "f"), ("men", "man"), ("ss", "ss"), ("s", ""))


@functools.lru_cache(maxsize=1 << 16)
def words(name: str) -> tuple[str, ...]:
    """The words of a name in lower case, without accents, apostrophes or punctuation."""
    plain = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", name)).casefold()
    if not plain.isascii():
        plain = "".join(sign for sign in plain if not unicodedata.combining(sign))
    return tuple(_WORD.findall(_SHORTHAND.sub(lambda found: " and " if found[0] == "&" else "with ", plain)))


def folded(name: str) -> str:
    """The same for names that differ only in case, spacing, accents, apostrophes or punctuation."""
    return "".join(words(name)) or name.strip()


@functools.lru_cache(maxsize=1 << 16)
def stems(name: str) -> tuple[str, ...]:
    """The words of a name, each the same in the singular and the plural."""
    return tuple(_stem(word) for word in words(name))


def singular(name: str) -> str:
    """As `folded`, and the same for a singular and its plural. It is a key, not a word to show."""
    return "".join(stems(name)) or name.strip()


def _stem(word: str) -> str:
    if len(word) < 3:
        return word
    ending, replacement = next((pair for pair in _PLURALS if word.endswith(pair[0])), ("", ""))
    stem = word.removesuffix(ending) + replacement
    # What is left of `torches` and `axes` must meet `torch` and `axe`, and that of `bonuses` must meet `bonus`.
    return re.sub("(?<=[^s])se$|e$", "", stem)


class NameIndex(Generic[Named]):
    """Things by name. A name is looked up as it is spelled before plurals are folded."""

    def __init__(self, named: Iterable[tuple[str, Named]] = ()) -> None:
        self.names: list[str] = []
        self._exact: dict[str, list[Named]] = {}
        self._singular: dict[str, list[Named]] = {}
        for name, thing in named:
            self.add(name, thing)

    def add(self, name: str, thing: Named) -> None:
        self.names.append(name)
        self._exact.setdefault(folded(name), []).append(thing)
        self._singular.setdefault(singular(name), []).append(thing)

    def exactly(self, name: str) -> list[Named]:
        return self._exact.get(folded(name), [])

    def find(self, name: str) -> list[Named]:
        """Everything of that name, in the order of adding."""
        return self.exactly(name) or self._singular.get(singular(name), [])


_LONGEST_COMPARED = 200


def nearest(name: str, candidates: Iterable[str]) -> str | None:
    """The candidate most like `name`, whatever its letter case; None if none is close."""
    from difflib import get_close_matches

    folded: dict[str, str] = {}
    for candidate in candidates:
        folded.setdefault(candidate[:_LONGEST_COMPARED].casefold(), candidate)
    found = get_close_matches(name[:_LONGEST_COMPARED].casefold(), folded, n=1, cutoff=0.7)
    return folded[found[0]] if found else None


def did_you_mean(name: str, candidates: Iterable[str]) -> str:
    """The end of a message about an unknown name: `; did you mean 'Squad'?`, or nothing."""
    found = nearest(name, candidates)
    return "" if found is None else f"; did you mean {found!r}?"
