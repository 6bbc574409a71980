"""The lists among an event's files, which also hold its rules, its data and the reports of earlier runs."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from catconv.errors import CatconvError
from catconv.formats.archives import is_litter, is_read_me
from catconv.formats.kinds import DATA_SUFFIXES
from catconv.formats.reader import read_file
from catconv.sources.home import LOCK_NAME
from catconv.sources.source import open_source
from catconv.submissions.reader import STANDARD_INPUT, read_roster

_NEVER_ROSTERS = frozenset({LOCK_NAME, "catconv.toml", "index.xml", "thumbs.db", "desktop.ini"})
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


def entrants(paths: Sequence[str | os.PathLike[str]], leaving: Iterable[str | os.PathLike[str]]) -> list[str]:
    """The rosters at these paths, less reports and the files and folders `leaving`. A lone file is always taken."""
    if len(paths) == 1 and not Path(paths[0]).is_dir():
        return [str(paths[0])]
    left = {Path(path).resolve() for path in leaving}
    files: list[str] = []
    for path in paths:
        # A shell's `*` names the event's own files along with the lists. A folder of data may hold lists too.
        place = Path(path).resolve()
        inside = left - {*place.parents, *([place] if place.is_dir() else [])}
        with suppress(*([CatconvError] if place in left else [])):
            files += (file for file in roster_files([path]) if not _is_within(file, inside) and not is_report(file))
    if paths and not files:
        raise CatconvError("holds no rosters" if len(paths) == 1 else "is no roster, nor is the rest", str(paths[0]))
    return files


def roster_files(paths: Iterable[str | os.PathLike[str]]) -> list[str]:
    """The files named, and the rosters in the folders named: all that is there but data and litter."""
    files: list[str] = []
    for path in paths:
        if str(path) == STANDARD_INPUT or not Path(path).is_dir():
            files.append(str(path))
        elif found := list(map(str, _rosters_in(Path(path), set(), among_data=False))):
            files += found
        else:
            raise CatconvError("holds no rosters", str(path))
    return files


def _rosters_in(folder: Path, entered: set[Path], among_data: bool) -> Iterator[Path]:
    """A data repository has files of its own, so in a subfolder with data only what reads as a roster is one."""
    data = {file.path for file in open_source(folder, shallow=True).files}
    among_data = among_data or bool(data and entered)
    entered.add(folder.resolve())
    for path in sorted(folder.iterdir(), key=lambda path: (path.is_dir(), path.name.casefold(), path.name)):
        name = path.name.casefold()
        if path in data or is_litter(name) or is_read_me(name) or name in _NEVER_ROSTERS or name.startswith("~$"):
            continue
        if path.is_dir():
            yield from _rosters_in(path, entered, among_data) if path.resolve() not in entered else ()
        elif among_data or name.endswith(DATA_SUFFIXES):
            yield from [path] if _reads_as_a_roster(path) else ()
        elif path.is_file() or not path.exists():  # A link to nothing is a list that went missing.
            yield path


def _reads_as_a_roster(path: Path) -> bool:
    try:
        return path.is_file() and bool(read_roster(read_file(path), str(path)))
    except CatconvError:
        return False


def _is_within(file: str, places: set[Path]) -> bool:
    return bool(places) and not places.isdisjoint(((path := Path(file).resolve()), *path.parents))


def is_report(file: str | os.PathLike[str]) -> bool:
    """Whether `validate` wrote this file."""
    try:
        if file == STANDARD_INPUT or not Path(file).is_file():
            return False
        with Path(file).open("rb") as stream:
            start = _as_ascii(stream.read(2 * _PEEK))
            if not _TEXT_START.match(start):
                return bool(_REPORT_START.match(start))
            stream.seek(max(0, stream.seek(0, os.SEEK_END) - _PEEK))
            return bool(_TEXT_END.search(_as_ascii(stream.read())))
    except OSError:
        return False  # Reading it as a list says what is wrong.


def _as_ascii(content: bytes) -> bytes:
    # PowerShell redirects output as UTF-16, whose ASCII is plain once the zeros and the byte-order mark are gone.
    return content.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
