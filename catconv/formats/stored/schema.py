"""Whether a stored file is one of ours and not too new, in words that its author can act on.

`check_stored({"formatVersion": 2}, LOCK, "catconv.lock")` raises "is a lock of format version 2, and this catconv
reads up to 1; upgrade catconv". The values may come from YAML, JSON or TOML; only those from YAML know their lines.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from catconv.bundled import SCHEMAS
from catconv.errors import CatconvError
from catconv.names import did_you_mean

if TYPE_CHECKING:
    from jsonschema import ValidationError

# The keys and indexes that lead from the top of a file to a value.
KeyPath = tuple[str | int, ...]


class StoredFormat(NamedTuple):
    """A kind of file that users keep, and that later releases must therefore go on reading."""

    noun: str
    schema: str | None  # Its file in `schemas/`.
    version_key: str = "formatVersion"
    version: int = 1  # The one that is written, and the highest that is read.


ARMY_LIST = StoredFormat("a list", "army-list.schema.json")
BASELINE = StoredFormat("a baseline", "baseline.schema.json")
CONFIG = StoredFormat("a configuration", "config.schema.json", version_key="version")
LOCK = StoredFormat("a lock", "lock.schema.json")
# jsonschema is too slow for a whole catalogue, so `normalized/reader` checks one against the format table.
NORMALIZED = StoredFormat("a normalized file", schema=None)
RULEBOOK = StoredFormat("a rulebook", "rulebook.schema.json", version_key="rulebook", version=2)
SOURCES = StoredFormat("a table of sources", "sources.schema.json", version_key="version")

TYPE_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "empty",
}
_KEYWORD_WORDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "exclusiveMaximum": "must be less than {}",
    "minItems": "must have at least {} item(s)",
    "maxItems": "must have at most {} item(s)",
    "minProperties": "must have at least {} key(s)",
    "maxProperties": "must have at most {} key(s)",
    "minLength": "must have at least {} character(s)",
    "maxLength": "must have at most {} character(s)",
    "pattern": "must match the pattern {}",
    "uniqueItems": "has an item twice",
}
_LONGEST_QUOTE = 60


class NewerFormatError(CatconvError):
    """The file is of a version that a later release of catconv writes."""


class _Mismatch(NamedTuple):
    """One place at which a value does not fit its schema."""

    path: KeyPath
    words: str
    is_missing_key: bool = False


def check_stored(top: Any, stored: StoredFormat, file: str) -> None:
    """Raise if a file's content is too new, or else if it does not fit its schema."""
    check_version(top, stored, file)
    if stored.schema:
        check_schema(top, stored.schema, file)


def check_version(top: Any, stored: StoredFormat, file: str) -> None:
    """Raise `NewerFormatError` if a file's content names a version that is too new. This does not load jsonschema.

    A version that is missing, or is no number, is left for the schema to report.
    """
    if not isinstance(top, dict):
        return
    version = top.get(stored.version_key)
    if isinstance(version, str) and re.fullmatch(r"\d{1,9}", version):
        version = int(version)
    if isinstance(version, int | float):
        check_version_number(version, stored, file, line_at(top, [stored.version_key]))


def check_version_number(version: float, stored: StoredFormat, file: str, line: int | None = None) -> None:
    """Raise `NewerFormatError` if a version is too new. This serves a file that has no keys, such as a pasted list."""
    if version > stored.version:
        reason = f"is {stored.noun} of format version {version}, and this catconv reads up to {stored.version}"
        raise NewerFormatError(f"{reason}; upgrade catconv", file, line)


def check_schema(value: Any, schema: str, file: str) -> None:
    """Raise the first of `schema_errors`."""
    errors = schema_errors(value, schema, file)
    if errors:
        raise errors[0]


def schema_errors(value: Any, schema: str, file: str) -> list[CatconvError]:
    """Return all that is wrong with a value by the file `schema` of `schemas/`, in the order of its lines."""
    mismatches: list[_Mismatch] = []
    try:
        for error in _validator(schema).iter_errors(value):
            for cause in _likeliest_causes(error):
                mismatches.extend(_mismatches(cause))
    except RecursionError as error:
        raise CatconvError("is nested too deeply to be checked", file) from error

    # Missing keys come last: most often the key is misspelt, and that is reported by itself.
    mismatches.sort(key=lambda mismatch: (mismatch.is_missing_key, line_at(value, mismatch.path) or 0))
    errors = []
    for mismatch in dict.fromkeys(mismatches):
        errors.append(CatconvError(at_path(mismatch.path, mismatch.words), file, line_at(value, mismatch.path)))
    return errors


def line_at(value: Any, path: Iterable[str | int]) -> int | None:
    """Return the line of the key or item at the end of a path, or of the last one on it that exists.

    Only the mappings and lists of `load_yaml` know their lines. For any other value the result is None.
    """
    line = getattr(value, "line", None)
    for step in path:
        try:
            line, value = value.lines[step], value[step]
        except (AttributeError, LookupError, TypeError):
            break
    return line


