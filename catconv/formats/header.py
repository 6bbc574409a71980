"""What a file is, from its root alone.

A game has up to 40 MB of data and a roster needs a few files of it. The root's attributes stand within a few
kilobytes of a file's start or end, so only those are read. Where they do not tell, the whole file is parsed.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from catconv.errors import CatconvError, NotADocumentError
from catconv.exact import parse_number
from catconv.formats.document import Document
from catconv.formats.files.archives import is_archive
from catconv.formats.files.streams import open_for_reading
from catconv.formats.kinds import KINDS, local_name
from catconv.formats.libraries import orjson
from catconv.formats.reader import ForeignFileError, is_xml_document, parse_document, read_file, text_of, unzipped
from catconv.formats.syntax.scalars import as_text
from catconv.formats.xml.parser import parse_xml, root_tag

_EDGE = 4096
_NEEDED = {"id", "name", "revision", "battleScribeVersion"}
_NEEDED_OF = {"gameSystem": _NEEDED, "catalogue": _NEEDED | {"gameSystemId", "library"}}
_JSON_OPENING = rb'\{\r?\n(?P<indent>[ \t]+)(?:"formatVersion": 1,\r?\n\1)?"(?P<kind>\w+)": \{\r?\n\1\1"'
_YAML_OPENING = rb"formatVersion: 1\r?\n(?P<kind>\w+):\r?\n(?P<lines>(?:  \w+: [^|>\r\n][^\r\n]*\r?\n(?=  \w))+)"


class Header(NamedTuple):
    """The attributes that tell one file from another. `game_system_id` of a game system is its own id."""

    kind: str
    id: str
    name: str
    revision: int
    game_system_id: str
    library: bool
    version: str


def header_of(document: Document) -> Header:
    """Return the header of a document that has been parsed."""
    return _header(document.kind, document.root.attributes())


def read_header(source: bytes | Path, file: str | None = None) -> Header | None:
    """Return the header of a file, or of its content; None if it is foreign. A fault further down may go unnoticed."""
    try:
        if isinstance(source, Path):
            return _header_of_file(source, file or str(source))
        return _header_of_content(source, file or "")
    except (NotADocumentError, ForeignFileError):
        return None


def _header_of_file(path: Path, file: str) -> Header:
    head, tail = _read_edges(path)
    return _from_edges(head, tail, file) or _header_of_content(read_file(path), file)


def _header_of_content(content: bytes, file: str) -> Header:
    content, _ = unzipped(content, file)
    header = _from_edges(content[:_EDGE], content[-_EDGE:], file)
    return header or header_of(parse_document(content, file))


def _read_edges(path: Path) -> tuple[bytes, bytes]:
    try:
        with open_for_reading(path, str(path)) as stream:
            head = stream.read(_EDGE)
            size = stream.seek(0, os.SEEK_END)
            stream.seek(max(size - _EDGE, 0))
            return head, stream.read(_EDGE)
    except OSError:
        return b"", b""  # Reading the whole file will report it.


def _from_edges(head: bytes, tail: bytes, file: str) -> Header | None:
    """Return the header, or None if the two ends of the file do not tell and it has to be parsed."""
    if is_archive(head):
        return None
    try:
        text = text_of(head, file).text
        if is_xml_document(text):
            return _from_start_tag(text, file)
        return _from_indented_json(text, tail) or _from_yaml(text, file)
    except ForeignFileError:
        if head.strip():
            raise
        return None  # A blank start may still be followed by a document.
    except (CatconvError, ValueError):
        return None  # The fault may come only from where the head was cut.


def _from_start_tag(text: bytes, file: str) -> Header | None:
    start = root_tag(text)
    if start is None:
        return None
    empty_root = start[0].removesuffix(b">").removesuffix(b"/") + b"/>"
    root, _ = parse_xml(empty_root, file)
    return _header(local_name(root.tag), root.attrib)


def _from_indented_json(head: bytes, tail: bytes) -> Header | None:
    """Return the header from the keys that are indented twice. They stand before the root's lists or after them."""
    opening = re.match(_JSON_OPENING, head)
    if opening is None:
        return None
    kind = opening["kind"].decode()
    if kind not in KINDS:
        return None
    key_and_scalar = rb'\n%b"(\w+)": ([^\[{\r\n][^\r\n]*?),?(?=\r?\n)' % (opening["indent"] * 2)
    attributes = {}
    for key, written in re.findall(key_and_scalar, head) + re.findall(key_and_scalar, tail):
        value = orjson.loads(written)
        if value is not None:
            attributes[key.decode()] = as_text(value)
    return _header_if_complete(kind, attributes)


def _from_yaml(head: bytes, file: str) -> Header | None:
    """Return the header of a normalized file, which has the root's attributes first, each on a line."""
    opening = re.match(_YAML_OPENING, head)
    if opening is None:
        return None
    from catconv.formats.yaml.parser import load_yaml  # PyYAML is slow to import.

    attributes = {}
    for key, value in load_yaml(opening["lines"], file).items():
        if isinstance(value, str | int):
            attributes[key] = as_text(value)
    return _header_if_complete(opening["kind"].decode(), attributes)


def _header_if_complete(kind: str, attributes: Mapping[str, str]) -> Header | None:
    """Return None if an attribute is missing, since it may stand in the part of the file that was not read."""
    if kind in _NEEDED_OF and _NEEDED_OF[kind] <= attributes.keys():
        return _header(kind, attributes)
    return None


def _header(kind: str, attributes: Mapping[str, str]) -> Header:
    own_id = attributes.get("id", "")
    revision = parse_number(attributes.get("revision", "")) or 0
    return Header(
        kind=kind,
        id=own_id,
        name=attributes.get("name", ""),
        revision=int(revision),
        game_system_id=own_id if kind == "gameSystem" else attributes.get("gameSystemId", ""),
        library=attributes.get("library") in ("true", "1"),
        version=attributes.get("battleScribeVersion", ""),
    )
