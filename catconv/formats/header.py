"""What a file is, from its root alone."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from catconv.errors import CatconvError, NotADocumentError
from catconv.exact import parse_number
from catconv.formats.archives import is_archive
from catconv.formats.document import Document
from catconv.formats.kinds import KINDS, local_name
from catconv.formats.reader import ForeignFileError, is_xml_document, parse_document, read_file, text_of, unzipped
from catconv.formats.scalars import as_text
from catconv.formats.xml.parser import parse_xml, root_tag

_EDGE = 4096
_NEEDED = {"id", "name", "revision", "battleScribeVersion"}
_NEEDED_OF = {"gameSystem": _NEEDED, "catalogue": _NEEDED | {"gameSystemId", "library"}}
_JSON_OPENING = rb'\{\r?\n([ \t]+)(?:"formatVersion": 1,\r?\n\1)?"(\w+)": \{\r?\n\1\1"'


class Header(NamedTuple):
    """`game_system_id` of a game system is its own id."""

    kind: str
    id: str
    name: str
    revision: int
    game_system_id: str
    library: bool
    version: str


def header_of(document: Document) -> Header:
    return _header(document.kind, document.root.attributes())


def read_header(source: bytes | Path, file: str | None = None) -> Header | None:
    """The header of a file, or of its content; None if it is foreign. A fault further down may go unnoticed."""
    file = file or (str(source) if isinstance(source, Path) else "")
    try:
        if isinstance(source, Path):
            if header := _from_edges(*_edges(source), file):
                return header
            source = read_file(source)
        content = unzipped(source, file)[0]
        return _from_edges(content[:_EDGE], content[-_EDGE:], file) or header_of(parse_document(content, file))
    except (NotADocumentError, ForeignFileError):
        return None


def _edges(path: Path) -> tuple[bytes, bytes]:
    try:
        with path.open("rb") as stream:
            head = stream.read(_EDGE)
            stream.seek(max(stream.seek(0, 2) - _EDGE, 0))
            return head, stream.read(_EDGE)
    except OSError:
        return b"", b""


def _from_edges(head: bytes, tail: bytes, file: str) -> Header | None:
    """None if the two ends of the file do not tell, and it has to be parsed."""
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
        return None
    except (CatconvError, ValueError):
        return None


def _from_start_tag(text: bytes, file: str) -> Header | None:
    if not (start := root_tag(text)):
        return None
    root, _ = parse_xml(start[0][:-1].removesuffix(b"/") + b"/>", file)
    return _header(local_name(root.tag), root.attrib)


def _from_indented_json(head: bytes, tail: bytes) -> Header | None:
    """The root's own keys are those that are indented twice. They stand before its lists or after them."""
    opening = re.match(_JSON_OPENING, head)
    if not opening or (kind := opening[2].decode()) not in KINDS:
        return None
    import orjson

    own_key = rb'\n%b"(\w+)": ([^\[{\r\n][^\r\n]*?),?(?=\r?\n)' % (opening[1] * 2)
    pairs = re.findall(own_key, head) + re.findall(own_key, tail)
    attributes = {key.decode(): as_text(read) for key, value in pairs if (read := orjson.loads(value)) is not None}
    return _if_whole(kind, attributes)


def _from_yaml(head: bytes, file: str) -> Header | None:
    """A normalized file has the root's attributes first, each on a line."""
    opening = re.match(rb"formatVersion: 1\r?\n(\w+):\r?\n((?:  \w+: [^|>\r\n][^\r\n]*\r?\n(?=  \w))+)", head)
    if not opening:
        return None
    from catconv.formats.yaml.parser import load_yaml

    scalars = {key: value for key, value in load_yaml(opening[2], file).items() if isinstance(value, str | int)}
    return _if_whole(opening[1].decode(), {key: as_text(value) for key, value in scalars.items()})


def _if_whole(kind: str, attributes: Mapping[str, str]) -> Header | None:
    return _header(kind, attributes) if kind in _NEEDED_OF and _NEEDED_OF[kind] <= attributes.keys() else None


def _header(kind: str, attributes: Mapping[str, str]) -> Header:
    own_id = attributes.get("id", "")
    return Header(
        kind,
        own_id,
        attributes.get("name", ""),
        int(parse_number(attributes.get("revision", "")) or 0),
        own_id if kind == "gameSystem" else attributes.get("gameSystemId", ""),
        attributes.get("library") in ("true", "1"),
        attributes.get("battleScribeVersion", ""),
    )
