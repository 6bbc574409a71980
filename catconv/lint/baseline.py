"""Findings that are known already, recognised after lines have moved and files and entries have been renamed.

The baseline has `Orcs.cat:3: Mob: links to x, which does not exist`. It still excuses that finding after the file has
become `Wild Orcs.cat` and the entry `Big Mob`, because the entry's id and the end of the message are the same.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from catconv.errors import CatconvError
from catconv.findings import Finding, Severity
from catconv.formats.json.parser import parse_json
from catconv.formats.reader import text_of
from catconv.formats.stored.schema import BASELINE, NewerFormatError, check_stored
from catconv.sources.files import StoredFile
from catconv.version import __version__

FindingKey = Callable[[Finding], Hashable]


class Baseline:
    """Known findings. Each excuses one, so a second fault of a kind beside an old one is still reported.

    Without `same_wording`, they were worded by another release, and a finding is also known by its code and entry.
    """

    def __init__(self, known: Sequence[Finding] = (), *, same_wording: bool = True) -> None:
        self._known = known
        # From the strictest to the loosest.
        self._keys: list[FindingKey] = [_exact_key, _key_without_names]
        if not same_wording:
            self._keys.append(_key_without_wording)

    def new_among(self, findings: Sequence[Finding]) -> list[Finding]:
        """Return the findings that no known one excuses."""
        unused = list(self._known)
        new = list(findings)
        for key in self._keys:
            still_new = _without(new, unused, key)
            unused = _without(unused, new, key)
            new = still_new
        return new


def _exact_key(finding: Finding) -> Hashable:
    return finding.code, _file_name(finding), finding.id, finding.message


def _key_without_names(finding: Finding) -> Hashable:
    # A message starts with the names that lead to the entry, and its id says the same.
    after_the_names = " ".join(finding.message.split()).rpartition(": ")[2]
    return finding.code, finding.id or _file_name(finding), after_the_names


def _key_without_wording(finding: Finding) -> Hashable:
    return finding.code, _file_name(finding), finding.id


def _file_name(finding: Finding) -> str:
    """Return the file without its folders, which may be another checkout's, and without git's `REV:`."""
    path = (finding.file or "").replace("\\", "/").replace(":", "/")
    return path.rpartition("/")[2]


def _without(findings: list[Finding], others: list[Finding], key_of: FindingKey) -> list[Finding]:
    """Return the findings less one for each of the `others` that has the same key."""
    counts = Counter(map(key_of, others))
    left = []
    for finding in findings:
        key = key_of(finding)
        if counts[key]:
            counts[key] -= 1
        else:
            left.append(finding)
    return left


def read_configured_baseline(stored: StoredFile) -> Baseline:
    """Read the baseline that `catconv.toml` names. An empty file excuses nothing.

    The shell empties the file before `catconv lint --format json > FILE` starts, and that must write a whole baseline.
    """
    try:
        is_empty = not stored.content()
    except CatconvError as error:
        advice = "write it with: catconv lint --no-baseline --format json > FILE"
        raise CatconvError(
            f"{error.reason}; it is the baseline that catconv.toml names; {advice}", error.file
        ) from error
    return Baseline() if is_empty else read_baseline(stored)


def read_baseline(stored: StoredFile) -> Baseline:
    """Read a report that `lint --format json` wrote."""
    file = stored.file
    content = stored.content()
    try:
        top: Any = parse_json(text_of(content, file).text, file)
        _check(top, file)
    except NewerFormatError:
        raise
    except CatconvError as error:
        advice = "make one with: catconv lint . --format json > baseline.json"
        raise CatconvError(f"{error.reason}, so it is not a baseline; {advice}", file, error.line) from error

    known = []
    for saved in top["findings"]:
        known.append(Finding(saved["code"], Severity.NOTE, saved["message"], saved.get("file"), id=saved.get("id")))
    return Baseline(known, same_wording=top.get("catconv", __version__) == __version__)


def _check(top: Any, file: str) -> None:
    """Raise if the content is too new, or does not fit the schema."""
    try:
        # jsonschema takes about a second for ten thousand findings, and they have only a few shapes.
        check_stored(_one_finding_of_each_shape(top), BASELINE, file)
    except CatconvError:
        # Only the whole file gives the right number of the finding at fault.
        check_stored(top, BASELINE, file)
        raise


def _one_finding_of_each_shape(top: Any) -> Any:
    """Return the content with only one of the findings that have the same keys and types, which the schema asks for."""
    if not isinstance(top, dict) or not isinstance(top.get("findings"), list):
        return top
    by_shape = {}
    for finding in top["findings"]:
        shape: object = type(finding)
        if isinstance(finding, dict):
            shape = (*finding.keys(), *map(type, finding.values()))
        by_shape[shape] = finding
    return {**top, "findings": list(by_shape.values())}
