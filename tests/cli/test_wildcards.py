"""On Windows, the command expands the wildcards that the shell has left."""

import pytest

from catconv.cli.app import expand_wildcards


@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("*.ros", ["Orks 2.ros", "Orks [v2].ros"]),
        ("Orks ?.ros", ["Orks 2.ros"]),
        ("Orks [v2].*", ["Orks [v2].ros"]),
        ("Orks [v2].ros", ["Orks [v2].ros"]),
        ("Orks [12].ros", ["Orks [12].ros"]),
        ("$ARMY.txt", ["$ARMY.txt"]),
        ("$ARMY.ros", ["Orks 2.ros"]),
        ("*.yaml", ["*.yaml"]),
        ("https://example.org/a.bsr?ref=main", ["https://example.org/a.bsr?ref=main"]),
    ],
)
def test_only_a_star_and_a_question_mark_match_other_names(tmp_path, monkeypatch, argument, expected):
    for name in "Orks 2.ros", "Orks [v2].ros", "$ARMY.txt":
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ARMY", "Orks 2")
    assert expand_wildcards(argument) == expected
