"""A file as the tree that it was parsed into, with the text from which its style and lines are read."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import StrEnum

from catconv.findings import Location
from catconv.formats.node import Node, Scalar
from catconv.formats.source import SourceText


class Form(StrEnum):
    XML = "xml"
    NEW_RECRUIT = "newrecruit"
    NORMALIZED = "normalized"


class Document(ABC):
    """A game system, catalogue, roster or index.

    `file` is the name to show, `kind` the root's tag, and `member` its name in the zip that it came from, if it did.
    """

    def __init__(self, file: str, kind: str, form: Form, source: SourceText) -> None:
        self.file = file
        self.kind = kind
        self.form = form
        self.source = source
        self.member: str | None = None
        # In a document that was compiled from another format: where a node, and all below it, was written.
        self.origins: dict[Node, Location] = {}

    # Made on each call: holding it would make a cycle, and a batch's trees would wait for the garbage collector.
    @property
    @abstractmethod
    def root(self) -> Node:
        """The `gameSystem`, `catalogue`, `roster` or `dataIndex`."""


def new_document(
    kind: str, attributes: Mapping[str, Scalar | None], *, file: str = "", form: Form = Form.XML
) -> Document:
    """A document that is only a root, with these attributes."""
    from catconv.formats.json_tree import empty_json
    from catconv.formats.xml_tree import empty_xml

    document = empty_xml(kind, file) if form is Form.XML else empty_json(kind, file, form)
    for name, value in attributes.items():
        document.root.set(name, value)
    return document
