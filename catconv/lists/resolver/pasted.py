"""Build the forces, settings and units of pasted text in a roster."""

from collections.abc import Sequence

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.roles import is_setting
from catconv.engine.members import ForceState, SelectionState
from catconv.engine.roster import RosterState
from catconv.exact import Number
from catconv.findings import Finding, has_errors
from catconv.formats.limits import MAX_SELECTIONS, too_many_selections
from catconv.lists.loadouts.items import CountStyle, ItemReader
from catconv.lists.loadouts.unit import UnitFiller
from catconv.lists.model import ArmyList, Line, LineShape, ListItem, points_of
from catconv.lists.pasted.parser import Dialect, dialect_of, is_reserved
from catconv.lists.pasted.phrases import bracketed
from catconv.lists.placement import NOT_OFFERED, UNKNOWN_NAME, Placer
from catconv.lists.resolver.blocks import Block, BlockReader
from catconv.lists.resolver.claims import compare_header, compare_models, compare_price, compare_units
from catconv.lists.resolver.forces import Roots, complete, force_named, implicit_force
from catconv.lists.resolver.game_size import settle_game_size
from catconv.lists.resolver.preamble import start_of
from catconv.lists.resolver.totals import Totals
from catconv.lists.resolver.unread import UnreadLines
from catconv.names import has_contact_details

# How many of the latest forces are tried as the parent of a new one. All of them would take quadratic time.
_PARENTS_TRIED = 50


