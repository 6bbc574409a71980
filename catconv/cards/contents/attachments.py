"""Who has joined whom, and which unit was bought under which, on cards.

Three equal Squads, of which the second has a Captain, make the cards `2× Squad #1/#3` and `Squad #2`. The Captain's
says that he is attached to `Squad #2`.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence

from catconv.cards.contents.gains import abilities_while_attached
from catconv.cards.contents.nested import CardSubject
from catconv.cards.contents.saves import with_leaders_saves
from catconv.cards.deck import Card
from catconv.exports.recorded import RecordedRoster, RecordedSelection

_Partners = dict[RecordedSelection, list[RecordedSelection]]


class CardAttachments:
    """The attachments of one roster, as they bear on its cards."""

    def __init__(self, roster: RecordedRoster, subjects: Iterable[CardSubject]) -> None:
        self._roster = roster
        self._units_of: _Partners = {}
        self._leaders_of: _Partners = {}
        for leader, unit in roster.attachments:
            self._units_of.setdefault(leader, []).append(unit)
            self._leaders_of.setdefault(unit, []).append(leader)
        self._taken_for: dict[RecordedSelection, RecordedSelection] = {}
        self._taken_by: _Partners = {}
        for subject in subjects:
            if subject.taken_for is not None:
                self._taken_for[subject.selection] = subject.taken_for
                self._taken_by.setdefault(subject.taken_for, []).append(subject.selection)

    def __contains__(self, root: RecordedSelection) -> bool:
        return root in self._units_of or root in self._leaders_of or root in self._taken_by

    def sharing_keys(self, contents: Mapping[RecordedSelection, Hashable]) -> dict[RecordedSelection, Hashable]:
        """Return what root selections must have in common to share a card, given a key for the contents of each.

        A unit shares only with one that has equal leaders, and a leader only with one whose unit shares too.
        The same holds for a unit and those bought under it, which follow it in `contents`.
        """
        contents = dict(contents)
        for holder in reversed(contents):
            contents[holder] = contents[holder], _tally(contents[unit] for unit in self._taken_by.get(holder, ()))
        with_leaders = {}
        for root, key in contents.items():
            with_leaders[root] = key, _tally(contents[leader] for leader in self._leaders_of.get(root, ()))
        keys: dict[RecordedSelection, Hashable] = {}
        for root, key in with_leaders.items():
            keys[root] = key, _tally(with_leaders[unit] for unit in self._units_of.get(root, ()))
        for unit, holder in self._taken_for.items():
            keys[unit] = keys[unit], keys[holder]
        return keys

    def link(self, cards: Sequence[Card], positions: Mapping[RecordedSelection, int]) -> list[Card]:
        """Return the cards with their attachments. `positions` gives the card of each root selection."""
        numbers = self._numbers(cards, positions)
        linked = list(cards)
        for root, position in positions.items():
            units = sorted(positions[unit] for unit in self._units_of.get(root, ()))
            leaders = sorted(positions[leader] for leader in self._leaders_of.get(root, ()))
            taken = sorted(positions[unit] for unit in self._taken_by.get(root, ()))
            holder = self._taken_for.get(root)
            card = cards[position]._replace(
                attached_to=cards[units[0]].name if units else None,
                attachments=tuple(cards[leader].name for leader in leaders),
                attached_to_cards=tuple(units),
                attachment_cards=tuple(leaders),
                numbers=numbers.get(position, ()),
                taken_for_card=positions[holder] if holder else None,
                taken_cards=tuple(taken),
            )
            # A leader is one of the models in the unit that it leads.
            givers = {*leaders}
            for unit in self._units_of.get(root, ()):
                givers.update(positions[leader] for leader in self._leaders_of[unit])
            saves = with_leaders_saves(card, [cards[giver] for giver in sorted(givers)])
            linked[position] = card._replace(saves=saves, while_attached=abilities_while_attached(card))
        return linked

    def _numbers(self, cards: Sequence[Card], positions: Mapping[RecordedSelection, int]) -> dict[int, tuple[int, ...]]:
        """Return, by position, the numbers of the cards that an attachment's name alone would not tell apart."""
        cards_of_name = Counter(card.name for card in cards)
        joined_names = {cards[position].name for root, position in positions.items() if root in self}
        numbers: dict[int, list[int]] = {}
        for root, position in positions.items():
            name = cards[position].name
            if name in joined_names and cards_of_name[name] > 1 and root in self._roster.namesake_numbers:
                numbers.setdefault(position, []).append(self._roster.namesake_numbers[root])
        return {position: tuple(of_card) for position, of_card in numbers.items()}


def _tally(keys: Iterable[Hashable]) -> Hashable:
    """Return a key for several keys, in which their order does not count."""
    return frozenset(Counter(keys).items())
