"""What the native parser and the browser's each make of a text, in a form that can be compared."""

from typing import NamedTuple
from unittest import mock

from catconv.errors import CatconvError
from catconv.formats.json import parser as json_parser
from catconv.formats.libraries import expat, python_etree, python_orjson
from catconv.formats.xml import parser as xml_parser


class Refusal(NamedTuple):
    kind: type
    line: int | None
    reason: str


def native_xml(text):
    try:
        root, lines = xml_parser.parse_xml(text, "a.cat")
    except CatconvError as error:
        return Refusal(type(error), error.line, error.reason)
    return [_described(element, lines) for element in root.iter()]


def browser_xml(text):
    with mock.patch.multiple(xml_parser, parse_tree=expat.parse_tree, ANY_ELEMENT=python_etree.Element):
        return native_xml(text)


def _described(element, lines):
    if not isinstance(element.tag, str):
        return element.tag.__name__, element.tail
    return element.tag, element.items(), element.text or "", element.tail, len(element), lines.of(element)


def native_json(text):
    try:
        return repr(json_parser.parse_json(text, "a.json"))  # In which 1, 1.0 and true differ.
    except CatconvError as error:
        return Refusal(type(error), error.line, error.reason)


def browser_json(text):
    with mock.patch.object(json_parser, "orjson", python_orjson):
        return native_json(text)
