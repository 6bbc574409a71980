"""Waivers: each lets one error of one list pass, in plain view and with a reason."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from typing import NamedTuple

from catconv.findings import Finding, Location, Severity, has_errors
from catconv.names import did_you_mean
from catconv.validation.results import RosterReport, by_gravity, waiver_remark

UNUSED = "unused-waiver"
# Each of these stands for checks that were never made, so to waive it would be to waive them all.
_NEVER_WAIVED = frozenset({"unreadable", "missing-data", "unknown-in-rules", "empty-roster"})
# What a message gains in the report, from which it is copied.
_AS_PRINTED = re.compile(r"(?:error: )?(?P<message>.*?)(?: \[(?:[^][]*, )?line (?P<line>\d{1,9})\])?")


class Waiver(NamedTuple):
    list: str
    finding: str
    line: int | None
    reason: str
    location: Location

    def unused(self, why: str) -> Finding:
        return Finding(UNUSED, Severity.WARNING, f"the waiver for {self.list} is not used: {why}", *self.location)


def assigned(waivers: Iterable[Waiver], files: Sequence[str]) -> tuple[dict[str, list[Waiver]], list[Finding]]:
    """The waivers of each file, and a finding for each waiver that names no list, or several.

    A list is known by its file, since the name inside it is the player's to choose.
    """
    by_name: dict[str, list[str]] = {}
    for file in files:
        for name in set(map(_plain, _names_of(file))):
            by_name.setdefault(name, []).append(file)
    folders = {Path(file).parent for file in files}
    by_file: dict[str, list[Waiver]] = {}
    unused = []
    for waiver in waivers:
        meant = _meant(waiver, by_name.get(_plain(PurePath(waiver.list).name), []))
        if len({Path(file).resolve() for file in meant}) > 1:
            unused.append(waiver.unused(f"it could mean {' or '.join(meant[:3])}; give more of the path"))
        elif meant:
            for file in dict.fromkeys(meant):
                by_file.setdefault(file, []).append(waiver)
        elif not _is_elsewhere(waiver, folders):
            hint = did_you_mean(PurePath(waiver.list).name, (name for file in files for name in _names_of(file)))
            unused.append(waiver.unused(f"no list has that name{hint}"))
    return by_file, unused


def _names_of(file: str | Path) -> tuple[str, str]:
    return PurePath(file).name, PurePath(file).stem


def _meant(waiver: Waiver, namesakes: list[str]) -> list[str]:
    """The file at that path from the event's file if there is one, and else those whose paths end so."""
    exact = Path(waiver.location.file).parent / waiver.list
    if os.path.isfile(exact):  # noqa: PTH113 (pathlib raises for text too long to be a name)
        return [file for file in namesakes if Path(file).exists() and exact.samefile(file)]
    folders = [_plain(part) for part in PurePath(waiver.list).parent.parts]
    return [file for file in namesakes if not folders or _folders_of(file)[-len(folders) :] == folders]


def _folders_of(file: str) -> list[str]:
    return [_plain(part) for part in Path(file).absolute().parent.parts]


def _is_elsewhere(waiver: Waiver, folders: set[Path]) -> bool:
    """Whether its list exists, and is only not among those that are being checked this time."""
    path = PurePath(waiver.list)
    places = (folder / path.parent for folder in {Path(waiver.location.file).parent, *folders})
    beside = (file for place in places if os.path.isdir(place) for file in place.iterdir())  # noqa: PTH112
    return any(_plain(path.name) in map(_plain, _names_of(file)) for file in beside)


def with_waivers(report: RosterReport, waivers: Iterable[Waiver]) -> RosterReport:
    """A waived error becomes a warning that gives the reason. A waiver that does not fit exactly one is a warning."""
    findings, waived, unused = list(report.findings), {}, []
    errors = {place: finding for place, finding in enumerate(findings) if finding.severity is Severity.ERROR}
    for waiver in waivers:
        places = [place for place, error in errors.items() if _fits(waiver, error)]
        if why := _obstacle(waiver, report, [findings[place] for place in places]):
            unused.append(waiver.unused(why))
            continue
        error = errors[places[0]]
        shown = error._replace(severity=Severity.WARNING, message=error.message + waiver_remark(waiver.reason))
        findings[places[0]], waived[shown] = shown, waiver.reason
    legal = None if report.legal is None else not has_errors(findings)
    return replace(report, legal=legal, findings=by_gravity(findings + unused), waived=waived)


def _obstacle(waiver: Waiver, report: RosterReport, fitting: list[Finding]) -> str | None:
    if report.legal is None:
        return "a list that cannot be read, or whose data is missing, cannot be let through"
    if not fitting:
        errors = [finding for finding in report.findings if finding.severity is Severity.ERROR]
        names = [name for error in errors for name in (error.message, _fact(error), error.rule) if name]
        at = f" at line {waiver.line}" if waiver.line else ""
        hint = did_you_mean(waiver.finding, names) or ("; quote a whole message, or a rule's id" if errors else "")
        return f"the list has no error {waiver.finding!r}{at}{hint}"
    if len(fitting) > 1:
        return f"{waiver.finding!r} fits {len(fitting)} errors; quote the message of one, or give its `line`"
    if fitting[0].code in _NEVER_WAIVED:
        return "that error means that the list was not checked, and cannot be waived"
    return None if fitting[0].severity is Severity.ERROR else "that error has been waived already"


def _fits(waiver: Waiver, error: Finding) -> bool:
    """A part of a message is not enough: `Hero A` would also let `Hero A, Hero B not allowed` pass."""
    printed = _AS_PRINTED.fullmatch(waiver.finding)
    assert printed
    line = waiver.line or (printed["line"] and int(printed["line"]))
    names = (error.rule, error.message, _fact(error), f"{error.message} [{error.rule}]")
    return (not line or line == error.line) and _key(printed["message"]) in {_key(name) for name in names if name}


def _fact(error: Finding) -> str:
    """The message of a written rule, without the rule's own sentence at its end."""
    return error.message.rpartition(". ")[0] if error.rule else ""


def _key(text: str) -> tuple[str, ...]:
    """The words and numbers, so that nobody has to type `›` or `×`."""
    return tuple(re.findall(r"\w+", _plain(text).replace("×", "x")))


def _plain(text: str) -> str:
    # macOS stores an accent apart from its letter.
    return unicodedata.normalize("NFC", text).casefold()
