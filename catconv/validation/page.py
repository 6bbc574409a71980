"""The verdicts of a batch as one HTML page for the players, which loads nothing and runs nothing."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from catconv.exact import spelled
from catconv.output.commands import Escape, without_commands
from catconv.output.values import one_line
from catconv.validation.public import PublicReport


def as_page(title: str, summary: str, lists: Sequence[tuple[str, PublicReport]]) -> bytes:
    """Return the page. Each of `lists` is a list's name and its report."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_without_controls,
    )
    environment.filters.update(spelled=spelled)
    template = environment.get_template("verdicts.html")
    all_data = list(dict.fromkeys(report.data for _, report in lists if report.data))
    page = template.render(title=title, summary=summary, all_data=all_data, lists=lists)
    return without_commands(page, Escape.MARKUP).encode(errors="replace")


def _without_controls(value: object) -> object:
    return one_line(value) if isinstance(value, str) else value
