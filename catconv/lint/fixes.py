"""`--fix`: changing the values of attributes in a file's own text.

A fix of `name` turns `<rule  id='a' name='Fear '/>` into `<rule  id='a' name='Fear'/>`. A writer that walks the tree
may respell a file that was edited by hand, and a fix must touch nothing else. So the element is looked for in the
text, by its line and its identity, and only the bytes of the value are replaced.
"""

import html
import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.findings import Finding
from catconv.formats.comparison.matches import identity_attribute
from catconv.formats.document import Form
from catconv.formats.reader import parse_document
from catconv.formats.syntax.scalars import as_text
from catconv.formats.xml.parser import TAG
from catconv.lint.check import Fix, Problem
from catconv.lint.index import FileIndex, IndexedElement
from catconv.sources.storage import OriginalFile

# A comment or a CDATA section is matched only to be skipped.
_XML_MARKUP = re.compile(rb"<!--.*?-->|<!\[CDATA\[.*?\]\]>|(?P<tag>" + TAG + b")", re.DOTALL)
_XML_ATTRIBUTE = re.compile(rb"""(?P<name>[^\s=]+)\s*=\s*(?P<value>"[^"]*"|'[^']*')""")
_JSON_STRING = rb'"(?:[^"\\]++|\\.)*+"'
_JSON_TOKEN = re.compile(rb"[{}]|(?P<name>%b)(?:\s*:\s*(?P<value>%b|[\w.+-]+))?" % (_JSON_STRING, _JSON_STRING))

# Where a value starts and ends in the text, with its quotes.
_ValueSpan = tuple[int, int]


class _WrittenElement(NamedTuple):
    """An XML start tag or a JSON object: where it starts in the text, and where each of its values is."""

    start: int
    values: dict[str, _ValueSpan]


class _FormSyntax(NamedTuple):
    """How to find the elements of XML or of JSON, to read a value, and to spell one like the value that it replaces."""

    elements_in: Callable[[bytes], Iterator[_WrittenElement]]
    read: Callable[[bytes], str]
    spell: Callable[[str, bytes], bytes]


class _PendingFix(NamedTuple):
    finding: Finding
    element: IndexedElement
    fix: Fix


class FixOutcome(NamedTuple):
    """The findings that were mended, and an error for each file that had to be left as it was."""

    fixed: list[Finding]
    refused: list[CatconvError]


def apply_fixes(found: Iterable[tuple[Finding, Problem]], *, force: bool) -> FixOutcome:
    """Save each file with the fixes that its problems have. One that cannot be saved does not stop the others."""
    by_file: dict[FileIndex, list[_PendingFix]] = {}
    for finding, problem in found:
        if problem.fix and isinstance(problem.at, IndexedElement):
            by_file.setdefault(problem.at.file, []).append(_PendingFix(finding, problem.at, problem.fix))
    outcome = FixOutcome(fixed=[], refused=[])
    for file, fixes in by_file.items():
        try:
            outcome.fixed.extend(_fix_file(file, fixes, force=force))
        except CatconvError as error:
            outcome.refused.append(error)
    return outcome


def _fix_file(file: FileIndex, fixes: list[_PendingFix], *, force: bool) -> list[Finding]:
    document = file.document
    if document.form is Form.NORMALIZED:
        return []
    text = document.source.text
    syntax = _XML if document.form is Form.XML else _JSON
    by_line = _by_line(syntax.elements_in(text), file.text_by_lines)

    replacements: dict[_ValueSpan, bytes] = {}
    fixed = []
    for finding, element, fix in fixes:
        # A line may hold many elements, and even two that are alike.
        for written in by_line.get(element.node.line or 0, ()):
            span = written.values.get(fix.attribute)
            if span is None or span in replacements:
                continue
            names = (identity_attribute(element.tag), fix.attribute)
            if all(_read_value(written, name, text, syntax) == element.get(name) for name in names):
                start, end = span
                replacements[span] = syntax.spell(fix.value, text[start:end])
                fixed.append(finding)
                break
    if not fixed:
        return []

    content = document.source.encoded(_replace(text, replacements).decode(), "xmlcharrefreplace")
    # This raises, rather than let a file be saved that no longer opens.
    parse_document(content, file.source.file)
    OriginalFile(document).rewrite(document.file, content, force=force)
    return fixed


def _by_line(elements: Iterator[_WrittenElement], text: bytes) -> dict[int, list[_WrittenElement]]:
    found: dict[int, list[_WrittenElement]] = {}
    line = 1
    counted_up_to = 0
    for element in elements:
        line += text.count(b"\n", counted_up_to, element.start)
        counted_up_to = element.start
        found.setdefault(line, []).append(element)
    return found


def _read_value(written: _WrittenElement, name: str, text: bytes, syntax: _FormSyntax) -> str:
    if name not in written.values:
        return ""
    start, end = written.values[name]
    return syntax.read(text[start:end])


def _replace(text: bytes, replacements: dict[_ValueSpan, bytes]) -> bytes:
    parts = []
    done = 0
    for (start, end), new in sorted(replacements.items()):
        parts += [text[done:start], new]
        done = end
    parts.append(text[done:])
    return b"".join(parts)


def _xml_start_tags(text: bytes) -> Iterator[_WrittenElement]:
    for markup in _XML_MARKUP.finditer(text):
        if markup["tag"]:
            attributes = _XML_ATTRIBUTE.finditer(text, markup.start(), markup.end())
            values = {attribute["name"].decode(): attribute.span("value") for attribute in attributes}
            yield _WrittenElement(markup.start(), values)


def _read_xml(spelled: bytes) -> str:
    without_quotes = spelled[1:-1].decode()
    return html.unescape(without_quotes.replace("\r\n", "\n"))


def _spell_xml(value: str, old: bytes) -> bytes:
    quote = old[:1]
    # An apostrophe stays bare only where the old value had it so.
    apostrophe = "'" if quote == b'"' and b"'" in old else "&apos;"
    escaped = html.escape(value).replace("&#x27;", apostrophe)
    if b"\r\n" in old:
        escaped = escaped.replace("\n", "\r\n")
    return quote + escaped.encode() + quote


def _json_objects(text: bytes) -> Iterator[_WrittenElement]:
    """Yield each object as it opens. Its values are filled in as the search goes on."""
    open_objects: list[_WrittenElement] = []
    for token in _JSON_TOKEN.finditer(text):
        if token[0] == b"{":
            open_objects.append(_WrittenElement(token.start(), {}))
            yield open_objects[-1]
        elif token[0] == b"}":
            open_objects.pop()
        elif token["value"]:
            name = token["name"][1:-1].decode()
            open_objects[-1].values[name] = token.span("value")


def _read_json(spelled: bytes) -> str:
    value = json.loads(spelled.decode())
    return "" if value is None else as_text(value)


def _spell_json(value: str, old: bytes) -> bytes:
    was_a_number = not old.startswith(b'"')
    if was_a_number and value.isdecimal():
        return value.encode()
    return json.dumps(value, ensure_ascii=b"\\u" in old).encode()


_XML = _FormSyntax(_xml_start_tags, _read_xml, _spell_xml)
_JSON = _FormSyntax(_json_objects, _read_json, _spell_json)
