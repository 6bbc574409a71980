"""The JSON Schemas of the normalized form, from the format table.

`python -m catconv.formats.normalized.schemas` writes them to `schemas/`.
"""

from catconv.bundled import SCHEMAS
from catconv.formats.atomic import write_atomically
from catconv.formats.json.writer import JsonStyle, laid_out
from catconv.formats.node import Plain
from catconv.formats.normalized.descriptions import ELEMENTS, FIELDS
from catconv.formats.normalized.reader import JSON_TYPES
from catconv.formats.normalized.writer import EXTRA_KEY, FORMAT_VERSION, OWN_TEXT_KEY, SCHEMA_KEY, VERSION_KEY
from catconv.formats.table import Attribute, shape

_FILES = {"gameSystem": "game-system.schema.json", "catalogue": "catalogue.schema.json", "roster": "roster.schema.json"}


def schema_files() -> dict[str, bytes]:
    """The content of each generated file of `schemas/`, by name."""
    return {file: laid_out(_schema(kind), JsonStyle(ending=b"\n"), file) for kind, file in _FILES.items()}


def _schema(kind: str) -> Plain:
    tags = [kind]
    for tag in tags:
        tags.extend(item for item in shape(tag).containers.values() if item not in tags)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Generated from catconv/formats/table.py by `python -m catconv.formats.normalized.schemas`.",
        "title": f"catconv normalized {kind}",
        "description": ELEMENTS[kind],
        "type": "object",
        "required": [VERSION_KEY, kind],
        "additionalProperties": False,
        "properties": {
            SCHEMA_KEY: {"description": "Where an editor finds this schema.", "type": "string"},
            VERSION_KEY: {"description": "The version of the normalized form.", "const": FORMAT_VERSION},
            kind: {"$ref": f"#/$defs/{kind}"},
        },
        "$defs": {tag: _element(tag) for tag in tags},
    }


def _element(tag: str) -> Plain:
    declared = shape(tag)
    properties = {name: _attribute(tag, attribute) for name, attribute in declared.attributes.items()}
    if declared.has_text:
        properties[OWN_TEXT_KEY] = {"description": FIELDS[OWN_TEXT_KEY], "type": "string"}
    for name in declared.children:
        if item := declared.containers.get(name):
            use = " These are for links to point at." if name.startswith("shared") else ""
            properties[name] = {
                "description": ELEMENTS[item] + use,
                "type": "array",
                "items": {"$ref": f"#/$defs/{item}"},
            }
        elif name == "alias":
            properties[name] = {"description": FIELDS[name], "type": "array", "items": {"type": "string"}}
        else:
            properties[name] = {"description": FIELDS[name], "type": "string"}
    properties[EXTRA_KEY] = {"description": FIELDS[EXTRA_KEY], "type": "object"}
    return {"description": ELEMENTS[tag], "type": "object", "additionalProperties": False, "properties": properties}


def _attribute(tag: str, attribute: Attribute) -> Plain:
    meaning = FIELDS.get(f"{tag}.{attribute.name}") or FIELDS[attribute.name]
    types = JSON_TYPES[attribute.type]
    parts = {
        "description": meaning + (" New Recruit only." if attribute.extension else ""),
        "type": types if len(types) > 1 else types[0],
        "enum": attribute.choices or None,
        "default": attribute.default,
    }
    return {key: part for key, part in parts.items() if part is not None}


if __name__ == "__main__":
    for name, content in schema_files().items():
        write_atomically(SCHEMAS / name, content)
