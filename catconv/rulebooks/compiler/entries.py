"""A rulebook as a game system and its catalogues.

Every thing is a shared entry of the game system and every site a link, so that any of them is in every faction's reach.
A catalogue holds what makes its faction differ: its forces, its root entries and its rules.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from catconv.exact import Number
from catconv.formats.document import Document
from catconv.formats.forms import new_document
from catconv.formats.kinds import CURRENT_VERSION
from catconv.formats.node import Node, Scalar
from catconv.rulebooks.compiler.expressions import Here, Translator
from catconv.rulebooks.compiler.formulas import (
    Formula,
    InexpressibleError,
    Term,
    add_constraint,
    add_modifier,
    add_term,
    all_of,
    any_of,
    named,
    negated,
    not_negative,
    scaled,
    selectable,
)
from catconv.rulebooks.compiler.infos import Infos
from catconv.rulebooks.compiler.prices import price_terms
from catconv.rulebooks.compiler.stats import check_changes, stat_terms
from catconv.rulebooks.model.book import BookEntry, OptionLine
from catconv.rulebooks.model.language import UNLIMITED, Amount, Scope
from catconv.rulebooks.model.limits import picks, stock, used_up
from catconv.rulebooks.model.sites import Site, SiteRole, Sites

# The force that holds whatever a list puts in none.
NO_FORCE = "(No force)"


class Loss(NamedTuple):
    """Something that the apps cannot be told. `rule` is the id of the written rule, if it is one."""

    what: str
    book_entry: BookEntry | None = None
    rule: str | None = None


class Compiler:
    """Without `for_the_apps`, it may use New Recruit's extensions."""

    def __init__(self, sites: Sites, for_the_apps: bool) -> None:
        self.sites, self.book, self.id = sites, sites.book, sites.id
        self.words = Translator(sites, stat_terms)
        self.for_the_apps = for_the_apps
        self.losses: list[Loss] = []
        self.entries: dict[BookEntry, Node] = {}
        self.links: dict[Site, Node] = {}
        self._categories: set[str] = set()
        self._groups: set[OptionLine] = set()
        self.system = self._document("gameSystem", self.book.armies[""], {})
        self.catalogues = {name: self._catalogue(army) for name, army in self.book.armies.items() if name}
        if not self.book.faction_required:
            self.catalogues[""] = self._catalogue(self.book.armies[""])
        self.infos = Infos(self.words, self.system.root, for_the_apps)
        self.cost_name = self.book.cost or "pts"

    def _document(self, kind: str, army: BookEntry, more: dict[str, Scalar]) -> Document:
        id = self.id("system" if kind == "gameSystem" else army.key)
        head: dict[str, Scalar] = {"id": id, "name": army.name, "revision": 1, "battleScribeVersion": CURRENT_VERSION}
        return new_document(kind, head | more, file=self.book.file)

    def _catalogue(self, army: BookEntry) -> Document:
        return self._document(
            "catalogue", army, {"library": False, "gameSystemId": self.id("system"), "gameSystemRevision": 1}
        )

    def home(self, book_entry: BookEntry) -> Node:
        return (self.catalogues[book_entry.faction] if book_entry.faction else self.system).root

    def write(self) -> None:
        for book_entry in self.sites.of:
            if book_entry.is_selected:
                self._entry(book_entry)
            elif Scope.FORCE in book_entry.kinds:
                self._force(book_entry)
            else:
                self.infos.add_abilities(self.home(book_entry), book_entry, book_entry.abilities)
        for site in self.sites.all:
            if site.role is SiteRole.UNIT or site.is_for_the_army:
                self._link(self.home(site.book_entry), site)
        loose = self.system.root.append("forceEntries", {"id": self.id(NO_FORCE), "name": NO_FORCE, "hidden": True})
        self._offer_slots(loose, NO_FORCE, ())
        add_constraint(loose, self.id(f"{NO_FORCE}/max"), "max", 0, "roster", "forces")
        if self.book.cost or any(link.children("costs") for link in self.links.values()):
            self.system.root.append("costTypes", named(self.words.cost_id, self.cost_name, defaultCostLimit=-1))
        check_changes(self.words)
        self.losses += (Loss(what, book_entry) for book_entry, what in self.infos.losses)

    def finish(self) -> list[Document]:
        """Markers are written last, since anything before may call for one."""
        for marker in self.words.markers.values():
            self.system.root.append("categoryEntries", {"id": marker.id, "name": marker.name, "hidden": True})
            for site, when in marker.sites.items():
                if when is True:
                    self.categorise(self.links[site], site.key, marker.id, marker.name)
                else:
                    add_modifier(self.links[site], "add", "category", marker.id, when)
        return [self.system, *self.catalogues.values()]

    def category(self, name: str) -> str:
        id = self.words.category_id(name)
        if id not in self._categories:
            self._categories.add(id)
            self.system.root.append("categoryEntries", named(id, name))
        return id

    def categorise(self, node: Node, key: str, id: str, name: str, primary: bool = False) -> Node:
        return node.append("categoryLinks", named(self.id(f"{key}/is/{id}"), name, targetId=id, primary=primary))

    def _entry(self, book_entry: BookEntry) -> None:
        type = "model" if Scope.MODEL in book_entry.kinds else "unit" if book_entry.is_unit else "upgrade"
        head = selectable(self.id(book_entry.key), book_entry.name, type=type)
        entry = self.entries[book_entry] = self.system.root.append("sharedSelectionEntries", head)
        at_root = any(site.role is SiteRole.UNIT or site.is_for_the_army for site in self.sites.of[book_entry])
        for index, name in enumerate(self._categories_of(book_entry)):
            self.categorise(entry, book_entry.key, self.category(name), name, primary=at_root and not index)
        if book_entry.limit is not None:
            add_constraint(entry, self.id(f"{book_entry.key}/limit"), "max", book_entry.limit, "roster")
        self.infos.add(entry, book_entry)
        self._models(entry, book_entry)
        for site in self.sites.children[book_entry]:
            if site.role is SiteRole.EQUIPMENT:
                self._equipment(self._link(entry, site), site)
        for offer in dict.fromkeys(book_entry.offers):
            self._offer(entry, book_entry, offer)

    def _categories_of(self, book_entry: BookEntry) -> list[str]:
        """A slot counts a category, so one that names a unit or a list becomes a category of its units."""
        slots = (slot.what for force in self.book.forces for slot in force.slots)
        names = [
            *book_entry.categories,
            *(what.label for what in slots if book_entry.is_unit and what.names & book_entry.names),
        ]
        if not names and any(site.is_for_the_army for site in self.sites.of[book_entry]):
            return [book_entry.name]
        return list({self.book.fold(name): name for name in names}.values())

    def _link(self, parent: Node, site: Site) -> Node:
        head = selectable(
            self.id(site.key), site.book_entry.name, targetId=self.id(site.book_entry.key), type="selectionEntry"
        )
        link = self.links[site] = parent.append("entryLinks", head)
        printed = next((charge.location for charge in site.price), None)
        link.document.origins[link] = printed or (site.offer or site.book_entry).location
        if terms := price_terms(site, self.words):
            fixed, varying = _split(terms)
            link.append("costs", {"name": self.cost_name, "typeId": self.words.cost_id, "value": fixed})
            for term in varying:
                add_term(link, self.words.cost_id, term)
        return link

    def _models(self, entry: Node, unit: BookEntry) -> None:
        models = [site for site in self.sites.children[unit] if site.role is SiteRole.MODEL]
        if len(models) > 1:
            head = selectable(self.id(f"{unit.key}/models"), "Models", defaultSelectionEntryId="none")
            entry = entry.append("selectionEntryGroups", head)
            self.bound(entry, f"{unit.key}/models", *unit.size, self.words.within(unit))
        for site in models:
            link, (least, most) = self._link(entry, site), site.book_entry.size
            self.bound(link, site.key, site.number if self.for_the_apps else least, most, self.words.within(unit))
            if least < site.number and not self.for_the_apps:
                link.set("defaultAmount", site.number)
            elif least < site.number:
                # The apps start with the minimum as it is written, whatever a modifier makes of it.
                add_modifier(link, "set", self.id(f"{site.key}/min"), least, True)

    def _equipment(self, link: Node, site: Site) -> None:
        (holder,) = site.holders
        units = (unit for each in self.sites.of[holder] if each.role is SiteRole.MODEL for unit in each.holders)
        gone = any_of(*(self._takes_all(each, site) for each in (holder, *units)))
        used = self.words.terms(used_up(holder, site.names, self.sites), self.words.within(holder, scope="parent"))
        for type in "min", "max":
            id = self.id(f"{site.key}/{type}")
            add_constraint(link, id, type, site.number)
            add_modifier(link, "set", id, 0, gone)
            for term in scaled(used, -1, negated(gone)):
                add_term(link, id, term)

    def _takes_all(self, holder: BookEntry, equipment: Site) -> Formula:
        takers = [
            site
            for site in self.sites.children[holder]
            if any(each.number is None and each.what.names & equipment.names for each in site.replaces)
        ]
        if not takers:
            return False
        taken = picks(*takers, label=f"in place of {equipment.book_entry.name}")
        return not_negative([*self.words.terms(taken, self.words.within(holder)), Term(-1)])

    def _offer(self, entry: Node, holder: BookEntry, offer: OptionLine) -> None:
        offered, key = self.sites.offered(holder, offer), f"{holder.key}/{offer.key}"
        if self.sites.is_shared(offer):
            link = selectable(self.id(key), offer.label, targetId=self.id(offer.key), type="selectionEntryGroup")
            entry.append("entryLinks", link)
            if offer in self._groups:
                return
            self._groups.add(offer)
            limited = self._group(self.system.root, "sharedSelectionEntryGroups", key := offer.key, offer, offered)
        elif len(offered) > 1 or offer.least is not None:
            limited = self._group(entry, "selectionEntryGroups", key, offer, offered)
        else:
            limited = self._link(entry, offered[0])
        here = self.words.within(*offered[0].holders, scope="parent")
        self.bound(limited, key, offer.least, self._most(holder, offer, offered), here)

    def _group(self, parent: Node, container: str, key: str, offer: OptionLine, offered: list[Site]) -> Node:
        # With no default at all, New Recruit would fill a group from its first choices.
        default = next((self.id(site.key) for site in offered if site.book_entry is offer.default), "none")
        head = selectable(self.id(key), offer.label, defaultSelectionEntryId=None if offer.least is None else default)
        group = parent.append(container, head)
        for site in offered:
            link = self._link(group, site)
            if offer.once_each:
                add_constraint(link, self.id(f"{site.key}/once"), "max", 1)
        return group

    def _most(self, holder: BookEntry, offer: OptionLine, offered: list[Site]) -> Amount | None:
        """With no limit of its own, an option is limited by what it replaces."""
        if offer.once_each and len(offered) == 1:
            return 1
        replaced = {site.replaces for site in offered}
        if offer.most is None and offer.for_every == 1 and len(replaced) == 1:
            return next((stock(holder, each.what, self.sites) for each in replaced.pop() if each.number), None)
        return offer.most

    def bound(self, node: Node, key: str, least: Amount | None, most: Amount | None, here: Here) -> None:
        for type, amount in ("min", least), ("max", most):
            if amount is None or (type == "min" and amount == 0):
                continue
            try:
                terms = self.words.terms(amount, here)
            except InexpressibleError as error:
                self.losses.append(Loss(f"a limit on {node.get('name')}, which needs {error}", here.book_entries[0]))
                continue
            id, unlimited = self.id(f"{key}/{type}"), any_of(*(term.when for term in terms if term.factor >= UNLIMITED))
            fixed, varying = _split(term for term in terms if term.factor < UNLIMITED)
            add_constraint(node, id, type, fixed)
            add_modifier(node, "set", id, -1, unlimited)
            for term in varying:
                add_term(node, id, term._replace(when=all_of(term.when, negated(unlimited))))

    def _force(self, force: BookEntry) -> None:
        entry = self.entries[force] = self.home(force).append("forceEntries", named(self.id(force.key), force.name))
        self.infos.add_abilities(entry, force, force.abilities)
        names = [slot.what.label for slot in force.slots]
        names += (self._categories_of(site.book_entry)[0] for site in self.sites.children[force])
        slots = self._offer_slots(entry, force.key, names)
        for slot in force.slots:
            name = self.book.fold(slot.what.label)
            self.bound(slots[name], f"{force.key}/slot/{name}", slot.least, slot.most, self.words.within(force))

    def _offer_slots(self, force: Node, key: str, names: Iterable[str]) -> dict[str, Node]:
        """Every force has room for the choices of the whole army."""
        choices = (self._categories_of(site.book_entry)[0] for site in self.sites.all if site.is_for_the_army)
        slots = {self.book.fold(name): name for name in (*choices, *names)}
        return {fold: self.categorise(force, key, self.category(name), name) for fold, name in slots.items()}


def _split(terms: Iterable[Term]) -> tuple[Number, list[Term]]:
    """The part of a sum that is always there, and the rest."""
    listed = list(terms)
    varying = [term for term in listed if term.query or term.when is not True]
    return sum(term.factor for term in listed if term not in varying), varying
