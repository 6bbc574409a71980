"""Merging two edited copies of a file."""

import os
from pathlib import Path
from typing import NamedTuple

from catconv.changes.conflicts import Conflict, Side
from catconv.changes.merge import Version, merge_versions
from catconv.errors import CatconvError
from catconv.formats.archives import zipped
from catconv.formats.atomic import write_atomically
from catconv.formats.names import EXTENSIONS, XML_SUFFIXES
from catconv.formats.reading import read_file, unzipped

_PLAIN_SUFFIXES = {zipped_suffix: plain for plain, zipped_suffix in EXTENSIONS.values()}


class MergeReport(NamedTuple):
    """The `conflicts` are marked in the `file`, unless a side was `preferred`."""

    file: str
    conflicts: list[Conflict]
    preferred: str | None

    @property
    def clean(self) -> bool:
        return not self.conflicts or self.preferred is not None


def merge(
    base: str | os.PathLike[str],
    ours: str | os.PathLike[str],
    theirs: str | os.PathLike[str],
    *,
    output: str | os.PathLike[str] | None = None,
    prefer: str | None = None,
    marker_size: int = 7,
) -> MergeReport:
    """Merge the changes from `base` to `theirs` into `ours`, and write the result to `output`, or else over `ours`.

    The result has the form and the style of `ours`. `prefer` is "ours" or "theirs", and settles the conflicts.
    An empty `base` means that both sides added the file.
    """
    if prefer not in (None, *(side.value for side in Side)):
        raise CatconvError(f"prefer must be 'ours' or 'theirs', not {prefer!r}")
    before, _ = _read(base)
    mine, member = _read(ours)
    yours, _ = _read(theirs)
    side = Side(prefer) if prefer else None
    merged, conflicts = merge_versions(before if before.content else None, mine, yours, side, marker_size)
    target = Path(ours if output is None else output)
    write_atomically(target, _packed(merged, member, None if output is None else target))
    return MergeReport(str(target), conflicts, side.value if side else None)


def _read(path: str | os.PathLike[str]) -> tuple[Version, str | None]:
    file = os.fspath(path)
    content, member = unzipped(read_file(path), file)
    return Version(content, file), member


def _packed(content: bytes, member: str | None, output: Path | None) -> bytes:
    """Zipped as ours was, unless the name of another output says otherwise."""
    suffix = output.suffix.lower() if output else ""
    if output and suffix in _PLAIN_SUFFIXES:
        member = member or output.stem + _PLAIN_SUFFIXES[suffix]
    return zipped({member: content}) if member and suffix not in XML_SUFFIXES else content
