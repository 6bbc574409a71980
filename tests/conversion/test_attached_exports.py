"""An export's attachments are read from either end, and written on both."""

import json
from pathlib import Path

import pytest

import catconv
from catconv.conversion.run import convert
from catconv.engine.attachments import attach, detach
from catconv.exports.reader import load_export
from catconv.exports.remainder import saved_document
from catconv.formats.reader import load
from tests.builders import Element, catalogue, system, unit, write_game
from tests.engine.armies import game_of

LEADING = {"associationId": "Leading-Squad", "name": "Leading", "action": "group"}
OUTGOING = {"associations": [{"type": "outgoing", "to": "s3", **LEADING}]}
INCOMING = {"incomingAssociations": [{"type": "incoming", "from": "s1", "amount": 1, **LEADING}]}


def documents():
    joins = Element("association", name="Leading", min=1, max=1, scope="force", childId="Squad", action="group")
    return system(), catalogue("Wardens", unit("Captain", joins), unit("Squad"))


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_game(tmp_path / "data", *documents())


def save(captain=(), first=(), second=()):
    """Write the export of a Captain and two Squads, each with these keys."""
    selections = []
    for id, name, more in ("s1", "Captain", captain), ("s2", "Squad", first), ("s3", "Squad", second):
        selections.append({"id": id, "name": name, "entryId": name, "number": 1, "type": "unit", **dict(more)})
    force = {"id": "f1", "name": "Army", "entryId": "Army", "catalogueId": "Wardens", "selections": selections}
    roster = {"id": "r1", "name": "Raid", "gameSystemId": "Game", "battleScribeVersion": 2.03, "forces": [force]}
    Path("a.json").write_text(json.dumps({"roster": {**roster, "generatedBy": "https://newrecruit.eu"}}))
    return "a.json"


def said(file, data):
    (report,) = catconv.validate(file, data=data)
    return [finding.message for finding in report.findings if finding.severity != "note"]


def records(document):
    """The records of associations, by the id of their selection."""
    found = {}
    for record in document.root.descendants("association", "incomingAssociation"):
        found.setdefault(record.parent.get("id"), []).append(record.plain())
    return found


BOTH_ENDS = {"s1": OUTGOING["associations"], "s3": INCOMING["incomingAssociations"]}


@pytest.mark.parametrize(("captain", "squad"), [(OUTGOING, INCOMING), (OUTGOING, {}), ({}, INCOMING)])
def test_either_end_attaches_and_both_are_written(data, captain, squad):
    assert said(save(captain, second=squad), data) == []
    convert("a.json", "b.json", to="newrecruit", data=data)
    assert records(load("b.json")) == BOTH_ENDS


@pytest.mark.parametrize("rebuilds", [True, False])
def test_an_attachment_to_the_second_of_two_namesakes_passes_through_every_form(data, rebuilds):
    file = save(OUTGOING, second=INCOMING)
    for name, form in ("b.ros", "xml"), ("c.rosz", None), ("d.yaml", "normalized"), ("e.json", "newrecruit"):
        convert(file, name, to=form, data=data if rebuilds else None)
        assert said(name, data) == []
        file = name
    assert records(load(file)) == BOTH_ENDS


def test_an_id_that_the_data_no_longer_has_is_taken_for_the_association_that_fits(data):
    assert said(save({"associations": [{"to": "s2", "associationId": "old", "action": "group"}]}), data) == []


def test_an_attachment_to_a_unit_that_is_gone_is_reported_and_meets_no_minimum(data):
    assert sorted(said(save({"associations": [{"to": "s9", **LEADING}]}), data)) == [
        "Army › Captain: its attachment is left out, as the other unit is not in the roster",
        "Army › Captain: must be attached to a unit; it can join Squad",
    ]


def test_a_unit_without_an_association_stays_wrongly_attached_when_rebuilt(data):
    convert(save(OUTGOING, first=OUTGOING), "b.ros", data=data)
    for file in "a.json", "b.ros":
        assert said(file, data) == ["Army › Squad #1: cannot be attached to Squad #2, or to any unit"]


def test_a_saved_export_has_the_attachments_as_they_were_edited(data):
    roster = load_export(load(save(OUTGOING, second=INCOMING)), game_of(*documents())).roster
    captain, first, _ = roster.below()
    attach(captain, first)
    assert list(records(saved_document(roster))) == ["s1", "s2"]
    detach(captain)
    assert records(saved_document(roster)) == {}


def test_a_record_that_names_no_target_is_kept(data):
    convert(save(first={"associations": [{"associationId": "icon"}]}), "b.json", to="newrecruit", data=data)
    assert records(load("b.json")) == {"s2": [{"associationId": "icon"}]}
