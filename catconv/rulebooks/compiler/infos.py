"""The profiles and abilities of a compiled rulebook.

    abilities: {Blast (x): Hits x models.}
    equipment: {Weapons: {Mortar: {stats: [48, 2], abilities: [Blast (3)]}}}

gives the game system the shared rule `Blast (x)`. The entry Mortar gets a profile, and a link to that rule with a
modifier that renames it to `Blast (3)`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from catconv.formats.node import Node
from catconv.rulebooks.compiler.elements import add_modifier, hide_when, visible_attributes
from catconv.rulebooks.compiler.expressions import Translator
from catconv.rulebooks.compiler.formulas import Formula
from catconv.rulebooks.compiler.stats import StatPlan, steps_of, write_exactly, write_for_the_apps
from catconv.rulebooks.model.book import BookEntry, BookProfile
from catconv.rulebooks.model.language import Is


class InfoWriter:
    """Writes the profile types, and then each entry's profiles, rules and links to shared rules."""

    def __init__(self, translator: Translator, system: Node, *, for_the_apps: bool) -> None:
        self.translator = translator
        self.book = translator.sites.book
        self.id = translator.sites.id
        self.system = system
        self.for_the_apps = for_the_apps
        self.losses: list[tuple[BookEntry, str]] = []  # what the apps cannot show of an entry's stats
        self._shared_rules: set[str] = set()

        if self.book.source:
            system.append("publications", {"id": self.id("source"), "name": self.book.source})
        for type in self.book.profile_types:
            node = system.append("profileTypes", {"id": self.id(f"type/{type.name}"), "name": type.name})
            for stat in type.stats:
                node.append("characteristicTypes", {"id": self.id(f"type/{type.name}/{stat}"), "name": stat})

    def add_all(self, node: Node, entry: BookEntry) -> None:
        """Add an entry's profiles, its own text and its abilities."""
        for profile in entry.profiles:
            self._add_profile(node, entry, profile)
        if entry.text:
            self._add_rule(node, "rules", f"{entry.key}/text", entry.name, entry.text)
        self.add_abilities(node, entry, [*entry.abilities, *self._abilities_in_stats(entry)])

    def add_abilities(self, node: Node, entry: BookEntry, abilities: Iterable[str]) -> None:
        """Link each ability to its shared rule, which is written when it is first needed."""
        for written in dict.fromkeys(abilities):
            key = self.book.ability_key(written)
            name, text = self.book.abilities[key]
            if key not in self._shared_rules:
                self._shared_rules.add(key)
                self._add_rule(self.system, "sharedRules", f"ability/{key}", name, text)
            id = self.id(f"{entry.key}/ability/{written}")
            link = node.append(
                "infoLinks", visible_attributes(id, name, targetId=self.id(f"ability/{key}"), type="rule")
            )
            if written != name:
                add_modifier(link, "set", "name", written)

    def _abilities_in_stats(self, entry: BookEntry) -> Iterator[str]:
        """Yield the abilities that explain a word in the entry's stats, such as a weapon's keyword."""
        for profile in entry.profiles:
            for value in profile.values:
                for word in value.split(","):
                    if ability := self.book.abilities.get(self.book.ability_key(word.strip())):
                        yield ability.name

    def _add_rule(self, parent: Node, container: str, key: str, name: str, text: str) -> None:
        rule = parent.append(container, visible_attributes(self.id(key), name))
        rule.set_text(text, "description")

    def _only_gives(self, entry: BookEntry) -> Formula:
        """Return the formula that an entry was picked from a line that says `gives only`."""
        lines = [site.option_line for site in self.translator.sites.of[entry]]
        keys = frozenset(line.key for line in lines if line and line.gives_only)
        if not keys:
            return False
        return self.translator.formula(Is(keys, "gives only"), self.translator.within(entry))

    def _add_profile(self, parent: Node, entry: BookEntry, profile: BookProfile) -> None:
        type = profile.type
        # The entry's own profile leaves its name out of the key, so that its id survives a rename.
        own_name = "" if profile.name == entry.name else profile.name
        id = self.id(f"{entry.key}/profile/{type.name}/{own_name}")
        attributes = visible_attributes(id, profile.name, typeId=self.id(f"type/{type.name}"), typeName=type.name)
        node = parent.append("profiles", attributes)
        hide_when(node, self._only_gives(entry))
        for stat, printed in zip(type.stats, profile.values, strict=True):
            field = self.id(f"type/{type.name}/{stat}")
            plan = StatPlan(stat, field, printed, steps_of(self.translator, entry, stat), signed=stat in type.signed)
            if self.for_the_apps:
                text, lost = write_for_the_apps(node, plan)
                if lost:
                    self.losses.append((entry, lost))
            else:
                text = write_exactly(node, plan)
            node.append("characteristics", {"name": stat, "typeId": field}).set_text(text)
