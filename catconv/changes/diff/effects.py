"""What a change of the data does to some lists: each is judged on the old revision and on the new."""

from __future__ import annotations

import os
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from catconv.errors import CatconvError, MissingDataError
from catconv.exact import Number
from catconv.findings import Finding, Severity
from catconv.sources.source import Source

if TYPE_CHECKING:
    from catconv.validation.results import RosterReport


class RosterEffect(NamedTuple):
    """One list on the old data and on the new. `new_findings` are the errors that it did not have before."""

    file: str
    name: str
    old_costs: dict[str, Number]
    new_costs: dict[str, Number]
    old_legal: bool | None
    new_legal: bool | None
    new_findings: tuple[Finding, ...]

    @property
    def became_illegal(self) -> bool:
        """Whether the list is illegal now and was not before, or was legal and gets no verdict any more."""
        if self.new_legal is None:
            # Its catalogue is gone, so it can no more be played than an illegal list.
            return self.old_legal is True
        return self.new_legal is False and self.old_legal is not False

    @property
    def repriced_types(self) -> list[str]:
        """The cost types in which its total changed. There are none if either revision gave no verdict."""
        if self.old_legal is None or self.new_legal is None:
            return []
        names = self.new_costs | self.old_costs
        return [name for name in names if self.old_costs.get(name, 0) != self.new_costs.get(name, 0)]

    @property
    def is_affected(self) -> bool:
        """Whether it has another price, another verdict or a new error."""
        return bool(self.repriced_types or self.new_findings) or self.old_legal != self.new_legal


def effects_on_lists(
    folder: str | os.PathLike[str], old: Source, new: Source
) -> tuple[list[RosterEffect], list[CatconvError]]:
    """Return the effect on each list in a folder, and an error for each that neither revision could judge."""
    # Only `--rosters` needs the readers of lists and the rulebooks.
    from catconv.submissions.context import Context, Settings
    from catconv.submissions.model import ColumnNames, file_of
    from catconv.validation.events.entrants import find_entrants
    from catconv.validation.run import judge_entrant

    old_context = Context(Settings(data=old))
    new_context = Context(Settings(data=new))
    effects = []
    errors = []
    for entrant in find_entrants([folder], (), ColumnNames()):
        file = file_of(entrant)
        before = judge_entrant(entrant, old_context)
        after = judge_entrant(entrant, new_context)
        if before.failed and after.failed:
            for finding in _errors_of(after)[:1]:
                kind = MissingDataError if finding.code == "missing-data" else CatconvError
                errors.append(kind(finding.message, file, finding.line))
        effects.append(effect_on_list(file, before, after))
    return effects, errors


def effect_on_list(file: str, before: RosterReport, after: RosterReport) -> RosterEffect:
    """Return how the reports on one list differ."""
    return RosterEffect(
        file=file,
        name=after.name or before.name,
        old_costs=before.costs,
        new_costs=after.costs,
        old_legal=before.legal,
        new_legal=after.legal,
        new_findings=_new_errors(before, after),
    )


def _errors_of(report: RosterReport) -> list[Finding]:
    return [finding for finding in report.findings if finding.severity is Severity.ERROR]


def _new_errors(before: RosterReport, after: RosterReport) -> tuple[Finding, ...]:
    """Return the errors that a list has gained. They are known by code and id, as a message may name a new limit."""
    known = Counter((finding.code, finding.id) for finding in _errors_of(before))
    new = []
    for finding in _errors_of(after):
        key = (finding.code, finding.id)
        if known[key]:
            known[key] -= 1
        else:
            new.append(finding)
    return tuple(new)
