"""Read a submission, and parse it as an export or an army list. Neither step needs a game's data."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from catconv.errors import WHAT_TO_SEND, CatconvError, NotADocumentError
from catconv.formats.document import Document
from catconv.formats.reader import ForeignFileError, parse_document, read_file, unzipped
from catconv.formats.roster_size import check_forces
from catconv.formats.upgrade import upgrade
from catconv.submissions.archives import find_in_zip
from catconv.submissions.model import Parsed, Submission

if TYPE_CHECKING:
    from catconv.lists.model import Expectation

_OTHER_KINDS = {"gameSystem": "a game system", "catalogue": "a catalogue"}


def read_submission(entrant: Submission | str | PathLike[str]) -> Submission:
    """Return the submission in a file, or in a zip of lists. One that has been read already is returned as it is."""
    if isinstance(entrant, Submission):
        if entrant.refusal:
            raise CatconvError(entrant.refusal, entrant.file)
        return entrant
    path = Path(entrant)
    try:
        return Submission(read_file(entrant), str(entrant), path.parent)
    except CatconvError:
        zipped = find_in_zip(path)
        if zipped is None:
            raise
    archive, stored = zipped
    return Submission(stored.content(), str(entrant), archive.parent)


def parse_submission(submission: Submission) -> Parsed:
    """Return the export or the army list in a submission. Its content decides which it is, not its name."""
    file = submission.file
    try:
        document = parse_document(submission.content, file)
    except NotADocumentError:
        # Imported late, as an export needs none of it.
        from catconv.lists.reader import read_list

        content, _ = unzipped(submission.content, file)
        return read_list(content, file)
    except ForeignFileError as error:
        if error.found is None:
            raise
        raise ForeignFileError(f"is {error.found}, not a list; {WHAT_TO_SEND}", file) from None
    if document.kind != "roster":
        what = _OTHER_KINDS.get(document.kind, "an index")
        raise CatconvError(f"is {what}, not a roster", file)
    check_forces(document)
    return upgrade(document)


def expectation_of(parsed: Parsed) -> Expectation | None:
    """Return what a list has under `expect`, if it has that key. Raise `CatconvError` for a mistake in it."""
    if isinstance(parsed, Document) or parsed.expect is None:
        return None
    # It loads YAML, which only a typed list needs.
    from catconv.lists.typed import read_expectation

    return read_expectation(parsed.expect, parsed.file)
