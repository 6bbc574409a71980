"""What a document or a list keeps of the earlier form that it replaces, and what it would lose.

The gate decides by what the two files are. This looks inside an earlier form of the same document, for what was
written by hand: comments, and the other members of its zip.
"""

from collections.abc import Sequence

from catconv.errors import CatconvError
from catconv.formats.document import Document
from catconv.formats.files.archives import is_archive, lone_member, members
from catconv.formats.files.repack import repack, with_document
from catconv.formats.header import read_header
from catconv.formats.json.tree import JsonDocument
from catconv.formats.reader import parse_document
from catconv.formats.text import plain_text, typed_text
from catconv.formats.writer import comments_of
from catconv.sources.identity import OWN_ID_PREFIX, FileKind, identify
from catconv.sources.replacement import refusal


def document_in(content: bytes | None, file: str) -> Document | None:
    """Return the document that a file holds, or None if there is none that can be read."""
    if content is None:
        return None
    try:
        return parse_document(content, file)
    except CatconvError:
        return None


def is_earlier_form(existing: Document, content: bytes, kind: FileKind | None = None) -> bool:
    """Return whether a document is an earlier form of the one in `content`. One made from a list is known by name."""
    header = read_header(content)
    if header is None or header.kind != existing.kind:
        return False
    if kind is FileKind.LIST:
        return header.name == existing.root.get("name")
    return header.id.removeprefix(OWN_ID_PREFIX) == existing.root.get("id").removeprefix(OWN_ID_PREFIX)


def in_place_of_document(
    found: bytes, content: bytes, file: str, *, made_from: Sequence[bytes] = (), force: bool
) -> bytes:
    """Return new content with what it keeps of its earlier form. Raise if that loses anything, unless it is forced.

    `made_from` are the files that were edited to make it. What they had too was taken out on purpose.
    """
    content = _with_the_other_members(found, content, file)
    if not force and (loss := _loss(found, content, file, made_from)):
        raise refusal(loss, file)
    return content


def _with_the_other_members(found: bytes, content: bytes, file: str) -> bytes:
    """Return a zipped document beside whatever else the zip of its earlier form held."""
    if not is_archive(found) or not is_archive(content):
        return content
    old = lone_member(members(found, file))
    (new,) = members(content, file)
    assert old is not None, "a document was read from it"
    if old.name == new.name or is_archive(old.read(4)):
        return with_document(found, new.read(), file)
    return repack(found, {old.name: None, new.name: new.read()}, file)


def _loss(found: bytes, content: bytes, file: str, made_from: Sequence[bytes]) -> str | None:
    """Return what an earlier form of a document has that its new content lacks, or None."""
    if is_archive(found) and not is_archive(content):
        held = members(found, file)
        document_member = lone_member(held)
        for member in held:
            if member is not document_member:
                return f"holds {member.name}, which would be lost"

    old = parse_document(found, file)
    comments = comments_of(old)
    other_keys = _keys_beside_the_root(old)
    if not comments and not other_keys:
        return None
    for text in content, *made_from:
        # A merge with conflicts is no document yet.
        if document := document_in(text, file):
            comments -= comments_of(document)
            other_keys -= _keys_beside_the_root(document)
    if comments:
        return f"has the comment {min(comments)!r}, which would be lost"
    if other_keys:
        return f"has the key {min(other_keys)!r}, which would be lost"
    return None


def _keys_beside_the_root(document: Document) -> set[str]:
    if not isinstance(document, JsonDocument):
        return set()
    return document.top.keys() - {document.kind}


def in_place_of_list(
    found: bytes, content: bytes, file: str, *, is_typed_list: bool = False, is_own: bool = False
) -> tuple[bytes, str | None]:
    """Return the content that replaces a file which is no document, and what that would lose, or None.

    A typed list hands on its comments to a later form that `is_typed_list` too. Pasted text has lines that no other
    form has a place for. `is_own` says that the file is the one from which the content was made.
    """
    typed = _typed_list_in(found, file)
    if typed is None:
        if is_own:
            return content, "is an input of this run, and has lines that would be lost"
        return content, None
    if not is_own and identify(found).name != identify(content).name:
        return content, None

    from catconv.formats.yaml.comments import comments_in, with_comments_of  # PyYAML is slow to import.

    if is_typed_list:
        content = with_comments_of([typed], content, file)
    if _has_key(typed, "expect", file) and not (is_typed_list and _has_key(content, "expect", file)):
        return content, "has an `expect`, which would be lost"
    if is_typed_list:
        return content, None
    if comments := comments_in(typed, file):
        return content, f"has the comment {comments[0].text!r}, which would be lost"
    return content, None


def _typed_list_in(content: bytes, file: str) -> bytes | None:
    """Return a file as plain YAML, or None unless it is a typed list from its first line to its last."""
    if identify(content).kind is not FileKind.LIST:
        return None
    try:
        plain = plain_text(typed_text(content, file)).encode()
        return plain if _has_key(plain, "army", file) else None
    except CatconvError:
        return None


def _has_key(content: bytes, key: str, file: str) -> bool:
    """Return whether YAML has a key at its top, in any letter case."""
    from catconv.formats.yaml.parser import load_yaml  # PyYAML is slow to import.

    top = load_yaml(content, file)
    return isinstance(top, dict) and any(written.strip().lower() == key for written in top)
