"""The engine, `diff` and lint follow the same links from a unit down to an entry in another file."""

import catconv
from tests.builders import (
    Element,
    at_least,
    at_most,
    catalogue,
    entry,
    group,
    in_shared,
    link,
    modifier,
    rule,
    system,
    unit,
    when,
    write_game,
)


def imports(name):
    return Element("catalogueLink", id=f"import-{name}", name=name, targetId=name, type="catalogue")


def game(folder, in_armoury, bearer, *in_mob):
    """Mob > link > Command > Bearer > link > an entry of the Armoury, through three files. Wolves lead nowhere."""
    mob = unit("Mob", link("Command", type="selectionEntryGroup"), *in_mob, pts=50)
    return write_game(
        folder,
        system(),
        catalogue("Orcs", imports("Clans"), mob, unit("Wolves", pts=30)),
        catalogue("Clans", imports("Armoury"), in_shared(group("Command", bearer)), library=True),
        catalogue("Armoury", in_shared(in_armoury), library=True),
    )


def test_the_engine_finds_a_minimum_for_the_roster_behind_the_links(tmp_path):
    banner = entry("Banner", at_least(1, "roster", includeChildSelections=True))
    roster = catconv.load_game(game(tmp_path, banner, entry("Bearer", link("Banner")))).new_roster()
    force = roster.add_force("Army", "Orcs")
    assert not roster.legal

    force.select("Mob").select("Bearer").select("Banner")
    assert roster.legal


def test_diff_prices_the_unit_that_leads_to_a_changed_entry(tmp_path):
    bearer = entry("Bearer", at_least(1), link("Banner"))
    old = game(tmp_path / "old", entry("Banner", at_least(1), pts=5), bearer)
    new = game(tmp_path / "new", entry("Banner", at_least(1), pts=10), bearer)
    prices = [(change.name, change.old, change.new) for change in catconv.diff(old, new).changes if change.sizes]
    assert prices == [("Mob", 55, 60)]


def test_lint_finds_the_repair_behind_the_links(tmp_path):
    without_banner = when("lessThan", 1, "Banner", scope="Mob", includeChildSelections=True)
    drum = entry("Drum", at_least(1), at_most(1), modifier("set", "max", 0, without_banner))

    def codes(name, bearer):
        pole = entry("Pole", entry("Banner"))
        report = catconv.lint_paths(game(tmp_path / name, pole, bearer, drum), select=["never-legal"])
        return [finding.code for finding in report.findings]

    assert codes("linked", entry("Bearer", link("Pole"))) == []
    assert codes("unlinked", entry("Bearer")) == ["never-legal"]


def test_lint_and_the_engine_look_up_an_id_in_the_same_order_of_files(tmp_path):
    """An import's own import comes before the next import."""
    to_rage = Element("infoLink", id="to-rage", name="Rage", targetId="rage", type="rule")
    write_game(
        tmp_path,
        system(),
        catalogue("Orcs", imports("Clans"), imports("Allies"), unit("Mob", to_rage)),
        catalogue("Clans", imports("Armoury"), library=True),
        catalogue("Armoury", in_shared(rule("Deep Rage", "Text.", id="rage")), library=True),
        catalogue("Allies", in_shared(rule("Near Rage", "Text.", id="rage")), library=True),
    )
    mob = catconv.load_game(tmp_path).new_roster().add_force("Army", "Orcs").select("Mob")
    assert [each.name for each in mob.rules] == ["Deep Rage"]

    (finding,) = catconv.lint_paths(tmp_path, select=["stale-name"]).findings
    assert finding.message == "Mob > Rage: its target is called 'Deep Rage'"
