"""An edit of the data as a change that a player understands.

The edit "the `value` of a `cost` in `Squad` went from 80.0 to 75.0" becomes the change `Squad: 80 → 75 pts`.
"""

from collections.abc import Mapping
from functools import partial

from catconv.changes.contents import synopsis, written_costs
from catconv.changes.edits import Act, Edit
from catconv.changes.fields import REFERENCES, UNSEEN, FieldChange, attribute_arrow, change_of, newest, number_or_text
from catconv.changes.logic import LogicDescriber
from catconv.changes.model import Change, ChangeKind, ChangeValue, arrow
from catconv.changes.paths import holder, is_at_the_top, name_of, noun, path_of
from catconv.changes.phrases import Phrases
from catconv.changes.prose import is_long, is_prose, reads_the_same, text_change, with_straight_quotes
from catconv.formats.comparison import content
from catconv.formats.document import Document
from catconv.formats.kinds import TEXT_KEY
from catconv.formats.node import Node


class Describer:
    """Turns edits into changes. `old` and `new` word the logic of each revision, and `files` names each document."""

    def __init__(self, old: Phrases, new: Phrases, files: Mapping[Document, str]) -> None:
        self._old = old
        self._new = new
        self._files = files
        self._change = partial(change_of, files)
        self._logic = LogicDescriber(old, new, files)
        self._acts_by_id: dict[str, Act] = {}
        # Many entries can move in one file, so this is worked out once.
        self._shared: dict[Document, set[Node]] = {}

    def changes(self, edits: list[Edit]) -> list[Change]:
        """Return a change for each edit."""
        self._acts_by_id = {edit.subject.get("id"): edit.act for edit in edits if edit.adds_or_removes}
        return [self.describe(edit) for edit in edits]

    def describe(self, edit: Edit) -> Change:
        """Return one edit as a change."""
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
            return self._logic.describe(edit)
        if tag == "categoryLink" and (edit.adds_or_removes or edit.name in ("primary", "targetId")):
            return self._category(edit)
        if edit.adds_or_removes:
            return self._presence(edit)
        return self._attribute(edit)

    def _cost(self, edit: Edit) -> Change:
        cost = edit.subject
        old = _amount(edit.old, cost, self._old)
        new = _amount(edit.new, cost, self._new)
        cost_type = cost.get("name").strip() or self._new.name(cost.get("typeId"), cost)
        field = FieldChange(cost_type, old, new)
        message = f"{arrow(old, new)} {cost_type}"
        if (old or 0) == (new or 0):
            return self._change(ChangeKind.OTHER, newest(edit), field, message, minor=True)
        return self._change(ChangeKind.COST, newest(edit), field, message)

    def _stat(self, edit: Edit) -> Change:
        name = edit.subject.get("name").strip()
        old = _stat_text(edit.old_subject)
        new = _stat_text(edit.new_subject)
        field = FieldChange(name, old, new)
        if is_prose(old) or is_prose(new):
            message = f"{name}: {text_change(old, new)}"
            return self._change(ChangeKind.RULE, newest(edit), field, message, minor=reads_the_same(old, new))
        message = f"{name} {text_change(old, new)}"
        is_same = reads_the_same(old, new) if is_long(new) else old == new
        return self._change(ChangeKind.STAT, newest(edit), field, message, minor=is_same)

    def _category(self, edit: Edit) -> Change:
        link = edit.subject
        old = _category_label(edit.old_subject, self._old)
        new = _category_label(edit.new_subject, self._new)
        owner = link.parent
        if edit.act is Act.ADDED:
            message = f"gains category {new}"
        elif edit.act is Act.REMOVED:
            message = f"loses category {old}"
            owner = edit.new
        elif old == new:
            message = f"is in another category of the name {new}"
        else:
            message = f"category {arrow(old, new)}"
        field = FieldChange("category", old, new)
        return self._change(ChangeKind.CATEGORY, owner or link, field, message)

    def _order(self, edit: Edit) -> Change:
        assert edit.old is not None and edit.new is not None
        old = "; ".join(map(self._old.describe, edit.old.children(edit.name)))
        new = "; ".join(map(self._new.describe, edit.new.children(edit.name)))
        message = f"modifiers now apply in this order: {new}"
        return self._change(ChangeKind.MODIFIER, edit.new, FieldChange("order", old, new), message)

    def _presence(self, edit: Edit) -> Change:
        """Describe the addition or the removal of a whole entry, profile, rule or the like."""
        node = edit.subject
        if edit.act is Act.ADDED:
            kind = ChangeKind.ADDED
            field = FieldChange(node.tag, None, name_of(node))
        else:
            kind = ChangeKind.REMOVED
            field = FieldChange(node.tag, name_of(node), None)

        message = f"{noun(node)} {kind}"
        details = synopsis(node, self._new if edit.act is Act.ADDED else self._old)
        if details:
            message += f" ({details})"
        # A new unit is a shared entry and a link that offers it, and the entry's line says both.
        target_id = node.get("targetId")
        follows_its_target = bool(target_id) and self._acts_by_id.get(target_id) is edit.act
        minor = follows_its_target and is_at_the_top(node) and not any(written_costs(node).values())
        change = self._change(kind, node, field, message, minor=minor)
        if edit.act is Act.ADDED or edit.new is None or node.parent is None:
            return change
        # What it was removed from may have a new name.
        return change._replace(path=path_of(node, parent=edit.new))

    def _move(self, edit: Edit) -> Change:
        assert edit.old is not None and edit.new is not None
        changed_file = self._files[edit.old.document] != self._files[edit.new.document]
        old = self._whereabouts(edit.old, with_file=changed_file)
        new = self._whereabouts(edit.new, with_file=changed_file)
        if old == new and is_at_the_top(edit.old):
            old = self._top_container(edit.old)
            new = self._top_container(edit.new)
        message = f"{noun(edit.new)} moved from {old} to {new}"
        field = FieldChange(edit.new.tag, old, new)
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
        field = FieldChange(name, edit.before, edit.after)

        if name in content.TRUE_IF_ABSENT:
            field = FieldChange(name, edit.before or "true", edit.after or "true")
        if name in content.REVISION_ATTRIBUTES and node.parent is None:
            field = FieldChange(name, number_or_text(edit.before), number_or_text(edit.after))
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
        is_unseen = name in UNSEEN or name == "name" or (node.tag, name) == ("categoryLink", "type")
        return self._change(kind, node, field, self._attribute_message(edit), minor=is_unseen)

    def _attribute_message(self, edit: Edit) -> str:
        assert edit.old is not None and edit.new is not None
        if edit.name == "hidden":
            return "now hidden" if edit.after else "no longer hidden"
        if edit.name == "import":
            return f"{'no longer' if edit.after else 'now'} offered to importing catalogues"
        if edit.name == "exportable":
            return "no longer printed in lists" if edit.after else "now printed in lists"
        field = self._new.field(edit.new, edit.name)
        if edit.name not in REFERENCES:
            if "true" in (edit.before, edit.after):
                return f"{field} {attribute_arrow(edit)}"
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
        if node.tag in ("categoryLink", "infoLink") or self._new.find(node.get("targetId"), node) is not None:
            return True
        return with_straight_quotes(edit.before or "").strip() == with_straight_quotes(edit.after or "").strip()

    def _link_target(self, old: Node, new: Node) -> Change:
        old_id = old.get("targetId")
        new_id = new.get("targetId")
        field = FieldChange("targetId", old_id, new_id)
        old_name = self._old.label(old)
        new_name = self._new.label(new)
        if old_name != new_name:
            kind = ChangeKind.RULE if noun(new) == "rule" else ChangeKind.OTHER
            return self._change(kind, new, field, f"links to {arrow(old_name, new_name)}")
        # Where both targets are known, what differs between them is told in lines of its own.
        are_known = self._old.definition(old) is not None and self._new.definition(new) is not None
        return self._change(ChangeKind.OTHER, new, field, f"links to another {noun(new)} of this name", minor=are_known)


def _amount(node: Node | None, cost: Node, phrases: Phrases) -> ChangeValue:
    """Return the value of `cost` in one revision, given that cost there or else the entry or link that lacks it."""
    if node is None:
        return 0
    if node.tag == "cost":
        return number_or_text(node.get("value") or "0")
    if node.tag != "entryLink":
        return 0
    # A link without a cost has that of its target, whereas an entry without one is free.
    target = phrases.definition(node)
    if target is None:
        return None
    return written_costs(target).get(cost.get("name").strip(), 0)


def _stat_text(characteristic: Node | None) -> str | None:
    if characteristic is None:
        return None
    return characteristic.text().strip() or None


def _category_label(link: Node | None, phrases: Phrases) -> str | None:
    if link is None:
        return None
    name = phrases.label(link)
    return f"{name} (primary)" if link.flag("primary") else name


def _is_id_of_saved_rosters(old: Node, new: Node) -> bool:
    """Whether an element with a new id is one that rosters name by id, and the outermost such one to get a new id."""
    if old.parent is None or new.parent is None:
        return True
    return new.tag in ("selectionEntry", "entryLink", "forceEntry") and old.parent.get("id") == new.parent.get("id")
