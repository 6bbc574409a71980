"""An edit of a constraint, a modifier, a condition or a repeat as a change: `at most 3 → 2 in the roster`."""

from collections.abc import Mapping

from catconv.changes.copies import first_copy_reached
from catconv.changes.edits import Act, Edit
from catconv.changes.fields import REFERENCES, UNSEEN, FieldChange, attribute_arrow, change_of, newest, number_or_text
from catconv.changes.model import Change, ChangeKind, arrow
from catconv.changes.paths import lineage, name_of, noun
from catconv.changes.phrases import Phrases
from catconv.changes.prose import text_change
from catconv.formats.document import Document
from catconv.formats.node import Node

_NO_AMOUNTS = ("hidden", "category", "defaultSelectionEntryId")
_MODIFIER_TAGS = ("modifier", "modifierGroup")


class LogicDescriber:
    """Turns edits of logic into changes. It takes what a `Describer` takes."""

    def __init__(self, old: Phrases, new: Phrases, files: Mapping[Document, str]) -> None:
        self._old = old
        self._new = new
        self._files = files

    def describe(self, edit: Edit) -> Change:
        """Describe an edit of a constraint, a modifier, a condition or a repeat."""
        node = edit.subject
        kind = ChangeKind.LIMIT if node.tag == "constraint" else ChangeKind.MODIFIER
        old = self._old.describe(edit.old_subject) if edit.old_subject else None
        new = self._new.describe(edit.new_subject) if edit.new_subject else None
        field = FieldChange(noun(node), old, new)

        if edit.act is Act.ADDED:
            message = f"{_role(node)} added: {new}"
        elif edit.act is Act.REMOVED:
            message = f"{_role(node)} removed: {old}"
        elif edit.name == "value" and node.get("field") not in _NO_AMOUNTS and node.tag != "localConditionGroup":
            kind, name = self._meaning_of_value(node)
            field = FieldChange(name, number_or_text(edit.before), number_or_text(edit.after))
            message = self._new.describe(node, text_change(edit.before, edit.after))
            # Two values stand alone beside an arrow only if they are of the same thing.
            if edit.old and any(edit.old.get(each) != node.get(each) for each in (*REFERENCES, "type")):
                message = arrow(old, new)
        elif edit.name in (*REFERENCES, "type", "value", "arg") and old != new:
            message = arrow(old, new)
        else:
            # The words for the whole do not show this attribute.
            field = FieldChange(edit.name, edit.before, edit.after)
            message = f"{noun(node)} ({new}): {edit.name} {attribute_arrow(edit)}"

        message = self._with_outer_modifier(edit, message)
        change = change_of(self._files, kind, newest(edit), field, message, minor=edit.name in UNSEEN)
        return self._as_price_of_copies(edit, change)

    def _as_price_of_copies(self, edit: Edit, change: Change) -> Change:
        """Make a change one of cost if it is in a modifier that prices the later copies of a unit."""
        for node, phrases in (edit.new, self._new), (edit.old, self._old):
            modifier = next((each for each in lineage(node) if each.tag == "modifier"), None)
            if modifier is None or first_copy_reached(modifier) == 1:
                continue
            cost_type = phrases.find(modifier.get("field"), modifier)
            if cost_type is None or not cost_type.tag.startswith("cost"):
                continue
            change = change._replace(kind=ChangeKind.COST, field=name_of(cost_type), copy=first_copy_reached(modifier))
            amount = number_or_text(modifier.get("value"))
            if modifier != edit.subject or not edit.adds_or_removes:
                return change
            if edit.act is Act.ADDED:
                return change._replace(new=amount)
            return change._replace(old=amount)
        return change

    def _meaning_of_value(self, node: Node) -> tuple[ChangeKind, str]:
        """Return the kind of change and the field for a new `value`. In a modifier, they are those of its target."""
        if node.tag == "constraint":
            return ChangeKind.LIMIT, node.get("type")
        target = None
        if node.tag == "modifier":
            target = self._new.find(node.get("field"), node)
        if target is None:
            return ChangeKind.MODIFIER, noun(node)
        if target.tag == "constraint":
            return ChangeKind.LIMIT, target.get("type")
        if target.tag.startswith("cost"):
            return ChangeKind.COST, name_of(target)
        return ChangeKind.STAT, name_of(target)

    def _with_outer_modifier(self, edit: Edit, message: str) -> str:
        """Add to a condition's message what it switches, and to a grouped modifier's when its group applies."""
        node = edit.subject
        outer = next((each for each in lineage(node.parent) if each.tag in _MODIFIER_TAGS), None)
        if outer is None:
            return message
        phrases = self._old if edit.act is Act.REMOVED else self._new
        if node.tag not in _MODIFIER_TAGS:
            return f"{phrases.action(outer)}: {message}"
        circumstances = phrases.circumstances(outer)
        if circumstances:
            return f"{message} ({circumstances})"
        return message


def _role(node: Node) -> str:
    """Return what to call logic that came or went. One more test narrows a modifier, but in an `or` it widens it."""
    group = node.parent
    if noun(node) == "condition" and group and (group.tag, group.get("type")) == ("conditionGroup", "or"):
        return "alternative condition"
    return noun(node)
