"""Expat's errors in libxml2's words, so that a damaged file gets one message whichever parser has read it.

Of `<cost name=pts/>` expat says only `not well-formed (invalid token)`. So the markup at fault is read again here, up
to the first sign that cannot stand there, which gives `AttValue: " or ' expected`. Rare faults keep expat's words.
"""

import re
from pyexpat import ErrorString, errors

from catconv.formats.kinds import local_name
from catconv.formats.libraries.outcomes import MalformedXmlError, XmlEncodingError
from catconv.formats.libraries.python_etree import PythonElement

_NAME = r"(?:[^\W\d]|:)[\w.:-]*+"
_CONTROL = r"\0-\x08\x0b\x0c\x0e-\x1f"
_REFERENCE = r"&(?:amp|lt|gt|quot|apos|#[0-9]++|#x[0-9a-fA-F]++);"
_ATTRIBUTE = (
    rf"(?P<space>\s*+)(?P<name>{_NAME})?(?P<equals>\s*+=\s*+)?"
    rf"""(?:(?P<quote>["'])(?:(?!(?P=quote))[^<&{_CONTROL}]|{_REFERENCE})*+(?P<closed>(?P=quote))?)?"""
)
# Markup inside which a `<` starts no tag, and the cause if it has no end.
_UNENDED = {
    (b"<!--", b"-->"): "Comment not terminated",
    (b"<![CDATA[", b"]]>"): "CData section not finished",
}
_PROLOG = rb"(?s)(?:\s++|<\?.*?\?>|<!--.*?-->)*+"
_EXTRA_CONTENT = "Extra content at the end of the document"
_CAUSES = {
    errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: _EXTRA_CONTENT,
    errors.XML_ERROR_MISPLACED_XML_PI: "XML declaration allowed only at the start of the document",
}


def malformed(text: bytes, code: int, offset: int, inside: PythonElement) -> MalformedXmlError:
    """Return the error for expat's code at this offset. Outside the root, `inside` is the root's parent."""
    line = text.count(b"\n", 0, offset) + 1
    if _has_bad_bytes_at(text, offset):
        return XmlEncodingError("Invalid bytes in character encoding", line)
    words = ErrorString(code)
    if words in _CAUSES:
        return MalformedXmlError(_CAUSES[words], line)
    for (opening, closing), unended in _UNENDED.items():
        start = text.rfind(opening, 0, offset + len(opening))
        if start >= 0 and text.find(closing, start + len(opening)) < 0:
            return MalformedXmlError(unended, text.count(b"\n") + 1)

    name = local_name(inside.tag or "")
    if not name:
        if any(type(child.tag) is str for child in inside):
            return MalformedXmlError(_EXTRA_CONTENT, line)
        prolog = re.match(_PROLOG, text)
        if prolog and not text.startswith(b"<", prolog.end()):
            return MalformedXmlError("Start tag expected, '<' not found", text.count(b"\n", 0, prolog.end()) + 1)
    if words == errors.XML_ERROR_NO_ELEMENTS:
        return MalformedXmlError(f"Premature end of data in tag {name}", line)

    # An error in a token is at the sign that does not belong. Any other is at the start of its markup.
    is_in_token = words == errors.XML_ERROR_INVALID_TOKEN
    start = max(text.rfind(b"<", 0, offset if is_in_token else offset + 1), 0)
    before = text[start:offset].decode(errors="replace")
    markup = text[start:].decode(errors="replace")
    if not markup.startswith("</") or not name:
        found = _fault_in_start_tag(markup)
    elif ">" not in before:
        found = _fault_in_end_tag(markup, name)
    else:
        found = None
    if found:
        cause, position = found
        return MalformedXmlError(cause, text.count(b"\n", 0, start) + markup.count("\n", 0, position) + 1)
    return MalformedXmlError(_fault_in_text(before, markup[len(before) :]) or words, line)


