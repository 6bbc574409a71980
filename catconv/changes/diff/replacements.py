"""What changed behind an option, profile or rule whose place another has taken.

`Mystic` linked to the shared `Fists`, which hit on 4+, and now has `Fists` of its own, which hit on 5+. The edits are a
removal and an addition. Read through the link, the change is `Mystic > Fists: Hit 4+ → 5+`.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from catconv.changes.contents import OPTION_CONTAINERS, written_costs
from catconv.changes.edits import Act, Edit, edits_between, pair_as_a_player_would
from catconv.changes.model import Change, ChangeKind
from catconv.changes.paths import lineage, name_of, noun
from catconv.changes.phrases import Phrases
from catconv.changes.summary import Describer
from catconv.formats.comparison import content
from catconv.formats.comparison.matches import Pairing, one_each
from catconv.formats.node import Node

_OPTIONS = ("selectionEntry", "selectionEntryGroup", "entryLink")
_NAMED = (*_OPTIONS, "profile", "rule", "infoGroup", "infoLink")
_SEEN_FIELDS = ("description", "hidden", "collective", "defaultAmount")
# Links can nest far deeper than the elements of one file.
_DEEPEST = 30


class _Revision(NamedTuple):
    """Reads the elements of one revision through their links."""

    phrases: Phrases

    def key(self, node: Node) -> Hashable:
        """Return what two elements share if one can stand for the other: their name, and their kind."""
        kind = noun(self.phrases.definition(node) or node)
        if node.tag in _OPTIONS and kind != "group":
            kind = "option"
        return kind, self.phrases.label(node).casefold()

    def layers(self, node: Node) -> list[Node]:
        """Return a link's target and then the link, or any other element alone."""
        return list(dict.fromkeys([self.phrases.definition(node) or node, node]))


class Replacements:
    """Finds what was replaced among some edits, and compares it with what took its place."""

    def __init__(self, old: Phrases, new: Phrases, describer: Describer) -> None:
        self._old = _Revision(old)
        self._new = _Revision(new)
        self._describer = describer
        # Many links can be led from one target to another, so each two are compared once.
        self._known: dict[tuple[Node, Node], list[Change]] = {}

    def explain(self, changes: dict[Edit, Change]) -> list[Change]:
        """Return the changes with what differs behind each replacement, whose removal and addition become minor."""
        pairs = self._replaced(list(changes))
        replaced = {*pairs, *pairs.values()}
        result = []
        for edit, change in changes.items():
            if edit.adds_or_removes and edit.subject in replaced:
                change = change._replace(minor=True)
            result.append(change)
            if edit.name == "targetId" and edit.subject.tag in _NAMED:
                result += self._behind_link(edit, change)
        for old, new in pairs.items():
            added = self._describer.describe(Edit(Act.ADDED, None, new))
            message = f"{noun(old)} replaced by {_successor(old, new)}"
            replacement = added._replace(kind=ChangeKind.OTHER, message=message, minor=False)
            result.append(replacement._replace(field="id", old=old.get("id"), new=new.get("id")))
            result += _placed(self._differences(old, new), added)
        return result

    def _replaced(self, edits: list[Edit]) -> dict[Node, Node]:
        """Pair what was removed from an entry with what was added to it under that name, in any of its groups."""
        moved = {node for edit in edits if edit.act is Act.MOVED for node in (edit.old, edit.new)}
        by_owner: dict[Node, dict[Act, list[Node]]] = {}
        for edit in edits:
            if edit.adds_or_removes and edit.subject.tag in _NAMED and edit.new:
                parent = edit.new.parent if edit.act is Act.ADDED else edit.new
                owner = next(node for node in lineage(parent) if node.tag != "selectionEntryGroup")
                by_owner.setdefault(owner, {Act.REMOVED: [], Act.ADDED: []})[edit.act].append(edit.subject)

        pairs: dict[Node, Node] = {}
        for nodes in by_owner.values():
            removed = _without_targets(nodes[Act.REMOVED])
            added = _without_targets(nodes[Act.ADDED])
            while removed and added:
                pairing = self._pair_by_name(removed, added)
                pairs |= pairing.pairs
                removed = _opened(pairing.removed, moved)
                added = _opened(pairing.added, moved)
                if (removed, added) == (pairing.removed, pairing.added):
                    break
        return pairs

    def _pair_by_name(self, old: list[Node], new: list[Node]) -> Pairing[Node]:
        keys = {node: self._old.key(node) for node in old} | {node: self._new.key(node) for node in new}
        pairing = Pairing(old, new)
        pairing.match(keys.get)
        return pairing

    def _behind_link(self, edit: Edit, change: Change) -> list[Change]:
        """Return what differs between the old target of a link and its new one."""
        assert edit.old is not None
        old = self._old.phrases.definition(edit.old)
        new = self._new.phrases.definition(edit.subject)
        if old is None or new is None or old.tag != new.tag:
            return []
        # Two groups or units that do not even share a name have too little in common to be told line by line.
        if self._old.key(old) != self._new.key(new) and (noun(new) in ("group", "unit", "rule", "set of rules")):
            return []
        overridden = written_costs(edit.subject)
        differences = []
        for each in self._differences(old, new):
            if each.path or each.kind is not ChangeKind.COST or each.field not in overridden:
                differences.append(each)
        return _placed(differences, change)

    def _differences(self, old: Node, new: Node, depth: int = 0) -> list[Change]:
        """Return what players see to differ between two elements. Each path starts below them."""
        if (old, new) not in self._known:
            # An entry may link to itself, and then finds this.
            self._known[old, new] = []
            found = [change for change in self._compare(old, new, depth) if not change.minor]
            self._known[old, new] = list(dict.fromkeys(found))
        return self._known[old, new]

    def _compare(self, old: Node, new: Node, depth: int) -> Iterator[Change]:
        old_layers = self._old.layers(old)
        new_layers = self._new.layers(new)
        is_one_target = old.get("targetId") and old.get("targetId") == new.get("targetId")
        if is_one_target:
            # What changed in the target is told where it stands.
            old_layers, new_layers = [old], [new]
        elif old_layers[0].get("targetId") or new_layers[0].get("targetId") or depth > _DEEPEST:
            return

        old_named, old_parts = _children(old_layers)
        new_named, new_parts = _children(new_layers)
        edits = _edits_of_fields(old_layers, new_layers)
        for container in new_parts | old_parts:
            parts = pair_as_a_player_would(old_parts.get(container, []), new_parts.get(container, []))
            edits += edits_between(parts.pairs.items())
            edits += _edits_of_unpaired(parts, old, new)
        for edit in edits:
            yield self._describer.describe(edit)._replace(path=())

        named = self._pair_by_name(old_named, new_named)
        named.match(lambda node: node.get("targetId") or None)
        named.match(lambda node: node.get("typeId") or None, when=one_each)
        for edit in _edits_of_unpaired(named, old, new):
            yield self._describer.describe(edit)._replace(path=(name_of(edit.subject),))
        for old_child, new_child in named.pairs.items():
            for change in self._differences(old_child, new_child, depth + 1):
                yield change._replace(path=_joined((self._new.phrases.label(new_child),), change.path))


