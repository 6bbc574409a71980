"""Someone at the page: what they can do there, and what they see."""

import re
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

# Every wait ends as soon as its condition holds. Only a broken page, or a very busy machine, comes near this.
PATIENCE_MS = 120_000
DESKTOP = {"width": 1200, "height": 800}

expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    """A browser profile of its own, with one tab on a host's site."""

    def __init__(self, context, host):
        self.context = context
        self.host = host
        self.requests = []
        self.script_errors = []
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda request: self.requests.append(request))
        context.on("weberror", lambda error: self.script_errors.append(error.error.message))
        self.page = context.new_page()
        self.text_box = self.page.get_by_role("textbox", name="Your list", exact=True)
        self.status = self.page.locator("#verdict")
        self.progress = self.page.get_by_role("progressbar", name="Progress")
        self.alert = self.page.get_by_role("alert")
        self.findings = self.page.get_by_role("list", name="Findings").get_by_role("listitem")
        self.table = self.page.get_by_role("table", name="Verdicts")
        self.dialog = self.page.get_by_role("dialog", name="Cards")
        self.cards = self.dialog.locator("iframe").content_frame

    def arrive(self):
        self.page.goto(self.host.url)

    def wait_for_start(self):
        expect(self.page.locator("body")).not_to_have_attribute("data-checker", "starting")
        assert self.page.locator("body").get_attribute("data-checker") == "ready", self.alert.inner_text()

    def wait_until(self, condition):
        """Wait for an async JavaScript function to give true. Playwright's own wait takes any promise for true."""
        pause_ms = 200
        for _ in range(PATIENCE_MS // pause_ms):
            if self.page.evaluate(condition):
                return
            self.page.wait_for_timeout(pause_ms)
        raise AssertionError(f"never true: {condition}")

    def start_afresh(self):
        """Undo what an earlier test did, without the seconds that a new start of Python takes."""
        self.page.set_viewport_size(DESKTOP)
        self.page.emulate_media(color_scheme="light")
        self.page.keyboard.press("Escape")
        if self.button("Clear").is_visible():
            self.button("Clear").click()
        expect(self.status).to_have_attribute("data-verdict", "empty")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def paste(self, text):
        """Put a text in place of the list, and return the verdict."""
        self.text_box.fill(text)
        return self.verdict()

    def choose(self, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.button("Choose files").click()
        chooser.value.set_files(paths)

    def drop(self, *paths):
        """Drag files or folders onto the page, as the operating system does."""
        session = self.context.new_cdp_session(self.page)
        dragged = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 200, "data": dragged})
        session.detach()

    def verdict(self):
        """Wait for the answer, and return its words and totals."""
        expect(self.status).to_have_attribute("data-verdict", re.compile("legal|unclear|none|failed"))
        return " ".join(self.status.text_content().split())

    def messages(self):
        """The severity and the message of each finding."""
        return [" ".join(item.locator(".severity, .message").all_text_contents()) for item in self.findings.all()]

    def rows(self):
        """Wait for the table of verdicts, and return the cells of each row below its head."""
        expect(self.table).to_be_visible()
        return [row.locator("th, td").all_text_contents() for row in self.table.locator("tbody tr").all()]

    def open_cards(self):
        self.button("Cards").click()
        self.wait_for_cards()

    def wait_for_cards(self):
        expect(self.cards.locator(".card").first).to_be_visible()
        expect(self.dialog.locator("[inert]")).to_have_count(0)

    def download(self, control):
        """Press a button or a link, and return the name and the text of the file that it gives."""
        with self.page.expect_download() as download:
            control.click()
        return download.value.suggested_filename, Path(download.value.path()).read_text(encoding="utf-8-sig")

    def requests_elsewhere(self):
        """The address of each request for something that is neither the site's nor made in the browser."""
        own = (self.host.url, f"blob:{self.host.origin}/", "data:")
        return [request.url for request in self.requests if not request.url.startswith(own)]


@contextmanager
def visit(browser, host, **options):
    """Give a new visitor. Whatever they do, no script may fail, and nothing may be asked of another site."""
    with browser.new_context(viewport=DESKTOP, **options) as context:
        visitor = Visitor(context, host)
        yield visitor
        assert visitor.script_errors == []
        assert visitor.requests_elsewhere() == []
