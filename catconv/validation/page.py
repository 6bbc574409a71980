"""The verdicts of a batch as one HTML page for the players, which loads nothing and runs nothing."""

from __future__ import annotations

import io
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from catconv.exact import spelled
from catconv.output.values import one_line
from catconv.validation.report import costs_in_words
from catconv.validation.results import RosterReport

if TYPE_CHECKING:
    from catconv.validation.table import VerdictRow


def as_page(title: str, summary: str, basis: str, lists: Sequence[tuple[VerdictRow, RosterReport]]) -> bytes:
    """Return the page. `basis` names the data that the lists were judged on, and may be empty."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_without_controls,
    )
    environment.filters.update(spelled=spelled, costs=costs_in_words)
    template = environment.get_template("verdicts.html")
    # Encoded piece by piece, so that a long page is in memory only once.
    page = io.BytesIO()
    for piece in template.generate(title=title, summary=summary, basis=basis, lists=lists):
        page.write(piece.encode(errors="replace"))
    return page.getvalue()


def _without_controls(value: object) -> object:
    return one_line(value) if isinstance(value, str) else value
