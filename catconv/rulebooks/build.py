"""Build a rulebook into the files that the apps load, and start a new rulebook."""

from __future__ import annotations

import re
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from catconv.bundled import GAMES
from catconv.errors import CatconvError
from catconv.findings import Finding, Severity
from catconv.formats.atomic import write_atomically
from catconv.formats.document import Document
from catconv.formats.header import Header, read_header
from catconv.formats.reader import read_file
from catconv.formats.writer import serialize
from catconv.names import caseless
from catconv.rulebooks.compiler.constraints import enforce_rules
from catconv.rulebooks.compiler.entries import Compiler, Loss
from catconv.rulebooks.model.language import first_few
from catconv.rulebooks.rulebook import MAIN_FILE, Rulebook, load_rulebook

_UNSAFE_IN_FILE_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_MOST_NAMED = 3


class BuildFileStatus(NamedTuple):
    """One file of the game. It has `changed` if it was written or, when only checking, if it is out of date."""

    file: str
    revision: int
    changed: bool


class BuildReport(NamedTuple):
    """The files of a build. `findings` name each rule, limit or stat that they cannot hold."""

    files: tuple[BuildFileStatus, ...]
    findings: tuple[Finding, ...]


class BuiltFile(NamedTuple):
    """What one file should hold."""

    path: Path
    content: bytes
    revision: int
    changed: bool
    replaces: Path | None = None  # the file of the same id that has another name, from before a rename


def build(rulebook: str | PathLike[str], output: str | PathLike[str], *, check: bool = False) -> BuildReport:
    """Write a `.gst` and a `.cat` for each faction into the folder `output`. With `check`, write nothing."""
    folder = Path(output)
    if folder.exists() and not folder.is_dir():
        raise CatconvError("is a file, and the built files need a folder", str(folder))
    files, findings = built_files(load_rulebook(rulebook), folder)
    if not check:
        for file in files:
            _write_file(file)
    statuses = tuple(BuildFileStatus(str(file.path), file.revision, file.changed) for file in files)
    return BuildReport(statuses, tuple(findings))


def new_rulebook(path: str | PathLike[str]) -> Path:
    """Write a small game to edit, as the YAML file `path` or as the `rulebook.yaml` of that folder."""
    file = Path(path)
    if file.suffix.lower() not in (".yaml", ".yml"):
        file /= MAIN_FILE
    if file.exists():
        raise CatconvError("exists already, and is left as it is", str(file))
    file.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(file, (GAMES / "starter.yaml").read_bytes())
    return file


def built_files(rulebook: Rulebook, folder: Path) -> tuple[list[BuiltFile], list[Finding]]:
    """Return what `folder` should hold, and what the files cannot say."""
    if rulebook.sites is None:
        raise CatconvError("is a pack of rules, and has no units to build a catalogue from", rulebook.file)
    compiler = Compiler(rulebook.sites, for_the_apps=True)
    compiler.write()
    enforce_rules(compiler)
    system, *catalogues = compiler.finish()

    existing = _existing_headers(folder)
    system_file = _plan_file(system, folder, existing)
    files = [system_file]
    for catalogue in catalogues:
        catalogue.root.set("gameSystemRevision", system_file.revision)
        files.append(_plan_file(catalogue, folder, existing))
    if len({caseless(file.path.name) for file in files}) < len(files):
        raise CatconvError("two factions have names that give the same file name", rulebook.file)
    return files, _loss_findings(rulebook, compiler.losses)


def _write_file(file: BuiltFile) -> None:
    if file.changed:
        file.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file.path, file.content)
    # Where letter case does not count, the old name may be the new file.
    if file.replaces and not file.replaces.samefile(file.path):
        file.replaces.unlink()


def _existing_headers(folder: Path) -> dict[Path, Header]:
    headers = {}
    for path in sorted([*folder.glob("*.gst"), *folder.glob("*.cat")]):
        if path.is_file() and (header := read_header(path)):
            headers[path] = header
    return headers


def _plan_file(document: Document, folder: Path, existing: dict[Path, Header]) -> BuiltFile:
    """Return a document's file. Its revision is that of the last build, and one more if its content has changed."""
    root = document.root
    path = folder / _file_name(document)
    if path in existing and existing[path].id != root.get("id"):
        reason = "is another game's or faction's file, and would be overwritten; move it away first"
        raise CatconvError(reason, str(path))
    earlier_builds = [each for each, header in existing.items() if header.id == root.get("id")]
    if not earlier_builds:
        return BuiltFile(path, serialize(document), revision=1, changed=True)

    last_build = max(earlier_builds, key=lambda each: (existing[each].revision, each == path))
    replaces = None if last_build == path else last_build
    revision = existing[last_build].revision
    root.set("revision", revision)
    content = serialize(document)
    # A checkout on Windows may have changed the line ends.
    if read_file(last_build).replace(b"\r\n", b"\n") == content.replace(b"\r\n", b"\n"):
        return BuiltFile(path, content, revision, changed=replaces is not None, replaces=replaces)
    root.set("revision", revision + 1)
    return BuiltFile(path, serialize(document), revision + 1, changed=True, replaces=replaces)


def _file_name(document: Document) -> str:
    stem = _UNSAFE_IN_FILE_NAME.sub("-", document.root.get("name")).strip(" .")
    suffix = ".gst" if document.root.tag == "gameSystem" else ".cat"
    return stem + suffix


def _loss_findings(rulebook: Rulebook, losses: list[Loss]) -> list[Finding]:
    """Return one warning for each rule, limit or stat, with the entries that it is lost for."""
    names_by_loss: dict[tuple[str | None, str], list[str]] = {}
    for what, entry, rule_id in losses:
        names = names_by_loss.setdefault((rule_id, what), [])
        if entry and entry.is_selected and entry.name not in names:
            names.append(entry.name)

    findings = []
    for (rule_id, what), names in names_by_loss.items():
        where = f" ({first_few(names, _MOST_NAMED)})" if names else ""
        if rule_id is None:
            findings.append(Finding("not-built", Severity.WARNING, f"in the apps, {what}{where}", rulebook.file))
        else:
            rule = next(rule for rule in rulebook.book.rules if rule.id == rule_id)
            message = f"the apps do not enforce this rule{where}, since it needs {what}: {rule.says}"
            findings.append(Finding("not-built", Severity.WARNING, message, *rule.location, rule=rule_id))
    return findings
