"""What rosters cost, by force, unit and option."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from os import PathLike

from catconv.batch import in_order
from catconv.engine.members import ForceState, Member
from catconv.engine.order import forces_in_order, selections_in_order
from catconv.errors import CatconvError
from catconv.exact import Number, parse_number, reduced
from catconv.exports.staleness import recorded_costs
from catconv.findings import Finding, Severity
from catconv.formats.node import Node
from catconv.messages.explanations import cost_explanation
from catconv.messages.labels import label
from catconv.messages.violations import unevaluated_findings
from catconv.submissions.reader import RosterLoader
from catconv.validation.results import Priced, RosterReport
from catconv.validation.run import Paths, Settings, described, failure, listed, prepare_batch


def points(
    rosters: Paths,
    *,
    data: str | PathLike[str] | None = None,
    rules: Paths = (),
    app: str | None = None,
    explain: bool = False,
) -> list[RosterReport]:
    """A report on each roster with its `forces` priced, and no verdict. Without data, an export's own figures."""
    return list(reports(*prepare_batch(listed(rosters), Settings(data, listed(rules), None, app, explain))))


def reports(files: Sequence[str], settings: Settings) -> Iterator[RosterReport]:
    return in_order(_RosterPricer, settings, files, jobs=1)


class _RosterPricer:
    def __init__(self, settings: Settings) -> None:
        self.explain = settings.explain
        self.loader = RosterLoader(settings.data, settings.rules, settings.app)

    def __call__(self, file: str) -> RosterReport:
        try:
            return self._priced(file)
        except CatconvError as error:
            return failure(file, error)

    def _priced(self, file: str) -> RosterReport:
        loaded = self.loader.load(file)
        if loaded.missing and (self.loader.finder.given or not loaded.document):
            raise loaded.missing
        if loaded.roster:
            forces = tuple(self._member(force) for force in forces_in_order(loaded.roster))
            return replace(
                described(loaded, loaded.findings + unevaluated_findings(loaded.roster, file)), forces=forces
            )
        assert loaded.document is not None and loaded.missing is not None
        message = f"these are the export's own figures; to recompute them, it {loaded.missing.reason}"
        report = described(loaded, [Finding("recorded-only", Severity.WARNING, message, file)])
        forces = tuple(map(_recorded, loaded.document.root.children("forces")))
        return replace(report, costs=loaded.recorded_costs, forces=forces)

    def _member(self, member: Member) -> Priced:
        inside = (*selections_in_order(member), *(forces_in_order(member) if isinstance(member, ForceState) else ()))
        parts = tuple(map(self._member, inside))
        explanation = cost_explanation(member) if self.explain else ()
        return Priced(member.kind, label(member), member.number, _with_parts(member.costs, parts), parts, explanation)


def _recorded(node: Node) -> Priced:
    parts = tuple(map(_recorded, (*node.children("selections"), *node.children("forces"))))
    name = node.get("name") + (f' "{custom}"' if (custom := node.get("customName")) else "")
    number = parse_number(node.get("number"))
    return Priced(node.tag, name, 1 if number is None else int(number), _with_parts(recorded_costs(node), parts), parts)


def _with_parts(own: dict[str, Number], parts: Iterable[Priced]) -> dict[str, Number]:
    totals = dict(own)
    for part in parts:
        for name, cost in part.costs.items():
            totals[name] = reduced(totals.get(name, 0) + cost)
    return {name: cost for name, cost in totals.items() if cost}
