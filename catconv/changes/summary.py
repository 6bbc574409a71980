"""An edit of the data as a change that a player understands.

The edit "the `value` of a `cost` in `Squad` went from 80.0 to 75.0" becomes the change `Squad: 80 → 75 pts`.
"""

from collections.abc import Mapping
from typing import NamedTuple

from catconv.changes.edits import Act, Edit, edits_between
from catconv.changes.model import Change, ChangeKind, ChangeValue, arrow
from catconv.changes.paths import holder, is_at_the_top, lineage, name_of, noun, path_of
from catconv.changes.phrases import Phrases
from catconv.changes.prose import is_prose, reads_the_same, text_change
from catconv.exact import parse_number, spelled
from catconv.formats import content
from catconv.formats.document import Document
from catconv.formats.kinds import TEXT_KEY
from catconv.formats.node import Node

# What only editors read, and the labels that repeat a name which is kept elsewhere.
_UNSEEN = frozenset(
    {"id", "typeId", "sortIndex", "childName", "comment", "collapsible", "flatten", "noindex", "battleScribeVersion"}
)
_REFERENCES = ("targetId", "publicationId", "defaultSelectionEntryId", "childId", "scope", "field")
_MODIFIER_TAGS = ("modifier", "modifierGroup")


class _FieldChange(NamedTuple):
    """A field, with its old value and its new one."""

    name: str
    old: ChangeValue
    new: ChangeValue


