"""As much of orjson as catconv uses, on the standard library's `json`, for where orjson cannot be had.

It refuses what orjson refuses and `json` does not: `NaN`, a number past a double, half of a character and deep nesting.
Its errors are in orjson's words. A float with an exponent may be written otherwise, as `1e-07` for `1e-7`.
"""

import json
import math
import re
from collections.abc import Callable
from enum import Enum
from itertools import accumulate
from json import JSONDecodeError as JSONDecodeError
from typing import Any, NoReturn

JSONEncodeError = TypeError

OPT_INDENT_2 = 1
OPT_SORT_KEYS = 2
OPT_APPEND_NEWLINE = 4

_DEEPEST_READ = 1024
_DEEPEST_WRITTEN = 254
_WHOLE_NUMBERS = range(-(1 << 63), 1 << 64)
_MOST_DIGITS = 20
_OTHER_THAN_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
# No text that can be written has half of a character, so this can hold the place of a fragment.
_PLACEHOLDER = "\udfff"

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_HIGH, _LOW = r"\\u[dD][89abAB][0-9a-fA-F]{2}", r"\\u[dD][c-fC-F][0-9a-fA-F]{2}"
_LONE_SURROGATE = rf"\\\\|{_HIGH}{_LOW}|({_HIGH}|{_LOW})"
_END = "unexpected end of data"
_NO_VALUE = "unexpected character, expected a JSON value"
# orjson's words for those of `json`.
_CAUSES = {
    "Expecting property name": "unexpected character, expected a string key",
    "Expecting ':'": "unexpected character, expected ':' after key",
    "Invalid control character": "unexpected control character in string",
    "Invalid \\": "invalid escaped sequence in string",
    "Extra data": "unexpected content after document",
}
# What is wrong with a number, by the text around the place at which `json` stopped reading it.
_NUMBER_FAULTS = {
    r"(?<=[^\d.eE+-]0)\d|(?<=[^eE]-0)\d": "number with leading zero is not allowed",
    r"(?<=\d)\.(?!\d)": "no digit after decimal point",
    r"(?<=\d)[eE](?![-+]?\d)": "no digit after exponent sign",
}


class Fragment:
    """Text that is JSON already."""

    def __init__(self, text: str) -> None:
        self.text = text


class _RefusedValueError(Exception):
    """A number or a word that only `json` reads. It has the cause and that token."""


def loads(content: bytes) -> Any:
    """Return the value of UTF-8 JSON."""
    try:
        text = content.decode()
    except UnicodeDecodeError:
        raise JSONDecodeError("str is not valid UTF-8", "", 0) from None
    # This comes first, since `json` recurses in C, and a browser's stack is small.
    if _depth(content) > _DEEPEST_READ:
        raise JSONDecodeError("depth limit exceeded", text, 0)
    try:
        value = json.loads(text, parse_int=_whole_number, parse_float=_decimal, parse_constant=_refuse_constant)
    except RecursionError:
        raise JSONDecodeError("depth limit exceeded", text, 0) from None
    except _RefusedValueError as error:
        raise _at_token(text, *error.args) from None
    except JSONDecodeError as error:
        _refuse_lone_surrogates(text[: error.pos])
        raise _in_orjsons_words(error) from None
    _refuse_lone_surrogates(text)
    return value


def dumps(value: object, default: Callable[[Any], Any] | None = None, option: int | None = None) -> bytes:
    """Return a value as UTF-8 JSON. `default` gives the form of a value of any other type."""
    option = option or 0
    fragments: list[str] = []
    if default:
        value = _with_plain_types(value, default, fragments)
    layout: dict[str, Any] = {"indent": 2} if option & OPT_INDENT_2 else {"separators": (",", ":")}
    try:
        text = json.dumps(value, ensure_ascii=False, allow_nan=False, sort_keys=bool(option & OPT_SORT_KEYS), **layout)
        if fragments:
            pieces = text.split(f'"{_PLACEHOLDER}"')
            text = "".join(piece + fragment for piece, fragment in zip(pieces, [*fragments, ""], strict=True))
        content = text.encode()
    except (ValueError, RecursionError) as error:
        raise JSONEncodeError(str(error)) from error
    if _depth(content) > _DEEPEST_WRITTEN:
        raise JSONEncodeError("Recursion limit reached")
    if option & OPT_APPEND_NEWLINE:
        content += b"\n"
    return content


