import pytest

from catconv.engine.attachments import (
    attach,
    attached_to,
    attachments_of,
    data_has_attachments,
    detach,
    mark_attachments_unstated,
)
from catconv.engine.edits import add_force, duplicate, duplicate_force, remove, select
from catconv.engine.logic.associations import Pointer
from catconv.errors import CatconvError, LimitError
from catconv.findings import Bearing, Finding, Severity
from catconv.messages.violations import findings_of
from tests.builders import (
    Element,
    at_least,
    at_most,
    category,
    entry,
    group,
    in_shared,
    model,
    modifier,
    of_category,
    profile,
    unit,
    when,
)
from tests.engine.armies import army, said, stats


def joins(*tests, **attributes):
    written = {"id": "leads", "name": "Leading", "min": 0, "max": 1, "scope": "force", "childId": "Squad"}
    return Element("association", *tests, **{**written, "action": "group", **attributes})


def roster_of(*entries):
    """One selection of each unit."""
    host = army(*entries, game=[category("Leader")])
    return [select(host, each["name"]) for each in entries if each.get("type") in ("unit", "model")]


def test_a_leader_is_attached_moved_and_detached():
    captain, first = roster_of(unit("Captain", joins()), unit("Squad"))
    second = duplicate(first)
    attach(captain, first)
    assert (attached_to(captain), attachments_of(first), attached_to(first)) == (first, [captain], None)
    attach(captain, second)
    assert (attachments_of(first), attachments_of(second), said(captain)) == ([], [captain], [])
    detach(captain)
    assert (attached_to(captain), attachments_of(second)) == (None, [])


def test_removing_either_end_ends_the_attachment():
    captain, squad = roster_of(unit("Captain", joins()), unit("Squad"))
    other = duplicate(squad)
    attach(captain, squad)
    remove(squad)
    assert attached_to(captain) is None
    with pytest.raises(CatconvError, match="no longer in the roster"):
        attach(captain, squad)
    attach(captain, other)
    remove(captain)
    assert (attached_to(captain), attachments_of(other)) == (None, [])


def test_a_copy_keeps_only_the_attachments_within_it():
    captain, squad = roster_of(unit("Captain", joins()), unit("Squad"))
    attach(captain, squad)
    second_captain, second_squad = duplicate_force(captain.force).selections
    assert attached_to(second_captain) is second_squad
    assert (attached_to(duplicate(captain)), attachments_of(duplicate(squad))) == (None, [])


def test_an_unfit_attachment_is_made_and_says_why_it_is_wrong():
    captain, squad, tank = roster_of(unit("Captain", joins()), unit("Squad"), unit("Tank"))
    attach(captain, tank)
    assert said(captain) == ["Army › Captain: cannot be attached to Tank; it can join Squad"]
    attach(captain, squad)
    attach(captain, duplicate(squad), keep_others=True)
    assert said(captain) == ["Army › Captain: attached to 2 units, at most 1 allowed"]
    attach(captain, select(add_force(captain.roster, "Army"), "Squad"))
    assert said(captain) == ["Army #1 › Captain: cannot be attached to Squad, which is in another force"]
    detach(captain)
    attach(tank, captain)
    assert said(captain) == ["Army #1 › Tank: cannot be attached to Captain, or to any unit"]


def test_a_unit_is_never_its_own_target():
    (squad,) = roster_of(unit("Squad", joins()))
    attach(squad, squad)
    assert said(squad) == ["Army › Squad: cannot be attached to itself"]


def test_the_association_that_fits_is_chosen_and_then_the_one_that_is_named():
    associations = joins(), joins(id="drives", name="Driving", childId="Tank"), joins(id="aids", name="Supporting")
    captain, squad, tank = roster_of(unit("Captain", *associations), unit("Squad"), unit("Tank"))
    attach(captain, tank, "Leading")
    assert captain.associations[0].association.id == "drives"
    attach(captain, squad, "supporting")
    assert captain.associations[0].association.id == "aids"


