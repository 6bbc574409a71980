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

from catconv.cli.console import complain, show
from catconv.errors import CatconvError
from catconv.version import __version__

# Each is a function of that name in a module of that name.
COMMANDS = ("validate", "points", "cards", "convert", "units", "lint", "diff", "merge", "build", "sync", "publish")
_ASCII_SIGNS = {"›": ">", "→": "->", "×": "x", "’": "'", "‘": "'", "–": "-", "—": "-", "…": "...", "•": "*"}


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
    # With a markup mode, typer imports rich to print its help, which takes longer than all the rest.
    app = typer.Typer(callback=_catconv, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
    for name in commands:
        app.command(name)(getattr(import_module(f"catconv.cli.{name}"), name))
    return app


def run(arguments: Sequence[str] | None = None) -> int:
    """Run one command line, and return its exit status. Only in the process's own does typer expand `*` on Windows."""
    first = sys.argv[1:2] if arguments is None else arguments[:1]
    named = [name for name in first if name in COMMANDS]
    try:
        application(named or COMMANDS)(args=arguments, prog_name="catconv")
    except SystemExit as ending:
        return ending.code if isinstance(ending.code, int) else 0
    except CatconvError as error:
        complain(error)
        return 2
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        return 2
    except MemoryError:
        complain("there is not enough memory for this input")
        return 2
    return 0


def _approximated(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_ASCII_SIGNS.get(sign, "?") for sign in error.object[error.start : error.end]), error.end


def main() -> None:
    codecs.register_error("approximate", _approximated)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="approximate")
    # Game data is many small objects that live to the end, and the default threshold looks them over again and again.
    gc.set_threshold(100_000)
    try:
        status = run()
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    gc.freeze()
    sys.exit(status)
