"""A rulebook as a game system and its catalogues.

    units: {Troops: {Scout: {price: 10, equipment: [Knife], options: [Rifle: 2]}}}

gives the shared entries Scout, Knife and Rifle, and a root link to Scout that costs 10. Scout has a link to Knife with
a min and a max of 1, and a link to Rifle that costs 2 and has a max of 1.

Every book entry is a shared entry of the game system and every site a link, so that any of them is in every faction's
reach. A catalogue holds what makes its faction differ: its forces, its root entries and its rules.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from catconv.data.game import GameData
from catconv.data.machinery import BuiltNote
from catconv.findings import Location
from catconv.formats.document import Document
from catconv.formats.forms import new_document
from catconv.formats.kinds import CURRENT_VERSION
from catconv.formats.node import Node, Scalar
from catconv.rulebooks.compiler.elements import (
    add_constraint,
    add_limit,
    add_modifier,
    add_term,
    entry_attributes,
    visible_attributes,
)
from catconv.rulebooks.compiler.expressions import Translator
from catconv.rulebooks.compiler.formulas import (
    Formula,
    InexpressibleError,
    Term,
    any_of,
    at_least_one,
    is_negative,
    negate,
    scale,
    split_constant,
)
from catconv.rulebooks.compiler.infos import InfoWriter
from catconv.rulebooks.compiler.prices import price_terms
from catconv.rulebooks.compiler.viewpoints import Viewpoint
from catconv.rulebooks.model.book import BookEntry, OptionLine
from catconv.rulebooks.model.language import Amount, Is
from catconv.rulebooks.model.limits import bought_in_place_of_all, replaceable_number, replaced_number
from catconv.rulebooks.model.sites import Site, SiteRole, Sites
from catconv.sources.source import DataFile

# The force that holds whatever a list puts in none.
NO_FORCE = "(No force)"
_ALLY = "Allied Unit"


class Loss(NamedTuple):
    """Something that the apps cannot be told. `rule` is the id of the written rule, if it is one."""

    what: str
    book_entry: BookEntry | None = None
    rule: str | None = None
    is_only_printed: bool = False  # No verdict rests on it.


@dataclass(eq=False)
class WrittenGroup:
    """The group of a line of options or of a unit's models, and the sites in it."""

    id: str
    node: Node
    sites: tuple[Site, ...]


def compile_game(sites: Sites, *, for_the_apps: bool) -> GameData:
    """Return a book's entries, prices and stats as a game for the engine, without its written rules."""
    compiler = Compiler(sites, for_the_apps=for_the_apps)
    compiler.write()
    system, *catalogues = map(DataFile.of, compiler.finish())
    return GameData(system, catalogues)


