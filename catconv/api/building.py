"""Build a rulebook into the files that the apps load, and start a new rulebook."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import NamedTuple

from catconv.bundled import GAMES
from catconv.errors import CatconvError
from catconv.findings import Finding
from catconv.formats.atomic import write_atomically
from catconv.rulebooks.building import built_files
from catconv.rulebooks.loading import MAIN_FILE, load_rulebook


class Built(NamedTuple):
    """One file of the game. It has `changed` if it was written or, when only checking, if it is out of date."""

    file: str
    revision: int
    changed: bool


class BuildReport(NamedTuple):
    """`findings` name each rule, limit or stat that the files cannot hold."""

    files: tuple[Built, ...]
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
    return BuildReport(tuple(Built(str(file.path), file.revision, file.changed) for file in files), tuple(findings))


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
