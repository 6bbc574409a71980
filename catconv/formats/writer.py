"""Documents to bytes and to files, in their own style or in that of the file which they replace."""

import os
from os import PathLike
from pathlib import Path, PurePath

from lxml import etree

from catconv.errors import CatconvError
from catconv.formats.archives import zipped
from catconv.formats.atomic import write_atomically
from catconv.formats.document import Document, Form
from catconv.formats.forms import as_new_recruit, as_xml, current_root
from catconv.formats.json.parser import parse_json
from catconv.formats.json.tree import JsonDocument
from catconv.formats.json.writer import JsonStyle, json_bytes, laid_out, saved_like, style_of
from catconv.formats.kinds import EXTENSIONS, GAME_KINDS, XML_SUFFIXES, YAML_SUFFIXES, ZIPPED_SUFFIXES
from catconv.formats.matches import update
from catconv.formats.node import Plain
from catconv.formats.normalized.reader import NormalizedDocument
from catconv.formats.normalized.writer import SCHEMA_KEY, normalized
from catconv.formats.reader import parse_document, read_document, text_of
from catconv.formats.text import SourceText
from catconv.formats.upgrade import is_old
from catconv.formats.xml.tree import XmlDocument
from catconv.formats.xml.writer import xml_bytes, xml_bytes_like


def serialize(document: Document) -> bytes:
    """The document in its own form and style, not zipped."""
    return _content(document, document.form, is_yaml(document), None)


def write_document(document: Document, path: str | os.PathLike[str], form: Form | None = None) -> None:
    """Write a document atomically, in the style of the file that is there already, if there is one.

    The name decides the form, unless one is given: `.json` keeps a document's own form of JSON, and a name that says
    nothing keeps its form and its zip.
    """
    write_atomically(path, file_content(document, path, form, existing_document(path)))


def existing_document(path: str | os.PathLike[str]) -> Document | None:
    try:
        return read_document(path) if Path(path).is_file() else None
    except (CatconvError, OSError):
        return None


def file_content(
    document: Document, path: str | os.PathLike[str], form: Form | None = None, existing: Document | None = None
) -> bytes:
    """What `write_document` puts in a file of this name, in place of `existing`."""
    name = PurePath(path)
    suffix, named = name.suffix.lower(), form_named(name)
    if form is None:
        own_json = suffix == ".json" and Form.NEW_RECRUIT in (document.form, existing and existing.form)
        form = Form.NEW_RECRUIT if own_json else named or document.form
    content = _content(document, form, suffix in YAML_SUFFIXES or (not named and is_yaml(document)), existing)
    _read_back(content, form, os.fspath(path))
    # A zip that was given a plain name stays a zip only when it is written back to its own file.
    stays_zipped = document.member and (not named or os.fspath(path) == document.file)
    if suffix in (*ZIPPED_SUFFIXES, ".zip") or (stays_zipped and form is document.form):
        return zipped({_member_name(document, name, form, existing): content})
    return content


def form_named(name: PurePath) -> Form | None:
    """The form that a file's extension stands for."""
    suffix = name.suffix.lower()
    if suffix in XML_SUFFIXES + ZIPPED_SUFFIXES:
        return Form.XML
    return Form.NORMALIZED if suffix in (".json", *YAML_SUFFIXES) else None


def is_yaml(document: Document | None) -> bool:
    return isinstance(document, NormalizedDocument) and document.is_yaml


def _member_name(document: Document, name: PurePath, form: Form, existing: Document | None) -> str:
    if document.kind == "dataIndex":
        return "index.xml"
    if existing and existing.member and existing.form is form:
        return existing.member
    stem = PurePath(name.stem).stem if form_named(PurePath(name.stem)) and name.suffix.lower() == ".zip" else name.stem
    return stem + (EXTENSIONS[document.kind][0] if form is Form.XML else ".json")


def _content(document: Document, form: Form, as_yaml: bool, existing: Document | None) -> bytes:
    if existing and (existing.form is not form or existing.source == document.source):
        existing = None
    if form is Form.NORMALIZED:
        models = (
            each for each in (existing, document) if isinstance(each, NormalizedDocument) and each.is_yaml == as_yaml
        )
        return _normalized_bytes(document, as_yaml, next(models, None))
    converted = as_xml(document) if form is Form.XML else as_new_recruit(document)
    if existing and _brought_up_to(existing, converted):
        converted, existing = existing, None  # type: ignore[assignment]
    if isinstance(converted, XmlDocument):
        return xml_bytes_like(converted, existing) if isinstance(existing, XmlDocument) else xml_bytes(converted)
    assert isinstance(converted, JsonDocument)
    if existing is None:
        return json_bytes(converted.top, converted.source, converted.file)
    text = laid_out(converted.top, style_of(existing.source.text), converted.file)
    return saved_like(text, existing.source)


def _brought_up_to(existing: Document, wanted: Document) -> bool:
    """Edit another revision of the same document until it says what is wanted, so that git shows only the change."""
    if (existing.kind, existing.root.get("id")) != (
        wanted.kind,
        wanted.root.get("id"),
    ) or wanted.kind not in GAME_KINDS:
        return False
    if is_old(existing) or is_old(wanted) or not _comments(wanted) <= _comments(existing):
        return False
    update(existing.root, wanted.root)
    # What nodes do not show, such as a JSON value of an unknown kind, may still differ.
    return _normalized(existing) == _normalized(wanted)


def _comments(document: Document) -> set[str]:
    if not isinstance(document, XmlDocument):
        return set()
    return {etree.tostring(each, encoding="unicode", with_tail=False) for each in document.element.xpath("//comment()")}


def _normalized(document: Document) -> Plain:
    return normalized(document.kind, current_root(document))


def _normalized_bytes(document: Document, as_yaml: bool, model: NormalizedDocument | None) -> bytes:
    value = _normalized(document)
    source = model.source if model else SourceText()
    # A file edited by hand has its own order of keys and its own comments, which the tree does not hold.
    if source.text and _normalized(parse_document(source.text, document.file)) == value:
        return saved_like(source.text, source)
    if model and model.schema:
        value = {SCHEMA_KEY: model.schema, **value}
    if as_yaml:
        from catconv.formats.yaml.writer import yaml_bytes

        text = yaml_bytes(value)
        return saved_like(text.replace(b"\n", b"\r\n") if b"\r\n" in source.text else text, source)
    style = style_of(source.text) if model else JsonStyle(ending=b"\n")
    return saved_like(laid_out(value, style, document.file), source)


def _read_back(content: bytes, form: Form, file: str) -> None:
    try:
        # Normalized JSON has been typed by the table that would check it, so only its size and depth are in doubt.
        if form is Form.NORMALIZED and content.startswith(b"{"):
            parse_json(text_of(content, file).text, file)
        else:
            parse_document(content, file)
    except CatconvError as error:
        raise CatconvError(f"was not written, since it could not be read back: it {error.reason}", file) from error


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