def test_a_required_attachment_is_an_error_unless_the_list_cannot_state_one():
    medic, squad = roster_of(unit("Medic", joins(min=1)), unit("Squad"))
    assert said(medic) == ["Army › Medic: must be attached to a unit; it can join Squad"]
    mark_attachments_unstated(medic.roster)
    assert [(each.code, each.severity) for each in findings_of(medic.roster)] == [("attachment-not-checked", "note")]
    attach(medic, squad)
    assert said(medic) == []


def test_an_association_that_does_not_attach_is_judged_only_if_it_names_a_target():
    escorts = joins(name="Escorts", min=2, max=3, action="")
    captain, first = roster_of(unit("Captain", escorts), unit("Squad"))
    assert (said(captain), data_has_attachments(captain.roster)) == ([], False)
    pointers = [Pointer(captain.option.associations[0], target) for target in (first, duplicate(first))]
    captain.point(pointers[:1])
    assert said(captain) == ["Army › Captain: 1 selection chosen for Escorts, at least 2 needed"]
    captain.point(pointers)
    assert (said(captain), attached_to(captain)) == ([], None)


def test_a_link_adds_its_conditions_to_a_shared_association():
    link = Element("associationLink", when("instanceOf", 1, "Squad", "self"), id="link", targetId="leads")
    shared = in_shared(joins(childId="unit"))
    captain, squad, tank = roster_of(model("Captain", link), unit("Squad"), unit("Tank"), shared)
    attach(captain, squad)
    assert said(captain) == []
    attach(captain, tank)
    assert said(captain) == ["Army › Captain: cannot be attached to Tank; it can join Squad"]


def test_the_members_of_a_group_have_its_associations():
    court, squad = roster_of(unit("Court", group("Advisers", joins(min=1), model("Seer"))), unit("Squad"))
    seer = select(court, "Seer")
    assert said(seer) == ["Army › Court › Seer: must be attached to a unit; it can join Squad"]
    attach(seer, squad)
    assert said(seer) == []


@pytest.mark.parametrize("shared", [True, False])
@pytest.mark.parametrize(("counted", "name"), [("Leader", "Leader"), ("leads", "Leading")])
def test_a_unit_limits_its_leaders_by_their_category_or_their_association(counted, name, shared):
    limit = at_most(1, "self", field="associations", childId=counted, shared=shared)
    captain, squad = roster_of(unit("Captain", joins(), of_category("Leader")), unit("Squad", limit))
    attach(captain, squad)
    assert said(squad) == []
    attach(duplicate(captain), squad)
    assert said(squad) == [f"Army › Squad: 2× {name} attached (2× Captain), at most 1 allowed"]
    assert findings_of(squad.roster)[0].code == "max-associations"


def test_a_unit_can_require_a_leader():
    captain, squad = roster_of(unit("Captain", joins()), unit("Squad", at_least(1, "self", field="associations")))
    assert said(squad) == ["Army › Squad: no unit attached, at least 1 needed"]
    attach(captain, squad)
    assert said(squad) == []


@pytest.mark.parametrize("shared", [True, False])
@pytest.mark.parametrize("scope", ["self", "root-entry"])
def test_a_limit_across_a_joined_unit_counts_what_is_in_each_part(scope, shared):
    limit = at_most(1, scope, childId="any", shared=shared, traverseAssociationGroup=True)
    captain, squad = roster_of(unit("Captain", joins(), entry("Relic")), unit("Squad", limit, entry("Flag")))
    select(captain, "Relic")
    attach(captain, squad)
    assert said(squad) == []
    select(squad, "Flag")
    assert said(squad) == ["Army › Squad: 2 selections (Flag, Relic) together with Captain, at most 1 allowed"]
    detach(captain)
    assert said(squad) == []


def test_a_scope_across_a_joined_unit_may_name_only_the_other_part():
    many = when("equalTo", 5, "model", "Squad", traverseAssociationGroup=True)
    leader = unit("Captain", joins(), model("Aide"), modifier("set", "name", "Captain of five", many))
    captain, squad = roster_of(leader, unit("Squad", model("Trooper")))
    select(captain, "Aide")
    select(squad, "Trooper", 5)
    assert captain.name == "Captain"
    attach(captain, squad)
    assert captain.name == "Captain of five"


