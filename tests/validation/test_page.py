"""The tables and the page by player and team, the player's own lines, and the text to send back."""

import html
import re
from dataclasses import replace

import pytest

import catconv
from catconv.validation.public import public_name, public_report
from catconv.validation.reply import reply_to
from tests.cards.test_in_chromium import OVERFLOWING, PHONE
from tests.validation.event_folders import DATA, NO_SUPPORT, write_event, write_list
from tests.validation.test_table import rows_of

ARMY = "+ FACTION KEYWORD: Wardens\n\n1x Captain (60 pts)\n5x Warden Squad (50 pts)\n"
BANNED = "Patrol › Strider: Strider not allowed. No support"


def judged(folder, text, event=NO_SUPPORT):
    (folder / "army.txt").write_text(text, encoding="utf-8")
    (report,) = catconv.validate(folder / "army.txt", rules=write_event(folder, event))
    return report


def quotes_of(report, code="broken-rule"):
    (finding,) = [finding for finding in public_report(report).findings if finding.code == code]
    return [tuple(quote) for quote in finding.quotes]


@pytest.fixture
def reports(tmp_path):
    """Two teams and a player without one. Player 10 has replaced an illegal list."""
    senders = {
        "a": ("Player 10", "Reds", "Strider"),
        "b": ("Player 3", "Blues", "Strider"),
        "c": ("Player 10", "Reds"),
        "d": ("Player 2", "reds"),
        "e": ("Player 1", None),
        "f": ("Player 4", "Blues", "Dragon"),
    }
    event = write_event(tmp_path, "name: Open\n" + NO_SUPPORT)
    files = [write_list(tmp_path / f"lists/{name}.yaml", *sender[2:]) for name, sender in senders.items()]
    found = []
    for report, sender in zip(catconv.validate(files, rules=event), senders.values(), strict=True):
        found.append(replace(report, player=sender[0], team=sender[1]))
    found[0] = replace(found[0], replaced_by=found[2].file)
    return found


def written(reports, path):
    catconv.write_table(reports, path)
    return path.read_text(encoding="utf-8")


def test_table_goes_by_team_and_player_and_has_only_a_players_last_list(reports, tmp_path):
    rows = rows_of(written(reports, tmp_path / "table.csv"))
    assert [[*row[:3], row[5], row[-1]] for row in rows] == [
        ["list", "player", "team", "verdict", "team verdict"],
        ["b.yaml", "Player 3", "Blues", "illegal", "illegal"],
        ["f.yaml", "Player 4", "Blues", "needs a look", "illegal"],
        ["d.yaml", "Player 2", "reds", "legal", "legal"],
        ["c.yaml", "Player 10", "reds", "legal", "legal"],
        ["e.yaml", "Player 1", "", "legal", ""],
    ]


def test_markdown_has_a_table_for_each_team_and_a_name_stays_text(reports, tmp_path):
    reports[1] = replace(reports[1], player="<b>|[x](y)\n# z")
    lines = written(reports, tmp_path / "table.md").splitlines()
    assert [line for line in lines if line.startswith("#")] == [
        "# Open",
        "## Blues: illegal",
        "## reds: legal",
        "## In no team",
    ]
    assert lines[2] == "5 lists: 3 legal, 1 illegal, 1 needs a look; 1 earlier list replaced"
    assert lines[4] == "2 teams: 1 legal, 1 illegal"
    assert rf"| \<b\>\|\[x\](y) \# z | Wardens | 220 | illegal | {BANNED} |" in lines


@pytest.mark.parametrize("name", ["table.csv", "table.md", "page.html"])
def test_earlier_table_of_teams_is_replaced_and_is_not_taken_for_a_list(reports, tmp_path, name):
    first = written(reports, tmp_path / "lists" / name)
    assert written(reports, tmp_path / "lists" / name) == first
    assert len(catconv.validate(tmp_path / "lists", data=DATA)) == 6


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Player 12", "Player 12"),
        ("Player 1 (one@example.org)", "Player 1"),
        ("Player One, +44 (0)7700 900-123", "Player One"),
        ("Player One (07700 900123) of the Reds", "Player One of the Reds"),
        ("one@example.org", ""),
        ("Player One(555 010 0100), Reds", "Player One, Reds"),
        ("Reds @ Home", "Reds @ Home"),
    ],
)
def test_name_of_a_player_or_a_team_is_shown_without_contact_details(typed, shown):
    assert public_name(typed) == shown


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("1x Strider (110 pts)", "1x Strider (110 pts)"),
        ("Char1: 1x strider [110pts]", "Char1: 1x strider [110pts]"),
        ('1x Strider "The Strider" (110 pts)', "1x Strider … (110 pts)"),
        ("1x Strider (110 pts) ring 07700 900123", "1x Strider (110 pts) …"),
        ("1x Strider (110 pts) - strider@example.org", "1x Strider (110 pts) - …"),
        ("1x Strider (110 pts) # borrowed from 12 Sample Street", "1x Strider (110 pts) # …"),
    ],
)
def test_finding_shows_the_players_line_without_what_was_added_to_it(tmp_path, line, shown):
    assert quotes_of(judged(tmp_path, f"{ARMY}{line}\n")) == [(5, shown)]


def test_typed_list_is_quoted_without_its_comment(tmp_path):
    text = "game: Skirmish\nfaction: Wardens\narmy:\n  - Captain\n  - strider  # the Captain borrowed it\n"
    assert quotes_of(judged(tmp_path, text)) == [(5, "strider")]


