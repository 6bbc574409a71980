"""An XML element to New Recruit's JSON form, and back.

`<rule name="Fly" page="9"><description>Up.</description></rule>` is `{"description": "Up.", "name": "Fly", "page": 9}`.
XML for which that form has no spelling is kept under `$elements`.
"""

from functools import cache
from typing import Any, NamedTuple

from catconv.formats.kinds import ELEMENTS_KEY, TEXT_CHILDREN, TEXT_KEY, item_name, local_name
from catconv.formats.libraries import etree
from catconv.formats.node import Plain
from catconv.formats.syntax.scalars import as_decimal, as_text, by_look, changes_text
from catconv.formats.table import TAGS, AttributeType, child_rank, shape
from catconv.formats.xml.elements import ANY_ELEMENT, Element, is_text_only, items_of, own_text

# BattleScribe writes a whole number as `5.0` in these attributes.
POINT_ZERO_ATTRIBUTES = ("value", "defaultCostLimit")


def plain_of(element: Element) -> Plain:
    """Return an element in New Recruit's form. Children and text come before attributes, as that app has them."""
    plain: Plain = {}
    for child in element.iterchildren(ANY_ELEMENT):
        name = local_name(child.tag)
        if name in TEXT_CHILDREN and is_text_only(child):
            if name == "alias":
                plain.setdefault(name, []).append(own_text(child))
                continue
            if name not in plain:
                plain[name] = own_text(child)
                continue
        items = items_of(child)
        # One key cannot hold both a container and an attribute of the same name.
        if items is None or (items and name in element.attrib):
            plain.setdefault(ELEMENTS_KEY, []).append(spell_out(child))
        elif items:
            plain.setdefault(name, []).extend([plain_of(item) for item in items])

    text = own_text(element)
    if text:
        plain[TEXT_KEY] = text
    for name, value in element.items():
        if name in POINT_ZERO_ATTRIBUTES and not changes_text(element):
            plain[name] = as_decimal(value)
        else:
            plain[name] = by_look(value)
    return plain


def spell_out(element: Element) -> Plain:
    """Return any element as an item of `$elements`, a form that assumes nothing about it."""
    tag = element.tag
    if _namespace_of(element) == _namespace_of(element.getparent()):
        tag = local_name(tag)
    parts = {
        "tag": tag,
        "attributes": dict(element.items()),
        "text": own_text(element),
        "children": [spell_out(child) for child in element.iterchildren(ANY_ELEMENT)],
    }
    return {key: part for key, part in parts.items() if part}


def _namespace_of(element: Element) -> str:
    tag: str = element.tag
    return tag.rpartition("}")[0]


class ElementFiller:
    """Gives empty elements their content from New Recruit's form, in the XML schema's order.

    `prefix` is the document's namespace in braces. With `point_zero`, a whole cost or limit is written as `5.0`.
    """

    def __init__(self, prefix: str, *, point_zero: bool) -> None:
        self._prefix = prefix
        self._point_zero = point_zero

    def fill(self, element: Element, tag: str, plain: Plain) -> None:
        """Add the attributes, the text and the children of `plain` to an element."""
        ranks, decimals = _attribute_layout(tag)
        last_rank = len(ranks)
        children = []
        for name in sorted(plain, key=lambda name: ranks.get(name, last_rank)):
            value = plain[name]
            if value is None or name == "xmlns":
                continue
            # New Recruit leaves a field that was cleared as empty text, which the XML schema takes for no number.
            if value == "" and name == "defaultCostLimit":
                continue
            if name == TEXT_KEY:
                element.text = as_text(value) or None
            elif type(value) is list or type(value) is dict or name in TEXT_CHILDREN:
                children.append(name)
            elif self._point_zero and type(value) is int and name in decimals:
                element.set(name, as_text(value) + ".0")
            else:
                element.set(name, as_text(value))

        if len(children) > 1:
            children.sort(key=lambda name: child_rank(tag, name))
        for name in children:
            self._add_child(element, name, plain[name])

    def _add_child(self, element: Element, name: str, value: Any) -> None:
        prefix = self._prefix
        if name == ELEMENTS_KEY:
            for parts in value:
                _add_spelled_out(element, parts, prefix)
        elif type(value) is dict:
            self.fill(etree.SubElement(element, prefix + name), name, value)
        elif type(value) is not list:
            etree.SubElement(element, prefix + name).text = as_text(value) or None
        elif value and type(value[0]) is dict:
            wrapper = etree.SubElement(element, prefix + name)
            tag = item_name(name)
            for item in value:
                self.fill(etree.SubElement(wrapper, prefix + tag), tag, item)
        else:
            for text in value:
                etree.SubElement(element, prefix + name).text = as_text(text) or None


def _add_spelled_out(parent: Element, parts: Plain, prefix: str) -> None:
    tag = parts["tag"]
    if not tag.startswith("{"):
        tag = prefix + tag
    element = etree.SubElement(parent, tag, parts.get("attributes"))
    element.text = parts.get("text")
    for child in parts.get("children", ()):
        _add_spelled_out(element, child, tag.removesuffix(local_name(tag)))


class _AttributeLayout(NamedTuple):
    """The order of an element's attributes, and those of them that may end in `.0`."""

    ranks: dict[str, int]
    decimals: set[str]


@cache
def _attribute_layout(tag: str) -> _AttributeLayout:
    layout = _AttributeLayout({}, set())
    if tag not in TAGS:
        return layout
    for rank, attribute in enumerate(shape(tag).attributes.values()):
        layout.ranks[attribute.name] = rank
        if attribute.name in POINT_ZERO_ATTRIBUTES and attribute.type is AttributeType.DECIMAL:
            layout.decimals.add(attribute.name)
    return layout
