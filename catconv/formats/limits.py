"""The limits past which an input is refused."""

from catconv.errors import LimitError

MAX_FILE_BYTES = 256 << 20
MAX_ARCHIVE_BYTES = 2 << 30
MAX_ARCHIVE_MEMBERS = 10_000
MAX_DEPTH = 200
MAX_SELECTIONS = 100_000


def too_large(file: str) -> LimitError:
    """Return the error for a file past `MAX_FILE_BYTES`."""
    return LimitError(f"is larger than the limit of {MAX_FILE_BYTES >> 20} MiB for one file, unpacked", file)


def archive_too_large(file: str) -> LimitError:
    """Return the error for an archive past `MAX_ARCHIVE_BYTES`."""
    return LimitError(f"is larger than the limit of {MAX_ARCHIVE_BYTES >> 30} GiB for one archive, unpacked", file)


def too_deep(file: str, line: int | None = None) -> LimitError:
    """Return the error for a file past `MAX_DEPTH`."""
    return LimitError(f"is nested deeper than the limit of {MAX_DEPTH} levels", file, line)


def too_many_selections(file: str | None = None) -> LimitError:
    """Return the error for a roster past `MAX_SELECTIONS`."""
    return LimitError(f"has more than the limit of {MAX_SELECTIONS:,} selections", file)
