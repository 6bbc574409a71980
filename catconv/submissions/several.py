"""A file of many lists: a form's CSV or XLSX, or one long text.

Each list has a path as if the file were a folder, such as `form.xlsx/row 3` or `team.txt/list 2`.
"""

import os
import re
from pathlib import Path

from catconv.errors import CatconvError
from catconv.formats.files.archives import is_archive, is_workbook, lone_member, members
from catconv.formats.limits import MAX_SELECTIONS, MAX_TYPED_BYTES
from catconv.formats.reader import text_of
from catconv.formats.text import plain_text, searchable_text, typed_text
from catconv.sources.files import START, on_disk
from catconv.submissions.model import ColumnNames, Entrant, Sender, Submission
from catconv.submissions.reader import read_submission

_START_OF_A_DOCUMENT = re.compile(rb'\s*(?:<\?xml|<roster\b|\{\s*")|formatVersion:')
_PART = re.compile(r"(?:row|list) \d+")


def lists_in(entrant: Entrant, names: ColumnNames) -> list[Entrant]:
    """Return the lists in a file of many, or the one that a path into such a file names. Any other stays as it is."""
    if isinstance(entrant, str) and _PART.fullmatch(Path(entrant).name) and not os.path.lexists(entrant):
        return [_named_part(entrant, names)]
    try:
        whole = unless_a_document(entrant)
    except CatconvError:
        return [entrant]  # Reading it as a list says what is wrong.
    if whole is None:
        return [entrant]
    try:
        return [*_split(whole, names)] or [entrant]
    except CatconvError as error:
        return [Submission(b"", whole.file, refusal=error.reason)]


def _named_part(file: str, names: ColumnNames) -> Entrant:
    # It may be in a sheet of a workbook.
    for whole in Path(file).parents[:2]:
        for part in lists_in(str(whole), names):
            if isinstance(part, Submission) and Path(part.file) == Path(file):
                return part
    return file


def unless_a_document(entrant: Entrant) -> Submission | None:
    """Return a file, out of its zip if it is alone in one. An export gives None, and only its start is read."""
    if isinstance(entrant, str) and os.path.exists(entrant):  # noqa: PTH110 (pathlib raises for some paths)
        path = Path(entrant)
        # A pipe can be read only once.
        if not path.is_file() or _starts_a_document(on_disk(path, path.name).start(START)):
            return None
    whole = read_submission(entrant)
    if is_archive(whole.content) and not is_workbook(whole.content, whole.file):
        member = lone_member(members(whole.content, whole.file))
        if member is None or _starts_a_document(member.read(START)):
            return None
        whole = whole._replace(content=member.read())
    if is_archive(whole.content):
        return whole if is_workbook(whole.content, whole.file) else None
    return None if _starts_a_document(whole.content[:START]) else whole


def _starts_a_document(start: bytes) -> bool:
    return _START_OF_A_DOCUMENT.match(searchable_text(start)) is not None


def _split(whole: Submission, names: ColumnNames) -> list[Submission]:
    """Return the lists in a workbook or a text, or none if it is one list, or nothing of the kind."""
    if is_archive(whole.content):
        from catconv.submissions.forms.rows import lists_in_workbook  # Few runs have a form.

        return lists_in_workbook(whole, names)
    if not _may_hold_many(whole, names):
        return []
    from catconv.submissions.forms.rows import lists_in_csv  # Few runs have a form.

    try:
        text_of(whole.content, whole.file)  # It refuses a picture, a PDF and the like.
        text = typed_text(whole.content, whole.file)
    except CatconvError:
        return []
    return lists_in_csv(text, whole, names) or _lists_in_text(plain_text(text), whole)


def _may_hold_many(whole: Submission, names: ColumnNames) -> bool:
    """Return whether a text is worth a closer look. Most are plainly one list, and are then parsed only once."""
    # Imported late, as an export needs none of it.
    from catconv.lists.pasted.several import may_hold_several
    from catconv.submissions.forms.headings import may_be_a_form

    if len(whole.content) > MAX_TYPED_BYTES:
        return False
    text = searchable_text(whole.content).decode(errors="replace")
    return bool(names.army) or may_be_a_form(text) or may_hold_several(text)


def _lists_in_text(text: str, whole: Submission) -> list[Submission]:
    # Imported late, as an export needs none of it.
    from catconv.lists.pasted.several import split_lists
    from catconv.submissions.resent import mark_replaced

    if text.count("\n") > MAX_SELECTIONS:
        return []
    parts = split_lists(text)
    if len(parts) < 2:
        return []
    lists = []
    for number, part in enumerate(parts, 1):
        file = str(Path(whole.file, f"list {number}"))
        lists.append(Submission(part.encode(), file, whole.folder, _stated_sender(part)))
    return mark_replaced(lists)


def _stated_sender(text: str) -> Sender:
    """Return the player and the team that a list's own header gives."""
    from catconv.lists.reader import read_list

    try:
        army = read_list(text.encode(), "")
    except CatconvError:
        return Sender()
    return Sender(army.player, army.team)
