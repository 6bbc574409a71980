"""A command's dealings with the terminal: its input, results, complaints, progress and exit status."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import BinaryIO, TextIO, TypeVar

from catconv.errors import CatconvError

Item = TypeVar("Item")

# In place of a path: standard input, or standard output.
STANDARD_STREAM = "-"
# Windows gives the second for a pipe whose reader has gone.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)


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
    """Write a result. If its reader has gone, the command still runs to its end, and so gives the right status.

    Text is for the console, in its encoding, and nothing in it is obeyed. Bytes are a report from `output/`, whose
    format has an encoding and escapes of its own.
    """
    with _writing_to(sys.stdout):
        if isinstance(result, bytes):
            sys.stdout.flush()
            sys.stdout.buffer.write(result)
        elif result:
            sys.stdout.write(_harmless_lines(result))


def show_file(content: bytes) -> None:
    """Write a file's content as the result. Refuse one that holds a CI command and has no escape for it."""
    from catconv.output.commands import Escape, with_escapes, without_commands

    is_binary = content.startswith(b"%PDF-") or b"\0" in content
    if is_binary:
        show(content)
        return
    text = content.decode(errors="surrogateescape")
    start = text.lstrip("\ufeff \t\r\n")
    if start.startswith("{"):
        text = with_escapes(text, Escape.JSON)
    elif start.startswith("<") and "<![CDATA[" not in text:
        text = with_escapes(text, Escape.MARKUP)
    elif without_commands(text) != text:
        raise CatconvError("the result holds text that a CI service would take for a command; write it to a file")
    show(text.encode(errors="surrogateescape"))


def finish_showing() -> None:
    """Write out the results that are still held back."""
    with _writing_to(sys.stdout):
        sys.stdout.flush()


def complain(problem: object) -> None:
    """Write one line to standard error."""
    from catconv.output.values import one_line

    complain_at_length(f"catconv: {one_line(str(problem))}")


def complain_at_length(text: str) -> None:
    """Write any number of lines to standard error."""
    # There is no other place in which to say that this one failed.
    with suppress(CatconvError), _writing_to(sys.stderr):
        sys.stderr.write(_harmless_lines(text))
        sys.stderr.flush()


def _harmless_lines(text: str) -> str:
    """Return whole lines, which neither a terminal nor a CI service takes for a command."""
    from catconv.output.commands import without_commands
    from catconv.output.values import one_line

    lines = text.removesuffix("\n").split("\n")
    return without_commands("".join(one_line(line) + "\n" for line in lines))


@contextmanager
def _writing_to(stream: TextIO) -> Iterator[None]:
    """Send all that follows a failed write to the null device. Only a closed pipe is no error."""
    try:
        yield
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if error.errno not in _CLOSED_PIPE:
            raise CatconvError(f"the output cannot be written: {error.strerror}") from error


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
