"""The record, in a synced folder, of where its files came from and what they held."""

from pathlib import Path
from typing import Any, NamedTuple

from catconv.addresses import MASK, fingerprint, has_secret, public_address
from catconv.distribution.remote.origins import resolved_source
from catconv.distribution.remote.transfer import EntityTag, LockedFile
from catconv.errors import CatconvError
from catconv.formats.json.parser import parse_json
from catconv.formats.libraries import orjson
from catconv.formats.reader import read_file, text_of
from catconv.formats.stored.schema import LOCK, NewerFormatError, check_stored
from catconv.sources.filenames import is_data_name
from catconv.sources.home import LOCK_NAME


class Lock(NamedTuple):
    """The content of `catconv.lock`, which `schemas/lock.schema.json` describes.

    `source` never holds a secret. Where the address had one, `withheld` is its fingerprint. An older catconv stored
    some secrets: the whole address of such a lock is in `exposed`, and is not written again.
    """

    source: str
    files: dict[str, LockedFile]
    ref: str | None = None
    commit: str | None = None
    etag: EntityTag | None = None
    withheld: str | None = None
    exposed: str | None = None
    tag: str | None = None  # The one that the ref `latest-release` meant.

    def is_from(self, source: str) -> bool:
        """Return whether a source, as the user gives it, is this lock's. Its credentials may differ."""
        address = resolved_source(source)
        if public_address(address) != self.source:
            return False
        return MASK not in self.source or fingerprint(address) == self.withheld

    def as_bytes(self) -> bytes:
        """Return the file's content. Equal locks give equal bytes."""
        origin = {
            "source": self.source,
            "withheld": self.withheld,
            "ref": self.ref,
            "tag": self.tag,
            "commit": self.commit,
        }
        if self.etag:
            origin |= {"etag": self.etag.text, "etagOf": self.etag.resource}
        files = {name: _without_blanks(self.files[name]._asdict()) for name in sorted(self.files)}
        record = {LOCK.version_key: LOCK.version, **_without_blanks(origin), "files": files}
        return orjson.dumps(record, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def withheld_from(address: str) -> str | None:
    """Return what a lock records in place of an address's secret, or None if it has none."""
    return fingerprint(address) if has_secret(address) else None


def read_lock(folder: Path) -> Lock | None:
    """Return a folder's lock, or None if the folder has never been synced."""
    path = folder / LOCK_NAME
    if not path.is_file():
        return None
    file = str(path)
    text = text_of(read_file(path), file).text
    try:
        record = parse_json(text, file)
        check_stored(record, LOCK, file)
    except NewerFormatError:
        raise
    except CatconvError as error:
        raise _damaged(error.reason, file) from error

    files = {}
    for name, fields in record["files"].items():
        # A sync writes and deletes these files, so a lock from elsewhere must not name one outside the folder.
        if not is_data_name(name):
            raise _damaged(f"{name!r} is not the name of a data file in this folder", file)
        files[name] = _locked_file(fields)

    stored = record["source"]
    source = public_address(stored)
    etag = None
    if record.get("etag") and record.get("etagOf"):
        etag = EntityTag(record["etag"], record["etagOf"])
    return Lock(
        source=source,
        files=files,
        ref=record.get("ref"),
        tag=record.get("tag"),
        commit=record.get("commit"),
        etag=etag,
        withheld=record.get("withheld") or withheld_from(stored),
        exposed=None if stored == source else stored,
    )


def _locked_file(fields: dict[str, Any]) -> LockedFile:
    return LockedFile(
        name=fields["name"],
        revision=int(fields["revision"]),  # JSON Schema takes 2.0 for a whole number.
        sha256=fields["sha256"].lower(),
        listed=fields.get("listed"),
        adopted=bool(fields.get("adopted")),
        normalized=fields.get("normalized"),
    )


def _damaged(cause: str, file: str) -> CatconvError:
    return CatconvError(f"is damaged ({cause}); restore it, or delete it and sync from the source again", file)


def _without_blanks(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None and value is not False}
