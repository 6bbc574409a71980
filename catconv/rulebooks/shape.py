"""Holding a rulebook's file against the schema, with plainer words for the slips that newcomers make."""

import re
from collections.abc import Iterator
from itertools import pairwise

from catconv.errors import CatconvError
from catconv.formats.schema_check import schema_errors
from catconv.formats.yaml_source import YamlMap

_SHEET_KEYS = frozenset({"price", "stats", "model", "size", "equipment", "options", "abilities", "text", "like"})
_OTHER_WORDS = {
    **dict.fromkeys(("cost", "points", "pts"), "price"),
    **dict.fromkeys(("max", "maximum", "up to"), "at most"),
    **dict.fromkeys(("min", "minimum"), "at least"),
    **dict.fromkeys(("weapons", "wargear", "gear"), "equipment"),
    "description": "text",
    "message": "says",
}
_UNKNOWN_KEY = re.compile(r"unknown key '([^']*)'(;.*)?$")


def check_shape(page: YamlMap, file: str) -> None:
    errors = schema_errors(page, "rulebook.schema.json", file)
    if not errors:
        return
    for line, reason in (*_without_headings(page), *_cut_at_commas(page)):
        raise CatconvError(reason, file, line)
    reason = errors[0].reason
    if found := _UNKNOWN_KEY.search(reason):
        if meant := _OTHER_WORDS.get(found[1].casefold()):
            reason = f"{reason.removesuffix(found[2] or '')}; did you mean {meant!r}?"
        elif not found[2]:
            reason += "; the rulebook reference lists the keys"
    raise CatconvError(reason, file, errors[0].line)


def _without_headings(page: YamlMap) -> Iterator[tuple[int, str]]:
    for section in "units", "equipment":
        headings = page.get(section)
        for name, table in headings.items() if isinstance(headings, YamlMap) else ():
            if isinstance(table, dict) and any(
                key in _SHEET_KEYS and not isinstance(table[key], dict) for key in table
            ):
                yield (
                    page[section].lines[name],
                    f"{name!r} needs a heading between it and `{section}`, such as `Troops:`",
                )


def _cut_at_commas(value: object) -> Iterator[tuple[int, str]]:
    """In `{text: Old, but sharp}`, YAML takes what follows the comma for a key."""
    if isinstance(value, YamlMap):
        for before, key in pairwise(value):
            if value[key] is None and isinstance(value[before], str) and value.lines[key] == value.lines[before]:
                yield (
                    value.lines[key],
                    f"the text of {before!r} ends at its comma, before {key[:60]!r}; put it in quotes",
                )
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _cut_at_commas(each)
