"""XML text to a tree with the standard library's expat, which builds what lxml would from the same text."""

import re
from pyexpat import ExpatError, ParserCreate

from catconv.formats import limits
from catconv.formats.libraries.expat_causes import malformed
from catconv.formats.libraries.outcomes import MalformedXmlError, ParsedTree, XmlDepthError
from catconv.formats.libraries.python_etree import (
    XML_NAMESPACE,
    Comment,
    Element,
    Namespaces,
    ProcessingInstruction,
    PythonElement,
)

_DEEPEST_READ_BY_LIBXML2 = 2048
_WHITE_SPACE = " \t\n"
_SPACE_ATTRIBUTE = f"{{{XML_NAMESPACE}}}space"
# Group 1 is a reference to an entity that XML itself lacks. In a comment, CDATA or an instruction it would be none.
_ENTITY = rb"(?s)<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|(&(?!#|(?:amp|lt|gt|quot|apos);)[^\s;&<>\"']++;)"
_URI = r"(?a)(?:[A-Za-z][A-Za-z0-9+.-]*+:|(?![^/?#]*:))(?:[\w.~!$&'()*+,;=:@/?#-]|%[0-9A-Fa-f]{2})*+"


def parse_tree(text: bytes) -> ParsedTree:
    """Parse UTF-8 text that declares no entities, and drop the white space between its elements."""
    builder = _TreeBuilder(text)
    root = builder.build()
    # Under a DOCTYPE that names a file, expat passes over such an entity in silence.
    uses_entities = b"<!DOCTYPE" in text and any(re.findall(_ENTITY, text))
    return ParsedTree(root, is_too_deep=builder.is_too_deep, uses_entities=uses_entities)


def _check_version(version: str, encoding: str | None, standalone: int) -> None:
    if not re.fullmatch(r"1\.[0-9]*", version):
        raise MalformedXmlError(f"Unsupported version '{version}'", 1)


class _QualifiedNames(dict[str, str]):
    """A cache of lxml's `{uri}name` for expat's `uri}name`."""

    def __missing__(self, name: str) -> str:
        qualified = self[name] = "{" + name if "}" in name else name
        return qualified


class _TreeBuilder:
    """Builds one tree from expat's events. The root's parent has no tag, and holds the comments beside the root."""

    def __init__(self, text: bytes) -> None:
        self.is_too_deep = False
        self._text = text
        self._open = [PythonElement(None, {}, None)]
        self._pieces: list[str] = []  # The text since the last piece of markup.
        self._with_text: set[PythonElement] = set()
        self._names = _QualifiedNames()
        self._declared: Namespaces | None = None  # By the tag that starts next.
        self._has_prefixes = b"xml:" in text
        self._parser = ParserCreate("utf-8", namespace_separator="}")

    def build(self) -> PythonElement:
        parser = self._parser
        parser.buffer_text = True
        parser.specified_attributes = True  # Not the defaults of a DOCTYPE.
        parser.XmlDeclHandler = _check_version
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._pieces.append
        parser.StartCdataSectionHandler = self._place_text
        parser.EndCdataSectionHandler = lambda: self._place_text(keep_blank=True)
        parser.StartNamespaceDeclHandler = self._declare
        parser.CommentHandler = lambda text: self._add(Comment(text))
        parser.ProcessingInstructionHandler = lambda target, text: self._add(ProcessingInstruction(target, text))
        try:
            parser.Parse(self._text, True)  # noqa: FBT003 (it takes no keywords)
        except ExpatError as error:
            offset = max(parser.ErrorByteIndex, 0)
            raise malformed(self._text, error.code, offset, self._open[-1]) from error
        return next(self._open[0].iterchildren(Element))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if self._pieces:
            self._place_text()
        if self._has_prefixes:
            attributes = {self._names[key]: value for key, value in attributes.items()}
        parent = self._open[-1]
        element = PythonElement(self._names[name], attributes, parent, self._parser.CurrentLineNumber)
        if self._declared:
            element.declared = self._declared
            self._declared = None
        if len(self._open) > limits.MAX_DEPTH:
            self.is_too_deep = True
            if len(self._open) > _DEEPEST_READ_BY_LIBXML2:
                raise XmlDepthError("Excessive depth in document", self._parser.CurrentLineNumber)
        parent.children.append(element)
        self._open.append(element)

    def _end(self, name: str) -> None:
        if self._pieces:
            self._place_text(keep_blank=not self._open[-1].children)
        self._open.pop()

    def _add(self, remark: PythonElement) -> None:
        self._place_text()
        self._open[-1].append(remark)

    def _declare(self, prefix: str | None, uri: str | None) -> None:
        if uri and not re.fullmatch(_URI, uri):
            attribute = f"xmlns:{prefix}" if prefix else "xmlns"
            raise MalformedXmlError(f"{attribute}: '{uri}' is not a valid URI", self._parser.CurrentLineNumber)
        self._declared = {**(self._declared or {}), prefix: uri or ""}
        if prefix:
            self._has_prefixes = True

    def _place_text(self, *, keep_blank: bool = False) -> None:
        """Give the text that was read to the open element or to its last child, unless it is only layout."""
        text = "".join(self._pieces)
        self._pieces.clear()
        parent = self._open[-1]
        if not keep_blank and not text.strip(_WHITE_SPACE) and not self._is_among_text(parent):
            return
        self._with_text.add(parent)
        if parent.children:
            last = parent.children[-1]
            last.tail = (last.tail or "") + text
        else:
            parent.text = (parent.text or "") + text

    def _is_among_text(self, parent: PythonElement) -> bool:
        """Return whether libxml2 would keep white space that comes next in the open element."""
        if parent in self._with_text:
            return True
        if self._has_prefixes:
            for element in reversed(self._open):
                if _SPACE_ATTRIBUTE in element.attrib:
                    return element.attrib[_SPACE_ATTRIBUTE] == "preserve"
        return False
