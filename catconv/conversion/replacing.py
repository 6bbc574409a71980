"""What a converted file keeps of the one that it replaces, and what it would lose.

The gate decides by what the two files are. This looks inside an earlier form of the same document, for what was
written by hand: comments, and the other members of its zip.
"""

from catconv.conversion.forms import TargetForm
from catconv.errors import CatconvError
from catconv.formats.archives import is_archive, lone_member, members
from catconv.formats.document import Document
from catconv.formats.header import read_header
from catconv.formats.json.tree import JsonDocument
from catconv.formats.reader import parse_document
from catconv.formats.repack import repack, with_document
from catconv.formats.text import plain_text, typed_text
from catconv.formats.writer import comments_of
from catconv.sources.identity import OWN_ID_PREFIX, FileKind, identify


def document_in(content: bytes | None, file: str) -> Document | None:
    """Return the document that a file holds, or None if there is none that can be read."""
    if content is None:
        return None
    try:
        return parse_document(content, file)
    except CatconvError:
        return None


def is_earlier_form(existing: Document, content: bytes, kind: FileKind | None) -> bool:
    """Return whether a document is an earlier form of the one in `content`. One made from a list is known by name."""
    header = read_header(content)
    if header is None or header.kind != existing.kind:
        return False
    if kind is FileKind.LIST:
        return header.name == existing.root.get("name")
    return header.id.removeprefix(OWN_ID_PREFIX) == existing.root.get("id").removeprefix(OWN_ID_PREFIX)


def with_the_other_members(found: bytes, content: bytes, file: str) -> bytes:
    """Return a zipped document beside whatever else the zip of its earlier form held."""
    if not is_archive(found) or not is_archive(content):
        return content
    old = lone_member(members(found, file))
    (new,) = members(content, file)
    assert old is not None, "a document was read from it"
    if old.name == new.name or is_archive(old.read(4)):
        return with_document(found, new.read(), file)
    return repack(found, {old.name: None, new.name: new.read()}, file)


def loss_from_document(found: bytes, content: bytes, file: str) -> str | None:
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
    new = parse_document(content, file)
    if lost := comments - comments_of(new):
        return f"has the comment {min(lost)!r}, which would be lost"
    if lost := other_keys - _keys_beside_the_root(new):
        return f"has the key {min(lost)!r}, which would be lost"
    return None


def _keys_beside_the_root(document: Document) -> set[str]:
    if not isinstance(document, JsonDocument):
        return set()
    return document.top.keys() - {document.kind}


def in_place_of_list(
    found: bytes, content: bytes, file: str, form: TargetForm | None, *, is_own: bool
) -> tuple[bytes, str | None]:
    """Return the content that replaces a file which is no document, and what that would lose, or None.

    An earlier form of a typed list hands on its comments. Pasted text has lines that no other form has a place for.
    """
    typed = _typed_list_in(found, file)
    if typed is None:
        if is_own:
            return content, "is an input of this run, and has lines that would be lost"
        return content, None
    if not is_own and identify(found).name != identify(content).name:
        return content, None

    from catconv.formats.yaml.comments import comments_in, with_comments_of  # PyYAML is slow to import.

    if form is TargetForm.LIST:
        return with_comments_of([typed], content, file), None
    if comments := comments_in(typed, file):
        return content, f"has the comment {comments[0].text!r}, which would be lost"
    return content, None


def _typed_list_in(content: bytes, file: str) -> bytes | None:
    """Return a file as plain YAML, or None unless it is a typed list from its first line to its last."""
    if identify(content).kind is not FileKind.LIST:
        return None
    from catconv.formats.yaml.parser import load_yaml  # PyYAML is slow to import.

    try:
        plain = plain_text(typed_text(content, file)).encode()
        top = load_yaml(plain, file)
    except CatconvError:
        return None
    if isinstance(top, dict) and any(key.strip().lower() == "army" for key in top):
        return plain
    return None
