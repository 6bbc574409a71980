"""What a force or a selection shows, after modifiers: its profiles, rules and categories."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from catconv.data.infos import Info, flattened
from catconv.engine.logic import modifiers
from catconv.engine.logic.modifiers import Applied, HeldModifier, ScopedModifiers, applied, text_after
from catconv.engine.places import NO_CATEGORY, InfoPlace, Place
from catconv.exact import parse_number, reduced, spelled
from catconv.formats.node import Node

if TYPE_CHECKING:
    from catconv.engine.members import ForceState, SelectionState


class Characteristic(NamedTuple):
    name: str
    type_id: str
    value: str


class ShownProfile(NamedTuple):
    id: str
    name: str
    type_id: str
    type_name: str
    characteristics: tuple[Characteristic, ...]
    page: str
    publication_id: str


class ShownRule(NamedTuple):
    id: str
    name: str
    description: str
    page: str
    publication_id: str


class Category(NamedTuple):
    id: str
    name: str
    primary: bool = False
    page: str = ""
    publication_id: str = ""
    custom_name: str = ""
    notes: str = ""


def shown_by(place: Place) -> tuple[list[ShownProfile], list[ShownRule]]:
    place.roster.price()
    sent = modifiers.reaching(place, _sent_to_shown(place))
    profiles, rules = [], []
    for info in _infos_of(place):
        item = _ShownInfo(info, place, sent)
        if item.is_visible():
            if info.tag == "profile":
                profiles.append(item.profile())
            else:
                rules.append(item.rule())
    return profiles, rules


def profiles_of(place: Place) -> list[ShownProfile]:
    return shown_by(place)[0]


def rule_texts_of(place: Place) -> list[ShownRule]:
    return shown_by(place)[1]


def _infos_of(place: Place) -> Iterator[Info]:
    if place.entry is None:
        return
    catalogue = place.entry.catalogue
    yield from place.entry.infos
    added = (catalogue.find("info", step.modifier.value) for step in modifiers.applied_to(place, "add-info"))
    yield from flattened(catalogue, filter(None, added))
    if place.kind == "force":
        files = dict.fromkeys((catalogue.game.system, catalogue))
        for file in files if place.roster.app.lists_system_rules_first else reversed(files):
            yield from file.infos
    for id in place.category_ids:
        if category := catalogue.category(id):
            yield from category.infos


def _sent_to_shown(place: Place) -> ScopedModifiers:
    """Every modifier in the roster that is sent to profiles or rules, those written on a profile included."""
    roster = place.roster
    if "shown" not in roster.memo:
        found: list[HeldModifier] = []
        for member in (*roster.all_forces(), *roster.below()):
            found += (item for field in member.sent_fields for item in member.sends(field))
            found += ((modifier, member) for info in member.entry.infos for modifier in info.sent_modifiers)
        roster.memo["shown"] = modifiers.by_start(
            item for item in dict.fromkeys(found) if modifiers.reach_of(item[0]).shown
        )
    sent: ScopedModifiers = roster.memo["shown"]
    return sent


class _ShownInfo:
    """One profile or rule in the place that shows it."""

    def __init__(self, info: Info, place: Place, sent: list[HeldModifier]) -> None:
        self.info = info
        self.place = place
        self.node = info.target.node
        self.here = place if place.roster.app.profiles_query_as_selection else InfoPlace(place)
        self.profile_type = place.entry.catalogue.profile_types.get(self.node.get("typeId")) if place.entry else None
        self.type_name = self.node.get("typeName") or (self.profile_type.get("name") if self.profile_type else "")
        self.sent = [item for item in sent if self._is_addressed(item)]

    def _is_addressed(self, item: HeldModifier) -> bool:
        reach = modifiers.reach_of(item[0])
        return reach.shown == self.info.tag + "s" and reach.profile_type in ("", self.type_name.strip().casefold())

    def _steps(self, field: str) -> list[Applied]:
        own = [(modifier, self.here) for modifier in self.info.modifiers.get(field, ())]
        return applied(own + [item for item in self.sent if item[0].field == field])

    def is_visible(self) -> bool:
        for group in self.info.groups:
            steps = applied((modifier, self.here) for modifier in group.modifiers.get("hidden", ()))
            if modifiers.flag_after(group.hidden, steps):
                return False
        return not modifiers.flag_after(self.info.hidden, self._steps("hidden"))

    def _id(self) -> str:
        links = (each.link.id for each in (*self.info.groups, self.info) if each.link)
        return "::".join((*links, self.info.target.id))

    def _name(self) -> str:
        return modifiers.annotated(text_after(self.info.name, self._steps("name")), self._steps("annotation"))

    def _source(self) -> tuple[str, str]:
        link = self.info.link.node if self.info.link and self.place.roster.app.link_gives_page else self.node
        page, publication = (
            self.node.get(name) and link.get(name, self.node.get(name)) for name in ("page", "publicationId")
        )
        return text_after(page, self._steps("page")), publication

    def profile(self) -> ShownProfile:
        types = (
            {each.get("id"): each for each in self.profile_type.children("characteristicTypes")}
            if self.profile_type
            else {}
        )
        characteristics = []
        for cell in self.node.children("characteristics"):
            type_id = cell.get("typeId")
            value = text_after(cell.text(), self._steps(type_id))
            if type_id in types:
                value = formatted(value, types[type_id])
            characteristics.append(Characteristic(cell.get("name"), type_id, value))
        return ShownProfile(
            self._id(), self._name(), self.node.get("typeId"), self.type_name, tuple(characteristics), *self._source()
        )

    def rule(self) -> ShownRule:
        description = text_after(self.node.text("description"), self._steps("description"))
        return ShownRule(self._id(), self._name(), description, *self._source())


def categories_of(selection: SelectionState) -> list[Category]:
    selection.roster.settle()
    app, entry, root = selection.roster.app, selection.entry, selection.parent is selection.force
    ids, primary = selection.category_ids, selection.primary
    if app.lists_own_categories_only:
        inherited = set(selection.option.categories).difference(entry.categories)
        ids = tuple(id for id in ids if id not in inherited)
        primary = entry.primary if selection.has_lost_its_slot else primary if root else None
    entries = filter(None, map(entry.catalogue.category, ids))
    found = [
        Category(each.id, each.name, each.id == primary, each.get("page"), each.get("publicationId"))
        for each in entries
    ]
    if root and primary is None and app.lists_own_categories_only:
        found.append(Category(NO_CATEGORY, "Uncategorized", primary=True))
    return found


def slots_of(force: ForceState) -> list[Category]:
    """A force's categories, as the app lists them."""
    force.roster.price()
    app, found = force.roster.app, []
    if not app.sorts_by_slot or any(option.entry.primary is None for option in force.offer.walk()):
        slot = force.slot(NO_CATEGORY)
        name = "Uncategorized" if app.sorts_by_slot else "Uncategorised"
        found.append(Category(NO_CATEGORY, name, custom_name=slot.custom_name, notes=slot.notes))
    for id, entry in force.entry.slots.items():
        slot = force.slot(id)
        page, publication = entry.get("page"), entry.get("publicationId")
        found.append(Category(id, modifiers.name_of(slot), False, page, publication, slot.custom_name, slot.notes))
    return found


