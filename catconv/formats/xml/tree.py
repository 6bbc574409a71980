"""Documents and nodes over an lxml tree."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from lxml import etree

from catconv.errors import CatconvError
from catconv.formats.document import Document, Form
from catconv.formats.kinds import (
    ELEMENTS_KEY,
    TEXT_CHILDREN,
    TEXT_KEY,
    container_name,
    item_name,
    local_name,
    namespace,
)
from catconv.formats.node import Node, Plain, Scalar
from catconv.formats.scalars import as_decimal, as_text, by_look, changes_text, given_text
from catconv.formats.table import TAGS, AttributeType, child_rank, shape
from catconv.formats.text import SourceText
from catconv.formats.xml.parser import Element, Lines

if TYPE_CHECKING:
    from catconv.formats.xml.style import XmlStyle

_ELEMENT = etree.Element
_COMMENTS: Element = etree.XPath("comment() | */comment()")


class XmlDocument(Document):
    def __init__(self, file: str, element: Element, source: SourceText, lines: Lines) -> None:
        super().__init__(file, local_name(element.tag), Form.XML, source)
        self.element = element
        self.lines = lines
        self.prefix: str = element.tag.removesuffix(self.kind)

    @property
    def root(self) -> XmlNode:
        return XmlNode(self, self.element)

    @cached_property
    def style(self) -> XmlStyle:
        from catconv.formats.xml.style import style_of

        return style_of(self.source.text)


def empty_xml(kind: str, file: str) -> XmlDocument:
    names: Element = {None: namespace(kind)}
    return XmlDocument(file, etree.Element(f"{{{namespace(kind)}}}{kind}", nsmap=names), SourceText(), Lines())


def own_text(element: Element) -> str:
    if not len(element):
        return element.text or ""
    text = "".join(part or "" for part in (element.text, *(child.tail for child in element)))
    # Beside child elements, the white space around the text is layout.
    return text if next(element.iterchildren(_ELEMENT), None) is None else text.strip()


def unwritable(error: ValueError, file: str) -> CatconvError:
    control = "control characters" in str(error)
    return CatconvError(f"cannot be written as XML: {'it has a control character' if control else error}", file or None)


class XmlNode(Node):
    __slots__ = ("document", "element")

    document: XmlDocument

    def __init__(self, document: XmlDocument, element: Element) -> None:
        self.document = document
        self.element = element

    def __eq__(self, other: object) -> bool:
        return isinstance(other, XmlNode) and other.element is self.element

    def __hash__(self) -> int:
        return hash(self.element)

    def __repr__(self) -> str:
        return f"<{self.tag} {self.get('name') or self.get('id')!r}>"

    @property
    def tag(self) -> str:
        return local_name(self.element.tag)

    def get(self, name: str, default: str = "") -> str:
        return self.element.get(name, default)  # type: ignore[no-any-return]

    def attributes(self) -> dict[str, str]:
        return dict(self.element.items())

    def text(self, name: str | None = None) -> str:
        element = self.element if name is None else self._child(name)
        return "" if element is None else own_text(element)

    def texts(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for child in self.element.iterchildren(_ELEMENT):
            if (name := local_name(child.tag)) in TEXT_CHILDREN:
                found.setdefault(name, []).append(own_text(child))
        return found

    def children(self, container: str) -> list[Node]:
        document = self.document
        found: list[Node] = []
        for wrapper in self.element.iterchildren(document.prefix + container):
            for item in wrapper.iterchildren(_ELEMENT):
                found.append(XmlNode(document, item))
        return found

    def containers(self) -> dict[str, list[Node]]:
        document = self.document
        found: dict[str, list[Node]] = {}
        for wrapper in self.element:
            name = len(wrapper) and container_name(wrapper.tag)
            if name and (items := [XmlNode(document, item) for item in wrapper.iterchildren(_ELEMENT)]):
                found.setdefault(name, []).extend(items)
        return found

    def descendants(self, *tags: str) -> Iterator[Node]:
        document = self.document
        names = [document.prefix + tag for tag in tags]
        for element in self.element.iterdescendants(*names) if tags else _items_below(self.element, []):
            yield XmlNode(document, element)

    @property
    def parent(self) -> Node | None:
        wrapper = self.element.getparent()
        if wrapper is None:
            return None
        owner = wrapper.getparent()
        return XmlNode(self.document, wrapper if owner is None else owner)

    @property
    def line(self) -> int | None:
        return self.document.lines.of(self.element)

    def plain(self) -> Plain:
        pass

        return plain_of(self.element)

    def raw(self) -> bytes:
        return etree.tostring(self.element, encoding="utf-8", with_tail=False)

    def set(self, name: str, value: Scalar | None) -> None:
        if value is None:
            self.element.attrib.pop(name, None)
            return
        text = given_text(value)
        if name in ("value", "defaultCostLimit") and not isinstance(value, str | bool) and "." not in text:
            old = self.element.get(name)
            if old.endswith(".0") if old else self.document.style.point_zero:
                text += ".0"
        try:
            self.element.set(name, text)
        except ValueError as error:
            raise unwritable(error, self.document.file) from error

    def set_text(self, text: str, name: str | None = None) -> None:
        element = self.element if name is None else self._made(name)
        if own_text(element) == text:
            return
        for child in element:
            child.tail = None
        try:
            element.text = text or None
        except ValueError as error:
            raise unwritable(error, self.document.file) from error

    def set_texts(self, name: str, texts: Sequence[str]) -> None:
        self.document.lines.settle()
        elements = list(self.element.iterchildren(self.document.prefix + name))
        for element in elements[len(texts) :]:
            _detach(element)
        for index, text in enumerate(texts):
            element = elements[index] if index < len(elements) else self._add(name)
            XmlNode(self.document, element).set_text(text)

    def append(self, container: str, attributes: Mapping[str, Scalar | None]) -> Node:
        self.document.lines.settle()
        element = etree.SubElement(self._made(container), self.document.prefix + item_name(container))
        node = XmlNode(self.document, element)
        for name, value in attributes.items():
            node.set(name, value)
        return node

    def append_copy(self, container: str, original: Node) -> Node:
        if isinstance(original, XmlNode) and original.document.prefix == self.document.prefix:
            self.document.lines.settle()
            copy = deepcopy(original.element)
            copy.tail = None
            self._made(container).append(copy)
            return XmlNode(self.document, copy)
        pass

        plain = original.plain()
        node = self.append(container, {})
        assert isinstance(node, XmlNode)
        fill(node, plain)
        return node

    def arrange(self, container: str, order: Sequence[Node]) -> None:
        if not order or list(order) == self.children(container):
            return
        self.document.lines.settle()
        # A comment goes with the item below it.
        runs = [_with_comments(node.element) for node in order if isinstance(node, XmlNode)]
        self._made(container).extend(element for run in runs for element in run)

    def unknown(self) -> list[Plain]:
        if not len(self.element):
            return []
        pass

        return [spelled_out(child) for child in unknown_children(self.element)]

    def set_unknown(self, elements: Sequence[Plain]) -> None:
        pass

        self.document.lines.settle()
        for child in unknown_children(self.element):
            _detach(child)
        fill(self, {ELEMENTS_KEY: list(elements)})

    def remarks(self) -> list[str]:
        return [comment.text or "" for comment in _COMMENTS(self.element)] if len(self.element) else []

    def add_remark(self, text: str, like: Node) -> None:
        originals = _COMMENTS(like.element) if isinstance(like, XmlNode) else []
        following = (comment.itersiblings(_ELEMENT) for comment in originals if (comment.text or "") == text)
        below = next(next(following, iter(())), None)
        here = (each for child in self.element.iterchildren(_ELEMENT) for each in (child, *child))
        same = (
            each for each in here if below is not None and (each.tag, each.get("id")) == (below.tag, below.get("id"))
        )
        if (twin := next(same, None)) is None:
            self.element.insert(0, etree.Comment(text))
        else:
            twin.addprevious(etree.Comment(text))

    def remove(self) -> None:
        self.document.lines.settle()
        wrapper = self.element.getparent()
        if wrapper is not None:
            _detach(self.element)
            if next(iter(wrapper), None) is None and wrapper.getparent() is not None:
                _detach(wrapper)

    def _child(self, name: str) -> Element:
        return next(self.element.iterchildren(self.document.prefix + name), None)

    def _made(self, name: str) -> Element:
        """The last child of this name, which is added if there is none."""
        child = next(self.element.iterchildren(self.document.prefix + name, reversed=True), None)
        return self._add(name) if child is None else child

    def _add(self, name: str) -> Element:
        from catconv.formats.table import child_rank

        self.document.lines.settle()
        tag = self.tag
        rank = child_rank(tag, name)
        later = (each for each in self.element.iterchildren(_ELEMENT) if child_rank(tag, local_name(each.tag)) > rank)
        following = next(later, None)
        try:
            child = etree.SubElement(self.element, self.document.prefix + name)
        except ValueError as error:
            raise unwritable(error, self.document.file) from error
        if following is not None:
            following.addprevious(child)
        return child


def _items_below(element: Element, found: list[Element]) -> list[Element]:
    for wrapper in element:
        for item in wrapper.iterchildren(_ELEMENT):
            found.append(item)
            if len(item):
                _items_below(item, found)
    return found


def _with_comments(element: Element) -> list[Element]:
    run = [element]
    while (before := run[-1].getprevious()) is not None and before.tag is etree.Comment:
        run.append(before)
    return run[::-1]


def _detach(element: Element) -> None:
    """Remove an element, but not the text after it, which lxml holds as its tail."""
    parent = element.getparent()
    if element.tail and element.tail.strip():
        parent.text = (parent.text or "") + element.tail.strip()
    parent.remove(element)


def plain_of(element: Element) -> Plain:
    """Children and text come before attributes, as New Recruit has them."""
    plain: Plain = {}
    for child in element.iterchildren(_ELEMENT):
        name = local_name(child.tag)
        if name in TEXT_CHILDREN and is_text_child(child) and (name == "alias" or name not in plain):
            plain[name] = [*plain.get(name, ()), own_text(child)] if name == "alias" else own_text(child)
        elif (items := items_of(child)) is None or (items and name in element.attrib):
            plain.setdefault(ELEMENTS_KEY, []).append(spelled_out(child))
        elif items:
            plain.setdefault(name, []).extend([plain_of(item) for item in items])
    if text := own_text(element):
        plain[TEXT_KEY] = text
    for name, value in element.items():
        is_decimal = name in ("value", "defaultCostLimit") and not changes_text(element)
        plain[name] = as_decimal(value) if is_decimal else by_look(value)
    return plain


def is_text_child(element: Element) -> bool:
    return not element.keys() and (not len(element) or next(element.iterchildren(_ELEMENT), None) is None)


def items_of(wrapper: Element) -> list[Element] | None:
    """The items of a plural wrapper; None if the element is not one."""
    expected = _item_tag(wrapper.tag)
    if expected is None or wrapper.keys() or (wrapper.text and wrapper.text.strip()):
        return None
    items: list[Element] = wrapper[:]
    for item in items:
        if item.tag != expected:
            items = list(wrapper.iterchildren(_ELEMENT))
            # An old release of New Recruit wrote `sharedRule` for `rule`.
            return items if all(item_name(local_name(each.tag)) == local_name(expected) for each in items) else None
    return items


@lru_cache(maxsize=1024)
def _item_tag(tag: str) -> str | None:
    name = container_name(tag)
    return name and tag.removesuffix(name) + item_name(name)


def unknown_children(element: Element) -> list[Element]:
    """The children that `plain_of` keeps under `$elements`."""
    return [
        child
        for child in element.iterchildren(_ELEMENT)
        if not (is_text_child(child) if local_name(child.tag) in TEXT_CHILDREN else items_of(child) is not None)
    ]


def spelled_out(element: Element) -> Plain:
    """Any element, in a form that assumes nothing about it."""
    own_namespace = element.getparent().tag.rpartition("}")[0] == element.tag.rpartition("}")[0]
    parts = {
        "tag": local_name(element.tag) if own_namespace else element.tag,
        "attributes": dict(element.items()),
        "text": own_text(element),
        "children": [spelled_out(child) for child in element.iterchildren(_ELEMENT)],
    }
    return {key: part for key, part in parts.items() if part}


def fill(node: XmlNode, plain: Plain) -> None:
    """Give an empty element its content, in the XML schema's order."""
    document = node.document
    try:
        _fill(node.element, node.tag, plain, document.prefix, ".0" if document.style.point_zero else "")
    except ValueError as error:
        raise unwritable(error, document.file) from error
    except (TypeError, KeyError, AttributeError) as error:
        raise CatconvError(
            "cannot be written as XML: it has a value that XML has no form for", document.file
        ) from error