def _successor(old: Node, new: Node) -> str:
    if old.get("targetId") and not new.get("targetId"):
        return "one of its own, in place of the link"
    if new.get("targetId") and not old.get("targetId"):
        return "a link to a shared one"
    return "another of this name"


def _without_targets(nodes: list[Node]) -> list[Node]:
    """Leave out a shared entry that came or went together with its link, which stands for it."""
    targets = {node.get("targetId") for node in nodes if node.get("targetId")}
    return [node for node in nodes if node.get("id") not in targets]


def _opened(nodes: list[Node], moved: set[Node | None]) -> list[Node]:
    """Return the nodes with the members of each group in its place, less those that only moved."""
    opened = []
    for node in nodes:
        if node.tag != "selectionEntryGroup":
            opened.append(node)
            continue
        for container in OPTION_CONTAINERS:
            opened += [member for member in node.children(container) if member not in moved]
    return opened


def _children(layers: list[Node]) -> tuple[list[Node], dict[str, list[Node]]]:
    """Return the options, profiles and rules of a link and its target, and their other children by container."""
    named = []
    parts: dict[str, list[Node]] = {}
    for layer in layers:
        for container, items in layer.containers().items():
            named += [item for item in items if item.tag in _NAMED]
            parts.setdefault(container, []).extend(item for item in items if item.tag not in _NAMED)
    # A link's cost takes the place of its target's.
    parts["costs"] = list({cost.get("typeId"): cost for cost in parts.get("costs", [])}.values())
    return named, parts


def _edits_of_fields(old_layers: list[Node], new_layers: list[Node]) -> list[Edit]:
    before = _fields(old_layers)
    after = _fields(new_layers)
    edits = []
    for name in _SEEN_FIELDS:
        if before.get(name) != after.get(name):
            edits.append(Edit(Act.CHANGED, old_layers[-1], new_layers[-1], name, before.get(name), after.get(name)))
    return edits


def _fields(layers: list[Node]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for layer in layers:
        fields |= content.compared_attributes(layer)
        fields |= {name: "\n".join(texts) for name, texts in content.compared_texts(layer).items()}
    return fields


def _edits_of_unpaired(pairing: Pairing[Node], old: Node, new: Node) -> list[Edit]:
    removals = [Edit(Act.REMOVED, node, new) for node in pairing.removed]
    return removals + [Edit(Act.ADDED, old, node) for node in pairing.added]


def _placed(differences: list[Change], place: Change) -> list[Change]:
    """Return the differences as changes of the element that `place` is about, and not of a shared one."""
    placed = []
    for change in differences:
        path = _joined(place.path, change.path)
        placed.append(change._replace(file=place.file, id=place.id, name=place.name, path=path))
    return placed


def _joined(path: tuple[str, ...], below: tuple[str, ...]) -> tuple[str, ...]:
    if below and path and below[0].casefold() == path[-1].casefold():
        return path + below[1:]
    return path + below
