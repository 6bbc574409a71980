"""The forces, settings and units of pasted text. Every line is placed, known to say nothing, or reported."""

import re
from collections.abc import Iterator, Sequence

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.roles import is_setting, models_in
from catconv.engine.members import ForceState, SelectionState
from catconv.engine.roster import RosterState
from catconv.findings import Finding, has_errors
from catconv.formats.limits import MAX_SELECTIONS, too_many_selections
from catconv.lists.loadouts.text import Counting, UnitText
from catconv.lists.loadouts.unit import UnitFiller
from catconv.lists.lookup import without_remarks
from catconv.lists.model import ArmyList, Line, LineShape, ListItem
from catconv.lists.pasted.parser import Dialect, dialect_of, is_reserved
from catconv.lists.pasted.phrases import bracketed, head_and_rest
from catconv.lists.placement import NOT_OFFERED, Placer
from catconv.lists.resolver.claims import Block, compare_box, compare_models, compare_price, compare_total
from catconv.lists.resolver.factions import catalogue_named
from catconv.lists.resolver.forces import Roots, complete, force_named, implicit_force
from catconv.lists.resolver.game_size import settle_game_size
from catconv.lists.resolver.preamble import Margins, is_a_sign_off, start_of
from catconv.names import NameIndex

_HEADING = re.compile(r"(?:other datasheets|allied units|attached units?(?: \d+)?|configuration):?", re.IGNORECASE)
_SEVERAL = re.compile(r", | and | \+ ")


