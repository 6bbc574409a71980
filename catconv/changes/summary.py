"""An edit of the data as a change that a player understands."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher

from catconv.changes.edits import Act, Edit, edits_between
from catconv.changes.model import Change, ChangeKind, arrow
from catconv.changes.phrases import Phrases, holder, lineage, name_of, noun, path_of
from catconv.exact import Number, parse_number, spelled
from catconv.formats import content
from catconv.formats.document import Document
from catconv.formats.kinds import TEXT_KEY
from catconv.formats.node import Node

Value = str | Number | None

# What only editors read, and the labels that repeat a name which is kept elsewhere.
_UNSEEN = frozenset(
    {"id", "typeId", "sortIndex", "childName", "comment", "collapsible", "flatten", "noindex", "battleScribeVersion"}
)
_REFERENCES = ("targetId", "publicationId", "defaultSelectionEntryId", "childId", "scope", "field")


class Describer:
    """`files` has the name to show for each document."""

    def __init__(self, old: Phrases, new: Phrases, files: Mapping[Document, str]) -> None:
        self.old, self.new, self.files = old, new, files
        self._acts: dict[str, Act] = {}
        self._alike: dict[tuple[Node, Node], bool] = {}
        self._shared: dict[Document, set[Node]] = {}

    def changes(self, edits: list[Edit]) -> list[Change]:
        self._acts = {edit.subject.get("id"): edit.act for edit in edits if edit.act in (Act.ADDED, Act.REMOVED)}
        return [self._change(edit) for edit in edits]

    def _change(self, edit: Edit) -> Change:
        tag = edit.subject.tag
        if edit.act is Act.MOVED:
            return self._move(edit)
        if edit.act is Act.REORDERED:
            return self._order(edit)
        whole = edit.act is not Act.CHANGED
        if tag == "cost" and (whole or edit.name == "value"):
            return self._cost(edit)
        if tag in ("characteristic", "attribute") and (whole or edit.name == TEXT_KEY):
            return self._stat(edit)
        if tag == "constraint" or tag in content.LOGIC_TAGS:
            return self._logic(edit)
        if tag == "categoryLink" and (whole or edit.name == "primary"):
            return self._category(edit)
        return self._presence(edit) if whole else self._value(edit)

    def _made(self, kind: ChangeKind, node: Node, field: str | None, old: Value, new: Value, message: str) -> Change:
        owner = holder(node)
        file = self.files[node.document]
        return Change(kind, file, owner.get("id"), name_of(owner), field, old, new, path_of(owner), message)

    @staticmethod
    def _sides(edit: Edit) -> tuple[Node | None, Node | None]:
        return None if edit.act is Act.ADDED else edit.old, None if edit.act is Act.REMOVED else edit.new

    @staticmethod
    def _anchor(edit: Edit) -> Node:
        """The new revision's node if there is one, so that all changes of a renamed entry have the same name."""
        return edit.new or edit.subject

    def _cost(self, edit: Edit) -> Change:
        # A link without a cost has that of its target, whereas an entry without one is free.
        absent = None if holder(edit.subject).tag == "entryLink" else 0
        old, new = (_number(node.get("value") or "0") if node else absent for node in self._sides(edit))
        unit = edit.subject.get("name").strip() or self.new.name(edit.subject.get("typeId"), edit.subject)
        kind = ChangeKind.COST if (old or 0) != (new or 0) else ChangeKind.OTHER
        change = self._made(kind, self._anchor(edit), unit, old, new, f"{arrow(old, new)} {unit}")
        return change._replace(minor=kind is ChangeKind.OTHER)

    def _stat(self, edit: Edit) -> Change:
        old, new = (node.text().strip() or None if node else None for node in self._sides(edit))
        name = edit.subject.get("name").strip()
        if is_prose(old) or is_prose(new):
            change = self._made(ChangeKind.RULE, self._anchor(edit), name, old, new, f"{name}: {reworded(old, new)}")
            return change._replace(minor=reads_the_same(old, new))
        change = self._made(ChangeKind.STAT, self._anchor(edit), name, old, new, f"{name} {arrow(old, new)}")
        return change._replace(minor=old == new)

    def _category(self, edit: Edit) -> Change:
        name = name_of(edit.subject)
        old, new = (name + " (primary)" * node.flag("primary") if node else None for node in self._sides(edit))
        message = (
            f"category {arrow(old, new)}" if old and new else f"{'gains' if new else 'loses'} category {old or new}"
        )
        owner = edit.new if edit.act is Act.REMOVED else edit.subject.parent
        return self._made(ChangeKind.CATEGORY, owner or edit.subject, "category", old, new, message)

    def _logic(self, edit: Edit) -> Change:
        node, (was, now) = edit.subject, self._sides(edit)
        old: Value = self.old.describe(was) if was else None
        new: Value = self.new.describe(now) if now else None
        kind, field = ChangeKind.LIMIT if node.tag == "constraint" else ChangeKind.MODIFIER, noun(node)
        if not (was and now):
            message = f"{noun(node)} {'added' if now else 'removed'}: {new or old}"
        elif edit.name == "value" and node.get("field") not in ("hidden", "category"):
            old, new = _number(edit.before), _number(edit.after)
            message = self.new.describe(now, reworded(edit.before, edit.after))
            kind, field = self._effect(now) or (kind, node.get("type") if kind is ChangeKind.LIMIT else field)
        elif edit.name in (*_REFERENCES, "type", "value") and old != new:
            message = arrow(old, new)
        else:
            old, new, field = edit.before, edit.after, edit.name
            message = f"{noun(node)} ({self.new.describe(now)}): {edit.name} {arrow(old, new)}"
        if around := next((each for each in lineage(node.parent) if each.tag.startswith("modifier")), None):
            if not node.tag.startswith("modifier"):
                message = f"{self._phrases(edit).action(around)}: {message}"
            elif circumstances := self._phrases(edit).circumstances(around):
                message = f"{message} ({circumstances})"
        change = self._made(kind, self._anchor(edit), field, old, new, message)
        return change._replace(minor=edit.name in _UNSEEN)

    def _phrases(self, edit: Edit) -> Phrases:
        return self.old if edit.act is Act.REMOVED else self.new

    def _effect(self, modifier: Node) -> tuple[ChangeKind, str] | None:
        """A new value in a modifier is a change of whatever it modifies."""
        target = self.new.find(modifier.get("field"), modifier) if modifier.tag == "modifier" else None
        if target is None:
            return None
        if target.tag == "constraint":
            return ChangeKind.LIMIT, target.get("type")
        return ChangeKind.COST if target.tag.startswith("cost") else ChangeKind.STAT, name_of(target)

    def _order(self, edit: Edit) -> Change:
        old, new = (
            "; ".join(map(phrases.describe, node.children(edit.name))) if node else None
            for phrases, node in ((self.old, edit.old), (self.new, edit.new))
        )
        return self._made(
            ChangeKind.MODIFIER, edit.subject, "order", old, new, f"modifiers now apply in this order: {new}"
        )

    def _presence(self, edit: Edit) -> Change:
        node, added = edit.subject, edit.act is Act.ADDED
        costs = [(_number(cost.get("value")), cost.get("name").strip()) for cost in node.children("costs")]
        price = ", ".join(f"{spelled(value)} {unit}" for value, unit in costs if value and not isinstance(value, str))
        message = f"{noun(node)} {'added' if added else 'removed'}" + (f" ({price})" if price else "")
        old, new = (None, name_of(node)) if added else (name_of(node), None)
        change = self._made(ChangeKind.ADDED if added else ChangeKind.REMOVED, node, node.tag, old, new, message)
        # A new unit is a shared entry and a link that offers it, and one line says both.
        offers = node.parent == node.document.root and self._acts.get(node.get("targetId") or "-") is edit.act
        return change._replace(minor=offers and not price)

    def _move(self, edit: Edit) -> Change:
        assert edit.old is not None and edit.new is not None
        other_file = self.files[edit.old.document] != self.files[edit.new.document]
        old, new = (self._place(node, other_file) for node in (edit.old, edit.new))
        if old == new and edit.old.parent == edit.old.document.root:
            old, new = (self._top_container(node) for node in (edit.old, edit.new))
        change = self._made(
            ChangeKind.MOVED, edit.new, edit.new.tag, old, new, f"{noun(edit.new)} moved from {old} to {new}"
        )
        return change._replace(minor=old == new)

    def _top_container(self, node: Node) -> str:
        if node.document not in self._shared:
            containers = node.document.root.containers().items()
            self._shared[node.document] = {item for name, items in containers if "shared" in name for item in items}
        return "the shared entries" if node in self._shared[node.document] else "the top of the file"

    def _place(self, node: Node, with_file: bool) -> str:
        assert node.parent is not None
        file = [self.files[node.document]] if with_file else []
        return " > ".join([*file, *path_of(node.parent)]) or "the top of the file"

    def _value(self, edit: Edit) -> Change:
        node, name, old, new = edit.subject, edit.name, edit.before, edit.after
        assert edit.old is not None
        if name in content.REVISION_ATTRIBUTES and node.parent is None:
            change = self._made(
                ChangeKind.REVISION, node, name, _number(old), _number(new), f"{name} {arrow(old, new)}"
            )
            return change._replace(minor=True)
        if name == "name" and holder(node) == node:
            change = self._made(
                ChangeKind.RENAMED, node, name, old, new, f"{noun(node)} renamed from {old or 'nothing'}"
            )
            # The apps show the name of a link's target, and not its own.
            is_label = node.tag == "categoryLink" or self.new.find(node.get("targetId"), node) is not None
            return change._replace(minor=is_label or (old or "").strip() == (new or "").strip())
        if name == "targetId":
            return self._target(edit.old, node)
        if name == "id" and _has_lost_its_id(edit.old, node):
            return self._made(ChangeKind.OTHER, node, name, old, new, f"new id, which saved rosters do not know: {new}")
        if name == "description":
            return self._made(ChangeKind.RULE, node, name, old, new, reworded(old, new))._replace(
                minor=reads_the_same(old, new)
            )
        if name == "hidden":
            message = "now hidden" if new else "no longer hidden"
        elif name in _REFERENCES:
            names = old and self.old.name(old, edit.old), new and self.new.name(new, node)
            message = f"{self.new.field(node, name)} {arrow(*(names if names[0] != names[1] else (old, new)))}"
        else:
            message = f"{self.new.field(node, name)} {reworded(old, new)}"
        kind = ChangeKind.LIMIT if name == "defaultCostLimit" else ChangeKind.OTHER
        return self._made(kind, node, name, old, new, message)._replace(minor=name in _UNSEEN or name == "name")

    def _target(self, old: Node, new: Node) -> Change:
        ids = old.get("targetId"), new.get("targetId")
        was, now = self.old.find(ids[0], old), self.new.find(ids[1], new)
        before, after = self.old.name(ids[0], old), self.new.name(ids[1], new)
        message = (
            f"links to another {noun(new)} of this name" if before == after else f"links to {arrow(before, after)}"
        )
        change = self._made(ChangeKind.OTHER, new, "targetId", ids[0], ids[1], message)
        if was and now and before == after:
            if (was, now) not in self._alike:
                self._alike[was, now] = all(edit.name in _UNSEEN for edit in edits_between([(was, now)]))
            return change._replace(minor=self._alike[was, now])
        return change


