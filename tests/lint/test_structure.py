import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catconv.lint.run import lint_paths
from tests.builders import (
    Element,
    at_least,
    at_most,
    catalogue,
    cost,
    entry,
    group,
    in_shared,
    link,
    modifier,
    system,
    unit,
    when,
    write_game,
)
from tests.lint.xml_game import broken_link, catalogue_text, units, write_xml_game

BOY = '<selectionEntry id="boy" name="Boy" type="model">{}</selectionEntry>'
LIMIT = '<constraints><constraint id="most" type="max" value="1" field="selections" scope="parent"/></constraints>'


def places(folder):
    return [(finding.code, finding.line) for finding in lint_paths(folder).findings]


def test_a_sound_game_has_no_findings(tmp_path):
    assert places(write_xml_game(tmp_path, *units(BOY.format(LIMIT)))) == []


@pytest.mark.parametrize(
    ("old", "new", "code", "message"),
    [
        ("<constraint ", "<constriant ", "unknown-element", "Boy: the element 'constriant' does not belong here"),
        ("constraints>", "limits>", "unknown-element", "Boy: the element 'limits' does not belong here"),
        ('"max"', '"maxx"', "unknown-value", "Boy: the constraint has the unknown type 'maxx'; did you mean 'max'?"),
        ('type="max"', 'type="max" shared="yes"', "unknown-value", "Boy: the constraint has the unknown shared 'yes'"),
        (
            'type="max"',
            'type="max" sharde="true"',
            "unknown-attribute",
            "Boy: the constraint has the unknown attribute",
        ),
        ('value="1"', 'value="1,5"', "not-a-number", "Boy: the constraint's value '1,5' is not a number"),
        (' scope="parent"', "", "missing-attribute", "Boy: the constraint has no scope"),
        ('value="1"', "value=1", "malformed-file", "is not well-formed XML"),
    ],
)
def test_a_slip_of_the_pen_is_found_on_its_line(tmp_path, old, new, code, message):
    (finding,) = lint_paths(write_xml_game(tmp_path, *units(BOY.format("\n" + LIMIT.replace(old, new))))).findings
    assert (finding.code, finding.line) == (code, 5)
    assert finding.message.startswith(message)


@pytest.mark.parametrize("marker", ["<<<<<<< HEAD", "=======", ">>>>>>> main"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_merge_marker_is_found_even_in_well_formed_xml(tmp_path, marker, line_end):
    text = catalogue_text(*units(marker, BOY.format("")))
    (write_xml_game(tmp_path) / "Orcs.cat").write_bytes(text.replace("\n", line_end).encode())
    assert places(tmp_path) == [("merge-marker", 4)]


def test_a_table_or_an_underline_in_a_rule_is_no_merge_marker(tmp_path):
    text = "Wounds\n=======\n|||||||\n|:--|"
    assert (
        places(write_xml_game(tmp_path, f'<rules><rule id="r"><description>{text}</description></rule></rules>')) == []
    )


def test_the_empty_containers_of_old_versions_are_accepted(tmp_path):
    assert places(write_xml_game(tmp_path, "<profiles/>", '<rules><rule id="r"><rules/></rule></rules>')) == []


@pytest.mark.parametrize("content", [b"", b"<rules/>", b"%PDF-1.4"])
def test_a_cat_file_that_is_no_catalogue_is_not_skipped(tmp_path, content):
    (write_xml_game(tmp_path) / "Elves.cat").write_bytes(content)
    assert [code for code, _ in places(tmp_path)] == ["malformed-file"]


@pytest.mark.parametrize("old", ['revision="1"', 'type="model"'])
def test_a_malformed_library_is_one_finding_and_the_other_files_are_checked(tmp_path, old):
    imports = '<catalogueLinks><catalogueLink id="i" targetId="kit"/></catalogueLinks>'
    write_xml_game(tmp_path, imports, broken_link("Boy", "boy"))
    library = catalogue_text(*units(BOY.format("")), id="kit").replace(old, old.replace('"', ""))
    (tmp_path / "Kit.cat").write_text(library)
    (tmp_path / "Elves.cat").write_text(catalogue_text(broken_link("Bow"), id="elves"))
    assert [code for code, _ in places(tmp_path)] == ["dangling-link", "malformed-file"]


def test_what_the_apps_do_without_is_not_missing(linted):
    rules = [
        modifier("replace", "name", "", Element("condition", type="instanceOf", scope="self", childId="unit"), arg="x"),
        Element("selectionEntryGroup", id="nameless"),
    ]
    assert linted(system(), catalogue("Orcs", unit("Mob", *rules))) == []


def test_a_modifier_of_a_price_needs_a_number(linted):
    found = linted(system(), catalogue("Orcs", unit("Mob", modifier("increment", "pts", "5 pts"))))
    assert found == [("not-a-number", "Mob: the modifier's value '5 pts' is not a number")]


def test_json_of_the_wrong_shape_is_a_finding(linted):
    found = linted(system(), catalogue("Orcs", unit("Mob", costs={"value": 5})))
    assert found == [("malformed-file", "Mob: 'costs' must be a list of objects")]


def test_a_zipped_copy_is_no_duplicate_but_may_be_stale(tmp_path):
    write_xml_game(tmp_path, revision=3)
    for revision, expected in (3, []), (2, ["is older than Orcs.cat"]), (4, ["is newer than Orcs.cat"]):
        with zipfile.ZipFile(tmp_path / "Orcs.catz", "w") as archive:
            archive.writestr("Orcs.cat", catalogue_text(broken_link("Old"), revision=revision))
        assert [finding.message for finding in lint_paths(tmp_path).findings] == expected


def test_two_catalogues_may_not_share_an_id(tmp_path):
    (write_xml_game(tmp_path) / "Wild Orcs.cat").write_text(catalogue_text())
    assert [(f.code, f.message) for f in lint_paths(tmp_path).findings] == [
        ("duplicate-file-id", "has the same id as Orcs.cat, orcs")
    ]


def objects_in(value):
    if isinstance(value, dict):
        yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(each)


@given(st.data())
def test_no_damage_to_a_file_ends_in_a_traceback(tmp_path_factory, data):
    axe = entry("Axe", at_least(1), at_most(1), modifier("set", "max", 0, when("atLeast", 1, "Club")), cost(1))
    mob = unit("Mob", group("Arms", at_most(2), link("Axe"), entry("Club", at_least(1))))
    documents = json.loads(json.dumps([system(), catalogue("Orcs", mob, in_shared(axe))]))
    folder = write_game(tmp_path_factory.mktemp("damaged"), *documents)
    victim = data.draw(st.sampled_from([each for each in objects_in(documents) if len(each) > 1]))
    junk = [None, "", " ", "Mob", "Arms", "self", -1, 0.5, True, [], [1], [{}], {}, [[]]]
    victim[data.draw(st.sampled_from(sorted(victim)))] = data.draw(st.sampled_from(junk))
    for name, document in zip(("Game", "Orcs"), documents, strict=True):
        (folder / f"{name}.json").write_text(json.dumps(document))
    report = lint_paths(folder, select=["all"])
    assert (len(report.files), report.refused) == (2, [])
