import pytest

from catconv.lint.run import lint_paths
from tests.builders import write_game


@pytest.fixture
def linted(tmp_path):
    """The (code, message) of each finding in a game: `linted(system(), catalogue("Orcs"))`."""

    def run(*documents, **options):
        report = lint_paths(write_game(tmp_path / "data", *documents), **options)
        assert report.refused == []
        return [(finding.code, finding.message) for finding in report.findings]

    return run