def test_prices_follow_an_attachment():
    cheaper = modifier("set", "pts", 50, when("atLeast", 1, "any", "self", field="associations"))
    dearer = modifier("increment", "pts", 1, affects="group.Squad")
    captain, squad = roster_of(unit("Captain", joins(), cheaper, dearer, pts=60), unit("Squad"))
    assert (captain.costs, squad.costs) == ({"pts": 60}, {})
    attach(captain, squad)
    assert (captain.costs, squad.costs) == ({"pts": 50}, {"pts": 1})
    remove(squad)
    assert captain.costs == {"pts": 60}


def bearer(name, *children, affects):
    return unit(name, profile("Body", Words="own"), modifier("append", "Words", name, affects=affects), *children)


def words(*units):
    return [stats(each)["Body"]["Words"] for each in units]


def test_a_path_through_associations_starts_from_the_other_end():
    leader = bearer("Captain", joins(), affects="self.entries.recursive.associations.profiles.Unit")
    captain, squad = roster_of(leader, unit("Squad", model("Trooper", profile("Body", Words="own"))))
    trooper = select(squad, "Trooper")
    assert words(captain, trooper) == ["own", "own"]
    attach(captain, squad)
    assert words(captain, trooper) == ["own", "own Captain"]


def test_a_leader_can_give_its_unit_a_category():
    gift = modifier("add", "category", "Leader", affects="associations")
    captain, squad = roster_of(unit("Captain", joins(), gift), unit("Squad"))
    attach(captain, squad)
    squad.roster.settle()
    assert (captain.category_ids, squad.category_ids) == ((), ("Leader",))


def test_a_unit_takes_its_own_modifiers_and_then_the_others_in_roster_order():
    path = "self.entries.group.recursive.group.profiles.Unit"
    units = [bearer("Captain", joins(), affects=path), bearer("Squad", affects=path)]
    captain, squad, medic = roster_of(*units, bearer("Medic", joins(), affects=path))
    attach(medic, squad)
    attach(captain, squad)
    assert words(captain, squad, medic) == [
        "own Captain Squad Medic",
        "own Squad Captain Medic",
        "own Medic Captain Squad",
    ]


def test_an_unread_line_can_mend_a_missing_attachment_but_not_an_unfit_one_elsewhere():
    medic, tank, squad = roster_of(unit("Medic", joins(min=1)), unit("Tank"), unit("Squad"))
    medic.line, tank.line, squad.line = 1, 3, 5

    def bearing(unread_line):
        unread = Finding("unknown-name", Severity.ERROR, "", line=unread_line, bearing=Bearing.UNREAD)
        (finding,) = findings_of(medic.roster, of_reading=[unread])
        return finding.bearing

    assert bearing(6) is Bearing.MENDABLE
    attach(medic, tank)
    assert (bearing(2), bearing(6)) == (Bearing.MENDABLE, Bearing.BREACH)


def test_a_joined_unit_past_the_limit_is_refused():
    limit = at_most(1, "self", childId="any", traverseAssociationGroup=True)
    captain, squad = roster_of(unit("Captain", joins()), unit("Squad", limit))
    for _ in range(49):
        attach(duplicate(captain), squad)
    assert said(squad) == []
    attach(captain, squad)
    with pytest.raises(LimitError, match="limit of 50 units joined"):
        said(squad)


def test_the_explanation_of_a_limit_across_a_joined_unit_names_each_part():
    limit = at_most(5, "self", field="pts", childId="any", traverseAssociationGroup=True)
    captain, squad = roster_of(unit("Captain", joins(), entry("Relic", pts=6)), unit("Squad", limit))
    select(captain, "Relic")
    attach(captain, squad)
    (finding,) = findings_of(squad.roster, explain=True)
    rule, counted = finding.explanation
    assert rule.startswith("rule: at most 5 pts on anything in each Squad, attached units included (")
    assert counted == "counted: Army › Captain › Relic, 6"
