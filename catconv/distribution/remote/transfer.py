"""What a source has to give, in one shape for every kind of source."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from catconv.formats.reader import unzipped
from catconv.sources.filenames import DistinctNames, unzipped_name
from catconv.sources.source import Source

# The seconds before each new attempt at a download that failed.
RETRY_PAUSES = (0.5, 1.0, 2.0)

# Told what is being done, and how much of how much. The total is None while it is not known.
Progress = Callable[[str, int, int | None], None]


class LockedFile(NamedTuple):
    """One data file as it was synced."""

    name: str  # Of the game system or catalogue, not of the file.
    revision: int
    sha256: str
    listed: str | None = None  # What an index said of the file.
    adopted: bool = False  # It was in the folder before any sync.
    normalized: str | None = None  # Its hash with LF alone, if it has both kinds of line end.


class EntityTag(NamedTuple):
    """What a server called one version of a download, and the fingerprint of the address that served it."""

    text: str
    resource: str


class Request(NamedTuple):
    """What a sync asks of a source."""

    ref: str | None
    etag: EntityTag | None
    held: Mapping[str, LockedFile]  # The files that need not be fetched again unless they have changed.
    names: Iterable[str]  # Every file of the lock. Each keeps the spelling of its name.
    timeout: float
    progress: Progress


class TransferFile(NamedTuple):
    """One file of a source, unzipped."""

    name: str  # In the synced folder.
    file: str  # The name to show.
    content: bytes | None  # None if the one that is held is still right.
    listed: str | None = None  # What an index said of it.
    listed_revision: int = 0


class Transfer(NamedTuple):
    """What a source gives. The files may be fetched only as they are iterated over."""

    files: Iterable[TransferFile]
    commit: str | None = None
    etag: EntityTag | None = None
    tag: str | None = None  # The one that `latest-release` meant.


def files_of(source: Source, request: Request) -> Iterator[TransferFile]:
    """Yield the current files of a folder, an archive or a commit, and any faction that has another's id."""
    source.require_whole()
    files = source.current() + [eclipsed.file for eclipsed in source.eclipsed()]
    names = DistinctNames(request.names)
    for done, file in enumerate(files):
        request.progress("Checking", done, len(files))
        stem, suffix = unzipped_name(file.name, file.header.kind)
        content, _ = unzipped(file.content(), file.file)
        yield TransferFile(names.take(stem, suffix), file.file, content)
