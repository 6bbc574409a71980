"""XML text to a tree, keeping what a conforming parser loses: line breaks and tabs in attributes, and true lines."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any

from lxml import etree

from catconv.errors import CatconvError, LimitError
from catconv.formats import limits
from catconv.formats.text import conflict_in

# The stubs of lxml take every name and value for `str | bytes`.
Element = Any

TAG = rb"""<[^\s<>!?/"'][^<>"']*+(?:(?:"[^"<]*+"|'[^'<]*+')[^<>"']*+)*+>"""
_NOT_MARKUP = rb"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)|<\?.*?(?:\?>|\Z)"
_DOCTYPE = rb"<!(?i:doctype)[^\[>]*+(?:\[.*?\]\s*+)?>"
_ROOT = re.compile(rb"(?>\s++|" + _NOT_MARKUP + b"|" + _DOCTYPE + b")*+(" + TAG + b")", re.DOTALL)
_TAG = re.compile(TAG)
# A line break or tab that is not followed by a tag. Every one in an attribute is such, and few others are.
_LOOSE_BREAK = re.compile(rb"\n *+\t*+[^<]++")
_LOOSE_TAB = re.compile(rb"\t(?<!\t\t)\t*+[^<]++")
_TOO_DEEP = "boolean(" + "/*" * (limits.MAX_DEPTH + 1) + ")"
_LAST_COUNTED_LINE = 65_535


def root_tag(text: bytes) -> re.Match[bytes] | None:
    """The root's start tag, as group 1."""
    return _ROOT.match(text)


def parse_xml(text: bytes, file: str) -> tuple[Element, Lines]:
    """Parse UTF-8 text. The white space between elements is dropped, since the writer lays them out."""
    start = root_tag(text)
    has_doctype = b"<!DOCTYPE" in (start[0] if start else text)
    if has_doctype and b"<!ENTITY" in text:
        raise LimitError("has a DOCTYPE that declares entities, which is refused", file)
    if b"\r" in text:
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    lines = Lines(text)
    parser = etree.XMLParser(
        encoding="utf-8", remove_blank_text=True, resolve_entities=False, huge_tree=True, collect_ids=False
    )
    try:
        root: Element = etree.fromstring(lines.prepared(), parser)
    except etree.XMLSyntaxError as error:
        raise _explained(error, text, file, lines.in_file(error.lineno or 1)) from error
    if root.xpath(_TOO_DEEP):
        raise limits.too_deep(file)
    if has_doctype and next(root.iter(etree.Entity), None) is not None:
        raise LimitError("uses entities from a DOCTYPE, which is refused", file)
    lines.root = root
    return root, lines


def _explained(error: etree.XMLSyntaxError, text: bytes, file: str, line: int) -> CatconvError:
    if "Excessive depth" in error.msg:
        return limits.too_deep(file, line)
    if error.code == etree.ErrorTypes.ERR_INVALID_ENCODING:  # type: ignore[attr-defined]
        return CatconvError("is not in the encoding that it declares; save it as UTF-8", file, line)
    return conflict_in(text, file) or CatconvError(
        f"is not well-formed XML at line {line}: {_cause(error)}", file, line
    )


def _cause(error: etree.XMLSyntaxError) -> str:
    # The parser's own line numbers are those of the prepared text.
    return re.sub(r",? line \d+(, column \d+)?", "", error.msg).strip()


class Lines:
    """The line of the file on which each element starts."""

    def __init__(self, text: bytes = b"") -> None:
        self.root: Element = None
        self._text = text
        self._joined: list[tuple[int, int]] = []  # Where line breaks were taken out for the parser, and how many.

    def prepared(self) -> bytes:
        """The text with each tag on one line, and with references for the breaks and tabs in its attributes."""
        text = self._text
        done = len(text) - len(text.lstrip()) if text[:1].isspace() else 0
        self._joined = [(-1, text.count(b"\n", 0, done))]
        parts: list[bytes] = []
        for start, end in _loose_tags(text):
            parts += text[done:start], re.sub(rb""""[^"]*"|'[^']*'|\n""", _referenced, text[start:end])
            self._joined.append((start, text.count(b"\n", start, end)))
            done = end
        return b"".join((*parts, memoryview(text)[done:])) if done else text

    def in_file(self, parsed_line: int) -> int:
        after, shifts = self._shifts
        return parsed_line + shifts[bisect_left(after, parsed_line)]

    def of(self, element: Element) -> int | None:
        if self._counted is not None:
            return self._counted.get(element)
        return self.in_file(element.sourceline) if element.sourceline else None

    def settle(self) -> None:
        """Call before elements are added, moved or removed: a long file's lines are found by their order."""
        _ = self._counted

    @cached_property
    def _shifts(self) -> tuple[list[int], list[int]]:
        shifts = [0, *accumulate(count for _, count in self._joined)]
        starts = _line_numbers(self._text, [start for start, _ in self._joined[1:]])
        return [0, *(line - shift for line, shift in zip(starts, shifts[1:], strict=False))], shifts

    @cached_property
    def _counted(self) -> dict[Element, int] | None:
        """libxml2 keeps an element's line in 16 bits, so those of a longer file are counted here."""
        if self._text.count(b"\n") + 1 < _LAST_COUNTED_LINE:
            return None
        markup = re.finditer(_NOT_MARKUP + rb"|<([^!/])", self._text, re.DOTALL)
        starts = _line_numbers(self._text, [found.start() for found in markup if found[1]])
        return dict(zip(self.root.iter(etree.Element), starts, strict=False))


def _line_numbers(text: bytes, offsets: list[int]) -> Iterator[int]:
    line, counted = 1, 0
    for offset in offsets:
        line += text.count(b"\n", counted, offset)
        counted = offset
        yield line


def _loose_tags(text: bytes) -> list[tuple[int, int]]:
    """The spans of the start tags that hold a line break or a tab."""
    spans = set()
    for pattern in (_LOOSE_BREAK, _LOOSE_TAB) if b"\t" in text else (_LOOSE_BREAK,):
        for loose in pattern.finditer(text):
            tag = _TAG.match(text, max(text.rfind(b"<", 0, loose.start()), 0))
            if tag and tag.start() < loose.start() < tag.end():
                spans.add(tag.span())
    if not spans or b"<!" not in text:
        return sorted(spans)
    edges = [edge for found in re.finditer(_NOT_MARKUP, text, re.DOTALL) for edge in found.span()]
    return sorted(span for span in spans if bisect_right(edges, span[0]) % 2 == 0)


def _referenced(found: re.Match[bytes]) -> bytes:
    return b" " if found[0] == b"\n" else found[0].replace(b"\n", b"&#10;").replace(b"\t", b"&#9;")
