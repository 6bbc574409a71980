"""XML elements as the dicts and lists of New Recruit's JSON, and back.

XML that this form cannot spell, such as an unknown element with attributes of its own, is kept under `$elements`.
"""

from functools import cache, lru_cache
from typing import Any

from lxml import etree

from catconv.errors import CatconvError
from catconv.formats.names import ELEMENTS_KEY, TEXT_CHILDREN, TEXT_KEY, container_name, item_name, local_name
from catconv.formats.node import Plain
from catconv.formats.scalars import as_decimal, as_text, by_look, changes_text
from catconv.formats.table import TAGS, Type, child_rank, shape
from catconv.formats.xml_parsing import Element
from catconv.formats.xml_tree import XmlNode, own_text, unwritable

_ELEMENT = etree.Element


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
        frozenset(name for name in decimals if attributes[name].type is Type.DECIMAL),
    )
