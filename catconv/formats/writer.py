"""Documents to bytes, in their own style or in that of the file which they replace."""

import os
from collections.abc import Sequence
from pathlib import Path, PurePath

from catconv.errors import CatconvError
from catconv.formats.comparison.matches import update
from catconv.formats.document import Document, Form
from catconv.formats.files.archives import zipped
from catconv.formats.forms import as_new_recruit, as_xml, current_root
from catconv.formats.json.parser import parse_json
from catconv.formats.json.tree import JsonDocument
from catconv.formats.json.writer import JsonStyle, encode_like, format_json, json_bytes, style_of
from catconv.formats.kinds import EXTENSIONS, GAME_KINDS, XML_SUFFIXES, YAML_SUFFIXES, ZIPPED_SUFFIXES
from catconv.formats.node import Plain
from catconv.formats.normalized.reader import NormalizedDocument
from catconv.formats.normalized.writer import SCHEMA_KEY, normalize
from catconv.formats.reader import parse_document, read_document, text_of
from catconv.formats.text import SourceText
from catconv.formats.upgrade import is_old
from catconv.formats.xml.elements import every_comment
from catconv.formats.xml.tree import XmlDocument
from catconv.formats.xml.writer import xml_bytes, xml_bytes_like


def serialize(document: Document) -> bytes:
    """Return the document in its own form and style, not zipped."""
    return _content(document, document.form, existing=None, as_yaml=is_yaml(document))


def serialize_merged(ours: Document, base: Document, theirs: Document) -> bytes:
    """Return a merged document as `serialize` does, and in YAML with the comments that their side has added."""
    if not is_yaml(ours) or not is_yaml(theirs):
        return serialize(ours)
    from catconv.formats.yaml.comments import comments_in, without_comments_of  # PyYAML is slow to import.

    earlier = base.source.text if is_yaml(base) else b""
    added = without_comments_of(earlier, theirs.source.text, theirs.file)
    if not comments_in(added, theirs.file):
        return serialize(ours)
    return _normalized_bytes(ours, None, as_yaml=True, also_commented=[added])


def existing_document(path: str | os.PathLike[str]) -> Document | None:
    """Return the document at a path, or None if there is none that can be read."""
    try:
        if not Path(path).is_file():
            return None
        return read_document(path)
    except (CatconvError, OSError):
        return None


def file_content(
    document: Document, path: str | os.PathLike[str], form: Form | None = None, existing: Document | None = None
) -> bytes:
    """Return what a file of this name holds for a document, in the style of the `existing` one that it replaces.

    The name decides the form, unless one is given: `.json` keeps a document's own form of JSON, and a name that says
    nothing keeps its form and its zip.
    """
    name = PurePath(path)
    if form is None:
        form = _form_for(document, name, existing)
    as_yaml = is_yaml(document)
    if form_named(name):
        as_yaml = name.suffix.lower() in YAML_SUFFIXES

    content = _content(document, form, existing, as_yaml=as_yaml)
    _check_readable(content, form, os.fspath(path))
    if _is_to_be_zipped(document, os.fspath(path), form):
        return zipped({_member_name(document, name, form, existing): content})
    return content


def form_named(name: PurePath) -> Form | None:
    """Return the form that a file's extension stands for, if it stands for any."""
    suffix = name.suffix.lower()
    if suffix in XML_SUFFIXES or suffix in ZIPPED_SUFFIXES:
        return Form.XML
    if suffix == ".json" or suffix in YAML_SUFFIXES:
        return Form.NORMALIZED
    return None


def is_yaml(document: Document | None) -> bool:
    """Return whether a document was read from YAML."""
    return isinstance(document, NormalizedDocument) and document.is_yaml


def is_same_document(one: Document, other: Document) -> bool:
    """Return whether two documents are forms or revisions of one."""
    return one.kind == other.kind and one.root.get("id") == other.root.get("id")


def comments_of(document: Document) -> set[str]:
    """Return what a document's file says only to people. JSON has no comments."""
    if isinstance(document, XmlDocument):
        return {(comment.text or "").strip() for comment in every_comment(document.element)}
    if not is_yaml(document):
        return set()
    from catconv.formats.yaml.comments import comments_in  # PyYAML is slow to import.

    return {comment.text.lstrip("# ") for comment in comments_in(document.source.text, document.file)}


def name_in_a_zip(name: str) -> str:
    """Return a file's name as Unicode, which a zip needs. One that is not UTF-8 is read as older Windows wrote it."""
    written = name.encode(errors="surrogateescape")
    try:
        return written.decode()
    except UnicodeDecodeError:
        return written.decode("cp1252", errors="replace")


def _form_for(document: Document, name: PurePath, existing: Document | None) -> Form:
    # Both forms of JSON have one extension.
    if name.suffix.lower() == ".json":
        replaces_new_recruit = existing is not None and existing.form is Form.NEW_RECRUIT
        if document.form is Form.NEW_RECRUIT or replaces_new_recruit:
            return Form.NEW_RECRUIT
    return form_named(name) or document.form


def _is_to_be_zipped(document: Document, path: str, form: Form) -> bool:
    name = PurePath(path)
    if name.suffix.lower() in (*ZIPPED_SUFFIXES, ".zip"):
        return True
    if not document.member or form is not document.form:
        return False
    # A zip that was given a plain name stays a zip only when it is written back to its own file.
    return form_named(name) is None or path == document.file


