"""The lists among an event's files, which also hold its rules, its data and the reports of earlier runs."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from catconv.api.loading import STANDARD_INPUT, roster_files
from catconv.errors import CatconvError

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
