"""Findings that are known already, recognised after lines have moved and files and entries have been renamed."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path

from catconv.errors import CatconvError
from catconv.findings import Finding, Severity
from catconv.formats.json.parser import parse_json
from catconv.formats.reader import read_file, text_of
from catconv.version import __version__

BASELINE_VERSION = 1

Key = Callable[[Finding], Hashable]


def _file_name(finding: Finding) -> str:
    """Without its folders, which are those of some other checkout, or the `REV:` of a file read from git."""
    return (finding.file or "").replace("\\", "/").replace(":", "/").rpartition("/")[2]


def _exactly(finding: Finding) -> Hashable:
    return finding.code, _file_name(finding), finding.id, finding.message


def _whatever_the_names(finding: Finding) -> Hashable:
    """A message starts with the names that lead to the entry, and its id says the same."""
    return finding.code, finding.id or _file_name(finding), finding.message.rpartition(": ")[2]


def _whatever_the_wording(finding: Finding) -> Hashable:
    return finding.code, _file_name(finding), finding.id


class Baseline:
    """Each known finding excuses one, so a second fault of a kind beside an old one is still reported."""

    def __init__(self, known: Sequence[Finding] = (), same_wording: bool = True) -> None:
        self._known = known
        self._keys: list[Key] = [_exactly, _whatever_the_names]
        if not same_wording:
            self._keys.append(_whatever_the_wording)

    def new_among(self, findings: Sequence[Finding]) -> list[Finding]:
        known, new = list(self._known), list(findings)
        for key in self._keys:
            known, new = _without(known, new, key), _without(new, known, key)
        return new


def _without(findings: list[Finding], others: list[Finding], key: Key) -> list[Finding]:
    excuses = Counter(map(key, others))
    left = []
    for finding in findings:
        if excuses[same := key(finding)]:
            excuses[same] -= 1
        else:
            left.append(finding)
    return left


def read_baseline(path: Path) -> Baseline:
    file = str(path)
    refusal = CatconvError("is not a baseline; make one with: catconv lint . --format json > baseline.json", file)
    content = read_file(path)
    try:
        top = parse_json(text_of(content, file).text, file)
    except CatconvError as error:
        raise CatconvError(f"{error.reason}, so it {refusal.reason}", file, error.line) from error
    if not isinstance(top, dict):
        raise refusal
    version = top.get("formatVersion", BASELINE_VERSION)
    if isinstance(version, int) and version > BASELINE_VERSION:
        raise CatconvError(f"is a baseline of version {version}, which needs a newer catconv", file)
    if not isinstance(saved := top.get("findings"), list) or not all(map(_is_finding, saved)):
        raise refusal
    known = [
        Finding(each["code"], Severity.NOTE, each["message"], each.get("file"), id=each.get("id")) for each in saved
    ]
    return Baseline(known, same_wording=top.get("catconv", __version__) == __version__)


def _is_finding(saved: object) -> bool:
    return (
        isinstance(saved, dict)
        and all(isinstance(saved.get(key), str) for key in ("code", "message"))
        and all(isinstance(saved.get(key), str | None) for key in ("file", "id"))
    )
