"""`catconv games`."""

from typing import Annotated

import typer

from catconv.cli.arguments import Report, TextOrJson
from catconv.cli.console import ExitStatus, complain, show


def games(
    remove: Annotated[str | None, typer.Option("--remove", metavar="NAME", help="Delete this synced game.")] = None,
    force: Annotated[
        bool, typer.Option("--force", help="With --remove, also delete your edits and your own files in its folder.")
    ] = False,
    output: Report = TextOrJson.TEXT,
) -> None:
    """List the synced and bundled games, or remove a synced one.

    A game's name can be given wherever data is asked for, unless it is also a path.

    \b
    Example:
      catconv games
      catconv games --remove wh40k-10e
    """
    from catconv.distribution.games import list_games, remove_game
    from catconv.distribution.report import games_as_json, games_as_text, removal_as_json, removal_as_text

    if remove is not None:
        removed = remove_game(remove, force=force)
        show(removal_as_json(removed) if output is TextOrJson.JSON else removal_as_text(removed))
        return
    if force:
        raise typer.BadParameter("it is for --remove", param_hint="--force")

    found = list_games()
    show(games_as_json(found.games) if output is TextOrJson.JSON else games_as_text(found.games))
    for error in found.errors:
        complain(error)
    raise typer.Exit(ExitStatus.of(refused=bool(found.errors)))
