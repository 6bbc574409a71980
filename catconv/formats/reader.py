"""Bytes to a document. The content decides the format, never the name."""

import os
import re
from functools import partial
from pathlib import Path
from typing import BinaryIO

from catconv.errors import CatconvError, NotADocumentError
from catconv.formats import limits
from catconv.formats.document import Document, Form
from catconv.formats.files.archives import is_archive, lone_member, members
from catconv.formats.files.streams import open_for_reading
from catconv.formats.json.parser import object_lines, parse_json
from catconv.formats.json.tree import JsonDocument
from catconv.formats.kinds import KINDS
from catconv.formats.node import Plain
from catconv.formats.text import SourceText, source_text
from catconv.formats.xml.parser import parse_xml, root_tag
from catconv.formats.xml.tree import XmlDocument

_KIND = "|".join(KINDS).encode()
_XML_ROOT = re.compile(rb"<(?:[\w.-]+:)?(?:%b)[\s/>]" % _KIND)
# A document that starts on a later line, as in a mail or a chat message.
_LATE_START = rb'\n(?=<\?xml |<(?:%b) |\{\s*"(?:%b|formatVersion)"\s*:\s*[{1-9])' % (_KIND, _KIND)
_NORMALIZED_YAML_KEYS = rb"formatVersion *:", rb"(?:%b) *: *[\r\n#{]" % _KIND, rb" +battleScribeVersion:"
# What a file is, by its first bytes.
_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF87a": "a picture",
    b"GIF89a": "a picture",
    b"{\\rtf": "a word processor's document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"\x1f\x8b": "a gzip archive",
    b"7z\xbc\xaf": "a 7z archive",
    b"Rar!\x1a": "a RAR archive",
    b"version https://git-lfs": "a Git LFS pointer",
}
_HEAD = 4096
_WANTED = "a roster, catalogue or game system"


class ForeignFileError(CatconvError):
    """The content is no document, and no text that could be a list either: a PDF, a web page, nothing at all."""

    # What kind of file it is, as in `a PDF`, if that is known.
    found: str | None = None


def _of_another_kind(found: str, file: str, advice: str = "") -> ForeignFileError:
    error = ForeignFileError(f"is {found}, not {_WANTED}{advice}", file)
    error.found = found
    return error


def load(path: str | os.PathLike[str]) -> Document:
    """Read a game system, catalogue or roster in any form. Edit it through `document.root`."""
    return read_document(path)


def read_file(path: str | os.PathLike[str]) -> bytes:
    """Return the content of a file or a named pipe, within the limit on size."""
    file = os.fspath(path)
    try:
        with open_for_reading(Path(path), file) as stream:
            size = os.fstat(stream.fileno()).st_size
            if size > limits.MAX_FILE_BYTES:
                raise limits.too_large(file)
            if size == 0:
                return read_stream(stream, file)
            return stream.read()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise CatconvError(f"cannot be read: {cause}", file) from error


def read_stream(stream: BinaryIO, file: str) -> bytes:
    """Return all of a pipe, which has no size to look at first."""
    content = bytearray()
    while chunk := stream.read(1 << 20):
        content += chunk
        if len(content) > limits.MAX_FILE_BYTES:
            raise limits.too_large(file)
    return bytes(content)


def read_document(path: str | os.PathLike[str]) -> Document:
    """Read a file and parse it."""
    document = parse_document(read_file(path), os.fspath(path))
    document.absolute_path = os.fspath(Path(path).absolute())
    return document


def parse_document(content: bytes, file: str) -> Document:
    """Return a document as it was saved, in its own version. Text that is no document raises `NotADocumentError`."""
    content, member = unzipped(content, file)
    document = _parse(text_of(content, file), file)
    document.member = member
    return document


def unzipped(content: bytes, file: str) -> tuple[bytes, str | None]:
    """Return the one document in a zip, and its name there. Other content is returned as it is."""
    name = None
    for _ in range(2):  # Mail programs and desktops zip a file that is zipped already.
        if not is_archive(content):
            break
        found = members(content, file)
        if any(member.name == "[Content_Types].xml" for member in found):
            raise _of_another_kind("an office document", file)
        member = lone_member(found)
        if member is None:
            reason = f"is a zip archive of {len(found)} files, not of one document; unpack it first"
            raise ForeignFileError(reason, file)
        member.file = file  # Errors name the zip, which is the file that the user knows.
        content = member.read()
        name = member.name
    return content, name


