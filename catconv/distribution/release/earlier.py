"""The release that a folder already holds, and which changes its players would never get.

The apps download a file only when its revision is higher than that of their own copy.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from catconv.distribution.release.files import PACKAGE, ReleasedFile
from catconv.distribution.remote.indexes import ListedFile, read_listing
from catconv.errors import CatconvError
from catconv.formats.comparison.sameness import says_the_same
from catconv.formats.files.archives import members
from catconv.formats.header import Header, read_header
from catconv.formats.reader import read_file, unzipped
from catconv.sources.journal import digest


class PublishedFile(NamedTuple):
    """A `.gstz` or `.catz` in the folder. It is `intact` if it is just what the package there lists."""

    path: Path
    header: Header
    zipped: bytes
    plain: bytes
    intact: bool


class EarlierRelease(NamedTuple):
    """The zipped data `files` of a folder by name, and what its package has `listed`. Either may be empty."""

    files: dict[str, PublishedFile]
    listed: list[ListedFile]

    def why_not_received(self, file: ReleasedFile) -> str | None:
        """Return why those who have this release would keep their copy in place of a different `file`, or None."""
        revision = file.header.revision
        for name, published_revision, is_same in self._forms_of(file):
            if published_revision > revision:
                return f"has revision {revision}, and {name} is published at {published_revision}"
            if not is_same:
                return f"differs from the published {name}, and still has revision {revision}"
        return None

    def _forms_of(self, file: ReleasedFile) -> Iterator[tuple[str, int, bool]]:
        """Yield each published form that is not older than a file: its name, its revision, and if it says the same."""
        header = file.header
        copies = [each for each in self.files.values() if each.header.id == header.id]
        for copy in copies:
            if copy.header.game_system_id == header.game_system_id and copy.header.revision >= header.revision:
                yield copy.path.name, copy.header.revision, says_the_same(copy.plain, file.content)
        if any(copy.intact for copy in copies):
            return
        # The package's hash is all that is left of the file.
        for listed in self.listed:
            if listed.id == header.id and listed.revision is not None and listed.revision >= header.revision:
                yield listed.file_name, listed.revision, listed.source_hash.upper() in ("", file.sha256)


def read_earlier_release(folder: Path) -> EarlierRelease:
    """Return what can be read of the release in a folder. If a damaged file is in the way, the gate says so."""
    listed: list[ListedFile] = []
    if (folder / PACKAGE).is_file():
        with suppress(CatconvError):
            listed = read_listing(read_file(folder / PACKAGE), PACKAGE) or []
    hashes = {each.file_name: each.source_hash.lower() for each in listed}

    files = {}
    for path in filter(Path.is_file, sorted([*folder.glob("*.gstz"), *folder.glob("*.catz")])):
        with suppress(CatconvError):
            zipped = read_file(path)
            plain, _ = unzipped(zipped, str(path))
            header = read_header(plain, str(path))
            if header:
                intact = hashes.get(path.name) == digest(plain) and len(members(zipped, str(path))) == 1
                files[path.name] = PublishedFile(path, header, zipped, plain, intact)
    return EarlierRelease(files, listed)
