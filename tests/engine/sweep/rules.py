"""The constraints and associations as the files have them, sorted into kinds."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from catconv.formats.node import Node
from catconv.formats.table import SCOPES

AN_ID = "an id"


class Counted(StrEnum):
    SELECTIONS = "selections"
    FORCES = "forces"
    COST = "cost"
    JOINED_COST = "joined cost"
    SHARE = "share"
    COST_LIMIT = "cost limit"
    ASSOCIATIONS = "associations"
    # The `min` or `max` of an association itself.
    TARGETS = "targets"


class Holder(StrEnum):
    ENTRY = "entry"
    LINK = "link"
    GROUP = "group"
    GROUP_LINK = "group link"
    CATEGORY = "category"
    CATEGORY_LINK = "category link"
    FORCE = "force entry"
    # Outside a force entry, a category link only gives its category.
    ENTRYS_CATEGORY_LINK = "entry's category link"


HOLDERS = {
    "selectionEntry": Holder.ENTRY,
    "entryLink": Holder.LINK,
    "selectionEntryGroup": Holder.GROUP,
    "categoryEntry": Holder.CATEGORY,
    "categoryLink": Holder.CATEGORY_LINK,
    "forceEntry": Holder.FORCE,
    "forceEntryLink": Holder.FORCE,
}


class Kind(NamedTuple):
    bound: str
    counted: Counted
    holder: Holder
    scope: str


class Rule(NamedTuple):
    kind: Kind
    node: Node
    id: str
    value: Fraction

    @property
    def is_min(self):
        return self.kind.bound == "min"

    @property
    def scope(self):
        return self.node.get("scope") or "parent"

    @property
    def cost_type(self):
        return self.node.get("field").removeprefix("limit::")

    def is_breakable(self, modified_ids):
        """Return whether any roster can break it. None has less than nothing, and a negative limit is no limit."""
        if self.id in modified_ids:
            return True
        if self.is_min:
            return self.value > 0
        return self.value >= 0


def rules_on(holder):
    """Return the rules that are written on an element."""
    rules = []
    for node in holder.children("constraints"):
        kind = Kind(node.get("type"), _counted(node), _holder(holder), _scope(node))
        rules.append(Rule(kind, node, node.get("id"), Fraction(node.get("value") or 0)))
    for node in holder.children("associations"):
        # An export need not say at whom any other association points.
        if node.get("action") == "group":
            for bound in "min", "max":
                if node.get(bound):
                    kind = Kind(bound, Counted.TARGETS, _holder(holder), _scope(node))
                    rules.append(Rule(kind, node, association_id(node), Fraction(node.get(bound))))
    return rules


def association_id(node):
    return node.get("id") or f"{node.get('name')}-{node.get('childId')}"


def _counted(node):
    field = node.get("field") or "selections"
    if node.flag("percentValue"):
        return Counted.SHARE
    if field in ("selections", "forces", "associations"):
        return Counted(field)
    if field.startswith("limit::"):
        return Counted.COST_LIMIT
    if node.flag("traverseAssociationGroup"):
        return Counted.JOINED_COST
    return Counted.COST


def _holder(node):
    if node.tag == "entryLink" and node.get("type") == "selectionEntryGroup":
        return Holder.GROUP_LINK
    if node.tag == "categoryLink" and not node.parent.tag.startswith("forceEntry"):
        return Holder.ENTRYS_CATEGORY_LINK
    return HOLDERS[node.tag]


def _scope(node):
    scope = node.get("scope") or "parent"
    return scope if scope in SCOPES else AN_ID


def modified_in(files):
    """Return the fields that any modifier in these files changes, among them the ids of constraints."""
    fields = set()
    for file in files:
        fields |= file.root.node.values_below("modifier", "field")
    return fields


def census(game):
    """Return, for each file of a game, how many rules of each kind it has that a roster can break."""
    files = [game.system.file, *game.files.values()]
    modified_ids = modified_in(files)
    found = {}
    for file in files:
        found[file] = Counter()
        for holder in file.root.node.descendants(*HOLDERS):
            found[file].update(rule.kind for rule in rules_on(holder) if rule.is_breakable(modified_ids))
    return found
