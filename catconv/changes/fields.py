"""The field that an edit changed, and the change of a named element that is made of it."""

from collections.abc import Mapping
from typing import NamedTuple

from catconv.changes.edits import Edit
from catconv.changes.model import Change, ChangeKind, ChangeValue, arrow
from catconv.changes.paths import holder, name_of, path_of
from catconv.exact import parse_number
from catconv.formats.document import Document
from catconv.formats.node import Node

# What only editors read, and the labels that repeat a name which is kept elsewhere.
UNSEEN = frozenset(
    {"id", "typeId", "sortIndex", "childName", "comment", "collapsible", "flatten", "noindex", "battleScribeVersion"}
)
REFERENCES = ("targetId", "publicationId", "defaultSelectionEntryId", "childId", "scope", "field", "affects")


class FieldChange(NamedTuple):
    """A field, with its old value and its new one."""

    name: str
    old: ChangeValue
    new: ChangeValue


def change_of(
    files: Mapping[Document, str],
    kind: ChangeKind,
    node: Node,
    field: FieldChange,
    message: str,
    *,
    minor: bool = False,
) -> Change:
    """Return a change of the element that holds `node`. `files` names each document."""
    owner = holder(node)
    return Change(
        kind=kind,
        file=files.get(node.document, ""),
        id=owner.get("id"),
        name=name_of(owner),
        field=field.name,
        old=field.old,
        new=field.new,
        path=path_of(owner),
        message=message,
        minor=minor,
    )


def newest(edit: Edit) -> Node:
    """Return the new revision's node if there is one, so that all changes of a renamed entry have the same name."""
    return edit.new or edit.subject


def attribute_arrow(edit: Edit) -> str:
    """Return an attribute's two values. A flag that is absent is false."""
    if {edit.before, edit.after} == {"true", None}:
        return arrow(edit.before or "false", edit.after or "false")
    return arrow(edit.before, edit.after)


def number_or_text(text: str | None) -> ChangeValue:
    """Return the number that a text spells, or else the text."""
    if text is None:
        return None
    number = parse_number(text)
    return text if number is None else number
