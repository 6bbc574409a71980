"""Follows an element that one side of a merge moved, when the other side did something to it or to its parents.

Such elements are taken out of all three trees, merged on their own, and put back where they now belong. Any other move
merges by itself, as a deletion and an addition.
"""

from catconv.changes.merge.conflicts import Disputes, Side
from catconv.changes.merge.elements import ThreeWay
from catconv.changes.merge.layout import TOP, FileLayout, Spot
from catconv.changes.phrases import name_of, noun
from catconv.formats.content import same_content
from catconv.formats.node import Node


class Moves:
    def __init__(self, base: FileLayout, sides: dict[Side, FileLayout], disputes: Disputes) -> None:
        self.base, self.sides, self.disputes = base, sides, disputes
        self._repeated = base.repeated.union(*(side.repeated for side in sides.values()))
        self._touched: dict[tuple[Side, str], bool] = {}
        self.followed = [id for id in base.spots if any(self._matters(id, side) for side in Side)]
        self.occupied = {
            layout.node(parent)
            for side, layout in sides.items()
            for id in self.followed
            if self._has_moved(id, side)
            for parent in (*layout.above(id), TOP)
        }

    def _has_moved(self, id: str, side: Side) -> bool:
        spot = self.sides[side].spots.get(id)
        return spot is not None and spot.place != self.base.spots[id].place

    def _matters(self, id: str, mover: Side) -> bool:
        if not self._has_moved(id, mover):
            return False
        moved, other = self.sides[mover], self.sides[mover.other]
        parents = (layout.spots[id].place.parent for layout in (self.base, moved, other) if id in layout)
        if not self._repeated.isdisjoint((id, *parents)):
            return False
        if id not in other or self._has_moved(id, mover.other):
            return True
        if any(parent in self.base and parent not in other for parent in moved.above(id)):
            return True
        left_behind = [parent for parent in self.base.above(id) if parent not in moved]
        return any(self._is_touched(each, mover.other) for each in (id, *left_behind))

    def _is_touched(self, id: str, side: Side) -> bool:
        if (side, id) not in self._touched:
            layout = self.sides[side]
            self._touched[side, id] = id in layout and not same_content(self.base.node(id), layout.node(id))
        return self._touched[side, id]

    def take_out(self) -> dict[str, tuple[Node, Side]]:
        """Remove the followed elements. Each that stays comes back with the side whose place it is to have."""
        staying = {id: side for id in self.followed if (side := self._placer(id))}
        followed = set(self.followed)
        for layout in (self.base, *self.sides.values()):
            for id in reversed(layout.spots):
                if id in followed:
                    layout.node(id).remove()
        tree, merged = ThreeWay(self.disputes, self.occupied), {}
        for id, side in staying.items():
            nodes = [layout.node(id) for layout in self.sides.values() if id in layout]
            if len(nodes) == 2:
                tree.merge(self.base.node(id), *nodes)
            merged[id] = nodes[0], side
        return merged

    def _placer(self, id: str) -> Side | None:
        movers = [side for side in Side if self._has_moved(id, side)]
        places = {layout.spots[id].place if id in layout else None for layout in self.sides.values()}
        if None in places or (len(movers) == 2 and len(places) == 2):
            winner = self._dispute(id)
            return winner if id in self.sides[winner] else None
        return movers[0]

    def _dispute(self, id: str) -> Side:
        said: dict[Side, str | None] = {side: self._what_was_done(id, side) for side in Side}
        return self.disputes.record("place", self.base.node(id), None, said)

    def _what_was_done(self, id: str, side: Side) -> str:
        layout = self.sides[side]
        if id not in layout:
            return "deleted it"
        parent, container = layout.spots[id].place
        where = container if parent == TOP else f"the {noun(layout.node(parent))} {name_of(layout.node(parent))}"
        return f"moved it to {where}" if self._has_moved(id, side) else f"left it in {where}"

    def put_back(self, root: Node, merged: dict[str, tuple[Node, Side]]) -> None:
        """Parents go first. Those whose place is gone, or is inside themselves, go where the winner has them."""
        if not merged:
            return
        result = FileLayout(root)
        left = self._graft(result, {id: (node, self.sides[side].spots[id]) for id, (node, side) in merged.items()})
        winner = self.sides[self.disputes.winner]
        for id in left:
            self._dispute(id)
        left = self._graft(result, {id: (node, winner.spots[id]) for id, (node, _) in left.items() if id in winner})
        while left:
            id, (node, _) = left.popitem()
            lost = [each for each in winner.above(id) if each not in result and each not in left]
            left[id] = node, winner.spots[id]
            if lost:
                left[lost[-1]] = winner.node(lost[-1]), winner.spots[lost[-1]]
            left = self._graft(result, left)

    @staticmethod
    def _graft(result: FileLayout, waiting: dict[str, tuple[Node, Spot]]) -> dict[str, tuple[Node, Spot]]:
        while ready := [id for id, (_, spot) in waiting.items() if spot.place.parent in result]:
            result.graft([waiting.pop(id) for id in ready])
        return waiting
