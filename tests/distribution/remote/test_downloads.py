"""Redirects, encodings, limits on requests, and the settings of the machine."""

import gzip
import os
import shutil
import ssl
import subprocess
import threading
import time
import tracemalloc
import zlib

import pytest

from catconv.distribution.synced.sync import sync
from catconv.errors import CatconvError, LimitError
from catconv.sources.home import synced_folders
from tests.distribution.games import FIRST, SECOND, fill, held, zip_of
from tests.distribution.site import Site


@pytest.fixture
def no_proxies(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


def redirect(site, name, location):
    site.faults[name] = [(302, {"Location": location})]


@pytest.mark.parametrize("link", ["go/game", "go/game.bsi"])
def test_listed_files_lie_where_a_short_link_leads(link, site, folder):
    site.release(FIRST)
    redirect(site, link, "/index.bsi")
    sync(f"{site.url}/{link}", folder)
    assert held(folder) == FIRST


@pytest.mark.parametrize("signed", ["signed/blob", "signed/index.bsi"])
def test_listed_files_lie_between_a_short_link_and_a_signed_address(signed, site, folder):
    site.release(FIRST)
    site.files[signed] = site.files["index.bsi"]
    redirect(site, "go/game", "/index.bsi")
    redirect(site, "index.bsi", f"/{signed}")
    sync(f"{site.url}/go/game", folder)
    assert held(folder) == FIRST


def test_a_circle_of_redirects_is_an_error(site, folder):
    site.faults["game.bsr"] = [(302, {"Location": "/game.bsr"})] * 30
    with pytest.raises(CatconvError, match="redirects more than 20 times"):
        sync(f"{site.url}/game.bsr", folder)


def test_an_etag_counts_only_for_the_file_that_had_it(site, folder):
    site.files = {"v1.zip": zip_of(FIRST), "v2.zip": zip_of(SECOND)}
    site.headers = {"ETag": '"equal"'}
    for target in "/v1.zip?sig=a", "/v1.zip?sig=b", "/v2.zip":
        redirect(site, "latest.zip", target)
        sync(f"{site.url}/latest.zip", folder)
    assert (site.sent, held(folder)) == (["v1.zip", "v2.zip"], SECOND)


@pytest.mark.parametrize(("encoding", "pack"), [("gzip", gzip.compress), ("deflate", zlib.compress), ("UTF-8", bytes)])
def test_a_response_is_unpacked(encoding, pack, site, folder):
    site.files, site.headers = {"game.zip": pack(zip_of(FIRST))}, {"Content-Encoding": encoding}
    sync(f"{site.url}/game.zip", folder)
    assert (held(folder), site.requests[0].headers["Accept-Encoding"]) == (FIRST, "gzip")


@pytest.mark.parametrize("encoding", ["br", "zstd", "gzip, gzip"])
def test_an_encoding_that_was_not_asked_for_is_not_unpacked(encoding, site, folder):
    site.files, site.headers = {"game.zip": b"small"}, {"Content-Encoding": encoding}
    with pytest.raises(CatconvError, match=f"in the encoding '{encoding}'"):
        sync(f"{site.url}/game.zip", folder)


def test_a_response_that_unpacks_past_the_limit_takes_no_more_memory_than_that(site, folder, monkeypatch):
    site.files, site.headers = {"game.zip": gzip.compress(bytes(60 << 20))}, {"Content-Encoding": "gzip"}
    monkeypatch.setattr("catconv.formats.limits.MAX_FILE_BYTES", 2 << 20)
    tracemalloc.start()
    try:
        with pytest.raises(LimitError):
            sync(f"{site.url}/game.zip", folder)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20 << 20


@pytest.mark.parametrize("answer", [(429, {}), (403, {"X-RateLimit-Remaining": "0"})])
def test_a_limit_on_requests_that_names_no_time_is_waited_out_once(answer, site, folder):
    site.release(FIRST)
    site.faults["game.bsr"] = [answer] * 3
    with pytest.raises(CatconvError, match=r"\(it limits requests\), after a minute too"):
        sync(f"{site.url}/game.bsr", folder)
    (_, first), (_, second) = site.asked
    assert second - first >= 0.3
    sync(f"{site.url}/game.bsr", folder)
    assert held(folder) == FIRST


def test_the_end_of_a_limit_on_requests_is_reported(site, folder):
    site.faults["game.bsr"] = [(403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": int(time.time()) + 1800})]
    with pytest.raises(CatconvError, match=r"\(it limits requests\), and to try again in 30 minutes"):
        sync(f"{site.url}/game.bsr", folder)


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"all_proxy": "socks://me:hush@127.0.0.1:9/"}, "must start with http://, https:// or socks5://"),
        ({"https_proxy": "http://127.0.0.1:9/", "no_proxy": "fd00::/8"}, "NO_PROXY has an IPv6 range"),
        ({"SSL_CERT_FILE": "gone.pem"}, "gone.pem: SSL_CERT_FILE names it, and it cannot be read"),
    ],
)
@pytest.mark.usefixtures("no_proxies")
def test_a_bad_setting_is_named_and_stops_only_a_download(variables, cause, cli, site, folder, tmp_path, monkeypatch):
    site.release(FIRST)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    local = fill(tmp_path / "source", site.files)
    assert [cli("sync", local / name, folder).status for name in ("", "index.bsi", "catpkg.json")] == [0, 0, 0]
    outcome = cli("sync", f"{site.url}/game.bsr", folder)
    assert (outcome.status, "hush" in outcome.err) == (2, False)
    assert cause in outcome.err


