"""The normalized form: one spelling for each thing, typed by the format table, whatever wrote the file.

New Recruit's cost `{"value": "5.0", "typeId": 12, "glow": true}` becomes
`{"typeId": "12", "value": 5, "extra": {"glow": true}}`. What the table does not know, and any value that is not of its
attribute's type, is kept under `extra`.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from catconv.formats.kinds import CURRENT_VERSION, TEXT_CHILDREN, TEXT_KEY
from catconv.formats.node import Plain
from catconv.formats.stored.schema import NORMALIZED
from catconv.formats.syntax.scalars import as_decimal, as_text, by_look, changes_text
from catconv.formats.table import Attribute, AttributeType, ElementShape, shape

SCHEMA_KEY = "$schema"
OWN_TEXT_KEY = "text"
EXTRA_KEY = "extra"

# The XML schema asks for some of these even when they are empty, and an empty `join` is not the same as none.
_KEPT_EMPTY = ("name", "value", "join", "childId")
_SCALARS = (str, int, float, bool)
_FLAGS = {"true": True, "1": True, "false": False, "0": False}

# What a conversion returns for a value that is left out, and for one that goes under `extra`.
_ABSENT = object()
_UNFIT = object()


class _KeyConversion(NamedTuple):
    """How the value under one of New Recruit's keys is normalized."""

    key: str
    normalized_key: str
    convert: Callable[[Any], Any]
    ready_type: type | None = None  # A value of this type needs no conversion.


class _ElementPlan(NamedTuple):
    """How to normalize any element that has one tag and one set of keys."""

    template: Plain  # The normalized keys in their order, with their defaults.
    conversions: list[_KeyConversion]


def normalize(kind: str, root: Plain) -> Plain:
    """Return a whole normalized file, from its root in New Recruit's form."""
    own = {"battleScribeVersion": CURRENT_VERSION, **root}
    # These two only repeat the kind.
    own.pop("xmlns", None)
    if own.get("type") == kind:
        del own["type"]
    return {NORMALIZED.version_key: NORMALIZED.version, kind: _normalize_element(kind, own)}


def _normalize_element(tag: str, plain: Plain) -> Plain:
    template, conversions = _plan(tag, tuple(plain))
    element = template.copy()
    for conversion in conversions:
        value = plain[conversion.key]
        name = conversion.normalized_key
        if type(value) is conversion.ready_type and value != "":
            element[name] = value
            continue
        converted = _ABSENT if value is None else conversion.convert(value)
        if converted is _ABSENT:
            if element.get(name) is None:  # A default stays.
                element.pop(name, None)
        elif converted is _UNFIT:
            element.pop(name, None)
            element.setdefault(EXTRA_KEY, {})[conversion.key] = value
        else:
            element[name] = converted
    if tag == "modifier" and type(element.get("value")) is str and not changes_text(plain):
        element["value"] = as_decimal(element["value"])
    return element


@lru_cache(maxsize=4096)
def _plan(tag: str, keys: tuple[str, ...]) -> _ElementPlan:
    """Return the plan for an element with these keys. A file has many elements, but few sets of keys."""
    declared = shape(tag)
    template: Plain = {}
    conversions = []
    for name, attribute in declared.attributes.items():
        if attribute.default is not None and not attribute.extension:
            template[name] = attribute.default
        if name in keys:
            template.setdefault(name)
            convert = partial(_convert_attribute, attribute)
            conversions.append(_KeyConversion(name, name, convert, _ready_type(attribute)))
    if declared.has_text:
        template[OWN_TEXT_KEY] = ""
        if TEXT_KEY in keys:
            conversions.append(_KeyConversion(TEXT_KEY, OWN_TEXT_KEY, _convert_text, str))
    for name in declared.children:
        if name in keys:
            template[name] = None
            conversions.append(_KeyConversion(name, name, _child_converter(declared, name)))

    known = {conversion.key for conversion in conversions}
    for key in sorted(keys):
        if key not in known:
            conversions.append(_KeyConversion(key, "", _convert_unknown))
    return _ElementPlan(template, conversions)


def _ready_type(attribute: Attribute) -> type | None:
    if attribute.type is AttributeType.BOOLEAN:
        if attribute.extension:
            return None  # It is left out if it is false.
        return bool
    if attribute.type is AttributeType.TEXT:
        if attribute.choices:
            return None  # It must be one of them.
        return str
    return int


def _child_converter(declared: ElementShape, name: str) -> Callable[[Any], Any]:
    if name == "alias":
        return _convert_aliases
    if name in TEXT_CHILDREN:
        return _convert_text
    return partial(_convert_items, declared.containers[name])


def _convert_attribute(attribute: Attribute, value: Any) -> Any:
    if type(value) not in _SCALARS:
        return _convert_unknown(value)
    text = as_text(value)
    if not text and not attribute.required and attribute.name not in _KEPT_EMPTY:
        return _ABSENT

    if attribute.type is AttributeType.TEXT:
        if attribute.choices and text not in attribute.choices:
            return _UNFIT
        return text
    if attribute.type is AttributeType.BOOLEAN:
        flag = _FLAGS.get(text, _UNFIT)
        if attribute.extension and flag is attribute.default:
            return _ABSENT
        return flag
    if attribute.type is AttributeType.ANY:
        return by_look(text)

    number = as_decimal(text)
    if type(number) is int:
        return number
    if type(number) is float and attribute.type is AttributeType.DECIMAL:
        return number
    return _UNFIT


def _convert_text(value: Any) -> Any:
    if type(value) not in _SCALARS:
        return _convert_unknown(value)
    return as_text(value) or _ABSENT


def _convert_aliases(value: Any) -> Any:
    aliases = value if type(value) is list else [value]
    if any(type(alias) not in _SCALARS for alias in aliases):
        return _UNFIT
    return [as_text(alias) for alias in aliases] or _ABSENT


def _convert_items(tag: str, value: Any) -> Any:
    if type(value) is not list:
        return _convert_unknown(value)
    items = []
    for item in value:
        if type(item) is not dict:
            return _UNFIT
        items.append(_normalize_element(tag, item))
    return items or _ABSENT


def _convert_unknown(value: Any) -> Any:
    if value in ("", []):
        return _ABSENT
    return _UNFIT
