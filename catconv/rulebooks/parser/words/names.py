"""Every name that a page of a rulebook defines. They are collected first, so that pages may come in any order."""

from __future__ import annotations

from collections.abc import Iterator

from catconv.rulebooks.model.book import ability_name
from catconv.rulebooks.model.written import WrittenValue


def names_defined_in(page: WrittenValue) -> Iterator[str]:
    """Yield every name that a page gives to something."""
    yield from page["faction"].texts
    yield from page["factions"].texts
    for key in "forces", "lists", "option sets":
        yield from page[key].value or ()
    for name, _ in page["abilities"].items():
        yield ability_name(name)
    for key in "units", "equipment":
        for heading, table in page[key].items():
            yield heading
            for name, sheet in table.items():
                if name != "every":
                    yield name
                yield from _names_on_sheet(sheet)
    yield from _names_in_lines(page["options"])
    for _, lines in page["option sets"].items():
        yield from _names_in_lines(lines)


def describes_a_variant(details: WrittenValue) -> bool:
    """Return whether the details of a choice describe equipment of its own, and not only the terms of the offer."""
    return details.is_mapping and bool(details.value.keys() - {"price", "replaces"})


def _names_on_sheet(sheet: WrittenValue) -> Iterator[str]:
    yield from sheet["categories"].texts
    yield from sheet["model"].texts
    for name, model in sheet["models"].items():
        yield name
        yield from _names_on_sheet(model)
    yield from _names_in_lines(sheet["options"])
    yield from _names_in_lines(sheet["model options"])


def _names_in_lines(lines: WrittenValue) -> Iterator[str]:
    for line in lines.each():
        choose = line.get("choose")
        if choose:
            yield from line["name"].texts
        for choice in (choose or line).each():
            if not choice.is_mapping:
                continue
            for name, details in choice.items():
                if describes_a_variant(details):
                    yield name
                    yield from _names_on_sheet(details)
