"""Keywords in a profile and links to rules, which should go together.

A rifle's profile says `Rapid Fire 2, Heavy`, and the rifle links to the rules `Rapid Fire` and `Pistol`. If the game's
other upgrades link to the rules that they name, and name those that they link to, `Heavy` lacks its rule and `Pistol`
its keyword.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from catconv.findings import Severity
from catconv.lint.check import Problem, check, quoted
from catconv.lint.consistency.survey import Survey
from catconv.lint.index import GameIndex, IndexedElement
from catconv.lint.repository import Repository
from catconv.names import words

_FEWEST_LINKS = 20
_LINKING_SHARE = 0.85
_NAMING_SHARE = 0.9
_COLUMN_SHARE = 0.1
# A text with a longer part between its commas is prose, and no list of keywords.
_LONGEST_KEYWORD = 50

_SEPARATOR = re.compile(r"[,;\n]")
_ARGUMENT = re.compile(r"\([^()]*\)")

# The words of a rule's name, without its numbers and brackets: `rapidfire`. Rules of one name count as one.
RuleKey = str


class _Upgrade(NamedTuple):
    """An upgrade with `profiles`: the characteristic that names each rule, and the link by which it has each."""

    entry: IndexedElement
    profiles: list[IndexedElement]
    named: dict[RuleKey, IndexedElement]
    linked: dict[RuleKey, IndexedElement]


class _Habit:
    """How many upgrades of a game name one rule, link to it, and do both.

    Those that do both are also counted by the `columns` in which they name it, and by the `spellings` of the rule.
    """

    def __init__(self) -> None:
        self.naming = 0
        self.linking = 0
        self.both = 0
        self.columns: Counter[str] = Counter()
        self.spellings: Counter[str] = Counter()

    def is_named_in(self, column: str) -> bool:
        """Whether the rule is usually named in a column. In another, the same word may mean something else."""
        return self.columns[column] >= _COLUMN_SHARE * self.both


class _Keywords:
    """The `upgrades` of a game, and its `habits` with each rule."""

    def __init__(self, game: GameIndex) -> None:
        self._game = game
        self._survey = game.shared(Survey)
        self._keys = {rule: "".join(_words_of(rule.name)) for rule in self._survey.descriptions}
        self._known_keys = set(self._keys.values())
        self._names_by_text: dict[str, list[RuleKey]] = {}
        self.upgrades: list[_Upgrade] = []
        self.habits: defaultdict[RuleKey, _Habit] = defaultdict(_Habit)
        for entry in game.elements("selectionEntry"):
            if entry.get("type") == "upgrade":
                self._add(self._read_upgrade(entry))

    def _read_upgrade(self, entry: IndexedElement) -> _Upgrade:
        upgrade = _Upgrade(entry, profiles=[], named={}, linked={})
        for holder, info in self._infos_of(entry):
            if info.tag == "rule":
                upgrade.linked[self._keys[info]] = holder
                continue
            upgrade.profiles.append(info)
            for cell in self._survey.cells[info]:
                for key in self._names_in(cell.text):
                    upgrade.named.setdefault(key, cell.element)
        return upgrade

    def _add(self, upgrade: _Upgrade) -> None:
        if not upgrade.profiles:
            return
        self.upgrades.append(upgrade)
        for key, cell in upgrade.named.items():
            habit = self.habits[key]
            habit.naming += 1
            if key in upgrade.linked:
                habit.both += 1
                habit.columns[cell.name] += 1
                habit.spellings[quoted(self._game.merged(upgrade.linked[key])[0])] += 1
        for key in upgrade.linked:
            self.habits[key].linking += 1

    def _infos_of(self, element: IndexedElement) -> Iterator[tuple[IndexedElement, IndexedElement]]:
        """Yield the profiles and rules of an element, in groups too, each after the link to it or else itself."""
        holders = [element]
        for holder in holders:
            for child in holder.inside("profile", "rule", "infoLink", "infoGroup"):
                info = self._game.target(child)
                if info is None or info in holders:
                    continue
                if info.tag == "infoGroup":
                    holders.append(info)
                else:
                    yield child, info

    def _names_in(self, text: str) -> list[RuleKey]:
        """Return the rules that a list of keywords names. Each keyword means the longest name that it starts with."""
        if text not in self._names_by_text:
            self._names_by_text[text] = list(self._find_names(text))
        return self._names_by_text[text]

    def _find_names(self, text: str) -> Iterator[RuleKey]:
        parts = _SEPARATOR.split(text)
        if max(map(len, parts)) > _LONGEST_KEYWORD:
            return
        for part in parts:
            start = _words_of(part)
            while start and "".join(start) not in self._known_keys:
                start.pop()
            if start:
                yield "".join(start)

    def is_given_elsewhere(self, key: RuleKey, entry: IndexedElement) -> bool:
        """Whether a rule comes with an entry wherever it is offered: from a link to it, or from what is around it."""
        places = self._game.links_to.get(entry.id, [])
        if not entry.container.startswith("shared") or not places:
            places = [entry, *places]
        return all(self._has_rule_around(key, place) for place in places)

    def _has_rule_around(self, key: RuleKey, element: IndexedElement) -> bool:
        for around in element.lineage():
            if any(self._keys.get(info) == key for _, info in self._infos_of(around)):
                return True
        return False

    def is_mentioned(self, key: RuleKey, upgrade: _Upgrade) -> bool:
        """Whether the name of a rule is in the prose of an upgrade's profiles, or in what a modifier of it writes."""
        texts = []
        for profile in upgrade.profiles:
            texts += [cell.text for cell in self._survey.cells[profile]]
        elements = [upgrade.entry, *upgrade.profiles]
        for element in elements:
            elements += element.inside("infoLink", "modifierGroup", "modifier")
            # A link is renamed only to give the rule its number.
            if element.tag == "modifier" and element.get("field") != "name":
                texts.append(element.get("value"))
        return any(key in "".join(_words_of(text)) for text in texts)


