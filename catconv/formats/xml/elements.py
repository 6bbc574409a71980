"""Questions about one lxml element, and small edits to it, that lxml has no call for."""

from functools import lru_cache
from typing import Any

from catconv.errors import CatconvError
from catconv.formats.kinds import TEXT_CHILDREN, container_name, item_name, local_name
from catconv.formats.libraries import etree
from catconv.formats.syntax.controls import restored

# The stubs of lxml take every name and value for `str | bytes`.
Element = Any

# Given to `iterchildren`, this passes over comments and processing instructions.
ANY_ELEMENT = etree.Element


def own_text(element: Element) -> str:
    """Return an element's text, with the pieces that stand after its children."""
    text: str = element.text or ""
    if not len(element):
        return restored(text)
    for child in element:
        text += child.tail or ""
    if _has_child_elements(element):
        text = text.strip()  # Beside child elements, the white space around the text is layout.
    return restored(text)


def is_text_only(element: Element) -> bool:
    """Return whether an element has neither attributes nor child elements."""
    if element.keys():
        return False
    return not len(element) or not _has_child_elements(element)


def _has_child_elements(element: Element) -> bool:
    return next(element.iterchildren(ANY_ELEMENT), None) is not None


def items_of(wrapper: Element) -> list[Element] | None:
    """Return the items of a plural wrapper such as `costs`, or None if the element is not one."""
    expected = _item_tag(wrapper.tag)
    if expected is None or wrapper.keys():
        return None
    if wrapper.text and wrapper.text.strip():
        return None
    items: list[Element] = wrapper[:]
    for item in items:
        if item.tag != expected:
            return _irregular_items_of(wrapper, local_name(expected))
    return items


def _irregular_items_of(wrapper: Element, expected: str) -> list[Element] | None:
    """Return the items of a wrapper that also holds a comment, or an element of another name."""
    items = list(wrapper.iterchildren(ANY_ELEMENT))
    for item in items:
        # An old release of New Recruit wrote `sharedRule` for `rule`.
        if item_name(local_name(item.tag)) != expected:
            return None
    return items


@lru_cache(maxsize=1024)
def _item_tag(wrapper_tag: str) -> str | None:
    name = container_name(wrapper_tag)
    if name is None:
        return None
    return wrapper_tag.removesuffix(name) + item_name(name)


def items_below(element: Element, found: list[Element]) -> list[Element]:
    """Add the items at every depth below an element to `found`, in the file's order, and return it."""
    for wrapper in element:
        for item in wrapper.iterchildren(ANY_ELEMENT):
            found.append(item)
            if len(item):
                items_below(item, found)
    return found


def unknown_children(element: Element) -> list[Element]:
    """Return the children that are neither texts nor plural wrappers."""
    unknown = []
    for child in element.iterchildren(ANY_ELEMENT):
        if local_name(child.tag) in TEXT_CHILDREN:
            if not is_text_only(child):
                unknown.append(child)
        elif items_of(child) is None:
            unknown.append(child)
    return unknown


def near_comments(element: Element) -> list[Element]:
    """Return the comments in an element and in its children, in the file's order."""
    comments = []
    for child in element:
        if len(child):
            comments += child.iterchildren(etree.Comment)
        elif child.tag is etree.Comment:
            comments.append(child)
    return comments


def every_comment(root: Element) -> list[Element]:
    """Return the comments of a whole file: above its root, in it and below it."""
    above = root.itersiblings(etree.Comment, preceding=True)
    return [*above, *root.iter(etree.Comment), *root.itersiblings(etree.Comment)]


def with_comments_above(element: Element) -> list[Element]:
    """Return the comments that stand directly above an element, and then the element."""
    run = [element]
    for before in element.itersiblings(preceding=True):
        if before.tag is not etree.Comment:
            break
        run.append(before)
    run.reverse()
    return run


def detach(element: Element) -> None:
    """Remove an element, but not the text after it, which lxml holds as its tail."""
    parent = element.getparent()
    if element.tail and element.tail.strip():
        parent.text = (parent.text or "") + element.tail.strip()
    parent.remove(element)


def unwritable(error: ValueError, file: str) -> CatconvError:
    """Return the error for a name or a text that lxml refused."""
    cause = str(error)
    if "control characters" in cause:
        cause = "it has a control character"
    return CatconvError(f"cannot be written as XML: {cause}", file or None)
