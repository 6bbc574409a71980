"""The HTML cards under a finger: folding, links, rule texts and ticks, and what is left of them on paper."""

import html
import subprocess

import pytest

from catconv.cards.layout import Design
from catconv.cards.writers.html import as_html
from catconv.cards.writers.pdf import as_pdf
from tests.builders import profile, rule
from tests.exports.samples import deck, real_deck, saved, saved_model
from tests.shared import needed

SCREEN = {"width": 390, "height": 700}
LEAST_TARGET = 24


def raid():
    rifle = saved(
        "Rifle",
        profile("Rifle", type="Weapon", Range='24"', Shots=2, Power=4, Keywords="Rapid Fire 2, Unexplained"),
        rule("Rapid Fire", "Shoots more from close by."),
    )
    scout = saved_model(
        "Scout",
        profile("Scout", Move=6, Armour="4+", Wounds=3),
        profile("Lookout", type="Ability", Text="Sees in the dark."),
        profile("Flares", type="Supplies", Left="☐☐"),
        rule("Stealth", "Is hard to hit."),
        rifle,
        pts=25,
    )
    others = [saved_model(f"Guard {n}", profile(f"Guard {n}", Move=5, Armour="3+", Wounds=1), pts=9) for n in range(20)]
    return deck(*others, scout)


@pytest.fixture(params=["file", "sandboxed frame"])
def phone(request, browser, tmp_path):
    """The cards on a touch screen."""
    text = as_html(raid(), Design())
    if request.param == "sandboxed frame":
        inner = html.escape(f'<base href="about:srcdoc">{text}')
        text = '<meta name="viewport" content="width=device-width"><body style="margin: 0">'
        text += f'<iframe sandbox style="border: 0; width: 100%; height: 690px" srcdoc="{inner}"></iframe>'
    (tmp_path / "cards.html").write_text(text, encoding="utf-8-sig")
    page = browser.new_page(viewport=SCREEN, has_touch=True, is_mobile=True)
    page.set_default_timeout(10_000)
    page.goto((tmp_path / "cards.html").as_uri())
    yield page.frames[-1]
    page.close()


@pytest.fixture
def page(browser):
    opened = browser.new_page(viewport=SCREEN)
    opened.set_content(as_html(raid(), Design()))
    yield opened
    opened.close()


def scout(frame):
    return frame.locator(".card", has_text="Lookout")


def is_on_screen(locator):
    box = locator.bounding_box()
    across = 0 <= box["x"] <= SCREEN["width"] - box["width"]
    return across and 0 <= box["y"] <= SCREEN["height"] - box["height"]


def text_of(pdf):
    pdftotext = needed(["pdftotext"], "no pdftotext: install Poppler (apt install poppler-utils)")
    return subprocess.run([pdftotext, "-raw", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()


def test_a_unit_is_folded_to_its_name_and_price_until_it_is_tapped(phone):
    card = scout(phone)
    assert sorted(card.inner_text().casefold().split()) == ["25", "pts", "scout"]
    card.locator("h3").tap()
    assert "Sees in the dark." in card.inner_text()
    card.locator("h3").tap()
    assert "Sees in the dark." not in card.inner_text()


def test_a_link_of_the_summary_goes_to_its_card_and_opens_it_each_time(phone):
    card = scout(phone)
    for _ in range(2):
        phone.locator(".summary a", has_text="Scout").tap()
        card.get_by_text("Sees in the dark.").wait_for()
        assert is_on_screen(card.locator("h3"))
        card.locator("h3").tap()
        assert "Sees in the dark." not in card.inner_text()


@pytest.mark.parametrize(("name", "text"), [("Stealth", "Is hard to hit."), ("Rapid Fire 2", "Shoots more from close")])
def test_the_name_of_a_rule_shows_its_text_where_the_reader_is(phone, name, text):
    card = scout(phone)
    card.locator("h3").tap()
    term = card.get_by_role("button", name=name)
    shown = phone.get_by_text(text).filter(visible=True)
    assert shown.count() == 0
    term.tap()
    assert is_on_screen(shown)
    assert is_on_screen(term)
    term.tap()
    assert shown.count() == 0


def test_wounds_and_drawn_boxes_are_ticked_and_stay_so_when_the_card_is_folded(phone):
    card = scout(phone)
    card.locator("h3").tap()
    boxes = card.get_by_role("checkbox").all()
    boxes[0].tap()
    boxes[-1].tap()
    card.locator("h3").tap()
    card.locator("h3").tap()
    assert [box.is_checked() for box in boxes] == [True, False, False, False, True]


def test_the_keyboard_unfolds_ticks_and_explains(page):
    scout(page).locator("summary").focus()
    for key in ("Enter", "Tab", "Space", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert scout(page).get_by_role("checkbox").first.is_checked()
    shown = page.get_by_text("Shoots more from close").filter(visible=True)
    assert shown.count() == 1
    page.keyboard.press("Escape")
    assert shown.count() == 0


@pytest.mark.parametrize("export", ["40k10-orks.json", "heresy3-small-game.rosz"])
def test_all_that_is_tapped_is_big_enough(page, export):
    page.set_content(as_html(real_deck(export), Design()))
    sides = page.evaluate(
        """() => {
            for (const fold of document.querySelectorAll("details")) fold.open = true;
            const targets = [...document.querySelectorAll("a, summary, button, input")];
            const boxes = targets.map(target => target.getBoundingClientRect());
            return boxes.map(box => Math.min(box.width, box.height));
        }"""
    )
    assert min(sides) >= LEAST_TARGET


def test_a_wide_screen_shows_everything(page):
    page.set_viewport_size({"width": 1100, "height": 700})
    for text in ("Sees in the dark.", "Is hard to hit.", "Shoots more from close"):
        assert page.get_by_text(text).filter(visible=True).count() == 1
    assert scout(page).get_by_role("checkbox").count() == 5
    page.locator(".summary a", has_text="Scout").click()
    assert is_on_screen(scout(page).locator("h3"))


def test_a_phone_prints_the_same_whatever_was_opened(page):
    folded = text_of(page.pdf())
    scout(page).locator("h3").click()
    scout(page).get_by_role("button", name="Stealth").click()
    assert text_of(page.pdf()) == folded
    assert [folded.count(text) for text in ("Sees in the dark.", "Is hard to hit.", "Flares", "Wounds:")] == [
        1,
        1,
        1,
        0,
    ]


def test_a_pdf_has_everything_open_and_no_boxes_for_the_screen():
    printed = text_of(as_pdf(as_html(raid(), Design())))
    assert [printed.count(text) for text in ("Sees in the dark.", "Is hard to hit.", "Flares", "Wounds:")] == [
        1,
        1,
        1,
        0,
    ]
