"""Find what an element of logic has beyond the format table. It may change the rule, so the engine must not guess.

`<condition type="atLeast" value="2" distinct="true"/>` gives "the attribute 'distinct' on a condition".
"""

from functools import cache

from catconv.formats.node import Node
from catconv.formats.table import INERT_NAMES, TAGS, shape


def unknown_part(node: Node, tag: str) -> str:
    """Return in words the first thing that a node has and an element with this tag cannot; empty if there is none."""
    known = _known_names(tag)
    if known.issuperset(node.names()):
        return ""  # The fast path, for nearly every element.
    where = f"an {tag}" if tag.startswith("a") else f"a {tag}"
    for name, value in node.attributes().items():
        # An attribute in a namespace is not the format's business.
        if name not in known and not name.startswith("{") and not _is_absent(name, value):
            return f"the attribute {name!r} on {where}"
    for name in node.containers():
        if name not in known:
            return f"the element {name!r} in {where}"
    for element in node.unknown():
        return f"the element {element.get('tag', '')!r} in {where}"
    return ""


@cache
def _known_names(tag: str) -> frozenset[str]:
    return INERT_NAMES.union(shape(tag).attributes, shape(tag).children)


def _is_absent(name: str, value: str) -> bool:
    """Return whether an attribute says no more than its absence would: it is empty, or a known flag that is off."""
    if value != "false":
        return not value
    flags = [shape(tag).attributes.get(name) for tag in TAGS]
    return any(flag.default is False for flag in flags if flag)
