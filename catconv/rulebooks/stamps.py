"""The last line of a built file, which tells whether it is still as `build` wrote it.

    <!-- Built by catconv from a rulebook: 5e0c41d7 9b1f03aa27c4d861 -->

The first checksum is of the file's name, so a copy does not pass for the original. The second is of its content.
"""

import re
from typing import NamedTuple

from catconv.names import caseless
from catconv.sources.journal import digest

_WORDS = b"Built by catconv from a rulebook"
_STAMP = re.compile(rb"<!-- %b: (?P<name>[0-9a-f]+) (?P<content>[0-9a-f]+) -->" % _WORDS)
_REVISION = re.compile(rb' (?:revision|gameSystemRevision)="\d+"')


class Stamp(NamedTuple):
    """The checksums of a file's name and of its content."""

    name: str
    content: str


def name_checksum(name: str) -> str:
    """Return the checksum of a file's name, which is the same on every system."""
    return digest(caseless(name).encode(errors="replace"))[:8]


def content_checksum(content: bytes) -> str:
    """Return the checksum of a file's content. A new revision alone is no edit, as the next build goes on from it."""
    return digest(_REVISION.sub(b"", without_stamp(content)))[:16]


def read_stamp(content: bytes) -> Stamp | None:
    """Return the stamp that a file has, or None."""
    found = _STAMP.search(content)
    if found is None:
        return None
    return Stamp(found["name"].decode(), found["content"].decode())


def stamped(content: bytes, name: str) -> bytes:
    """Return a file's content with its stamp."""
    checksums = f"{name_checksum(name)} {content_checksum(content)}"
    return b"%b\n<!-- %b: %b -->\n" % (content.rstrip(), _WORDS, checksums.encode())


def without_stamp(content: bytes) -> bytes:
    """Return what a file says, whatever its line ends. A checkout on Windows may have changed those."""
    return _STAMP.sub(b"", content).replace(b"\r\n", b"\n").rstrip()
