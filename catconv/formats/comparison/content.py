"""What an element says, whatever the form and the style of its file.

`<cost value="5.0" hidden="false"/>` says the same as `{"value": 5}`. The order of items does not count either, except
among modifiers that change one field in different ways: "set to 5, then add 1" is not "add 1, then set to 5".
"""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import groupby
from typing import NamedTuple

from catconv.formats.kinds import ELEMENTS_KEY, TEXT_KEY
from catconv.formats.libraries import orjson
from catconv.formats.node import Node
from catconv.formats.syntax.scalars import as_decimal, as_text

MODIFIER_CONTAINERS = ("modifiers", "modifierGroups")
# These seldom have an id, and nothing refers to them: they are known by what they say.
LOGIC_TAGS = frozenset({"modifier", "modifierGroup", "condition", "conditionGroup", "localConditionGroup", "repeat"})
DECIMAL_ATTRIBUTES = frozenset({"value", "defaultCostLimit", "min", "max", "step", "repeats"})
REVISION_ATTRIBUTES = ("revision", "gameSystemRevision")

# An app may take each of these for true when it is absent.
_FALSE_MATTERS = frozenset({"value", "shared", "import", "exportable"})
# New Recruit takes these for true when they are absent, so writing `true` is no change.
TRUE_IF_ABSENT = ("import", "exportable")


def canonical_value(name: str, value: str) -> str | None:
    """Return an attribute's value in one spelling, in which `1.0` is `1`; or None if it is as good as absent."""
    # An empty `join` joins with nothing, and an absent one with a space.
    if value == "" and name != "join":
        return None
    if value == "false" and name not in _FALSE_MATTERS:
        return None
    if name in DECIMAL_ATTRIBUTES:
        return as_text(as_decimal(value))
    return value


def canonical_attributes(node: Node) -> dict[str, str]:
    """Return the attributes that a file must keep, each in one spelling."""
    found = {}
    for name, written in node.attributes().items():
        value = canonical_value(name, written)
        if value is not None:
            found[name] = value
    # New Recruit repeats the root's tag as its `type`.
    if found.get("type") == node.document.kind and node.parent is None:
        del found["type"]
    return found


def value_of(node: Node) -> str:
    """Return the `value` attribute in one spelling."""
    return canonical_value("value", node.get("value")) or ""


def compared_attributes(node: Node) -> dict[str, str]:
    """Return the attributes as two revisions are compared by them, without what changes by merely saving a file."""
    found = {}
    for name, value in canonical_attributes(node).items():
        if value != "true" or name not in TRUE_IF_ABSENT:
            # XML reads a tab in an attribute as a space, and JSON does not.
            found[name] = value.replace("\r\n", "\n").replace("\t", " ")
    return found


def compared_texts(node: Node) -> dict[str, tuple[str, ...]]:
    """Return the text children by name, the node's own text, and the elements in it that the format does not know."""
    unknown = [orjson.dumps(element, option=orjson.OPT_SORT_KEYS).decode() for element in node.unknown()]
    written = {**node.texts(), TEXT_KEY: [node.text()], ELEMENTS_KEY: unknown}
    found: dict[str, tuple[str, ...]] = {}
    for name, texts in written.items():
        for text in texts:
            trimmed = text.strip().replace("\r\n", "\n")
            if trimmed:
                found[name] = (*found.get(name, ()), trimmed)
    return found


def own_content(node: Node) -> str:
    """Return a text that is equal for two nodes with the same attributes and texts, whatever items they hold."""
    attributes = sorted(compared_attributes(node).items())
    texts = sorted(compared_texts(node).items())
    return repr((attributes, texts))


def content_below(node: Node) -> str:
    """Return a text that is equal for two nodes that hold the same items, whatever their own attributes."""
    containers: dict[str, object] = {}
    for name, items in node.containers().items():
        if name in MODIFIER_CONTAINERS:
            containers[name] = meaning_of_order(items)
        else:
            containers[name] = sorted(map(content_hash, items))
    return repr(sorted(containers.items()))


def content_hash(node: Node) -> bytes:
    """Return a hash that is equal for two nodes exactly when they and all below them say the same."""
    content = own_content(node) + content_below(node)
    return blake2b(content.encode(), digest_size=16).digest()


def same_content(one: Node, other: Node) -> bool:
    """Whether two nodes and all below them say the same."""
    # Comparing the stored bytes is many times faster, and settles most cases.
    return one.raw() == other.raw() or content_hash(one) == content_hash(other)


class ModifierEffect(NamedTuple):
    """What a modifier changes, and how. Two modifiers with the same effect give the same result in either order."""

    target: str
    operation: str


def effects_of(node: Node) -> Iterator[ModifierEffect]:
    """Yield the effect of a modifier, or of each modifier in a group."""
    if node.tag == "modifier":
        yield _effect_of(node)
    for modifier in node.descendants("modifier"):
        yield _effect_of(modifier)


def _effect_of(modifier: Node) -> ModifierEffect:
    kind = modifier.get("type")
    field = modifier.get("field")
    value = value_of(modifier)
    if kind in ("add", "remove"):
        # Adding one category has no bearing on removing another.
        return ModifierEffect(f"{field} {value}", kind)
    if kind in ("increment", "decrement"):
        return ModifierEffect(field, "sum")
    return ModifierEffect(field, f"{kind} {value} {modifier.get('arg')}")


def operations_by_target(modifiers: list[Node]) -> dict[str, set[str]]:
    """Return what some modifiers or groups of modifiers change, with the operations on each target."""
    operations: dict[str, set[str]] = {}
    for modifier in modifiers:
        for target, operation in effects_of(modifier):
            operations.setdefault(target, set()).add(operation)
    return operations


def meaning_of_order(modifiers: list[Node]) -> object:
    """Return a value that is equal for two orders of the same modifiers, unless the order changes their result."""
    hashes = [content_hash(modifier) for modifier in modifiers]
    if len(modifiers) < 2:
        return hashes, []

    steps_by_target: dict[str, list[tuple[str, bytes]]] = {}
    for modifier, digest in zip(modifiers, hashes, strict=True):
        for target, operations in operations_by_target([modifier]).items():
            # A group that changes one target in several ways can swap places with nothing.
            operation = operations.pop() if len(operations) == 1 else digest.hex()
            steps_by_target.setdefault(target, []).append((operation, digest))

    # Within a run of the same operation on a target, the order does not count.
    runs_by_target: dict[str, list[list[bytes]]] = {}
    for target, steps in steps_by_target.items():
        runs_by_target[target] = []
        for _, run in groupby(steps, key=lambda step: step[0]):
            runs_by_target[target].append(sorted(digest for _, digest in run))
    return sorted(hashes), sorted(runs_by_target.items())