def _commonest(counts: Counter[str]) -> str:
    return counts.most_common(1)[0][0]


def _words_of(name: str) -> list[str]:
    """Return the words of a rule's name or a keyword, without what stands for a number: `2`, `D3`, `X`, `(4+)`."""
    return [word for word in words(_ARGUMENT.sub(" ", name)) if word.isalpha() and len(word) > 1]


def _upgrades(repository: Repository) -> Iterator[tuple[_Keywords, _Upgrade]]:
    """Yield the upgrades that are checked. One with a link that leads nowhere may have anything through that link."""
    complete_files = set(repository.complete_files)
    for game in repository.games:
        keywords = game.shared(_Keywords)
        for upgrade in keywords.upgrades:
            if upgrade.entry.file in complete_files and all(map(game.target, upgrade.entry.inside("infoLink"))):
                yield keywords, upgrade


@check("keyword-without-rule", Severity.NOTE, learns=True)
def keyword_without_rule(repository: Repository) -> Iterator[Problem]:
    """An upgrade's profile names a rule to which the upgrade has no link.

    The roster shows the keyword, and may not print what it means. Link to the rule. A rule is judged if 20 upgrades of
    the game name it and link to it, and they are 85% of those that name it. A link on an entry around the upgrade, or
    on every link to the upgrade, will do.
    """
    for keywords, upgrade in _upgrades(repository):
        for key, cell in upgrade.named.items():
            habit = keywords.habits[key]
            if key in upgrade.linked or habit.both < max(_FEWEST_LINKS, _LINKING_SHARE * habit.naming):
                continue
            if not habit.is_named_in(cell.name) or keywords.is_given_elsewhere(key, upgrade.entry):
                continue
            rule = _commonest(habit.spellings)
            message = f"names {rule} in {quoted(cell)} without a link to that rule, unlike most upgrades; add the link"
            evidence = f"{habit.both:,} of the {habit.naming:,} upgrades that name the rule link to it"
            yield Problem(upgrade.entry, message, (evidence,))


@check("rule-without-keyword", Severity.WARNING, learns=True)
def rule_without_keyword(repository: Repository) -> Iterator[Problem]:
    """An upgrade links to a rule that its profile does not name.

    Either the link is left over from a copy, and the roster prints a rule that does not apply, or the profile lacks a
    keyword. A rule is judged if 20 upgrades of the game link to it and name it, and they are 90% of those that link to
    it. Only an upgrade with the column in which others name the rule is reported, and not if one of its texts or
    modifiers mentions the rule, or if a modifier hides the link.
    """
    for keywords, upgrade in _upgrades(repository):
        for key, link in upgrade.linked.items():
            habit = keywords.habits[key]
            if key in upgrade.named or habit.both < max(_FEWEST_LINKS, _NAMING_SHARE * habit.linking):
                continue
            if not any(map(habit.is_named_in, _columns_of(upgrade))):
                continue
            if _may_be_hidden(link) or keywords.is_mentioned(key, upgrade):
                continue
            rule = _commonest(habit.spellings)
            column = _commonest(habit.columns)
            message = f"has the rule {rule} without naming it in {column!r}, unlike most upgrades"
            evidence = f"{habit.both:,} of the {habit.linking:,} upgrades that link to the rule name it"
            yield Problem(upgrade.entry, f"{message}; remove the rule or add the keyword", (evidence,))


def _columns_of(upgrade: _Upgrade) -> Iterator[str]:
    for profile in upgrade.profiles:
        for characteristic in profile.inside("characteristic"):
            yield characteristic.name


def _may_be_hidden(link: IndexedElement) -> bool:
    return link.flag("hidden") or any(modifier.get("field") == "hidden" for modifier in link.inside("modifier"))
