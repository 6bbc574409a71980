"""Writes the manual's list of checks again: python -m tests.lint.reference_page"""

from pathlib import Path

from catconv.render.lint import reference_page

PAGE = Path(__file__).parents[2] / "docs" / "checks.md"

if __name__ == "__main__":
    PAGE.write_bytes(reference_page().encode())
