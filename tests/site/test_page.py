"""An event's page in Chromium. The tests share one tab, as Python takes seconds to start."""

import csv
import re
import zipfile

import openpyxl
import pytest
from playwright.sync_api import expect

from catconv import build_site
from tests.cards.test_in_chromium import PHONE
from tests.site.club_night import EXPORT, FIXTURES, FORM, LEGAL, LISTS, WITH_STRIDER, write_event
from tests.site.host import hosted
from tests.site.visitor import visit

NO_SUPPORT = "Patrol › Strider: Strider not allowed. Support units stay at home"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
SELECTED = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
# The text of each thing in view that passes a side of the window, and "page" if the whole scrolls sideways.
OVERFLOWING = """() => {
    const page = document.documentElement;
    const isOutside = (box) => box.width > 1 && (box.left < -1 || box.right > page.clientWidth + 1);
    const shown = [...document.body.querySelectorAll("*")].filter((element) => !element.closest("thead"));
    const found = shown.filter((element) => isOutside(element.getBoundingClientRect()));
    return [...found.map((element) => element.textContent), ...(page.scrollWidth > page.clientWidth ? ["page"] : [])];
}"""
# An element's colour of text, and that of the nearest ground behind it, each as red, green and blue.
COLOURS = """element => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const paint = (colour) => {
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    };
    const grounds = [];
    for (let at = element; at; at = at.parentElement) grounds.unshift(getComputedStyle(at).backgroundColor);
    const ground = ["white", ...grounds].map(paint).pop();
    return [paint(getComputedStyle(element).color), ground];
}"""


@pytest.fixture(scope="module")
def event(tmp_path_factory):
    return write_event(tmp_path_factory.mktemp("event"))


@pytest.fixture(scope="module")
def started(browser, runtime, event):
    build_site(event.parent / "site", rules=[event], runtime=runtime)
    with hosted(event.parent / "site") as host, visit(browser, host) as visitor:
        visitor.arrive()
        visitor.wait_for_start()
        yield visitor


@pytest.fixture
def visitor(started):
    started.start_afresh()
    return started


