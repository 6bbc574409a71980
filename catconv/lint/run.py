"""`lint`: open data repositories, fix what may be fixed, run the checks, and leave out what is known."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from catconv.errors import CatconvError
from catconv.findings import Finding, Severity
from catconv.lint.baseline import Baseline, read_baseline
from catconv.lint.config import CONFIG_NAME, Config, find_config, read_config
from catconv.lint.targets import TargetLinter, targets_of
from catconv.sources.games import locate_data

if TYPE_CHECKING:
    from catconv.rulebooks.rulebook import Rulebook

PathLike = str | os.PathLike[str]


class LintReport(NamedTuple):
    """The `findings` in the `files` that were checked. Those `in_part` cannot be read or lack a file that they need.

    `fixed` and `known` findings no longer count, and `refused` are the inputs that could not be linted or fixed.
    `failing` are the findings that are grave enough to fail the build.
    """

    findings: list[Finding]
    files: list[str]
    in_part: list[str]
    fixed: list[Finding]
    known: int
    refused: list[CatconvError]
    failing: list[Finding]


def lint_paths(
    paths: PathLike | Iterable[PathLike],
    *,
    rules: PathLike | None = None,
    engine: bool = True,
    fix: bool = False,
    force: bool = False,
    baseline: PathLike | None = None,
    since: str | None = None,
    fail_on: str | None = None,
    select: Collection[str] = (),
    ignore: Collection[str] = (),
    config: PathLike | None = None,
) -> LintReport:
    """Find the faults in folders, archives or single files of data. A file is checked with its game beside it."""
    if isinstance(paths, str | os.PathLike):
        paths = [paths]
    known = Baseline() if baseline is None else read_baseline(Path(baseline))
    rulebook = _load_rulebook(rules)

    report = LintReport(findings=[], files=[], in_part=[], fixed=[], known=0, refused=[], failing=[])
    found_count = 0
    located = []
    for path in paths:
        try:
            located.append(locate_data(path))
        except CatconvError as error:
            report.refused.append(error)
    for target in targets_of(located):
        chosen = _config_for(target.path, config).overridden(select, ignore)
        linter = TargetLinter(target, chosen, engine=engine, rulebook=rulebook, since=since)
        try:
            # A configuration from elsewhere may select entries that are outside this target.
            own_config = target.path / CONFIG_NAME
            if config is None and target.names is None and own_config.is_file():
                linter.check_selected_entries(str(own_config))
            if fix:
                outcome = linter.fix(known, force=force)
                report.fixed.extend(outcome.fixed)
                report.refused.extend(outcome.refused)
            report.files.extend(linter.repository.checked())
            report.in_part.extend(linter.repository.checked_in_part())
            report.refused.extend(linter.refusals())
            findings = linter.findings()
            found_count += len(findings)
            linter.forget()
            report.findings.extend(linter.new_since(findings))
        except CatconvError as error:
            report.refused.append(error)

    if len(report.refused) == 1 and not report.files:
        raise report.refused[0]
    report.findings.sort(key=lambda finding: (finding.file or "", finding.line or 0))
    new = known.new_among(report.findings)
    failing = [finding for finding in new if finding.severity.rank <= Severity(fail_on or "error").rank]
    return report._replace(findings=new, failing=failing, known=found_count - len(new))


def _config_for(path: Path, given: PathLike | None) -> Config:
    if given is not None:
        return read_config(Path(given))
    found = find_config(path)
    return read_config(found) if found else Config()


def _load_rulebook(rules: PathLike | None) -> Rulebook | None:
    if rules is None:
        return None
    from catconv.rulebooks.rulebook import load_rulebook  # It loads YAML, and only `--rules` needs it.

    return load_rulebook(rules)
