"""Linting data repositories: open them, fix what may be fixed, run the checks, and leave out what is known."""

from __future__ import annotations

import gc
import os
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from catconv.errors import CatconvError, LimitError
from catconv.findings import Finding
from catconv.lint.baseline import Baseline, read_baseline
from catconv.lint.check import Check, Problem
from catconv.lint.config import CONFIG_NAME, Config, find_config, read_config
from catconv.lint.index import IndexedElement
from catconv.lint.registry import CHECKS, TOPICS
from catconv.lint.repository import Repository
from catconv.sources.files import may_be_data
from catconv.sources.source import Source, open_source

if TYPE_CHECKING:
    from catconv.rulebooks.rulebook import Rulebook

PathLike = str | os.PathLike[str]


class LintReport(NamedTuple):
    """`files` were checked, though those `in_part` cannot be read or lack a file that they need.

    `fixed` and `known` findings no longer count, and `refused` are the inputs that could not be linted.
    """

    findings: list[Finding]
    files: list[str]
    in_part: list[str]
    fixed: list[Finding]
    known: int
    refused: list[CatconvError]


def lint_paths(
    paths: PathLike | Iterable[PathLike],
    *,
    rules: PathLike | None = None,
    engine: bool = True,
    fix: bool = False,
    baseline: PathLike | None = None,
    since: str | None = None,
    select: Collection[str] = (),
    ignore: Collection[str] = (),
    config: PathLike | None = None,
) -> LintReport:
    """Find the faults in folders, archives or single files of data. A file is checked with its game beside it."""
    known = Baseline() if baseline is None else read_baseline(Path(baseline))
    rulebook = None if rules is None else _rulebook(rules)
    files: list[str] = []
    in_part: list[str] = []
    found: list[Finding] = []
    new: list[Finding] = []
    fixed: list[Finding] = []
    refused: list[CatconvError] = []
    for target in _targets([paths] if isinstance(paths, str | os.PathLike) else paths):
        run = _Run(target, _config_for(target.path, config).overridden(select, ignore), engine, rulebook, since)
        try:
            if config is None and target.names is None and (target.path / CONFIG_NAME).is_file():
                run.check_entries(str(target.path / CONFIG_NAME))
            fixed += run.fix(known) if fix else []
            files += run.repository.checked()
            in_part += run.repository.checked_in_part()
            refused += run.refusals()
            found += (here := run.findings())
            run.forget()
            new += run.only_new(here)
        except CatconvError as error:
            refused.append(error)
    if len(refused) == 1 and not files:
        raise refused[0]
    new = known.new_among(sorted(new, key=lambda finding: (finding.file or "", finding.line or 0)))
    return LintReport(new, files, in_part, fixed, len(found) - len(new), refused)


def _config_for(path: Path, given: PathLike | None) -> Config:
    file = find_config(path) if given is None else Path(given)
    return read_config(file) if file else Config()


def _rulebook(rules: PathLike) -> Rulebook:
    from catconv.rulebooks.rulebook import load_rulebook

    return load_rulebook(rules)


class _Target(NamedTuple):
    """A folder or an archive; or, with `names`, some of the files of a folder."""

    path: Path
    names: frozenset[str] | None = None


def _targets(paths: Iterable[PathLike]) -> list[_Target]:
    """Files of one folder go together, so that their game is read once."""
    whole: list[_Target] = []
    files: dict[Path, set[str]] = {}
    for path in dict.fromkeys(map(Path, paths)):
        if path.is_file() and may_be_data(path.name, shallow=True):
            files.setdefault(path.parent, set()).add(path.name)
        else:
            whole.append(_Target(path))
    folders = {target.path for target in whole}
    return [*whole, *(_Target(path, frozenset(names)) for path, names in files.items() if path not in folders)]


