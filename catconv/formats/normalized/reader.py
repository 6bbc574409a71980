"""A normalized file to a document, with the path and the line of any mistake, since it may have been edited by hand.

The result is in New Recruit's form: `{"text": "6", "extra": {"glow": true}}` becomes `{"$text": "6", "glow": true}`.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

from catconv.errors import CatconvError, NotADocumentError
from catconv.formats.document import Form
from catconv.formats.json.parser import line_of_path, object_lines
from catconv.formats.json.tree import JsonDocument, ObjectLines
from catconv.formats.kinds import GAME_KINDS, TEXT_KEY, namespace
from catconv.formats.node import Plain
from catconv.formats.normalized.writer import EXTRA_KEY, OWN_TEXT_KEY, SCHEMA_KEY
from catconv.formats.stored.schema import (
    NORMALIZED,
    KeyPath,
    at_path,
    check_version_number,
    line_at,
    unknown_key,
    wrong_choice,
    wrong_type,
)
from catconv.formats.syntax.scalars import as_text
from catconv.formats.table import AttributeType, shape
from catconv.formats.text import SourceText

JSON_TYPES = {
    AttributeType.TEXT: ("string",),
    AttributeType.BOOLEAN: ("boolean",),
    AttributeType.INTEGER: ("integer",),
    AttributeType.DECIMAL: ("number",),
    AttributeType.ANY: ("number", "boolean", "string"),
}
_PYTHON_TYPES = {"string": (str,), "boolean": (bool,), "integer": (int,), "number": (int, float)}


class NormalizedDocument(JsonDocument):
    """A document that was read from the normalized form. Its tree is in New Recruit's, like that of any JSON."""

    is_yaml = False
    schema: str | None = None  # The file's `$schema`, for an editor.


class _MistakeError(Exception):
    """A mistake in the file. Each level that it passes on its way up adds its own key to the front of `path`."""

    def __init__(self, words: str, *path: str | int) -> None:
        self.words = words
        self.path: KeyPath = path


class _ScalarRule(NamedTuple):
    """What a key that holds a scalar allows."""

    python_types: tuple[type, ...]
    json_types: tuple[str, ...]
    choices: tuple[str, ...]


def from_normalized_json(top: Plain, source: SourceText, file: str) -> NormalizedDocument:
    """Return the document of normalized JSON that has been parsed as `top`."""

    def lines_of(objects: list[Any]) -> list[int]:
        known = object_lines(top, source.text)
        lines = []
        for written in objects:
            _, line = known.get(id(written), (None, 1))
            lines.append(line)
        return lines

    return _read_document(top, source, file, partial(line_of_path, source.text), lines_of)


def from_normalized_yaml(source: SourceText, file: str) -> NormalizedDocument:
    """Return the document of normalized YAML."""
    from catconv.formats.yaml.parser import load_yaml  # PyYAML is slow to import.

    def lines_of(objects: list[Any]) -> list[int]:
        return [written.line for written in objects]

    top = load_yaml(source.text, file)
    document = _read_document(top, source, file, partial(line_at, top), lines_of)
    document.is_yaml = True
    return document


def _read_document(
    top: Any,
    source: SourceText,
    file: str,
    line_of: Callable[[KeyPath], int | None],
    lines_of: Callable[[list[Any]], list[int]],
) -> NormalizedDocument:
    """Check a file and return its document. `line_of` finds the line of a path, and `lines_of` those of objects."""
    kind = _kind_of(top, file, line_of)
    reader = _ElementReader()
    try:
        _check_version(top, file, line_of)
        _check_top_keys(top, kind)
        root = reader.read_root(kind, top[kind])
    except _MistakeError as mistake:
        raise CatconvError(at_path(mistake.path, mistake.words), file, line_of(mistake.path)) from None

    def find_lines() -> ObjectLines:
        lines = lines_of(reader.written)
        return {id(plain): (plain, line) for plain, line in zip(reader.made, lines, strict=True)}

    root["xmlns"] = namespace(kind)
    document = NormalizedDocument(file, kind, Form.NORMALIZED, {kind: root}, source, find_lines)
    document.schema = top.get(SCHEMA_KEY)
    return document


def _kind_of(top: Any, file: str, line_of: Callable[[KeyPath], int | None]) -> str:
    if isinstance(top, dict):
        for kind in GAME_KINDS:
            if kind in top:
                return kind
        for key, value in top.items():
            is_misspelt_root = isinstance(value, dict) and "battleScribeVersion" in value
            if is_misspelt_root:
                raise CatconvError(unknown_key(key, GAME_KINDS), file, line_of((key,)))
    raise NotADocumentError("is not a roster, catalogue or game system", file)


def _check_version(top: Plain, file: str, line_of: Callable[[KeyPath], int | None]) -> None:
    key = NORMALIZED.version_key
    if key not in top:
        raise _MistakeError(f"is missing; a normalized file starts with it, and it is {NORMALIZED.version}", key)
    version = top[key]
    if type(version) not in (int, float) or version < 1:
        raise _MistakeError(f"must be the number {NORMALIZED.version}", key)
    try:
        check_version_number(version, NORMALIZED, file)
    except CatconvError as error:
        # In JSON the line takes a search through the text, so it is found only now.
        raise type(error)(error.reason, file, line_of((key,))) from None


