"""The merge of three versions of one element. Ours is edited in place, so that what nobody changed keeps its bytes."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import TypeVar

from catconv.changes.merge.conflicts import Disputes, Side
from catconv.changes.merge.layout import interleaved
from catconv.changes.phrases import holder, noun
from catconv.exact import parse_number
from catconv.formats import content
from catconv.formats.kinds import ELEMENTS_KEY, TEXT_KEY
from catconv.formats.matches import Pairing, identity, pair_elements, pair_exactly
from catconv.formats.node import Node

Value = TypeVar("Value")

# Changing one of these makes a modifier or a condition another one, to which an edit of the old one may not apply.
_SUBJECT = ("type", "field", "childId")
_LABELS = ("id", "childName")


class ThreeWay:
    """`occupied` are nodes into which their side moved something, which is an edit even if it does not show now."""

    def __init__(self, disputes: Disputes, occupied: Container[Node]) -> None:
        self.disputes = disputes
        self.occupied = occupied

    def merge(self, base: Node | None, ours: Node, theirs: Node) -> None:
        """Bring their changes into our node. Without a `base`, both sides added it."""
        raw = theirs.raw()
        if (raw == ours.raw() or (base is not None and raw == base.raw())) and not self._is_occupied(ours, theirs):
            return
        self._merge_attributes(base, ours, theirs)
        self._merge_texts(base, ours, theirs)
        before, mine, yours = base.containers() if base else {}, ours.containers(), theirs.containers()
        for name in {**mine, **yours}:
            _Items(self, ours, name).merge(before.get(name, []), mine.get(name, []), yours.get(name, []))
        if b"<!--" in raw:
            _add_remarks(base, ours, theirs)

    def _is_occupied(self, *nodes: Node) -> bool:
        return any(node in self.occupied for node in nodes)

    def is_edited(self, base: Node, node: Node) -> bool:
        return node in self.occupied or not content.same_content(base, node)

    def _merge_attributes(self, base: Node | None, ours: Node, theirs: Node) -> None:
        written = theirs.attributes()
        if written == (base or ours).attributes():
            return
        before, mine, yours = _attributes(base) if base else {}, _attributes(ours), _attributes(theirs)
        if ours.tag == ours.document.kind:
            _keep_highest_revisions(ours, theirs)
            for values in before, mine, yours:
                for name in content.REVISION_ATTRIBUTES:
                    values.pop(name, None)
        as_one = ours.tag in content.LOGIC_TAGS and _replaced_and_edited(before, mine, yours)

        def is_disputed(name: str) -> bool:
            if base is None:
                return name in written and name in ours.attributes()
            return as_one and name not in _LABELS

        for name in self._taken(base or theirs, before, mine, yours, is_disputed, str):
            number = parse_number(written.get(name, "")) if name in ("value", "defaultCostLimit") else None
            # A number is spelled in our file's style. A modifier's value may be text that only looks like one.
            ours.set(name, written.get(name) if number is None or ours.tag == "modifier" else number)

    def _merge_texts(self, base: Node | None, ours: Node, theirs: Node) -> None:
        before, yours = content.compared_texts(base) if base else {}, content.compared_texts(theirs)
        if before != yours:
            for name in self._taken(
                base or theirs, before, content.compared_texts(ours), yours, lambda _: False, ", ".join
            ):
                if name == TEXT_KEY:
                    ours.set_text(theirs.text())
                elif name == ELEMENTS_KEY:
                    ours.set_unknown(theirs.unknown())
                else:
                    ours.set_texts(name, theirs.texts().get(name, []))

    def _taken(
        self,
        node: Node,
        base: Mapping[str, Value],
        ours: Mapping[str, Value],
        theirs: Mapping[str, Value],
        is_disputed: Callable[[str], bool],
        shown: Callable[[Value], str],
    ) -> list[str]:
        """The names of the values that the result has from their side."""
        taken = []
        for name in {**theirs, **ours}:
            before, mine, yours = base.get(name), ours.get(name), theirs.get(name)
            if mine == yours:
                continue
            if is_disputed(name) or before not in (mine, yours):
                was, *said = (None if value is None else shown(value) for value in (before, mine, yours))
                field = self.disputes.phrases.field(node, name)
                side = self.disputes.record("value", node, field, dict(zip(Side, said, strict=True)), was)
            else:
                side = Side.THEIRS if mine == before else Side.OURS
            if side is Side.THEIRS:
                taken.append(name)
        return taken


def _attributes(node: Node) -> dict[str, str]:
    found = content.compared_attributes(node)
    # New Recruit reads a missing `import` as true, so writing `false` is an edit.
    if node.get("import") == "false":
        found["import"] = "false"
    return found


def _add_remarks(base: Node | None, ours: Node, theirs: Node) -> None:
    known = {*ours.remarks(), *(base.remarks() if base else ())}
    for remark in theirs.remarks():
        if remark not in known:
            ours.add_remark(remark, theirs)


def _keep_highest_revisions(ours: Node, theirs: Node) -> None:
    for name in content.REVISION_ATTRIBUTES:
        mine, yours = (parse_number(side.get(name)) for side in (ours, theirs))
        if yours is not None and (mine is None or yours > mine):
            ours.set(name, theirs.get(name))


def _replaced_and_edited(base: dict[str, str], ours: dict[str, str], theirs: dict[str, str]) -> bool:
    changed = [
        {name for name in base | side if base.get(name) != side.get(name) and name not in _LABELS}
        for side in (ours, theirs)
    ]
    return all(changed) and any((changed[0] ^ changed[1]).intersection(_SUBJECT))


class _Items:
    """The merge of one container. `result` leads from each item that stays, of either side, to its node in ours."""

    def __init__(self, tree: ThreeWay, parent: Node, container: str) -> None:
        self.tree, self.disputes = tree, tree.disputes
        self.parent, self.container = parent, container
        self.result: dict[Node, Node] = {}

    def merge(self, base: list[Node], ours: list[Node], theirs: list[Node]) -> None:
        mine, yours = pair_elements(base, ours), pair_elements(base, theirs)
        for item in base:
            self._merge_item(item, mine.pairs.get(item), yours.pairs.get(item))
        self._merge_additions(mine, yours)
        order = self._order(base, mine, yours, {Side.OURS: ours, Side.THEIRS: theirs})
        # Only now, so that a container that is emptied and filled again keeps its place in the file.
        for item in ours:
            if item not in self.result:
                item.remove()
        self.parent.arrange(self.container, order)

    def _keep(self, side: Side, item: Node) -> None:
        self.result[item] = item if side is Side.OURS else self.parent.append_copy(self.container, item)

    def _unite(self, base: Node | None, ours: Node, theirs: Node) -> None:
        self.tree.merge(base, ours, theirs)
        self.result[ours] = self.result[theirs] = ours

    def _merge_item(self, base: Node, ours: Node | None, theirs: Node | None) -> None:
        if ours and theirs:
            self._unite(base, ours, theirs)
        elif (kept := ours or theirs) and self.tree.is_edited(base, kept):
            keeper = Side.OURS if ours else Side.THEIRS
            part = None if holder(base) == base else f"{noun(base)} ({self.disputes.phrases.describe(base)})"
            edit = self.disputes.what_changed(base, kept)
            if self.disputes.record("deletion", base, part, {keeper: edit, keeper.other: "deleted it"}) is keeper:
                self._keep(keeper, kept)

    def _merge_additions(self, mine: Pairing[Node], yours: Pairing[Node]) -> None:
        if not yours.added and not yours.removed:
            self.result.update(zip(mine.added, mine.added, strict=True))
            return
        both = pair_exactly(mine.added, yours.added)
        both.match(_same_purpose)
        for ours, theirs in both.pairs.items():
            self._unite(None, ours, theirs)
        added = {Side.OURS: both.removed, Side.THEIRS: both.added}
        rivals = _rivals(added, set(mine.removed).intersection(yours.removed))
        if rivals[Side.OURS] or rivals[Side.THEIRS]:
            describe = self.disputes.phrases.describe
            said = {side: "; ".join(map(describe, items)) or None for side, items in rivals.items()}
            self.disputes.record("value", self.parent, self.container, said)
        beaten = set(rivals[self.disputes.winner.other])
        for side, items in added.items():
            for item in items:
                if item not in beaten:
                    self._keep(side, item)

    def _order(
        self, base: list[Node], mine: Pairing[Node], yours: Pairing[Node], items: dict[Side, list[Node]]
    ) -> list[Node]:
        """The order of the side that changed it, with the other side's new items after their neighbours."""
        orders = {side: [self.result[item] for item in items[side] if item in self.result] for side in Side}
        before = [mine.pairs[item] for item in base if item in mine.pairs and item in yours.pairs]
        common = set(before)
        ours, theirs = ([item for item in orders[side] if item in common] for side in Side)
        leader = Side.THEIRS if ours == before != theirs else Side.OURS
        if self.container in content.MODIFIER_CONTAINERS and before != ours != theirs != before:
            leader = self._lead_of_modifiers(before, ours, theirs)
        return interleaved(orders[leader], orders[leader.other], set(orders[leader.other]))

    def _lead_of_modifiers(self, *orders: list[Node]) -> Side:
        before, ours, theirs = map(content.meaning_of_order, orders)
        if theirs in (before, ours):
            return Side.OURS
        if ours == before:
            return Side.THEIRS
        said = ("; ".join(map(self.disputes.phrases.describe, order)) for order in orders[1:])
        return self.disputes.record("order", self.parent, "order of modifiers", dict(zip(Side, said, strict=True)))


