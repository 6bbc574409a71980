"""YAML as plain values that know their lines, read safely and within the limits.

Scalars are read as in YAML 1.2, so `no`, `1:30`, `007` and dates stay text. Every key is text.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from catconv.errors import CatconvError, LimitError
from catconv.formats import limits
from catconv.formats.text import typed_text

NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]{0,39})(\.[0-9]{0,40})?|(\.[0-9]{1,40}))([eE][-+]?[0-9]{1,2})?\Z")
_WORDS = {
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
}
_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")
_TAGS = {None, *_TEXT_TAGS, *(f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null", "map", "seq"))}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class YamlSyntaxError(CatconvError):
    """The text is not YAML."""


class YamlMap(dict[str, Any]):
    """A mapping. `line` is where it starts, and `lines` has the line of each key."""

    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]


class YamlList(list[Any]):
    """A sequence. `line` is where it starts, and `lines` has the line of each item."""

    __slots__ = ("line", "lines")
    line: int
    lines: list[int]


def load_yaml(content: bytes, file: str) -> Any:
    """The file's one document: a `YamlMap`, a `YamlList`, a scalar, or None if it is empty."""
    if len(content) > limits.MAX_FILE_BYTES:
        raise limits.too_large(file)
    text = typed_text(content, file).encode()
    try:
        return _Builder(yaml.parse(text, _LOADER), file).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        if "nesting depth" in str(error.problem):  # libyaml looks ahead, and may reach a limit of its own first.
            raise limits.too_deep(file, line) from error
        tabbed = line and re.match(rb" *\t", b"".join(text.splitlines()[line - 1 : line]))
        cause = (
            "it is indented with a tab; use spaces"
            if tabbed
            else " ".join(filter(None, (error.problem, error.context)))
        )
        raise YamlSyntaxError(f"is not valid YAML: {cause}", file, line) from error
    except yaml.YAMLError as error:
        line = text.count(b"\n", 0, getattr(error, "position", 0)) + 1
        raise YamlSyntaxError(f"is not valid YAML: {getattr(error, 'reason', error)}", file, line) from error


class _SizedValue(NamedTuple):
    """A value, with the number of values and of levels in it once its aliases are expanded."""

    value: Any
    size: int = 1
    height: int = 0


class _Builder:
    """PyYAML's own composer recurses in C without a limit, and its constructor forgets lines."""

    def __init__(self, events: Iterator[Any], file: str) -> None:
        self._events = events
        self._file = file
        self._anchors: dict[str, _SizedValue] = {}
        self._expanded = 0

    def document(self) -> Any:
        found = None
        for event in self._events:
            if (
                isinstance(event, yaml.DocumentStartEvent)
                and (value := self._build(next(self._events), 1).value) is not None
            ):
                if found is not None:
                    raise YamlSyntaxError(
                        "has more than one YAML document; remove this `---`", self._file, _line(event)
                    )
                found = value
        return found

    def _build(self, event: Any, level: int) -> _SizedValue:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, level)
        if event.tag not in _TAGS:
            raise YamlSyntaxError(f"has the YAML tag {event.tag}; put the text in quotes", self._file, _line(event))
        if isinstance(event, yaml.ScalarEvent):
            built = _SizedValue(_scalar(event))
        elif level > limits.MAX_DEPTH:
            raise limits.too_deep(self._file, _line(event))
        else:
            built = self._list(event, level) if isinstance(event, yaml.SequenceStartEvent) else self._map(event, level)
        if event.anchor:
            self._anchors[event.anchor] = built
        return built

    def _alias(self, event: Any, level: int) -> _SizedValue:
        if (built := self._anchors.get(event.anchor)) is None:
            raise YamlSyntaxError(f"has the alias *{event.anchor}, with no anchor before it", self._file, _line(event))
        self._expanded += built.size
        if self._expanded > limits.MAX_SELECTIONS:
            reason = f"has YAML aliases that expand past the limit of {limits.MAX_SELECTIONS:,} values"
            raise LimitError(reason, self._file, _line(event))
        if level - 1 + built.height > limits.MAX_DEPTH:
            raise limits.too_deep(self._file, _line(event))
        return built

    def _list(self, start: Any, level: int) -> _SizedValue:
        items, size, height = YamlList(), 1, 0
        items.line, items.lines = _line(start), []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            item = self._build(event, level + 1)
            items.append(item.value)
            items.lines.append(_line(event))
            size, height = size + item.size, max(height, item.height)
        return _SizedValue(items, size, height + 1)

    def _map(self, start: Any, level: int) -> _SizedValue:
        mapping, size, height = YamlMap(), 1, 0
        mapping.line, mapping.lines = _line(start), {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._key(event, mapping, level)
            item = self._build(next(self._events), level + 1)
            mapping[key], mapping.lines[key] = item.value, _line(event)
            size, height = size + item.size, max(height, item.height)
        if "<<" in mapping:
            self._merge(mapping)
        return _SizedValue(mapping, size, height + 1)

    def _key(self, event: Any, mapping: YamlMap, level: int) -> str:
        built = self._build(event, level + 1)
        key = event.value if isinstance(event, yaml.ScalarEvent) else built.value
        if not isinstance(key, str):
            raise YamlSyntaxError("has a key that is not text; put it in quotes", self._file, _line(event))
        if key in mapping:
            raise CatconvError(
                f"has the key {key!r} twice; the first is on line {mapping.lines[key]}", self._file, _line(event)
            )
        return key

    def _merge(self, mapping: YamlMap) -> None:
        merged, line = mapping.pop("<<"), mapping.lines.pop("<<")
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, YamlMap):
                raise YamlSyntaxError("has a `<<` that merges something other than a mapping", self._file, line)
            for key, value in other.items():
                mapping.setdefault(key, value)
                mapping.lines.setdefault(key, other.lines[key])


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _scalar(event: Any) -> Any:
    text = event.value
    if event.tag in _TEXT_TAGS or (event.style and not event.tag):
        return text
    if number := NUMBER.match(text):
        return float(text) if number.lastindex else int(text)
    return _WORDS.get(text, text)
