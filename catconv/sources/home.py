"""Where synced data lies: the user's data folder, and what `sync` keeps beside a repository's files."""

import os
from pathlib import Path

LOCK_NAME = "catconv.lock"
STATE_FOLDER = ".catconv"
JOURNAL = f"{STATE_FOLDER}/journal.json"


def data_home() -> Path:
    """Return `$CATCONV_HOME`, or else the place that the operating system has for an application's data."""
    chosen = os.environ.get("CATCONV_HOME")
    if chosen:
        return Path(chosen).expanduser()
    import platformdirs  # Imported late, since most commands are given their data.

    return platformdirs.user_data_path("catconv", appauthor=False)


def synced_folders() -> list[Path]:
    """Return the repositories that have been synced into the user's data folder, by name."""
    return sorted(lock.parent for lock in data_home().glob(f"*/{LOCK_NAME}"))
