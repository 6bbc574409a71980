"""The JSON Schemas of the normalized form, from the format table.

`python -m catconv.formats.normalized.schemas` writes them to `schemas/`.
"""

from catconv.bundled import SCHEMAS
from catconv.formats.files.atomic import write_atomically
from catconv.formats.json.writer import JsonStyle, format_json
from catconv.formats.node import Plain
from catconv.formats.normalized.descriptions import ELEMENTS, FIELDS
from catconv.formats.normalized.reader import JSON_TYPES
from catconv.formats.normalized.writer import EXTRA_KEY, OWN_TEXT_KEY, SCHEMA_KEY
from catconv.formats.stored.schema import NORMALIZED
from catconv.formats.table import Attribute, ElementShape, shape

_FILES = {"gameSystem": "game-system.schema.json", "catalogue": "catalogue.schema.json", "roster": "roster.schema.json"}


def schema_files() -> dict[str, bytes]:
    """Return the content of each generated file of `schemas/`, by name."""
    return {file: format_json(_file_schema(kind), JsonStyle(ending=b"\n"), file) for kind, file in _FILES.items()}


def _file_schema(kind: str) -> Plain:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Generated from catconv/formats/table.py by `python -m catconv.formats.normalized.schemas`.",
        "title": f"catconv normalized {kind}",
        "description": ELEMENTS[kind],
        "type": "object",
        "required": [NORMALIZED.version_key, kind],
        "additionalProperties": False,
        "properties": {
            SCHEMA_KEY: {"description": "Where an editor finds this schema.", "type": "string"},
            NORMALIZED.version_key: {"description": "The version of the normalized form.", "const": NORMALIZED.version},
            kind: {"$ref": f"#/$defs/{kind}"},
        },
        "$defs": {tag: _element_schema(tag) for tag in _tags_within(kind)},
    }


def _tags_within(kind: str) -> list[str]:
    """Return the root's tag, and that of every element which can stand somewhere below it."""
    tags = [kind]
    for tag in tags:  # The list grows while it is walked.
        for item in shape(tag).containers.values():
            if item not in tags:
                tags.append(item)
    return tags


def _element_schema(tag: str) -> Plain:
    declared = shape(tag)
    properties = {name: _attribute_schema(tag, attribute) for name, attribute in declared.attributes.items()}
    if declared.has_text:
        properties[OWN_TEXT_KEY] = {"description": FIELDS[OWN_TEXT_KEY], "type": "string"}
    for name in declared.children:
        properties[name] = _child_schema(declared, name)
    properties[EXTRA_KEY] = {"description": FIELDS[EXTRA_KEY], "type": "object"}
    return {"description": ELEMENTS[tag], "type": "object", "additionalProperties": False, "properties": properties}


def _child_schema(declared: ElementShape, name: str) -> Plain:
    if name == "alias":
        return {"description": FIELDS[name], "type": "array", "items": {"type": "string"}}
    if name not in declared.containers:
        return {"description": FIELDS[name], "type": "string"}
    item = declared.containers[name]
    description = ELEMENTS[item]
    if name.startswith("shared"):
        description += " These are for links to point at."
    return {"description": description, "type": "array", "items": {"$ref": f"#/$defs/{item}"}}


def _attribute_schema(tag: str, attribute: Attribute) -> Plain:
    description = FIELDS.get(f"{tag}.{attribute.name}") or FIELDS[attribute.name]
    if attribute.extension:
        description += " New Recruit only."
    types = JSON_TYPES[attribute.type]
    schema: Plain = {"description": description, "type": types if len(types) > 1 else types[0]}
    if attribute.choices:
        schema["enum"] = attribute.choices
    if attribute.default is not None:
        schema["default"] = attribute.default
    return schema


if __name__ == "__main__":
    for name, content in schema_files().items():
        write_atomically(SCHEMAS / name, content)
