"""The normalized form: one spelling for each thing, typed by the format table, whatever wrote the file.

What the table does not know, and any value that is not of its attribute's type, is kept under `extra`.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from catconv.formats.kinds import CURRENT_VERSION, TEXT_CHILDREN, TEXT_KEY
from catconv.formats.node import Plain
from catconv.formats.scalars import as_decimal, as_text, by_look, changes_text
from catconv.formats.table import Attribute, AttributeType, shape

FORMAT_VERSION = 1
VERSION_KEY, SCHEMA_KEY, OWN_TEXT_KEY, EXTRA_KEY = "formatVersion", "$schema", "text", "extra"

# The XML schema asks for some of these even when they are empty, and an empty `join` is not the same as none.
_KEPT_EMPTY = ("name", "value", "join", "childId")
_SCALARS = (str, int, float, bool)
_FLAGS = {"true": True, "1": True, "false": False, "0": False}
_ABSENT, _UNFIT = object(), object()

# A key of New Recruit's form, its normalized key, the type that needs no conversion, and the conversion for any other.
_Step = tuple[str, str, type | None, Callable[[Any], Any]]


def normalized(kind: str, root: Plain) -> Plain:
    """A whole file, from its root in New Recruit's form."""
    own = {key: value for key, value in root.items() if key != "xmlns" and (key, value) != ("type", kind)}
    return {VERSION_KEY: FORMAT_VERSION, kind: _element(kind, {"battleScribeVersion": CURRENT_VERSION, **own})}


def _element(tag: str, plain: Plain) -> Plain:
    template, steps = _plan(tag, tuple(plain))
    element = template.copy()
    for key, name, ready, convert in steps:
        value = plain[key]
        if type(value) is ready and value != "":
            element[name] = value
        elif (converted := _ABSENT if value is None else convert(value)) is _ABSENT:
            if element.get(name) is None:
                element.pop(name, None)
        elif converted is _UNFIT:
            element.pop(name, None)
            element.setdefault(EXTRA_KEY, {})[key] = value
        else:
            element[name] = converted
    if tag == "modifier" and type(element.get("value")) is str and not changes_text(plain):
        element["value"] = as_decimal(element["value"])
    return element


@lru_cache(maxsize=4096)
def _plan(tag: str, keys: tuple[str, ...]) -> tuple[Plain, list[_Step]]:
    """For an element with these keys: its normalized keys in their order, with the defaults, and how to fill them."""
    declared = shape(tag)
    template: Plain = {}
    steps: list[_Step] = []
    for name, attribute in declared.attributes.items():
        if attribute.default is not None and not attribute.extension:
            template[name] = attribute.default
        if name in keys:
            template.setdefault(name)
            steps.append((name, name, _ready_type(attribute), partial(_attribute, attribute)))
    if declared.has_text:
        template[OWN_TEXT_KEY] = ""
        if TEXT_KEY in keys:
            steps.append((TEXT_KEY, OWN_TEXT_KEY, str, _text))
    for name in (name for name in declared.children if name in keys):
        template[name] = None
        convert = (
            _aliases
            if name == "alias"
            else _text
            if name in TEXT_CHILDREN
            else partial(_items, declared.containers[name])
        )
        steps.append((name, name, None, convert))
    known = {step[0] for step in steps}
    steps += [(key, "", None, _unknown) for key in sorted(keys) if key not in known]
    return template, steps


def _ready_type(attribute: Attribute) -> type | None:
    if attribute.type is AttributeType.BOOLEAN:
        return None if attribute.extension else bool
    if attribute.type is AttributeType.TEXT:
        return None if attribute.choices else str
    return int


def _attribute(attribute: Attribute, value: Any) -> Any:
    if type(value) not in _SCALARS:
        return _unknown(value)
    text = as_text(value)
    if not text and not attribute.required and attribute.name not in _KEPT_EMPTY:
        return _ABSENT
    if attribute.type is AttributeType.TEXT:
        return text if not attribute.choices or text in attribute.choices else _UNFIT
    if attribute.type is AttributeType.BOOLEAN:
        flag = _FLAGS.get(text, _UNFIT)
        return _ABSENT if attribute.extension and flag is attribute.default else flag
    if attribute.type is AttributeType.ANY:
        return by_look(text)
    number = as_decimal(text)
    return (
        number if type(number) is int or (type(number) is float and attribute.type is AttributeType.DECIMAL) else _UNFIT
    )


def _text(value: Any) -> Any:
    return (as_text(value) or _ABSENT) if type(value) in _SCALARS else _unknown(value)


def _aliases(value: Any) -> Any:
    texts = value if type(value) is list else [value]
    return ([as_text(text) for text in texts] or _ABSENT) if all(type(text) in _SCALARS for text in texts) else _UNFIT


def _items(tag: str, value: Any) -> Any:
    if type(value) is not list:
        return _unknown(value)
    items = [_element(tag, item) for item in value if type(item) is dict]
    return (items or _ABSENT) if len(items) == len(value) else _UNFIT


def _unknown(value: Any) -> Any:
    return _ABSENT if value in ("", []) else _UNFIT
