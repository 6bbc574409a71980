"""How a file's XML is spelled, in all that the tree does not keep."""

import re
from typing import NamedTuple

from catconv.formats.xml.parser import root_tag

DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'


class XmlStyle(NamedTuple):
    """The defaults are BattleScribe's, but for whole numbers, which both apps read without `.0`."""

    prolog: str = DECLARATION + "\n"
    epilog: str = ""
    newline: str = "\n"
    indent: str | None = "  "  # None for a file on one line.
    empty_end: str = "/>"
    escapes_apostrophes: bool = True
    escapes_quotes_in_text: bool = True
    point_zero: bool = False
    after_namespace: frozenset[str] = frozenset()  # The root's attributes that follow `xmlns`.


def style_of(text: bytes) -> XmlStyle:
    """The habits of a well-formed file. Its exceptions to them are kept by `spelling`."""
    root = root_tag(text)
    if root is None:
        return XmlStyle()
    indented = re.compile(rb"\s*\n([ \t]*)<").match(text, root.end())
    lone_root = root[1].endswith(b"/>")
    names = [name.decode() for name in re.findall(rb"""([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')""", root[1])]
    whole_number = re.search(rb'<(?:cost|constraint|condition) [^<>]*?\bvalue="-?\d+(\.0)?"', text)
    return XmlStyle(
        prolog=text[: root.start(1)].decode(),
        epilog=text[len(text.rstrip()) :].decode(),
        newline="\r\n" if text.count(b">\r\n") > text.count(b">\n") else "\n",
        indent=indented[1].decode() if indented else "  " if lone_root else None,
        empty_end=" />" if 2 * text.count(b" />") > text.count(b"/>") else "/>",
        escapes_apostrophes=text.count(b"&apos;") >= text.count(b"'", root.end()),
        escapes_quotes_in_text=not re.search(rb'>[^<>"]*+"', text) or bool(re.search(rb">[^<>]*&quot;", text)),
        point_zero=bool(whole_number and whole_number[1]),
        after_namespace=frozenset(names[names.index("xmlns") + 1 :] if "xmlns" in names else ()),
    )
