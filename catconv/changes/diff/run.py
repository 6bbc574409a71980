"""Comparing two revisions of a game's data, and what they do to some lists; or comparing two rosters."""

import os
import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from catconv.changes.diff.data import DataChanges, data_changes
from catconv.changes.diff.rosters import roster_changes
from catconv.changes.model import Change
from catconv.errors import CatconvError
from catconv.exact import Number
from catconv.findings import Finding, Severity
from catconv.formats.archives import is_archive
from catconv.formats.document import Document
from catconv.formats.header import read_header
from catconv.formats.kinds import NOUNS
from catconv.formats.reader import parse_document, read_file
from catconv.formats.upgrade import upgrade
from catconv.sources.files import in_memory
from catconv.sources.git import GitError, fork_point, is_revision, run_git, source_at
from catconv.sources.source import Source, open_file, open_source

_OF_DATA = (".gst", ".cat", ".gstz", ".catz", ".bsr")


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
        """A list whose catalogue is gone gets no verdict any more, and can no more be played than an illegal one."""
        return self.new_legal is not True and self.old_legal not in (False, self.new_legal)

    @property
    def repriced_types(self) -> list[str]:
        old, new = self.old_costs, self.new_costs
        judged = None not in (self.old_legal, self.new_legal)
        return [name for name in new | old if judged and old.get(name, 0) != new.get(name, 0)]

    @property
    def is_affected(self) -> bool:
        return bool(self.repriced_types or self.new_findings) or self.old_legal != self.new_legal


class Comparison(NamedTuple):
    """`rosters` has every list that was asked about, and `errors` the files that had to be left out.

    The files in `unraised` differ without a higher revision, so BattleScribe will not download them.
    """

    changes: list[Change]
    rosters: list[RosterEffect] | None
    errors: list[CatconvError]
    unraised: Collection[str] = ()


def diff(
    old: str | os.PathLike[str],
    new: str | os.PathLike[str] | None = None,
    *,
    rosters: str | os.PathLike[str] | None = None,
    repo: str | os.PathLike[str] | None = None,
    data: str | os.PathLike[str] | None = None,
) -> Comparison:
    """What changed from `old` to `new`: two files, folders or archives of data, or two rosters.

    A text that is no path is a git `REVISION` or `REVISION:PATH` of the folder `repo`, by default the current one.
    Without `new`, `old` is a revision to compare with the folder, or git's `OLD..NEW` or `OLD...NEW`.
    `rosters` is a folder of lists to judge on both revisions, and `data` the data to price two rosters by.
    """
    if rosters is not None and not Path(rosters).exists():
        raise CatconvError("no such file or folder", os.fspath(rosters))
    folder = Path(repo or ".")
    sides = _from_git(os.fspath(old), folder) if new is None else [_located(old, folder), _located(new, folder)]
    contents = [side.roster_content() for side in sides]
    if contents == [None, None]:
        if data is not None:
            raise CatconvError("--data is for comparing two rosters, and these are a game's data")
        return _compare_data(sides[0], sides[1], rosters)
    if contents[0] is None or contents[1] is None:
        roster, other = sides if contents[1] is None else sides[::-1]
        raise CatconvError(f"is no game system or catalogue, and cannot be compared with {other.name}", roster.name)
    if rosters is not None:
        raise CatconvError("--rosters is for comparing two revisions of a game's data, and these are rosters")
    before, after, errors = _as_exports([(sides[0], contents[0]), (sides[1], contents[1])], data)
    return Comparison(roster_changes(before.root, after.root, sides[1].name), None, errors)


class _Revision(NamedTuple):
    name: str
    path: Path
    revision: str | None = None
    piped: bytes | None = None  # what came through a pipe, which can be read only once

    def source(self) -> Source:
        if self.piped is not None:
            return open_file(in_memory(self.name, self.path.name, self.piped), tuple)
        return source_at(self.path, self.revision) if self.revision else open_source(self.path)

    def roster_content(self) -> bytes | None:
        """The content, if this is one file that is no data: an export, or what may be a typed or pasted list."""
        if self.path.is_dir() or self.path.suffix.lower() in (*_OF_DATA, ".zip"):
            return None
        content = self._blob() if self.revision else self.piped or read_file(self.path)
        if content is None:
            return None
        header = read_header(content, self.name)
        return content if (header.kind == "roster" if header else not is_archive(content)) else None

    def _blob(self) -> bytes | None:
        folder = next(each for each in self.path.absolute().parents if each.is_dir())
        inside = self.path.absolute().relative_to(folder).as_posix()
        try:
            return run_git(folder, "cat-file", "blob", "--end-of-options", f"{self.revision}:./{inside}")
        except GitError:
            return None


