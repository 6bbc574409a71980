"""As much of `lxml.etree` as catconv uses, for where lxml cannot be had. lxml's manual says what each name does.

The standard library's elements do not serve: they know neither their parent, their line nor their namespaces.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count
from typing import Any

Namespaces = dict[str | None, str]

XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace"
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_QUALIFIED_NAME = re.compile(r"(?:\{[^}]*\})?[^\W\d][\w.-]*")


class PythonElement:
    """An element, or a comment or a processing instruction, whose `tag` is then the function that makes one."""

    __slots__ = ("_text", "attrib", "children", "declared", "parent", "sourceline", "tag", "tail")

    def __init__(self, tag: Any, attrib: dict[str, str], parent: PythonElement | None, line: int | None = None) -> None:
        self.tag = tag
        self.attrib = attrib
        self.parent = parent
        self.sourceline = line
        self.children: list[PythonElement] = []
        self.declared: Namespaces | None = None
        self.tail: str | None = None
        self._text: str | None = None

    def __len__(self) -> int:
        return len(self.children)

    def __iter__(self) -> Iterator[PythonElement]:
        return iter(self.children)

    def __getitem__(self, part: slice) -> list[PythonElement]:
        return self.children[part]

    def __deepcopy__(self, memo: object) -> PythonElement:
        copy = self._copy_into(None)
        copy.declared = self.nsmap
        return copy

    def _copy_into(self, parent: PythonElement | None) -> PythonElement:
        copy = PythonElement(self.tag, dict(self.attrib), parent, self.sourceline)
        copy.declared = self.declared
        copy.tail = self.tail
        copy._text = self._text
        copy.children = [child._copy_into(copy) for child in self.children]
        return copy

    # Reading.

    @property
    def text(self) -> str | None:
        return self._text

    @text.setter
    def text(self, text: str | None) -> None:
        if text is not None:
            _check_text(text)
        self._text = text

    @property
    def nsmap(self) -> Namespaces:
        namespaces = dict(self.declared or {})
        if self.parent is not None:
            for prefix, uri in self.parent.nsmap.items():
                namespaces.setdefault(prefix, uri)
        return namespaces

    @property
    def prefix(self) -> str | None:
        namespaces = self.nsmap
        prefixes = [prefix for prefix, uri in namespaces.items() if self.tag.startswith(f"{{{uri}}}")]
        if not prefixes or None in prefixes:
            return None
        return prefixes[0]

    def get(self, name: str, default: str | None = None) -> str | None:
        return self.attrib.get(name, default)

    def keys(self) -> list[str]:
        return list(self.attrib)

    def items(self) -> list[tuple[str, str]]:
        return list(self.attrib.items())

    def getparent(self) -> PythonElement | None:
        if self.parent is None or self.parent.tag is None:
            return None
        return self.parent

    def iterchildren(self, *tags: Any, reversed: bool = False) -> Iterator[PythonElement]:
        return _with_tags(self.children[::-1] if reversed else self.children, tags)

    def iterdescendants(self, *tags: Any) -> Iterator[PythonElement]:
        return _with_tags(self._collect_descendants([]), tags)

    def iter(self, *tags: Any) -> Iterator[PythonElement]:
        return _with_tags(self._collect_descendants([self]), tags)

    def itersiblings(self, *tags: Any, preceding: bool = False) -> Iterator[PythonElement]:
        if self.parent is None:
            return iter(())
        siblings = self.parent.children
        position = siblings.index(self)
        if preceding:
            return _with_tags(siblings[:position][::-1], tags)
        return _with_tags(siblings[position + 1 :], tags)

    def _collect_descendants(self, found: list[PythonElement]) -> list[PythonElement]:
        for child in self.children:
            found.append(child)
            if child.children:
                child._collect_descendants(found)
        return found

    # Editing.

    def set(self, name: str, value: str) -> None:
        _check_name(name, "attribute")
        _check_text(value)
        if name.startswith("{"):
            self._declare_namespace_of(name, is_attribute=True)
        self.attrib[name] = value

    def append(self, child: PythonElement) -> None:
        self._adopt(child)
        self.children.append(child)

    def extend(self, children: Iterable[PythonElement]) -> None:
        for child in children:
            self.append(child)

    def insert(self, position: int, child: PythonElement) -> None:
        self._adopt(child)
        self.children.insert(position, child)

    def addprevious(self, sibling: PythonElement) -> None:
        parent = self.parent
        assert parent is not None
        parent._adopt(sibling)
        parent.children.insert(parent.children.index(self), sibling)

    def remove(self, child: PythonElement) -> None:
        self.children.remove(child)
        child.parent = None

    def _declare_namespace_of(self, name: str, *, is_attribute: bool) -> None:
        """Give the namespace of a `{uri}name` a prefix, if it has none. An attribute cannot use the default one."""
        uri = name[1:].partition("}")[0]
        namespaces = self.nsmap
        if is_attribute:
            namespaces.pop(None, None)
        if uri != XML_NAMESPACE and uri not in namespaces.values():
            prefix = next(f"ns{number}" for number in count() if f"ns{number}" not in namespaces)
            self.declared = {**(self.declared or {}), prefix: uri}

    def _adopt(self, child: PythonElement) -> None:
        if child.parent is not None:
            child.parent.remove(child)
        child.parent = self


def Element(tag: str, nsmap: Namespaces | None = None) -> PythonElement:
    _check_name(tag, "tag")
    element = PythonElement(tag, {}, None)
    element.declared = nsmap
    return element


def SubElement(parent: PythonElement, tag: str, attrib: Mapping[str, str] | None = None) -> PythonElement:
    element = Element(tag)
    parent.append(element)
    if tag.startswith("{") and not parent.tag.startswith(tag.rpartition("}")[0] + "}"):
        element._declare_namespace_of(tag, is_attribute=False)
    for name, value in (attrib or {}).items():
        element.set(name, value)
    return element


def Comment(text: str) -> PythonElement:
    comment = PythonElement(Comment, {}, None)
    comment.text = text
    return comment


def ProcessingInstruction(target: str, text: str) -> PythonElement:
    instruction = PythonElement(ProcessingInstruction, {}, None)
    instruction.text = f"{target} {text}" if text else target
    return instruction


def tostring(element: PythonElement, *, encoding: str, with_tail: bool) -> str | bytes:
    """Return a comment or an instruction as XML. An element's text is good only for comparing it with another's."""
    assert not with_tail
    if element.tag is Comment:
        text = f"<!--{element.text}-->"
    elif element.tag is ProcessingInstruction:
        text = f"<?{element.text}?>"
    else:
        tails = [below.tail for below in element.iterdescendants()]
        text = repr([(part.tag, part.attrib, part.text, len(part)) for part in element.iter()]) + repr(tails)
    return text if encoding == "unicode" else text.encode(encoding)


def _with_tags(elements: list[PythonElement], tags: tuple[Any, ...]) -> Iterator[PythonElement]:
    if not tags or not elements:
        return iter(elements)
    if tags[0] is Element:
        return iter([element for element in elements if type(element.tag) is str])
    return iter([element for element in elements if element.tag in tags])


def _check_text(text: str) -> None:
    text.encode()  # Half of a character raises.
    if _NOT_XML.search(text):
        raise ValueError("All strings must be XML compatible: Unicode or ASCII, no NULL bytes or control characters")


@lru_cache(maxsize=1024)
def _check_name(name: str, kind: str) -> None:
    if not _QUALIFIED_NAME.fullmatch(name):
        raise ValueError(f"Invalid {kind} name {name.rpartition('}')[2]!r}")
