"""`catconv validate`."""

from pathlib import Path
from typing import Annotated

import typer

from catconv.cli.console import show, with_progress
from catconv.cli.options import App, Data, Limit, ReportFormat, Rosters, Rules


def validate(
    rosters: Rosters,
    data: Data = None,
    rules: Rules = None,
    limit: Limit = None,
    output: Annotated[ReportFormat, typer.Option("--format", help="The form of the report.")] = ReportFormat.TEXT,
    table: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            help="Also write the table of verdicts: as .csv, or as .html with each list's findings. May be repeated.",
        ),
    ] = None,
    explain: Annotated[
        bool,
        typer.Option("--explain", help="Give each finding's rule, where the data states it, and what was counted."),
    ] = False,
    app: App = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="The number of processes. Default: every core, for a large batch."),
    ] = None,
) -> None:
    """Recompute each roster and say whether it is legal, and why not.

    A batch ends with one table of verdicts. An event's file, given as --rules, holds its house rules, points limit,
    data and waivers.

    \b
    Example:
      catconv validate army.rosz --data wh40k-10e/ --limit 2000
      catconv validate lists/ --rules event.yaml --table verdicts.html
    """
    from catconv.cli.verdicts import Outcome, announce_fetch, parse_limits, terminal_width, without_own_output
    from catconv.validation.report import rendered
    from catconv.validation.run import Settings, prepare_batch, reports
    from catconv.validation.table import VerdictTable, check_targets

    targets = table or []
    check_targets(targets)
    asked = Settings(data, rules or (), parse_limits(limit or ()), app, explain)
    files, settings = prepare_batch(rosters, asked, fetching=announce_fetch)
    is_batch = len(rosters) > 1 or files != rosters
    files = without_own_output(files) if is_batch else files
    check_targets(targets, files)
    outcome = Outcome(with_progress(reports(files, settings, jobs), len(files), "Validating"))
    ends_with_table = is_batch and output is ReportFormat.TEXT
    verdicts = VerdictTable(targets)
    for part in rendered(verdicts.noting(outcome) if targets or ends_with_table else outcome, output):
        show(part)
    if ends_with_table:
        show("\n" + verdicts.as_text(terminal_width()))
    verdicts.write()
    raise typer.Exit(outcome.status)
