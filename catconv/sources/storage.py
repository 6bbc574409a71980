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

# What each document last wrote to its own file. Its `source` stays what it was parsed from.
_last_saved: WeakKeyDictionary[Document, SourceText] = WeakKeyDictionary()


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
    file = os.fspath(path)
    is_own_file = is_same_file(file, document.file)
    original = read_file(file) if is_own_file else None
    content = file_content(document, file, form, existing_document(file))

    if original is not None:
        if _text_in(original, file) == _last_saved.get(document, document.source):
            content = with_document(original, unzipped(content, file)[0], file)
        elif not force:
            raise changed_since_read(file)
    Gate(force=force).write(file, content, original=original)
    if is_own_file:
        _last_saved[document] = text_of(unzipped(content, file)[0], file)


def _text_in(content: bytes, file: str) -> SourceText | None:
    try:
        return text_of(unzipped(content, file)[0], file)
    except CatconvError:
        return None