class PastedArmy:
    def __init__(self, roster: RosterState, catalogue: Catalogue, placer: Placer, army_list: ArmyList) -> None:
        self._roster = roster
        self._catalogue = catalogue
        self._placer = placer
        self._list = army_list
        self._dialect = dialect_of(army_list.lines)
        self._units = UnitFiller(placer)
        self._margins = Margins(catalogue, placer)
        self._headings = NameIndex((each.name, each) for each in catalogue.categories.values())
        self._blocks: dict[int | None, Block] = {}
        self._filled: list[tuple[SelectionState, Block]] = []

    def build(self) -> None:
        lines = self._list.lines
        start = start_of(self._list, self._catalogue, self._placer.lookup)
        for line in lines[:start]:
            if not (line is lines[start - 1] and line.price == self._list.total and self._is_the_title(line)):
                self._margins.pass_over(line, "stands above the list")
        for force, own in self._forces(lines[start:]).items():
            roots = Roots(force, self._placer)
            items = [block.item for block in self._blocks_in(own, roots)]
            if sum(item.count for item in items) > MAX_SELECTIONS:
                raise too_many_selections()
            roots.fill(items, self._fill, self._under)
        complete(self._roster, self._placer)
        if self._dialect is not Dialect.OURS:
            settle_game_size(self._roster, self._placer, self._list)
        for root, block in self._filled:
            compare_price(root, block, self._placer)
            compare_models(root, block, self._placer)
        compare_total(self._roster, self._list, list(self._blocks.values()), self._placer)
        compare_box(self._roster, lines[start:], self._placer)

    def _is_the_title(self, line: Line) -> bool:
        return line.shape is LineShape.PRICED and (line.name == self._list.name or line.name.endswith(" -"))

    def _forces(self, lines: Sequence[Line]) -> dict[ForceState, list[Line]]:
        forces: dict[ForceState, list[Line]] = {}
        own: list[Line] = []
        for line in lines:
            force = self._force(line, list(forces)[::-1]) if line.shape is LineShape.FORCE else None
            if force:
                own = forces[force] = [] if forces else own
            elif line.shape is not LineShape.FORCE:
                own.append(line)
        if not forces:
            named = (
                self._placer.named(self._catalogue.root, line.item) for line in own if line.shape is LineShape.PRICED
            )
            entry = implicit_force(self._roster, self._catalogue, [each.options[0] for each in named if each.options])
            forces[self._roster.place_force(entry)] = own
        return forces

    def _force(self, line: Line, earlier: list[ForceState]) -> ForceState | None:
        """Text does not show how forces nest, so one goes under the roster or else the latest force that offers it."""
        item = line.item
        parents: list[RosterState | ForceState] = [self._roster, *earlier[:50]]
        if line.depth:
            parents[:0] = [force for force in earlier if sum(1 for _ in force.lineage()) == line.depth + 1][:1]
        for parent in parents:
            if entry := force_named(parent, self._catalogue, item.name, self._placer.lookup):
                force = parent.place_force(entry)
                force.line, force.custom_name = line.number, item.custom_name
                return force
        name, faction = bracketed(item.name)
        names = [entry.name for entry in self._catalogue.force_entries]
        if faction and name in names:
            self._placer.unknown(f"the catalogue {faction!r} is not in the data", item._replace(name=faction), ())
        else:
            self._placer.unknown(f"no force is called {name!r}", item._replace(name=name), names)
        return None

    def _blocks_in(self, lines: Sequence[Line], roots: Roots) -> list[Block]:
        blocks: list[Block] = []
        is_over = False
        for line in lines:
            is_over = line.shape is LineShape.FOOTER or (is_over and line.shape is not LineShape.PRICED)
            if line.shape in (LineShape.FOOTER, LineShape.TITLE):
                continue
            if is_over:
                self._margins.pass_over(line, "stands below the list")
            elif blocks and (line.shape is LineShape.DETAIL or self._belongs_to(blocks[-1], line, roots)):
                blocks[-1].details.append(line)
            elif blocks and is_a_sign_off(line) and not self._is_root(line, roots):
                self._margins.pass_over(line, "stands below the list")
                is_over = True
            elif not self._is_heading(line, roots):
                blocks += self._roots_in(line, roots)
        self._blocks.update((block.head.number, block) for block in blocks)
        return blocks

    def _is_heading(self, line: Line, roots: Roots) -> bool:
        if line.shape is LineShape.FIELD:
            return is_reserved(line.name)
        if line.shape not in (LineShape.HEADING, LineShape.LOOSE):
            return False
        if line.shape is LineShape.LOOSE and self._is_root(line, roots):
            return False
        return bool(
            _HEADING.fullmatch(line.name)
            or self._headings.find(line.name)
            or catalogue_named(line.name, self._catalogue.game, libraries=True)
            or (line.shape is LineShape.HEADING and line.name.casefold().startswith(("uncategori", "no force org")))
        )

    def _is_root(self, line: Line, roots: Roots) -> bool:
        """A category may share its name with a unit, and a heading is in capitals or has a word of its own."""
        return not line.name.isupper() and bool(self._placer.named(roots.force.offer, line.item).options)

    def _roots_in(self, line: Line, roots: Roots) -> Iterator[Block]:
        def is_root(name: str) -> bool:
            return bool(self._placer.lookup.find(roots.force.offer, name))

        head, rest = head_and_rest(line.name, is_root) if line.shape is not LineShape.FIELD else (line.name, "")
        rest = ", ".join(filter(None, (rest, line.rest)))
        item = ListItem.parse(head, line.number)
        if is_root(item.name) or self._placer.named(roots.force.offer, item).options:
            if rest or line.shape is not LineShape.FIELD:
                yield Block(self._counted(item, roots), line._replace(name=head, rest=rest), [])
        elif choices := self._choices(rest or head, line, roots):
            yield from choices
        elif line.shape is LineShape.PRICED:
            yield Block(self._renamed(line.item, roots), line, [])
        elif line.shape is LineShape.HEADING or (line.shape is LineShape.FIELD and self._dialect is not Dialect.OURS):
            self._margins.pass_over(line, "names nothing in the data")
        else:
            names = [
                *self._placer.lookup.names(roots.force.offer),
                *self._placer.lookup.settings(roots.force.offer).names,
            ]
            self._placer.unknown(f"{line.written!r} was not understood", item._replace(name=rest or item.name), names)

    def _counted(self, item: ListItem, roots: Roots) -> ListItem:
        """The count before a unit is that of its models, unless it has none."""
        found = self._placer.named(roots.force.offer, item)
        has_models = not found.options or any(models_in(found.options[0].entry))
        is_of_models = has_models and self._dialect in (Dialect.FLAT, Dialect.OURS) and found.item.count > 0
        return found.item._replace(count=1) if is_of_models else found.item

    def _renamed(self, item: ListItem, roots: Roots) -> ListItem:
        """A unit with a name of the player's own, as `Old Guard (Veteran Squad)`, or with a remark after it."""
        own, inside = bracketed(item.name)
        for name, custom_name in (inside, own), (without_remarks(item.name), ""):
            if name and self._placer.lookup.find(roots.force.offer, name):
                return self._counted(item._replace(name=name, custom_name=custom_name), roots)
        return self._counted(item, roots)

    def _choices(self, text: str, line: Line, roots: Roots) -> list[Block]:
        """Choices for the whole army that stand without their setting, or after another name for it."""
        for names in [text], [without_remarks(text)], _SEVERAL.split(without_remarks(text)):
            items = [ListItem(name, line=line.number) for name in names]
            if all(self._placer.lookup.settings(roots.force.offer).find(name) for name in names):
                return [Block(item, line._replace(rest="", price=None), []) for item in items]
        return []

    def _belongs_to(self, block: Block, line: Line, roots: Roots) -> bool:
        """Whether a line that has lost its bullet, or never had one, is about the unit above it."""
        if line.shape is not LineShape.LOOSE:
            return False
        options = self._placer.named(roots.force.offer, block.item).options
        is_under_a_unit = block.head.shape is LineShape.PRICED and bool(options)
        if is_under_a_unit and self._dialect in (Dialect.FLAT, Dialect.MARKDOWN) and line.is_counted:
            return True
        # BattleScribe prints no price for what is free, and a unit may offer something of the same name.
        is_root = self._placer.lookup.find(roots.force.offer, line.item.name.partition(":")[0])
        if not options or (is_root and not (is_under_a_unit and self._dialect is Dialect.FLAT)):
            return False
        return UnitText(options[0].entry, self._units.outline, Counting.BY_LINE).is_about_the_unit(line)

    def _under(self, item: ListItem, unit: Entry) -> list[ListItem]:
        block = self._blocks[item.line]
        return UnitText(unit, self._units.outline, Counting.BY_LINE).nested(block.head, block.details)

    def _fill(self, root: SelectionState, item: ListItem) -> None:
        block = self._blocks[item.line]
        # Choices of one setting that stood on lines of their own have been gathered under it.
        gathered = dict.fromkeys(each.line for each in (item, *item.items))
        details = [line for number in gathered for line in self._blocks[number].details]
        self._filled.append((root, block))
        counting = Counting.TOTALS if self._dialect is Dialect.BATTLESCRIBE else Counting.BY_LINE
        text = UnitText(root.entry, self._units.outline, counting)
        items = [*item.items, *text.nested(block.head, details)]
        for_each, findings = text.for_each(items), None
        if for_each is not None and is_setting(root.entry):
            findings = self._units.as_nested(root, self._without_remarks(root, for_each))
        elif for_each is not None and self._dialect is not Dialect.FLAT:
            findings = self._units.as_nested(root, for_each, keep_models=self._dialect is not Dialect.OURS)
        if findings is None or self._is_worth_fitting(findings):
            findings = self._units.as_fitted(root, text, items, block.models)
        self._placer.findings += findings

    def _is_worth_fitting(self, findings: list[Finding]) -> bool:
        """In our own text, a name that stands where it is not offered is meant to stand there."""
        excused = NOT_OFFERED if self._dialect is Dialect.OURS else ""
        return has_errors(finding for finding in findings if finding.code != excused)

    def _without_remarks(self, setting: SelectionState, items: Sequence[ListItem]) -> Iterator[ListItem]:
        """New Recruit prints the rule of a detachment in brackets after it."""
        for item in items:
            lookup = self._placer.lookup
            options = lookup.find(setting.offer, item.name)
            is_remark = options and not any(lookup.find(options[0].entry.offer, each.name) for each in item.items)
            yield item._replace(items=()) if is_remark and all(e.line == item.line for e in item.items) else item
