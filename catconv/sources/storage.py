"""Save a document to a file, through the gate."""

import os
from weakref import WeakKeyDictionary

from catconv.errors import CatconvError
from catconv.formats.document import Document
from catconv.formats.reader import read_file, text_of, unzipped
from catconv.formats.repack import with_document
from catconv.formats.text import SourceText
from catconv.formats.writer import existing_document, file_content
from catconv.sources.replacement import Gate, changed_since_read, is_same_file


class Origin:
    """The file that a document was read from, and the text that it was last known to hold."""

    def __init__(self, document: Document) -> None:
        self._file = document.file
        self._text = document.source

    def write(self, path: str | os.PathLike[str], content: bytes, *, force: bool) -> None:
        """Write a later form of the document, to this file or to any other that the gate lets it replace."""
        if is_same_file(path, self._file):
            self.rewrite(content, force=force)
        else:
            Gate(force=force).write(path, content)

    def rewrite(self, content: bytes, *, force: bool) -> None:
        """Write over this file, which must still hold what was read. A zip stays one, and keeps its other members."""
        file = self._file
        original = read_file(file)
        found = _text_in(original, file)
        if found != self._text and not force:
            raise changed_since_read(file)
        if found is not None:
            plain, _ = unzipped(content, file)
            content = with_document(original, plain, file)
        Gate(force=force).write(file, content, original=original)
        self._text = _text_in(content, file) or SourceText()


# A document's own `source` stays what it was parsed from, however often it is saved.
_origins: WeakKeyDictionary[Document, Origin] = WeakKeyDictionary()


def save(document: Document, path: str | os.PathLike[str] | None = None, *, force: bool = False) -> None:
    """Write a document back to its file, or to `path` in the form that the name stands for.

    Only the lines whose content has changed differ from the file that was there. Another document, a higher revision,
    a read-only file and one that has changed since it was loaded are replaced only with `force`.
    """
    form = None
    if path is None:
        if not document.file:
            raise CatconvError("a document that was not loaded from a file needs a path to be saved to")
        path, form = document.file, document.form
    content = file_content(document, path, form, existing_document(path))
    _origins.setdefault(document, Origin(document)).write(path, content, force=force)


def _text_in(content: bytes, file: str) -> SourceText | None:
    """Return the text of a file, zipped or not, or None if it has none."""
    try:
        plain, _ = unzipped(content, file)
        return text_of(plain, file)
    except CatconvError:
        return None
