"""Load, edit and save one file."""

from os import PathLike

from catconv.errors import CatconvError
from catconv.formats.document import Document
from catconv.formats.reading import read_document
from catconv.formats.writing import write_document


def load(path: str | PathLike[str]) -> Document:
    """Read a game system, catalogue or roster in any form. Edit it through `document.root`."""
    return read_document(path)


def save(document: Document, path: str | PathLike[str] | None = None) -> None:
    """Write a document back to its file, or to `path` in the form that the name stands for.

    Only the lines whose content has changed differ from the file that was there.
    """
    if path is not None:
        write_document(document, path)
    elif document.file:
        write_document(document, document.file, document.form)
    else:
        raise CatconvError("a document that was not loaded from a file needs a path to be saved to")
