"""Hold the points that pasted text states against what was read of it.

A list says that it has 310 points, and its lines add up to 200. Forms and chat programs cut long text short, and what
is left is often legal, so it needs a look. If its lines add up to 310 and the data makes them 200, nothing is missing:
only prices have changed.
"""

from collections.abc import Mapping, Sequence

from catconv.engine.roster import RosterState
from catconv.exact import Number, spelled
from catconv.findings import Bearing, Finding, Severity, taken_in_part
from catconv.lists.model import ArmyList, Line, LineShape, Place, points_of
from catconv.lists.pasted.lines import points_in
from catconv.lists.resolver.blocks.reader import Block
from catconv.lists.resolver.blocks.unread import PASSED_OVER

_CODE = "total-differs"


class Totals:
    """The stated and the recomputed points of one list. `computed` has those of each block, by its first line."""

    def __init__(
        self, roster: RosterState, army_list: ArmyList, blocks: Sequence[Block], computed: Mapping[Place, Number]
    ) -> None:
        self._roster = roster
        self._list = army_list
        self._blocks = blocks
        self._computed = computed

    def with_points(self, findings: Sequence[Finding]) -> list[Finding]:
        """Return the findings, with the unit and the points that the text gives to each part that was left out."""
        heads: dict[int | None, Line] = {}
        for block in self._blocks:
            for line in block.head, *block.details:
                heads[line.number] = block.head
        has_no_room = self._list.total == self._listed(self._blocks)
        # An unread line amid those of a unit may be the head of another, whose lines went to this one.
        around: dict[int | None, int] = {}
        for block in self._blocks:
            if block.details:
                around.update(dict.fromkeys(range(block.head.number, block.details[-1].number), block.head.number))

        priced = []
        charged: set[Line] = set()
        # The copies of `2x Squad` each report the same line.
        for finding in dict.fromkeys(findings):
            head = heads.get(finding.line)
            if not finding.bearing.leaves_out:
                priced.append(finding)
            elif head:
                # The first finding on a unit stands for all that its price lacks.
                points = 0 if head in charged else self._lacking(head)
                priced.append(finding._replace(points=points, unit_line=head.number))
                charged.add(head)
            elif has_no_room and finding.code != PASSED_OVER:
                priced.append(finding._replace(points=0, unit_line=around.get(finding.line)))
            else:
                priced.append(finding._replace(unit_line=around.get(finding.line)))
        return priced

    def _lacking(self, head: Line) -> Number | None:
        """Return by how much a unit costs less than its line says, or None if that gives no price."""
        if head.price is None:
            return None
        return max(head.price - self._computed.get(head.place, 0), 0)

    def compare(self, findings: Sequence[Finding]) -> list[Finding]:
        """Return an error if the text states more than its lines explain, or a warning if it states less."""
        return self._compare_total(findings) or self._compare_last_unit(findings)

    def _compare_last_unit(self, findings: Sequence[Finding]) -> list[Finding]:
        """Return an error if the text may have been cut inside its last unit, below the line that gives its price.

        That is so if nothing follows the unit, and it alone costs less than its line says.
        """
        priced = [block for block in self._blocks if block.head.price]
        if len(priced) < 2 or taken_in_part(findings):
            return []
        *others, last = sorted(priced, key=lambda block: block.head.place)
        ends_the_text = (last.head, *last.details)[-1].number == self._list.lines[-1].number
        others_agree = all(block.head.price == self._computed.get(block.head.place) for block in others)
        lacking = self._lacking(last.head)
        if not (ends_the_text and others_agree and lacking):
            return []
        message = f"the last unit costs {spelled(lacking)} points less than its line says; its end may be missing"
        finding = Finding(_CODE, Severity.ERROR, message, self._list.file, last.head.number, bearing=Bearing.UNREAD)
        return [finding._replace(points=lacking)]

    def _compare_total(self, findings: Sequence[Finding]) -> list[Finding]:
        stated, blocks = self._stated()
        if stated is None:
            return []
        listed = self._listed(blocks)
        passed_over = sum(finding.points or 0 for finding in findings if finding.code == PASSED_OVER)
        # Some dialects leave the price of an upgrade out of its unit's, and a force may have a price of its own.
        extras = self._upgrades(blocks) + points_of(self._roster) - sum(self._computed.values())
        if stated in (listed, listed + extras, listed + passed_over, points_of(self._roster)):
            return []

        message = f"the list says {spelled(stated)} points, but its units add up to {spelled(listed)}"
        if stated < listed:
            return [Finding(_CODE, Severity.WARNING, message, self._list.file)]
        message += "; a part of it may be missing"
        missing = max(stated - listed - passed_over, 0)
        return [Finding(_CODE, Severity.ERROR, message, self._list.file, bearing=Bearing.UNREAD, points=missing)]

    def _stated(self) -> tuple[Number | None, Sequence[Block]]:
        """Return the list's total and all blocks; or, as a footer is cut off first, those of the last force."""
        forces = [line for line in self._list.lines if line.shape is LineShape.FORCE]
        if self._list.total is not None or not forces or self._list.dialect.priced_forces:
            return self._list.total, self._blocks
        last = forces[-1]
        return last.price, [block for block in self._blocks if block.head.number > last.number]

    def _listed(self, blocks: Sequence[Block]) -> Number:
        """Return the sum of the blocks' own prices. One that gives none counts as what it costs."""
        prices = {}
        for block in blocks:
            head = block.head
            prices[head.place] = self._computed.get(head.place, 0) if head.price is None else head.price
        for force in self._list.priced_forces:
            prices[force.place] = force.price or 0
        return sum(prices.values())

    def _upgrades(self, blocks: Sequence[Block]) -> Number:
        prices = []
        for block in blocks:
            prices += [points_in(line.written) or 0 for line in block.details]
        return sum(prices)
