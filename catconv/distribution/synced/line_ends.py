"""Whether a file is the one that a lock records, though git may have changed its line ends.

With `core.autocrlf`, git commits a synced folder with LF and checks it out with CRLF. Neither is an edit.
"""

from collections.abc import Iterator
from pathlib import Path

from catconv.distribution.remote.transfer import LockedFile
from catconv.formats.reader import read_file
from catconv.sources.journal import digest, digest_at


def digests_of(content: bytes) -> Iterator[str]:
    """Yield the digest of a content as it is, with LF alone, and with CRLF alone."""
    yield digest(content)
    with_lf = _with_lf(content)
    yield digest(with_lf)
    yield digest(with_lf.replace(b"\n", b"\r\n"))


def is_locked_content(content: bytes, locked: LockedFile) -> bool:
    """Return whether a content is a locked file's, whatever its line ends."""
    return any(each in (locked.sha256, locked.normalized) for each in digests_of(content))


def held_digest(path: Path, *candidates: LockedFile | None) -> str | None:
    """Return the digest of the first of these locked files that a path holds, or else what `digest_at` does."""
    if path.is_file() and not path.is_symlink():
        content = read_file(path)
        for locked in candidates:
            if locked and is_locked_content(content, locked):
                return locked.sha256
    return digest_at(path)


def normalized_digest(content: bytes) -> str | None:
    """Return the digest with LF alone, for a content with both line ends. Its own cannot be had from a checkout."""
    if 0 < content.count(b"\r\n") < content.count(b"\n"):
        return digest(_with_lf(content))
    return None


def _with_lf(content: bytes) -> bytes:
    return content.replace(b"\r\n", b"\n")
