"""`--fix`: saving each file with the values that its problems ask for, and nothing else changed."""

from collections.abc import Iterable
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.findings import Finding
from catconv.formats.document import Form
from catconv.formats.reader import parse_document
from catconv.formats.splices import SplicedText
from catconv.lint.check import Fix, Problem
from catconv.lint.index import FileIndex, IndexedElement
from catconv.sources.storage import OriginalFile


class _PendingFix(NamedTuple):
    finding: Finding
    element: IndexedElement
    fix: Fix


class FixOutcome(NamedTuple):
    """The findings that were mended, and an error for each file that had to be left as it was."""

    fixed: list[Finding]
    refused: list[CatconvError]


def apply_fixes(found: Iterable[tuple[Finding, Problem]], *, force: bool) -> FixOutcome:
    """Save each file with the fixes that its problems have. One that cannot be saved does not stop the others."""
    by_file: dict[FileIndex, list[_PendingFix]] = {}
    for finding, problem in found:
        if problem.fix and isinstance(problem.at, IndexedElement):
            by_file.setdefault(problem.at.file, []).append(_PendingFix(finding, problem.at, problem.fix))
    outcome = FixOutcome(fixed=[], refused=[])
    for file, fixes in by_file.items():
        try:
            outcome.fixed.extend(_fix_file(file, fixes, force=force))
        except CatconvError as error:
            outcome.refused.append(error)
    return outcome


def _fix_file(file: FileIndex, fixes: list[_PendingFix], *, force: bool) -> list[Finding]:
    document = file.document
    if document.form is Form.NORMALIZED:
        return []
    text = SplicedText(document)
    fixed = []
    for finding, element, fix in fixes:
        if text.set(element.node, fix.attribute, fix.value):
            fixed.append(finding)
    if not fixed:
        return []

    content = text.content()
    # This raises, rather than let a file be saved that no longer opens.
    parse_document(content, file.source.file)
    OriginalFile(document).rewrite(document.file, content, force=force)
    return fixed
