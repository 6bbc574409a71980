"""The user's edits of synced files, joined with an update by the merge of `catconv merge`."""

from pathlib import Path
from typing import NamedTuple

from catconv.changes.merge.conflicts import Conflict, ConflictKind, Side
from catconv.changes.merge.run import Version, merge_versions
from catconv.distribution.synced.edits import HouseEdit
from catconv.errors import CatconvError
from catconv.formats.header import header_of
from catconv.formats.reader import parse_document
from catconv.output.lines import counted


class FileConflict(NamedTuple):
    """A conflict between the user's version of a `file`, which is "ours", and the source's."""

    file: str
    conflict: Conflict


class EditConflictError(CatconvError):
    """An update was not made, as it contradicts edits of the user's."""

    def __init__(self, conflicts: list[FileConflict], folder: Path) -> None:
        reason = (
            f"{counted(len(conflicts), 'conflict')} between your edits (ours) and the update (theirs), so nothing was "
            "changed; change your edits, or add --prefer ours or --prefer theirs"
        )
        super().__init__(reason, str(folder))
        self.folder = folder
        self.conflicts = conflicts


class UpdateMerger:
    """Merges the edited files of one update. `conflicts` are those that it has settled for the side to `prefer`."""

    def __init__(self, prefer: Side | None) -> None:
        self._prefer = prefer
        self.conflicts: list[FileConflict] = []

    def __call__(self, edits: list[HouseEdit]) -> list[bytes | None]:
        """Return the merged content of each file, or None if it goes. Raise for conflicts that no side is to win."""
        merged = [self._merge(edit) for edit in edits]
        if self.conflicts and self._prefer is None:
            raise EditConflictError(self.conflicts, edits[0].path.parent)
        return merged

    def _merge(self, edit: HouseEdit) -> bytes | None:
        file = str(edit.path)
        if edit.theirs is None:
            self.conflicts.append(FileConflict(edit.path.name, _removal_of(edit)))
            return None if self._prefer is Side.THEIRS else edit.ours

        base = Version(edit.base, file) if edit.base else None
        ours = Version(edit.ours, file)
        theirs = Version(edit.theirs, f"the source's {edit.target.name}")
        # The source may have moved from XML to JSON.
        other_form = None if edit.target.suffix == edit.path.suffix else edit.target
        merged, conflicts = merge_versions(base, ours, theirs, self._prefer or Side.OURS, output=other_form)
        self.conflicts += [FileConflict(edit.path.name, conflict) for conflict in conflicts]
        return merged


def _removal_of(edit: HouseEdit) -> Conflict:
    header = header_of(parse_document(edit.base or edit.ours, str(edit.path)))
    return Conflict(ConflictKind.DELETION, header.id, header.name, (), None, "changed it", "removed the file")
