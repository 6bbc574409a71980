"""What a sync did to one file."""

from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    """A file is restored if the lock knew it and the folder had lost it, and merged if it keeps the user's edits."""

    ADDED = "added"
    UPDATED = "updated"
    MERGED = "merged"
    REMOVED = "removed"
    RESTORED = "restored"


class FileChange(NamedTuple):
    """What happened to the `file` of the game system or catalogue that is called `name`."""

    action: Action
    file: str
    name: str
    old_revision: int | None
    new_revision: int | None


class ChangedContents(NamedTuple):
    """What the files of a sync held and what they hold now, by name. None stands for no file.

    A file that was only missing has no `old` content, since to get it back changes nothing of the game.
    """

    old: dict[str, bytes | None]
    new: dict[str, bytes | None]
