"""Revisions of a small catalogue on disk, and what the two commands make of them."""

import json
from typing import NamedTuple

from catconv.changes.diff.run import diff
from catconv.changes.merge.run import merge
from catconv.formats.document import Form
from catconv.formats.reader import parse_document
from catconv.formats.writer import file_content
from tests.builders import catalogue


def content(document, suffix=".cat"):
    text = json.dumps(document, indent=2).encode()
    return text if suffix == ".json" else file_content(parse_document(text, "made"), f"made{suffix}", Form.XML)


def saved(folder, document, suffix=".cat"):
    """Takes a document, the children of a catalogue, or the bytes of a file."""
    if isinstance(document, list):
        document = catalogue("Wardens", *document)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"Wardens{suffix}"
    path.write_bytes(document if isinstance(document, bytes) else content(document, suffix))
    return path


def changes(folder, old, new):
    return diff(saved(folder / "old", old), saved(folder / "new", new)).changes


def lines(found):
    return [f"{' > '.join(change.path)}: {change.message}" for change in found if not change.minor]


class Merged(NamedTuple):
    content: bytes
    conflicts: list

    @property
    def tree(self):
        return parse_document(self.content, "merged").root

    def says(self, children):
        """Whether it is the catalogue of these children, in this order."""
        return self.tree.plain() == parse_document(content(catalogue("Wardens", *children)), "wanted").root.plain()


def merged(folder, base, ours, theirs, suffix=".cat", **options):
    sides = [saved(folder / name, side, suffix) for name, side in {"b": base, "o": ours, "t": theirs}.items()]
    report = merge(*sides, **options)
    return Merged(sides[1].read_bytes(), report.conflicts)


def marked(text):
    """The lines of our side and of theirs at each pair of markers, without their indentation."""
    hunks = [part.partition(">>>>>>> theirs")[0] for part in text.decode().split("<<<<<<< ours")[1:]]
    return [
        tuple([line.strip() for line in side.strip().splitlines()] for side in hunk.split("=======")) for hunk in hunks
    ]


def resolved(text, choose):
    """The file after keeping, at the nth pair of markers, our side if `choose(n)` is true and otherwise theirs."""
    kept, side, count = [], None, 0
    for line in text.splitlines(keepends=True):
        if line.startswith((b"<<<<<<< ", b"=======", b">>>>>>> ")):
            side = {b"<": True, b"=": False, b">": None}[line[:1]]
            count += side is None
        elif side is None or side == bool(choose(count)):
            kept.append(line)
    return b"".join(kept)
