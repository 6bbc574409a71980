"""The three-way merge of one element and all that it holds.

    base    Squad, 80 pts: Rifle, Knife
    ours    Squad, 75 pts: Rifle, Knife, Flamer
    theirs  Squad, 80 pts: Rifle

The result is `Squad, 75 pts: Rifle, Flamer`. If we had also edited `Knife`, its deletion would be a conflict.

Each side's items are paired with those of the base, and each pair is merged in turn. Our tree is edited in place, so
that what nobody changed keeps its bytes.
"""

from collections.abc import Container, Hashable

from catconv.changes.merge.conflicts import ConflictKind, ConflictLog, Side
from catconv.changes.merge.layout import interleave
from catconv.changes.merge.values import merge_attributes, merge_remarks, merge_texts
from catconv.changes.paths import holder, noun
from catconv.formats.comparison import content
from catconv.formats.comparison.matches import identity, pair_elements, pair_exactly
from catconv.formats.node import Node


class ElementMerger:
    """Merges elements, and records their conflicts in a log.

    `move_targets` are the nodes into which their side moved something. That counts as an edit of them, although what
    was moved is out of the tree for now.
    """

    def __init__(self, log: ConflictLog, move_targets: Container[Node]) -> None:
        self.log = log
        self._move_targets = move_targets

    def merge(self, base: Node | None, ours: Node, theirs: Node) -> None:
        """Bring their changes into our node. Without a `base`, both sides added it."""
        # Most elements are untouched, and their stored bytes show that without a look inside.
        their_bytes = theirs.raw()
        brings_nothing = their_bytes == ours.raw() or (base is not None and their_bytes == base.raw())
        if brings_nothing and ours not in self._move_targets and theirs not in self._move_targets:
            return

        merge_attributes(base, ours, theirs, self.log)
        merge_texts(base, ours, theirs, self.log)

        base_items = base.containers() if base else {}
        our_items = ours.containers()
        their_items = theirs.containers()
        for name in our_items | their_items:
            items = {Side.OURS: our_items.get(name, []), Side.THEIRS: their_items.get(name, [])}
            _ContainerMerger(self, ours, name, base_items.get(name, []), items).merge()

        if b"<!--" in their_bytes:
            merge_remarks(base, ours, theirs)

    def is_edited(self, base: Node, node: Node) -> bool:
        """Whether a side changed an element or anything in it, or moved something into it."""
        return node in self._move_targets or not content.same_content(base, node)


