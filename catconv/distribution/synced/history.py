"""The history of a synced folder's source, fetched when the data of another day is first asked for.

It has a cache of its own, since each sync cuts the history of the other one short.
"""

from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from catconv.distribution.remote.git import fetch_whole_history
from catconv.distribution.remote.origins import origin_of
from catconv.distribution.synced.lock import Lock
from catconv.distribution.synced.sync import source_to_ask
from catconv.errors import CatconvError
from catconv.sources.git import GitError, run_git
from catconv.sources.home import HISTORY_CACHE
from catconv.sources.journal import digest, open_transaction

_SECONDS_OF_SILENCE = 30
# Another process of the same batch may be fetching all of it.
_SECONDS_TO_WAIT = 900


def is_from_git(folder: Path, lock: Lock) -> bool:
    """Return whether a folder was synced from a repository, or from the files of a checkout on this machine."""
    return lock.commit is not None or Path(lock.source, ".git").exists() or (folder / HISTORY_CACHE).exists()


def fetch_history(folder: Path, lock: Lock, day: date | None) -> tuple[Path, str]:
    """Return a repository with the history of a synced folder, and the ref of its newest commit.

    The source is asked once after each sync, and again only if it was last asked before `day` was over.
    """
    cache = folder / HISTORY_CACHE
    # A ref's name records for which sync it was fetched, and the last day that was over everywhere by then.
    prefix = f"refs/catconv/{digest(lock.as_bytes())[:16]}"
    if ref := _fetched_ref(cache, prefix, day):
        return cache, ref
    with open_transaction(folder, _SECONDS_TO_WAIT):
        if ref := _fetched_ref(cache, prefix, day):
            return cache, ref
        ref = f"{prefix}/{(datetime.now(UTC) - timedelta(hours=36)).date()}"
        try:
            with source_to_ask(None, lock, folder) as source:
                commit = fetch_whole_history(origin_of(source, versioned=True), lock.ref, cache, _SECONDS_OF_SILENCE)
        except CatconvError as error:
            advice = "try again when its source can be reached, or name a git checkout of it with --data"
            raise CatconvError(f"its history cannot be fetched ({error}); {advice}", str(folder)) from error
        run_git(cache, "update-ref", ref, commit)
    return cache, ref


def _fetched_ref(cache: Path, prefix: str, day: date | None) -> str | None:
    """Return the latest ref that was fetched for this sync, unless commits of `day` may have come since."""
    try:
        # With its folder named, git cannot take a checkout further up for the cache.
        listed = run_git(cache, "--git-dir=.git", "for-each-ref", "--format=%(refname)", prefix)
    except GitError:
        return None
    latest = max(listed.decode().split(), default=None)
    if latest and day and latest < f"{prefix}/{day}":
        return None
    return latest
