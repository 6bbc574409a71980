"""A site's first verdict beside the start of a bare Pyodide, in Chromium: `python -m tests.benchmarks.browser`.

Times are the least of a few runs, on the clock and in processor seconds of all the browser's processes.
Each run is a first visit, served from loopback. The bare Pyodide is the npm package as it is published, whose
standard library is source.
"""

import shutil
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright
from tabulate import tabulate

from catconv.site.run import build_site
from catconv.site.runtime import locate_runtime, read_runtime
from tests.shared import SHARED

RUNS = 3
EVENT = """
name: Open
limit: 2000
rules:
  - {id: O-1, says: No unit is taken more than three times, each name: unit, count: unit, at most: 3}
"""
BARE = """async (top) => {
  const script = `import { loadPyodide } from "${top}bare/pyodide.mjs"; await loadPyodide(); postMessage("");`;
  const start = performance.now();
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
  await new Promise((resolve) => worker.addEventListener("message", resolve));
  return performance.now() - start;
}"""
FIRST_VERDICT = """async ([top, content]) => {
  const start = performance.now();
  await (await import(`${top}offline.js`)).storeForOffline();
  const worker = new Worker(`${top}worker.js`, { type: "module" });
  worker.postMessage({ id: 1, action: "check", files: [{ name: "army.json", content }] });
  const answer = await new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => data.id && resolve(data));
  });
  if (!answer.result?.lists[0].totals) throw new Error(JSON.stringify(answer));
  return performance.now() - start;
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def processor_seconds(session):
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return {process["id"]: process["cpuTime"] for process in processes}


def seconds_of(browser, top, script, argument):
    """Seconds on the clock, and processor seconds."""
    session = browser.new_browser_cdp_session()
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{top}licences/index.txt")
        before = processor_seconds(session)
        clock = page.evaluate(script, argument) / 1000
        return clock, sum(seconds - before.get(id, 0) for id, seconds in processor_seconds(session).items())


def first_verdict(browser, site):
    """The cells for the verdict on an export and for a bare Pyodide. They take turns, to share the machine's load."""
    export = (SHARED / "rosters/exports/40k10-orks-1995.json").read_text(encoding="utf-8")
    ours, bare = [], []
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site)) as server:
        top = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for _ in range(RUNS):
            bare.append(seconds_of(browser, top, BARE, top))
            ours.append(seconds_of(browser, top, FIRST_VERDICT, [top, export]))
        server.shutdown()
    cells = []
    for own_times, bare_times in zip(zip(*ours, strict=True), zip(*bare, strict=True), strict=True):
        cells += [min(own_times), min(bare_times), min(own_times) / min(bare_times)]
    return [f"{cell:.2f}" for cell in cells]


def browser_table(scratch):
    """The table for a site of the whole game, without and with an event's file."""
    chromium = shutil.which("chromium")
    if chromium is None:
        return "The browser's figures need Chromium."
    event = scratch / "event.yaml"
    event.write_text(EVENT, encoding="utf-8")
    rows = []
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        for job, rules in ("First verdict, a 1,995-point export", []), ("The same, with an event's rules", [event]):
            site = scratch / f"site-{len(rows)}"
            build_site(site, data=SHARED / "catalogues/wh40k-10e.zip", rules=rules)
            (site / "bare").mkdir()
            for name, content in read_runtime(locate_runtime()).pyodide.items():
                (site / "bare" / name).write_bytes(content)
            rows.append((job, *first_verdict(browser, site)))
    headings = ["In the browser", "Clock", "Bare", "Ratio", "Processor", "Bare", "Ratio"]
    return tabulate(rows, headings, "github", disable_numparse=True)


if __name__ == "__main__":
    if not SHARED.is_dir():
        sys.exit("the benchmark needs the public data in ../shared")
    with tempfile.TemporaryDirectory() as name:
        print(browser_table(Path(name)))
