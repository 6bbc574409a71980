"""What a command writes to the terminal: results, complaints and progress."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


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
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        yield from progress.track(items, total=total, description=description)
