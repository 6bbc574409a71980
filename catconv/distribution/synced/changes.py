"""What a sync did to one file."""

from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    """A file is restored if the lock knew it and the folder had lost it."""

    ADDED = "added"
    UPDATED = "updated"
    REMOVED = "removed"
    RESTORED = "restored"


class FileChange(NamedTuple):
    """What happened to the `file` of the game system or catalogue that is called `name`."""

    action: Action
    file: str
    name: str
    old_revision: int | None
    new_revision: int | None
