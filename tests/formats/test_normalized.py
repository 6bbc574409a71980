import json

import pytest
from jsonschema import Draft202012Validator

from catconv.bundled import SCHEMAS
from catconv.errors import CatconvError
from catconv.formats.document import Form
from catconv.formats.normalized.schemas import schema_files
from catconv.formats.writer import file_content, serialize
from tests.formats.samples import CATALOGUE, normalized_of, parsed, xml

# Frozen: a file of version 1 must open for ever.
VERSION_1 = """\
formatVersion: 1
catalogue:
  id: c1
  name: Marchers
  sharedProfiles:
  - id: p1
    characteristics:
    - {name: Move, typeId: m, text: '6'}
  selectionEntries:
  - id: e1
    type: unit  # a comment
    costs:
    - typeId: pts
      value: 12.5
    extra:
      glow: true
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_version_1_opens(newline):
    root = parsed(VERSION_1.replace("\n", newline)).root
    (entry,) = root.children("selectionEntries")
    assert (entry.attributes(), entry.line) == ({"id": "e1", "type": "unit", "glow": "true"}, 10)
    assert [cost.get("value") for cost in entry.children("costs")] == ["12.5"]
    assert [cell.text() for cell in root.descendants("characteristic")] == ["6"]


def test_a_hand_edited_file_is_not_changed_by_conversion_to_its_own_form():
    assert serialize(parsed(VERSION_1)).decode() == VERSION_1


def test_both_apps_spellings_give_one_form():
    battlescribe = xml(
        '<selectionEntries><selectionEntry id="17" name="A" page="9" hidden="false" collective="false" type="unit">'
        '<comment></comment><rules/><costs><cost name="pts" typeId="p" value="5.0"/></costs>'
        "</selectionEntry></selectionEntries>"
    )
    entry = {"costs": [{"value": "5", "typeId": "p", "name": "pts"}], "type": "unit", "page": 9, "name": "A", "id": 17}
    root = {"selectionEntries": [{**entry, "flatten": False}], "name": "C", "id": "c1", "battleScribeVersion": 2.03}
    new_recruit = json.dumps({"catalogue": {**root, "type": "catalogue"}})
    one, other = (file_content(parsed(text), "a.json", Form.NORMALIZED) for text in (battlescribe, new_recruit))
    assert one == other
    assert json.loads(one)["catalogue"]["selectionEntries"] == [
        {
            "id": "17",
            "name": "A",
            "page": "9",
            "hidden": False,
            "collective": False,
            "type": "unit",
            "costs": [{"name": "pts", "typeId": "p", "value": 5}],
        }
    ]


def test_a_modifiers_value_is_typed_unless_it_is_a_piece_of_text():
    values = [("set", "pts", "5.0"), ("set", "hidden", "true"), ("set", "x", "D6"), ("append", "x", "2.0")]
    items = "".join(f'<modifier type="{kind}" field="{field}" value="{value}"/>' for kind, field, value in values)
    modifiers = normalized_of(
        parsed(
            xml(f"<modifiers>{items}</modifiers>")
            .replace("<modifiers>", "<rules><rule><modifiers>")
            .replace("</modifiers>", "</modifiers></rule></rules>")
        )
    )
    assert [each["value"] for each in modifiers["catalogue"]["rules"][0]["modifiers"]] == [5, True, "D6", "2.0"]


def test_what_is_not_understood_is_kept_and_is_valid():
    text = xml(
        '<selectionEntries><selectionEntry hidden="maybe" type="swarm" glow="3"><auras><aura id="a"/></auras>'
        '<lore by="me">Old<b/></lore></selectionEntry></selectionEntries>'
    )
    normalized = normalized_of(parsed(text))
    assert normalized["catalogue"]["selectionEntries"][0]["extra"] == {
        "hidden": "maybe",
        "type": "swarm",
        "glow": 3,
        "auras": [{"id": "a"}],
        "$elements": [{"tag": "lore", "attributes": {"by": "me"}, "text": "Old", "children": [{"tag": "b"}]}],
    }
    Draft202012Validator(json.loads((SCHEMAS / "catalogue.schema.json").read_bytes())).validate(normalized)
    back = file_content(parsed(json.dumps(normalized)), "a.cat")
    assert b'<lore by="me">Old<b/></lore>' in back
    assert normalized_of(parsed(back)) == normalized


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("12.5", "plenty", "14: catalogue.selectionEntries[0].costs[0].value: must be a number, not 'plenty'"),
        (
            "value:",
            "vlaue:",
            "14: catalogue.selectionEntries[0].costs[0].vlaue: unknown key 'vlaue'; did you mean 'value'?",
        ),
        (
            "type: unit",
            "type: modle",
            "11: catalogue.selectionEntries[0].type: 'modle' is not allowed; did you mean 'model'?",
        ),
        ("id: c1", "id: [5]", "3: catalogue.id: must be text, not a list"),
        ("- typeId", "  typeId", "12: catalogue.selectionEntries[0].costs: must be a list, not a mapping"),
        (
            "Version: 1",
            "Version: 2",
            "1: is a normalized file of format version 2, and this catconv reads up to 1; upgrade catconv",
        ),
    ],
)
def test_a_mistake_in_yaml_is_reported_with_its_path_and_line(old, new, message):
    with pytest.raises(CatconvError) as raised:
        parsed(VERSION_1.replace(old, new), "a.yaml")
    assert str(raised.value) == f"a.yaml:{message}"


def test_a_mistake_in_json_is_reported_with_its_path_and_line():
    text = file_content(parsed(CATALOGUE), "a.json").decode().replace('"value": 20', '"value": true')
    with pytest.raises(CatconvError) as raised:
        parsed(text, "a.json")
    assert raised.value.reason == "catalogue.selectionEntries[1].costs[0].value: must be a number, not true"
    assert text.split("\n")[raised.value.line - 1].strip() == '"value": true'


def test_the_schema_named_for_an_editor_survives_an_edit():
    document = parsed(VERSION_1 + "$schema: catalogue.schema.json\n")
    document.root.set("name", "Others")
    assert serialize(document).startswith(b"$schema: catalogue.schema.json\nformatVersion: 1\n")


@pytest.mark.parametrize("name", schema_files())
def test_the_schemas_are_those_of_the_format_table(name):
    stored = (SCHEMAS / name).read_bytes().replace(b"\r\n", b"\n")
    assert stored == schema_files()[name], "run python -m catconv.formats.normalized.schemas"
    Draft202012Validator.check_schema(json.loads(stored))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("catalogue:\n  battleScribeVersion: '2.03'\n", "formatVersion: is missing"),
        ('{"catalogue": {"sharedProfiles": [{"characteristics": [{"text": "6"}]}]}}', "formatVersion: is missing"),
        (
            "formatVersion: 1\ncatalog:\n  battleScribeVersion: '2.03'\n",
            ":2: unknown key 'catalog'; did you mean 'cata",
        ),
    ],
)
def test_a_slip_at_the_top_is_named_and_the_file_is_not_taken_for_another_form(text, cause):
    with pytest.raises(CatconvError, match=cause):
        parsed(text)


ATTACHMENT = """
<selectionEntries><selectionEntry id="e1" name="Captain" type="unit">
  <constraints><constraint id="k1" scope="self" value="1" type="max" traverseAssociationGroup="true"/></constraints>
  <associations><association id="a1" label="Leader">
    <conditions><condition scope="self" value="1" type="atLeast" queryFromSelf="true"/></conditions>
  </association></associations>
  <associationLinks><associationLink id="l1" targetId="a2" type="association"/></associationLinks>
