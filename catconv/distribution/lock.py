"""The record, in a synced folder, of where its files came from and what they held."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from catconv.errors import CatconvError
from catconv.formats.reader import read_file, text_of
from catconv.sources.filenames import is_data_name
from catconv.sources.home import LOCK_NAME

FORMAT_VERSION = 1


class LockedFile(NamedTuple):
    """`listed` is what an index said of the file, and `adopted` that it was in the folder before any sync."""

    name: str
    revision: int
    sha256: str
    listed: str | None = None
    adopted: bool = False


class Lock(NamedTuple):
    source: str
    files: dict[str, LockedFile]
    ref: str | None = None
    commit: str | None = None
    etag: str | None = None

    def as_bytes(self) -> bytes:
        files = {name: _without_blanks(self.files[name]._asdict()) for name in sorted(self.files)}
        origin = _without_blanks({"source": self.source, "ref": self.ref, "commit": self.commit, "etag": self.etag})
        record = {"formatVersion": FORMAT_VERSION, **origin, "files": files}
        return orjson.dumps(record, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def read_lock(folder: Path) -> Lock | None:
    """None if the folder has never been synced."""
    path = folder / LOCK_NAME
    if not path.is_file():
        return None
    try:
        record = orjson.loads(text_of(read_file(path), str(path)).text)
        if (version := _field(record, "formatVersion", int)) > FORMAT_VERSION:
            raise CatconvError(f"has the format version {version}, which needs a newer catconv", str(path))
        return _lock(record)
    except ValueError as error:
        advice = "restore it, or delete it and sync from the source again"
        raise CatconvError(f"is damaged ({error}); {advice}", str(path)) from error


def _lock(record: dict[str, Any]) -> Lock:
    files = {name: _locked_file(name, fields) for name, fields in _field(record, "files", dict).items()}
    ref, commit, etag = (_field(record, key, str, optional=True) for key in ("ref", "commit", "etag"))
    if commit and not re.fullmatch("[0-9a-f]{40,64}", commit):
        raise ValueError(f"{commit!r} is not the id of a commit")
    return Lock(_field(record, "source", str), files, ref, commit, etag)


def _locked_file(name: str, fields: dict[str, Any]) -> LockedFile:
    if not is_data_name(name):
        raise ValueError(f"{name!r} is not the name of a data file in this folder")
    return LockedFile(
        _field(fields, "name", str),
        _field(fields, "revision", int),
        _field(fields, "sha256", str).lower(),
        _field(fields, "listed", str, optional=True),
        bool(_field(fields, "adopted", bool, optional=True)),
    )


def _field(record: object, key: str, kind: type, optional: bool = False) -> Any:
    value = record.get(key) if isinstance(record, dict) else None
    if isinstance(value, kind) or (optional and value is None):
        return value
    raise ValueError(f"{key!r} is missing or of the wrong type")


def _without_blanks(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None and value is not False}
