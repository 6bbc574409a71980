"""A web server on loopback that hands out releases, and fails on demand."""

import hashlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote, urlsplit

from lxml import etree

from tests.distribution.games import NAMESPACE, zip_of


class Site(ThreadingHTTPServer):
    """Serves `files` by path. Each request for a path uses up one of its `faults`: a status with headers, or a word."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.faults, self.asked, self.sent = {}, {}, [], []
        self.stalling, self.resume = threading.Event(), threading.Event()

    def handle_error(self, request, client_address):
        """A client that hangs up is part of the tests."""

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
        tag = f'"{hashlib.sha256(content or b"").hexdigest()}"'
        if isinstance(fault, tuple):
            self.answer(*fault)
        elif content is None:
            self.answer(404, {})
        elif self.headers["If-None-Match"] == tag:
            self.answer(304, {})
        else:
            site.sent.append(name)
            self.answer(200, {"Content-Length": len(content), "ETag": tag})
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
