"""`catconv validate`."""

from typing import Annotated

import typer

from catconv.cli.console import show, with_progress
from catconv.cli.options import App, Data, ReportFormat, Rosters, Rules


def validate(
    rosters: Rosters,
    data: Data = None,
    rules: Rules = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="[TYPE=]N", help="Replace the roster's own limit, in points or in another cost type."),
    ] = None,
    output: Annotated[ReportFormat, typer.Option("--format", help="The form of the report.")] = ReportFormat.TEXT,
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

    \b
    Example:
      catconv validate army.rosz --data wh40k-10e/ --limit 2000
    """
    from catconv.api.loading import roster_files
    from catconv.api.validation import Settings, reports
    from catconv.cli.verdicts import Outcome, parse_limits
    from catconv.render.verdicts import rendered

    settings = Settings(data, rules or (), parse_limits(limit or ()), app, explain)
    files = roster_files(rosters, leaving=settings.rules)
    outcome = Outcome(with_progress(reports(files, settings, jobs), len(files), "Validating"))
    for part in rendered(outcome, output):
        show(part)
    raise typer.Exit(outcome.status)