def _has_lost_its_id(old: Node, new: Node) -> bool:
    """Of the things that a roster names by id, the outermost that has another one now."""
    if not (old.parent and new.parent):
        return True
    return new.tag in ("selectionEntry", "entryLink", "forceEntry") and old.parent.get("id") == new.parent.get("id")


def _number(text: str | None) -> Value:
    number = None if text is None else parse_number(text)
    return text if number is None else number


_MARKUP = re.compile(r"\*\*|\^\^")
_WORDS_OF_PROSE = 7
_WORDS_OF_CONTEXT = 4
# Aligning takes quadratic time.
_MOST_WORDS_TO_ALIGN = 1000


def _words(text: str | None) -> list[str]:
    return _MARKUP.sub("", text or "").split()


def _folded(words: list[str]) -> list[str]:
    return [word.casefold().replace("’", "'") for word in words]


def is_prose(text: str | None) -> bool:
    return len(_words(text)) >= _WORDS_OF_PROSE


def reads_the_same(old: str | None, new: str | None) -> bool:
    """Whether two texts differ only in markup, spacing and letter case."""
    return _folded(_words(old)) == _folded(_words(new))


def reworded(old: str | None, new: str | None) -> str:
    """`old → new`, or of prose only the passages that differ: `… roll one [D3 → D6] for each …`."""
    if not (is_prose(old) and is_prose(new)):
        return arrow(old, new)
    if reads_the_same(old, new):
        return "the same words, set differently"
    before, after = _words(old), _words(new)
    if max(len(before), len(after)) > _MOST_WORDS_TO_ALIGN:
        return "rewritten"
    matcher = SequenceMatcher(None, _folded(before), _folded(after), autojunk=False)
    if matcher.ratio() < 0.5:
        return arrow(" ".join(before), " ".join(after))
    words = []
    groups = list(matcher.get_grouped_opcodes(_WORDS_OF_CONTEXT))
    for group in groups:
        words += ["…"] if group[0][1] else []
        for act, start, end, new_start, new_end in group:
            was, now = " ".join(before[start:end]), " ".join(after[new_start:new_end])
            words.append({"equal": now, "delete": f"[-{was}]", "insert": f"[+{now}]"}.get(act, f"[{was} → {now}]"))
    return " ".join(words + ["…"] * (groups[-1][-1][2] < len(before)))
