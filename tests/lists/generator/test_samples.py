"""A seeded sample of the full run: armies of real factions, each read back in the dialects of its game."""

import pytest

from tests.lists.generator.report import failures_by_kind
from tests.lists.generator.run import Plan, round_trips


@pytest.mark.parametrize(
    ("archive", "folder", "factions"),
    [
        ("catalogues/wh40k-10e.zip", "", "Necrons|Custodes"),
        ("catalogues/wh40k-11e.zip", "", "Orks|Death Guard"),
        ("catalogues/wh40k-11e-leaders.zip", "", "Necrons|Sororitas"),
        ("catalogues/age-of-sigmar-4th.zip", "", "^(Skaven|Seraphon)$"),
        ("rosters/wild/data/the-old-world.tar.xz", "2026-07-17", "^(High Elf Realms|Beastmen Brayherds)$"),
    ],
)
def test_generated_armies_are_read_back_with_their_models_points_and_verdict(unpacked, archive, folder, factions):
    results = round_trips(unpacked(archive) / folder, Plan(faction=factions, armies=1, once=True))
    assert [failure for failure in results.failures if not failure.reading.is_same] == [], failures_by_kind(results)
    assert {tally["same"] for tally in results.tallies.values()} == {2}