class Describer:
    """Turns edits into changes. `old` and `new` word the logic of each revision, and `files` names each document."""

    def __init__(self, old: Phrases, new: Phrases, files: Mapping[Document, str]) -> None:
        self._old = old
        self._new = new
        self._files = files
        self._acts_by_id: dict[str, Act] = {}
        # Many links can lead to one target, and many entries can move in one file, so these two are worked out once.
        self._alike: dict[tuple[Node, Node], bool] = {}
        self._shared: dict[Document, set[Node]] = {}

    def changes(self, edits: list[Edit]) -> list[Change]:
        """Return a change for each edit."""
        self._acts_by_id = {edit.subject.get("id"): edit.act for edit in edits if edit.adds_or_removes}
        return [self._describe(edit) for edit in edits]

    def _describe(self, edit: Edit) -> Change:
        tag = edit.subject.tag
        if edit.act is Act.MOVED:
            return self._move(edit)
        if edit.act is Act.REORDERED:
            return self._order(edit)
        if tag == "cost" and (edit.adds_or_removes or edit.name == "value"):
            return self._cost(edit)
        if tag in ("characteristic", "attribute") and (edit.adds_or_removes or edit.name == TEXT_KEY):
            return self._stat(edit)
        if tag == "constraint" or tag in content.LOGIC_TAGS:
            return self._logic(edit)
        if tag == "categoryLink" and (edit.adds_or_removes or edit.name == "primary"):
            return self._category(edit)
        if edit.adds_or_removes:
            return self._presence(edit)
        return self._attribute(edit)

    def _change(
        self, kind: ChangeKind, node: Node, field: _FieldChange, message: str, *, minor: bool = False
    ) -> Change:
        """Return a change of the element that holds `node`."""
        owner = holder(node)
        return Change(
            kind=kind,
            file=self._files[node.document],
            id=owner.get("id"),
            name=name_of(owner),
            field=field.name,
            old=field.old,
            new=field.new,
            path=path_of(owner),
            message=message,
            minor=minor,
        )

    def _cost(self, edit: Edit) -> Change:
        cost = edit.subject
        # A link without a cost has that of its target, whereas an entry without one is free.
        absent = None if holder(cost).tag == "entryLink" else 0
        old = _amount(edit.old_subject, absent)
        new = _amount(edit.new_subject, absent)
        cost_type = cost.get("name").strip() or self._new.name(cost.get("typeId"), cost)
        field = _FieldChange(cost_type, old, new)
        message = f"{arrow(old, new)} {cost_type}"
        if (old or 0) == (new or 0):
            return self._change(ChangeKind.OTHER, _newest(edit), field, message, minor=True)
        return self._change(ChangeKind.COST, _newest(edit), field, message)

    def _stat(self, edit: Edit) -> Change:
        name = edit.subject.get("name").strip()
        old = _stat_text(edit.old_subject)
        new = _stat_text(edit.new_subject)
        field = _FieldChange(name, old, new)
        if is_prose(old) or is_prose(new):
            message = f"{name}: {text_change(old, new)}"
            return self._change(ChangeKind.RULE, _newest(edit), field, message, minor=reads_the_same(old, new))
        return self._change(ChangeKind.STAT, _newest(edit), field, f"{name} {arrow(old, new)}", minor=old == new)

    def _category(self, edit: Edit) -> Change:
        link = edit.subject
        old = _category_label(edit.old_subject, name_of(link))
        new = _category_label(edit.new_subject, name_of(link))
        owner = link.parent
        if edit.act is Act.ADDED:
            message = f"gains category {new}"
        elif edit.act is Act.REMOVED:
            message = f"loses category {old}"
            owner = edit.new
        else:
            message = f"category {arrow(old, new)}"
        return self._change(ChangeKind.CATEGORY, owner or link, _FieldChange("category", old, new), message)

    def _logic(self, edit: Edit) -> Change:
        """Describe an edit of a constraint, a modifier, a condition or a repeat."""
        node = edit.subject
        kind = ChangeKind.LIMIT if node.tag == "constraint" else ChangeKind.MODIFIER
        old = self._old.describe(edit.old_subject) if edit.old_subject else None
        new = self._new.describe(edit.new_subject) if edit.new_subject else None
        field = _FieldChange(noun(node), old, new)

        if edit.act is Act.ADDED:
            message = f"{noun(node)} added: {new}"
        elif edit.act is Act.REMOVED:
            message = f"{noun(node)} removed: {old}"
        elif edit.name == "value" and node.get("field") not in ("hidden", "category"):
            kind, name = self._meaning_of_value(node)
            field = _FieldChange(name, _number_or_text(edit.before), _number_or_text(edit.after))
            message = self._new.describe(node, text_change(edit.before, edit.after))
        elif edit.name in (*_REFERENCES, "type", "value") and old != new:
            message = arrow(old, new)
        else:
            # The words for the whole do not show this attribute.
            field = _FieldChange(edit.name, edit.before, edit.after)
            message = f"{noun(node)} ({new}): {edit.name} {arrow(edit.before, edit.after)}"

        message = self._with_outer_modifier(edit, message)
        return self._change(kind, _newest(edit), field, message, minor=edit.name in _UNSEEN)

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

    def _order(self, edit: Edit) -> Change:
        assert edit.old is not None and edit.new is not None
        old = "; ".join(map(self._old.describe, edit.old.children(edit.name)))
        new = "; ".join(map(self._new.describe, edit.new.children(edit.name)))
        message = f"modifiers now apply in this order: {new}"
        return self._change(ChangeKind.MODIFIER, edit.new, _FieldChange("order", old, new), message)

    def _presence(self, edit: Edit) -> Change:
        """Describe the addition or the removal of a whole entry, profile, rule or the like."""
        node = edit.subject
        if edit.act is Act.ADDED:
            kind = ChangeKind.ADDED
            field = _FieldChange(node.tag, None, name_of(node))
        else:
            kind = ChangeKind.REMOVED
            field = _FieldChange(node.tag, name_of(node), None)

        message = f"{noun(node)} {kind}"
        price = _price(node)
        if price:
            return self._change(kind, node, field, f"{message} ({price})")
        # A new unit is a shared entry and a link that offers it, and the entry's line says both.
        target_id = node.get("targetId")
        follows_its_target = bool(target_id) and self._acts_by_id.get(target_id) is edit.act
        return self._change(kind, node, field, message, minor=follows_its_target and is_at_the_top(node))

    def _move(self, edit: Edit) -> Change:
        assert edit.old is not None and edit.new is not None
        changed_file = self._files[edit.old.document] != self._files[edit.new.document]
        old = self._whereabouts(edit.old, with_file=changed_file)
        new = self._whereabouts(edit.new, with_file=changed_file)
        if old == new and is_at_the_top(edit.old):
            old = self._top_container(edit.old)
            new = self._top_container(edit.new)
        message = f"{noun(edit.new)} moved from {old} to {new}"
        field = _FieldChange(edit.new.tag, old, new)
        return self._change(ChangeKind.MOVED, edit.new, field, message, minor=old == new)

    def _whereabouts(self, node: Node, *, with_file: bool) -> str:
        assert node.parent is not None
        names = list(path_of(node.parent))
        if with_file:
            names.insert(0, self._files[node.document])
        return " > ".join(names) or "the top of the file"

    def _top_container(self, node: Node) -> str:
        document = node.document
        if document not in self._shared:
            self._shared[document] = set()
            for container, items in document.root.containers().items():
                if "shared" in container:
                    self._shared[document].update(items)
        return "the shared entries" if node in self._shared[document] else "the top of the file"

    def _attribute(self, edit: Edit) -> Change:
        """Describe a new value of any other attribute or text."""
        assert edit.old is not None
        node = edit.subject
        name = edit.name
        field = _FieldChange(name, edit.before, edit.after)

        if name in content.TRUE_IF_ABSENT:
            field = _FieldChange(name, edit.before or "true", edit.after or "true")
        if name in content.REVISION_ATTRIBUTES and node.parent is None:
            field = _FieldChange(name, _number_or_text(edit.before), _number_or_text(edit.after))
            message = f"{name} {arrow(edit.before, edit.after)}"
            return self._change(ChangeKind.REVISION, node, field, message, minor=True)
        if name == "name" and holder(node) == node:
            message = f"{noun(node)} renamed from {edit.before or 'nothing'}"
            return self._change(ChangeKind.RENAMED, node, field, message, minor=self._is_unseen_renaming(edit))
        if name == "targetId":
            return self._link_target(edit.old, node)
        if name == "id" and _is_id_of_saved_rosters(edit.old, node):
            return self._change(ChangeKind.OTHER, node, field, f"new id, which saved rosters do not know: {edit.after}")
        if name == "description":
            message = text_change(edit.before, edit.after)
            return self._change(ChangeKind.RULE, node, field, message, minor=reads_the_same(edit.before, edit.after))

        kind = ChangeKind.LIMIT if name == "defaultCostLimit" else ChangeKind.OTHER
        return self._change(kind, node, field, self._attribute_message(edit), minor=name in _UNSEEN or name == "name")

    def _attribute_message(self, edit: Edit) -> str:
        assert edit.old is not None and edit.new is not None
        if edit.name == "hidden":
            return "now hidden" if edit.after else "no longer hidden"
        if edit.name == "import":
            return f"{'no longer' if edit.after else 'now'} offered to importing catalogues"
        if edit.name == "exportable":
            return "no longer printed in lists" if edit.after else "now printed in lists"
        field = self._new.field(edit.new, edit.name)
        if edit.name not in _REFERENCES:
            return f"{field} {text_change(edit.before, edit.after)}"

        old_name, new_name = edit.before, edit.after
        if edit.before:
            old_name = self._old.name(edit.before, edit.old)
        if edit.after:
            new_name = self._new.name(edit.after, edit.new)
        if old_name == new_name:
            # Only the ids tell the two apart.
            return f"{field} {arrow(edit.before, edit.after)}"
        return f"{field} {arrow(old_name, new_name)}"

    def _is_unseen_renaming(self, edit: Edit) -> bool:
        node = edit.subject
        # The apps show the name of a link's target, and not its own.
        if node.tag == "categoryLink" or self._new.find(node.get("targetId"), node) is not None:
            return True
        return (edit.before or "").strip() == (edit.after or "").strip()

    def _link_target(self, old: Node, new: Node) -> Change:
        old_id = old.get("targetId")
        new_id = new.get("targetId")
        field = _FieldChange("targetId", old_id, new_id)
        old_name = self._old.name(old_id, old)
        new_name = self._new.name(new_id, new)
        if old_name != new_name:
            return self._change(ChangeKind.OTHER, new, field, f"links to {arrow(old_name, new_name)}")
        is_alike = self._are_alike(self._old.find(old_id, old), self._new.find(new_id, new))
        return self._change(ChangeKind.OTHER, new, field, f"links to another {noun(new)} of this name", minor=is_alike)

    def _are_alike(self, old: Node | None, new: Node | None) -> bool:
        """Whether two elements are known, and differ in nothing that a player sees."""
        if old is None or new is None:
            return False
        if (old, new) not in self._alike:
            self._alike[old, new] = all(edit.name in _UNSEEN for edit in edits_between([(old, new)]))
        return self._alike[old, new]


