"""Changing the values of attributes in a file's own text.

A writer that walks the tree may respell a file that was edited by hand, and a fix must touch nothing else.
"""

import html
import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from catconv.findings import Finding
from catconv.formats.archives import zipped
from catconv.formats.atomic import write_atomically
from catconv.formats.document import Form
from catconv.formats.reader import parse_document
from catconv.formats.scalars import as_text
from catconv.formats.xml.parser import TAG
from catconv.lint.check import Fix, Problem
from catconv.lint.index import FileIndex, IndexedElement

_MARKUP = re.compile(rb"<!--.*?-->|<!\[CDATA\[.*?\]\]>|(" + TAG + b")", re.DOTALL)
_XML_ATTRIBUTE = re.compile(rb"""([^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")
_STRING = rb'"(?:[^"\\]++|\\.)*+"'
_JSON_TOKEN = re.compile(rb"[{}]|(%b)(?:\s*:\s*(%b|[\w.+-]+))?" % (_STRING, _STRING))


class StartTag(NamedTuple):
    """An element as it stands in the text: where it starts, and the span of each value, with its quotes."""

    start: int
    values: dict[str, tuple[int, int]]


def apply_fixes(found: Iterable[tuple[Finding, Problem]]) -> list[Finding]:
    """Save each file with the fixes that its problems have, and return the findings that are thereby mended."""
    by_file: dict[FileIndex, list[tuple[Finding, IndexedElement, Fix]]] = {}
    for finding, problem in found:
        if problem.fix and isinstance(problem.at, IndexedElement):
            by_file.setdefault(problem.at.file, []).append((finding, problem.at, problem.fix))
    return [finding for file, fixes in by_file.items() for finding in _fix_file(file, fixes)]


def _fix_file(file: FileIndex, fixes: list[tuple[Finding, IndexedElement, Fix]]) -> list[Finding]:
    source, path = file.document.source, file.source.path
    is_xml = file.document.form is Form.XML
    if path is None or file.document.form is Form.NORMALIZED:
        return []
    on_line = _by_line(file.text_by_lines, _start_tags(source.text) if is_xml else _objects(source.text))
    edits: dict[tuple[int, int], bytes] = {}
    made = []
    for finding, item, fix in fixes:
        for written in on_line.get(item.node.line or 0, ()):
            span = written.values.get(fix.attribute)
            if span and span not in edits and _is_same(item, fix.attribute, written, source.text, is_xml):
                edits[span] = (_as_xml if is_xml else _as_json)(fix.value, source.text[slice(*span)])
                made.append(finding)
                break
    if made:
        content = source.encoded(_edited(source.text, edits).decode(), "xmlcharrefreplace")
        parse_document(content, file.source.file)
        write_atomically(path, zipped({file.document.member: content}) if file.document.member else content)
    return made


def _start_tags(text: bytes) -> Iterator[StartTag]:
    for tag in _MARKUP.finditer(text):
        if tag[1]:
            attributes = _XML_ATTRIBUTE.finditer(text, *tag.span())
            yield StartTag(tag.start(), {found[1].decode(): found.span(2) for found in attributes})


def _objects(text: bytes) -> Iterator[StartTag]:
    around: list[StartTag] = []
    for token in _JSON_TOKEN.finditer(text):
        if token[0] == b"{":
            around.append(StartTag(token.start(), {}))
            yield around[-1]
        elif token[0] == b"}":
            around.pop()
        elif token[2]:
            around[-1].values[token[1][1:-1].decode()] = token.span(2)


def _by_line(text: bytes, elements: Iterator[StartTag]) -> dict[int, list[StartTag]]:
    found: dict[int, list[StartTag]] = {}
    line, counted = 1, 0
    for element in elements:
        line += text.count(b"\n", counted, element.start)
        counted = element.start
        found.setdefault(line, []).append(element)
    return found


def _is_same(item: IndexedElement, attribute: str, written: StartTag, text: bytes, is_xml: bool) -> bool:
    """A line may hold many elements."""
    for name in "id", attribute:
        spelled = text[slice(*written.values.get(name, (0, 0)))].decode() or '""'
        value = (
            html.unescape(spelled[1:-1].replace("\r\n", "\n"))
            if is_xml
            else as_text(json.loads('""' if spelled == "null" else spelled))
        )
        if value != item.get(name):
            return False
    return True


def _as_xml(value: str, old: bytes) -> bytes:
    quote = old[:1]
    apostrophe = "'" if quote == b'"' and b"'" in old else "&apos;"
    escaped = html.escape(value).replace("&#x27;", apostrophe).replace("\n", "\r\n" if b"\r\n" in old else "\n")
    return quote + escaped.encode() + quote


def _as_json(value: str, old: bytes) -> bytes:
    if value.isdecimal() and not old.startswith(b'"'):
        return value.encode()
    return json.dumps(value, ensure_ascii=b"\\u" in old).encode()


def _edited(text: bytes, edits: dict[tuple[int, int], bytes]) -> bytes:
    parts: list[bytes] = []
    done = 0
    for (start, end), new in sorted(edits.items()):
        parts += text[done:start], new
        done = end
    return b"".join((*parts, text[done:]))
