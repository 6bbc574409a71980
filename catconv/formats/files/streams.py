"""Open a path for reading, without waiting for ever on what is no ordinary file."""

import os
import stat
from io import BufferedReader
from pathlib import Path

from catconv.errors import CatconvError, LimitError
from catconv.formats import limits


def open_for_reading(path: Path, file: str) -> BufferedReader:
    """Return the stream of a file, or of a pipe that a program writes to. A device is refused, as it may never end."""
    status = path.stat()
    is_device = stat.S_ISCHR(status.st_mode) or stat.S_ISBLK(status.st_mode)
    # git gives the null device for a file that is not there.
    if is_device and not path.samefile(os.devnull):
        raise CatconvError("is a device, not a file", file)
    # On Windows, a pipe that nobody serves fails at once.
    if stat.S_ISFIFO(status.st_mode) and os.name == "posix":
        return _open_pipe(path, file)
    return path.open("rb")


def _open_pipe(path: Path, file: str) -> BufferedReader:
    """Return the stream of a pipe. A writer must have come within the limit, and may then take its time."""
    from select import select  # Few inputs are pipes.

    stream = os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb")
    select([stream], [], [], limits.MAX_PIPE_SECONDS)
    os.set_blocking(stream.fileno(), True)
    if stream.peek(1):
        return stream
    stream.close()
    reason = f"is an empty pipe: no program wrote to it within the limit of {limits.MAX_PIPE_SECONDS} seconds"
    raise LimitError(reason, file)
