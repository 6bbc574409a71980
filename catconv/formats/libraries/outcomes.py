"""What either XML parser makes of a text."""

from typing import Any, NamedTuple


class ParsedTree(NamedTuple):
    """The root element of a well-formed text, and what that text has that catconv refuses."""

    root: Any
    is_too_deep: bool
    uses_entities: bool


class MalformedXmlError(Exception):
    """The text is not well-formed. `cause` is in libxml2's words."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line


class XmlDepthError(MalformedXmlError):
    """The text is nested so deep that the parser gave up."""


class XmlEncodingError(MalformedXmlError):
    """The text has bytes that are not UTF-8."""