class Compiler:
    """Writes the files of one book. Without `for_the_apps`, it may use New Recruit's extensions."""

    def __init__(self, sites: Sites, *, for_the_apps: bool) -> None:
        self.sites = sites
        self.book = sites.book
        self.id = sites.id
        self.translator = Translator(sites)
        self.for_the_apps = for_the_apps
        self.losses: list[Loss] = []
        self.nodes: dict[BookEntry, Node] = {}
        self.links: dict[Site, Node] = {}
        self.categories: dict[str, Node] = {}  # by id
        self.groups: dict[Site, WrittenGroup] = {}  # the group that each site is in
        self._groups_by_id: dict[str, WrittenGroup] = {}
        self._written_shared_lines: set[OptionLine] = set()

        self.system = self._new_document("gameSystem", self.id("system"), self.book.armies[""].name)
        self.catalogues = {faction: self._new_catalogue(faction) for faction in self.book.factions}
        if not self.book.faction_required:
            self.catalogues[""] = self._new_catalogue("")
        self._infos = InfoWriter(self.translator, self.system.root, for_the_apps=for_the_apps)

    def write(self) -> None:
        """Write every entry, force and link."""
        for entry in self.sites.of:
            if entry.is_selected:
                self._add_entry(entry)
            elif entry.is_force:
                self._add_force(entry)
            else:
                self._infos.add_abilities(self._file_root(entry), entry, entry.abilities)
        for site in self.sites.all:
            if site.is_root:
                self._add_link(self._file_root(self.book.armies[site.faction]), site)
        self._mark_allies()
        self._add_no_force()
        if self.book.cost or self.book.other_costs or any(link.children("costs") for link in self.links.values()):
            for cost in self.book.costs:
                cost_type = visible_attributes(self.sites.cost_id(cost), self.book.cost_name(cost), defaultCostLimit=-1)
                node = self.system.root.append("costTypes", cost_type)
                if self.sites.cost_id(cost) == self.translator.cost_id:
                    node.set_text(BuiltNote.OWN_TOTAL, "comment")
        self._infos.checks.finish()
        for entry, what in self._infos.losses:
            self.losses.append(Loss(what, entry, is_only_printed=True))

    def finish(self) -> list[Document]:
        """Write the markers, which anything before may call for, and return the game system and then its catalogues."""
        for marker in self.translator.markers.made.values():
            self._add_category_entry(marker.id, marker.name, hidden=True)
            for site, when in marker.sites.items():
                if when is True:
                    self._add_category_link(self.links[site], site.key, marker.id, marker.name)
                else:
                    add_modifier(self.links[site], "add", "category", marker.id, when)
        return [self.system, *self.catalogues.values()]

    def holder(self, id: str) -> Node:
        """Return the entry, link, group, force entry, category or marker with an id, for a constraint to stand on."""
        markers = self.translator.markers
        if id in markers.by_id:
            return self._add_category_entry(id, markers.by_id[id].name, hidden=True)
        if id in markers.entries_by_id:
            return self.nodes[markers.entries_by_id[id]]
        if id in self._groups_by_id:
            return self._groups_by_id[id].node
        if site := self.sites.by_id.get(id):
            return self.links[site] if site in self.links else self.nodes[site.book_entry]
        return self.categories[id]

    def parents_of(self, id: str) -> list[BookEntry]:
        """Return the entries that the link or the group with an id stands under."""
        if id in self._groups_by_id:
            return self._groups_by_id[id].sites[0].parents
        return self.sites.by_id[id].parents

    # Files

    def _new_document(self, kind: str, id: str, name: str, **more: Scalar) -> Document:
        attributes: dict[str, Scalar] = {"id": id, "name": name, "revision": 1, "battleScribeVersion": CURRENT_VERSION}
        return new_document(kind, attributes | more, file=self.book.file)

    def _new_catalogue(self, faction: str) -> Document:
        army = self.book.armies[faction]
        return self._new_document(
            "catalogue",
            self.id(army.key),
            army.name,
            library=False,
            gameSystemId=self.id("system"),
            gameSystemRevision=1,
        )

    def _file_root(self, entry: BookEntry) -> Node:
        """Return the root of the catalogue of an entry's faction, or of the game system if it has none."""
        if entry.faction:
            return self.catalogues[entry.faction].root
        return self.system.root

    # Categories

    def add_category(self, node: Node, key: str, name: str, *, primary: bool = False) -> Node:
        """Link an entry or a force to a category, which is written when it is first needed, and return the link."""
        id = self.translator.markers.category_id(name)
        self._add_category_entry(id, name, hidden=False)
        return self._add_category_link(node, key, id, name, primary=primary)

    def _mark_allies(self) -> None:
        """Give each ally's link a category, which tells it from the faction's own units."""
        # No heading of the book can have this id, even if it has the name.
        id = self.id("allies")
        if self.sites.allied:
            self.system.root.append("categoryEntries", visible_attributes(id, _ALLY))
        for site in self.sites.allied:
            self.links[site].set_text(BuiltNote.ALLY, "comment")
            self._add_category_link(self.links[site], site.key, id, _ALLY)

    def _add_category_entry(self, id: str, name: str, *, hidden: bool) -> Node:
        if id not in self.categories:
            self.categories[id] = self.system.root.append("categoryEntries", {"id": id, "name": name, "hidden": hidden})
            if hidden:
                self.categories[id].set_text(BuiltNote.MARKER, "comment")
        return self.categories[id]

    def _add_category_link(self, node: Node, key: str, id: str, name: str, *, primary: bool = False) -> Node:
        attributes = visible_attributes(self.id(f"{key}/is/{id}"), name, targetId=id, primary=primary)
        return node.append("categoryLinks", attributes)

    def _categories_of(self, entry: BookEntry) -> list[str]:
        """Return the names of an entry's categories, the primary one first."""
        names = list(entry.categories)
        if entry.is_unit:
            # A slot counts a category, so one that names a unit or a list becomes a category of its units.
            for force in self.book.forces:
                for slot in force.slots:
                    if slot.what.names & entry.names:
                        names.append(slot.what.label)
        # The apps list a root entry under its primary category, so it needs one.
        if not names and any(site.is_for_the_army for site in self.sites.of[entry]):
            return [entry.name]
        by_key = {self.book.fold(name): name for name in names}
        return list(by_key.values())

    # Entries and links

    def _add_entry(self, entry: BookEntry) -> None:
        attributes = entry_attributes(self.id(entry.key), entry.name, type=_type_of(entry, self.sites))
        node = self.system.root.append("sharedSelectionEntries", attributes)
        self.nodes[entry] = node
        is_root = any(site.is_root for site in self.sites.of[entry])
        for index, name in enumerate(self._categories_of(entry)):
            self.add_category(node, entry.key, name, primary=is_root and index == 0)
        if entry.limit is not None:
            army = self.translator.within(*self.book.armies.values())
            self._add_limit(node, f"{entry.key}/limit", "max", entry.limit, army, scope="roster")
        self._infos.add_all(node, entry)
        self._add_models(node, entry)
        for site in self.sites.children_as(entry, SiteRole.EQUIPMENT):
            self._add_equipment(node, site)
        for line in entry.distinct_lines:
            self._add_option_line(node, entry, line)

    def _add_link(self, parent: Node, site: Site) -> Node:
        """Add the link of a site, with its price, and return it."""
        entry = site.book_entry
        attributes = entry_attributes(self.id(site.key), entry.name, targetId=self.id(entry.key), type="selectionEntry")
        link = parent.append("entryLinks", attributes)
        self.links[site] = link
        link.document.origins[link] = _where_priced(site)
        for cost in self.book.costs:
            if terms := price_terms(site, cost, self.translator):
                cost_id = self.sites.cost_id(cost)
                constant, varying = split_constant(terms)
                link.append("costs", {"name": self.book.cost_name(cost), "typeId": cost_id, "value": constant})
                for term in varying:
                    add_term(link, cost_id, term)
        return link

    def _add_models(self, node: Node, unit: BookEntry) -> None:
        models = self.sites.children_as(unit, SiteRole.MODEL)
        if not models:
            return
        here = self.translator.within(unit)
        if len(models) > 1:
            # A group holds the limits on all kinds of model together.
            key = f"{unit.key}/models"
            attributes = entry_attributes(self.id(key), "Models", defaultSelectionEntryId="none")
            node = node.append("selectionEntryGroups", attributes)
            self._note_group(node, models)
            self._add_limits(node, key, *unit.size, here)
        for site in models:
            link = self._add_link(node, site)
            least, most = site.book_entry.size
            if self.for_the_apps:
                # The apps start with the minimum as it is written, whatever a modifier makes of it.
                self._add_limits(link, site.key, site.number, most, here)
                if least < site.number:
                    add_modifier(link, "set", self.id(f"{site.key}/min"), least)
            else:
                self._add_limits(link, site.key, least, most, here)
                if least < site.number:
                    link.set("defaultAmount", site.number)

    def _add_equipment(self, node: Node, site: Site) -> None:
        """Add starting equipment. Its min and max are both its number, less what options have replaced."""
        link = self._add_link(node, site)
        (parent,) = site.parents
        all_replaced = self._replaces_all(parent, site)
        if unit := self.sites.unit_of(parent):
            all_replaced = any_of(all_replaced, self._replaces_all(unit, site))
        here = self.translator.within(parent, scope="parent")
        replaced = self.translator.terms(replaced_number(parent, site.names, self.sites), here)
        own_name = Is(frozenset({self.book.fold(site.book_entry.name)}), site.book_entry.name)
        if len(replaceable_number(parent, own_name, self.sites).parts) > 1:
            # With more to replace than it starts with, the maximum could fall to -1, which the apps take for none.
            with suppress(InexpressibleError):
                all_replaced = any_of(all_replaced, is_negative([Term(site.number), *scale(replaced, -1)]))
        for type in "min", "max":
            id = self.id(f"{site.key}/{type}")
            add_constraint(link, id, type, site.number)
            add_modifier(link, "set", id, 0, all_replaced)
            for term in scale(replaced, -1, when=negate(all_replaced)):
                add_term(link, id, term)

    def _replaces_all(self, buyer: BookEntry, equipment: Site) -> Formula:
        """Return the formula that a model or unit has bought an option which replaces all of some equipment."""
        bought = bought_in_place_of_all(buyer, equipment, self.sites)
        if bought is None:
            return False
        return at_least_one(self.translator.terms(bought, self.translator.within(buyer)))

    # Lines of options

    def _add_option_line(self, node: Node, parent: BookEntry, line: OptionLine) -> None:
        """Add a line as a link to a shared group, as a group, or if it is one optional choice as that choice's link."""
        offered = self.sites.offered(parent, line)
        key = f"{parent.key}/{line.key}"
        if self.sites.is_shared(line):
            link = entry_attributes(self.id(key), line.label, targetId=self.id(line.key), type="selectionEntryGroup")
            node.append("entryLinks", link)
            if line in self._written_shared_lines:
                return
            self._written_shared_lines.add(line)
            key = line.key
            limited = self._add_group(self.system.root, "sharedSelectionEntryGroups", key, line, offered)
        elif len(offered) > 1 or line.least is not None:
            limited = self._add_group(node, "selectionEntryGroups", key, line, offered)
        else:
            limited = self._add_link(node, offered[0])
        here = self.translator.within(*offered[0].parents, scope="parent")
        self._add_limits(limited, key, line.least, self._most_picks(parent, line, offered), here)

    def _add_group(self, parent: Node, container: str, key: str, line: OptionLine, offered: list[Site]) -> Node:
        default = None
        if line.least is not None:
            # With no default at all, New Recruit would fill a group from its first choices.
            default = "none"
            for site in offered:
                if site.book_entry is line.default:
                    default = self.id(site.key)
        group = parent.append(container, entry_attributes(self.id(key), line.label, defaultSelectionEntryId=default))
        self._note_group(group, offered)
        for site in offered:
            link = self._add_link(group, site)
            if line.once_each:
                add_constraint(link, self.id(f"{site.key}/once"), "max", 1)
        return group

    def _note_group(self, group: Node, sites: list[Site]) -> None:
        written = WrittenGroup(group.get("id"), group, tuple(sites))
        self._groups_by_id[written.id] = written
        self.groups.update(dict.fromkeys(sites, written))

    def _most_picks(self, parent: BookEntry, line: OptionLine, offered: list[Site]) -> Amount | None:
        if line.once_each and len(offered) == 1:
            return 1
        # With no limit of its own, a line is limited by what it replaces.
        all_replace_the_same = len({site.replaces for site in offered}) == 1
        if line.most is None and line.for_every == 1 and all_replace_the_same:
            for what, number in offered[0].replaces:
                if number:
                    return replaceable_number(parent, what, self.sites)
        return line.most

    # Limits

    def _add_limits(self, node: Node, key: str, least: Amount | None, most: Amount | None, here: Viewpoint) -> None:
        if least is not None and least != 0:
            self._add_limit(node, f"{key}/min", "min", least, here)
        if most is not None:
            self._add_limit(node, f"{key}/max", "max", most, here)

    def _add_limit(
        self, node: Node, key: str, type: str, amount: Amount, here: Viewpoint, scope: str = "parent"
    ) -> None:
        """Add a constraint with the constant part of an amount, and a modifier for each term that varies."""
        try:
            terms = self.translator.terms(amount, here)
        except InexpressibleError as error:
            for entry in here.entries:
                self.losses.append(Loss(f"a limit on {node.get('name')}, which needs {error}", entry))
            return
        add_limit(node, self.id(key), type, terms, scope=scope)

    # Forces

    def _add_force(self, force: BookEntry) -> None:
        node = self._file_root(force).append("forceEntries", visible_attributes(self.id(force.key), force.name))
        self.nodes[force] = node
        self._infos.add_abilities(node, force, force.abilities)
        names = [slot.what.label for slot in force.slots]
        names += self._primary_categories(self.sites.children[force])
        links = self._add_slots(node, force.key, names)
        here = self.translator.within(force)
        for slot in force.slots:
            name = self.book.fold(slot.what.label)
            self._add_limits(links[name], f"{force.key}/slot/{name}", slot.least, slot.most, here)

    def _add_no_force(self) -> None:
        node = self.system.root.append("forceEntries", {"id": self.id(NO_FORCE), "name": NO_FORCE, "hidden": True})
        self._add_slots(node, NO_FORCE, [])
        add_constraint(node, self.id(f"{NO_FORCE}/max"), "max", 0, scope="roster", field="forces")

    def _add_slots(self, force: Node, key: str, names: list[str]) -> dict[str, Node]:
        """Add a force's category links, and return them by folded name."""
        # Every force has room for the choices of the whole army.
        army_choices = self._primary_categories([site for site in self.sites.all if site.is_for_the_army])
        by_key = {self.book.fold(name): name for name in (*army_choices, *names)}
        links = {}
        for folded_name, name in by_key.items():
            links[folded_name] = self.add_category(force, key, name)
        return links

    def _primary_categories(self, sites: list[Site]) -> list[str]:
        return [self._categories_of(site.book_entry)[0] for site in sites]


def _type_of(entry: BookEntry, sites: Sites) -> str:
    # As a `model`, a lone transport would count towards the size of the unit that takes it.
    if entry.is_model and not any(site.role is SiteRole.OPTION for site in sites.of[entry]):
        return "model"
    if entry.is_unit:
        return "unit"
    return "upgrade"


def _where_priced(site: Site) -> Location:
    """Return the line of the rulebook that explains what a site costs."""
    if site.price and site.price[0].location:
        return site.price[0].location
    if site.option_line:
        return site.option_line.location
    return site.book_entry.location
