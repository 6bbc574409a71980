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
from catconv.rulebooks.compiler.constraints import enforce
from catconv.rulebooks.compiler.entries import Compiler, Loss
from catconv.rulebooks.rulebook import MAIN_FILE, Rulebook, load_rulebook


class BuildFileStatus(NamedTuple):
    """One file of the game. It has `changed` if it was written or, when only checking, if it is out of date."""

    file: str
    revision: int
    changed: bool


class BuildReport(NamedTuple):
    """`findings` name each rule, limit or stat that the files cannot hold."""

    files: tuple[BuildFileStatus, ...]
    findings: tuple[Finding, ...]


def build(rulebook: str | PathLike[str], output: str | PathLike[str], *, check: bool = False) -> BuildReport:
    """Write a `.gst` and a `.cat` for each faction into the folder `output`. With `check`, write nothing."""
    folder = Path(output)
    if folder.exists() and not folder.is_dir():
        raise CatconvError("is a file, and the built files need a folder", str(folder))
    files, findings = built_files(load_rulebook(rulebook), folder)
    for file in files if not check else ():
        if file.changed:
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(file.path, file.content)
        # Where letter case does not count, the old name may be the new file.
        if file.replaces and not file.replaces.samefile(file.path):
            file.replaces.unlink()
    return BuildReport(
        tuple(BuildFileStatus(str(file.path), file.revision, file.changed) for file in files), tuple(findings)
    )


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


_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_MOST_NAMED = 3


class BuiltFile(NamedTuple):
    """`replaces` is the file of the same id that has another name, from before a rename."""

    path: Path
    content: bytes
    revision: int
    changed: bool
    replaces: Path | None


def built_files(rulebook: Rulebook, folder: Path) -> tuple[list[BuiltFile], list[Finding]]:
    """What `folder` should hold, and what the files cannot say. A file's revision rises if its content has changed."""
    if rulebook.sites is None:
        raise CatconvError("is a pack of rules, and has no units to build a catalogue from", rulebook.file)
    compiler = Compiler(rulebook.sites, for_the_apps=True)
    compiler.write()
    enforce(compiler)
    system, *catalogues = compiler.finish()
    earlier = _headers(folder)
    files = [_file(system, folder, earlier)]
    for catalogue in catalogues:
        catalogue.root.set("gameSystemRevision", files[0].revision)
        files.append(_file(catalogue, folder, earlier))
    if len({file.path.name.casefold() for file in files}) < len(files):
        raise CatconvError("two factions have names that give the same file name", rulebook.file)
    return files, _findings(rulebook, compiler.losses)


def _headers(folder: Path) -> dict[Path, Header]:
    paths = sorted(path for pattern in ("*.gst", "*.cat") for path in folder.glob(pattern) if path.is_file())
    return {path: header for path in paths if (header := read_header(path))}


def _file(document: Document, folder: Path, earlier: dict[Path, Header]) -> BuiltFile:
    root = document.root
    path = folder / (_UNSAFE.sub("-", root.get("name")).strip(" .") + (".gst" if root.tag == "gameSystem" else ".cat"))
    if path in earlier and earlier[path].id != root.get("id"):
        raise CatconvError(
            "is another game's or faction's file, and would be overwritten; move it away first", str(path)
        )
    same = [each for each, header in earlier.items() if header.id == root.get("id")]
    old = max(same, key=lambda each: (earlier[each].revision, each == path), default=None)
    revision = earlier[old].revision if old else 1
    root.set("revision", revision)
    content = serialize(document)
    # A checkout on Windows may have changed the line ends.
    if old and read_file(old).replace(b"\r\n", b"\n") != content.replace(b"\r\n", b"\n"):
        root.set("revision", revision := revision + 1)
        return BuiltFile(path, serialize(document), revision, True, None if old == path else old)
    return BuiltFile(path, content, revision, old != path, None if old == path else old)


def _findings(rulebook: Rulebook, losses: list[Loss]) -> list[Finding]:
    """One for each rule, limit or stat, with the things that it is lost for."""
    book_entries: dict[tuple[str | None, str], dict[str, None]] = {}
    for what, book_entry, rule in losses:
        book_entries.setdefault((rule, what), {}).update(
            {book_entry.name: None} if book_entry and book_entry.is_selected else {}
        )
    findings = []
    for (id, what), named in book_entries.items():
        names = list(named)
        more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
        where = f" ({', '.join(names[:_MOST_NAMED])}{more})" if names else ""
        if written := next((rule for rule in rulebook.book.rules if rule.id == id), None):
            message = f"the apps do not enforce this rule{where}, since it needs {what}: {written.says}"
            findings.append(Finding("not-built", Severity.WARNING, message, *written.location, rule=id))
        else:
            findings.append(Finding("not-built", Severity.WARNING, f"in the apps, {what}{where}", rulebook.file))
    return findings
