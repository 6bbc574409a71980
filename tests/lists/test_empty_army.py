"""A list without units is held to its faction's rules like any other."""

import pytest

from tests.builders import at_least, catalogue, category, entry, force, model, of_category, system
from tests.lists.legion import Read, game_of


@pytest.mark.parametrize("army", ["[]", "[Rope]"])
def test_a_list_without_units_does_not_escape_into_the_force_for_collections(army):
    team = force("Team", of_category("Operative", at_least(2)))
    scouts = catalogue("Scouts", team, model("Scout", of_category("Operative", primary=True)), entry("Rope"))
    read = Read(f"army: {army}", game_of(system(category("Operative"), force("Collection")), scouts))
    assert [each.entry.name for each in read.roster.forces] == ["Team"]
    assert [str(kind) for kind, _ in read.broken] == ["min"]
