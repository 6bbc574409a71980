"""What a source has to give, in one shape for every kind of source."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from catconv.distribution.lock import LockedFile
from catconv.formats.reader import unzipped
from catconv.sources.filenames import DistinctNames, unzipped_name
from catconv.sources.source import Source

# The seconds before each new attempt at a download that failed.
RETRY_PAUSES = (0.5, 1.0, 2.0)

# Told what is being done, and how much of how much. The total is None while it is not known.
Progress = Callable[[str, int, int | None], None]


class Request(NamedTuple):
    """`held` are the files that need not be fetched again if they have not changed, and `names` all that are known."""

    ref: str | None
    etag: str | None
    held: Mapping[str, LockedFile]
    names: Iterable[str]
    timeout: float
    progress: Progress


class TransferFile(NamedTuple):
    """One file, unzipped, under its `name` in the synced folder. `content` is None if the one held is still right."""

    name: str
    file: str
    content: bytes | None
    listed: str | None = None


class Transfer(NamedTuple):
    files: Iterable[TransferFile]
    commit: str | None = None
    etag: str | None = None


def files_of(source: Source, request: Request) -> Iterator[TransferFile]:
    """The current files of a folder, an archive or a commit."""
    source.require_whole()
    files, names = source.current(), DistinctNames(request.names)
    for done, file in enumerate(files):
        request.progress("Checking", done, len(files))
        name = names.take(*unzipped_name(file.name, file.header.kind))
        yield TransferFile(name, file.file, unzipped(file.content(), file.file)[0])
