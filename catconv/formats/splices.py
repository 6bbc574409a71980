"""Change the values of attributes in a file's own text.

A new `name` turns `<rule  id='a' name='Fear '/>` into `<rule  id='a' name='Fear'/>`. A writer that walks the tree
may respell a file that was edited by hand, and a splice must touch nothing else. So the element is looked for in the
text, by its line and its attributes, and only the bytes of the value are replaced.
"""

import html
import json
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from catconv.exact import Number, parse_number, spelled
from catconv.formats.comparison.matches import identity_attribute
from catconv.formats.document import Document, Form
from catconv.formats.node import Node
from catconv.formats.syntax.scalars import as_text
from catconv.formats.xml.parser import TAG

# A comment or a CDATA section is matched only to be skipped.
_XML_MARKUP = re.compile(rb"<!--.*?-->|<!\[CDATA\[.*?\]\]>|(?P<tag>" + TAG + b")", re.DOTALL)
_XML_ATTRIBUTE = re.compile(rb"""(?P<name>[^\s=]+)\s*=\s*(?P<value>"[^"]*"|'[^']*')""")
_JSON_STRING = rb'"(?:[^"\\]++|\\.)*+"'
_JSON_TOKEN = re.compile(rb"[{}]|(?P<name>%b)(?:\s*:\s*(?P<value>%b|[\w.+-]+))?" % (_JSON_STRING, _JSON_STRING))

# Where a value starts and ends in the text, with its quotes.
_ValueSpan = tuple[int, int]
# The names of some attributes, or their values.
_Texts = tuple[str, ...]


class _WrittenElement(NamedTuple):
    """An XML start tag or a JSON object: where it starts in the text, and where each of its values is."""

    start: int
    values: dict[str, _ValueSpan]


class _FormSyntax(NamedTuple):
    """How to find the elements of XML or of JSON, to read a value, and to spell one like the value that it replaces."""

    elements_in: Callable[[bytes], Iterator[_WrittenElement]]
    read: Callable[[bytes], str]
    spell: Callable[[str, bytes], bytes]


class SplicedText:
    """The text of a document in XML or New Recruit's JSON, and the values that are to be replaced in it."""

    def __init__(self, document: Document) -> None:
        self._source = document.source
        self._text = document.source.text
        self._syntax = _XML if document.form is Form.XML else _JSON
        self._by_line = _by_line(self._syntax.elements_in(self._text), text_by_lines(document))
        self._replacements: dict[_ValueSpan, bytes] = {}
        # Kept, since a whole file may be one line.
        self._spans: dict[tuple[int, _Texts], dict[_Texts, list[_ValueSpan]]] = {}
        self._nodes: dict[_Texts, dict[_Texts, list[Node]]] = {}

    def set(self, node: Node, attribute: str, value: str) -> bool:
        """Replace the value of an attribute, and return whether the text has it."""
        span = self._span_of(node, attribute)
        if span is None or span in self._replacements:
            return False
        start, end = span
        self._replacements[span] = self._syntax.spell(value, self._text[start:end])
        return True

    def set_number(self, node: Node, attribute: str, value: Number) -> bool:
        """Replace a number as `set` does. `15.0` becomes `13.0`, and `15` becomes `13`."""
        text = spelled(value)
        start, end = self._span_of(node, attribute) or (0, 0)
        if value.denominator == 1 and b"." in self._text[start:end]:
            text += ".0"
        return self.set(node, attribute, text)

    def content(self) -> bytes:
        """Return the file with the new values, in its own encoding."""
        return self._source.encoded(_replace(self._text, self._replacements).decode(), "xmlcharrefreplace")

    def _span_of(self, node: Node, attribute: str) -> _ValueSpan | None:
        names: tuple[str, ...] = (attribute, identity_attribute(node.tag))
        if node.tag == "modifier":
            names += ("type", "field")  # It has no id.
        line = node.line or 0
        if (line, names) not in self._spans:
            self._spans[line, names] = self._spans_on(line, names)
        values = tuple(map(node.get, names))
        spans = self._spans[line, names].get(values, [])
        if len(spans) < 2:
            return next(iter(spans), None)

        # A line may hold many elements that are alike. The tree has them in the same order.
        if names not in self._nodes:
            self._nodes[names] = _nodes_by_values(node.document.root, names)
        alike = [other for other in self._nodes[names][values] if other.line == line]
        return spans[alike.index(node)] if len(alike) == len(spans) else None

    def _spans_on(self, line: int, names: _Texts) -> dict[_Texts, list[_ValueSpan]]:
        """Return where the elements of a line have the first of these attributes, by their values for all of them."""
        spans: dict[_Texts, list[_ValueSpan]] = {}
        for written in self._by_line.get(line, ()):
            if names[0] in written.values:
                values = tuple(_read_value(written, name, self._text, self._syntax) for name in names)
                spans.setdefault(values, []).append(written.values[names[0]])
        return spans


def _nodes_by_values(root: Node, names: _Texts) -> dict[_Texts, list[Node]]:
    found: dict[_Texts, list[Node]] = {}
    for node in (root, *root.descendants()):
        found.setdefault(tuple(map(node.get, names)), []).append(node)
    return found


def text_by_lines(document: Document) -> bytes:
    """Return a file's text, of the same length, with line feeds if its lines end in carriage returns alone."""
    text = document.source.text
    if document.form is Form.XML and b"\n" not in text:
        return text.replace(b"\r", b"\n")
    return text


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


def _read_xml(written: bytes) -> str:
    without_quotes = written[1:-1].decode()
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


def _read_json(written: bytes) -> str:
    value = json.loads(written.decode())
    return "" if value is None else as_text(value)


def _spell_json(value: str, old: bytes) -> bytes:
    was_a_number = not old.startswith(b'"')
    if was_a_number and parse_number(value) is not None:
        return value.encode()
    return json.dumps(value, ensure_ascii=b"\\u" in old).encode()


_XML = _FormSyntax(_xml_start_tags, _read_xml, _spell_xml)
_JSON = _FormSyntax(_json_objects, _read_json, _spell_json)
