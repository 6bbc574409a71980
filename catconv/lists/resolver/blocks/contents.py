"""Fill a unit or a setting of pasted text with its items, in the way that suits the layout of its dialect."""

from catconv.data.roles import is_setting
from catconv.engine.members import SelectionState
from catconv.findings import Finding, has_errors
from catconv.lists.dialects.record import Dialect, Layout
from catconv.lists.loadouts.text.items import ItemReader
from catconv.lists.loadouts.unit import UnitFiller
from catconv.lists.model import ListItem
from catconv.lists.placement import NOT_OFFERED, Placer
from catconv.lists.resolver.blocks.reader import Block


class BlockContents:
    """Fills the root selections of one pasted list."""

    def __init__(self, placer: Placer, units: UnitFiller, dialect: Dialect) -> None:
        self._placer = placer
        self._units = units
        self._layout = dialect.layout
        self._names_by_parts = dialect.names_by_parts

    def fill(self, root: SelectionState, block: Block, reader: ItemReader, items: list[ListItem]) -> list[Finding]:
        """Fill a root and return the findings: as its items are nested if that works, and else by the search."""
        findings = self._fill_as_nested(root, reader, items)
        if findings is None or self._needs_a_search(findings):
            findings = self._units.fill_by_search(root, reader, items, block.model_count, block.head.price)
        return findings

    def _fill_as_nested(self, root: SelectionState, reader: ItemReader, items: list[ListItem]) -> list[Finding] | None:
        """Place the items as they stand and return the findings, or None if the text is not nested as the data is."""
        typed = reader.as_typed(items)
        if typed is None:
            return None
        if is_setting(root.entry):
            return self._units.fill_as_nested(root, [self._without_remark(root, choice) for choice in typed])
        if self._layout is Layout.FLAT:
            return None
        return self._units.fill_as_nested(root, typed, keep_models=self._layout is Layout.NESTED)

    def _needs_a_search(self, findings: list[Finding]) -> bool:
        # Such text names no models, and its weapons have been given the names of their choices.
        if self._names_by_parts:
            return False
        # In our own text, a name that stands where it is not offered is meant to stand there.
        if self._layout is Layout.EXACT:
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
