"""Fills one root selection: by the names as they stand where that works, and else by fitting them to the data."""

from collections import Counter
from collections.abc import Iterable, Iterator

from catconv.data.entries import Entry
from catconv.data.logic import Constraint
from catconv.engine.members import SelectionState
from catconv.engine.violations import Violation, violations_in
from catconv.findings import Finding, Severity, has_errors
from catconv.lists.loadouts.candidate import UnitFit
from catconv.lists.loadouts.limits import UnitLimits
from catconv.lists.loadouts.search import BREACH
from catconv.lists.loadouts.text import Counting, UnitText
from catconv.lists.model import ListItem
from catconv.lists.placement import UNKNOWN_NAME, Placer

_READINGS_TRIED = 4
# Asking the engine prices the whole roster, so past any real army's selections the first reading stands.
_LARGEST_ARMY = 3000


class UnitFiller:
    def __init__(self, placer: Placer) -> None:
        self._placer = placer
        self.outline = UnitLimits(placer.lookup)

    def typed(self, root: SelectionState, item: ListItem) -> None:
        """A catalogue may keep a weapon inside a choice that no player would write, and then it is fitted."""
        placer = self._placer
        findings = self.as_nested(root, item.items)
        if has_errors(findings) and not placer.misplace:
            text = UnitText(root.entry, self.outline, Counting.EACH)
            fitted = self.as_fitted(root, text, item.items, 0)
            is_better = _unknown(fitted) < _unknown(findings)
            findings = fitted if is_better else self.as_nested(root, item.items)
        placer.findings += findings

    def as_nested(self, root: SelectionState, items: Iterable[ListItem], keep_models: bool = False) -> list[Finding]:
        """Put each item under the one above it. The findings are the caller's to keep."""
        start = self._cleared(root)
        self._placer.contents(root, list(items))
        self._placer.unfinished[root] = keep_models
        return self._taken_back(start)

    def as_fitted(self, root: SelectionState, text: UnitText, items: Iterable[ListItem], models: int) -> list[Finding]:
        """The fit knows only the limits as written, so where the engine objects, it is tried again, the wiser."""
        text.flatten(items)
        text.settle(models)
        avoided: Counter[Entry] = Counter()
        tried: list[tuple[tuple[int, int], UnitFit]] = []
        for _ in range(_READINGS_TRIED):
            fit = UnitFit(text, self.outline, avoided)
            findings = self._apply(root, fit)
            objections = _objections(root) if root.roster.size < _LARGEST_ARMY else []
            tried.append(((sum(each.severity is Severity.ERROR for each in findings), len(objections)), fit))
            if self._learn_from(objections):
                continue
            if not (culprits := _culprits(objections, root)):
                break
            avoided = avoided + Counter(dict.fromkeys(culprits, BREACH // 3))
        self.outline.learnt.clear()
        best = min(tried, key=lambda pair: pair[0])[1]
        return findings if best is fit else self._apply(root, best)

    def _learn_from(self, objections: list[Violation]) -> bool:
        """Whether a limit was broken that modifiers make other than the fit knew it."""
        before = dict(self.outline.learnt)
        for each in objections:
            entry, rule = each.holder.entry, each.rule
            if entry is None or not isinstance(rule, Constraint):
                continue
            if rule.id in entry.modifiers and rule.counts_selections and rule.scope == "parent":
                self.outline.learn(entry, int(each.limit), is_most=each.kind == "max")
        return self.outline.learnt != before

    def _apply(self, root: SelectionState, fit: UnitFit) -> list[Finding]:
        start = self._cleared(root)
        fit.apply(root, self._placer)
        return self._taken_back(start)

    def _cleared(self, root: SelectionState) -> int:
        for child in root.selections[::-1]:
            child.detach()
        self._placer.declined.pop(root, None)
        self._placer.unfinished.pop(root, None)
        return len(self._placer.findings)

    def _taken_back(self, start: int) -> list[Finding]:
        findings = self._placer.findings[start:]
        del self._placer.findings[start:]
        return findings


def _unknown(findings: list[Finding]) -> int:
    return sum(finding.code == UNKNOWN_NAME for finding in findings)


def _objections(root: SelectionState) -> list[Violation]:
    """The rules that the inside of a unit breaks."""
    inside = [each for each in violations_in(root) if each.is_error and each.holder is not root]
    return [each for each in inside if each.kind in ("hidden", "error") or root in each.scope.lineage()]


def _culprits(objections: list[Violation], root: SelectionState) -> set[Entry]:
    """The entries that another reading might do without."""
    blamed = (each.holder for each in objections if each.kind != "min")
    selections = (
        each for place in blamed for each in ([place] if isinstance(place, SelectionState) else place.selections)
    )
    return {entry for selection in selections for entry in _entries_up_to(selection, root)}


def _entries_up_to(selection: SelectionState, root: SelectionState) -> Iterator[Entry]:
    while selection is not root and isinstance(selection.parent, SelectionState):
        yield selection.entry
        selection = selection.parent
