"""Checking loaded YAML against one of the JSON Schemas that ship with catconv, in words that its author can act on."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from catconv.bundled import SCHEMAS
from catconv.errors import CatconvError
from catconv.names import did_you_mean

if TYPE_CHECKING:
    from jsonschema import ValidationError

KeyPath = tuple[str | int, ...]

TYPE_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "empty",
}
_BOUNDS = {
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
    "const": "must be {!r}",
    "uniqueItems": "has an item twice",
}


def check_schema(value: Any, schema: str, file: str) -> None:
    """Raise the first of `schema_errors`."""
    if errors := schema_errors(value, schema, file):
        raise errors[0]


def schema_errors(value: Any, schema: str, file: str) -> list[CatconvError]:
    """What is wrong with a value from `load_yaml`, by the file `schema` of `schemas/`: unknown keys first."""
    from catconv.formats.yaml.parser import line_at

    try:
        faults = [
            (error.validator == "required", *fault) for error in _causes(value, schema) for fault in _worded(error)
        ]
    except RecursionError as error:
        raise CatconvError("is nested too deeply to be checked", file) from error
    # A missing key is most often a misspelt one, which is reported by itself.
    faults.sort(key=lambda fault: (fault[0], line_at(value, fault[1]) or 0))
    return [CatconvError(at_path(path, words), file, line_at(value, path)) for _, path, words in dict.fromkeys(faults)]


def at_path(path: KeyPath, words: str) -> str:
    """`units[2].cost: must be a number`"""
    spelled = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")
    return f"{spelled}: {words}" if path else words


def wrong_type(value: object, types: Iterable[str]) -> str:
    found = TYPE_WORDS["object" if isinstance(value, dict) else "array" if isinstance(value, list) else "null"]
    if isinstance(value, str | int | float):
        found = repr(value[:60]) if isinstance(value, str) else json.dumps(value)
    return f"must be {' or '.join(TYPE_WORDS[name] for name in dict.fromkeys(types))}, not {found}"


def unknown_key(key: str, known: Iterable[str]) -> str:
    return f"unknown key {key[:60]!r}{did_you_mean(key, known)}"


def wrong_choice(value: object, choices: Iterable[object]) -> str:
    names = [str(choice) for choice in choices]
    return f"{str(value)[:60]!r} is not allowed{did_you_mean(str(value), names) or '; use one of ' + ', '.join(names)}"


@cache
def _validator(schema: str) -> Any:
    from jsonschema import Draft202012Validator

    return Draft202012Validator(json.loads((SCHEMAS / schema).read_bytes()))


def _causes(value: Any, schema: str) -> Iterator[ValidationError]:
    for error in _validator(schema).iter_errors(value):
        yield from _in_likeliest_branch(error)


def _in_likeliest_branch(error: ValidationError) -> Iterator[ValidationError]:
    """Of the alternatives that a value failed, the author meant one of its type, with the fewest faults at its top."""
    branches: dict[object, list[ValidationError]] = {}
    for each in error.context or ():
        branches.setdefault(each.relative_schema_path[0], []).append(each)
    fitting = [errors for errors in branches.values() if not any(map(_is_of_another_type, errors))]
    if not fitting:
        yield error
        return
    for each in min(fitting, key=lambda errors: (sum(not each.relative_path for each in errors), len(errors))):
        yield from _in_likeliest_branch(each)


def _is_of_another_type(error: ValidationError) -> bool:
    return error.validator == "type" and not error.relative_path


def _worded(error: Any) -> Iterator[tuple[KeyPath, str]]:
    path, rule, wanted = tuple(error.absolute_path), error.validator, error.validator_value
    if rule == "additionalProperties":
        known, patterns = error.schema.get("properties", {}), error.schema.get("patternProperties", ())
        for key in error.instance:
            if key not in known and not any(re.search(pattern, key) for pattern in patterns):
                yield (*path, key), unknown_key(key, known)
    elif rule == "required":
        yield from ((path, f"{key!r} is missing") for key in wanted if key not in error.instance)
    elif rule == "type" or error.context:
        types = [each.validator_value for each in error.context if _is_of_another_type(each)] or [wanted]
        yield (
            path,
            wrong_type(
                error.instance, [name for each in types for name in ([each] if isinstance(each, str) else each)]
            ),
        )
    elif rule == "enum":
        yield path, wrong_choice(error.instance, wanted)
    else:
        yield path, _BOUNDS[rule].format(wanted) if rule in _BOUNDS else error.message[-200:]
