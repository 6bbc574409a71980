"""The page from one visit to the next, in Chromium: its start, a reload, no network, and a rebuilt site.

Each start of Python takes seconds, so a test here tells a whole story.
"""

import gzip

import pytest
from playwright.sync_api import expect

from catconv import build_site
from tests.site.club_night import EXPORT, LEGAL, RAIDERS, WITH_STRIDER, write_event
from tests.site.host import hosted
from tests.site.visitor import visit

EXAMPLES = {
    "Drop Troopers": "legal",
    "SJ Wargame": "legal 720 of 1000 pts",
    "Starship Troopers": "legal 1290 of 1500 pts",
}
# The page stores its own files in the background, each under its hash.
IS_STORED = """async () => {
    const site = await (await fetch("site.json")).json();
    const needed = Object.entries(site.files).filter(([path]) => !/^(data|licences)\\/|^\\./.test(path));
    const stored = await Promise.all(needed.map(([path, hash]) => caches.match(`${path}?${hash}`)));
    return stored.every(Boolean);
}"""


@pytest.fixture
def publish(tmp_path, runtime):
    """Build the event's site, or build it again with another points limit, and return its folder."""

    def build(limit=300):
        build_site(tmp_path / "site", rules=[write_event(tmp_path, limit)], runtime=runtime)
        return tmp_path / "site"

    return build


@pytest.fixture
def visitor(browser, publish):
    with hosted(publish()) as host, visit(browser, host) as visitor:
        yield visitor


def test_page_shows_progress_takes_a_list_and_keeps_it_while_it_starts(visitor):
    visitor.host.interpreter_released.clear()
    visitor.arrive()
    expect(visitor.progress).to_be_visible()
    visitor.text_box.fill(WITH_STRIDER)
    expect(visitor.status).to_have_attribute("data-verdict", "pending")

    visitor.page.reload()
    expect(visitor.text_box).to_have_value(WITH_STRIDER)
    expect(visitor.progress).to_be_visible()

    visitor.host.interpreter_released.set()
    assert visitor.verdict() == "illegal 220 of 300 pts"
    expect(visitor.progress).to_be_hidden()
    # Python runs beside the page, which therefore cannot freeze.
    assert f"{visitor.host.url}worker.js" in [worker.url for worker in visitor.page.workers]


def test_export_of_a_real_size_is_kept_across_a_reload(visitor, tmp_path):
    # A browser stores a value of over 64 kB in another way.
    (tmp_path / "large.ros").write_bytes(EXPORT.read_bytes() + b"\n" * 300_000)
    visitor.arrive()
    visitor.choose(tmp_path / "large.ros")
    assert visitor.verdict() == "illegal 405 of 300 pts"
    visitor.page.reload()
    assert visitor.verdict() == "illegal 405 of 300 pts"


@pytest.mark.parametrize("missing", ["package.zip", "site.json", "pyodide.asm.wasm", "python_stdlib.zip"])
def test_page_that_cannot_start_says_so_and_gives_no_verdict(visitor, missing):
    visitor.host.missing = (missing,)
    visitor.arrive()
    expect(visitor.alert).to_contain_text("could not start")
    visitor.paste(LEGAL)
    assert visitor.status.get_attribute("data-verdict") == "failed"


def test_only_the_files_that_a_list_reaches_are_fetched_and_then_work_offline(visitor):
    host = visitor.host
    visitor.arrive()
    visitor.wait_for_start()
    visitor.wait_until(IS_STORED)
    assert "wardens.cat" not in host.data_files_sent()
    assert visitor.paste(LEGAL) == "legal 110 of 300 pts"
    visitor.choose(EXPORT)
    expect(visitor.status).to_contain_text("405")
    assert host.data_files_sent() == ["skirmish.gst", "wardens.cat"]

    host.is_reachable = False
    # What the browser's own cache holds expires within minutes.
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    visitor.page.reload()
    assert visitor.verdict() == "illegal 405 of 300 pts"
    visitor.open_cards()
    visitor.start_afresh()

    visitor.paste(RAIDERS)
    assert visitor.status.get_attribute("data-verdict") == "failed"
    expect(visitor.alert).to_contain_text("raiders.cat could not be downloaded")

    host.is_reachable = True
    assert visitor.paste(RAIDERS + "\n") == "legal 110 of 300 pts"
    assert host.data_files_sent() == ["raiders.cat", "skirmish.gst", "wardens.cat"]


def test_rebuilt_site_replaces_the_stored_one(visitor, publish):
    visitor.arrive()
    assert visitor.paste(LEGAL) == "legal 110 of 300 pts"

    # The tab was left open.
    publish(limit=100)
    assert visitor.paste(LEGAL + "\n") == "illegal 110 of 100 pts"
    expect(visitor.text_box).to_have_value(LEGAL + "\n")

    # The visitor comes back another day.
    visitor.page.goto("about:blank")
    publish(limit=200)
    visitor.arrive()
    assert visitor.verdict() == "legal 110 of 200 pts"


def test_each_bundled_game_has_a_legal_example_within_a_first_visit_of_10_mb(browser, runtime, tmp_path):
    build_site(tmp_path / "site", runtime=runtime)
    with hosted(tmp_path / "site") as host, visit(browser, host) as visitor:
        visitor.arrive()
        visitor.wait_for_start()
        examples = visitor.page.get_by_role("group", name="Examples").get_by_role("button")
        expect(examples).to_have_text(list(EXAMPLES))
        for game, verdict in EXAMPLES.items():
            visitor.button(game).click()
            assert visitor.verdict() == verdict
            assert "faction:" in visitor.text_box.input_value()
        visitor.open_cards()

        # A file counts each time that it is sent.
        sent = [(host.folder / (path or "index.html")).read_bytes() for path in host.paths()]
        assert 5_000_000 < sum(len(gzip.compress(content, 6)) for content in sent) <= 10_000_000