def publications_of(force: ForceState) -> dict[str, str]:
    return {} if force.roster.app.omits_publications else force.catalogue.publications


def page_of(place: Place) -> str:
    if place.entry is not None and place.roster.app.ignores_page_modifiers:
        return place.entry.get("page")
    return modifiers.attribute(place, "page")


_REFERENCE = re.compile(r"\$(\d)((?:\|(?:sum|sign))*)")
_SIGNED_NUMBER = re.compile(r"[-+]?\d{1,40}(?:\.\d{1,40})?")


def formatted(text: str, characteristic_type: Node) -> str:
    """A rule whose pattern Python cannot read is passed over: it changes how a value looks, never a verdict."""
    for rule in characteristic_type.children("formatRules"):
        try:
            text = re.sub(rule.get("match"), partial(_replacement, rule.get("replace")), text, count=1)
        except (re.error, IndexError):
            continue
    return text


def _replacement(template: str, found: re.Match[str]) -> str:
    return _REFERENCE.sub(lambda reference: _filtered(found[int(reference[1])] or "", reference[2]), template)


def _filtered(text: str, filters: str) -> str:
    if "sum" in filters:
        text = spelled(reduced(sum(parse_number(number) or 0 for number in _SIGNED_NUMBER.findall(text))))
    return "+" + text if "sign" in filters and text[:1].isdigit() else text
