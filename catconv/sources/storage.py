"""Save a document to a file, through the gate."""

import os
from pathlib import Path
from weakref import WeakKeyDictionary

from catconv.errors import CatconvError
from catconv.formats.document import Document
from catconv.formats.files.repack import with_document
from catconv.formats.reader import read_file, text_of, unzipped
from catconv.formats.text import SourceText
from catconv.formats.writer import existing_document, file_content
from catconv.sources.earlier import document_in, in_place_of_document, in_place_of_list, is_earlier_form
from catconv.sources.replacement import Gate, changed_since_read, is_same_file, read_if_there, refusal


class OriginalFile:
    """The file that a document was read from, and the text that it was last known to hold."""

    def __init__(self, document: Document) -> None:
        self._file = document.absolute_path or document.file
        self._first_text = document.source
        self._text = document.source

    def write(self, path: str | os.PathLike[str], content: bytes, *, force: bool) -> None:
        """Write a later form of the document, to this file or to any other that the gate lets it replace."""
        file = os.fspath(path)
        if is_same_file(file, self._file):
            self.rewrite(file, content, force=force)
            return
        found = read_if_there(Path(file))
        existing = document_in(found, file)
        if found and existing and is_earlier_form(existing, content):
            content = in_place_of_document(found, content, file, made_from=[self._first_text.text], force=force)
        elif found and not existing:
            _, loss = in_place_of_list(found, content, file)
            if loss and not force:
                raise refusal(loss, file)
        Gate(force=force).write(file, content)

    def rewrite(self, file: str, content: bytes, *, force: bool) -> None:
        """Write over this file, by any name. It must still hold what was read. A zip keeps its other members."""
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
_origins: WeakKeyDictionary[Document, OriginalFile] = WeakKeyDictionary()


def save(document: Document, path: str | os.PathLike[str] | None = None, *, force: bool = False) -> None:
    """Write a document back to its file, or to `path` in the form that the name stands for.

    Only the lines whose content has changed differ from the file that was there. Another document, a higher revision,
    a read-only file, one that has changed since it was loaded and one whose own comments would be lost are replaced
    only with `force`.
    """
    form = None
    if path is None:
        if not document.file:
            raise CatconvError("a document that was not loaded from a file needs a path to be saved to")
        path, form = document.file, document.form
        if document.absolute_path and not is_same_file(path, document.absolute_path):
            path = document.absolute_path
    content = file_content(document, path, form, existing_document(path))
    _origins.setdefault(document, OriginalFile(document)).write(path, content, force=force)


def _text_in(content: bytes, file: str) -> SourceText | None:
    """Return the text of a file, zipped or not, or None if it has none."""
    try:
        plain, _ = unzipped(content, file)
        return text_of(plain, file)
    except CatconvError:
        return None
