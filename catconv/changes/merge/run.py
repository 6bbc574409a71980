"""Merging two edited copies of a file."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from catconv.changes.merge.conflicts import Conflict, Disputes, Side
from catconv.changes.merge.elements import ThreeWay
from catconv.changes.merge.layout import FileLayout
from catconv.changes.merge.markers import with_markers
from catconv.changes.merge.moves import Moves
from catconv.changes.merge.references import settle_references
from catconv.errors import CatconvError
from catconv.formats.archives import zipped
from catconv.formats.atomic import write_atomically
from catconv.formats.document import Document
from catconv.formats.forms import new_document
from catconv.formats.kinds import EXTENSIONS, NOUNS, XML_SUFFIXES
from catconv.formats.reader import parse_document, read_file, unzipped
from catconv.formats.text import source_text
from catconv.formats.upgrade import upgrade
from catconv.formats.writer import serialize

_PLAIN_SUFFIXES = {zipped_suffix: plain for plain, zipped_suffix in EXTENSIONS.values()}


class MergeReport(NamedTuple):
    """The `conflicts` are marked in the `file`, unless a side was `preferred`."""

    file: str
    conflicts: list[Conflict]
    preferred: str | None

    @property
    def clean(self) -> bool:
        return not self.conflicts or self.preferred is not None


class Version(NamedTuple):
    """One side's file, unzipped."""

    content: bytes
    file: str


def merge(
    base: str | os.PathLike[str],
    ours: str | os.PathLike[str],
    theirs: str | os.PathLike[str],
    *,
    output: str | os.PathLike[str] | None = None,
    prefer: str | None = None,
    marker_size: int = 7,
) -> MergeReport:
    """Merge the changes from `base` to `theirs` into `ours`, and write the result to `output`, or else over `ours`.

    The result has the form and the style of `ours`. `prefer` is "ours" or "theirs", and settles the conflicts.
    An empty `base` means that both sides added the file.
    """
    if prefer not in (None, *(side.value for side in Side)):
        raise CatconvError(f"prefer must be 'ours' or 'theirs', not {prefer!r}")
    before, _ = _read(base)
    mine, member = _read(ours)
    yours, _ = _read(theirs)
    side = Side(prefer) if prefer else None
    merged, conflicts = merge_versions(before if before.content else None, mine, yours, side, marker_size)
    target = Path(ours if output is None else output)
    write_atomically(target, _packed(merged, member, None if output is None else target))
    return MergeReport(str(target), conflicts, side.value if side else None)


def _read(path: str | os.PathLike[str]) -> tuple[Version, str | None]:
    file = os.fspath(path)
    content, member = unzipped(read_file(path), file)
    return Version(content, file), member


def _packed(content: bytes, member: str | None, output: Path | None) -> bytes:
    """Zipped as ours was, unless the name of another output says otherwise."""
    suffix = output.suffix.lower() if output else ""
    if output and suffix in _PLAIN_SUFFIXES:
        member = member or output.stem + _PLAIN_SUFFIXES[suffix]
    return zipped({member: content}) if member and suffix not in XML_SUFFIXES else content


def merge_versions(
    base: Version | None, ours: Version, theirs: Version, prefer: Side | None = None, marker_size: int = 7
) -> tuple[bytes, list[Conflict]]:
    """The merged file in our style, and its conflicts: settled if a side is preferred, and otherwise marked.

    Without a `base`, both sides made the file.
    """
    parse = partial(_parsed, base, ours, theirs)
    documents = parse()
    if base and documents[1].form is documents[2].form and base.content in (ours.content, theirs.content):
        return (theirs if ours.content == base.content else ours).content, []
    merged, conflicts = _merged(documents, parse, prefer or Side.OURS)
    if prefer or not conflicts:
        return merged, conflicts
    other, more = _merged(parse(), parse, Side.THEIRS)
    source = source_text(merged, ours.file)
    marked = with_markers(source.text, source_text(other, ours.file).text, marker_size)
    return source.encoded(marked.decode(), "strict"), list(dict.fromkeys(conflicts + more))


def _parsed(base: Version | None, ours: Version, theirs: Version) -> list[Document]:
    documents = [parse_document(*version) for version in (base, ours, theirs) if version]
    for document in documents:
        _check_related(document, documents[-2])
    if len({document.root.get("battleScribeVersion") for document in documents}) > 1:
        documents = [upgrade(document) for document in documents]
    return documents if base else [new_document(documents[0].kind, {}), *documents]


def _check_related(document: Document, ours: Document) -> None:
    """A wrong argument would otherwise pass for a side that has replaced everything, and ours would be lost."""
    if document.kind != ours.kind:
        reason = f"is a {NOUNS[document.kind]}, and cannot be merged with the {NOUNS[ours.kind]} {ours.file}"
        raise CatconvError(reason, document.file)
    if all(document.root.get(key) != ours.root.get(key) for key in ("id", "name")):
        reason = f"is {document.root.get('name')!r}, not a revision of {ours.root.get('name')!r} in {ours.file}"
        raise CatconvError(reason, document.file)


def _merged(
    documents: list[Document], originals: Callable[[], list[Document]], winner: Side
) -> tuple[bytes, list[Conflict]]:
    """Merging changes the `documents`, and so what is needed from them afterwards is read from the `originals`."""
    base, ours, theirs = (document.root for document in documents)
    disputes = Disputes(winner)
    layouts = FileLayout(base), {Side.OURS: FileLayout(ours), Side.THEIRS: FileLayout(theirs)}
    moves = Moves(*layouts, disputes)
    deletions = any(id not in side for side in layouts[1].values() for id in layouts[0].spots)
    moved = moves.take_out()
    ThreeWay(disputes, moves.occupied).merge(base, ours, theirs)
    moves.put_back(ours, moved)
    if deletions:
        before, *sides = (FileLayout(document.root) for document in originals())
        settle_references(ours, before, dict(zip(Side, sides, strict=True)), disputes)
    return serialize(ours.document), list(dict.fromkeys(disputes.conflicts))
