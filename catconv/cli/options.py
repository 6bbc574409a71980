"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="D",
        help="The game's data: a folder, a .zip or .bsr, or one file. "
        "Default: the roster's own folder, then synced repositories, then the bundled games.",
    ),
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rules", metavar="R", help="Written rules: a YAML file or a bundled game. May be repeated."),
]
