"""A rebuilt roster is the same army, with all that its export held, or it is not written."""

from pathlib import Path

import pytest

import catconv
from catconv.conversion.run import convert
from catconv.errors import CatconvError
from catconv.formats.reader import load
from tests.builders import catalogue, category, entry, force, model, modifier, of_category, system, unit, write_game

SCOUT = '<selection id="s1" name="Scout" entryId="Scout" number="1" type="unit"/>'
OGRE = '<selection id="s2" name="Ogre" entryId="Ogre" number="1" type="unit"/>'


def export(selections, more=""):
    return (
        '<roster id="r1" name="Raid" battleScribeVersion="2.03" gameSystemId="Game" '
        'xmlns="http://www.battlescribe.net/schema/rosterSchema"><forces>'
        '<force id="f1" name="Army" entryId="Army" catalogueId="Wardens" catalogueName="Wardens">'
        f"<selections>{selections}</selections></force></forces>{more}</roster>"
    )


def scout_with(name, entry_id, number=1):
    inner = f'<selection id="s3" name="{name}" entryId="{entry_id}" number="{number}" type="model"/>'
    return SCOUT.replace("/>", f"><selections>{inner}</selections></selection>")


def game(*units):
    return write_game(Path("data"), system(), catalogue("Wardens", *units))


def selections(name):
    return [(node.get("name"), node.get("entryId")) for node in load(name).root.descendants("selection")]


@pytest.mark.parametrize(
    "content",
    [export(SCOUT + OGRE), "army: [Scout, Ogre]", "Scout (20 pts)\nOgre (50 pts)\n"],
    ids=["export", "typed", "pasted"],
)
@pytest.mark.parametrize("target", ["new.ros", "new.txt"])
def test_a_list_with_a_unit_that_the_data_lacks_is_written_only_by_force(content, target, files, cli):
    files({"army": content})
    data = game(unit("Scout", pts=20))
    outcome = cli("convert", "army", target, "--data", data)
    assert (outcome.status, "Ogre" in outcome.out, Path(target).exists()) == (1, True, False)
    with pytest.raises(CatconvError, match="Ogre"):
        convert("army", target, data=data)
    assert cli("convert", "army", target, "--data", data, "--force").status == 1
    assert catconv.validate(target, data=data)[0].costs == {"pts": 20}


def test_a_part_of_a_list_does_not_go_to_standard_output(files, cli):
    files({"a.ros": export(SCOUT + OGRE)})
    outcome = cli("convert", "a.ros", "-", "--to", "text", "--data", game(unit("Scout")))
    assert (outcome.status, outcome.out, "Ogre is not in the data" in outcome.err) == (1, "", True)


def test_the_whole_lists_of_a_folder_are_still_converted(files, cli):
    files({"in/a.ros": export(SCOUT + OGRE), "in/b.ros": export(SCOUT)})
    outcome = cli("convert", "in", "out", "--data", game(unit("Scout")), "--format", "json")
    assert outcome.status == 1
    assert [(each["target"], len(each["findings"])) for each in outcome.json["files"]] == [
        (None, 1),
        (str(Path("out/b.ros")), 0),
    ]


def test_a_list_that_would_read_back_at_another_price_says_which_entry_it_means(files, cli):
    files({"a.ros": export(scout_with("Gun", "dear"))})
    data = game(unit("Scout", entry("Gun", id="cheap", pts=1), entry("Gun", id="dear", pts=9)))
    outcome = cli("convert", "a.ros", "a.yaml", "--to", "list", "--data", data)
    assert outcome.status == 0
    assert "Gun @ dear" in Path("a.yaml").read_text(encoding="utf-8")


def test_text_names_the_force_where_it_would_be_read_into_another(files):
    # Only a line without a price calls for the second kind of force.
    files({"a.ros": export(SCOUT + OGRE.replace("Ogre", "Orders")).replace('"Army"', '"Reserve"')})
    game_system = system(category("Staff"), force("Army"), force("Reserve", of_category("Staff")))
    orders = entry("Orders", of_category("Staff", primary=True))
    data = write_game(Path("data"), game_system, catalogue("Wardens", unit("Scout", pts=20), orders))
    convert("a.ros", "a.txt", data=data)
    assert "++ Reserve [20 pts] ++" in Path("a.txt").read_text()


