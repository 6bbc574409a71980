"""Running checks on a repository, and keeping the findings that its configuration counts."""

from collections.abc import Iterable, Iterator

from catconv.findings import Finding
from catconv.lint.check import Check, Problem
from catconv.lint.config import Config
from catconv.lint.outline import Item
from catconv.lint.repository import Repository


def run_checks(repository: Repository, checks: Iterable[Check], config: Config) -> list[tuple[Finding, Problem]]:
    found = []
    for check in checks:
        for problem in check.search(repository):
            at = problem.at
            if config.counts(check.code, _around(at) if isinstance(at, Item) else _file_keys(repository, at.file)):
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


def _around(item: Item) -> Iterator[str]:
    yield item.file.source.name
    for each in item.lineage():
        yield from (each.id, each.name)


def _file_keys(repository: Repository, file: str | None) -> Iterator[str]:
    yield (file or "").replace("\\", "/").rpartition("/")[2]
    for each in repository.source.files:
        if each.file == file:
            yield from (each.name, each.header.id, each.header.name)
