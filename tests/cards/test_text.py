import pytest

from catconv.cards.writers.markdown import as_markdown
from catconv.cards.writers.text import as_text
from tests.builders import profile, rule
from tests.exports.samples import deck, keyword, real_deck, saved, saved_model


def scout(**attributes):
    sword = saved("Sword", profile("Sword|Axe", type="Melee", Attacks=2, Special="**Sweep**,\n^^Heavy^^"), number=2)
    contents = profile("Scout", Move='5"', Wounds="01"), sword, rule("Drill", "<CLAN> units **march**.\n1. Left")
    return saved_model("Scout", *contents, keyword("Line", primary=True), pts=12, **attributes)


def test_a_card_in_the_terminal():
    assert as_text(deck(scout(customName="Vex")), 50).split("\n\n", 3)[3] == (
        "Vex                                         12 pts\n"
        "==================================================\n"
        "Scout · Line\n\n"
        "Unit   Move  Wounds\n"
        "-----  ----  ------\n"
        'Scout  5"    01\n\n'
        "Melee         Attacks  Special\n"
        "------------  -------  ------------\n"
        "2× Sword|Axe  2        Sweep, HEAVY\n\n"
        "With: 2× Sword\n\n"
        "Rules: Drill\n"
        "Keywords: Line\n\n"
        "Glossary\n"
        "==================================================\n\n"
        "Drill: <CLAN> units march.\n"
        "  1. Left\n"
    )


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("export", ["heresy3-small-game.rosz", "old-world-dark-elves.json"])
def test_no_line_is_wider_than_the_terminal(export, width):
    assert max(map(len, as_text(real_deck(export), width).splitlines())) == width


def test_a_name_cannot_steer_the_terminal_or_a_ci_log():
    text = as_text(deck(scout(customName="::error::Bell\x1b[2J\x9b", customNotes="\x07##[error]x")), 80)
    assert "Bell\\x1b[2J\\x9b" in text
    assert not {"\x1b", "\x9b", "\x07"} & set(text)
    assert "\n::" not in text and "##[" not in text


def test_markdown_renders_the_apps_markup_and_escapes_the_rest():
    lines = as_markdown(deck(scout(customName="![a](b) <i> **x** https://x", customNotes="- no list"))).splitlines()
    assert r"### !\[a\](b) \<i\> \*\*x\*\* https\://x" in lines
    assert r"> \- no list" in lines
    assert r"| 2× Sword\|Axe | 2 | **Sweep**,<br>HEAVY |" in lines
    assert r"**Drill**: \<CLAN\> units **march**.<br>1\. Left" in lines
