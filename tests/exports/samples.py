"""Exports written inline, as an app would have saved them."""

import json

from catconv.cards.summary import deck_of
from catconv.formats.reader import parse_document, read_document
from tests.builders import Element, cost, named
from tests.shared import shared


def saved(name, *children, type="upgrade", number=1, pts=0, **attributes):
    return named("selection", name, *children, cost(pts), type=type, number=number, **attributes)


def saved_unit(name, *children, **attributes):
    return saved(name, *children, type="unit", **attributes)


def saved_model(name, *children, **attributes):
    return saved(name, *children, type="model", **attributes)


def keyword(name, primary=False):
    category = Element("category", name=name, entryId=name, primary=primary)
    category.container = "categories"
    return category


def export(*contents, **attributes):
    """The bytes of a roster with one force."""
    force = named("force", "Warband", *contents, catalogueName="Marchers")
    roster = named("roster", "Raid", force, gameSystemId="unknown", gameSystemName="Border Wars")
    return json.dumps({"roster": {**roster, "battleScribeVersion": 2.03, **attributes}}).encode()


def deck(*contents, **attributes):
    return deck_of(parse_document(export(*contents, **attributes), "raid.json"))


def real_deck(name):
    return deck_of(read_document(shared(f"cases/field/exports/{name}")))