def _member_name(document: Document, name: PurePath, form: Form, existing: Document | None) -> str:
    """Return the name that the document has inside its zip."""
    if document.kind == "dataIndex":
        return "index.xml"
    if existing and existing.member and existing.form is form:
        return existing.member
    stem = name_in_a_zip(name.stem)
    if name.suffix.lower() == ".zip" and form_named(PurePath(stem)):
        stem = PurePath(stem).stem  # `Orks.cat.zip` holds `Orks.cat`.
    if form is not Form.XML:
        return stem + ".json"
    plain_suffix, _ = EXTENSIONS[document.kind]
    return stem + plain_suffix


def _content(document: Document, form: Form, existing: Document | None, *, as_yaml: bool) -> bytes:
    # A file in another form has no style to follow, and the document's own file has none that the document lacks.
    if existing and (existing.form is not form or existing.source == document.source):
        existing = None
    if form is Form.NORMALIZED:
        return _normalized_bytes(document, existing, as_yaml=as_yaml)

    converted: Document = as_xml(document) if form is Form.XML else as_new_recruit(document)
    if existing is None:
        return _in_own_style(converted)
    if _try_update(existing, converted):
        return _in_own_style(existing)
    return _in_style_of(existing, converted)


def _in_own_style(document: Document) -> bytes:
    if isinstance(document, XmlDocument):
        return xml_bytes(document)
    assert isinstance(document, JsonDocument)
    return json_bytes(document.top, document.source, document.file)


def _in_style_of(model: Document, document: Document) -> bytes:
    """Return a document with the habits of another file of the same form."""
    if isinstance(document, XmlDocument):
        assert isinstance(model, XmlDocument)
        return xml_bytes_like(document, model)
    assert isinstance(document, JsonDocument)
    text = format_json(document.top, style_of(model.source.text), document.file)
    return encode_like(text, model.source)


def _try_update(existing: Document, wanted: Document) -> bool:
    """Edit another revision of the same document until it says what is wanted, and return whether that worked.

    Written from that tree, the file keeps its order and spelling, so git shows only the change.
    """
    if not is_same_document(existing, wanted) or wanted.kind not in GAME_KINDS:
        return False
    if is_old(existing) or is_old(wanted):
        return False
    update(existing.root, wanted.root)
    if not comments_of(wanted) <= comments_of(existing):
        return False  # Nodes do not show a comment outside the root.
    # What nodes do not show, such as a JSON value of an unknown kind, may still differ.
    return _normalized_value(existing) == _normalized_value(wanted)


def _normalized_value(document: Document) -> Plain:
    return normalize(document.kind, current_root(document))


def _normalized_bytes(
    document: Document, existing: Document | None, *, as_yaml: bool, also_commented: Sequence[bytes] = ()
) -> bytes:
    value = _normalized_value(document)
    model = _normalized_model(document, existing, as_yaml=as_yaml)
    source = model.source if model else SourceText()
    commented = _commented_yaml(document, existing) if as_yaml else []
    commented += also_commented
    has_every_comment = all(text == source.text for text in commented)
    # A file edited by hand has its own order of keys, which the tree does not hold.
    if source.text and has_every_comment and _normalized_value(parse_document(source.text, document.file)) == value:
        return encode_like(source.text, source)
    if model and model.schema:
        value = {SCHEMA_KEY: model.schema, **value}

    if as_yaml:
        # PyYAML is slow to import.
        from catconv.formats.yaml.comments import with_comments_of
        from catconv.formats.yaml.writer import yaml_bytes

        text = with_comments_of(commented, yaml_bytes(value), document.file)
        if b"\r\n" in source.text:
            text = text.replace(b"\n", b"\r\n")
    elif model:
        text = format_json(value, style_of(source.text), document.file)
    else:
        text = format_json(value, JsonStyle(ending=b"\n"), document.file)
    return encode_like(text, source)


def _commented_yaml(document: Document, existing: Document | None) -> list[bytes]:
    """Return the text of each YAML form of the document that has comments: the file that it replaces, and its own."""
    from catconv.formats.yaml.comments import comments_in

    texts = []
    for candidate in existing, document:
        if candidate and is_yaml(candidate) and is_same_document(candidate, document):
            texts.append(candidate.source.text)
    return [text for text in texts if comments_in(text, document.file)]


def _normalized_model(document: Document, existing: Document | None, *, as_yaml: bool) -> NormalizedDocument | None:
    """Return the normalized file whose style is followed: the one that is replaced, or else the document's own."""
    for candidate in existing, document:
        if isinstance(candidate, NormalizedDocument) and candidate.is_yaml == as_yaml:
            return candidate
    return None


def _check_readable(content: bytes, form: Form, file: str) -> None:
    """Raise if catconv itself could not read the content, so that it replaces no good file."""
    try:
        # Normalized JSON has been typed by the table that would check it, so only its size and depth are in doubt.
        if form is Form.NORMALIZED and content.startswith(b"{"):
            parse_json(text_of(content, file).text, file)
        else:
            parse_document(content, file)
    except CatconvError as error:
        raise CatconvError(f"was not written, since it could not be read back: it {error.reason}", file) from error
