"""The choice that shapes the whole army, such as its detachment or its formation, and the rule that comes with it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from catconv.cards.deck import Card, Deck, ProfileShape, SummaryLine
from catconv.exports.recorded import Profile, RuleText
from catconv.names import folded

# The format has no mark for it, so the words of the hobby must tell.
_DOCTRINE = re.compile(r"\b(detachment|formation|doctrine|sub-?faction)s?\b", re.I)


class DoctrineLine(NamedTuple):
    """A line of the summary that names a doctrine, with the `texts` that the summary prints for it.

    It has none if its card holds a table, and so stays among the army's rules.
    """

    line: SummaryLine
    texts: tuple[Profile | RuleText, ...]


def find_doctrines(deck: Deck) -> list[DoctrineLine]:
    """Return the choices that are called a detachment or the like, or else the first single pick that has a rule."""
    choices = list(_choices(deck))
    lines = [line for line in choices if _is_called_a_doctrine(line.content)]
    if not lines:
        lines = [line for line in choices if _is_one_pick_with_a_rule(line.content)][:1]
    return [DoctrineLine(line, _own_texts(line.content, deck)) for line in lines]


def _choices(deck: Deck) -> Iterator[SummaryLine]:
    for top in deck.forces:
        for _, force in top.walk():
            yield from (line for line in force.lines if not line.content.is_unit)


def _is_called_a_doctrine(card: Card) -> bool:
    # `Detachment Command Cost` is only a price.
    return bool(_DOCTRINE.search(card.entry)) and bool(card.options or card.rules or card.profiles)


def _is_one_pick_with_a_rule(card: Card) -> bool:
    return len(card.options) == 1 and not card.costs and bool(card.rules or card.profiles)


def _own_texts(card: Card, deck: Deck) -> tuple[Profile | RuleText, ...]:
    """Return a card's rules and abilities, less the general rules that they only refer to."""
    if any(deck.shapes[profile.type] is not ProfileShape.PROSE for profile in card.profiles):
        return ()
    texts = {rule: folded(rule.text) for rule in card.rules}
    in_profiles = folded(" ".join(value for profile in card.profiles for _, value in profile.characteristics))
    own = []
    for rule in card.rules:
        others = [in_profiles, *(text for other, text in texts.items() if other != rule)]
        is_referred_to = any(folded(rule.name) in text for text in others)
        # The first is its own even where another names it, unless that other is a profile.
        if not is_referred_to or (rule == card.rules[0] and not card.profiles):
            own.append(rule)
    return (*own, *card.profiles)
