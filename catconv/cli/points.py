"""`catconv points`."""

from enum import StrEnum
from typing import Annotated

import typer

from catconv.cli.console import show, with_progress
from catconv.cli.options import App, Data, Rosters, Rules


class PointsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def points(
    rosters: Rosters,
    data: Data = None,
    rules: Rules = None,
    output: Annotated[PointsFormat, typer.Option("--format", help="The form of the report.")] = PointsFormat.TEXT,
    explain: Annotated[
        bool, typer.Option("--explain", help="Give each cost's place in the data, and the modifiers that changed it.")
    ] = False,
    app: App = None,
) -> None:
    """Print the costs by force, unit and option.

    \b
    Example:
      catconv points army.rosz --data wh40k-10e/ --explain
    """
    from catconv.cli.verdicts import Outcome, announce_fetch
    from catconv.validation.points import reports
    from catconv.validation.report import points_text, reports_json
    from catconv.validation.run import Settings, prepare_batch

    files, settings = prepare_batch(rosters, Settings(data, rules or (), None, app, explain), fetching=announce_fetch)
    outcome = Outcome(with_progress(reports(files, settings), len(files), "Pricing"))
    for part in reports_json(outcome) if output is PointsFormat.JSON else map(points_text, outcome):
        show(part)
    raise typer.Exit(outcome.status)
