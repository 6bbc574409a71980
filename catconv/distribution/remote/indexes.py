"""The lists of files that a release has: a data index (`.bsi`, `index.xml`) or a package (`catpkg.json`)."""

import re
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from catconv.distribution.remote.gzipped import inflate, join_within_limit
from catconv.errors import CatconvError, LimitError
from catconv.exact import parse_number
from catconv.formats import limits
from catconv.formats.files.archives import is_archive, members
from catconv.formats.header import read_header
from catconv.formats.json.parser import parse_json
from catconv.formats.node import Node
from catconv.formats.reader import parse_document, text_of
from catconv.formats.text import searchable_text
from catconv.sources.source import DATA_KINDS

# The lists spell a kind in lower case.
_KINDS = {kind.lower(): kind for kind in DATA_KINDS}
_GZIP = b"\x1f\x8b"
_PACKAGE_KEY = rb'"repositor(?:yFiles|yUrl|ies)"'


class ListedFile(NamedTuple):
    """A file as a list has it. `path` names it, and `link` leads to it from the list's own address."""

    path: str
    link: str
    kind: str
    id: str
    revision: int | None
    source_hash: str = ""

    @property
    def file_name(self) -> str:
        """The last part of its path."""
        return self.path.rpartition("/")[2]

    @property
    def signature(self) -> str | None:
        """What stays the same for as long as the file does; None if the list gives no way to tell."""
        if self.revision is None and not self.source_hash:
            return None
        return f"{self.id} {self.revision or 0} {self.source_hash.lower()}".strip()


def read_listing(content: bytes, file: str) -> list[ListedFile] | None:
    """Return the game systems and catalogues that an index or a package lists; None if the content is neither."""
    if content.startswith(_GZIP):
        content = join_within_limit(inflate([content], file), file)
    if is_archive(content) and len(members(content, file)) != 1:
        return None  # A `.bsr` has an index too, but its files are at hand.

    header = read_header(content, file)
    listed = None
    if header is None:
        listed = _files_of_package(content, file)
    elif header.kind == "dataIndex":
        listed = _files_of_index(parse_document(content, file).root)
    if listed is None:
        return None

    if not listed:
        raise CatconvError("lists no game system or catalogue", file)
    if len(listed) > limits.MAX_ARCHIVE_MEMBERS:
        raise LimitError(f"lists more than the limit of {limits.MAX_ARCHIVE_MEMBERS:,} files", file)
    return listed


def _files_of_index(index: Node) -> list[ListedFile]:
    listed = []
    for entry in index.children("dataIndexEntries"):
        kind = _KINDS.get(entry.get("dataType", "catalogue").lower())
        if kind is None:
            continue
        path = entry.get("filePath").replace("\\", "/").lstrip("/")
        if not path:
            raise CatconvError("lists a file without its filePath", index.document.file, entry.line)
        revision = _parse_revision(entry.get("dataRevision"))
        listed.append(ListedFile(path, quote(path), kind, entry.get("dataId"), revision))
    return listed


def _files_of_package(content: bytes, file: str) -> list[ListedFile] | None:
    package = _parse_package(content, file)
    if package is None:
        return None
    gallery = _objects_in(package.get("repositories"))
    if gallery:
        example = gallery[0].get("repositoryUrl", "")
        raise CatconvError(f"is a gallery of repositories; give the repositoryUrl of one, such as {example}", file)
    listed = []
    for entry in _objects_in(package.get("repositoryFiles")):
        kind = _KINDS.get(str(entry.get("type", "catalogue")).lower())
        if kind:
            listed.append(_package_file(entry, kind, file))
    return listed


def _parse_package(content: bytes, file: str) -> dict[str, Any] | None:
    """Return the JSON of a package or a gallery, or None if the content is neither."""
    if is_archive(content) or not re.search(_PACKAGE_KEY, searchable_text(content)):
        return None
    text = text_of(content, file).text
    if text.lstrip().startswith(b"<"):
        return None  # A web page may have such keys in its scripts.
    package = parse_json(text, file)
    if not isinstance(package, dict):
        return None
    return package


def _package_file(entry: dict[str, Any], kind: str, file: str) -> ListedFile:
    link = _text_in(entry, "fileUrl")
    own_id = _text_in(entry, "id")
    path = _path_of_web_address(link)
    if not path:
        raise CatconvError(f"gives {entry.get('name', own_id)!r} the fileUrl {link!r}, which is no web address", file)
    revision = _parse_revision(_text_in(entry, "revision"))
    return ListedFile(path, link, kind, own_id, revision, _text_in(entry, "sourceSha256"))


def _path_of_web_address(link: str) -> str | None:
    """Return the path of an address, which may be relative; None if it is no address or has another scheme."""
    try:
        parts = urlsplit(link)
    except ValueError:
        return None
    if parts.scheme not in ("", "http", "https"):
        return None
    return unquote(parts.path)


def _text_in(entry: dict[str, Any], key: str) -> str:
    value = entry.get(key)
    if value is None:
        return ""
    return str(value)


def _objects_in(value: object) -> list[dict[str, Any]]:
    if not isinstance(value, list):
        return []
    return [item for item in value if isinstance(item, dict)]


def _parse_revision(text: str) -> int | None:
    number = parse_number(text)
    if number is None:
        return None
    return int(number)
