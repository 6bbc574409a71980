"""`--fetch`: run the `sync` that a list's missing data asks for."""

from collections.abc import Callable
from pathlib import Path

from catconv.distribution.synced.sync import sync
from catconv.errors import CatconvError, SourceGoneError
from catconv.submissions.missing.overrides import OVERRIDES_NAME
from catconv.submissions.missing.supplies import Supply


class Fetcher:
    """Syncs each source at most once in a run. `failures` has why a source could not be fetched.

    With `may_update`, a copy that is already synced may be brought up to date, unless it keeps to a ref.
    """

    def __init__(self, announce: Callable[[str], None] | None, failures: dict[str, str], *, may_update: bool) -> None:
        self._announce = announce or _keep_silent
        self._failures = failures
        self._may_update = may_update
        self._fetched: set[Path] = set()

    def fetch(self, supply: Supply) -> bool:
        """Sync a supply if that is allowed and has not been tried, and return whether there may be new data."""
        if supply.source in self._failures or supply.folder in self._fetched:
            return False
        if supply.folder and (supply.is_pinned or not self._may_update):
            return False
        self._announce(f"fetching {supply.shown}")
        try:
            report = sync(supply.folder or supply.source)
        except CatconvError as error:
            self._failures[supply.source] = _cause_of(error, supply)
            self._announce(f"{supply.shown} could not be fetched: {self._failures[supply.source]}")
            return False
        self._fetched.add(report.folder)
        self._announce(f"fetched {supply.shown} into {report.folder}")
        return True


def _cause_of(error: CatconvError, supply: Supply) -> str:
    if isinstance(error, SourceGoneError) and supply.folder is None:
        return f"{error.reason}, or give the game's source in {OVERRIDES_NAME}, in your data folder"
    return error.reason


def _keep_silent(_message: str) -> None:
    pass
