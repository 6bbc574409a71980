"""A seeded sample of the full run: armies of real factions, each read back in the dialects of its game."""

import pytest

from tests.lists.generator.report import failures_by_kind
from tests.lists.generator.run import Plan, round_trips


@pytest.mark.parametrize(
    ("archive", "factions"),
    [
        ("wh40k-10e", "Necrons|Sororitas"),
        ("wh40k-11e", "Orks|Death Guard"),
    ],
)
def test_generated_armies_are_read_back_with_their_models_points_and_verdict(unpacked, archive, factions):
    results = round_trips(unpacked(f"catalogues/{archive}.zip"), Plan(faction=factions, armies=1, once=True))
    assert failures_by_kind(results) == ""
    assert {tally["same"] for tally in results.tallies.values()} == {2}
