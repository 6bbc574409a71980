"""The three-way merge of one element's own attributes and texts.

    base    name="Squad"  page="10"  hidden="false"
    ours    name="Mob"    page="11"  hidden="false"
    theirs  name="Squad"  page="12"  hidden="true"

The result has our `name` and their `hidden`, since only one side changed each. `page` is a conflict.
"""

from collections.abc import Container, Mapping
from typing import NamedTuple

from catconv.changes.merge.conflicts import ConflictKind, ConflictLog, Side
from catconv.exact import parse_number
from catconv.formats.comparison import content
from catconv.formats.kinds import ELEMENTS_KEY, TEXT_KEY
from catconv.formats.node import Node

# Changing one of these makes a modifier or a condition another one, to which an edit of the old one may not apply.
_SUBJECT = ("type", "field", "childId")
_LABELS = ("id", "childName")
# BattleScribe writes these as `5.0`, and New Recruit as `5`.
_SPELLED_BY_STYLE = ("value", "defaultCostLimit")


class _ThreeVersions(NamedTuple):
    """An element's attributes, or its texts, by name."""

    base: Mapping[str, str | tuple[str, ...]]
    ours: Mapping[str, str | tuple[str, ...]]
    theirs: Mapping[str, str | tuple[str, ...]]


def merge_attributes(base: Node | None, ours: Node, theirs: Node, log: ConflictLog) -> None:
    """Bring their changes of attributes into our node. Without a `base`, both sides added it."""
    if theirs.attributes() == (base or ours).attributes():
        return
    if _is_root(ours):
        _keep_highest_revisions(ours, theirs)
    versions = _ThreeVersions(_attributes_of(base), _attributes_of(ours), _attributes_of(theirs))

    # The attributes in which any difference between the sides is a conflict, even if only one side made it.
    strict: set[str] = set()
    if base is None:
        strict = ours.attributes().keys() & theirs.attributes().keys()
    elif ours.tag in content.LOGIC_TAGS and _is_replaced_and_edited(versions):
        strict = {*versions.ours, *versions.theirs}.difference(_LABELS)

    for name in _names_to_take(base or theirs, versions, log, strict):
        _copy_attribute(name, theirs, ours)


def merge_texts(base: Node | None, ours: Node, theirs: Node, log: ConflictLog) -> None:
    """Bring their changes of texts into our node. Without a `base`, both sides added it."""
    base_texts = content.compared_texts(base) if base else {}
    their_texts = content.compared_texts(theirs)
    if base_texts == their_texts:
        return
    versions = _ThreeVersions(base_texts, content.compared_texts(ours), their_texts)
    for name in _names_to_take(base or theirs, versions, log):
        if name == TEXT_KEY:
            ours.set_text(theirs.text())
        elif name == ELEMENTS_KEY:
            ours.set_unknown(theirs.unknown())
        else:
            ours.set_texts(name, theirs.texts().get(name, []))


def merge_remarks(base: Node | None, ours: Node, theirs: Node) -> None:
    """Add the XML comments that their side wrote to our node."""
    known = set(ours.remarks())
    if base:
        known.update(base.remarks())
    for remark in theirs.remarks():
        if remark not in known:
            ours.add_remark(remark, theirs)


def _names_to_take(node: Node, versions: _ThreeVersions, log: ConflictLog, strict: Container[str] = ()) -> list[str]:
    """Return the names of the values that the result has from their side, and record the conflicts at `node`."""
    taken = []
    for name in {**versions.theirs, **versions.ours}:
        base = versions.base.get(name)
        ours = versions.ours.get(name)
        theirs = versions.theirs.get(name)
        if ours == theirs:
            continue
        if name in strict or base not in (ours, theirs):
            by_side = {Side.OURS: _shown(ours), Side.THEIRS: _shown(theirs)}
            log.record(ConflictKind.VALUE, node, by_side, field=log.phrases.field(node, name), base=_shown(base))
            if log.winner is Side.THEIRS:
                taken.append(name)
        elif ours == base:
            taken.append(name)
    return taken


def _shown(value: str | tuple[str, ...] | None) -> str | None:
    return ", ".join(value) if isinstance(value, tuple) else value


def _is_root(node: Node) -> bool:
    # It is told by its tag, because an element that is taken out to be moved has no parent either.
    return node.tag == node.document.kind


def _attributes_of(node: Node | None) -> dict[str, str]:
    """Return the attributes that are merged one by one."""
    if node is None:
        return {}
    attributes = content.compared_attributes(node)
    if _is_root(node):
        for name in content.REVISION_ATTRIBUTES:
            attributes.pop(name, None)
    return attributes


def _copy_attribute(name: str, theirs: Node, ours: Node) -> None:
    written = theirs.attributes().get(name)
    # A modifier's value may be text that only looks like a number.
    if written and name in _SPELLED_BY_STYLE and ours.tag != "modifier":
        number = parse_number(written)
        if number is not None:
            ours.set(name, number)
            return
    ours.set(name, written)


def _keep_highest_revisions(ours: Node, theirs: Node) -> None:
    """Give our root the higher of each revision number. Both sides raise it, and that is no conflict."""
    for name in content.REVISION_ATTRIBUTES:
        our_revision = parse_number(ours.get(name))
        their_revision = parse_number(theirs.get(name))
        if their_revision is None:
            continue
        if our_revision is None or their_revision > our_revision:
            ours.set(name, theirs.get(name))


def _is_replaced_and_edited(versions: _ThreeVersions) -> bool:
    """Whether one side changed what a modifier or a condition is about, while the other edited the old one."""
    changed_by_us = _changed_names(versions.base, versions.ours)
    changed_by_them = _changed_names(versions.base, versions.theirs)
    if not changed_by_us or not changed_by_them:
        return False
    changed_by_one = changed_by_us ^ changed_by_them
    return not changed_by_one.isdisjoint(_SUBJECT)


def _changed_names(base: Mapping[str, object], side: Mapping[str, object]) -> set[str]:
    names = {*base, *side}.difference(_LABELS)
    return {name for name in names if base.get(name) != side.get(name)}
