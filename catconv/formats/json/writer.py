"""Dicts and lists to JSON text, in a file's style."""

import json
import re
from typing import NamedTuple

import orjson

from catconv.errors import CatconvError
from catconv.formats.quirks import respelled
from catconv.formats.text import SourceText

_PIECES = re.compile(r'(\s*+)("(?:[^"\\]++|\\.)*+"|[^\s"\[\]{},:]++|.|\Z)')


class JsonStyle(NamedTuple):
    """The defaults are New Recruit's."""

    indent: bytes | None = b"  "  # None for a file on one line.
    newline: bytes = b"\n"
    ending: bytes = b""
    only_ascii: bool = False


def style_of(text: bytes) -> JsonStyle:
    if not text:
        return JsonStyle()
    indented = re.match(rb'\s*+\{(?:[ \t]*+(\r?\n))++([ \t]*+)"', text)
    return JsonStyle(
        indent=indented[2] if indented else None,
        newline=indented[1] if indented else b"\n",
        ending=text[len(text.rstrip()) :],
        only_ascii=text.isascii() and re.search(rb"(?<!\\)\\u(?!00[01])", text) is not None,
    )


def json_bytes(value: object, source: SourceText, file: str) -> bytes:
    """The value as the file that it was read from spells it."""
    style = style_of(source.text)
    text = laid_out(value, style, file)
    if (
        source.text
        and text != source.text
        and (first := laid_out(orjson.loads(source.text), style, file)) != source.text
    ):
        text = respelled(text.decode(), first.decode(), source.text.decode(), _pieces).encode()
    return saved_like(text, source)


def laid_out(value: object, style: JsonStyle, file: str) -> bytes:
    try:
        text = orjson.dumps(value, option=None if style.indent is None else orjson.OPT_INDENT_2)
    except orjson.JSONEncodeError as error:
        raise CatconvError(f"cannot be written as JSON: {error}", file or None) from error
    if style.indent is not None and (style.indent, style.newline) != (b"  ", b"\n"):
        indent = style.indent
        text = re.sub(rb"\n( *)", lambda found: style.newline + indent * (len(found[1]) // 2), text)
    if style.only_ascii:
        text = re.sub(r"[^\0-\x7f]+", lambda found: json.dumps(found[0])[1:-1], text.decode()).encode()
    return text + style.ending


def saved_like(text: bytes, source: SourceText) -> bytes:
    """UTF-8 text in the encoding of another file, if that has all its characters."""
    try:
        return source.mark + text if source.encoding == "utf-8" else source.encoded(text.decode(), "strict")
    except UnicodeEncodeError:
        return text


def _pieces(text: str) -> list[str]:
    return [piece for pair in _PIECES.findall(text) for piece in pair]
