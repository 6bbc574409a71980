"""What the files of `--rules` say of an event beside its rules: the limit, the data to judge on, and waivers."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.exact import Number
from catconv.findings import Location
from catconv.names import did_you_mean
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.book import read_book
from catconv.rulebooks.parser.pages import read_pages
from catconv.rulebooks.rulebook import MAIN_FILE
from catconv.validation.events.waivers import Waiver
from catconv.validation.results import Event

_ONCE = ("limit", "data")


class WrittenLimit(NamedTuple):
    """`cost` is the name of a cost type, or empty for the game's points."""

    cost: str
    value: Number
    location: Location


class EventFiles:
    """Reading them fetches nothing. `name` is empty if the rules are a game's alone."""

    def __init__(self, rules: Sequence[str | os.PathLike[str]]) -> None:
        paths = (path / MAIN_FILE if path.is_dir() else path for path in map(Path, rules))
        books = [read_pages(path) for path in {path.resolve(): path for path in paths if path.is_file()}.values()]
        self._files = [Path(page.location.file) for pages in books for page in pages]
        events = sorted(filter(_is_for_an_event, books), key=lambda pages: not _has_settings(pages))
        # A mistake in the rules is better found before a download than after it.
        self.name = next(iter([read_book(pages).name for pages in events]), "")
        limit, self._data = (_stated_once(key, events) for key in _ONCE)
        self.limits = _limits(limit) if limit else ()
        self.waivers = [_waiver(each) for pages in events for page in pages for each in page["waivers"].each()]

    @property
    def paths(self) -> list[Path]:
        """All that is the event's own: its files, and its data."""
        return [*self._files, *([_data_path(self._data)] if self._data else [])]

    def data(self, fetching: Callable[[str], None] | None = None) -> tuple[Path | None, Event]:
        """Where the data is, and how it came there. `fetching` is told the source if it has to be asked."""
        if self._data is None:
            return None, Event(self.name)
        path = _data_path(self._data)
        if self._data.is_mapping:
            return path, _synced(self._data, path, fetching)._replace(name=self.name)
        if not os.path.exists(path):  # noqa: PTH110 (pathlib raises for an address too long to be a name)
            beside = os.listdir(path.parent) if os.path.isdir(path.parent) else ()  # noqa: PTH112, PTH208
            hint = did_you_mean(path.name, beside) or "; to fetch data, write `data: {source: ADDRESS}`"
            raise self._data.error(f"data: there is no {self._data.value!r}, seen from this file's folder{hint}")
        return path, Event(self.name)


def _has_settings(pages: list[WrittenValue]) -> bool:
    return any(page.get(key) for page in pages for key in (*_ONCE, "waivers"))


def _is_for_an_event(pages: list[WrittenValue]) -> bool:
    return _has_settings(pages) or not any(page["units"].value for page in pages)


def _stated_once(key: str, books: list[list[WrittenValue]]) -> WrittenValue | None:
    """Only a file that the user named may choose the data, since that may start a download."""
    if included := [page[key] for pages in books for page in pages[1:] if page.get(key)]:
        raise included[0].error(f"`{key}` belongs in the file that --rules names, not in one that it includes")
    stated = [pages[0][key] for pages in books if pages[0].get(key)]
    if len(stated) > 1:
        raise stated[1].error(f"`{key}` is set at {stated[0].location} too; keep one of them")
    return stated[0] if stated else None


def _limits(limit: WrittenValue) -> tuple[WrittenLimit, ...]:
    by_cost = limit.items() if limit.is_mapping else [("", limit)]
    return tuple(WrittenLimit(cost, written.number, written.location) for cost, written in by_cost)


def _waiver(written: WrittenValue) -> Waiver:
    for key in "list", "finding", "reason":
        if not written[key].text:
            raise written[key].error(f"a waiver's `{key}` cannot be blank")
    name = str(written["list"].value).strip().replace("\\", "/")
    return Waiver(name, written["finding"].text, written["line"].value, written["reason"].text, written.location)


def _data_path(data: WrittenValue) -> Path:
    file = Path(data.location.file)
    return file.with_name(f"{file.stem}-data") if data.is_mapping else _from_its_file(data)


def _from_its_file(path: WrittenValue) -> Path:
    typed: str = os.path.expanduser(path.value.strip().replace("\\", "/"))  # noqa: PTH111 (pathlib may raise)
    return Path(path.location.file).parent / typed


def _source(written: WrittenValue) -> str:
    """A path counts from the event's file, and a mistyped one must not be taken for `OWNER/REPO`."""
    path = _from_its_file(written)
    is_path = ":" not in written.value and (path.parent.is_dir() or written.value.startswith("."))
    return str(path.absolute()) if is_path else str(written.value)


def _synced(data: WrittenValue, folder: Path, fetching: Callable[[str], None] | None) -> Event:
    """The source is asked once for each revision. After that the lock holds, whatever the source has come to offer."""
    from catconv.distribution.lock import read_lock
    from catconv.distribution.origins import recorded_form, without_credentials
    from catconv.distribution.sync import sync

    revision = None if data["revision"].text in ("", "HEAD") else data["revision"].text
    try:
        source, lock = _source(data["source"]), read_lock(folder)
        if lock and lock.source != recorded_form(source):
            reason = f"holds the data of {lock.source}; delete the folder to fetch {recorded_form(source)} instead"
            raise CatconvError(reason, str(folder))
        if lock is None or lock.ref != revision:
            if fetching:
                fetching(without_credentials(data["source"].text))
            sync(source, folder, ref=revision or ("HEAD" if lock else None))
        report = sync(source, folder, locked=True)
    except CatconvError as error:
        raise data.error(f"data: {error}") from error
    return Event("", without_credentials(data["source"].text), report.ref, report.commit)
