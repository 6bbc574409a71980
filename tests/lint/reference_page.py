"""Writes the manual's list of checks again: python -m tests.lint.reference_page"""

import textwrap
from pathlib import Path

from catconv.lint.registry import DRIFT, TOPICS
from catconv.lint.report import DRIFT_DESCRIPTION, traits_of

PAGE = Path(__file__).parents[2] / "docs" / "checks.md"


def reference_page() -> str:
    """The manual's list of checks, as Markdown."""
    lines = [
        "# Lint checks",
        "",
        "<!-- Generated from the checks' docstrings: python -m tests.lint.reference_page -->",
        "",
        "`catconv lint --explain CODE` prints the same text. [Linting](lint.md) says how to choose among the checks,",
        "by code or by the topics below, and how often the [consistency checks](lint.md#consistency) are right.",
    ]
    for topic, checks in TOPICS.items():
        lines += "", f"## {topic}"
        for check in checks:
            paragraphs = f"*{traits_of(check).capitalize()}.* {check.description}".split("\n\n")
            lines += "", f"### {check.code}", "", "\n\n".join(_filled(paragraph) for paragraph in paragraphs)
    return "\n".join((*lines, "", f"## {DRIFT}", "", _filled(DRIFT_DESCRIPTION), ""))


def _filled(paragraph: str) -> str:
    return textwrap.fill(paragraph, 120, break_on_hyphens=False)


if __name__ == "__main__":
    PAGE.write_bytes(reference_page().encode())
