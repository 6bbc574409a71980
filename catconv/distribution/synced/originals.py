"""A copy of each synced file as its source gave it, which a merge of the user's edits starts from.

Most sources offer only their newest files, and nobody says beforehand which file they will edit. So every file is
kept, compressed and named by its hash, for as long as the lock records it.
"""

import zlib

from catconv.distribution.synced.lock import Lock
from catconv.errors import CatconvError
from catconv.formats import limits
from catconv.formats.reader import read_file
from catconv.sources.journal import Transaction, digest, digest_at

_FOLDER = "originals"


class Originals:
    """The copies in the hidden folder of a transaction."""

    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction
        self._folder = transaction.state / _FOLDER

    def has(self, sha256: str) -> bool:
        """Return whether a content is kept."""
        return (self._folder / sha256).is_file()

    def read(self, sha256: str) -> bytes | None:
        """Return the content that has a hash, or None if its copy is missing or damaged."""
        try:
            content = zlib.decompressobj().decompress(read_file(self._folder / sha256), limits.MAX_FILE_BYTES)
        except (CatconvError, zlib.error):
            return None
        return content if digest(content) == sha256 else None

    def keep(self, content: bytes, name: str) -> None:
        """Keep the content that the source has for the file `name`."""
        sha256 = digest(content)
        if not self.has(sha256):
            self._transaction.store(f"{_FOLDER}/{sha256}", zlib.compress(content, level=1), copy_of=name)

    def keep_unedited(self, lock: Lock) -> None:
        """Keep each file that has no copy yet and is still as a lock records it, as in a folder that was handed on."""
        for name, file in lock.files.items():
            path = self._transaction.folder / name
            if not self.has(file.sha256) and digest_at(path) == file.sha256:
                self.keep(read_file(path), name)

    def drop_all_but(self, lock: Lock) -> None:
        """Delete the copies that a lock does not record."""
        self._transaction.prune(_FOLDER, wanted={file.sha256 for file in lock.files.values()})
