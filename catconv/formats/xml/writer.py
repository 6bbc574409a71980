"""An XML tree to text, in a file's style."""

import re

from lxml import etree

from catconv.formats.kinds import local_name
from catconv.formats.quirks import respelled
from catconv.formats.xml.parser import TAG, Element, parse_xml
from catconv.formats.xml.style import XmlStyle
from catconv.formats.xml.tree import XmlDocument

_NEEDS_ESCAPE = re.compile("[&<>\"'\r]").search
_XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace"
_DECLARATION = re.compile(r"(?:\s*<\?xml\s.*?\?>\s*)?", re.DOTALL)
# The text before a piece of markup, and that markup. An element with nothing in it is one piece, however it is closed.
_PIECES = re.compile(
    rf"((?:[^<]++|<!\[CDATA\[.*?\]\]>)*+)(<!--.*?-->|<\?.*?\?>|{TAG.decode()}(?:(?<!/>)</[^>]*+>)?|<[^>]*+>|\Z)",
    re.DOTALL,
)


def xml_bytes(document: XmlDocument) -> bytes:
    """The document as its own file spells it."""
    style, source = document.style, document.source
    text = _Writer(style).document(document.element)
    if source.text and text != (original := source.text.decode()):
        first = _Writer(style).document(parse_xml(source.text, document.file)[0])
        text = respelled(text, first, original, _pieces)
    return source.encoded(text, "xmlcharrefreplace")


def xml_bytes_like(document: XmlDocument, model: XmlDocument) -> bytes:
    """The document with the habits of another file."""
    prolog = _split_prolog(model.style.prolog)[0] + _split_prolog(document.style.prolog)[1]
    text = _Writer(model.style._replace(prolog=prolog)).document(document.element)
    return model.source.encoded(text, "xmlcharrefreplace")


def _split_prolog(prolog: str) -> tuple[str, str]:
    """The declaration, and the comments after it."""
    rest = _DECLARATION.sub("", prolog, count=1)
    return prolog.removesuffix(rest), rest


def _pieces(text: str) -> list[str]:
    return [piece for pair in _PIECES.findall(text) for piece in pair]


class _Writer:
    def __init__(self, style: XmlStyle) -> None:
        self._style = style
        self._parts: list[str] = []
        self._default_prefix = ""

    def document(self, root: Element) -> str:
        style = self._style
        margin = "" if style.indent is None else "\n"
        self._default_prefix = f"{{{root.nsmap[None]}}}" if root.nsmap.get(None) else "\0"
        for node in root, *root.itersiblings():
            self._parts.append("" if node is root else margin)
            self._write(node, margin, None)
        return style.prolog + "".join(self._parts).replace("\n", style.newline) + style.epilog

    def _write(self, element: Element, margin: str, declared: dict[str | None, str] | None) -> None:
        """`declared` has the namespaces in force, and is None at the root."""
        append, tag = self._parts.append, element.tag
        if not isinstance(tag, str):
            append(etree.tostring(element, encoding="unicode", with_tail=False))
            return
        name = local_name(tag)
        attributes = "".join([f' {key}="{self._escaped(value)}"' for key, value in element.items()])
        if (
            declared is None
            or tag != self._default_prefix + name
            or "{" in attributes
            or declared.get(None, "") not in tag
        ):
            name, attributes = self._qualified(element, declared or {})
            declared = element.nsmap
        if not len(element):
            text = element.text
            append(
                f"<{name}{attributes}>{self._text(text)}</{name}>"
                if text
                else f"<{name}{attributes}{self._style.empty_end}"
            )
            return
        append(f"<{name}{attributes}>")
        children, inner = element[:], margin + (self._style.indent or "")
        if any(text and text.strip(" \t\n") for text in (element.text, *[child.tail for child in children])):
            append(self._text(element.text or ""))
            for child in children:
                self._write(child, inner, declared)
                append(self._text(child.tail or ""))
        else:
            for child in children:
                append(inner)
                self._write(child, inner, declared)
            append(margin)
        append(f"</{name}>")

    def _qualified(self, element: Element, declared: dict[str | None, str]) -> tuple[str, str]:
        """The name and attributes of an element that declares a namespace or uses a prefix."""
        names = element.nsmap
        prefixes = {uri: prefix for prefix, uri in names.items() if prefix} | {_XML_NAMESPACE: "xml"}
        own = [
            (f"{prefixes[key[1:].partition('}')[0]]}:{local_name(key)}" if key[0] == "{" else key, value)
            for key, value in element.items()
        ]
        new = [
            (f"xmlns:{prefix}" if prefix else "xmlns", uri)
            for prefix, uri in names.items()
            if declared.get(prefix) != uri
        ]
        place = next((n for n, (key, _) in enumerate(own) if key in self._style.after_namespace), len(own))
        attributes = "".join(f' {key}="{self._escaped(value)}"' for key, value in (*own[:place], *new, *own[place:]))
        return (f"{element.prefix}:" if element.prefix else "") + local_name(element.tag), attributes

    def _escaped(self, text: str, quotes: bool = True) -> str:
        """Line breaks and tabs stay raw, in attributes too, as both editors write them."""
        if not _NEEDS_ESCAPE(text):
            return text
        text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#13;")
        if quotes:
            text = text.replace('"', "&quot;")
        return text.replace("'", "&apos;") if self._style.escapes_apostrophes else text

    def _text(self, text: str) -> str:
        return self._escaped(text, self._style.escapes_quotes_in_text)