def test_wargear_that_a_list_cannot_share_out_is_not_rounded_up(files, cli):
    files({"a.ros": export(scout_with("Gun", "Gun", 3).replace('number="1"', 'number="2"'))})
    outcome = cli("convert", "a.ros", "a.txt")
    assert (outcome.status, "cannot share out 3× Gun among 2× Scout" in outcome.out) == (1, True)


def test_a_thousand_million_units_are_not_written_out_as_text(files, cli):
    files({"a.ros": export(SCOUT.replace('number="1"', 'number="1000000000"'))})
    outcome = cli("convert", "a.ros", "a.txt", "--data", game(unit("Scout")))
    assert (outcome.status, "limit of 100,000" in outcome.err) == (2, True)


ATTACHED = export(
    SCOUT.replace("/>", '><associations><association to="s2" action="group"/></associations></selection>')
    + OGRE.replace("/>", '><incomingAssociations><incomingAssociation from="s1"/></incomingAssociations></selection>')
)


def test_attachments_that_the_data_lacks_stay_in_a_roster_and_in_a_list(files, cli):
    files({"a.ros": ATTACHED})
    data = game(unit("Scout"), unit("Ogre"))
    convert("a.ros", "b.ros", data=data)
    ends = load("b.ros").root.descendants("association", "incomingAssociation")
    assert sorted((end.get("from"), end.get("to")) for end in ends) == [("", "s2"), ("s1", "")]
    outcome = cli("convert", "a.ros", "a.txt", "--data", data)
    assert (outcome.status, "Leading Ogre" in Path("a.txt").read_text(encoding="utf-8")) == (0, True)


WITH_A_REMAINDER = export(
    SCOUT.replace("/>", ' paint="blue"><!-- lent --><photo src="a.png"/></selection>'),
    '<tags><tag id="t1" name="Winter league"/></tags>',
)


def remainder_of(name):
    root = load(name).root
    (scout,) = root.descendants("selection")
    return [tag.get("name") for tag in root.children("tags")], scout.get("paint"), scout.unknown()


REMAINDER = ["Winter league"], "blue", [{"tag": "photo", "attributes": {"src": "a.png"}}]


@pytest.mark.parametrize("first", ["xml", "newrecruit", "normalized"])
@pytest.mark.parametrize("second", ["xml", "newrecruit", "normalized"])
def test_tags_and_what_is_not_understood_survive_a_rebuild(first, second, files):
    files({"a.ros": WITH_A_REMAINDER})
    convert("a.ros", "old", to=first)
    convert("old", "new", to=second, data=game(unit("Scout", pts=20)))
    assert remainder_of("new") == REMAINDER


def test_a_roster_rebuilt_over_itself_keeps_its_comments(files):
    files({"a.ros": WITH_A_REMAINDER})
    convert("a.ros", "a.ros", data=game(unit("Scout", pts=20)))
    assert (remainder_of("a.ros"), Path("a.ros").read_text().count("<!-- lent -->")) == (REMAINDER, 1)


def test_a_roster_that_a_program_opens_and_saves_keeps_them_too(files):
    files({"a.ros": WITH_A_REMAINDER})
    catconv.load_game(game(unit("Scout"))).open_roster("a.ros").save("b.ros")
    assert remainder_of("b.ros") == REMAINDER


@pytest.mark.parametrize(
    ("models", "taken", "said"),
    [
        ([model("Champion", id="m1"), model("Trooper", id="m2")], ("Trooper", "m2"), "found by its name"),
        ([model("Champion", id="m1")], ("Champion", "m1"), "Trooper → Champion"),
        (
            [model("Recruit", modifier("set", "name", "Trooper"), id="m1"), model("Trooper", id="m2")],
            ("Trooper", "m1"),
            "Wrote",
        ),
    ],
    ids=["id given away", "renamed", "named by a modifier"],
)
def test_an_id_counts_unless_the_recorded_name_is_offered_beside_it(models, taken, said, files, cli):
    files({"a.ros": export(scout_with("Trooper", "m1", 10))})
    outcome = cli("convert", "a.ros", "b.ros", "--data", game(unit("Scout", *models)))
    assert (selections("b.ros")[1], said in outcome.out) == (taken, True)
