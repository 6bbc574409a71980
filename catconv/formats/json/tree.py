"""Documents and nodes over the dicts and lists of New Recruit's JSON, which a normalized file is read into as well."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cached_property
from operator import indexOf

from catconv.errors import CatconvError
from catconv.formats.document import Document, Form
from catconv.formats.kinds import ELEMENTS_KEY, TEXT_CHILDREN, TEXT_KEY, item_name, namespace
from catconv.formats.libraries import orjson
from catconv.formats.node import Node, Plain, Scalar
from catconv.formats.syntax.scalars import as_text, by_look, given_text
from catconv.formats.text import SourceText

# Each object of a file with its line, by its `id()`. Holding the object keeps that id from being used again.
ObjectLines = dict[int, tuple[object, int]]

_NOT_ATTRIBUTES = TEXT_CHILDREN | {TEXT_KEY, "xmlns"}
_SCALARS = (str, bool, int, float)


class JsonDocument(Document):
    """A document whose tree is dicts and lists. `top` is the outermost object, with the root under the key `kind`."""

    def __init__(
        self,
        file: str,
        kind: str,
        form: Form,
        top: Plain,
        source: SourceText,
        find_lines: Callable[[], ObjectLines] = dict,
    ) -> None:
        super().__init__(file, kind, form, source)
        self.top = top
        self._find_lines = find_lines

    @property
    def root(self) -> JsonNode:
        return JsonNode(self, self.top[self.kind], self.kind, None)

    @cached_property
    def lines(self) -> ObjectLines:
        """The line of each object. They are found only when a finding needs one."""
        return self._find_lines()

    def freeze_lines(self) -> None:
        """Find the lines now. Call it before objects are added, moved or removed: lines go by their order."""
        _ = self.lines


def empty_json(kind: str, file: str, form: Form) -> JsonDocument:
    """Return a document that has only a root, without attributes."""
    return JsonDocument(file, kind, form, {kind: {"xmlns": namespace(kind)}}, SourceText())


class JsonNode(Node):
    """A node over one dict. `Node` says what each method does."""

    __slots__ = ("_container", "_parent", "data", "document")

    document: JsonDocument

    def __init__(self, document: JsonDocument, data: Plain, container: str, parent: JsonNode | None) -> None:
        self.document = document
        self.data = data
        self._container = container
        self._parent = parent

    def __eq__(self, other: object) -> bool:
        return isinstance(other, JsonNode) and other.data is self.data

    def __hash__(self) -> int:
        return id(self.data) >> 4  # The low bits of an address are always zero.

    # Reading. The engine and lint call these for every element, so they test `type(...) is`, and the usual case first.

    @property
    def tag(self) -> str:
        return item_name(self._container)

    def get(self, name: str, default: str = "") -> str:
        value = self.data.get(name)
        if type(value) is str:
            return value
        if value is None:
            return default
        if type(value) is int:
            return str(value)
        if type(value) in _SCALARS:
            return as_text(value)
        return default

    def attributes(self) -> dict[str, str]:
        found = {}
        for name, value in self.data.items():
            if name in _NOT_ATTRIBUTES:
                continue
            if type(value) is str:
                found[name] = value
            elif type(value) in _SCALARS:
                found[name] = as_text(value)
        return found

    def names(self) -> Iterable[str]:
        return self.data

    def text(self, name: str | None = None) -> str:
        if name != "alias":
            return self.get(name or TEXT_KEY)
        aliases = self.texts().get(name)
        return aliases[0] if aliases else ""

    def texts(self) -> dict[str, list[str]]:
        found = {}
        for name, value in self.data.items():
            if name in TEXT_CHILDREN and value is not None:
                texts = value if type(value) is list else [value]
                found[name] = [as_text(text) for text in texts if type(text) in _SCALARS]
        return found

    def children(self, container: str) -> list[Node]:
        items = self.data.get(container)
        if not items:
            return []
        if type(items) is list:
            document = self.document
            found: list[Node] = [JsonNode(document, item, container, self) for item in items if type(item) is dict]
            if len(found) == len(items):
                return found
        elif container == "repeats" and type(items) is not dict:  # Also the name of an attribute.
            return []
        raise CatconvError(f"{container!r} must be a list of objects", self.document.file, self.line)

    def containers(self) -> dict[str, list[Node]]:
        document = self.document
        found: dict[str, list[Node]] = {}
        for name, items in self.data.items():
            if type(items) is list and items and type(items[0]) is dict and name != ELEMENTS_KEY:
                found[name] = [JsonNode(document, item, name, self) for item in items if type(item) is dict]
        return found

    def descendants(self, *tags: str) -> Iterator[Node]:
        found: list[Node] = []
        self._collect_descendants(frozenset(tags), found)
        return iter(found)

    def count_below(self, *tags: str) -> int:
        count = 0
        pending = [self.data]
        # The list grows while it is read.
        for data in pending:
            for name, items in data.items():
                if type(items) is list and name != ELEMENTS_KEY:
                    children = [item for item in items if type(item) is dict]
                    pending += children
                    if item_name(name) in tags:
                        count += len(children)
        return count

    def _collect_descendants(self, tags: frozenset[str], found: list[Node]) -> None:
        for name, items in self.data.items():
            if type(items) is not list or name == ELEMENTS_KEY:
                continue
            is_wanted = not tags or item_name(name) in tags
            for item in items:
                if type(item) is dict:
                    node = JsonNode(self.document, item, name, self)
                    if is_wanted:
                        found.append(node)
                    node._collect_descendants(tags, found)

    @property
    def parent(self) -> Node | None:
        return self._parent

    @property
    def line(self) -> int | None:
        found = self.document.lines.get(id(self.data))
        if found is None:
            return None
        _, line = found
        return line

    def plain(self) -> Plain:
        return self.data

    def raw(self) -> bytes:
        return orjson.dumps(self.data)

    def unknown(self) -> list[Plain]:
        elements = self.data.get(ELEMENTS_KEY)
        return elements if type(elements) is list else []

    def remarks(self) -> list[str]:
        return []

    # Editing.

    def set(self, name: str, value: Scalar | None) -> None:
        if value is None:
            self.data.pop(name, None)
            return
        text = given_text(value)
        # A value that does not change keeps its type: the editor leaves some numbers as strings.
        if name not in self.data or text != self.get(name):
            self.data[name] = by_look(text)

    def set_text(self, text: str, name: str | None = None) -> None:
        if name is not None:
            self.set_texts(name, [text])
        elif text or TEXT_KEY in self.data:
            self.data[TEXT_KEY] = text

    def set_texts(self, name: str, texts: Sequence[str]) -> None:
        if not texts:
            self.data.pop(name, None)
        elif name == "alias" or len(texts) > 1:
            self.data[name] = list(texts)
        else:
            self.data[name] = texts[0]

    def append(self, container: str, attributes: Mapping[str, Scalar | None]) -> Node:
        data = {}
        for name, value in attributes.items():
            if value is not None:
                data[name] = by_look(given_text(value))
        return self._add(container, data)

    def append_copy(self, container: str, original: Node) -> Node:
        return self._add(container, deepcopy(original.plain()))

    def fill(self, plain: Plain) -> None:
        self.document.freeze_lines()
        self.data.update(deepcopy(plain))

    def arrange(self, container: str, order: Sequence[Node]) -> None:
        if order:
            self.document.freeze_lines()
            self.data[container] = [node.plain() for node in order]

    def set_unknown(self, elements: Sequence[Plain]) -> None:
        self.document.freeze_lines()
        self.data.pop(ELEMENTS_KEY, None)
        if elements:
            self.data[ELEMENTS_KEY] = deepcopy(list(elements))

    def add_remark(self, text: str, like: Node) -> None:
        """JSON has no comments."""

    def remove(self) -> None:
        if self._parent is None:
            return
        self.document.freeze_lines()
        items = self._parent.data.get(self._container, [])
        # `items.remove` would take out the first equal item, which may be another.
        with suppress(ValueError):
            index = indexOf(map(id, items), id(self.data))
            del items[index]
        if not items:
            self._parent.data.pop(self._container, None)

    def _add(self, container: str, data: Plain) -> Node:
        self.document.freeze_lines()
        if type(self.data.get(container)) is not list:
            self.data[container] = []
        self.data[container].append(data)
        return JsonNode(self.document, data, container, self)
