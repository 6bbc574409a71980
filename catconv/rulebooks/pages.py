"""The files of a rulebook, as values that know where they were written."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from catconv.errors import CatconvError
from catconv.exact import Number, parse_number, spelled
from catconv.findings import Location
from catconv.formats.reading import read_file
from catconv.formats.yaml_source import YamlList, YamlMap, load_yaml
from catconv.rulebooks.shape import check_shape

FORMAT_VERSION = 1


class Written:
    """A value of a rulebook. Its shape is what the schema allows."""

    __slots__ = ("location", "value")

    def __init__(self, value: Any, location: Location) -> None:
        self.value = value
        self.location = location

    def get(self, key: str) -> Written | None:
        if not isinstance(self.value, YamlMap) or key not in self.value:
            return None
        return Written(self.value[key], Location(self.location.file, self.value.lines[key]))

    def __getitem__(self, key: str) -> Written:
        """The value of a key, which is None if it is absent."""
        return self.get(key) or Written(None, self.location)

    def items(self) -> Iterator[tuple[str, Written]]:
        return ((key, self[key]) for key in self.value or ())

    def each(self) -> list[Written]:
        """The items of a list. One item may be written without the list."""
        if isinstance(self.value, YamlList):
            places = (Location(self.location.file, line) for line in self.value.lines)
            return [Written(*pair) for pair in zip(self.value, places, strict=True)]
        return [] if self.value is None else [self]

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_number(self) -> bool:
        return isinstance(self.value, int | float)

    @property
    def text(self) -> str:
        if self.is_number:
            return spelled(self.number)
        return "" if self.value is None else " ".join(self.value.split())

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(item.text for item in self.each())

    @property
    def number(self) -> Number:
        number = (
            parse_number(str(self.value)) if not isinstance(self.value, float) or math.isfinite(self.value) else None
        )
        if number is None:
            raise self.error(f"{self.value!r} must be a number")
        return number

    def saying(self, value: object) -> Written:
        """A key, or a part of this value, as if it were written in its place."""
        return Written(value, self.location)

    def error(self, reason: str) -> CatconvError:
        return CatconvError(reason, *self.location)


def read_pages(path: Path, *, trusted: bool = False) -> list[Written]:
    """The file and those that it includes, each once. A `trusted` book skips the schema, which is slow."""
    pages: dict[Path, Written] = {}
    pending = [path]
    while pending:
        current = pending.pop()
        if current.resolve() not in pages:
            page = pages[current.resolve()] = _page(current, trusted, first=not pages)
            pending += reversed([_included(name, current, path.parent) for name in page["include"].each()])
    return list(pages.values())


def _page(path: Path, trusted: bool, first: bool) -> Written:
    file = str(path)
    page = Written(load_yaml(read_file(path), file), Location(file))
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


def _included(name: Written, including: Path, folder: Path) -> Path:
    path = including.parent / name.text.replace("\\", "/")
    if not path.resolve().is_relative_to(folder.resolve()):
        raise name.error(f"cannot include {name.text!r}: it is outside the rulebook's folder")
    if not path.is_file():
        from catconv.formats.nearest import did_you_mean

        beside = (file.name for file in including.parent.iterdir())
        raise name.error(f"cannot include {name.text!r}: there is no such file{did_you_mean(name.text, beside)}")
    return path
