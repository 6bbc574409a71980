"""A web server on loopback that hands out releases, and fails on demand."""

import hashlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote, urlsplit

from lxml import etree

from tests.distribution.games import NAMESPACE, git, zip_of


class Site(ThreadingHTTPServer):
    """Serves `files` by path. Each request for a path uses up one of its `faults`: a status with headers, or a word.

    `admits` decides from a request whether it is served, and `headers` are added to each file's.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.faults, self.asked, self.sent = {}, {}, [], []
        self.admits, self.headers, self.requests = lambda _request: True, {}, []
        self.stalling, self.resume = threading.Event(), threading.Event()

    def handle_error(self, request, client_address):
        """A client that hangs up is part of the tests."""

    def repository(self, folder):
        """Serve a git repository as `game.git`, the way a plain web server does."""
        git(folder, "update-server-info")
        inside = folder / ".git"
        stored = [path for path in inside.rglob("*") if path.is_file()]
        self.files = {f"game.git/{path.relative_to(inside).as_posix()}": path.read_bytes() for path in stored}

    def release(self, files):
        roots = {name: etree.fromstring(content) for name, content in files.items()}
        listed = [
            {
                "id": root.get("id"),
                "type": etree.QName(root).localname.lower(),
                "revision": int(root.get("revision")),
                "fileUrl": f"{self.url}/{quote(name, safe='')}z",
                "sourceSha256": hashlib.sha256(files[name]).hexdigest().upper(),
            }
            for name, root in roots.items()
        ]
        self.files = {f"{name}z": zip_of({"file.cat": content}) for name, content in files.items()} | {
            "index.bsi": zip_of({"index.xml": index(roots, "z")}),
            "game.bsr": zip_of({"index.xml": index(roots, ""), **files}),
            "game.zip": zip_of({f"game-main/{name}": content for name, content in files.items()}),
            "catpkg.json": json.dumps({"name": "game", "repositoryFiles": listed}).encode(),
        }
        self.asked.clear()
        self.sent.clear()


def index(roots, suffix):
    top = etree.Element("dataIndex", name="Game", battleScribeVersion="2.03", xmlns=f"{NAMESPACE}/dataIndexSchema")
    entries = etree.SubElement(top, "dataIndexEntries")
    for name, root in roots.items():
        facts = {"dataType": etree.QName(root).localname.lower(), "dataRevision": root.get("revision")}
        etree.SubElement(entries, "dataIndexEntry", facts, filePath=name + suffix, dataId=root.get("id"))
    return etree.tostring(top)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, name = self.server, unquote(urlsplit(self.path).path)[1:]
        site.asked.append((name, time.monotonic()))
        content, fault = site.files.get(name), site.faults[name].pop(0) if site.faults.get(name) else None
        site.requests.append(self)
        tag = site.headers.get("ETag") or f'"{hashlib.sha256(content or b"").hexdigest()}"'
        if not site.admits(self):
            self.answer(401, {"WWW-Authenticate": 'Basic realm="game"'})
        elif isinstance(fault, tuple):
            self.answer(*fault)
        elif content is None:
            self.answer(404, {})
        elif self.headers["If-None-Match"] == tag:
            self.answer(304, {})
        else:
            site.sent.append(name)
            self.answer(200, {"Content-Length": len(content), "ETag": tag, **site.headers})
            self.send(content, fault)

    def send(self, content, fault):
        half = len(content) // 2
        self.wfile.write(content[:half])
        if fault == "stall":
            self.server.stalling.set()
            self.server.resume.wait(30)
        if fault != "cut":
            self.wfile.write(content[half:])

    def answer(self, status, headers):
        self.send_response(status)
        for key, value in {"Content-Length": 0, **headers}.items():
            self.send_header(key, value)
        self.end_headers()

    def log_message(self, *_):
        pass
