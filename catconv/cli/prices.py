"""`catconv prices`."""

from pathlib import Path
from typing import Annotated

import typer

from catconv.cli.arguments import Force, Report, TextOrJson
from catconv.cli.console import ExitStatus, show


def prices(
    data: Annotated[
        Path, typer.Argument(metavar="DATA", help="A folder, a .zip or .bsr, one catalogue, or a game's name.")
    ],
    sheet: Annotated[
        Path, typer.Argument(metavar="SHEET", help="A CSV file or an XLSX workbook, with a row for each price.")
    ],
    apply: Annotated[bool, typer.Option("--apply", help="Write the sheet's prices into the data.")] = False,
    force: Force = False,
    output: Report = TextOrJson.TEXT,
) -> None:
    """Check the data against a price list, or write the list into it.

    \b
    Example:
      catconv units wh40k-10e/ --catalogue Orks --format csv > prices.csv
      catconv prices wh40k-10e/ prices.csv
      catconv prices wh40k-10e/ prices.csv --apply
    """
    from catconv.findings import has_errors
    from catconv.prices.report import as_prices_json, as_prices_text
    from catconv.prices.run import check_prices

    report = check_prices(data, sheet, apply=apply, force=force)
    if output is TextOrJson.JSON:
        show(as_prices_json(report))
    else:
        show(as_prices_text(report))
    raise typer.Exit(ExitStatus.of(has_errors=has_errors(report.findings)))
