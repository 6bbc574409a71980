"""How a file's XML is spelled, in all that the tree does not keep."""

import re
from typing import NamedTuple

from catconv.formats.xml.parser import root_tag

DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'


class XmlStyle(NamedTuple):
    """A file's habits. The defaults are BattleScribe's, but for whole numbers, which both apps read without `.0`."""

    prolog: str = DECLARATION + "\n"  # All that stands before the root.
    epilog: str = ""  # The white space after the last tag.
    newline: str = "\n"
    indent: str | None = "  "  # None for a file on one line.
    empty_end: str = "/>"
    escapes_apostrophes: bool = True
    escapes_quotes_in_text: bool = True
    point_zero: bool = False  # Whether a whole cost or limit is `5.0`.
    after_namespace: frozenset[str] = frozenset()  # The root's attributes that follow `xmlns`.


def style_of(text: bytes) -> XmlStyle:
    """Return the habits of a well-formed file. `formats/syntax/quirks.py` keeps its exceptions to them."""
    root = root_tag(text)
    if root is None:
        return XmlStyle()
    mostly_crlf = text.count(b">\r\n") > text.count(b">\n")
    mostly_spaced_ends = 2 * text.count(b" />") > text.count(b"/>")
    return XmlStyle(
        prolog=text[: root.start(1)].decode(),
        epilog=text[len(text.rstrip()) :].decode(),
        newline="\r\n" if mostly_crlf else "\n",
        indent=_indent_of(text, root),
        empty_end=" />" if mostly_spaced_ends else "/>",
        escapes_apostrophes=text.count(b"&apos;") >= text.count(b"'", root.end()),
        escapes_quotes_in_text=_escapes_quotes_in_text(text),
        point_zero=_has_point_zero(text),
        after_namespace=_names_after_namespace(root[1]),
    )


def _indent_of(text: bytes, root: re.Match[bytes]) -> str | None:
    first_child = re.compile(rb"\s*\n([ \t]*)<").match(text, root.end())
    if first_child:
        return first_child[1].decode()
    if root[1].endswith(b"/>"):
        return XmlStyle().indent  # A root without children shows no habit.
    return None


def _escapes_quotes_in_text(text: bytes) -> bool:
    has_raw_quote = re.search(rb'>[^<>"]*+"', text)
    if not has_raw_quote:
        return True
    return re.search(rb">[^<>]*&quot;", text) is not None


def _has_point_zero(text: bytes) -> bool:
    first_whole_number = re.search(rb'<(?:cost|constraint|condition) [^<>]*?\bvalue="-?\d+(\.0)?"', text)
    return first_whole_number is not None and first_whole_number[1] is not None


def _names_after_namespace(start_tag: bytes) -> frozenset[str]:
    names = [name.decode() for name in re.findall(rb"""([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')""", start_tag)]
    if "xmlns" not in names:
        return frozenset()
    return frozenset(names[names.index("xmlns") + 1 :])
