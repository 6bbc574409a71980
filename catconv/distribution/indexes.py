"""The lists of files that a release has: a data index (`.bsi`, `index.xml`) or a package (`catpkg.json`)."""

import re
import zlib
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urljoin, urlsplit

import orjson

from catconv.errors import CatconvError, LimitError
from catconv.exact import parse_number
from catconv.formats import limits
from catconv.formats.archives import is_archive, members
from catconv.formats.header import read_header
from catconv.formats.node import Node
from catconv.formats.reader import parse_document, text_of
from catconv.formats.text import searchable_text
from catconv.sources.source import DATA_KINDS

_KINDS = {kind.lower(): kind for kind in DATA_KINDS}
_GZIP = b"\x1f\x8b"


class ListedFile(NamedTuple):
    """A file as a list has it. `path` names it, and `link` leads to it from the list's own address."""

    path: str
    link: str
    kind: str
    id: str
    revision: int | None
    source_hash: str = ""

    @property
    def signature(self) -> str | None:
        """What stays the same for as long as the file does; None if the list gives no way to tell."""
        if self.revision is None and not self.source_hash:
            return None
        return f"{self.id} {self.revision or 0} {self.source_hash.lower()}".strip()

    def address(self, base: str) -> str:
        return urljoin(base, self.link)


def read_listing(content: bytes, file: str) -> list[ListedFile] | None:
    """The game systems and catalogues that an index or a package lists; None if the content is neither."""
    if content.startswith(_GZIP):
        content = _gunzipped(content, file)
    if is_archive(content) and len(members(content, file)) != 1:
        return None
    if header := read_header(content, file):
        listed = _from_index(parse_document(content, file).root) if header.kind == "dataIndex" else None
    else:
        listed = _from_package(content, file)
    if listed is not None and len(listed) > limits.MAX_ARCHIVE_MEMBERS:
        raise LimitError(f"lists more than the limit of {limits.MAX_ARCHIVE_MEMBERS:,} files", file)
    if listed == []:
        raise CatconvError("lists no game system or catalogue", file)
    return listed


def _gunzipped(content: bytes, file: str) -> bytes:
    try:
        return zlib.decompressobj(wbits=zlib.MAX_WBITS | 16).decompress(content, limits.MAX_FILE_BYTES + 1)
    except zlib.error as error:
        raise CatconvError(f"is a damaged gzip archive ({error})", file) from error


def _from_index(index: Node) -> list[ListedFile]:
    listed = []
    for entry in index.children("dataIndexEntries"):
        if kind := _KINDS.get(entry.get("dataType", "catalogue").lower()):
            if not (path := entry.get("filePath").replace("\\", "/").lstrip("/")):
                raise CatconvError("lists a file without its filePath", index.document.file, entry.line)
            listed.append(
                ListedFile(path, quote(path), kind, entry.get("dataId"), _revision(entry.get("dataRevision")))
            )
    return listed


def _from_package(content: bytes, file: str) -> list[ListedFile] | None:
    if not re.search(rb'"repositor(?:yFiles|yUrl|ies)"', searchable_text(content)) or is_archive(content):
        return None
    text = text_of(content, file).text
    if text.lstrip().startswith(b"<"):
        return None
    try:
        package = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise CatconvError(f"is not valid JSON: {error.msg}", file, error.lineno) from error
    if not isinstance(package, dict):
        return None
    if gallery := _objects(package.get("repositories")):
        example = gallery[0].get("repositoryUrl", "")
        raise CatconvError(f"is a gallery of repositories; give the repositoryUrl of one, such as {example}", file)
    return [
        _package_entry(entry, kind, file)
        for entry in _objects(package.get("repositoryFiles"))
        if (kind := _KINDS.get(str(entry.get("type", "catalogue")).lower()))
    ]


def _package_entry(entry: dict[str, Any], kind: str, file: str) -> ListedFile:
    link, own_id, revision, source_hash = (
        "" if entry.get(key) is None else str(entry[key]) for key in ("fileUrl", "id", "revision", "sourceSha256")
    )
    try:
        parts = urlsplit(link)
    except ValueError:
        parts = None
    if not parts or not parts.path or parts.scheme not in ("", "http", "https"):
        raise CatconvError(f"gives {entry.get('name', own_id)!r} the fileUrl {link!r}, which is no web address", file)
    return ListedFile(unquote(parts.path), link, kind, own_id, _revision(revision), source_hash)


def _objects(value: object) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _revision(text: str) -> int | None:
    number = parse_number(text)
    return None if number is None else int(number)
