"""The three-way merge of a file."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from catconv.changes.conflicts import Conflict, Disputes, Side
from catconv.changes.layout import Layout
from catconv.changes.markers import with_markers
from catconv.changes.moves import Moves
from catconv.changes.references import settle_references
from catconv.changes.three_way import ThreeWay
from catconv.errors import CatconvError
from catconv.formats.document import Document, new_document
from catconv.formats.names import NOUNS
from catconv.formats.reading import parse_document
from catconv.formats.source import source_text
from catconv.formats.versions import upgrade
from catconv.formats.writing import serialize


class Version(NamedTuple):
    """One side's file, unzipped."""

    content: bytes
    file: str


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
    layouts = Layout(base), {Side.OURS: Layout(ours), Side.THEIRS: Layout(theirs)}
    moves = Moves(*layouts, disputes)
    deletions = any(id not in side for side in layouts[1].values() for id in layouts[0].spots)
    moved = moves.take_out()
    ThreeWay(disputes, moves.occupied).merge(base, ours, theirs)
    moves.put_back(ours, moved)
    if deletions:
        before, *sides = (Layout(document.root) for document in originals())
        settle_references(ours, before, dict(zip(Side, sides, strict=True)), disputes)
    return serialize(ours.document), list(dict.fromkeys(disputes.conflicts))
