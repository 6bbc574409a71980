"""`catconv.toml`: which findings count in a repository."""

from __future__ import annotations

import tomllib
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from catconv.errors import CatconvError
from catconv.formats.reader import read_file
from catconv.formats.text import source_text
from catconv.lint.registry import expand, is_among
from catconv.names import did_you_mean

CONFIG_NAME = "catconv.toml"
CONFIG_VERSION = 1
_KEYS = ("select", "ignore", "select-entries", "ignore-entries")


class Config(NamedTuple):
    """An entry is given by its id or its name, and stands for all that is written inside it."""

    select: frozenset[str] = expand(["default"])
    ignore: frozenset[str] = frozenset()
    select_entries: frozenset[str] = frozenset()
    ignore_entries: Mapping[str, frozenset[str]] = {}

    def overridden(self, select: Collection[str], ignore: Collection[str]) -> Config:
        """With the choices of a command line: what is selected there runs, whatever the file ignores."""
        if select:
            return self._replace(select=expand(select), ignore=expand(ignore))
        return self._replace(ignore=self.ignore | expand(ignore))

    def runs(self, code: str) -> bool:
        return is_among(code, self.select) and not is_among(code, self.ignore)

    def counts(self, code: str, around: Iterable[str]) -> bool:
        """Whether a finding counts, given the ids and names of what it is in."""
        keys = set(map(_key, around))
        if self.select_entries and self.select_entries.isdisjoint(keys):
            return False
        return self.runs(code) and not any(is_among(code, self.ignore_entries.get(key, frozenset())) for key in keys)

    def check_entries(self, known: Iterable[str], file: str) -> None:
        """A misspelt name in `select-entries` would hide every finding, and pass for clean data."""
        names = {_key(name): name for name in known}
        if unknown := sorted(self.select_entries - names.keys()):
            hint = did_you_mean(unknown[0], names.values())
            raise CatconvError(f"'select-entries' names {unknown[0]!r}, which is not in the data{hint}", file)


def _key(entry: str) -> str:
    return " ".join(entry.casefold().split())


def find_config(path: Path) -> Path | None:
    """The nearest `catconv.toml` at or above a path, but not outside its git checkout."""
    path = path.resolve()
    for folder in (path, *path.parents):
        if (folder / CONFIG_NAME).is_file():
            return folder / CONFIG_NAME
        if (folder / ".git").exists():
            break
    return None


def read_config(path: Path) -> Config:
    file = str(path)
    try:
        top = tomllib.loads(source_text(read_file(path), file).text.decode())
    except UnicodeDecodeError as error:
        raise CatconvError("is not UTF-8, as TOML must be", file) from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise CatconvError(f"is not valid TOML: {error}", file) from error
    version = top.get("version", CONFIG_VERSION)
    if type(version) is not int or version < 1:
        raise CatconvError(f"'version' must be a whole number, such as {CONFIG_VERSION}", file)
    if version > CONFIG_VERSION:
        raise CatconvError(f"is of version {version}, which needs a newer catconv", file)
    if misplaced := sorted(top.keys() & set(_KEYS)):
        raise CatconvError(f"{misplaced[0]!r} belongs under a line [lint]", file)
    _table(top, "the file", file, ("version", "lint"))
    lint = _table(top.get("lint", {}), "[lint]", file, _KEYS)
    ignored = _table(lint.get("ignore-entries", {}), "[lint.ignore-entries]", file)
    return Config(
        expand(_texts(lint, "select", file) if "select" in lint else ["default"], file),
        expand(_texts(lint, "ignore", file), file),
        frozenset(map(_key, _texts(lint, "select-entries", file))),
        {_key(entry): expand(_texts(ignored, entry, file), file) for entry in ignored},
    )


def _table(value: object, name: str, file: str, keys: Collection[str] | None = None) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise CatconvError(f"{name} must be a table: a heading, and then lines such as key = [...]", file)
    for key in value:
        if keys is not None and key not in keys:
            raise CatconvError(f"{name} has the unknown key {key!r}{did_you_mean(key, keys)}", file)
    return value


def _texts(table: Mapping[str, Any], key: str, file: str) -> list[str]:
    value = table.get(key, [])
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise CatconvError(f"{key!r} must be a list of names in quotes", file)
    return texts
