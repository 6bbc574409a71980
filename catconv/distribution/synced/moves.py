"""What to tell a user whose source has moved or vanished."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from catconv.addresses import is_address
from catconv.distribution.remote.origins import resolved_source
from catconv.distribution.synced.lock import Lock
from catconv.errors import SourceGoneError
from catconv.output.shell import catconv_command
from catconv.sources.home import NoHomeError, data_home


@contextmanager
def advice_if_gone(given: str | None, lock: Lock | None, folder: Path) -> Iterator[None]:
    """Add to a `SourceGoneError` what became of the folder, and the command that points it at another source."""
    try:
        yield
    except SourceGoneError as error:
        if lock and (given is None or lock.is_from(given)):
            # Another source would not inherit the ref, and a frozen copy would thaw.
            pinned = ["--ref", lock.ref] if lock.ref else []
            command = catconv_command("sync", "NEW-SOURCE", folder, *pinned)
            reason = f"the source is gone ({error.reason}). Your copy is kept. To point it at another: {command}"
        elif lock is None and given and is_address(resolved_source(given)):
            command = catconv_command("sync", "NEW-SOURCE", *_unless_chosen_for_the_user(folder))
            reason = f"the source is gone, or never was there ({error.reason}). If it has moved: {command}"
        else:
            raise
        raise SourceGoneError(reason, error.file) from error


def _unless_chosen_for_the_user(folder: Path) -> list[Path]:
    """Return the folder as an argument, or none if it lies in the data folder, where it is named after its source."""
    with suppress(NoHomeError):
        if folder.parent == data_home():
            return []
    return [folder]
