"""What to tell a user whose source has moved or vanished."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from catconv.addresses import is_address
from catconv.distribution.remote.origins import resolved_source
from catconv.distribution.synced.lock import Lock
from catconv.errors import SourceGoneError
from catconv.output.shell import catconv_command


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
            reason = f"the source is gone, or never was there ({error.reason}). If it has moved, sync its new address"
        else:
            raise
        raise SourceGoneError(reason, error.file) from error
