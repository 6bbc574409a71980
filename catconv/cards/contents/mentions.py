"""The rules that cards name without having them, which the glossary explains too.

An army's rule says `A unit on an Objective is Stubborn`, and no unit has Stubborn. The glossary has it all the same,
and whatever its text names in turn. So it has a keyword, such as `Aircraft`, that is the name of an ability.
"""

import re
from collections.abc import Iterable

from catconv.cards.deck import Card
from catconv.exports.recorded import RuleText
from catconv.rulebooks.model.book import Book, ability_name


def mentioned_rules(cards: Iterable[Card], book: Book) -> tuple[RuleText, ...]:
    """Return the book's rules that the cards, or those rules, name as the book spells them, and do not explain."""
    unexplained = {entry.name: RuleText(entry.name, entry.text) for entry in (*book.units, *book.equipment)}
    for name, text in book.abilities.values():
        unexplained[ability_name(name)] = RuleText(name, text)

    texts: list[str] = []
    for card in cards:
        texts += card.keywords
        for profile in card.profiles:
            texts += [value for _, value in profile.characteristics]
        for rule in card.rules:
            texts.append(rule.text)
            unexplained.pop(ability_name(rule.name), None)

    found = []
    # The list grows while it is walked.
    for text in texts:
        for name in [name for name in unexplained if _mentions(text, name)]:
            rule = unexplained.pop(name)
            if rule.text:
                found.append(rule)
                texts.append(rule.text)
    return tuple(sorted(found))


def _mentions(text: str, name: str) -> bool:
    """Return whether a text has a name, and not just as a word of a longer one: `Heavy` in `Very Heavy`."""
    if name not in text:
        return False
    return any(not _is_in_a_longer_name(text, found) for found in re.finditer(rf"\b{re.escape(name)}(?!\w)", text))


def _is_in_a_longer_name(text: str, found: re.Match[str]) -> bool:
    # A capital that only opens the sentence, as in `A Kill`, is no part of a name.
    before = re.search(r"[\w,] [A-Z][\w-]+ $", text[: found.start()])
    after = re.match(r" [A-Z][a-z]", text[found.end() :])
    return bool(before or after)