def at_path(path: KeyPath, words: str) -> str:
    """Return the words with their path before them: `units[2].cost: must be a number`."""
    if not path:
        return words
    spelled = ""
    for step in path:
        if isinstance(step, int):
            spelled += f"[{step}]"
        else:
            spelled += f".{step}"
    return f"{spelled.removeprefix('.')}: {words}"


def wrong_type(value: object, types: Iterable[str]) -> str:
    """Return the words for a value that is of none of these JSON Schema types."""
    wanted = " or ".join(TYPE_WORDS[name] for name in dict.fromkeys(types))
    return f"must be {wanted}, not {_described(value)}"


def unknown_key(key: str, known: Iterable[str]) -> str:
    """Return the words for a key that is not allowed, with the nearest one that is."""
    return f"unknown key {key[:_LONGEST_QUOTE]!r}{did_you_mean(key, known)}"


def wrong_choice(value: object, choices: Iterable[object]) -> str:
    """Return the words for a value that is none of the choices, with the nearest choice or else all of them."""
    text = str(value)
    names = [str(choice) for choice in choices]
    advice = did_you_mean(text, names)
    if not advice:
        advice = f"; use one of {', '.join(names)}"
    return f"{text[:_LONGEST_QUOTE]!r} is not allowed{advice}"


def _described(value: object) -> str:
    if value is None:
        return TYPE_WORDS["null"]
    if isinstance(value, dict):
        return TYPE_WORDS["object"]
    if isinstance(value, list):
        return TYPE_WORDS["array"]
    if isinstance(value, str):
        quoted = repr(value[:_LONGEST_QUOTE])
        return f"the text {quoted}" if value.isdecimal() else quoted
    if isinstance(value, int | float):
        return json.dumps(value)
    return str(value)  # TOML has dates and times.


@cache
def _validator(schema: str) -> Any:
    from jsonschema import Draft202012Validator  # Slow to import, and most commands check no schema.

    return Draft202012Validator(json.loads((SCHEMAS / schema).read_bytes()))


def _likeliest_causes(error: ValidationError) -> Iterator[ValidationError]:
    """Yield the error itself or, if the value failed several alternatives, the errors of the one its author meant.

    That is taken to be an alternative of the value's own type, with the fewest errors at its top.
    """
    by_alternative: dict[object, list[ValidationError]] = {}
    for inner in error.context or ():
        by_alternative.setdefault(inner.relative_schema_path[0], []).append(inner)

    of_its_type = []
    for errors in by_alternative.values():
        if not any(map(_wants_another_type, errors)):
            of_its_type.append(errors)
    if not of_its_type:
        yield error
        return
    for inner in min(of_its_type, key=_error_counts):
        yield from _likeliest_causes(inner)


def _wants_another_type(error: ValidationError) -> bool:
    return error.validator == "type" and not error.relative_path


def _error_counts(errors: list[ValidationError]) -> tuple[int, int]:
    """Return how many of an alternative's errors are about the value itself, and how many there are in all."""
    at_the_top = [error for error in errors if not error.relative_path]
    return len(at_the_top), len(errors)


def _mismatches(error: Any) -> Iterator[_Mismatch]:
    """Put one of jsonschema's errors into our words. It may be about several keys."""
    path = tuple(error.absolute_path)
    keyword = error.validator
    if keyword == "additionalProperties":
        known = error.schema.get("properties", {})
        patterns = error.schema.get("patternProperties", ())
        for key in error.instance:
            if key not in known and not any(re.search(pattern, key) for pattern in patterns):
                yield _Mismatch((*path, key), unknown_key(key, known))
    elif keyword == "required":
        for key in error.validator_value:
            if key not in error.instance:
                yield _Mismatch(path, f"{key!r} is missing", is_missing_key=True)
    elif keyword == "type" or error.context:
        yield _Mismatch(path, wrong_type(error.instance, _wanted_types(error)))
    elif keyword == "const":
        yield _Mismatch(path, f"must be {error.validator_value!r}, not {_described(error.instance)}")
    elif keyword == "enum":
        yield _Mismatch(path, wrong_choice(error.instance, error.validator_value))
    elif keyword in _KEYWORD_WORDS:
        yield _Mismatch(path, _KEYWORD_WORDS[keyword].format(error.validator_value))
    else:
        # jsonschema's message starts with the whole value, and ends with the cause.
        yield _Mismatch(path, error.message[-200:])


def _wanted_types(error: Any) -> list[str]:
    """Return the types that the failed schema allows, in all its alternatives."""
    type_errors = [inner for inner in error.context if _wants_another_type(inner)]
    names = []
    for type_error in type_errors or [error]:
        if isinstance(type_error.validator_value, str):
            names.append(type_error.validator_value)
        else:
            names.extend(type_error.validator_value)
    return names
