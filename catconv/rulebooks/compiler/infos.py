"""The profiles and rules of a compiled rulebook."""

from __future__ import annotations

from collections.abc import Iterable

from catconv.formats.node import Node
from catconv.rulebooks.compiler.expressions import Translator
from catconv.rulebooks.compiler.formulas import add_modifier, named
from catconv.rulebooks.compiler.stats import steps_of, write_exactly, write_for_the_apps
from catconv.rulebooks.model.book import BookEntry, BookProfile
from catconv.rulebooks.parser.statsheets import ability_name


class Infos:
    def __init__(self, words: Translator, system: Node, for_the_apps: bool) -> None:
        self.words, self.book, self.id = words, words.sites.book, words.sites.id
        self.system = system
        self.for_the_apps = for_the_apps
        self.losses: list[tuple[BookEntry, str]] = []
        self._shared: set[str] = set()
        if self.book.source:
            system.append("publications", {"id": self.id("source"), "name": self.book.source})
        for type in self.book.profile_types:
            node = system.append("profileTypes", {"id": self.id(f"type/{type.name}"), "name": type.name})
            for stat in type.stats:
                node.append("characteristicTypes", {"id": self.id(f"type/{type.name}/{stat}"), "name": stat})

    def add(self, entry: Node, book_entry: BookEntry) -> None:
        """A word in a stat, such as a weapon's keyword, brings the ability that explains it."""
        for profile in book_entry.profiles:
            self._add_profile(entry, book_entry, profile)
        if book_entry.text:
            self._rule(entry, "rules", f"{book_entry.key}/text", book_entry.name, book_entry.text)
        words = (
            word.strip() for profile in book_entry.profiles for value in profile.values for word in value.split(",")
        )
        keywords = {self._key(word): word for word in words if self._key(word) in self.book.abilities}
        self.add_abilities(
            entry, book_entry, (*book_entry.abilities, *(self.book.abilities[key][0] for key in keywords))
        )

    def add_abilities(self, entry: Node, book_entry: BookEntry, abilities: Iterable[str]) -> None:
        for written in dict.fromkeys(abilities):
            key = self._key(written)
            name, text = self.book.abilities[key]
            if key not in self._shared:
                self._shared.add(key)
                self._rule(self.system, "sharedRules", f"ability/{key}", name, text)
            id, target = self.id(f"{book_entry.key}/ability/{written}"), self.id(f"ability/{key}")
            link = entry.append("infoLinks", named(id, name, targetId=target, type="rule"))
            add_modifier(link, "set", "name", written, written != name)

    def _key(self, written: str) -> str:
        return self.book.fold(ability_name(written))

    def _rule(self, parent: Node, container: str, key: str, name: str, text: str) -> None:
        parent.append(container, named(self.id(key), name)).set_text(text, "description")

    def _add_profile(self, entry: Node, book_entry: BookEntry, profile: BookProfile) -> None:
        type = profile.type
        key = f"{book_entry.key}/profile/{type.name}/{'' if profile.name == book_entry.name else profile.name}"
        head = named(self.id(key), profile.name, typeId=self.id(f"type/{type.name}"), typeName=type.name)
        node = entry.append("profiles", head)
        for stat, printed in zip(type.stats, profile.values, strict=True):
            field, steps = self.id(f"type/{type.name}/{stat}"), steps_of(self.words, book_entry, stat)
            if self.for_the_apps:
                text, lost = write_for_the_apps(node, field, printed, steps, stat in type.signed)
                self.losses += [(book_entry, lost.format(stat=stat))] * bool(lost)
            else:
                text = write_exactly(node, field, printed, steps, stat in type.signed)
            node.append("characteristics", {"name": stat, "typeId": field}).set_text(text)