class _Run:
    """The linting of one target."""

    def __init__(self, target: _Target, config: Config, engine: bool, rulebook: Rulebook | None, since: str | None):
        self._target = target
        self._config = config
        self._rulebook = rulebook
        self._since = since
        self._checks = [c for c in CHECKS.values() if config.runs(c.code) and (engine or c not in TOPICS["engine"])]

    @cached_property
    def repository(self) -> Repository:
        path, names = self._target
        source = open_source(path, shallow=names is not None)
        wanted = None if names is None else {str(path / name) for name in names}
        repository = Repository(source, {source.chosen.file} if source.chosen else wanted, self._earlier_source)
        if names is None and not repository.checked():
            raise CatconvError("holds no game system or catalogue", str(path))
        return repository

    @cached_property
    def _earlier_source(self) -> Source | None:
        if self._since is None:
            return None
        from catconv.sources.git import GitError, commit_of, fork_point, source_at

        path = self._target.path
        folder = path if path.is_dir() else path.parent
        # What another branch has gained since this one left it is no change of ours.
        commit = fork_point(folder, self._since, "HEAD") or commit_of(folder, self._since)
        try:
            return source_at(path, commit)
        except (GitError, LimitError):
            raise
        except CatconvError:  # It was not there, or was no data.
            return Source(str(path))

    @cached_property
    def _earlier(self) -> Repository | None:
        source, names = self._earlier_source, self._target.names
        if source is None:
            return None
        if names is None:
            return Repository(source)
        unreadable = {error.file or "" for error in source.unreadable}
        return Repository(source, {file.file for file in source.files if file.name in names} | unreadable)

    def forget(self) -> None:
        """Let go of the files as they were read, since a large game takes hundreds of megabytes."""
        del self.repository
        if self._since is not None:
            gc.collect()

    def check_entries(self, config_file: str) -> None:
        if self._config.select_entries and not self.repository.unreadable:
            self._config.check_entries(entry_names(self.repository), config_file)

    def findings(self) -> list[Finding]:
        return self._found_in(self.repository, self._checks, drift=True)

    def _found_in(self, repository: Repository, checks: Iterable[Check], drift: bool) -> list[Finding]:
        found = [finding for finding, _ in run_checks(repository, checks, self._config)]
        if drift and self._rulebook is not None:
            found += counted_among(_drift(self._rulebook, repository), repository, self._config)
        return found

    def only_new(self, findings: list[Finding]) -> list[Finding]:
        """Without those that the commit of `since` has too. Only the checks that found something are run on it."""
        codes = {finding.code for finding in findings} - {"unchanged-revision"}
        if not codes or self._earlier is None:
            return findings
        checks = [check for check in self._checks if check.code in codes]
        return Baseline(self._found_in(self._earlier, checks, drift=not codes <= CHECKS.keys())).new_among(findings)

    def fix(self, known: Baseline) -> list[Finding]:
        """In two rounds, since a file that the first changes may need a new revision."""
        from catconv.lint.fixes import apply_fixes

        if any(file.source.path is None for file in self.repository.files):
            raise CatconvError("is an archive, and --fix changes only files; unpack it first", str(self._target.path))
        fixed: list[Finding] = []
        for _ in range(2):
            found = run_checks(self.repository, [check for check in self._checks if check.fixable], self._config)
            new = set(known.new_among(self.only_new([finding for finding, _ in found])))
            made = apply_fixes([(finding, problem) for finding, problem in found if finding in new])
            if not made:
                break
            fixed += made
            del found
            self.forget()
        return fixed

    def refusals(self) -> list[CatconvError]:
        """The files that are past a limit, and those that were named and are no data."""
        (path, names), repository = self._target, self.repository
        foreign = {str(path / name) for name in names or ()}.difference(repository.checked())
        return [
            *(
                error
                for error in repository.unreadable
                if isinstance(error, LimitError) and repository.wants(error.file)
            ),
            *(CatconvError("is not a game system or a catalogue", file) for file in sorted(foreign)),
        ]


def _drift(rulebook: Rulebook, repository: Repository) -> Iterator[Finding]:
    from catconv.rulebooks.audit.run import audit

    for game in repository.games:
        if data := game.data:
            ours = {file.source.file for file in game.files}
            yield from (each for each in audit(rulebook, data) if each.file not in ours or repository.wants(each.file))


def run_checks(repository: Repository, checks: Iterable[Check], config: Config) -> list[tuple[Finding, Problem]]:
    found = []
    for check in checks:
        for problem in check.search(repository):
            at = problem.at
            if config.counts(
                check.code, _around(at) if isinstance(at, IndexedElement) else _file_keys(repository, at.file)
            ):
                found.append((check.finding(problem), problem))
    return found


def counted_among(findings: Iterable[Finding], repository: Repository, config: Config) -> Iterator[Finding]:
    """The same choice for findings that come from elsewhere, which give their entry by its id."""
    for finding in findings:
        named = (item for game in repository.games for item in game.named(finding.id or ""))
        item = next((item for item in named if item.file.source.file == finding.file), None)
        around = _around(item) if item else [finding.id or "", *_file_keys(repository, finding.file)]
        if config.counts(finding.code, around):
            yield finding


def entry_names(repository: Repository) -> Iterator[str]:
    """Every name and id by which a configuration can choose."""
    for file in repository.files:
        yield from _file_keys(repository, file.source.file)
        for item in file.items(*file.by_tag):
            yield from (item.id, item.name)


def _around(item: IndexedElement) -> Iterator[str]:
    yield item.file.source.name
    for each in item.lineage():
        yield from (each.id, each.name)


def _file_keys(repository: Repository, file: str | None) -> Iterator[str]:
    yield (file or "").replace("\\", "/").rpartition("/")[2]
    for each in repository.source.files:
        if each.file == file:
            yield from (each.name, each.header.id, each.header.name)
