import threading

import pytest

from tests.distribution.site import Site


@pytest.fixture(autouse=True)
def on_this_machine_alone(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for module in "http", "git_requests":
        monkeypatch.setattr(f"catconv.distribution.remote.{module}.RETRY_PAUSES", (0, 0, 0))
    monkeypatch.setattr("catconv.distribution.remote.http._RATE_LIMIT_WAIT", 0.3)


@pytest.fixture
def site():
    yield from serve()


@pytest.fixture
def other_site():
    yield from serve()


def serve():
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.resume.set()
        server.shutdown()