class PastedArmy:
    """Builds one pasted list in an empty roster. The findings go to the placer."""

    def __init__(self, roster: RosterState, catalogue: Catalogue, placer: Placer, army_list: ArmyList) -> None:
        self._roster = roster
        self._catalogue = catalogue
        self._placer = placer
        self._list = army_list
        self._dialect = dialect_of(army_list.lines)
        self._units = UnitFiller(placer)
        self._start = start_of(army_list, catalogue, placer.lookup)
        self._unread = UnreadLines(catalogue, placer, self._army_points())
        self._block_reader = BlockReader(catalogue, self._dialect, placer, self._units, self._unread)
        self._blocks_by_line: dict[int | None, Block] = {}
        self._filled: list[tuple[SelectionState, Block]] = []
        self._remarks: list[Line] = []

    def _army_points(self) -> Number:
        """Return the text's own total, or else the sum of its prices."""
        if self._list.total is not None:
            return self._list.total
        return sum(line.price or 0 for line in self._list.lines[self._start :] if line.shape is LineShape.PRICED)

    def build(self) -> None:
        """Place all that the text names, add the defaults, and compare the result with what the text claims."""
        self._report_preamble(self._list.lines[: self._start])
        lines = self._list.lines[self._start :]
        for force, own_lines in self._place_forces(lines).items():
            self._fill_force(force, own_lines)
        complete(self._roster, self._placer)
        if self._dialect is not Dialect.OURS:
            settle_game_size(self._roster, self._placer, self._list)

        self._unread.check_remarks([*filter(self._repeats_the_army, lines), *self._remarks], self._roster)
        self._compare_claims()
        self._redact_loose_lines()

    def _repeats_the_army(self, line: Line) -> bool:
        """Return whether a line is a field of the header that chooses nothing, and is no name of the player's own."""
        own_names = (self._list.name, self._list.player, self._list.team)
        return line.shape is LineShape.FIELD and is_reserved(line.name) and line.rest not in own_names

    def _compare_claims(self) -> None:
        placer = self._placer
        computed: dict[int, Number] = {}
        for root, block in self._filled:
            compare_price(root, block, placer)
            compare_models(root, block, placer)
            computed[block.head.number] = computed.get(block.head.number, 0) + points_of(root)
        blocks = list(self._blocks_by_line.values())
        totals = Totals(self._roster, self._list, blocks, computed)
        placer.findings = totals.with_points(placer.findings)
        placer.findings += totals.compare(placer.findings)
        compare_units(self._list, blocks, placer)
        compare_header(self._roster, self._list, placer)

    def _redact_loose_lines(self) -> None:
        """Keep each unknown name from public view unless its line is surely of the army. It may be a signature."""
        last_priced = max((line.number for line in self._list.lines if line.shape is LineShape.PRICED), default=0)
        of_the_army = set()
        for line in self._list.lines:
            # `2x tickets for Jo` may follow the last unit.
            is_within = line.bullet or line.number < last_priced
            is_listed = (line.is_counted and is_within) or line.shape in (LineShape.PRICED, LineShape.FORCE)
            if is_listed and not has_contact_details(line.name):
                of_the_army.add(line.number)
        findings = self._placer.findings
        for position, finding in enumerate(findings):
            if finding.code == UNKNOWN_NAME and finding.line and finding.line not in of_the_army:
                findings[position] = finding._replace(redacted="a line was not understood")

    def _report_preamble(self, lines: Sequence[Line]) -> None:
        if lines and self._is_the_title(lines[-1]):
            lines = lines[:-1]
        for line in lines:
            self._unread.report(line, "stands above the list")

    def _is_the_title(self, line: Line) -> bool:
        if line.shape is not LineShape.PRICED or line.price != self._list.total:
            return False
        # New Recruit's title is `Catalogue - name - [total]`.
        return line.name == self._list.name or line.name.endswith(" -")

    def _place_forces(self, lines: Sequence[Line]) -> dict[ForceState, list[Line]]:
        """Make the forces that the text names, or one if it names none. Return each with its lines."""
        forces: dict[ForceState, list[Line]] = {}
        current: list[Line] = []
        for line in lines:
            if line.shape is not LineShape.FORCE:
                current.append(line)
                continue
            force = self._place_force(line, latest_first=list(reversed(forces)))
            if force:
                # The first force also gets the lines above it.
                if forces:
                    current = []
                forces[force] = current
        if not forces:
            forces[self._place_implicit_force(current)] = current
        return forces

    def _place_implicit_force(self, lines: Sequence[Line]) -> ForceState:
        units = []
        for line in lines:
            if line.shape is LineShape.PRICED:
                units += self._placer.named(self._catalogue.root, line.item).options[:1]
        return self._roster.place_force(implicit_force(self._roster, self._catalogue, units))

    def _place_force(self, line: Line, latest_first: list[ForceState]) -> ForceState | None:
        """Make the force that a line names, or report that there is none.

        The apps' text does not show how forces nest, so one goes under the roster, or else the latest that offers it.
        """
        item = line.item
        parents: list[RosterState | ForceState] = [self._roster, *latest_first[:_PARENTS_TRIED]]
        # Our own text does show it.
        if line.depth:
            for force in latest_first:
                if len(list(force.lineage())) == line.depth + 1:
                    parents.insert(0, force)
                    break
        for parent in parents:
            entry = force_named(parent, self._catalogue, item.name, self._placer.lookup)
            if entry:
                force = parent.place_force(entry)
                force.line = line.number
                force.custom_name = item.custom_name
                return force
        self._report_unknown_force(item)
        return None

    def _report_unknown_force(self, item: ListItem) -> None:
        self._placer.lacks_a_unit = True
        name, faction = bracketed(item.name)
        names = [entry.name for entry in self._catalogue.force_entries]
        if faction and name in names:
            self._placer.unknown(f"the catalogue {faction!r} is not in the data", item._replace(name=faction), ())
        else:
            self._placer.unknown(f"no force is called {name!r}", item._replace(name=name), names)

    def _fill_force(self, force: ForceState, lines: Sequence[Line]) -> None:
        blocks = self._block_reader.read(lines, force.offer)
        for block in blocks:
            self._blocks_by_line[block.head.number] = block
        items = [block.item for block in blocks]
        if sum(item.count for item in items) > MAX_SELECTIONS:
            raise too_many_selections()
        Roots(force, self._placer).fill(items, self._fill_root, self._items_under)

    def _items_under(self, item: ListItem, unit: Entry) -> list[ListItem]:
        """Return what is written under a root item, if it means this entry."""
        block = self._blocks_by_line[item.line]
        return self._units.reader(unit, CountStyle.BY_LINE).read(block.head, block.details)

    def _fill_root(self, root: SelectionState, item: ListItem) -> None:
        """Fill a unit or a setting from its block: as it is nested if that works, and else by the loadout search."""
        block = self._blocks_by_line[item.line]
        self._filled.append((root, block))
        # Choices of one setting that stood on lines of their own have been gathered under it.
        details = []
        for number in dict.fromkeys(each.line for each in (item, *item.items)):
            details += self._blocks_by_line[number].details

        style = CountStyle.TOTALS if self._dialect is Dialect.BATTLESCRIBE else CountStyle.BY_LINE
        reader = self._units.reader(root.entry, style)
        items = [*item.items, *reader.read(block.head, details)]
        self._remarks += reader.remarks
        findings = self._fill_as_nested(root, reader, items)
        if findings is None or self._needs_a_search(findings):
            findings = self._units.fill_by_search(root, reader, items, block.model_count)
        self._placer.findings += findings

    def _fill_as_nested(self, root: SelectionState, reader: ItemReader, items: list[ListItem]) -> list[Finding] | None:
        """Place the items as they stand and return the findings, or None if the text is not nested as the data is."""
        typed = reader.as_typed(items)
        if typed is None:
            return None
        if is_setting(root.entry):
            return self._units.fill_as_nested(root, [self._without_remark(root, choice) for choice in typed])
        if self._dialect is Dialect.FLAT:
            return None
        return self._units.fill_as_nested(root, typed, keep_models=self._dialect is not Dialect.OURS)

    def _needs_a_search(self, findings: list[Finding]) -> bool:
        # In our own text, a name that stands where it is not offered is meant to stand there.
        if self._dialect is Dialect.OURS:
            findings = [finding for finding in findings if finding.code != NOT_OFFERED]
        return has_errors(findings)

    def _without_remark(self, setting: SelectionState, choice: ListItem) -> ListItem:
        """Return a choice without what is only a remark on it. New Recruit prints a detachment's rule in brackets."""
        lookup = self._placer.lookup
        options = lookup.find(setting.offer, choice.name)
        if not options:
            return choice
        for item in choice.items:
            if item.line != choice.line or lookup.find(options[0].entry.offer, item.name):
                return choice
        return choice._replace(items=())
