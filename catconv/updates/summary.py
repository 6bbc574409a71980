"""What a sync changed, in the terms of `diff`: in the data, and for some lists."""

import os

from catconv.changes.diff.run import Comparison, compare_sources
from catconv.distribution.synced.results import SyncReport
from catconv.errors import CatconvError, MissingDataError
from catconv.sources.source import open_folder_with


def summarize(synced: SyncReport, rosters: str | os.PathLike[str] | None) -> Comparison | None:
    """Compare a folder before and after a sync. Return None after a first sync, or one that changed no data.

    This never raises, as the sync is done by now. What went wrong is among the comparison's `errors`.
    """
    if not synced.contents.old:
        return None
    try:
        old = open_folder_with(synced.folder, synced.contents.old)
        new = open_folder_with(synced.folder, synced.contents.new)
        if not old.files:
            return None
        comparison = compare_sources(old, new, rosters)
    except Exception as error:  # Even a fault of ours must not pass for a failed sync.
        reason = f"what the update changes could not be worked out ({str(error) or type(error).__name__})"
        return Comparison([], None, [CatconvError(reason, str(synced.folder))])
    # A player's folder has lists of other games too.
    errors = [error for error in comparison.errors if not isinstance(error, MissingDataError)]
    return comparison._replace(errors=errors)
