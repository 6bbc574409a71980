"""XML text to a tree with lxml."""

import re

from lxml import etree

from catconv.formats import limits
from catconv.formats.libraries.outcomes import MalformedXmlError, ParsedTree, XmlDepthError, XmlEncodingError

_IS_TOO_DEEP = "boolean(" + "/*" * (limits.MAX_DEPTH + 1) + ")"


def parse_tree(text: bytes) -> ParsedTree:
    """Parse UTF-8 text that declares no entities, and drop the white space between its elements."""
    # Do not add `collect_ids=False`: with it, libxml2 reads the file that a DOCTYPE names.
    parser = etree.XMLParser(encoding="utf-8", remove_blank_text=True, resolve_entities=False, huge_tree=True)
    try:
        root = etree.fromstring(text, parser)
    except etree.XMLSyntaxError as error:
        raise _malformed(error) from error
    # In an attribute, an entity that is not declared leaves no trace but this warning.
    uses_entities = any(entry.type_name == "WAR_UNDECLARED_ENTITY" for entry in parser.error_log)
    return ParsedTree(root, is_too_deep=bool(root.xpath(_IS_TOO_DEEP)), uses_entities=uses_entities)


def _malformed(error: etree.XMLSyntaxError) -> MalformedXmlError:
    line = error.lineno or 1
    cause = re.sub(r",? line \d+(, column \d+)?", "", error.msg).strip()
    if "Excessive depth" in cause:
        return XmlDepthError(cause, line)
    if error.code == etree.ErrorTypes.ERR_INVALID_ENCODING:  # type: ignore[attr-defined]
        return XmlEncodingError(cause, line)
    return MalformedXmlError(cause, line)
