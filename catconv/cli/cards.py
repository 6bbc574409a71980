"""`catconv cards`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from catconv.cli.console import complain, show, with_progress
from catconv.cli.options import App, Data, Limit, Rules


class CardsFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"
    HTML = "html"
    PDF = "pdf"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Size(StrEnum):
    SHEET = "sheet"
    PAGE = "page"
    SMALL = "small"


class Theme(StrEnum):
    COLOUR = "colour"
    INK = "ink"


def cards(
    roster: Annotated[
        str,
        typer.Argument(
            metavar="ROSTER",
            help="An export, a YAML army list, pasted text, a folder of them, or - for standard input.",
        ),
    ],
    data: Data = None,
    rules: Rules = None,
    limit: Limit = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "-o", "--output", metavar="FILE", help="A .html, .pdf, .md, .json or .txt file. For a folder, a folder."
        ),
    ] = None,
    form: Annotated[
        CardsFormat | None,
        typer.Option("--format", help="Default: by the name of FILE, and html for a folder of files."),
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the pages.")] = Paper.A4,
    size: Annotated[
        Size, typer.Option(help="Full-width cards, one unit a page, or 3.5 by 2.5 inch cards to cut out.")
    ] = Size.SHEET,
    theme: Annotated[Theme, typer.Option(help="`ink` prints no colour and no shading.")] = Theme.COLOUR,
    font_size: Annotated[
        float | None, typer.Option(metavar="POINTS", min=5, max=16, help="Default: 8, and 7 on small cards.")
    ] = None,
    tick: Annotated[
        list[str] | None,
        typer.Option(metavar="STAT", help="Draw boxes to tick for this characteristic, such as W. May be repeated."),
    ] = None,
    template: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own .css file, or Jinja template, for HTML and PDF.")
    ] = None,
    app: App = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, help="The number of processes for a folder.")] = None,
) -> None:
    """Print an army summary and a card for each unit.

    \b
    Example:
      catconv cards army.rosz --data wh40k-10e/ -o army.pdf
    """
    import os
    import shutil

    from catconv.batch import in_order
    from catconv.cards.layout import Design
    from catconv.cards.printer import Printer, without_earlier_cards
    from catconv.cli.verdicts import parse_limits
    from catconv.formats.atomic import write_atomically
    from catconv.validation.run import Settings, prepare_batch

    asked = Settings(data, rules or (), parse_limits(limit or ()), app)
    rosters, settings = prepare_batch([roster], asked, leaving=filter(None, [template]))
    if output and rosters != [roster]:
        rosters = without_earlier_cards(rosters, Path(roster), output)
    chosen, targets = _destinations(roster, rosters, output, form)
    if template and chosen not in (CardsFormat.HTML, CardsFormat.PDF):
        raise typer.BadParameter("it is for HTML and PDF; add -o cards.html", param_hint="--template")
    width = 100 if output else shutil.get_terminal_size((100, 0)).columns
    design = Design(chosen, paper.value, size.value, theme.value, font_size, template, tick or (), width)
    # A PDF takes seconds, which soon pays for a process.
    jobs = jobs or (min(os.cpu_count() or 1, 1 + len(rosters) // 4) if chosen is CardsFormat.PDF else None)
    results = in_order(Printer, (settings, design), rosters, jobs)
    complaints: set[str] = set()
    for target, result in zip(targets, with_progress(results, len(rosters), "Printing"), strict=True):
        if not isinstance(result, bytes):
            if str(result) not in complaints:
                complain(result)
            complaints.add(str(result))
        elif target:
            write_atomically(target, result)
        else:
            show(result.decode() + "\n" * (len(rosters) > 1) if chosen is CardsFormat.TEXT else result)
    raise typer.Exit(2 if complaints else 0)


def _destinations(
    roster: str, rosters: list[str], output: Path | None, form: CardsFormat | None
) -> tuple[CardsFormat, list[Path] | list[None]]:
    """The format, and the file for each roster: None for standard output."""
    import sys

    from catconv.cards.printer import files_for, form_named, form_required
    from catconv.errors import CatconvError

    is_folder = rosters != [roster]
    if output is None:
        if (is_folder and form not in (None, CardsFormat.TEXT)) or (form is CardsFormat.PDF and sys.stdout.isatty()):
            raise CatconvError(f"say with -o which {'folder' if is_folder else 'file'} the cards go to")
        return form or CardsFormat.TEXT, [None] * len(rosters)
    named = form_named(output)
    if output.is_dir() or (is_folder and not named):
        form = form or CardsFormat.HTML
        source = Path(roster) if is_folder else Path(roster).parent
        targets = files_for(["cards" if file == "-" else file for file in rosters], source, output, form)
    elif is_folder:
        raise CatconvError(f"a folder of rosters gives a file for each; use -o FOLDER --format {named}", str(output))
    else:
        form, targets = form or CardsFormat(form_required(output)), [output]
    inputs = {Path(file).resolve() for file in rosters}
    if taken := [target for target in targets if target.resolve() in inputs]:
        raise CatconvError("is a roster, which its cards would replace", str(taken[0]))
    return form, targets