def _newest(edit: Edit) -> Node:
    """Return the new revision's node if there is one, so that all changes of a renamed entry have the same name."""
    return edit.new or edit.subject


def _amount(cost: Node | None, absent: int | None) -> ChangeValue:
    if cost is None:
        return absent
    return _number_or_text(cost.get("value") or "0")


def _stat_text(characteristic: Node | None) -> str | None:
    if characteristic is None:
        return None
    return characteristic.text().strip() or None


def _category_label(link: Node | None, name: str) -> str | None:
    if link is None:
        return None
    return f"{name} (primary)" if link.flag("primary") else name


def _price(entry: Node) -> str:
    """Return the costs other than zero that are written on an entry: `80 pts, 1 CP`."""
    parts = []
    for cost in entry.children("costs"):
        value = parse_number(cost.get("value"))
        if value:
            parts.append(f"{spelled(value)} {cost.get('name').strip()}")
    return ", ".join(parts)


def _is_id_of_saved_rosters(old: Node, new: Node) -> bool:
    """Whether an element with a new id is one that rosters name by id, and the outermost such one to get a new id."""
    if old.parent is None or new.parent is None:
        return True
    return new.tag in ("selectionEntry", "entryLink", "forceEntry") and old.parent.get("id") == new.parent.get("id")


def _number_or_text(text: str | None) -> ChangeValue:
    if text is None:
        return None
    number = parse_number(text)
    return text if number is None else number
