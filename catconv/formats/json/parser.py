"""JSON text to dicts and lists, within the limit on nesting, and the line of each object when one is asked for."""

import re
from collections.abc import Iterator
from typing import Any

import orjson

from catconv.errors import CatconvError
from catconv.formats import limits
from catconv.formats.json.tree import ObjectLines
from catconv.formats.text import conflict_in

_DEEPEST_WRITTEN_BY_ORJSON = 254
_UP_TO_AN_OBJECT = rb'(?:[^"{]++|"(?:[^"\\]++|\\.)*+")*+\{'


def parse_json(text: bytes, file: str) -> Any:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg or "recursion" in error.msg or _opens_too_many(text):
            raise limits.too_deep(file) from error
        if "UTF-8" in error.msg:
            raise CatconvError("is not UTF-8, as JSON must be; save it as UTF-8", file) from error
        cause = f"is not valid JSON at line {error.lineno}: {error.msg}"
        raise conflict_in(text, file) or CatconvError(cause, file, error.lineno) from error
    if _is_too_deep(value):
        raise limits.too_deep(file)
    return value


def _opens_too_many(text: bytes) -> bool:
    return re.match(rb"(?:[^\[\]{}]*+[\[{]){%d}" % (limits.MAX_DEPTH + 1), text) is not None


def _is_too_deep(value: object) -> bool:
    """orjson refuses to write past a fixed depth, and finds that out many times faster than a walk in Python."""
    for _ in range(_DEEPEST_WRITTEN_BY_ORJSON - limits.MAX_DEPTH):
        value = [value]
    try:
        orjson.dumps(value)
    except orjson.JSONEncodeError:
        return True
    return False


def object_lines(top: object, text: bytes) -> ObjectLines:
    """The n-th object of the tree starts at the n-th brace of the text."""
    objects: list[object] = []
    _collect(top, objects)
    return {id(each): (each, line) for each, line in zip(objects, _brace_lines(text), strict=False)}


def _collect(value: Any, objects: list[object]) -> None:
    if type(value) is dict:
        objects.append(value)
        value = value.values()
    for each in value:
        if type(each) is dict or type(each) is list:
            _collect(each, objects)


def _brace_lines(text: bytes) -> Iterator[int]:
    line, position = 1, 0
    up_to_an_object = re.compile(_UP_TO_AN_OBJECT).match
    while found := up_to_an_object(text, position):
        line += text.count(b"\n", position, found.end())
        position = found.end()
        yield line


def line_of_path(text: bytes, path: tuple[str | int, ...]) -> int | None:
    """The line of the key or item at the end of a path."""
    wanted = list(path)
    here: list[Any] = []
    previous = b""
    for token in re.finditer(rb'"(?:[^"\\]++|\\.)*+"|[^\s"\[\]{},:]++|\S', text):
        sign = token[0]
        if previous in (b"{", b"[", b",") and sign not in (b"}", b"]"):
            here[-1] = here[-1] + 1 if type(here[-1]) is int else orjson.loads(sign)
            if here == wanted:
                return text.count(b"\n", 0, token.start()) + 1
        if sign in (b"{", b"["):
            here.append("" if sign == b"{" else -1)
        elif sign in (b"}", b"]"):
            here.pop()
        previous = sign
    return None
