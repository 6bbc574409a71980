"""`catconv publish`."""

from pathlib import Path
from typing import Annotated

import typer

from catconv.cli.arguments import Force, Report, TextOrJson
from catconv.cli.console import show


def publish(
    data: Annotated[
        Path, typer.Argument(metavar="DATA", help="A folder, a .zip or .bsr, one file of a game, or its name.")
    ],
    folder: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")],
    url: Annotated[str, typer.Option("--url", metavar="URL", help="The address from which DIR will be served.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="The package's short name. Default: the game's.")
    ] = None,
    version: Annotated[
        str | None, typer.Option("--release", metavar="VERSION", help="The release's version, such as v1.2.0.")
    ] = None,
    output: Report = TextOrJson.TEXT,
    force: Force = False,
) -> None:
    """Write the release files that the apps download.

    They are a .gstz or .catz for each data file, a .bsr of them all, index.bsi and catpkg.json: the same bytes on
    every run. If DIR holds an earlier release, each file that has changed needs a higher revision.

    \b
    Example:
      catconv publish . -o release/ --url https://example.org/my-game/
    """
    from catconv.distribution.release.publish import publish as publish_data
    from catconv.distribution.report import release_as_json, release_as_text

    report = publish_data(data, folder, url=url, name=name, release=version, force=force)
    show(release_as_json(report) if output is TextOrJson.JSON else release_as_text(report))
