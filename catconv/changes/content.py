"""What an element says, whatever its style: `1.0` is `1`, empty or false is as good as absent, order rarely counts."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import groupby

import orjson

from catconv.formats.kinds import ELEMENTS_KEY, TEXT_KEY
from catconv.formats.matches import meaning, meant_attributes
from catconv.formats.node import Node

MODIFIERS = ("modifiers", "modifierGroups")
# These seldom have an id, and nothing refers to them: they are known by what they say.
LOGIC = frozenset({"modifier", "modifierGroup", "condition", "conditionGroup", "localConditionGroup", "repeat"})
DECIMALS = ("value", "defaultCostLimit")
REVISIONS = ("revision", "gameSystemRevision")


def value_of(node: Node) -> str:
    return meaning("value", node.get("value")) or ""


def _one_line_end(text: str) -> str:
    return text.replace("\r\n", "\n")


def attributes(node: Node) -> dict[str, str]:
    # XML reads a tab in an attribute as a space, and JSON does not.
    return {
        name: _one_line_end(value).replace("\t", " ")
        for name, value in meant_attributes(node).items()
        if value != "false" or name in ("value", "shared")
    }


def texts(node: Node) -> dict[str, tuple[str, ...]]:
    """The text children by name, the node's own text, and the elements in it that the format does not know."""
    unknown = [orjson.dumps(element, option=orjson.OPT_SORT_KEYS).decode() for element in node.unknown()]
    return {
        name: kept
        for name, each in (*node.texts().items(), (TEXT_KEY, [node.text()]), (ELEMENTS_KEY, unknown))
        if each and (kept := tuple(_one_line_end(text.strip()) for text in each if text.strip()))
    }


def own_content(node: Node) -> str:
    return repr((sorted(attributes(node).items()), sorted(texts(node).items())))


def content_below(node: Node) -> list[tuple[str, object]]:
    return sorted(
        (name, meaning_of_order(items) if name in MODIFIERS else sorted(map(fingerprint, items)))
        for name, items in node.containers().items()
    )


def fingerprint(node: Node) -> bytes:
    """Equal for two nodes exactly when they have the same content."""
    return blake2b(repr((own_content(node), content_below(node))).encode(), digest_size=16).digest()


def same_content(one: Node, other: Node) -> bool:
    return one.raw() == other.raw() or fingerprint(one) == fingerprint(other)


def effects(modifier: Node) -> Iterator[tuple[str, str]]:
    """What a modifier or a group of them changes, and how. Two that change a thing in the same way commute."""
    for each in (modifier, *modifier.descendants("modifier")):
        kind, field, value = each.get("type"), each.get("field"), value_of(each)
        if each.tag != "modifier":
            continue
        if kind in ("add", "remove"):
            yield f"{field} {value}", kind
        else:
            yield field, "sum" if kind in ("increment", "decrement") else f"{kind} {value} {each.get('arg')}"


def meaning_of_order(modifiers: list[Node]) -> object:
    """Equal for two orders of the same modifiers unless one has swapped two that do not commute."""
    labels = list(map(fingerprint, modifiers))
    if len(modifiers) < 2:
        return labels, []
    steps: dict[str, list[tuple[str, bytes]]] = {}
    for modifier, label in zip(modifiers, labels, strict=True):
        ways: dict[str, set[str]] = {}
        for target, way in effects(modifier):
            ways.setdefault(target, set()).add(way)
        for target, found in ways.items():
            steps.setdefault(target, []).append((found.pop() if len(found) == 1 else label.hex(), label))
    runs = {
        target: [sorted(label for _, label in run) for _, run in groupby(each, key=lambda step: step[0])]
        for target, each in steps.items()
    }
    return sorted(labels), sorted(runs.items())
