import os
import threading

import pytest

from tests.repos.site import Site


@pytest.fixture(autouse=True)
def on_this_machine_alone(monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file:http")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for module in "downloading", "git_fetching":
        monkeypatch.setattr(f"catconv.repos.{module}.RETRY_PAUSES", (0, 0, 0))


@pytest.fixture
def site():
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.resume.set()
        server.shutdown()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"