def text_of(content: bytes, file: str) -> SourceText:
    """Return a file's text. An empty or binary file raises `ForeignFileError`, which says what it is."""
    if len(content) > limits.MAX_FILE_BYTES:
        raise limits.too_large(file)
    for signature, what in _SIGNATURES.items():
        if content.startswith(signature):
            raise _of_another_kind(what, file)
    source = source_text(content, file)
    if not source.text or source.text.isspace():
        raise ForeignFileError("is empty", file)
    if b"\0" in source.text[:512]:
        raise _of_another_kind("a binary file", file)
    return source


def is_xml_document(text: bytes) -> bool:
    """Return whether the root is one of ours, or would be if the file were well-formed."""
    if not _starts_with_a_tag(text):
        return False
    root = root_tag(text)
    if root is None:
        return _XML_ROOT.search(text) is not None
    return _XML_ROOT.match(root[1]) is not None


def _starts_with_a_tag(text: bytes) -> bool:
    return re.match(rb"\s*<", text) is not None


def _parse(source: SourceText, file: str) -> Document:
    text = source.text
    if is_xml_document(text):
        element, lines = parse_xml(text, file)
        return XmlDocument(file, element, source, lines)
    if _is_json_document(text):
        return _parse_json_document(source, file)
    _refuse_near_misses(text, file)
    if _is_normalized_yaml(text):
        from catconv.formats.normalized.reader import from_normalized_yaml  # Few files are normalized.

        return from_normalized_yaml(source, file)
    raise NotADocumentError(f"is not {_WANTED}", file)


def _is_json_document(text: bytes) -> bool:
    if not re.match(rb"\s*\{", text):
        return False
    return re.search(rb'"(?:%b)"\s*:\s*\{' % _KIND, text) is not None


def _refuse_near_misses(text: bytes, file: str) -> None:
    """Raise for what is often handed in by mistake, and must not be tried as a pasted list."""
    head = text[:_HEAD]
    if _starts_with_a_tag(text) and re.search(rb"(?i)<(?:!doctype html|html|head|body)\b", head):
        raise _of_another_kind("a web page (HTML)", file, "; download the file itself")
    if re.match(rb"\s*<\?xml", text):
        if not root_tag(text):
            parse_xml(text, file)  # It is cut short or damaged before its root, which the parser will explain.
        raise ForeignFileError(f"is XML, but not {_WANTED}", file)
    late_start = re.search(_LATE_START, head)
    if late_start:
        line = text.count(b"\n", 0, late_start.end()) + 1
        raise CatconvError("has other text above its XML or JSON; remove that", file, line)


def _is_normalized_yaml(text: bytes) -> bool:
    # Any two of the three keys are enough, so that a slip in the third is reported as one.
    found = [key for key in _NORMALIZED_YAML_KEYS if re.search(rb"(?<![^\r\n])" + key, text)]
    return len(found) >= 2


def _parse_json_document(source: SourceText, file: str) -> Document:
    top = parse_json(source.text, file)
    kinds = [kind for kind in KINDS if type(top.get(kind)) is dict]
    if not kinds:
        raise NotADocumentError(f"is JSON, but not {_WANTED}", file)
    kind = kinds[0]
    if _is_normalized_json(top, kind, source.text):
        from catconv.formats.normalized.reader import from_normalized_json  # Few files are normalized.

        return from_normalized_json(top, source, file)
    return JsonDocument(file, kind, Form.NEW_RECRUIT, top, source, partial(object_lines, top, source.text))


def _is_normalized_json(top: Plain, kind: str, text: bytes) -> bool:
    if "formatVersion" in top:
        return True
    # Read as New Recruit's, a normalized file that has lost its version would lose every characteristic's text.
    return "xmlns" not in top[kind] and re.search(rb'[{,]\s*"(?:text|extra)"\s*:', text) is not None
