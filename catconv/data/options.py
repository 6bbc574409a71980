"""What a force or an entry offers, through its groups, and the composite ids by which an export names it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from catconv.formats.limits import MAX_DEPTH, too_deep

if TYPE_CHECKING:
    from catconv.data.entries import Entry
    from catconv.data.logic import Modifier

# Links between groups can spell out more paths than there is memory for, so a walk enters one group only this often.
_VISITS = 8


class EntryOption:
    """An entry or a group, as one parent offers it."""

    def __init__(self, entry: Entry, groups: tuple[EntryOption, ...] = (), prefix: str = "") -> None:
        self.entry = entry
        self.groups = groups  # those around it, outermost first
        self.prefix = prefix  # the links passed on the way from the parent, each followed by `::`
        self.path = prefix + entry.path

    def __repr__(self) -> str:
        return f"<Option {self.name!r}>"

    @property
    def name(self) -> str:
        return self.entry.name

    @cached_property
    def members(self) -> tuple[EntryOption, ...]:
        """A group's own entries and groups. A group that contains itself is empty the second time."""
        if len(self.groups) >= MAX_DEPTH:
            raise too_deep(*self.entry.node.location)
        if any(group.entry.target is self.entry.target for group in self.groups):
            return ()
        return _options(self.entry.children, (*self.groups, self), self.prefix)

    @cached_property
    def ids(self) -> frozenset[str]:
        """What a selection of it is, apart from its categories."""
        return self.entry.ids.union(("any", self.entry.subtype), (group.entry.id for group in self.groups))

    @cached_property
    def group_link_ids(self) -> frozenset[str]:
        return frozenset(group.entry.link_id for group in self.groups if group.entry.link_id)

    @cached_property
    def categories(self) -> tuple[str, ...]:
        """The entry's, then those of the groups around it, before modifiers."""
        holders = (self, *reversed(self.groups))
        return tuple(dict.fromkeys(category for holder in holders for category in holder.entry.categories))

    @cached_property
    def has_category_modifiers(self) -> bool:
        return any("category" in option.entry.modifiers for option in (*self.groups, self))

    @cached_property
    def sent_modifiers(self) -> dict[str, list[tuple[EntryOption, Modifier]]]:
        """By field, the modifiers that selecting it sends elsewhere: its own, and those of the groups around it."""
        found: dict[str, list[tuple[EntryOption, Modifier]]] = {}
        for option in (*self.groups, self):
            for field, modifiers in option.entry.sent_modifiers.items():
                found.setdefault(field, []).extend((option, modifier) for modifier in modifiers)
        return found

    @cached_property
    def watched(self) -> tuple[EntryOption, ...]:
        """The members of a group that can break a rule while they are not selected."""
        return _watched(self.members)

    @cached_property
    def defaulted(self) -> tuple[EntryOption, ...]:
        """The members of a group that an app may select by itself."""
        return tuple(option for option in self.members if option.entry.holds_default)

    def walk(self) -> Iterator[EntryOption]:
        """The entries in a group, at any depth."""
        return _walk(self.members, Counter())


class Offer:
    """The options directly under one entry, or at the root of a catalogue."""

    def __init__(self, children: Iterable[tuple[Entry, str | None]]) -> None:
        self.options = _options(children, (), "")
        self._found: dict[str, list[EntryOption]] = {}

    def walk(self) -> Iterator[EntryOption]:
        """Every entry on offer, through groups."""
        return _walk(self.options, Counter())

    @cached_property
    def watched(self) -> tuple[EntryOption, ...]:
        """The options that can break a rule while they are not selected."""
        return _watched(self.options)

    @cached_property
    def defaulted(self) -> tuple[EntryOption, ...]:
        """The options that an app may select by itself."""
        return tuple(option for option in self.options if option.entry.holds_default)

    @cached_property
    def automatic(self) -> tuple[EntryOption, ...]:
        """The entries and groups, at any depth, whose amount follows their limits. A group comes after its members."""
        return tuple(_automatic(self.options, Counter()))

    def units(self) -> Iterator[EntryOption]:
        """The entries of type `unit`, through only those groups that hold one."""
        return _walk(self.options, Counter(), only_units=True)

    def at(self, path: str) -> list[EntryOption]:
        """The options with this composite id, relative to the parent: one, unless the data repeats an id."""
        found = self._direct.get(path) or self._found.get(path)
        if found is None:
            found = list(_search(self._groups, path, Counter()))
            if found:
                self._found[path] = found
        return found

    @cached_property
    def _groups(self) -> tuple[EntryOption, ...]:
        return tuple(option for option in self.options if option.entry.is_group)

    @cached_property
    def _direct(self) -> dict[str, list[EntryOption]]:
        return {option.path: [option] for option in reversed(self.options) if not option.entry.is_group}

    @cached_property
    def by_id(self) -> dict[str, list[EntryOption]]:
        """Every entry on offer, by its own id and by that of its link."""
        found: dict[str, list[EntryOption]] = {}
        for option in self.walk():
            for key in option.entry.ids:
                found.setdefault(key, []).append(option)
        return found

    @cached_property
    def by_name(self) -> dict[str, list[EntryOption]]:
        """Every entry on offer, by `name_key`."""
        found: dict[str, list[EntryOption]] = {}
        for option in self.walk():
            found.setdefault(name_key(option.name), []).append(option)
        return found


def name_key(name: str) -> str:
    """A name without the case, spacing and kind of apostrophe in which two revisions of the data differ."""
    return " ".join(name.casefold().replace("’", "'").split())


def _options(
    children: Iterable[tuple[Entry, str | None]], groups: tuple[EntryOption, ...], prefix: str
) -> tuple[EntryOption, ...]:
    return tuple(EntryOption(entry, groups, f"{prefix}{link}::" if link else prefix) for entry, link in children)


def _watched(options: tuple[EntryOption, ...]) -> tuple[EntryOption, ...]:
    return tuple(option for option in options if option.entry.holds_minimum)


def _walk(options: tuple[EntryOption, ...], visits: Counter[Entry], only_units: bool = False) -> Iterator[EntryOption]:
    for option in options:
        if only_units and not option.entry.holds_unit:
            continue
        if not option.entry.is_group:
            yield option
        elif visits[option.entry] < _VISITS:
            visits[option.entry] += 1
            yield from _walk(option.members, visits, only_units)


def _automatic(options: tuple[EntryOption, ...], visits: Counter[Entry]) -> Iterator[EntryOption]:
    for option in options:
        entry = option.entry
        if entry.is_group and entry.holds_automatic and visits[entry] < _VISITS:
            visits[entry] += 1
            yield from _automatic(option.members, visits)
        if entry.automatic:
            yield option


def _search(options: tuple[EntryOption, ...], path: str, visits: Counter[Entry]) -> Iterator[EntryOption]:
    """Enter only the groups whose links the path names."""
    for option in options:
        entry = option.entry
        if not path.startswith(option.prefix):
            continue
        if not entry.is_group:
            if option.path == path:
                yield option
        elif (not entry.link or entry.link.id in path or entry.link.entries) and visits[entry] < _VISITS:
            visits[entry] += 1
            yield from _search(option.members, path, visits)
