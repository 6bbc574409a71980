"""A command's dealings with the terminal: its input, results, complaints, progress and exit status."""

import sys
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import BinaryIO, TypeVar

Item = TypeVar("Item")

# In place of a path: standard input, or standard output.
STANDARD_STREAM = "-"


class ExitStatus(IntEnum):
    """How a command ended. Of two, the higher is the worse."""

    DONE = 0
    HAS_ERRORS = 1  # An illegal roster, a lint error, a merge conflict
    REFUSED = 2  # An input could not be read or was refused, or the command line is wrong
    INTERRUPTED = 130

    @classmethod
    def of(cls, *, refused: bool = False, has_errors: bool = False) -> "ExitStatus":
        """Return the worst status that applies."""
        if refused:
            return cls.REFUSED
        return cls.HAS_ERRORS if has_errors else cls.DONE


def standard_input() -> BinaryIO:
    """Return standard input, as bytes."""
    return sys.stdin.buffer


def is_terminal() -> bool:
    """Whether results go to a terminal, rather than to a file or a pipe."""
    return sys.stdout.isatty()


def terminal_columns(default: int) -> int:
    """Return the width of the terminal, or the default if it has none."""
    import shutil

    return shutil.get_terminal_size((default, 0)).columns


def show(result: str | bytes) -> None:
    """Write a result. Text is for the console, in its encoding; bytes are a file format with an encoding of its own."""
    if isinstance(result, bytes):
        sys.stdout.flush()
        sys.stdout.buffer.write(result)
    elif result:
        sys.stdout.write(result if result.endswith("\n") else result + "\n")


def complain(problem: object) -> None:
    """Write one line to standard error."""
    from catconv.output.values import one_line

    sys.stderr.write(f"catconv: {one_line(str(problem))}\n")


def with_progress(items: Iterable[Item], total: int, description: str) -> Iterator[Item]:
    """Pass the items on, with a progress bar if standard error is a terminal."""
    if total < 2 or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    # Results that go to the same terminal must pass through rich, or the bar is drawn over them.
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=is_terminal()) as progress:
        yield from progress.track(items, total=total, description=description)
