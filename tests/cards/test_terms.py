"""Which text a name on a card opens."""

import lxml.html
import pytest

from catconv.cards.layout import Design
from catconv.cards.writers.html import as_html
from tests.builders import profile, rule
from tests.exports.samples import deck, saved, saved_model


def page_of(*units):
    return lxml.html.document_fromstring(as_html(deck(*units), Design()))


def scout(*contents, name="Scout"):
    return saved_model(name, profile(name, Move=6, Skill="3+", Armour="4+"), *contents)


def opened_by(page, buttons):
    texts = [page.get_element_by_id(button.get("popovertarget")).text_content() for button in page.xpath(buttons)]
    return [" ".join(text.split()) for text in texts]


@pytest.mark.parametrize(
    ("keyword", "name"),
    [
        ("Twin-linked", "Twin-Linked"),
        ("Rapid Fire D3", "Rapid Fire"),
        ("Anti-Tank 4+", "Anti-"),
        ("Rending (6+)", "Rending (X)"),
        ("Piercing/2", "Piercing/x"),
        ("MW2", "MWx"),
        ("Very Heavy", "Very Heavy"),
    ],
)
def test_a_keyword_opens_its_rule_whatever_its_parameter(keyword, name):
    row = profile("Gun", type="Weapon", Range=24, Shots=2, Power=4, Keywords=f"{keyword}, Heavy Duty, Heavy-set")
    page = page_of(scout(saved("Gun", row, rule(name, "This."), rule("Heavy", "Not this."))))
    assert opened_by(page, "//table//button") == [f"{name}: This."]


def test_two_rules_of_one_name_each_open_on_their_own_card():
    page = page_of(scout(rule("Drill", "Marches.")), scout(rule("Drill", "Digs."), name="Miner"))
    assert opened_by(page, "//button") == ["Drill: Marches.", "Drill: Digs."]


def test_a_text_is_not_repeated_for_each_card_that_names_it():
    page = page_of(*(scout(rule("Drill", "Marches."), name=f"Scout {n}") for n in range(9)))
    assert (len(page.xpath("//button")), page.text_content().count("Marches.")) == (9, 2)
