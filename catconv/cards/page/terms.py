"""Which entry of the glossary explains a name on a card.

The glossary has `Rapid Fire`, `Anti-` and `Rending (X)`. Of `Rapid Fire 2, Anti-Tank 4+, Rending (6+), Odd`, each of
the first three terms has its entry, and the last has none.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from catconv.cards.deck import Card
from catconv.cards.page.faces import Paragraph
from catconv.names import words
from catconv.output.markup import unmarked

_BRACKETS = re.compile(r"\([^()]*\)")
# A comma in brackets does not end a term. The one that does goes with it, so that it never starts a line.
_TERM = re.compile(r"(?:\([^()]*\)|[^,;\s])(?:\([^()]*\)|[^,;\n])*[,;]?")
_PARAMETER = re.compile(r"x|d?\d.*")
# A parameter with no space before it: `MW2`, `MWx`.
_JOINED_PARAMETER = re.compile(r"(?<=[A-Z])(?=x\b)|(?<=[A-Za-z])(?<!\b[Dd])(?<!\d[Dd])(?=\d)")

_Words = tuple[str, ...]


class GlossaryIndex:
    """Finds the entries of a glossary by the terms that cards use for them."""

    def __init__(self, glossary: Sequence[Paragraph]) -> None:
        self._glossary = glossary
        self._by_name: dict[_Words, list[int]] = {}
        self._by_stem: dict[_Words, list[int]] = {}
        for place, entry in enumerate(glossary):
            for name in dict.fromkeys([entry.name, *entry.name.split(" / ")]):
                self._by_name.setdefault(words(unmarked(name)), []).append(place)
                self._by_stem.setdefault(_stem(name), []).append(place)

    def split(self, text: str, card: Card) -> Iterator[tuple[str, int | None]]:
        """Yield the whole of a list of terms in pieces, each with the place of its entry if it has one."""
        done = 0
        for term in _TERM.finditer(text):
            place = self._place_of(term[0], card)
            if place is not None:
                yield text[done : term.start()], None
                yield term[0], place
                done = term.end()
        yield text[done:], None

    def _place_of(self, term: str, card: Card) -> int | None:
        places = self._candidates(term)
        if len(places) < 2:
            return next(iter(places), None)
        # Two units may each have their own rule of one name.
        texts = {rule.text for rule in card.rules}
        for profile in card.profiles:
            texts.update(value for _, value in profile.characteristics)
        for place in places:
            if all(field.text in texts for field in self._glossary[place].fields):
                return place
        return places[0]

    def _candidates(self, term: str) -> list[int]:
        """Return the entries of that very name, or else of that name with another parameter."""
        name = unmarked(term)
        while words(name):
            if words(name) in self._by_name:
                return self._by_name[words(name)]
            # The last brackets may only name who has the rule.
            name = name.rpartition("(")[0]
        if _stem(term) in self._by_stem:
            return self._by_stem[_stem(term)]
        # A parameter may start with words, as in `Anti-Tank 4+`.
        if _stem(term) != words(unmarked(term)):
            return self._by_stem.get(words(unmarked(term).partition("-")[0]), [])
        return []


def _stem(name: str) -> _Words:
    """Return the words of a name without its parameter: `Rapid Fire` for `Rapid Fire D3` and `Rapid Fire (X)`."""
    spaced = _JOINED_PARAMETER.sub(" ", _BRACKETS.sub(" ", unmarked(name)))
    first, *rest = words(spaced) or (name,)
    return first, *takewhile(lambda word: not _PARAMETER.fullmatch(word), rest)
