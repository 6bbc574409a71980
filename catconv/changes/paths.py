"""What a player calls an element of the data, and the names that lead to it: `Squad > Sergeant > Pistol`."""

from collections.abc import Iterator

from catconv.formats.comparison.content import LOGIC_TAGS
from catconv.formats.node import Node

# The last step of a path, where a cost is the one written on an entry and not the price of all that it holds.
OWN_COST = "own cost"

_NOUNS = {
    "gameSystem": "game system",
    "catalogueLink": "catalogue link",
    "categoryEntry": "category",
    "categoryLink": "category",
    "characteristic": "stat",
    "characteristicType": "stat column",
    "conditionGroup": "condition",
    "constraint": "limit",
    "costType": "cost type",
    "forceEntry": "force",
    "forceEntryLink": "force",
    "infoGroup": "set of rules",
    "localConditionGroup": "condition",
    "modifierGroup": "modifiers",
    "profileType": "profile type",
    "selectionEntry": "option",
    "selectionEntryGroup": "group",
}
# These belong to the element around them, even where they have an id.
_PARTS = LOGIC_TAGS | {"cost", "costLimit", "characteristic", "attribute", "constraint"}


def noun(node: Node) -> str:
    """Return what a player calls this kind of element.

    It goes by the element alone, and not by `data.roles`, because a merge has only one file of the game.
    """
    tag = node.tag
    kind = node.get("type")
    if is_at_the_top(node) and (tag, kind) in (("selectionEntry", "model"), ("entryLink", "selectionEntry")):
        return "unit"
    if tag == "selectionEntry" and kind in ("unit", "model"):
        return kind
    if tag in ("entryLink", "infoLink") and kind:
        # A link's `type` is the tag of its target.
        return _NOUNS.get(kind, kind)
    return _NOUNS.get(tag, tag)


def name_of(node: Node) -> str:
    """Return an element's name, or else its id, or else its tag."""
    return node.get("name").strip() or node.get("id") or node.tag


def is_at_the_top(node: Node) -> bool:
    """Whether an element stands directly in the root of its file, as root entries and shared entries do."""
    return node.parent == node.document.root


def lineage(node: Node | None) -> Iterator[Node]:
    """Yield the node and those above it, up to the root."""
    while node is not None:
        yield node
        node = node.parent


def holder(node: Node) -> Node:
    """Return the nearest element with a name of its own: the entry to which a cost or a condition belongs."""
    for each in lineage(node):
        if each.get("id") and each.tag not in _PARTS:
            return each
    return node.document.root


def path_of(node: Node, parent: Node | None = None) -> tuple[str, ...]:
    """Return the names that lead to a node from the top of its file, less the groups on the way and repeated names.

    With `parent`, they are those that would lead to it if it stood there.
    """
    named = holder(node)
    above = parent if parent and named == node else named.parent
    steps = [step for step in (named, *lineage(above)) if step.parent is not None]
    steps.reverse()
    names: list[str] = []
    for step in steps:
        if step.tag == "selectionEntryGroup" and step not in (steps[0], steps[-1]):
            continue
        name = name_of(step)
        if not names or name != names[-1]:
            names.append(name)
    return tuple(names)
