"""What a rulebook knows of an army and its export does not, written into the copy that cards are made from.

A squad of five buys `Grenades` once, at 5 a model. The export has one selection of it for 25 points. The copy has
one under each model, and a profile of `☐` for each row of boxes that the book asks for.
"""

import re
from collections.abc import Mapping

from catconv.cards.deck import BOX
from catconv.engine.members import RosterPart
from catconv.engine.roster import RosterState
from catconv.exports.recorded import read_number
from catconv.formats.node import Node
from catconv.rulebooks.judge.evaluator import Evaluator
from catconv.rulebooks.judge.stats import abilities_of
from catconv.rulebooks.judge.subjects import Subject, subjects_by_site
from catconv.rulebooks.judge.whole_unit import models_that_have
from catconv.rulebooks.model.book import Book
from catconv.rulebooks.model.shapes import shape_of
from catconv.rulebooks.rulebook import Rulebook

_Nodes = Mapping[RosterPart | None, Node]

# The type of the profiles that hold boxes.
_BOXES = "Boxes"
_MOST_BOXES = 60
_SIGN = re.compile(r"(?<![\w\"])[+-](?=\d)")
_OPPOSITE = {"+": "-", "-": "+"}


def add_what_the_book_knows(rulebook: Rulebook, roster: RosterState, nodes: _Nodes) -> None:
    """Change the copy of an army's export. `nodes` has the node of each part of the roster."""
    assert rulebook.sites is not None
    army = subjects_by_site(roster, rulebook.sites)
    evaluator = Evaluator(roster, rulebook.sites.id("cost"))
    selections = [subject for subject in army.walk() if subject.is_selection]
    for subject in selections:
        node = nodes[subject.part]
        _add_boxes(node, subject, rulebook.book, evaluator)
        if subject.book_entry and subject.book_entry.is_model:
            _drop_rules_of_further_rows(node, subject, rulebook.book)
        if subject.is_unit and subject.parent and subject.parent.is_selection:
            _mark_as_a_unit(node)
        if subject.site and subject.site.option_line and subject.site.option_line.reversed:
            _mark_as_reversed(node)
    for subject in selections:
        if models := models_that_have(subject, evaluator):
            assert subject.parent
            stacks = [nodes[model.part] for model in models]
            _hand_out(nodes[subject.part], nodes[subject.parent.part], stacks)


def _add_boxes(node: Node, subject: Subject, book: Book, evaluator: Evaluator) -> None:
    for boxes in book.boxes:
        if not evaluator.holds(boxes.of, subject):
            continue
        number = int(evaluator.amount(boxes.number, subject))
        if number < 1:
            continue
        profile = node.append("profiles", {"name": _label(boxes.name, subject), "typeName": _BOXES})
        text = BOX * number if number <= _MOST_BOXES else f"{BOX} × {number}"
        profile.append("characteristics", {"name": boxes.name}).set_text(text)


def _label(name: str, subject: Subject) -> str:
    """Return what a row of boxes is called: `Hits`, `Sergeant Hits` in a mixed unit, or the equipment's name."""
    entry = subject.book_entry
    assert entry and subject.parent and subject.parent.book_entry
    if not entry.kinds:
        return entry.name
    if not entry.is_unit and len(subject.parent.book_entry.models) > 1:
        return f"{entry.name} {name}"
    return name


def _drop_rules_of_further_rows(node: Node, model: Subject, book: Book) -> None:
    """Take from a model the rules that only explain a further row, such as its bare hands. The glossary finds them."""
    own = {book.ability_key(name) for name in (model.name, *abilities_of(model))}
    in_further_rows: set[str] = set()
    for profile in node.children("profiles"):
        keys = own if profile.get("name") == model.name else in_further_rows
        for stat in profile.children("characteristics"):
            keys.update(book.ability_key(keyword.text) for keyword in shape_of(stat.text()).keywords)
    for rule in list(node.children("rules")):
        if book.ability_key(rule.get("name")) in in_further_rows - own:
            rule.remove()


def _mark_as_a_unit(node: Node) -> None:
    """Give a unit under another the type and the role by which it gets a card. One of a single model has neither."""
    node.set("type", "unit")
    for heading in node.children("categories")[:1]:
        heading.set("primary", value=True)


def _mark_as_reversed(node: Node) -> None:
    """Say that a choice counts against its bearer, and turn the signs in its own rule."""
    name = node.get("name")
    reversed_name = f"{name} (reversed)"
    node.set("name", reversed_name)
    for rule in node.children("rules"):
        if rule.get("name") == name:
            rule.set("name", reversed_name)
            rule.set_text(_SIGN.sub(lambda sign: _OPPOSITE[sign[0]], rule.text("description")), "description")


def _hand_out(option: Node, unit: Node, stacks: list[Node]) -> None:
    """Move a unit's option to each model in these stacks. The first stack bears its whole price."""
    for stack in stacks:
        copy = stack.append_copy("selections", option)
        for part in dict.fromkeys((copy, *copy.descendants("selection"))):
            part.set("number", read_number(part) * read_number(stack) // read_number(unit))
        for cost in list(option.descendants("cost")):
            cost.remove()
    option.remove()
