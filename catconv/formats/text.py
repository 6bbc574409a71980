"""A file's text as UTF-8, with what is needed to save it again as it was."""

from __future__ import annotations

import codecs
import re
from json import detect_encoding
from typing import NamedTuple

from catconv.errors import CatconvError

_DECLARED = re.compile(rb"""\s*<\?xml[^>]*?\sencoding\s*=\s*["']([\w.-]{1,40})["']""")
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# In order of preference. Left to rank them, the library takes a list with one accent or bullet for another alphabet.
_TYPED = ["utf_8", "utf_32", "utf_16", "cp1252"]


class SourceText(NamedTuple):
    """The parsers would decode a file themselves, but line breaks, lines and style are read from its text too."""

    text: bytes = b""
    encoding: str = "utf-8"
    mark: bytes = b""

    def encoded(self, text: str, errors: str) -> bytes:
        """Other text, saved as this file was."""
        return self.mark + text.encode(self.encoding, errors)


def source_text(content: bytes, file: str) -> SourceText:
    mark = next((mark for mark in _BYTE_ORDER_MARKS if content.startswith(mark)), b"")
    encoding = _BYTE_ORDER_MARKS[mark] if mark else _declared(content) or detect_encoding(content)
    body = content[len(mark) :]
    try:
        return SourceText(body if encoding == "utf-8" else body.decode(encoding).encode(), encoding, mark)
    except LookupError as error:
        raise CatconvError(f"declares the unknown encoding {encoding}; save it as UTF-8", file) from error
    except ValueError as error:
        raise CatconvError(f"is not text in the encoding {encoding}; save it as UTF-8", file) from error


def _declared(content: bytes) -> str | None:
    found = _DECLARED.match(content)
    # A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    return found[1].decode() if found and not found[1].lower().startswith(b"utf") else None


def typed_text(content: bytes, file: str) -> str:
    """The text of a file that a person typed or pasted, which does not say what its encoding is."""
    from charset_normalizer import from_bytes

    readings = from_bytes(content, cp_isolation=_TYPED, threshold=100, preemptive_behaviour=False)
    if not readings:
        raise CatconvError("is not text in an encoding that catconv reads; save it as UTF-8", file)
    return str(min(readings, key=lambda reading: _TYPED.index(reading.encoding)))


def conflict_in(text: bytes, file: str) -> CatconvError | None:
    """The error for a file that git left with conflict markers."""
    found = re.search(rb"^<{7} ", text, re.MULTILINE)
    return found and CatconvError("has git conflict markers", file, text.count(b"\n", 0, found.start()) + 1)