def _located(argument: str | os.PathLike[str], repo: Path) -> _Revision:
    name = os.fspath(argument)
    if os.path.exists(name):  # noqa: PTH110 (Path.exists raises for some texts that are no path)
        return _Revision(name, Path(name), piped=read_file(name) if Path(name).is_fifo() else None)
    revision, _, path = name.partition(":")
    if not (isinstance(argument, str) and revision and is_revision(repo, revision)):
        raise CatconvError("no such file, folder or git revision", name)
    return _Revision(name, repo / path, revision)


def _from_git(argument: str, repo: Path) -> list[_Revision]:
    """Both sides from one argument, as `git diff` reads it."""
    if ":" in argument or not (found := re.fullmatch(r"(.*?)(\.{2,3})(.*)", argument)) or Path(argument).exists():
        old = _located(argument, repo)
        if old.revision is None:
            raise CatconvError("needs a second file or folder to be compared with", argument)
        return [old, _located(old.path, repo)]
    first, last = found[1] or "HEAD", found[3] or "HEAD"
    start = fork_point(repo, first, last) if found[2] == "..." else first
    if start is None:
        raise CatconvError(f"git finds no commit that {first!r} and {last!r} share; a shallow clone needs more history")
    return [_Revision(first, repo, start), _Revision(last, repo, last)]


def _as_exports(
    rosters: list[tuple[_Revision, bytes]], data: str | os.PathLike[str] | None
) -> tuple[Document, Document, list[CatconvError]]:
    """Two exports as they were saved, unless there is `data` or one is a list: then both are priced anew."""
    if data is None and all(read_header(content, side.name) for side, content in rosters):
        old, new = (upgrade(parse_document(content, side.name)) for side, content in rosters)
        return old, new, []
    from catconv.exports.writer import roster_document
    from catconv.submissions.reader import RosterLoader

    loader, documents, errors = RosterLoader(data), [], []
    for side, content in rosters:
        loaded = loader.load_content(content, side.name, side.path.parent)
        if loaded.roster is None:
            raise loaded.missing or CatconvError("needs its game's data; give it with --data", side.name)
        # What was not understood is not in the roster, and would pass for a change or hide one.
        faults = (finding for finding in loaded.findings if finding.severity is Severity.ERROR)
        errors += [CatconvError(finding.message, side.name, finding.line) for finding in faults]
        documents.append(roster_document(loaded.roster))
    return documents[0], documents[1], errors


def _compare_data(old: _Revision, new: _Revision, rosters: str | os.PathLike[str] | None) -> Comparison:
    sources = old.source(), new.source()
    for side, source, other in zip((old, new), sources, sources[::-1], strict=True):
        # A repository's first commit may have no data, but a folder without any is a slip.
        if not (source.files or source.unreadable or (side.revision and other.files)):
            raise CatconvError("holds no game system or catalogue", side.name)
    was, now = (source.chosen for source in sources)
    if was and now and was.header.kind != now.header.kind:
        raise CatconvError(f"is a {NOUNS[now.header.kind]}, and {old.name} is a {NOUNS[was.header.kind]}", new.name)
    found = data_changes(*sources)
    if rosters is None:
        return Comparison(found.changes, None, found.errors, found.unraised)
    effects, errors = _effects(rosters, found, (old.name, new.name))
    return Comparison(found.changes, effects, found.errors + errors, found.unraised)


def _effects(
    folder: str | os.PathLike[str], found: DataChanges, names: tuple[str, str]
) -> tuple[list[RosterEffect], list[CatconvError]]:
    from catconv.validation.events.entrants import roster_files
    from catconv.validation.run import Settings, Validator

    old, new = map(Source, names)
    old.files, new.files = found.old_files, found.new_files
    judge_before, judge_after = Validator(Settings(old)), Validator(Settings(new))
    effects, errors = [], []
    for file in roster_files([folder]):
        before, after = judge_before(file), judge_after(file)
        faults = [finding for finding in after.findings if finding.severity is Severity.ERROR]
        if before.failed and after.failed:
            errors += [CatconvError(finding.message, file, finding.line) for finding in faults[:1]]
        known = Counter((finding.code, finding.id) for finding in before.findings if finding.severity is Severity.ERROR)
        fresh = []
        for finding in faults:
            known[finding.code, finding.id] -= 1
            if known[finding.code, finding.id] < 0:
                fresh.append(finding)
        name = after.name or before.name
        effects.append(RosterEffect(file, name, before.costs, after.costs, before.legal, after.legal, tuple(fresh)))
    return effects, errors
