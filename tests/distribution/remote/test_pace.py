import socketserver
import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import pytest

from catconv import sync
from catconv.distribution.remote.pace import Pace
from catconv.errors import CatconvError

HEADERS = b"HTTP/1.1 200 OK\r\nContent-Length: 9000000\r\n\r\n"


@contextmanager
def dripping(start):
    """Give the port of a server that answers with `start`, and then sends a byte at a time for ever."""
    closing = threading.Event()

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                self.request.recv(4096)
                self.request.sendall(start)
                while not closing.wait(0.02):
                    self.request.sendall(b"a")

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            closing.set()
            server.shutdown()


@pytest.mark.parametrize(
    ("address", "start"),
    [
        ("http://127.0.0.1:{}/game.bsr", HEADERS),
        ("http://127.0.0.1:{}/game.bsr", b"HTTP/1.1 200 OK\r\nServer: "),
        ("http://127.0.0.1:{}/game.git", HEADERS),
        ("git://127.0.0.1:{}/game.git", b"fff0"),
    ],
)
def test_a_server_that_drips_is_given_up(address, start, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "http:git")
    with dripping(start) as port, pytest.raises(CatconvError, match="the server is too slow"):
        sync(address.format(port), tmp_path / "data", timeout=0.4)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("rate", "total", "lasts"), [(1100, None, 3600), (500, None, 59), (500, 10**7, 59), (10, 2000, 230)]
)
def test_a_download_lasts_while_it_keeps_up_or_is_about_to_end(rate, total, lasts, monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("catconv.distribution.remote.pace.time", clock)
    pace = Pace(30)
    while pace.seconds_left > 0.5 and clock.now < 3600:
        clock.now += 1
        if not total or clock.now * rate <= total:
            pace.note(clock.now * rate, total)
    assert clock.now == lasts