class _ContainerMerger:
    """Merges the items of one container, such as `entryLinks`, into our node `parent`."""

    def __init__(
        self, elements: ElementMerger, parent: Node, container: str, base: list[Node], items: dict[Side, list[Node]]
    ) -> None:
        self._elements = elements
        self._log = elements.log
        self._parent = parent
        self._container = container
        self._base = base
        self._items = items
        self._ours = pair_elements(base, items[Side.OURS])
        self._theirs = pair_elements(base, items[Side.THEIRS])
        # Leads from each item that stays, of either side, to its node in our tree.
        self._result: dict[Node, Node] = {}

    def merge(self) -> None:
        for item in self._base:
            self._merge_item(item)
        self._merge_additions()
        order = self._merged_order()
        # Items are removed last, so that a container that is emptied and filled again keeps its place in the file.
        for item in self._items[Side.OURS]:
            if item not in self._result:
                item.remove()
        self._parent.arrange(self._container, order)

    def _keep(self, side: Side, item: Node) -> None:
        """Put an item that only one side has into the result."""
        if side is Side.OURS:
            self._result[item] = item
        else:
            self._result[item] = self._parent.append_copy(self._container, item)

    def _unite(self, base: Node | None, ours: Node, theirs: Node) -> None:
        """Put an item that both sides have into the result."""
        self._elements.merge(base, ours, theirs)
        self._result[ours] = ours
        self._result[theirs] = ours

    def _merge_item(self, base: Node) -> None:
        ours = self._ours.pairs.get(base)
        theirs = self._theirs.pairs.get(base)
        if ours and theirs:
            self._unite(base, ours, theirs)
        elif ours:
            self._merge_deletion(base, ours, keeper=Side.OURS)
        elif theirs:
            self._merge_deletion(base, theirs, keeper=Side.THEIRS)

    def _merge_deletion(self, base: Node, kept: Node, keeper: Side) -> None:
        """Drop an item that one side deleted. If the side that kept it also edited it, that is a conflict."""
        if not self._elements.is_edited(base, kept):
            return
        part = None
        if holder(base) != base:
            part = f"{noun(base)} ({self._log.phrases.describe(base)})"
        by_side = {keeper: self._log.describe_edit(base, kept), keeper.other: "deleted it"}
        self._log.record(ConflictKind.DELETION, base, by_side, field=part)
        if self._log.winner is keeper:
            self._keep(keeper, kept)

    def _merge_additions(self) -> None:
        """Keep what either side added: once if both added it, and the winner's if two cannot stand side by side."""
        if not self._theirs.added and not self._theirs.removed:
            for item in self._ours.added:
                self._keep(Side.OURS, item)
            return

        twins = pair_exactly(self._ours.added, self._theirs.added)
        twins.match(_purpose_of_addition)
        for ours, theirs in twins.pairs.items():
            self._unite(None, ours, theirs)

        # In that pairing, ours stood for the old revision.
        added = {Side.OURS: twins.removed, Side.THEIRS: twins.added}
        removed_by_both = set(self._ours.removed).intersection(self._theirs.removed)
        rivals = _rivals_among(added, removed_by_both)
        if rivals[Side.OURS] or rivals[Side.THEIRS]:
            by_side = {side: self._describe(rivals[side]) or None for side in Side}
            self._log.record(ConflictKind.VALUE, self._parent, by_side, field=self._container)

        losers = set(rivals[self._log.winner.other])
        for side in Side:
            for item in added[side]:
                if item not in losers:
                    self._keep(side, item)

    def _merged_order(self) -> list[Node]:
        """Return the order of the side that changed it, with the other side's new items after their neighbours."""
        orders = {}
        for side in Side:
            orders[side] = [self._result[item] for item in self._items[side] if item in self._result]
        leader = self._side_that_orders(orders)
        follower = orders[leader.other]
        return interleave(orders[leader], follower, newcomers=set(follower))

    def _side_that_orders(self, orders: dict[Side, list[Node]]) -> Side:
        """Return the side whose order counts, going by the items that all three versions have."""
        base_order = []
        for item in self._base:
            if item in self._ours.pairs and item in self._theirs.pairs:
                base_order.append(self._ours.pairs[item])
        common = set(base_order)
        our_order = [item for item in orders[Side.OURS] if item in common]
        their_order = [item for item in orders[Side.THEIRS] if item in common]

        if their_order in (base_order, our_order):
            return Side.OURS
        if our_order == base_order:
            return Side.THEIRS
        # Both sides reordered, which only among modifiers can change what the data does.
        if self._container in content.MODIFIER_CONTAINERS:
            return self._side_that_orders_modifiers(base_order, our_order, their_order)
        return Side.OURS

    def _side_that_orders_modifiers(self, base: list[Node], ours: list[Node], theirs: list[Node]) -> Side:
        base_meaning = content.meaning_of_order(base)
        our_meaning = content.meaning_of_order(ours)
        their_meaning = content.meaning_of_order(theirs)
        if their_meaning in (base_meaning, our_meaning):
            return Side.OURS
        if our_meaning == base_meaning:
            return Side.THEIRS
        by_side = {Side.OURS: self._describe(ours), Side.THEIRS: self._describe(theirs)}
        self._log.record(ConflictKind.ORDER, self._parent, by_side, field="order of modifiers")
        return self._log.winner

    def _describe(self, items: list[Node]) -> str:
        return "; ".join(self._log.phrases.describe(item) for item in items)


def _purpose_of_addition(node: Node) -> Hashable:
    """Return what two new items share if they are one change made twice, though perhaps to different values."""
    if node.tag not in content.LOGIC_TAGS:
        if identity(node):
            return None
        # Before version 2.02, costs and characteristics have no `typeId`.
        return node.get("name") or None
    # Two modifiers that add different categories are two changes.
    if node.get("type") in ("add", "remove") or not node.get("field"):
        return None
    subject = [node.get(name) for name in ("type", "field", "scope", "childId", "affects")]
    return *subject, content.content_below(node)


def _rivals_among(added: dict[Side, list[Node]], removed_by_both: set[Node]) -> dict[Side, list[Node]]:
    """Return the new items of each side that cannot just stand side by side.

    They are what each side put in the place of one old item, or modifiers whose result would depend on their order.
    """
    replaced = {(identity(item), item.get("field")) for item in removed_by_both}
    contested = _contested_targets(added[Side.OURS], added[Side.THEIRS])

    def is_rival(item: Node) -> bool:
        if (identity(item), item.get("field")) in replaced:
            return True
        return bool(contested) and any(effect.target in contested for effect in content.effects_of(item))

    return {side: list(filter(is_rival, added[side])) for side in Side}


def _contested_targets(ours: list[Node], theirs: list[Node]) -> set[str]:
    """Return what the new modifiers of both sides change, and not all by the same operation."""
    our_operations = content.operations_by_target([item for item in ours if item.tag in content.LOGIC_TAGS])
    their_operations = content.operations_by_target([item for item in theirs if item.tag in content.LOGIC_TAGS])
    contested = set()
    for target in our_operations.keys() & their_operations.keys():
        if len(our_operations[target] | their_operations[target]) > 1:
            contested.add(target)
    return contested
