"""What the two sides of a merge disagree on, and who has the last word."""

from enum import Enum
from typing import NamedTuple

from catconv.changes.edits import edits_between
from catconv.changes.phrases import Phrases, holder, name_of, path_of
from catconv.changes.summary import Describer
from catconv.formats.node import Node

_MOST_CHANGES_NAMED = 5


class Side(Enum):
    OURS = "ours"
    THEIRS = "theirs"

    @property
    def other(self) -> "Side":
        return Side.THEIRS if self is Side.OURS else Side.OURS


class Conflict(NamedTuple):
    """`id` and `name` are those of the entry, profile or rule concerned, and `path` the names that lead to it.

    `kind` is `value`, `deletion`, `link`, `place` or `order`. `ours`, `theirs` and `base` are each side's value of
    `field`, or what that side did.
    """

    kind: str
    id: str
    name: str
    path: tuple[str, ...]
    field: str | None
    ours: str | None
    theirs: str | None
    base: str | None = None


class Disputes:
    """The conflicts of one merge, each of which goes the way of the `winner`."""

    def __init__(self, winner: Side) -> None:
        self.winner = winner
        self.phrases = Phrases()
        self.conflicts: list[Conflict] = []

    def record(
        self, kind: str, node: Node, field: str | None, said: dict[Side, str | None], base: str | None = None
    ) -> Side:
        owner = holder(node)
        ours, theirs = said[Side.OURS], said[Side.THEIRS]
        self.conflicts.append(
            Conflict(kind, owner.get("id"), name_of(owner), path_of(owner), field, ours, theirs, base)
        )
        return self.winner

    def what_changed(self, base: Node, node: Node) -> str:
        describer = Describer(self.phrases, self.phrases, dict.fromkeys((base.document, node.document), ""))
        changes = sorted(describer.changes(edits_between([(base, node)])), key=lambda change: change.minor)
        depth = len(path_of(node))
        said = [": ".join((*change.path[depth:], change.message)) for change in changes[:_MOST_CHANGES_NAMED]]
        if len(changes) > len(said):
            said.append(f"and {len(changes) - len(said)} more")
        return f"changed it: {'; '.join(said)}" if said else "moved something into it"