def _check_top_keys(top: Plain, kind: str) -> None:
    if not isinstance(top.get(SCHEMA_KEY, ""), str):
        raise _MistakeError(wrong_type(top[SCHEMA_KEY], ["string"]), SCHEMA_KEY)
    known = (NORMALIZED.version_key, SCHEMA_KEY, kind)
    for key in top:
        if key not in known:
            raise _MistakeError(unknown_key(key, known), key)


class _ElementReader:
    """Turns normalized elements into New Recruit's form. `made[n]` came from `written[n]`, and so has its line."""

    def __init__(self) -> None:
        self.written: list[Plain] = []
        self.made: list[Plain] = []

    def read_root(self, kind: str, written: Any) -> Plain:
        try:
            return self._read_element(kind, written)
        except _MistakeError as mistake:
            mistake.path = (kind, *mistake.path)
            raise

    def _read_element(self, tag: str, written: Any) -> Plain:
        if not isinstance(written, dict):
            raise _MistakeError(wrong_type(written, ["object"]))
        declared = shape(tag)
        scalar_rules = _scalar_rules(tag)
        plain: Plain = {}
        self.written.append(written)
        self.made.append(plain)
        spellings = getattr(written, "spellings", {})
        for key, value in written.items():
            if key in scalar_rules:
                rule = scalar_rules[key]
                if key in spellings and str in rule.python_types:
                    value = _as_spelled(value, spellings[key], rule)
                if type(value) not in rule.python_types:
                    value = _as_whole_number(value, rule, key)
                if rule.choices and value not in rule.choices:
                    raise _MistakeError(wrong_choice(value, rule.choices), key)
                if key != OWN_TEXT_KEY:
                    plain[key] = value
                elif value:
                    plain[TEXT_KEY] = value
            elif key in declared.containers:
                plain[key] = self._read_items(key, declared.containers[key], value)
            elif key in declared.children:
                plain[key] = _read_aliases(key, value)
            elif key == EXTRA_KEY:
                plain.update(_read_extra(written))
            else:
                raise _MistakeError(unknown_key(key, [*scalar_rules, *declared.children, EXTRA_KEY]), key)
        return plain

    def _read_items(self, container: str, tag: str, written: Any) -> list[Plain]:
        if not isinstance(written, list):
            raise _MistakeError(wrong_type(written, ["array"]), container)
        items = []
        for index, item in enumerate(written):
            try:
                items.append(self._read_element(tag, item))
            except _MistakeError as mistake:
                mistake.path = (container, index, *mistake.path)
                raise
        return items


def _as_spelled(value: Any, spelling: str, rule: _ScalarRule) -> Any:
    """Return as text what YAML took for a number, unless a number is allowed here and is spelled the same."""
    if type(value) in rule.python_types and (isinstance(value, bool) or as_text(value) == spelling):
        return value
    return spelling


def _as_whole_number(value: Any, rule: _ScalarRule, key: str) -> int:
    """Return 2 for 2.0, which JSON Schema takes for a whole number. Any other value of a wrong type is a mistake."""
    if "integer" in rule.json_types and type(value) is float and value.is_integer():
        return int(value)
    words = wrong_type(value, rule.json_types)
    if "string" in rule.json_types and isinstance(value, int | float):
        words += "; put it in quotes"
    raise _MistakeError(words, key)


def _read_aliases(key: str, written: Any) -> list[str]:
    if not isinstance(written, list):
        raise _MistakeError(wrong_type(written, ["array"]), key)
    for index, alias in enumerate(written):
        if not isinstance(alias, str):
            raise _MistakeError(wrong_type(alias, ["string"]), key, index)
    return list(written)


def _read_extra(element: Plain) -> Plain:
    """Return what an element keeps under `extra`. A key that the element also has itself gives way."""
    extra = element[EXTRA_KEY]
    if not isinstance(extra, dict):
        raise _MistakeError(wrong_type(extra, ["object"]), EXTRA_KEY)
    # The table may know a key by now that an earlier release put here, so none is refused for being known.
    return {key: _without_lines(value) for key, value in extra.items() if key not in element}


def _without_lines(value: Any) -> Any:
    """Return a value in plain dicts and lists. Those of YAML are subclasses, which nodes would not take."""
    if isinstance(value, dict):
        return {key: _without_lines(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_without_lines(inner) for inner in value]
    return value


@cache
def _scalar_rules(tag: str) -> dict[str, _ScalarRule]:
    """Return the rule for each key of an element that holds a scalar."""
    declared = shape(tag)
    rules = {}
    for name, attribute in declared.attributes.items():
        rules[name] = _scalar_rule(attribute.type, attribute.choices)
    for name in declared.children:
        if name not in declared.containers and name != "alias":
            rules[name] = _scalar_rule(AttributeType.TEXT)
    if declared.has_text:
        rules[OWN_TEXT_KEY] = _scalar_rule(AttributeType.TEXT)
    return rules


def _scalar_rule(attribute_type: AttributeType, choices: tuple[str, ...] = ()) -> _ScalarRule:
    json_types = JSON_TYPES[attribute_type]
    python_types: tuple[type, ...] = ()
    for json_type in json_types:
        python_types += _PYTHON_TYPES[json_type]
    return _ScalarRule(python_types, json_types, choices)
