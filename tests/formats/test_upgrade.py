import pytest

from catconv.errors import CatconvError
from catconv.formats.upgrade import upgrade
from catconv.formats.writer import serialize
from tests.formats.samples import normalized_of, parsed, xml


def upgraded(body, version, kind="catalogue"):
    return upgrade(parsed(xml(body, kind, version))).root


def test_categories_of_forces_move_to_the_root_once_and_leave_their_limits_on_links():
    limits = '<constraints><constraint id="k" scope="category"/></constraints>'
    category = f'<categoryEntry id="hq" name="HQ">{limits}</categoryEntry>'
    forces = "".join(
        f'<forceEntry id="{name}"><categoryEntries>{category}</categoryEntries></forceEntry>' for name in "ab"
    )
    root = upgraded(f"<forceEntries>{forces}</forceEntries>", "2.00")
    assert [(each.get("id"), each.containers()) for each in root.descendants("categoryEntry")] == [("hq", {})]
    assert [(each.parent.get("id"), each.get("scope")) for each in root.descendants("constraint")] == [
        ("a-hq", "primary-category"),
        ("b-hq", "primary-category"),
    ]


def test_an_entrys_category_becomes_a_primary_link():
    entries = '<selectionEntry id="a" categoryEntryId="hq"/><selectionEntry id="b" categoryEntryId="(No Category)"/>'
    first, second = upgraded(f"<selectionEntries>{entries}</selectionEntries>", "2.00").children("selectionEntries")
    assert [(link.get("targetId"), link.flag("primary")) for link in first.descendants()] == [("hq", True)]
    assert (second.attributes(), second.containers()) == ({"id": "b", "import": "true"}, {})


def test_books_become_publications_and_values_become_text():
    cell = '<characteristics><characteristic characteristicTypeId="m" value="6"/></characteristics>'
    profiles = f'<profile book="Core" profileTypeId="t">{cell}</profile><profile book="Core"/><profile book=""/>'
    root = upgraded(f"<sharedProfiles>{profiles}</sharedProfiles>", "2.01")
    (book,) = root.children("publications")
    assert book.get("name") == "Core"
    assert [profile.attributes() for profile in root.children("sharedProfiles")] == [
        {"publicationId": book.get("id"), "typeId": "t"},
        {"publicationId": book.get("id")},
        {},
    ]
    assert [(each.attributes(), each.text()) for each in root.descendants("characteristic")] == [({"typeId": "m"}, "6")]


def test_links_of_version_2_02_import_everything():
    root = upgraded("<entryLinks><entryLink/></entryLinks><catalogueLinks><catalogueLink/></catalogueLinks>", "2.02")
    assert [node.attributes() for node in root.descendants()] == [{"import": "true"}, {"importRootEntries": "true"}]
    assert root.get("battleScribeVersion") == "2.03"


@pytest.mark.parametrize(
    ("version", "force"),
    [
        (
            "2.00",
            '<categories><category id="k" name="HQ" entryId="hq"><selections><selection>'
            '<costs><cost costTypeId="pts"/></costs></selection></selections></category></categories>',
        ),
        (
            "2.01",
            '<selections><selection><costs><cost costTypeId="pts"/></costs><categoryLinks>'
            '<categoryLink id="k" name="HQ" targetId="hq" primary="true"/></categoryLinks></selection></selections>',
        ),
    ],
)
def test_an_old_rosters_selections_stand_in_their_force_with_their_categories(version, force):
    (force,) = upgraded(f"<forces><force>{force}</force></forces>", version, "roster").children("forces")
    (selection,) = force.children("selections")
    assert {name: [item.attributes() for item in items] for name, items in selection.containers().items()} == {
        "costs": [{"typeId": "pts"}],
        "categories": [{"id": "k", "name": "HQ", "entryId": "hq", "primary": "true"}],
    }


def test_an_old_file_is_upgraded_only_on_the_way_to_another_form():
    text = xml("<entryLinks><entryLink/></entryLinks>", version="2.02")
    document = parsed(text)
    assert normalized_of(document)["catalogue"]["entryLinks"][0]["import"] is True
    assert serialize(document).decode() == text


def test_version_1_is_refused_by_name():
    with pytest.raises(CatconvError, match=r"version 1\.13b.*saving it in BattleScribe"):
        upgraded("", "1.13b")
