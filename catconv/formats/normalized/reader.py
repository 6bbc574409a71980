"""Reading a normalized file, which may have been edited by hand, and saying where a mistake is."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from catconv.errors import CatconvError, NotADocumentError
from catconv.formats.document import Form
from catconv.formats.json.parser import line_of_path, object_lines
from catconv.formats.json.tree import JsonDocument, ObjectLines
from catconv.formats.kinds import GAME_KINDS, TEXT_KEY, namespace
from catconv.formats.node import Plain
from catconv.formats.normalized.writer import EXTRA_KEY, FORMAT_VERSION, OWN_TEXT_KEY, SCHEMA_KEY, VERSION_KEY
from catconv.formats.schema import KeyPath, at_path, line_at, unknown_key, wrong_choice, wrong_type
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
    """Its tree is in New Recruit's form, like that of any JSON. `schema` is the file's `$schema`, for an editor."""

    is_yaml = False
    schema: str | None = None


class _MistakeError(Exception):
    def __init__(self, words: str, *path: str | int) -> None:
        self.words = words
        self.path: KeyPath = path


def from_normalized_json(top: Plain, source: SourceText, file: str) -> NormalizedDocument:
    def lines_of(objects: list[Any]) -> list[int]:
        lines = object_lines(top, source.text)
        return [lines.get(id(each), (None, 1))[1] for each in objects]

    return _document(top, source, file, partial(line_of_path, source.text), lines_of)


def from_normalized_yaml(source: SourceText, file: str) -> NormalizedDocument:
    from catconv.formats.yaml.parser import load_yaml

    top = load_yaml(source.text, file)
    document = _document(top, source, file, partial(line_at, top), lambda objects: [each.line for each in objects])
    document.is_yaml = True
    return document


def _document(
    top: Any,
    source: SourceText,
    file: str,
    line_of: Callable[[KeyPath], int | None],
    lines_of: Callable[[list[Any]], list[int]],
) -> NormalizedDocument:
    kind = next((kind for kind in GAME_KINDS if isinstance(top, dict) and kind in top), None)
    if kind is None:
        for key, value in top.items() if isinstance(top, dict) else ():
            if isinstance(value, dict) and "battleScribeVersion" in value:
                raise CatconvError(unknown_key(key, GAME_KINDS), file, line_of((key,)))
        raise NotADocumentError("is not a roster, catalogue or game system", file)
    origins: list[tuple[Plain, Plain]] = []
    try:
        _check_top(top, kind)
        root = _within(partial(_element, kind, origins), top[kind], kind)
    except _MistakeError as mistake:
        raise CatconvError(at_path(mistake.path, mistake.words), file, line_of(mistake.path)) from None

    def find_lines() -> ObjectLines:
        lines = lines_of([written for _, written in origins])
        return {id(plain): (plain, line) for (plain, _), line in zip(origins, lines, strict=True)}

    root["xmlns"] = namespace(kind)
    document = NormalizedDocument(file, kind, Form.NORMALIZED, {kind: root}, source, find_lines)
    document.schema = top.get(SCHEMA_KEY)
    return document


def _check_top(top: Plain, kind: str) -> None:
    if VERSION_KEY not in top:
        raise _MistakeError(f"is missing; a normalized file starts with it, and it is {FORMAT_VERSION}", VERSION_KEY)
    version = top[VERSION_KEY]
    if not isinstance(version, int | float) or isinstance(version, bool) or version < 1:
        raise _MistakeError(f"must be the number {FORMAT_VERSION}", VERSION_KEY)
    if version > FORMAT_VERSION:
        raise _MistakeError(
            f"is {version}, and this catconv reads up to {FORMAT_VERSION}; upgrade catconv", VERSION_KEY
        )
    if not isinstance(top.get(SCHEMA_KEY, ""), str):
        raise _MistakeError(wrong_type(top[SCHEMA_KEY], ["string"]), SCHEMA_KEY)
    for key in top:
        if key not in (known := (VERSION_KEY, SCHEMA_KEY, kind)):
            raise _MistakeError(unknown_key(key, known), key)


def _within(read: Callable[[Any], Plain], value: Any, *steps: str | int) -> Plain:
    try:
        return read(value)
    except _MistakeError as mistake:
        mistake.path = (*steps, *mistake.path)
        raise


def _element(tag: str, origins: list[tuple[Plain, Plain]], written: Any) -> Plain:
    if not isinstance(written, dict):
        raise _MistakeError(wrong_type(written, ["object"]))
    declared, scalars = shape(tag), _scalars(tag)
    plain: Plain = {}
    origins.append((plain, written))
    for key, value in written.items():
        if key in scalars:
            types, names, choices = scalars[key]
            if type(value) not in types:
                value = _whole(value, names, key)
            if choices and value not in choices:
                raise _MistakeError(wrong_choice(value, choices), key)
            if key != OWN_TEXT_KEY or value:
                plain[TEXT_KEY if key == OWN_TEXT_KEY else key] = value
        elif key in declared.children:
            if not isinstance(value, list):
                raise _MistakeError(wrong_type(value, ["array"]), key)
            read = _alias if key == "alias" else partial(_element, declared.containers[key], origins)
            plain[key] = [_within(read, item, key, index) for index, item in enumerate(value)]
        elif key != EXTRA_KEY:
            raise _MistakeError(unknown_key(key, [*scalars, *declared.children, EXTRA_KEY]), key)
        elif isinstance(value, dict):
            plain.update({name: _bare(kept) for name, kept in value.items() if name not in written})
        else:
            raise _MistakeError(wrong_type(value, ["object"]), key)
    return plain


def _whole(value: Any, names: tuple[str, ...], key: str) -> int:
    """JSON Schema takes 2.0 for a whole number. Any other value of the wrong type is a mistake."""
    if "integer" in names and type(value) is float and value.is_integer():
        return int(value)
    hint = "; put it in quotes" if "string" in names and isinstance(value, int | float) else ""
    raise _MistakeError(wrong_type(value, names) + hint, key)


def _alias(value: Any) -> Any:
    if not isinstance(value, str):
        raise _MistakeError(wrong_type(value, ["string"]))
    return value


def _bare(value: Any) -> Any:
    """The value in plain dicts and lists, which those of YAML are not."""
    if isinstance(value, dict):
        return {key: _bare(each) for key, each in value.items()}
    return [_bare(each) for each in value] if isinstance(value, list) else value


@cache
def _scalars(tag: str) -> dict[str, tuple[tuple[type, ...], tuple[str, ...], tuple[str, ...]]]:
    """For each key that holds a scalar: its types in Python and in JSON Schema, and its choices."""
    declared = shape(tag)
    texts = [name for name in declared.children if name not in declared.containers and name != "alias"]
    typed = dict.fromkeys(texts + [OWN_TEXT_KEY] * declared.has_text, (AttributeType.TEXT, ()))
    return {
        name: (tuple(each for kind in JSON_TYPES[type_] for each in _PYTHON_TYPES[kind]), JSON_TYPES[type_], choices)
        for name, (type_, choices) in {
            **{name: (each.type, each.choices) for name, each in declared.attributes.items()},
            **typed,
        }.items()
    }
