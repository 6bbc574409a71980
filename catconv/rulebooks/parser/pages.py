"""The files of a rulebook, as values that know where they were written."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from catconv.errors import CatconvError
from catconv.findings import Location
from catconv.formats.reader import read_file
from catconv.formats.schema import schema_errors
from catconv.formats.yaml.parser import YamlMap, load_yaml
from catconv.rulebooks.model.written import WrittenValue

FORMAT_VERSION = 1


def read_pages(path: Path, *, trusted: bool = False) -> list[WrittenValue]:
    """The file and those that it includes, each once. A `trusted` book skips the schema, which is slow."""
    pages: dict[Path, WrittenValue] = {}
    pending = [path]
    while pending:
        current = pending.pop()
        if current.resolve() not in pages:
            page = pages[current.resolve()] = _page(current, trusted, first=not pages)
            pending += reversed([_included(name, current, path.parent) for name in page["include"].each()])
    return list(pages.values())


def _page(path: Path, trusted: bool, first: bool) -> WrittenValue:
    file = str(path)
    page = WrittenValue(load_yaml(read_file(path), file), Location(file))
    if not page.is_mapping:
        raise page.error("is not a rulebook: it must be a mapping, with keys such as `name`, `units` and `rules`")
    if first and page.get("army"):
        raise page.error("is an army list, not a rulebook")
    version = page["rulebook"]
    if version.is_number and version.number > FORMAT_VERSION:
        raise version.error(
            f"is a rulebook of format {version.text}, and this catconv reads up to {FORMAT_VERSION}; upgrade catconv"
        )
    if not trusted:
        check_shape(page.value, file)
    return page


def _included(name: WrittenValue, including: Path, folder: Path) -> Path:
    path = including.parent / name.text.replace("\\", "/")
    if not path.resolve().is_relative_to(folder.resolve()):
        raise name.error(f"cannot include {name.text!r}: it is outside the rulebook's folder")
    if not path.is_file():
        from catconv.names import did_you_mean

        beside = (file.name for file in including.parent.iterdir())
        raise name.error(f"cannot include {name.text!r}: there is no such file{did_you_mean(name.text, beside)}")
    return path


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
