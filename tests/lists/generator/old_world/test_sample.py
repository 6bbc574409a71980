"""A seeded sample of armies of The Old World, each read back in its dialects."""

from tests.lists.generator.report import failures_by_kind
from tests.lists.generator.run import Plan, round_trips


def test_generated_armies_are_read_back_with_their_models_points_and_verdict(unpacked):
    data = unpacked("rosters/wild/data/the-old-world.tar.xz") / "2026-07-17"
    results = round_trips(data, Plan(faction="Troll Horde|Royal Clan", armies=1))
    assert failures_by_kind(results) == ""
    assert {tally["same"] for tally in results.tallies.values()} == {2}
