"""A static host like GitHub Pages: the site has a sub-path, and a browser may cache a file for ten minutes."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar

SUB_PATH = "/club/lists/"


class Host(ThreadingHTTPServer):
    """Serves `folder` at `url`, and records each request's line and headers."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        self.requests = []
        self.is_reachable = True
        # Files of these suffixes are not found.
        self.missing = ()
        # The interpreter is not sent while this is clear, which keeps a page at its start.
        self.interpreter_released = threading.Event()
        self.interpreter_released.set()

    def paths(self):
        """The path of each request so far, from the site's top."""
        return [line.split()[1].partition("?")[0].removeprefix(SUB_PATH) for line, _ in self.requests]

    def data_files_sent(self):
        """The name of the game's file for each request of one."""
        site = json.loads((self.folder / "site.json").read_text(encoding="utf-8"))
        names = {file["path"]: file["name"] for file in site["data"]}
        return sorted(names[path] for path in self.paths() if path in names)


@contextmanager
def hosted(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.interpreter_released.set()
            host.shutdown()


class _Handler(SimpleHTTPRequestHandler):
    extensions_map: ClassVar = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}

    def __init__(self, request, address, host):
        super().__init__(request, address, host, directory=host.folder)

    def handle(self):
        with suppress(ConnectionError):  # The browser has left the page.
            super().handle()

    def parse_request(self):
        """Record the request, whatever its method. An unreachable host hangs up without an answer."""
        if not self.server.is_reachable or not super().parse_request():
            return False
        self.server.requests.append((self.requestline, str(self.headers)))
        return True

    def send_head(self):
        path = self.path.partition("?")[0]
        if not path.startswith(SUB_PATH) or path.endswith(self.server.missing):
            return self.send_error(404)
        if path.endswith(".wasm"):
            self.server.interpreter_released.wait()
        # Its dates are in whole seconds, so a file that was rebuilt at once would count as unchanged.
        del self.headers["If-Modified-Since"]
        self.path = "/" + path.removeprefix(SUB_PATH)
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_):
        """Print nothing."""
