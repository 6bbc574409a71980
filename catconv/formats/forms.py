"""New documents, and a document converted between XML and New Recruit's JSON."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy

from catconv.errors import CatconvError
from catconv.formats.document import Document, Form
from catconv.formats.json.tree import JsonDocument, empty_json
from catconv.formats.kinds import GAME_KINDS, TEXT_CHILDREN, TEXT_KEY, namespace
from catconv.formats.node import Plain, Scalar
from catconv.formats.syntax.scalars import by_look
from catconv.formats.text import SourceText
from catconv.formats.upgrade import is_old, upgrade
from catconv.formats.xml.parser import Lines
from catconv.formats.xml.tree import XmlDocument, empty_xml


def current_root(document: Document) -> Plain:
    """Return the root in New Recruit's form and in the current version. The document is left as it is."""
    if document.kind not in GAME_KINDS:
        raise CatconvError("is an index, which has no form but XML", document.file or None)
    if is_old(document):
        document = upgrade(_copy(document))
    return document.root.plain()


def as_xml(document: Document) -> XmlDocument:
    """Return the document itself if it is XML, or else a copy that is."""
    if isinstance(document, XmlDocument):
        return document
    root = dict(current_root(document))
    # New Recruit's `type` on the root says nothing, and would make the file fail the XML schema.
    if root.get("type") == document.kind:
        del root["type"]
    converted = empty_xml(document.kind, document.file)
    converted.root.fill(root)
    return converted


def as_new_recruit(document: Document) -> JsonDocument:
    """Return the document itself if it is New Recruit's JSON, or else a copy that is."""
    if isinstance(document, JsonDocument) and document.form is Form.NEW_RECRUIT:
        return document
    kind = document.kind
    root = dict(current_root(document))
    if document.form is Form.NORMALIZED:
        root = _typed_by_look(root)
    root["xmlns"] = namespace(kind)
    if kind != "roster":
        root.setdefault("type", kind)
    return JsonDocument(document.file, kind, Form.NEW_RECRUIT, {kind: root}, SourceText())


def _typed_by_look(plain: Plain) -> Plain:
    """Return a copy of an element in which each attribute has the type that New Recruit would give it."""
    typed = dict(plain)
    for key, value in plain.items():
        if type(value) is str and key not in TEXT_CHILDREN and key != TEXT_KEY:
            typed[key] = by_look(value)
        elif type(value) is list and not key.startswith("$"):
            items = []
            for item in value:
                if type(item) is dict:
                    item = _typed_by_look(item)
                items.append(item)
            typed[key] = items
    return typed


def _copy(document: Document) -> Document:
    if isinstance(document, XmlDocument):
        return XmlDocument(document.file, deepcopy(document.element), SourceText(), Lines())
    top = {document.kind: deepcopy(document.root.plain())}
    return JsonDocument(document.file, document.kind, document.form, top, SourceText())


def new_document(
    kind: str, attributes: Mapping[str, Scalar | None], *, file: str = "", form: Form = Form.XML
) -> Document:
    """Return a document that is only a root, with these attributes."""
    document = empty_xml(kind, file) if form is Form.XML else empty_json(kind, file, form)
    for name, value in attributes.items():
        document.root.set(name, value)
    return document