def _with_plain_types(value: Any, default: Callable[[Any], Any], fragments: list[str]) -> Any:
    """Return a copy for `json`, which would write a named tuple as a list, and collect its fragments in order."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, dict):
        return {key: _with_plain_types(item, default, fragments) for key, item in value.items()}
    if isinstance(value, list) or type(value) is tuple:
        return [_with_plain_types(item, default, fragments) for item in value]
    if isinstance(value, Fragment):
        fragments.append(value.text)
        return _PLACEHOLDER
    if isinstance(value, Enum):
        return value.value
    try:
        replacement = default(value)
    except TypeError as error:
        raise JSONEncodeError(f"Type is not JSON serializable: {type(value).__name__}") from error
    return _with_plain_types(replacement, default, fragments)


def _brackets(content: bytes) -> bytes:
    """Return the brackets and braces that stand outside strings."""
    without_escapes = content.replace(b"\\\\", b"").replace(b'\\"', b"")
    # Taking out two quotes that touch leaves every other sign inside or outside a string as it was.
    structure = without_escapes.translate(None, _OTHER_THAN_STRUCTURE).replace(b'""', b"")
    return b"".join(structure.split(b'"')[::2])


def _depth(content: bytes) -> int:
    return max(accumulate(map(_STEPS.__getitem__, _brackets(content))), default=0)


def _whole_number(token: str) -> int | float:
    if len(token) <= _MOST_DIGITS and int(token) in _WHOLE_NUMBERS:
        return int(token)
    return _decimal(token)


def _decimal(token: str) -> float:
    number = float(token)
    if math.isinf(number):
        raise _RefusedValueError("number is infinity when parsed as double", token)
    return number


def _refuse_constant(token: str) -> NoReturn:
    raise _RefusedValueError("no digit after sign" if token.startswith("-") else _NO_VALUE, token)


def _at_token(text: str, cause: str, token: str) -> JSONDecodeError:
    """Return an error at the first place where a token stands outside a string."""
    places = re.finditer(rf"{_STRING}|({re.escape(token)})", text)
    return JSONDecodeError(cause, text, next(place.start() for place in places if place[1]))


def _refuse_lone_surrogates(text: str) -> None:
    if "\\ud" not in text and "\\uD" not in text:
        return
    for found in re.finditer(_LONE_SURROGATE, text):
        if found[1]:
            raise JSONDecodeError("no low surrogate in string", text, found.start())


def _in_orjsons_words(error: JSONDecodeError) -> JSONDecodeError:
    text, position = error.doc, error.pos
    rest = text[position:]
    before = text[:position].rstrip()
    is_cut_word = any(word.startswith(rest) for word in ("true", "false", "null", "-"))
    if not rest or error.msg.startswith("Unterminated") or (is_cut_word and error.msg == "Expecting value"):
        return JSONDecodeError(_END, text, len(text))
    # From Python 3.13 on, `json` reports this itself, at the comma.
    if "trailing comma" in error.msg:
        return JSONDecodeError("trailing comma is not allowed", text, position)
    closing = "}" if "property name" in error.msg else "]"
    if before.endswith(",") and rest.startswith(closing):
        return JSONDecodeError("trailing comma is not allowed", text, len(before) - 1)
    return JSONDecodeError(_cause(error), text, position)


def _cause(error: JSONDecodeError) -> str:
    text, position = error.doc, error.pos
    for words, cause in _CAUSES.items():
        if error.msg.startswith(words):
            return cause
    if error.msg == "Expecting value":
        for word in "true", "false", "null":
            if text[position] == word[0]:
                return f"invalid literal, expected '{word}'"
        return "no digit after sign" if text[position] in "+-." else _NO_VALUE
    for fault, cause in _NUMBER_FAULTS.items():
        if re.compile(fault).match(text, position):
            return cause
    return f"unexpected character, expected ',' or '{_innermost_closing(text[:position])}'"


def _innermost_closing(text: str) -> str:
    """Return the sign that would close the last list or object that is open at the end of the text."""
    closings = []
    for sign in _brackets(text.encode()).decode():
        if sign in "[{":
            closings.append("]" if sign == "[" else "}")
        else:
            closings.pop()
    return closings[-1]