def test_line_that_was_not_read_and_an_export_are_not_quoted(tmp_path):
    assert quotes_of(judged(tmp_path, f"{ARMY}1x Zeppelin (10 pts)\n"), "unknown-name") == []
    (report,) = catconv.validate(DATA.parent / "illegal.ros", data=DATA)
    assert {finding.quotes for finding in public_report(report).findings} == {()}


def test_telephone_number_in_a_units_own_name_reaches_no_page(tmp_path):
    text = 'game: Skirmish\nfaction: Wardens\narmy:\n  - Captain\n  - Strider "Ring 07700 900123"\n'
    page = written([judged(tmp_path, text)], tmp_path / "page.html")
    assert BANNED in page
    assert "900123" not in page


def test_text_to_send_back_has_the_verdict_the_line_and_what_to_do(tmp_path):
    report = replace(judged(tmp_path, f"{ARMY}1x Strider (110 pts)\n"), player="Player 1")
    page = written([report], tmp_path / "page.html")
    assert reply_to(public_report(report), "Open") == [
        "Hello Player 1,",
        "",
        "Your list for Open (Wardens, 220 pts) is not legal as it stands:",
        "",
        f"- {BANNED}",
        "  Your line 5: 1x Strider (110 pts)",
        "",
        "Please correct it and send it again.",
    ]
    assert "\n  Your line 5: 1x Strider (110 pts)\n" in html.unescape(re.search("<pre>(.*)</pre>", page, re.DOTALL)[1])


def test_text_to_send_back_stays_short(tmp_path):
    lines = reply_to(public_report(judged(tmp_path, ARMY + "".join(f"1x Zeppelin {c} (1 pts)\n" for c in "ABCDEFG"))))
    assert "needs a look" in lines[2]
    assert lines[9:11] == ["- And 2 more problems, on the page of verdicts", ""]


@pytest.fixture
def page(browser, reports, tmp_path):
    reports[3] = replace(reports[3], player="W" * 90, team="<i>" + "W" * 90)
    catconv.write_table(reports, tmp_path / "page.html")
    opened = browser.new_page(viewport={"width": PHONE, "height": 700})
    opened.goto((tmp_path / "page.html").as_uri())
    yield opened
    opened.close()


@pytest.mark.parametrize(("media", "width"), [("screen", PHONE), ("screen", 720), ("print", 680)])
def test_page_of_teams_fits_a_phone_and_paper_with_everything_open(page, media, width):
    page.emulate_media(media=media)
    page.set_viewport_size({"width": width, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate(OVERFLOWING) == []
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_counts_have_a_sign_and_a_word_and_choose_the_lists_to_show(page):
    counts = [" ".join(text.split()) for text in page.locator(".counts label").all_inner_texts()]
    assert counts == ["5 lists", "1 ✕illegal", "1 ?needs a look", "3 ✓legal"]
    page.locator(".counts .unclear").click()
    assert page.locator("tbody th:visible, h3:visible").all_inner_texts() == ["Blues", "Player 4", "Player 4"]


def test_one_click_selects_the_whole_text_to_send_back(page):
    section = page.locator("section.illegal")
    section.get_by_text("Text to send back").click()
    section.locator("pre").click()
    selected = page.evaluate("getSelection().toString()").strip().splitlines()
    assert (selected[0], selected[-1]) == ("Hello Player 3,", "Please correct it and send it again.")


def test_player_who_is_over_the_limit_is_told_of_a_price_that_differs(tmp_path):
    lines = reply_to(public_report(judged(tmp_path, ARMY.replace("60 pts", "50 pts"), "limit: 100\n")))
    assert "Check your app's prices: Captain costs 60 points, not the 50 of the list" in lines


def test_text_to_send_back_tells_an_error_that_recurs_once(tmp_path):
    lines = reply_to(public_report(judged(tmp_path, ARMY + "1x Zeppelin (1 pts)\n" * 2)))
    (problem,) = [line for line in lines if line.startswith("- ")]
    assert problem.endswith(" (lines 5, 6)")


def test_player_is_asked_again_for_a_list_that_cannot_be_read(tmp_path):
    lines = reply_to(public_report(judged(tmp_path, "%PDF-1.4")))
    assert (lines[4].partition(";")[0], lines[-1]) == ("- It is a PDF, not a list", "Please send it again.")


def test_nothing_of_a_form_but_its_players_teams_and_lists_is_passed_on(cli, tmp_path):
    rows = ["Your name,Team,Army list,Diet"]
    for player, team in ("Player One 555 010 0100", "Reds 555 010 0199"), ("Player 2", "Redz 555 010 0199"):
        rows.append(f'{player},{team},"{ARMY}",no walnuts')
    (tmp_path / "form.csv").write_text("\n".join(rows), encoding="utf-8")
    event = write_event(tmp_path, "team rules: [{id: T-1, says: Pairs, count: list, exactly: 2}]\n")
    for table in tmp_path / "page.html", tmp_path / "table.md", tmp_path / "table.csv":
        cli("validate", tmp_path / "form.csv", "--rules", event, "--table", table)
        public = table.read_text(encoding="utf-8")
        assert "Reds: 1 list (Player One), " in public
        assert ("555 010" in public, "walnuts" in public) == (False, False)
