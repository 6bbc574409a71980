"""`catconv build`."""

from pathlib import Path
from typing import Annotated

import typer

from catconv.cli.arguments import Force
from catconv.cli.console import ExitStatus, show


def build(
    rulebook: Annotated[
        str, typer.Argument(metavar="RULEBOOK", help="A YAML file, a folder with a rulebook.yaml, or a bundled game.")
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="The folder for the .gst and .cat files.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Write a starter rulebook at RULEBOOK, to edit.")] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing, and exit 1 if the files in DIR are out of date.")
    ] = False,
    force: Force = False,
) -> None:
    """Write the game system and catalogues of a rulebook, and name the rules that the apps cannot express.

    \b
    Example:
      catconv build my-game/ --new
      catconv build my-game/ -o my-game/data/
    """
    from catconv.errors import CatconvError
    from catconv.rulebooks.build import build as build_files
    from catconv.rulebooks.build import new_rulebook
    from catconv.rulebooks.report import as_build_text, as_starter_text

    if new and check:
        raise CatconvError("--new writes a file, so it cannot go with --check")
    if new:
        show(as_starter_text(new_rulebook(rulebook, force=force)))
    if output is not None:
        report = build_files(rulebook, output, check=check, force=force)
        show(as_build_text(report, checked=check))
        is_out_of_date = check and any(file.changed for file in report.files)
        raise typer.Exit(ExitStatus.of(has_errors=is_out_of_date))
    if not new:
        raise CatconvError("name the folder to build into with -o DIR, or start a rulebook with --new")