def _has_bad_bytes_at(text: bytes, offset: int) -> bool:
    try:
        text[offset : offset + 4].decode()
    except UnicodeDecodeError as error:
        return error.start == 0
    return False


def _fault_in_end_tag(markup: str, inside: str) -> tuple[str, int] | None:
    """Return the cause and its position, or None if the tag that the markup starts with is sound."""
    tag = re.match(rf"</({_NAME})?\s*+(>)?", markup)
    assert tag
    if not tag[2]:
        return "expected '>'", tag.end()
    name = (tag[1] or "unparsable").rpartition(":")[2]
    if name != inside:
        return f"Opening and ending tag mismatch: {inside} and {name}", tag.end()
    return None


def _fault_in_start_tag(markup: str) -> tuple[str, int] | None:
    """Return the cause and its position, or None if the markup starts with a sound tag, or with other markup."""
    if markup.startswith(("<!--", "<![CDATA[", "<!DOCTYPE", "<?")):
        return None
    tag = re.match(rf"<({_NAME})", markup)
    if tag is None:
        return "StartTag: invalid element name", 0
    position = tag.end()
    names: set[str] = set()
    repeated = None
    while not re.compile(r"\s*+/?>").match(markup, position):
        attribute = re.compile(_ATTRIBUTE).match(markup, position)
        assert attribute
        if names and not attribute["space"]:
            return "attributes construct error", position
        if not re.compile(f"[^{_CONTROL}]").match(markup, attribute.end("space")):
            return f"Couldn't find end of Start Tag {tag[1]}", attribute.end("space")
        fault = _fault_in_attribute(attribute)
        if fault:
            return fault
        if attribute["name"] in names:
            repeated = repeated or attribute["name"]
        names.add(attribute["name"])
        position = attribute.end()
    if repeated:
        return f"Attribute {repeated} redefined", position
    return None


def _fault_in_attribute(attribute: re.Match[str]) -> tuple[str, int] | None:
    end = attribute.end()
    if not attribute["name"]:
        return "error parsing attribute name", attribute.end("space")
    if not attribute["equals"]:
        after_name = attribute.string[attribute.end("name") :].lstrip()
        position = len(attribute.string) - len(after_name)
        return f"Specification mandates value for attribute {attribute['name']}", position
    if not attribute["quote"]:
        return "AttValue: \" or ' expected", end
    if attribute["closed"]:
        return None
    rest = attribute.string[end:]
    if not rest:
        return "AttValue: ' expected", end
    if rest.startswith("<"):
        return "Unescaped '<' not allowed in attributes values", end
    if rest.startswith("&"):
        return _fault_in_reference(rest), end
    return "invalid character in attribute value", end


def _fault_in_text(before: str, rest: str) -> str | None:
    """Return the cause of an error between tags, from the text on either side of it."""
    unended = re.search(r"&[#\w.:-]*+\Z", before)
    if unended:
        return _fault_in_reference(unended[0] + rest)
    if rest.startswith("&"):
        return _fault_in_reference(rest)
    if re.match(f"[{_CONTROL}]", rest):
        return f"PCDATA invalid Char value {ord(rest[0])}"
    if before.endswith("]]"):
        return "Sequence ']]>' not allowed in content"
    return None


def _fault_in_reference(text: str) -> str:
    number = re.match(r"&#(?:x([0-9a-fA-F]{1,8})|([0-9]{1,9}));", text)
    if number:
        return f"xmlParseCharRef: invalid xmlChar value {int(number[1], 16) if number[1] else int(number[2])}"
    if text.startswith("&#x"):
        return "CharRef: invalid hexadecimal value"
    if text.startswith("&#"):
        return "CharRef: invalid decimal value"
    entity = re.match(rf"&({_NAME})(;)?", text)
    if entity is None:
        return "xmlParseEntityRef: no name"
    if not entity[2]:
        return "EntityRef: expecting ';'"
    return f"Entity '{entity[1]}' not defined"