def _same_purpose(node: Node) -> object:
    """Two new items that are one change made twice, if not to the same value."""
    if node.tag not in content.LOGIC_TAGS:
        # Before version 2.02, costs and characteristics have no `typeId`.
        return None if identity(node) else node.get("name") or None
    if node.get("type") in ("add", "remove") or not node.get("field"):
        return None
    return *map(node.get, ("type", "field", "scope", "childId", "affects")), content.content_below(node)


def _rivals(added: Mapping[Side, Sequence[Node]], lost: set[Node]) -> dict[Side, list[Node]]:
    """The new items that cannot just stand side by side.

    They may be what each side made of an item that both have `lost`, or modifiers whose result depends on their order.
    """
    replaced = {(identity(item), item.get("field")) for item in lost}
    ways: dict[Side, dict[str, set[str]]] = {side: {} for side in Side}
    for side, items in added.items():
        for target, way in (
            effect for item in items if item.tag in content.LOGIC_TAGS for effect in content.effects_of(item)
        ):
            ways[side].setdefault(target, set()).add(way)
    mine, yours = ways.values()
    clashes = {target for target in mine.keys() & yours.keys() if len(mine[target] | yours[target]) > 1}

    def is_rival(item: Node) -> bool:
        if (identity(item), item.get("field")) in replaced:
            return True
        return bool(clashes) and any(target in clashes for target, _ in content.effects_of(item))

    return {side: list(filter(is_rival, items)) for side, items in added.items()}
