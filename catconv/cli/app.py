"""The `catconv` command: finds the subcommand, and turns every way of ending into an exit status."""

import codecs
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from catconv.cli.console import ExitStatus, complain, show
from catconv.errors import CatconvError
from catconv.version import __version__

# Each is a function of that name in a module of that name.
COMMANDS = ("validate", "points", "cards", "convert", "units", "lint", "diff", "merge", "build", "sync", "publish")
# For a console whose encoding lacks the signs that reports use.
_ASCII_SIGNS = {"›": ">", "→": "->", "×": "x", "’": "'", "‘": "'", "–": "-", "—": "-", "…": "...", "•": "*"}
# Game data is many small objects that live to the end, and the default threshold looks them over again and again.
_GC_THRESHOLD = 100_000


def _show_version(wanted: bool) -> None:
    if wanted:
        show(f"catconv {__version__}")
        raise typer.Exit


def _catconv(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Validate, price, convert, lint, merge and print BattleScribe and New Recruit data.

    \b
    Example:
      catconv validate army.rosz --data wh40k-10e/
    """


def application(commands: Sequence[str] = COMMANDS) -> typer.Typer:
    """Return the typer application with these commands."""
    # With a markup mode, typer imports rich to print its help, which takes longer than all the rest.
    app = typer.Typer(callback=_catconv, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
    for name in commands:
        module = import_module(f"catconv.cli.{name}")
        app.command(name)(getattr(module, name))
    return app


def run(arguments: Sequence[str] | None = None) -> int:
    """Run one command line, and return its exit status.

    Without `arguments` it is the process's own. Only then does typer expand `*` on Windows.
    """
    words = sys.argv[1:] if arguments is None else arguments
    # Setting a command up takes time, so where one is named the others are left out.
    commands = [words[0]] if words and words[0] in COMMANDS else COMMANDS
    try:
        application(commands)(args=arguments, prog_name="catconv")
    except SystemExit as ending:
        return ending.code if isinstance(ending.code, int) else ExitStatus.DONE
    except CatconvError as error:
        complain(error)
        return ExitStatus.REFUSED
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        return ExitStatus.REFUSED
    except MemoryError:
        complain("there is not enough memory for this input")
        return ExitStatus.REFUSED
    return ExitStatus.DONE


def _approximate(error: UnicodeError) -> tuple[str, int]:
    """Return ASCII for the signs that a stream cannot encode, and the position to go on from."""
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return "".join(_ASCII_SIGNS.get(sign, "?") for sign in signs), error.end


def main() -> None:
    """Set the process up, run its command line, and exit."""
    codecs.register_error("approximate", _approximate)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="approximate")
    gc.set_threshold(_GC_THRESHOLD)
    try:
        status = run()
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = ExitStatus.INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output again as it exits, and would complain of the pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = ExitStatus.HAS_ERRORS
    # This spares the collector a last look over all the data.
    gc.freeze()
    sys.exit(status)
