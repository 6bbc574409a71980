"""`catconv.toml`: which findings count in a repository, how grave they are, and which fail its build."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.findings import Finding, Severity
from catconv.formats.files.archives import is_archive, members
from catconv.formats.stored.schema import CONFIG, check_stored, wrong_choice
from catconv.lint.registry import CHECKS, DRIFT, TOPICS, asked_for, expand, is_among
from catconv.names import exact_key
from catconv.sources.files import StoredFile, in_archive, on_disk
from catconv.sources.policy import CONFIG_NAME, find_config, parse_config, relative_path


class Config(NamedTuple):
    """The codes that are selected and ignored, in the whole repository and in some of its entries.

    An entry is given by the `exact_key` of its id or its name, and stands for all that is written inside it.
    `path` is the file that all this was read from, if that lies on a disk.
    """

    select: frozenset[str] = expand(["default"])
    ignore: frozenset[str] = frozenset()
    asked_for: frozenset[str] = frozenset()  # Those of `select` that are there by more than default.
    select_entries: frozenset[str] = frozenset()
    ignore_entries: Mapping[str, frozenset[str]] = {}
    severities: Mapping[str, Severity] = {}
    fail_on: Severity = Severity.ERROR
    baseline: StoredFile | None = None
    path: Path | None = None

    def overridden(self, select: Collection[str], ignore: Collection[str]) -> Config:
        """Return it with the choices of a command line. What is selected there runs, whatever the file ignores."""
        if select:
            return self._replace(select=expand(select), ignore=expand(ignore), asked_for=asked_for(select))
        return self._replace(ignore=self.ignore | expand(ignore))

    def runs(self, code: str) -> bool:
        """Whether a check is selected and not ignored."""
        return is_among(code, self.select) and not is_among(code, self.ignore)

    def graded(self, finding: Finding) -> Finding:
        """Return a finding with the severity that the repository gives it."""
        severity = self.severities.get(finding.code)
        if severity is None and finding.code not in CHECKS:
            severity = self.severities.get(DRIFT)
        return finding._replace(severity=severity or finding.severity)


def config_for(path: Path, given: Path | None) -> Config:
    """Return the policy for a folder or an archive: the file that is given, the archive's own, or else the nearest."""
    if given is None and path.is_file() and is_archive(on_disk(path, path.name).start(4)):
        for stored in in_archive(path, str(path)):
            if stored.name == CONFIG_NAME:
                return _read_config(stored, partial(_member_beside, stored, path))
    found = given or find_config(path)
    if found is None:
        return Config()
    config = _read_config(on_disk(found, found.name), lambda name: on_disk(found.parent / name, name))
    return config._replace(path=found)


def _member_beside(config: StoredFile, archive: Path, name: str) -> StoredFile:
    """Return a file of an archive, even a hidden one. One that is not there is refused only when it is read."""
    file = config.file.removesuffix(CONFIG_NAME) + name
    for member in members(archive, str(archive)):
        if member.file == file:
            return StoredFile(file, name, content=member.read, start=member.read)
    return on_disk(Path(file), name)


def _read_config(stored: StoredFile, beside: Callable[[str], StoredFile]) -> Config:
    """Read a `catconv.toml`. Raise for an unknown key, check or severity, which would otherwise be overlooked."""
    file = stored.file
    top = parse_config(stored.content(), file)
    _lower_severities(top.get("lint"))
    check_stored(top, CONFIG, file)

    lint = top.get("lint", {})
    ignore_entries = {}
    for entry, checks in lint.get("ignore-entries", {}).items():
        ignore_entries[exact_key(entry)] = _codes(checks, f"lint.ignore-entries.{entry}", file)
    select_entries = lint.get("select-entries", [])
    if isinstance(select_entries, str):
        select_entries = [select_entries]
    baseline = None
    if "baseline" in lint:
        baseline = beside(relative_path(lint["baseline"], "lint.baseline", file))
    return Config(
        select=_codes(lint.get("select", "default"), "lint.select", file),
        ignore=_codes(lint.get("ignore", []), "lint.ignore", file),
        select_entries=frozenset(map(exact_key, select_entries)),
        ignore_entries=ignore_entries,
        asked_for=asked_for(lint.get("select", [])),
        severities=_severities(lint.get("severity", {}), file),
        fail_on=Severity(lint.get("fail-on", Severity.ERROR)),
        baseline=baseline,
    )


def _lower_severities(lint: object) -> None:
    """Spell the severities in `[lint]` as the schema does. A value of another type is left for the schema to report."""
    if not isinstance(lint, dict):
        return
    if isinstance(lint.get("fail-on"), str):
        lint["fail-on"] = lint["fail-on"].strip().lower()
    if isinstance(lint.get("severity"), dict):
        for name, severity in lint["severity"].items():
            if isinstance(severity, str):
                lint["severity"][name] = severity.strip().lower()


def _codes(names: str | list[str], key: str, file: str) -> frozenset[str]:
    try:
        return expand(names)
    except CatconvError as error:
        raise CatconvError(f"{key}: {error.reason}", file) from error


def _severities(table: Mapping[str, str], file: str) -> dict[str, Severity]:
    """Return the severity of each code. A check's own line counts over its topic's, wherever the two stand."""
    codes_by_name = {}
    for name in table:
        # A topic also grades those of its checks that run only if they are selected.
        of_the_topic = [check.code for check in TOPICS.get(name.strip().lower(), ())]
        codes_by_name[name] = _codes(name, "lint.severity", file).union(of_the_topic)
    severities = {}
    # The widest name comes first, so that a narrower one overwrites it.
    for name in sorted(table, key=lambda name: (name in CHECKS, -len(codes_by_name[name]))):
        for code in codes_by_name[name]:
            severities[code] = Severity(table[name])
    return severities


def severity_named(name: str) -> Severity:
    """Return the severity that a caller has named."""
    try:
        return Severity(name.strip().lower())
    except ValueError:
        raise CatconvError(f"fail_on: {wrong_choice(name, Severity)}") from None
