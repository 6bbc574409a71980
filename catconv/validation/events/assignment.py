"""Which list each waiver is for.

A list is known by its file, since the name inside it is the player's to choose. Among `red/anna.txt`, `blue/anna.txt`
and `blue/ben.rosz`, the waivers for `Ben` and `red/anna` each find one list, and one for `anna.txt` is not used.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from catconv.exact import Number
from catconv.findings import Finding, Location, Severity
from catconv.names import caseless, did_you_mean
from catconv.sources.filenames import real_path

_MOST_NAMED = 3


class Waiver(NamedTuple):
    """Leave for one error of one list to pass, as an event's file has it at `location`.

    `names_a_rule` says that `finding` is the id of a written rule. It then means that rule and nothing else.
    `points` is what the organiser says that a line costs which was not understood.
    """

    list: str
    finding: str
    line: int | None
    reason: str
    location: Location
    names_a_rule: bool = False
    points: Number | None = None

    def unused(self, why: str) -> Finding:
        """Return the warning that this waiver waives nothing."""
        fact = f"the waiver for {self.list} is not used"
        # The reason may quote any error of the list.
        return Finding("unused-waiver", Severity.WARNING, f"{fact}: {why}", *self.location, redacted=fact)


def assign_waivers(waivers: Iterable[Waiver], files: Sequence[str]) -> tuple[dict[str, list[Waiver]], list[Finding]]:
    """Return the waivers of each file, and a finding for each waiver that names no list, or several."""
    files_by_name: dict[str, list[str]] = {}
    for file in files:
        for name in _keys_of(file):
            files_by_name.setdefault(name, []).append(file)
    folders = {Path(file).parent for file in files}

    by_file: dict[str, list[Waiver]] = {}
    unused = []
    for waiver in waivers:
        name = PurePath(waiver.list).name
        meant = _files_meant(waiver, files_by_name.get(caseless(name), []))
        # One file may have been named twice, in two ways.
        distinct = {real_path(file) for file in meant}
        if len(distinct) > 1:
            unused.append(waiver.unused(f"it could mean {' or '.join(meant[:_MOST_NAMED])}; give more of the path"))
        elif meant:
            for file in dict.fromkeys(meant):
                by_file.setdefault(file, []).append(waiver)
        elif not _is_for_another_run(waiver, folders):
            unused.append(waiver.unused(f"no list has that name{_nearest_list(name, files)}"))
    return by_file, unused


def _names_of(file: str | Path) -> tuple[str, str]:
    """Return a file's name with its extension, and without."""
    return PurePath(file).name, PurePath(file).stem


def _keys_of(file: str | Path) -> set[str]:
    return {caseless(name) for name in _names_of(file)}


def _nearest_list(name: str, files: Sequence[str]) -> str:
    names: list[str] = []
    for file in files:
        names += _names_of(file)
    return did_you_mean(name, names)


def _files_meant(waiver: Waiver, namesakes: list[str]) -> list[str]:
    """Return the file at the waiver's path from the event's file if there is one, and else those whose paths end so."""
    exact = Path(waiver.location.file).parent / waiver.list
    if os.path.isfile(exact):  # noqa: PTH113 (pathlib raises for text too long to be a name)
        return [file for file in namesakes if Path(file).exists() and exact.samefile(file)]
    folders = _folder_keys(PurePath(waiver.list))
    return [file for file in namesakes if _lies_in(file, folders)]


def _lies_in(file: str, folders: list[str]) -> bool:
    """Whether the folders above a file end with these."""
    if not folders:
        return True
    own = _folder_keys(Path(file).absolute())
    return own[-len(folders) :] == folders


def _folder_keys(path: PurePath) -> list[str]:
    return [caseless(part) for part in path.parent.parts]


def _is_for_another_run(waiver: Waiver, folders: set[Path]) -> bool:
    """Whether its list exists, beside the event's file or the other lists, and is only not being checked this time."""
    path = PurePath(waiver.list)
    for start in {Path(waiver.location.file).parent, *folders}:
        folder = start / path.parent
        if not os.path.isdir(folder):  # noqa: PTH112 (as above)
            continue
        if any(caseless(path.name) in _keys_of(file) for file in folder.iterdir()):
            return True
    return False