@pytest.mark.usefixtures("no_proxies")
def test_no_proxy_does_not_matter_without_a_proxy(site, folder, monkeypatch):
    monkeypatch.setenv("no_proxy", "[::1],fd00::/8")
    site.release(FIRST)
    sync(f"{site.url}/game.bsr", folder)
    assert held(folder) == FIRST


@pytest.mark.usefixtures("no_proxies")
def test_a_proxy_is_used(site, other_site, folder, monkeypatch):
    monkeypatch.setenv("http_proxy", other_site.url)
    other_site.release(FIRST)
    sync(f"{site.url}/game.bsr", folder)
    assert (held(folder), site.asked) == (FIRST, [])


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_certificate_is_trusted_once_the_system_trusts_it(folder, tmp_path, monkeypatch):
    certificate, key = tmp_path / "site.pem", tmp_path / "site.key"
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=site -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*making.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with Site() as site:
        site.socket = context.wrap_socket(site.socket, server_side=True)
        site.release(FIRST)
        threading.Thread(target=site.serve_forever, args=(0.005,), daemon=True).start()
        address = site.url.replace("http:", "https:") + "/game.bsr"
        with pytest.raises(CatconvError, match="name its certificate in SSL_CERT_FILE"):
            sync(address, folder)
        monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda self: self.load_verify_locations(certificate))
        sync(address, folder)
        site.shutdown()
    assert held(folder) == FIRST


def test_without_a_home_folder_nothing_is_synced_there(cli, folder, tmp_path, monkeypatch):
    def no_account(_user):
        raise KeyError

    monkeypatch.setattr(pytest.importorskip("pwd"), "getpwuid", no_account)
    for name in "HOME", "CATCONV_HOME", "XDG_DATA_HOME":
        monkeypatch.delenv(name, raising=False)
    source = fill(tmp_path / "source", FIRST)
    outcome = cli("sync", source)
    assert (outcome.status, synced_folders(), cli("sync", source, folder).status) == (2, [], 0)
    assert "give a DIR, or set CATCONV_HOME" in outcome.err


@pytest.mark.parametrize("source", ["~no-such-user/game", "x" * 5000], ids=["home", "long"])
def test_a_path_that_cannot_be_is_only_missing(source, cli, folder):
    outcome = cli("sync", source, folder)
    assert outcome.status == 2
    assert "no such file or folder" in outcome.err
