"""`catconv.toml`: which findings count in a repository."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from catconv.errors import CatconvError
from catconv.formats.reader import read_file
from catconv.formats.schema import CONFIG, check_stored, check_version
from catconv.formats.toml import parse_toml
from catconv.lint.registry import asked_for, expand, is_among
from catconv.names import exact_key
from catconv.sources.filenames import real_path

CONFIG_NAME = "catconv.toml"


class Config(NamedTuple):
    """The codes that are selected and ignored, in the whole repository and in some of its entries.

    An entry is given by the `exact_key` of its id or its name, and stands for all that is written inside it.
    """

    select: frozenset[str] = expand(["default"])
    ignore: frozenset[str] = frozenset()
    asked_for: frozenset[str] = frozenset()  # Those of `select` that are there by more than default.
    select_entries: frozenset[str] = frozenset()
    ignore_entries: Mapping[str, frozenset[str]] = {}

    def overridden(self, select: Collection[str], ignore: Collection[str]) -> Config:
        """Return it with the choices of a command line. What is selected there runs, whatever the file ignores."""
        if select:
            return self._replace(select=expand(select), ignore=expand(ignore), asked_for=asked_for(select))
        return self._replace(ignore=self.ignore | expand(ignore))

    def runs(self, code: str) -> bool:
        """Whether a check is selected and not ignored."""
        return is_among(code, self.select) and not is_among(code, self.ignore)


def find_config(path: Path) -> Path | None:
    """Return the nearest `catconv.toml` at or above a path, but not one outside its git checkout."""
    path = real_path(path)
    for folder in (path, *path.parents):
        if (folder / CONFIG_NAME).is_file():
            return folder / CONFIG_NAME
        if (folder / ".git").exists():
            break
    return None


def read_config(path: Path) -> Config:
    """Read a `catconv.toml`. Raise for an unknown key or check, which would otherwise be overlooked."""
    file = str(path)
    top = parse_toml(read_file(path), file)
    _check(top, file)

    lint = top.get("lint", {})
    ignore_entries = {}
    for entry, checks in lint.get("ignore-entries", {}).items():
        ignore_entries[exact_key(entry)] = expand(checks, file)
    select_entries = lint.get("select-entries", [])
    if isinstance(select_entries, str):
        select_entries = [select_entries]
    return Config(
        select=expand(lint.get("select", "default"), file),
        ignore=expand(lint.get("ignore", []), file),
        select_entries=frozenset(map(exact_key, select_entries)),
        ignore_entries=ignore_entries,
        asked_for=asked_for(lint.get("select", [])),
    )


def _check(top: dict[str, Any], file: str) -> None:
    check_version(top, CONFIG, file)
    # Of a forgotten heading, the schema could only say that the key is unknown.
    for key in top:
        if key in ("select", "ignore", "select-entries", "ignore-entries"):
            raise CatconvError(f"{key!r} belongs under a line [lint]", file)
    check_stored(top, CONFIG, file)
