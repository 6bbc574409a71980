"""Exports with attached units, and a small game that has them."""

from tests.builders import Element, catalogue, category, model, modifier, profile, rule, system, unit, when, write_game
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


def led_army(folder):
    """Write a list and its game, in which a led Squad gains a rule, a keyword and speed. Return the two paths."""
    leads = Element("association", id="leads", name="Leading", scope="force", childId="Squad", action="group", max=1)
    hurries = modifier("increment", "Move", 2, affects="group.Squad.profiles.Unit")
    orders = profile("Orders", type="Ability", Text="While this model is leading a unit, it marches.")
    is_led = when("atLeast", 1, "any", scope="self", field="associations")
    drill = rule("Drill", "Marches.", modifier("set", "hidden", "false", is_led), hidden=True)
    squad = unit("Squad", profile("Squad", Move=6), drill, modifier("add", "category", "Led", is_led))
    captain = model("Captain", leads, hurries, orders)
    data = write_game(folder / "data", system(category("Led")), catalogue("Guard", captain, squad))
    army = folder / "led.yaml"
    army.write_text("faction: Guard\narmy:\n  - Captain: [{attached to: Squad}]\n  - Squad\n")
    return army, data
