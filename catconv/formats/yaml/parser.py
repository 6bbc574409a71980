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

# A number has a group only if it has a fraction or an exponent.
_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]{0,39})(\.[0-9]{0,40})?|(\.[0-9]{1,40}))([eE][-+]?[0-9]{1,2})?\Z")
_WORDS = {
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
}
_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")
_OTHER_TAGS = [f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null", "map", "seq")]
_ALLOWED_TAGS = {None, *_TEXT_TAGS, *_OTHER_TAGS}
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
    """Return the file's one document: a `YamlMap`, a `YamlList`, a scalar, or None if it is empty."""
    if len(content) > limits.MAX_FILE_BYTES:
        raise limits.too_large(file)
    text = typed_text(content, file).encode()
    try:
        return _YamlBuilder(yaml.parse(text, _LOADER), file).build_document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from error
    except yaml.YAMLError as error:
        # A character that YAML does not allow is reported with its offset, and not its line.
        line = text.count(b"\n", 0, getattr(error, "position", 0)) + 1
        raise YamlSyntaxError(f"is not valid YAML: {getattr(error, 'reason', error)}", file, line) from error


def _syntax_error(error: yaml.MarkedYAMLError, text: bytes, file: str) -> CatconvError:
    line = None
    if error.problem_mark:
        line = error.problem_mark.line + 1
    if "nesting depth" in str(error.problem):  # libyaml looks ahead, and may reach a limit of its own first.
        return limits.too_deep(file, line)
    if line and _is_indented_with_a_tab(text, line):
        cause = "it is indented with a tab; use spaces"
    else:
        cause = " ".join(part for part in (error.problem, error.context) if part)
    return YamlSyntaxError(f"is not valid YAML: {cause}", file, line)


def _is_indented_with_a_tab(text: bytes, line: int) -> bool:
    lines = text.splitlines()
    return line <= len(lines) and lines[line - 1].lstrip(b" ").startswith(b"\t")


class _SizedValue(NamedTuple):
    """A value, with the number of values and of levels in it once its aliases are expanded."""

    value: Any
    size: int = 1
    height: int = 0


class _YamlBuilder:
    """Builds values from the parser's events.

    PyYAML's own composer recurses in C without a limit, and its constructor forgets lines.
    """

    def __init__(self, events: Iterator[Any], file: str) -> None:
        self._events = events
        self._file = file
        self._anchors: dict[str, _SizedValue] = {}
        self._values_from_aliases = 0

    def build_document(self) -> Any:
        found = None
        for event in self._events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            value = self._build(next(self._events), level=1).value
            if value is None:
                continue  # A stray `---` makes an empty document, which does no harm.
            if found is not None:
                raise self._error("has more than one YAML document; remove this `---`", event)
            found = value
        return found

    def _build(self, event: Any, level: int) -> _SizedValue:
        """Build the value that starts with this event."""
        if isinstance(event, yaml.AliasEvent):
            return self._expand_alias(event, level)
        if event.tag not in _ALLOWED_TAGS:
            raise self._error(f"has the YAML tag {event.tag}; put the text in quotes", event)
        if isinstance(event, yaml.ScalarEvent):
            built = _SizedValue(_scalar_of(event))
        elif level > limits.MAX_DEPTH:
            raise limits.too_deep(self._file, _line_of(event))
        elif isinstance(event, yaml.SequenceStartEvent):
            built = self._build_list(event, level)
        else:
            built = self._build_map(event, level)
        if event.anchor:
            self._anchors[event.anchor] = built
        return built

    def _expand_alias(self, event: Any, level: int) -> _SizedValue:
        built = self._anchors.get(event.anchor)
        if built is None:
            raise self._error(f"has the alias *{event.anchor}, with no anchor before it", event)
        # The value is shared and not copied, but whoever walks the result meets it each time.
        self._values_from_aliases += built.size
        if self._values_from_aliases > limits.MAX_SELECTIONS:
            reason = f"has YAML aliases that expand past the limit of {limits.MAX_SELECTIONS:,} values"
            raise LimitError(reason, self._file, _line_of(event))
        if level - 1 + built.height > limits.MAX_DEPTH:
            raise limits.too_deep(self._file, _line_of(event))
        return built

    def _build_list(self, start: Any, level: int) -> _SizedValue:
        items = YamlList()
        items.line = _line_of(start)
        items.lines = []
        size, height = 1, 0
        for event in self._events:
            if isinstance(event, yaml.SequenceEndEvent):
                break
            item = self._build(event, level + 1)
            items.append(item.value)
            items.lines.append(_line_of(event))
            size += item.size
            height = max(height, item.height)
        return _SizedValue(items, size, height + 1)

    def _build_map(self, start: Any, level: int) -> _SizedValue:
        mapping = YamlMap()
        mapping.line = _line_of(start)
        mapping.lines = {}
        size, height = 1, 0
        for event in self._events:
            if isinstance(event, yaml.MappingEndEvent):
                break
            key = self._build_key(event, mapping, level)
            item = self._build(next(self._events), level + 1)
            mapping[key] = item.value
            mapping.lines[key] = _line_of(event)
            size += item.size
            height = max(height, item.height)
        if "<<" in mapping:
            self._merge(mapping)
        return _SizedValue(mapping, size, height + 1)

    def _build_key(self, event: Any, mapping: YamlMap, level: int) -> str:
        key = self._build(event, level + 1).value
        if isinstance(event, yaml.ScalarEvent):
            key = event.value  # As it is written, even if it looks like a number.
        if not isinstance(key, str):
            raise self._error("has a key that is not text; put it in quotes", event)
        if key in mapping:
            reason = f"has the key {key!r} twice; the first is on line {mapping.lines[key]}"
            raise CatconvError(reason, self._file, _line_of(event))
        return key

    def _merge(self, mapping: YamlMap) -> None:
        """Replace the key `<<` by the keys of the mappings that it holds. The mapping's own keys stay."""
        others = mapping.pop("<<")
        line = mapping.lines.pop("<<")
        if not isinstance(others, list):
            others = [others]
        for other in others:
            if not isinstance(other, YamlMap):
                raise YamlSyntaxError("has a `<<` that merges something other than a mapping", self._file, line)
            for key, value in other.items():
                mapping.setdefault(key, value)
                mapping.lines.setdefault(key, other.lines[key])

    def _error(self, reason: str, event: Any) -> YamlSyntaxError:
        return YamlSyntaxError(reason, self._file, _line_of(event))


def _line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _scalar_of(event: Any) -> Any:
    text = event.value
    is_quoted = event.style and not event.tag
    if is_quoted or event.tag in _TEXT_TAGS:
        return text
    number = _NUMBER.match(text)
    if number is None:
        return _WORDS.get(text, text)
    if number.lastindex:
        return float(text)
    return int(text)
