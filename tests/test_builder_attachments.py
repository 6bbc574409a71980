"""A program attaches leaders to units."""

import pytest

import catconv
from tests.exports.joined import game_with_leaders


@pytest.fixture
def game(tmp_path):
    return catconv.load_game(game_with_leaders(tmp_path / "data"))


def army(game):
    roster = game.new_roster()
    return roster, *map(roster.add_force("Army").select, ["Captain", "Squad", "Squad"])


def test_a_leader_joins_one_unit_at_a_time(game):
    roster, captain, first, second = army(game)
    captain.attach(first)
    assert (captain.attached_to, first.attachments, roster.legal) == (first, [captain], True)
    captain.attach(second)
    assert (captain.attached_to, first.attachments, second.attachments) == (second, [], [captain])
    captain.detach()
    assert (captain.attached_to, second.attachments) == (None, [])


def test_removing_either_end_ends_the_attachment(game):
    _, captain, first, second = army(game)
    captain.attach(first)
    first.remove()
    assert (captain.attached_to, first.attachments) == (None, [])
    captain.attach(second)
    captain.remove()
    assert (captain.attached_to, second.attachments) == (None, [])


@pytest.mark.parametrize("suffix", ["ros", "rosz", "json", "yaml"])
def test_a_saved_roster_keeps_which_of_two_equal_units_is_led_and_its_detaching(game, tmp_path, suffix):
    path = tmp_path / f"army.{suffix}"
    roster, captain, _, second = army(game)
    captain.attach(second)
    roster.save(path)

    roster = game.open_roster(path)
    captain = roster.forces[0].selections[0]
    assert captain.attached_to.id == second.id
    captain.detach()
    roster.save(path)
    assert game.open_roster(path).forces[0].selections[0].attached_to is None
    assert [card.attachments for card in catconv.roster_cards(path).cards] == [(), ()]


@pytest.mark.parametrize(("holder", "target"), [("Captain", "Tank"), ("Tank", "Squad")])
def test_an_illegal_attachment_is_made_found_and_saved(game, tmp_path, holder, target):
    roster = game.new_roster()
    leader, unit = map(roster.add_force("Army").select, [holder, target])
    leader.attach(unit)
    assert leader.attached_to == unit
    roster.save(tmp_path / "army.ros")
    for each in roster, game.open_roster(tmp_path / "army.ros"):
        assert [finding.code for finding in each.findings()] == ["association"]


def test_a_target_that_is_no_selection_of_the_roster_is_refused(game):
    _, captain, first, second = army(game)
    captain.attach(first)
    second.remove()
    refusals = {second: "no longer in the roster", army(game)[2]: "in another roster", "Squad": "only to a Selection"}
    for target, reason in refusals.items():
        with pytest.raises(catconv.CatconvError, match=reason):
            captain.attach(target)
    assert captain.attached_to == first
