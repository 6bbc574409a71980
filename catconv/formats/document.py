"""A file as the tree that it was parsed into, with the text from which its style and lines are read."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import StrEnum

from catconv.exact import Number
from catconv.findings import Location
from catconv.formats.node import Node
from catconv.formats.text import SourceText


class Form(StrEnum):
    """The ways in which a document can be spelled. The normalized form may be JSON or YAML."""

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
        # Where it was read from, whatever the working folder has become since.
        self.absolute_path: str | None = None
        # In a document that was compiled from another format: where a node, and all below it, was written.
        self.origins: dict[Node, Location] = {}
        # There too: what a modifier does to a text when it applies so many times, where no type of modifier can say it.
        self.text_edits: dict[Node, Callable[[str, Number], str]] = {}

    # Made on each call: holding it would make a cycle, and a batch's trees would wait for the garbage collector.
    @property
    @abstractmethod
    def root(self) -> Node:
        """The `gameSystem`, `catalogue`, `roster` or `dataIndex`."""