def _fill(element: Element, tag: str, plain: Plain, prefix: str, point_zero: str) -> None:
    children = []
    attribute_ranks, decimals = _layout(tag)
    last = len(attribute_ranks)
    for name in sorted(plain, key=lambda name: attribute_ranks.get(name, last)):
        value = plain[name]
        # New Recruit leaves a field that was cleared as empty text, which the XML schema takes for no number.
        if value is None or name == "xmlns" or (value == "" and name == "defaultCostLimit"):
            continue
        if name == TEXT_KEY:
            element.text = as_text(value) or None
        elif type(value) is list or type(value) is dict or name in TEXT_CHILDREN:
            children.append(name)
        else:
            element.set(
                name, as_text(value) + point_zero if type(value) is int and name in decimals else as_text(value)
            )
    for name in sorted(children, key=lambda name: child_rank(tag, name)) if len(children) > 1 else children:
        _add_child(element, name, plain[name], prefix, point_zero)


def _add_child(element: Element, name: str, value: Any, prefix: str, point_zero: str) -> None:
    if name == ELEMENTS_KEY:
        for each in value:
            add_spelled_out(element, each, prefix)
    elif type(value) is dict:
        _fill(etree.SubElement(element, prefix + name), name, value, prefix, point_zero)
    elif type(value) is list and value and type(value[0]) is dict:
        wrapper, tag = etree.SubElement(element, prefix + name), item_name(name)
        for item in value:
            _fill(etree.SubElement(wrapper, prefix + tag), tag, item, prefix, point_zero)
    else:
        for text in value if type(value) is list else [value]:
            etree.SubElement(element, prefix + name).text = as_text(text) or None


def add_spelled_out(parent: Element, parts: Plain, prefix: str) -> None:
    tag = parts["tag"] if parts["tag"].startswith("{") else prefix + parts["tag"]
    element = etree.SubElement(parent, tag, parts.get("attributes"))
    element.text = parts.get("text")
    for child in parts.get("children", ()):
        add_spelled_out(element, child, tag.removesuffix(local_name(tag)))


@cache
def _layout(tag: str) -> tuple[dict[str, int], frozenset[str]]:
    attributes = shape(tag).attributes if tag in TAGS else {}
    decimals = (name for name in ("value", "defaultCostLimit") if name in attributes)
    return (
        {name: rank for rank, name in enumerate(attributes)},
        frozenset(name for name in decimals if attributes[name].type is AttributeType.DECIMAL),
    )
