"""`catconv sync`."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from catconv.cli.arguments import Force, Report, TextOrJson
from catconv.cli.console import show


def sync(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE",
            help="A git URL, OWNER/REPO on GitHub, a folder, or the address or path of a .bsi, .bsr, .zip or "
            "catpkg.json. Or, alone, a DIR that has been synced, to update it.",
        ),
    ],
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="DIR", help="Default: a folder in your data folder, where validate looks."),
    ] = None,
    ref: Annotated[
        str | None,
        typer.Option("--ref", metavar="REF", help="Keep to this git branch, tag or commit. HEAD lifts that again."),
    ] = None,
    locked: Annotated[
        bool, typer.Option("--locked", help="Do not update: hold exactly what the lock file records, or fail.")
    ] = False,
    force: Force = False,
    timeout: Annotated[
        float,
        typer.Option(
            metavar="SECONDS", min=0.1, max=3600, help="How long to wait for a silent server or another sync."
        ),
    ] = 30,
    output: Report = TextOrJson.TEXT,
) -> None:
    """Fetch a data repository, or update it.

    Either every file is brought up to date or none is. Without --force, no file of yours is overwritten, and
    no game is replaced by another.

    \b
    Example:
      catconv sync BSData/wh40k-10e data/
      catconv sync data/
    """
    from catconv.distribution.report import sync_as_json, sync_as_text
    from catconv.distribution.synced.sync import sync as sync_data

    with _tidy_termination(), _progress_bar() as progress:
        report = sync_data(source, folder, ref=ref, locked=locked, force=force, timeout=timeout, progress=progress)
    show(sync_as_json(report) if output is TextOrJson.JSON else sync_as_text(report))


class _Terminated(BaseException):
    """The process was told to end."""


@contextmanager
def _tidy_termination() -> Iterator[None]:
    """Let SIGTERM end the process only after git is stopped and the folder is put back, as Ctrl-C does."""

    def unwind(_number: int, _frame: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        raise _Terminated

    before = signal.signal(signal.SIGTERM, unwind)
    try:
        yield
    except _Terminated:
        signal.raise_signal(signal.SIGTERM)
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def _progress_bar() -> Iterator[Callable[[str, int, int | None], None] | None]:
    """Give a function that draws the progress of a sync, or None if standard error is no terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda doing, done, total: bar.update(task, description=doing, completed=done, total=total)
