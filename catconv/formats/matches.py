"""Which item of one revision is which item of another, and whether the two say the same."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence

from catconv.formats.node import Node
from catconv.formats.scalars import as_decimal, as_text

Pair = tuple[Node | None, Node | None]

_KEYED_BY_TYPE = frozenset({"cost", "costLimit", "characteristic", "attribute"})
_DECIMALS = frozenset({"value", "defaultCostLimit", "min", "max", "step", "repeats"})
# An app may take each of these for true when it is absent.
_FALSE_MATTERS = frozenset({"value", "shared", "import", "exportable"})


def identity(node: Node) -> str:
    """What names an item within its parent: its id, or the type of a cost or characteristic. It may be empty."""
    return node.get("typeId") if node.tag in _KEYED_BY_TYPE else node.get("id")


def keys(nodes: Sequence[Node]) -> list[tuple[str, int]]:
    """Each item's identity, with the number of items before it that have the same."""
    seen: Counter[str] = Counter()
    found = []
    for name in map(identity, nodes):
        found.append((name, seen[name]))
        seen[name] += 1
    return found


def meaning(name: str, value: str | None) -> str | None:
    """An attribute's value in one spelling: `1.0` is `1`, and empty or false is None where it is as good as absent."""
    if value is None or (value == "" and name != "join") or (value == "false" and name not in _FALSE_MATTERS):
        return None
    return as_text(as_decimal(value)) if name in _DECIMALS else value


def meant_attributes(node: Node) -> dict[str, str]:
    """The attributes that mean something, each in one spelling."""
    found = {name: meant for name, value in node.attributes().items() if (meant := meaning(name, value)) is not None}
    if found.get("type") == node.document.kind and node.parent is None:
        del found["type"]
    return found


def fingerprint(node: Node) -> Hashable:
    """Equal for two nodes that say the same, in any form and style. The order of items counts."""
    return (
        node.tag,
        frozenset(meant_attributes(node).items()),
        node.text(),
        repr(node.unknown()),
        frozenset((name, tuple(texts)) for name, texts in node.texts().items() if any(texts)),
        frozenset((name, tuple(map(fingerprint, items))) for name, items in node.containers().items()),
    )


def pairs(old: Sequence[Node], new: Sequence[Node]) -> list[Pair]:
    """Each new item, in order, with its old self or None; then each old item that is gone, with None.

    Items are matched by identity. Those that have none, or share one, are matched by content, then by what they are
    about, then in order.
    """
    partners: dict[Node, Node] = {}
    counts = Counter(map(identity, old)) | Counter(map(identity, new))
    _match(old, new, partners, lambda node: name if counts[name := identity(node)] == 1 else (name, fingerprint(node)))
    _match(old, new, partners, lambda node: (identity(node), node.get("type"), node.get("field"), node.get("childId")))
    _match(old, new, partners, identity)
    kept = set(partners.values())
    return [*((partners.get(node), node) for node in new), *((node, None) for node in old if node not in kept)]


def _match(
    old: Sequence[Node], new: Sequence[Node], partners: dict[Node, Node], key: Callable[[Node], Hashable]
) -> None:
    if len(partners) in (len(old), len(new)):
        return
    taken = set(partners.values())
    waiting: dict[Hashable, deque[Node]] = {}
    for node in old:
        if node not in taken:
            waiting.setdefault(key(node), deque()).append(node)
    for node in new:
        if node not in partners and (candidates := waiting.get(key(node))):
            partners[node] = candidates.popleft()


def update(target: Node, wanted: Node) -> None:
    """Make `target` say what `wanted` says, leaving alone whatever says it already."""
    present, meant = meant_attributes(target), meant_attributes(wanted)
    for name in {**present, **meant}:
        if present.get(name) != meant.get(name):
            value = meant.get(name, wanted.attributes().get(name))
            number = as_decimal(value) if value and name in _DECIMALS and target.tag != "modifier" else value
            target.set(name, number if type(number) is int else value)
    if target.text() != wanted.text():
        target.set_text(wanted.text())
    old_texts, new_texts = target.texts(), wanted.texts()
    for name in {**old_texts, **new_texts}:
        if [*filter(None, old_texts.get(name, ()))] != [*filter(None, new_texts.get(name, ()))]:
            target.set_texts(name, new_texts.get(name, ()))
    if target.unknown() != (unknown := wanted.unknown()):
        target.set_unknown(unknown)
    old_items, new_items = target.containers(), wanted.containers()
    for name in {**old_items, **new_items}:
        _update_items(target, name, pairs(old_items.get(name, ()), new_items.get(name, ())))


def _update_items(target: Node, container: str, matched: list[Pair]) -> None:
    order = []
    for old, new in matched:
        if old and new:
            update(old, new)
            order.append(old)
        elif new:
            order.append(target.append_copy(container, new))
        elif old:
            old.remove()
    target.arrange(container, order)
