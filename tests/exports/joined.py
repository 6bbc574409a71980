"""Exports with attached units, and a small game that has them."""

from tests.builders import Element, catalogue, model, modifier, profile, system, unit, write_game
from tests.exports.samples import saved_model, saved_unit


def saved_leader(name, to=None, *, action="group", **attributes):
    """A character, attached to the selection with the id `to`."""
    pointers = [Element("association", to=to, action=action, type="outgoing")] if to else []
    return saved_model(name, *pointers, **attributes)


def saved_squad(id, *children, size=5, **attributes):
    return saved_unit("Squad", saved_model("Trooper", id=f"{id}-models", number=size), *children, id=id, **attributes)


def game_with_leaders(folder):
    """Write a game whose Captain may lead a Squad, which then moves 2 further, and may not lead a Tank."""
    leads = Element(
        "association", id="leads", name="Leading", min=0, max=1, scope="force", childId="Squad", action="group"
    )
    hurries = modifier("increment", "Move", 2, affects="group.Squad.profiles.Unit")
    entries = model("Captain", leads, hurries), unit("Squad", profile("Squad", Move=6)), model("Tank")
    return write_game(folder, system(), catalogue("Guard", *entries))