</selectionEntry></selectionEntries>
"""


def test_what_attached_units_use_is_not_extra():
    (entry,) = normalized_of(parsed(xml(ATTACHMENT)))["catalogue"]["selectionEntries"]
    assert entry["constraints"][0]["traverseAssociationGroup"] is True
    assert entry["associations"][0]["label"] == "Leader"
    assert entry["associations"][0]["conditions"][0]["queryFromSelf"] is True
    assert entry["associationLinks"] == [{"id": "l1", "targetId": "a2", "type": "association"}]
    assert "extra" not in json.dumps(entry)


def test_what_release_1_0_0_kept_under_extra_means_the_same():
    written_by_1_0_0 = """\
formatVersion: 1
catalogue:
  id: c1
  name: C
  battleScribeVersion: '2.03'
  library: false
  selectionEntries:
  - id: e1
    name: Captain
    hidden: false
    collective: false
    type: unit
    constraints:
    - scope: self
      value: 1
      percentValue: false
      includeChildSelections: false
      includeChildForces: false
      id: k1
      type: max
      extra:
        traverseAssociationGroup: true
    associations:
    - id: a1
      conditions:
      - scope: self
        value: 1
        percentValue: false
        includeChildSelections: false
        includeChildForces: false
        type: atLeast
        extra:
          queryFromSelf: true
      extra:
        label: Leader
    extra:
      associationLinks:
      - id: l1
        targetId: a2
        type: association
"""
    document = parsed(written_by_1_0_0, "a.yaml")
    assert normalized_of(document) == normalized_of(parsed(xml(ATTACHMENT)))
    assert serialize(document).decode() == written_by_1_0_0
