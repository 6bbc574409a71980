"""The lists among an event's files, which also hold its rules, its data and the reports of earlier runs."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from catconv.errors import CatconvError
from catconv.formats.archives import is_litter, is_read_me
from catconv.formats.kinds import DATA_SUFFIXES
from catconv.formats.text import searchable_text
from catconv.names import caseless
from catconv.sources.home import LOCK_NAME
from catconv.sources.source import open_source
from catconv.submissions.model import Entrant, Submission
from catconv.submissions.reader import parse_submission, read_submission

_NEVER_ROSTERS = frozenset({LOCK_NAME, "catconv.toml", "index.xml", "thumbs.db", "desktop.ini"})
# Word and Excel keep such a file beside each document that is open.
_OFFICE_LOCK_PREFIX = "~$"
# How many bytes at either end of a file are enough to tell a report.
_PEEK = 400
# How each report starts. A spreadsheet may have saved a table again, with another separator.
_REPORT_START = re.compile(
    rb'"?list"?[,;\t]"?faction"?[,;\t]"?points"?[,;\t]"?verdict'
    rb'|"?file"?[,;\t]"?line"?[,;\t]"?severity"?[,;\t]"?code'
    rb'|<!DOCTYPE html>.*<meta name="generator" content="catconv validate">'
    rb'|\{\s*"rosters":\s*\['
    rb'|\{\s*"\$schema":\s*"[^"]*sarif'
    rb'|<\?xml[^>]*>\s*<testsuites name="catconv'
    rb"|::(?:error|warning|notice) file=",
    re.DOTALL,
)
# A player may well paste a verdict above a list, so the text report is known by both of its ends.
_TEXT_START = re.compile(rb"[^\n]*: (?:legal|illegal|no verdict), ")
_TEXT_END = re.compile(rb"\n[\d,]+ lists?: [\d,]+ (?:legal|illegal|with no verdict)[^\n]*\s*\Z")


def find_entrants(
    rosters: Sequence[Submission | str | os.PathLike[str]], leave_out: Iterable[str | os.PathLike[str]]
) -> list[Entrant]:
    """Return the lists at these paths, less reports and the files and folders to `leave_out`.

    A lone file is always taken, and so is a submission that has been read already.
    """
    left_out = {Path(path).resolve() for path in leave_out}
    entrants: list[Entrant] = []
    for roster in rosters:
        if isinstance(roster, Submission):
            entrants.append(roster)
        elif len(rosters) == 1 and not Path(roster).is_dir():
            entrants.append(str(roster))
        else:
            entrants += _lists_at(roster, left_out)
    if rosters and not entrants:
        reason = "holds no rosters" if len(rosters) == 1 else "is no roster, nor is the rest"
        raise CatconvError(reason, str(rosters[0]))
    return entrants


def _lists_at(path: str | os.PathLike[str], left_out: set[Path]) -> list[str]:
    """Return the lists at one path, which may be the event's own: a shell's `*` names those along with the lists."""
    real_path = Path(path).resolve()
    try:
        files = roster_files([path])
    except CatconvError:
        if real_path in left_out:
            return []
        raise
    # A folder of data may hold lists too. They count if the user named that folder, or something in it.
    named_folders = set(real_path.parents)
    if real_path.is_dir():
        named_folders.add(real_path)
    unwanted = left_out - named_folders
    return [file for file in files if not _is_within(file, unwanted) and not _is_report(file)]


def roster_files(paths: Iterable[str | os.PathLike[str]]) -> list[str]:
    """Return the files named, and the rosters in the folders named: all that is there but data and litter."""
    files: list[str] = []
    for path in paths:
        if not Path(path).is_dir():
            files.append(str(path))
            continue
        found = [str(file) for file in _rosters_in(Path(path), entered=set(), among_data=False)]
        if not found:
            raise CatconvError("holds no rosters", str(path))
        files += found
    return files


def _rosters_in(folder: Path, *, entered: set[Path], among_data: bool) -> Iterator[Path]:
    """Yield the rosters in a folder and below it. `entered` keeps a link from leading round in a circle.

    A data repository has files of its own. So in a subfolder with data, only what reads as a roster is one.
    """
    data_files = {file.path for file in open_source(folder, shallow=True).files}
    is_subfolder = bool(entered)
    if data_files and is_subfolder:
        among_data = True
    entered.add(folder.resolve())

    for path in sorted(folder.iterdir(), key=_files_before_folders):
        name = caseless(path.name)
        if path in data_files or _is_never_a_roster(name):
            continue
        if path.is_dir():
            if path.resolve() not in entered:
                yield from _rosters_in(path, entered=entered, among_data=among_data)
        elif among_data or name.endswith(DATA_SUFFIXES):
            if _reads_as_a_roster(path):
                yield path
        elif path.is_file() or not path.exists():  # A link to nothing is a list that went missing.
            yield path


def _files_before_folders(path: Path) -> tuple[bool, str, str]:
    return path.is_dir(), caseless(path.name), path.name


def _is_never_a_roster(name: str) -> bool:
    return is_litter(name) or is_read_me(name) or name in _NEVER_ROSTERS or name.startswith(_OFFICE_LOCK_PREFIX)


def _reads_as_a_roster(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        parse_submission(read_submission(path))
    except CatconvError:
        return False
    return True


def _is_within(file: str, places: set[Path]) -> bool:
    """Whether a file is one of these places, or lies in one."""
    if not places:  # Most batches have none, and resolving thousands of paths takes time.
        return False
    path = Path(file).resolve()
    return path in places or not places.isdisjoint(path.parents)


def _is_report(file: str) -> bool:
    """Whether `validate` wrote this file."""
    try:
        if not Path(file).is_file():
            return False
        with Path(file).open("rb") as stream:
            # Twice as much, since PowerShell redirects output as UTF-16.
            start = searchable_text(stream.read(2 * _PEEK))
            if not _TEXT_START.match(start):
                return bool(_REPORT_START.match(start))
            size = stream.seek(0, os.SEEK_END)
            stream.seek(max(0, size - _PEEK))
            return bool(_TEXT_END.search(searchable_text(stream.read())))
    except OSError:
        return False  # Reading it as a list says what is wrong.
