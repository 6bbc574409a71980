"""Users' text as text, in a terminal, in JSON and in CSV."""

import re
from collections.abc import Iterable
from fractions import Fraction

import orjson

from catconv.exact import Costs, spelled
from catconv.findings import Finding

# Control characters, line separators, and the marks that turn the direction of the text after them.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_LAYOUT = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def one_line(text: str) -> str:
    """Text that a terminal shows and does not obey: a line break becomes a space, any other control its escape."""
    return _CONTROLS.sub(lambda found: " " if found[0] in "\t\n\r" else ascii(found[0])[1:-1], text)


def finding_fields(finding: Finding) -> dict[str, object]:
    fields: dict[str, object] = finding._asdict()
    if not finding.explanation:
        del fields["explanation"]
    return fields


def as_json(value: object) -> bytes:
    """Indented UTF-8 JSON, in which exact numbers are decimals and findings are objects."""
    try:
        return orjson.dumps(value, default=_jsonable, option=_LAYOUT)
    except orjson.JSONEncodeError:
        return orjson.dumps(_within_range(value), default=_jsonable, option=_LAYOUT)


def _within_range(value: object) -> object:
    """orjson takes no integer past 64 bits, and no file name that is not Unicode."""
    if isinstance(value, Finding):
        value = finding_fields(value)
    if isinstance(value, dict):
        return {_within_range(key): _within_range(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_within_range, value))
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    return Fraction(value) if type(value) is int else value


def _jsonable(value: object) -> object:
    if isinstance(value, Fraction):
        return orjson.Fragment(spelled(value))
    if isinstance(value, Finding):
        return finding_fields(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")


def as_csv(header: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """CSV for a spreadsheet: UTF-8 with a byte-order mark, and no text cell that would be read as a formula."""
    import csv
    import io

    out = io.StringIO()
    csv.writer(out).writerows([_cell(value) for value in row] for row in (header, *rows))
    return out.getvalue().encode("utf-8-sig", errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, Fraction):
        return spelled(value)
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return "'" + value
    return value


def priced(costs: Costs) -> str:
    return ", ".join(f"{spelled(value)} {name}" for name, value in costs.items())
