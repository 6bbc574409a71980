"""Find the forces and selections of an export that stand where the format has no place for them.

A force stands in the roster or in a force, and a selection in a force or in a selection. A reader follows only those
ways, and would pass over a unit under a category without pricing it.
"""

from __future__ import annotations

from collections.abc import Iterator

from catconv.engine.members import line_in_export
from catconv.findings import Bearing, Finding, Severity
from catconv.formats.node import Node

MEMBER_TAGS = ("force", "selection")


def stray_findings(root: Node, file: str) -> Iterator[Finding]:
    """Yield an error for each of the outermost forces and selections that a reader of the export does not come to."""
    accounted_for = set(_members_in_place(root))
    for node in root.descendants(*MEMBER_TAGS):
        if node in accounted_for:
            continue
        accounted_for.update(node.descendants(*MEMBER_TAGS))
        parent = node.parent or root
        where = f"the {parent.tag} {parent.get('name')}".strip()
        message = f"{node.get('name')} stands out of place in {where}, and was neither priced nor checked"
        finding = Finding("out-of-place", Severity.ERROR, message, file, line_in_export(node), node.get("entryId"))
        yield finding._replace(bearing=Bearing.DROPPED)


def _members_in_place(root: Node) -> list[Node]:
    members = root.children("forces")
    # Each list grows while it is read.
    for force in members:
        members += force.children("forces")
    for member in members:
        members += member.children("selections")
    return members