def luminance(colour):
    """The relative luminance of WCAG, from 0 for black to 1 for white."""
    linear = [((value / 255 + 0.055) / 1.055) ** 2.4 if value > 10 else value / 255 / 12.92 for value in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(element):
    darker, lighter = sorted(map(luminance, element.evaluate(COLOURS)))
    return (lighter + 0.05) / (darker + 0.05)


def tab_to(visitor, control):
    """Press Tab until a control has the focus, and see that it shows."""
    for _ in range(30):
        visitor.page.keyboard.press("Tab")
        if control.evaluate("element => element.matches(':focus-visible')"):
            return
    pytest.fail(f"Tab does not reach {control}")


def test_page_names_the_event_and_its_game(visitor):
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Club Night")
    assert "Skirmish" in visitor.page.locator("#basis").inner_text()


def test_pasted_list_gets_its_verdict_and_points(visitor):
    assert visitor.paste(LEGAL) == "legal 110 of 300 pts"
    assert visitor.messages() == []


def test_verdict_follows_the_typing_and_the_old_one_goes_at_the_first_key(visitor):
    visitor.paste(LEGAL)
    visitor.page.keyboard.type("1")
    assert visitor.status.get_attribute("data-verdict") != "legal"
    visitor.page.keyboard.type("x Strider (110 pts)")
    assert visitor.verdict() == "illegal 220 of 300 pts"


def test_house_rule_is_a_finding_at_its_line(visitor):
    assert visitor.paste(WITH_STRIDER) == "illegal 220 of 300 pts"
    assert visitor.messages() == [f"error {NO_SUPPORT}"]
    assert "CN-2" in visitor.findings.inner_text()
    marked = visitor.page.locator("#lines > .error")
    assert marked.all_text_contents() == ["1x Strider (110 pts)"]
    assert marked.get_attribute("data-finding") == "Strider not allowed. Support units stay at home"

    visitor.button("Line 5: 1x Strider (110 pts)").click()
    expect(visitor.text_box).to_be_focused()
    assert visitor.text_box.evaluate(SELECTED) == "1x Strider (110 pts)"


def test_finding_has_the_command_lines_explanation(visitor, cli, event, tmp_path):
    (tmp_path / "army.txt").write_text(LEGAL.replace("(50 pts)", "(70 pts): 2x Grenade launcher"))
    printed = cli("validate", tmp_path / "army.txt", "--rules", event, "--explain").out
    visitor.paste((tmp_path / "army.txt").read_text())
    assert visitor.messages() == ["error Patrol › Warden Squad: 2× Grenade launcher, at most 1 allowed for 5 models"]
    first_step = visitor.findings.locator(".explanation").all_text_contents()[0]
    assert first_step.partition(" [")[0].partition(" (")[0] in printed


def test_long_explanation_is_folded_after_its_first_line(visitor):
    visitor.paste(LEGAL + "5x Warden Squad (50 pts)\n" * 4)
    over_the_limit = visitor.findings.filter(has_text="10 over the limit of 300")
    expect(over_the_limit.locator(".explanation:visible")).to_have_count(1)
    over_the_limit.get_by_text("Show 6 more lines").click()
    expect(over_the_limit.locator(".explanation:visible")).to_have_count(7)


def test_message_on_what_is_no_list_has_its_subject(visitor, tmp_path):
    visitor.paste("See you on Saturday")
    assert visitor.findings.locator(".subject").all_text_contents() == ["Your list"]
    (tmp_path / "army.txt").write_text("")
    visitor.choose(tmp_path / "army.txt")
    expect(visitor.findings.locator(".subject")).to_have_text(["army.txt"])


def test_box_scrolls_to_the_end_of_a_long_paste(visitor):
    visitor.paste("\n" * 100 + LEGAL)
    expect(visitor.page.locator("#lines > div").last).to_be_in_viewport()


def test_unknown_unit_needs_a_look(visitor):
    assert visitor.paste(LEGAL + "1x Zeppelin (80 pts)\n") == "needs a look 110 of 300 pts"
    assert visitor.messages()[0].startswith("error no unit is called 'Zeppelin'")


def test_cleared_typing_can_be_brought_back(visitor):
    visitor.paste(LEGAL)
    visitor.button("Clear").click()
    expect(visitor.text_box).to_have_value("")
    visitor.button("Restore my text").click()
    expect(visitor.text_box).to_have_value(LEGAL)
    assert visitor.verdict() == "legal 110 of 300 pts"


def test_dropped_export_is_judged(visitor):
    visitor.drop(EXPORT)
    assert visitor.verdict() == "illegal 405 of 300 pts"
    assert "error Patrol › Warden Squad #1: 2× Grenade launcher, at most 1 allowed for 5 models" in visitor.messages()
    expect(visitor.page.locator("#file")).to_contain_text("illegal.ros")


def test_chosen_zipped_export_is_judged(visitor, tmp_path):
    with zipfile.ZipFile(tmp_path / "army.rosz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(EXPORT, "army.ros")
    visitor.choose(tmp_path / "army.rosz")
    assert visitor.verdict() == "illegal 405 of 300 pts"


def test_dropped_yaml_can_be_mended_in_the_box(visitor):
    visitor.drop(LISTS / "iron-tide.yaml")
    assert visitor.verdict() == "illegal 265 of 300 pts"
    assert visitor.paste(visitor.text_box.input_value().replace("  - Strider\n", "")) == "legal 155 of 300 pts"


def test_cards_are_shown_printed_and_saved(visitor):
    visitor.paste(LEGAL)
    visitor.open_cards()
    expect(visitor.cards.get_by_role("heading", name="Captain")).to_be_visible()
    expect(visitor.cards.get_by_role("heading", name="Warden Squad")).to_be_visible()

    frame = visitor.dialog.locator("iframe")
    frame.evaluate("frame => { frame.contentWindow.print = () => { frame.dataset.printed = 'yes'; }; }")
    visitor.button("Print").click()
    expect(frame).to_have_attribute("data-printed", "yes")

    name, html = visitor.download(visitor.dialog.get_by_role("link", name="Download"))
    assert name.endswith(".html")
    assert "Warden Squad" in html


def test_cards_follow_the_chosen_paper(visitor):
    visitor.paste(LEGAL)
    visitor.open_cards()
    for paper in ("Letter", "A4"):
        visitor.dialog.get_by_role("combobox", name="Paper").select_option(label=paper)
        visitor.wait_for_cards()
        _, html = visitor.download(visitor.dialog.get_by_role("link", name="Download"))
        assert re.search(rf"size: *{paper}", html, re.IGNORECASE)


def test_cards_open_in_a_tab_to_play_from(visitor):
    visitor.paste(LEGAL)
    visitor.open_cards()
    with visitor.context.expect_page() as opened:
        visitor.dialog.get_by_role("link", name="Open in a tab").click()
    with opened.value as tab:
        expect(tab.get_by_role("heading", name="Captain")).to_be_visible()


@pytest.mark.parametrize(("button", "form", "name"), [("text", "text", "txt"), ("YAML", "list", "yaml")])
def test_download_is_what_convert_writes(visitor, cli, event, button, form, name):
    army = LISTS / "border-watch.txt"
    visitor.choose(army)
    visitor.verdict()
    written = cli("convert", army, "-", "--to", form, "--rules", event).out
    assert "Grenade launcher" in written
    assert visitor.download(visitor.button(f"Download {button}")) == (f"border-watch.{name}", written)


def test_several_files_give_a_table_whose_rows_open_their_lists(visitor):
    visitor.choose(LISTS / "border-watch.txt", LISTS / "iron-tide.yaml", EXPORT)
    assert visitor.rows() == [
        ["border-watch.txt", "Wardens", "235", "legal", ""],
        ["iron-tide.yaml", "Wardens", "265", "illegal", NO_SUPPORT],
        ["illegal.ros", "Wardens", "405", "illegal", "Roster: 405 pts, 105 over the limit of 300"],
    ]
    expect(visitor.page.locator("#summary")).to_have_text("3 lists: 1 legal, 2 illegal")

    visitor.button("iron-tide.yaml").click()
    assert visitor.verdict() == "illegal 265 of 300 pts"
    visitor.button("Back to all lists").click()
    expect(visitor.button("iron-tide.yaml")).to_be_focused()

    _, table = visitor.download(visitor.button("Download CSV"))
    assert [row["verdict"] for row in csv.DictReader(table.splitlines())] == ["legal", "illegal", "illegal"]


def test_dropped_folder_gives_the_table(visitor):
    visitor.drop(LISTS)
    assert sorted(row[2:4] for row in visitor.rows()) == [["235", "legal"], ["265", "illegal"], ["345", "illegal"]]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_forms_export_gives_a_row_for_each_players_last_list(visitor, tmp_path, suffix):
    form = FORM
    if suffix == "xlsx":
        form = tmp_path / "form.xlsx"
        workbook = openpyxl.Workbook()
        for row in csv.reader(FORM.read_text().splitlines(keepends=True)):
            workbook.active.append(row)
        workbook.save(form)
    visitor.choose(form)
    assert sorted(row[1:6] for row in visitor.rows()) == [
        ["Player 1", "Reds", "Wardens", "155", "legal"],
        ["Player 2", "Reds", "Wardens", "60", "needs a look"],
        ["Player 3", "Blues", "Wardens", "220", "illegal"],
        ["Player 4", "Blues", "Wardens", "110", "needs a look"],
    ]
    visitor.button("row 6").click()
    assert visitor.verdict() == "legal 155 of 300 pts"
    assert "10x Warden Squad" in visitor.text_box.input_value()


BAD_FILES = {
    "empty.ros": b"",
    "photo.png": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "cut.rosz": b"PK\x03\x04" + bytes(40),
    "broken.yaml": b"game: Skirmish\narmy: [Captain\n",
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_bad_file_gets_the_command_lines_message(visitor, cli, event, tmp_path, name):
    (tmp_path / name).write_bytes(BAD_FILES[name])
    printed = cli("validate", tmp_path / name, "--rules", event).out
    visitor.choose(tmp_path / name)
    assert visitor.verdict() == "no verdict"
    [message] = visitor.messages()
    assert message.replace("error ", "  error: ", 1) in printed
    expect(visitor.button("Cards")).to_be_hidden()


def test_export_that_is_cut_short_is_refused_with_its_line(visitor, tmp_path):
    (tmp_path / "cut.ros").write_text("\n".join(EXPORT.read_text().splitlines()[:4]))
    visitor.choose(tmp_path / "cut.ros")
    assert visitor.verdict() == "no verdict"
    assert visitor.messages()[0].startswith("error is not well-formed XML at line 4")


def test_list_of_another_game_gets_the_command_lines_message(visitor, cli, event):
    army = FIXTURES / "lists" / "sj-wargame.yaml"
    message = "needs the catalogue of the faction 'Rim-Bound Frontier', which is not in Skirmish"
    assert message in cli("validate", army, "--rules", event).out
    visitor.choose(army)
    assert visitor.verdict() == "no verdict"
    assert visitor.messages() == [f"error {message}; this site holds 'Skirmish'"]


def test_names_stay_text(visitor, tmp_path):
    def shown_as_text(place):
        expect(place).to_contain_text(MARKUP)
        assert place.locator("img[src=x], b:text-is('bold')").count() == 0

    army = f"game: Skirmish\nname: '{MARKUP}'\nfaction: Wardens\narmy:\n  - Captain: [Sabre]\n"
    visitor.paste(f"{army}  - '{MARKUP}'\n")
    for place in ("#about", "#findings", "#lines"):
        shown_as_text(visitor.page.locator(place))

    visitor.paste(army)
    visitor.open_cards()
    shown_as_text(visitor.cards.locator("body"))
    visitor.button("Close").click()

    (tmp_path / "form.csv").write_text(FORM.read_text().replace("Player 3", MARKUP))
    visitor.choose(tmp_path / "form.csv")
    shown_as_text(visitor.table)


def test_keyboard_alone_checks_a_list_and_reaches_its_line_cards_and_download(visitor):
    keyboard = visitor.page.keyboard
    tab_to(visitor, visitor.button("Choose files"))
    tab_to(visitor, visitor.text_box)
    keyboard.insert_text(WITH_STRIDER)
    assert visitor.verdict() == "illegal 220 of 300 pts"

    tab_to(visitor, visitor.button("Line 5: 1x Strider (110 pts)"))
    keyboard.press("Enter")
    keyboard.press("Backspace")
    assert visitor.verdict() == "legal 110 of 300 pts"

    tab_to(visitor, visitor.button("Cards"))
    keyboard.press("Enter")
    visitor.wait_for_cards()
    keyboard.press("Escape")
    expect(visitor.dialog).to_be_hidden()
    expect(visitor.button("Cards")).to_be_focused()

    tab_to(visitor, visitor.button("Download YAML"))
    with visitor.page.expect_download() as download:
        keyboard.press("Space")
    assert download.value.suggested_filename.endswith(".yaml")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_view_fits_a_phone_and_can_be_read(visitor, scheme):
    page = visitor.page
    page.set_viewport_size({"width": PHONE, "height": 700})
    page.emulate_media(color_scheme=scheme)
    _, ground = page.locator("h1").evaluate(COLOURS)
    assert (luminance(ground) < 0.2) == (scheme == "dark")
    assert page.evaluate(OVERFLOWING) == []

    for text in (LEGAL, WITH_STRIDER, f"{LEGAL}1x {'Zeppelin' * 12} (80 pts)\n"):
        visitor.paste(text)
        assert page.evaluate(OVERFLOWING) == []
        for element in page.locator("h1, #text, #words, #totals, #findings p, #show-cards").all():
            assert contrast(element) >= 4.5, element.text_content()

    visitor.paste(LEGAL)
    visitor.open_cards()
    assert page.evaluate(OVERFLOWING) == []
    visitor.button("Close").click()

    visitor.choose(FORM)
    visitor.rows()
    assert page.evaluate(OVERFLOWING) == []


def test_no_request_leaves_the_site_or_carries_a_list(visitor):
    visitor.paste("game: Skirmish\nname: Secretplan\nfaction: Wardens\narmy:\n  - Captain: [Sabre]\n")
    visitor.download(visitor.button("Download text"))
    visitor.open_cards()

    assert visitor.requests_elsewhere() == []
    assert {(request.method, request.post_data) for request in visitor.requests} == {("GET", None)}
    assert "Secretplan" not in repr(visitor.host.requests)
    for line, _ in visitor.host.requests:
        # All that may follow a file's name is its hash.
        assert re.fullmatch(r"GET /club/lists/[\w./-]*(\?[0-9a-f]{64})? HTTP/1.1", line)
    for path in visitor.host.paths():
        assert (visitor.host.folder / path).exists()
