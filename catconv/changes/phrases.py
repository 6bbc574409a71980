"""Elements in a player's words: "at most 3 in the roster", "set pts to 160 when at least 6 models"."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from catconv.formats.content import LOGIC_TAGS, value_of
from catconv.formats.document import Document
from catconv.formats.kinds import ELEMENTS_KEY, TEXT_KEY
from catconv.formats.node import Node

_NOUNS = {
    "gameSystem": "game system",
    "catalogueLink": "catalogue link",
    "categoryEntry": "category",
    "categoryLink": "category",
    "characteristic": "stat",
    "characteristicType": "stat column",
    "conditionGroup": "condition",
    "constraint": "limit",
    "costType": "cost type",
    "forceEntry": "force",
    "forceEntryLink": "force",
    "infoGroup": "set of rules",
    "localConditionGroup": "condition",
    "modifierGroup": "modifiers",
    "profileType": "profile type",
    "selectionEntry": "option",
    "selectionEntryGroup": "group",
}
_COMPARISONS = {
    "atLeast": "at least",
    "atMost": "at most",
    "equalTo": "exactly",
    "greaterThan": "more than",
    "lessThan": "fewer than",
    "max": "at most",
    "min": "at least",
    "notEqualTo": "other than",
}
_ACTIONS = {
    "set": "set {field} to {value}",
    "increment": "raise {field} by {value}",
    "decrement": "lower {field} by {value}",
    "multiply": "multiply {field} by {value}",
    "divide": "divide {field} by {value}",
    "append": "append {value} to {field}",
    "prepend": "prepend {value} to {field}",
}
_FIELDS = {
    ELEMENTS_KEY: "unknown elements",
    "defaultAmount": "default amount",
    "defaultCostLimit": "default limit",
    "defaultSelectionEntryId": "default choice",
    "publicationId": "publication",
}
_KINDS_OF_ENTRY = {"any": "selections", "unit": "units", "model": "models", "upgrade": "upgrades"}
_WORDS_OF_THE_FORMAT = frozenset({"hidden", "name", "category", "description", "page", "error", "warning", "info"})
_SCOPES = ("parent", "force", "roster", "ancestor", "primary-catalogue", "primary-category", "root-entry", "unit")
_TYPED = ("cost", "characteristic")


def noun(node: Node) -> str:
    """What a player calls this kind of thing."""
    tag, kind = node.tag, node.get("type")
    at_the_top = node.parent == node.document.root
    if (tag, kind) in (("selectionEntry", "model"), ("entryLink", "selectionEntry")) and at_the_top:
        return "unit"
    if tag == "selectionEntry" and kind in ("unit", "model"):
        return kind
    if tag in ("entryLink", "infoLink") and kind:
        tag = kind
    return _NOUNS.get(tag, tag)


def name_of(node: Node) -> str:
    return node.get("name").strip() or node.get("id") or node.tag


def lineage(node: Node | None) -> Iterator[Node]:
    """The node and those above it, up to the root."""
    while node is not None:
        yield node
        node = node.parent


def holder(node: Node) -> Node:
    """The nearest thing with a name of its own: the entry that a cost, a limit or a condition belongs to."""
    parts = (*_TYPED, "constraint", "costLimit", "attribute")
    named = (each for each in lineage(node) if each.get("id") and each.tag not in LOGIC_TAGS and each.tag not in parts)
    return next(named, node.document.root)


def path_of(node: Node) -> tuple[str, ...]:
    """The names that lead to a node from the top of its file, less the groups on the way and repeated names."""
    steps = [step for step in lineage(holder(node)) if step != node.document.root][::-1]
    names = [name_of(step) for step in steps if step.tag != "selectionEntryGroup" or step in (steps[0], steps[-1])]
    return tuple(name for before, name in pairwise(["", *names]) if name != before)


class Phrases:
    """Words for limits, modifiers and conditions, in which ids are looked up: first in their own file, then in the
    `others`, each of which is read only if it is needed.
    """

    def __init__(self, others: Iterable[Document] = ()) -> None:
        self._unread = iter(others)
        self._indexes: dict[Document, dict[str, Node]] = {}
        self._elsewhere: dict[str, Node] = {}

    def find(self, id: str, near: Node) -> Node | None:
        if not id or id in _WORDS_OF_THE_FORMAT:
            return None
        if found := self._index(near.document).get(id):
            return found
        while id not in self._elsewhere and (document := next(self._unread, None)):
            for key, node in self._index(document).items():
                self._elsewhere.setdefault(key, node)
        return self._elsewhere.get(id)

    def _index(self, document: Document) -> dict[str, Node]:
        if document not in self._indexes:
            index = self._indexes[document] = {document.root.get("id"): document.root}
            for node in document.root.descendants():
                index.setdefault(node.get("typeId" if node.tag in _TYPED else "id"), node)
                # Without the rest of the game, the label on a link is the only name of its target.
                if node.tag in ("categoryLink", "catalogueLink"):
                    index.setdefault(node.get("targetId"), node)
        return self._indexes[document]

    def name(self, id: str, near: Node) -> str:
        found = self.find(id, near)
        if found is None:
            return id
        return f"the {found.get('type')} limit" if found.tag == "constraint" else name_of(found)

    def field(self, node: Node, name: str) -> str:
        """What to call an attribute or a text of a node, beside the name of the node's holder."""
        if (node.tag, name) == ("cost", "value") or name == TEXT_KEY:
            return name_of(node)
        name = _FIELDS.get(name, name)
        return name if holder(node) == node else f"{name} of {noun(node)} ({self.describe(node)})"

    def describe(self, node: Node, value: str | None = None) -> str:
        """A part of an entry with all that it holds, and with `value` for its own; anything else by its name."""
        if node.tag in ("modifier", "modifierGroup"):
            return f"{self.action(node, value)} {self.circumstances(node)}".strip()
        if node.tag in LOGIC_TAGS or node.tag == "constraint":
            return self._test(node, value)
        if node.tag == "cost":
            return f"{value_of(node)} {name_of(node)}"
        return f"{name_of(node)} {node.text().strip()}".strip()

    def action(self, modifier: Node, value: str | None = None) -> str:
        if modifier.tag == "modifierGroup":
            members = [*modifier.children("modifiers"), *modifier.children("modifierGroups")]
            return "; ".join(self.describe(member) for member in members) or "nothing"
        kind, field, value = modifier.get("type"), modifier.get("field"), value or value_of(modifier)
        if (kind, field) == ("set", "hidden"):
            return "hide" if value == "true" else "show"
        if field == "category":
            value = self.name(value, modifier)
        template = _ACTIONS.get(kind, "{kind} {field} {value}")
        return template.format(kind=kind, field=self.name(field, modifier), value=value).strip()

    def circumstances(self, modifier: Node) -> str:
        repeats = " and ".join(self._test(repeat) for repeat in modifier.children("repeats"))
        found = self._tests(modifier)
        tests = found[0][1:-1] if len(found) == 1 and found[0].startswith("(") else " and ".join(found)
        return f"{repeats} when {tests}".strip() if tests else repeats

    def _tests(self, node: Node) -> list[str]:
        containers = ("conditions", "conditionGroups", "localConditionGroups")
        return [self._test(test) for container in containers for test in node.children(container)]

    def _test(self, node: Node, value: str | None = None) -> str:
        kind = node.get("type")
        if node.tag == "conditionGroup":
            tests = self._tests(node)
            if kind in ("and", "or"):
                return tests[0] if len(tests) == 1 else f"({f' {kind} '.join(tests)})"
            return f"{kind} ({', '.join(tests)})"
        if node.tag == "repeat":
            return f"for every {self._count(node, value)}"
        if kind in ("instanceOf", "notInstanceOf"):
            verb = "is" if kind == "instanceOf" else "is not"
            return f"{self._scope(node) or 'it'} {verb} {self._subject(node)}"
        inner = " and ".join(self._tests(node))
        return f"{_COMPARISONS.get(kind, kind)} {self._count(node, value)}" + (f" for which {inner}" if inner else "")

    def _count(self, query: Node, value: str | None) -> str:
        field, subject, scope = query.get("field", "selections"), self._subject(query), self._scope(query)
        words = [(value or value_of(query)) + ("%" if query.flag("percentValue") else "")]
        if field == "selections":
            words.append(subject)
        else:
            words.append("forces" if field == "forces" else self.name(field.removeprefix("limit::"), query))
            words.append("agreed" if field.startswith("limit::") else "")
            words.append(f"of {subject}" if subject not in ("", "selections") else "")
        words.append(f"in {scope}" if scope and (scope, query.tag) != ("the parent", "constraint") else "")
        return " ".join(word for word in words if word)

    def _subject(self, query: Node) -> str:
        id = query.get("childId")
        if id in _KINDS_OF_ENTRY:
            return _KINDS_OF_ENTRY[id]
        name = self.name(id, query)
        return query.get("childName", id) if name == id else name

    def _scope(self, query: Node) -> str:
        scope = query.get("scope")
        if scope in ("", "self") or scope == holder(query).get("id"):
            return ""
        return f"the {scope.replace('-', ' ')}" if scope in _SCOPES else self.name(scope, query)
