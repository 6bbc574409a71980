"""Plain values to YAML that reads back the same in YAML 1.1 and 1.2.

`yaml_bytes` writes a data file, with one value on each line. `compact_yaml` writes a short file for people to edit.
"""

import json
import re
from typing import Any

import yaml

from catconv.exact import spelled, unmistakably_spelled
from catconv.formats.libraries import pyyaml

_TAG = "tag:yaml.org,2002:"
_NEVER_FOLD = 1 << 30

# YAML 1.2 reads these as numbers. PyYAML knows only 1.1, and would leave some of them without quotes.
_LIKE_A_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?\Z|0o[0-7]+\Z")
# YAML 1.1 takes these for line breaks too, and only double quotes keep them.
_RARE_LINE_BREAK = re.compile("[\x85\u2028\u2029]")

_COMPACT_WIDTH = 110
# A name, perhaps after a count such as `5x`, that needs no quotes wherever a person may move it.
_SAFE_WITHOUT_QUOTES = re.compile(r"""(?:[^\W\d_]|\d+x )[\w .'’"()/&!+*-]*(?<! )""")
_RESERVED_WORDS = frozenset({"true", "false", "null", "yes", "no", "on", "off", "y", "n"})


def yaml_bytes(value: object) -> bytes:
    """Return block YAML in UTF-8, with keys in their order. No line is folded, so a changed value changes one line."""
    written: bytes = yaml.dump(
        value, Dumper=_BlockDumper, encoding="utf-8", allow_unicode=True, sort_keys=False, width=_NEVER_FOLD
    )
    return written


def compact_yaml(top: dict[str, Any]) -> str:
    """Return YAML as a person would type it, from dicts, lists, text and exact numbers.

    Lists are indented, and one below the top level stands on one line if it has only scalars and fits there.
    `{"army": ["Tank", {"Squad": ["5x Guard", "Sword, long"]}]}` gives:

        army:
          - Tank
          - Squad: [5x Guard, "Sword, long"]
    """
    node = _compact_node(top, column=0)
    written: str = yaml.serialize(node, Dumper=_CompactDumper, allow_unicode=True, width=_NEVER_FOLD)
    return written


class _BlockDumper(pyyaml.Dumper):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def _represent_text(dumper: Any, text: str) -> Any:
    style = None
    if _RARE_LINE_BREAK.search(text):
        style = '"'
    elif "\n" in text:
        style = "|"
    elif _LIKE_A_NUMBER.match(text):
        style = "'"
    return dumper.represent_scalar(_TAG + "str", text, style)


_BlockDumper.add_representer(str, _represent_text)


class _CompactDumper(yaml.SafeDumper):
    """PyYAML's emitter in Python, since the one in C cannot be told to indent a list."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        # PyYAML would escape an emoji, and leave a no-break space unseen.
        self.write_indicator(quoted_scalar(text), need_whitespace=True)


def _compact_node(value: Any, column: int) -> yaml.Node:
    """Return the node for a value whose keys or dashes stand in this column."""
    if isinstance(value, list):
        items = [_compact_node(item, column + 2) for item in value]
        return yaml.SequenceNode(_TAG + "seq", items)
    if not isinstance(value, dict):
        return _compact_scalar(value)
    pairs = []
    for key, inner in value.items():
        node = _compact_node(inner, column + 2)
        if isinstance(node, yaml.SequenceNode) and column > 0:
            node.flow_style = _fits_on_a_line(key, inner, column)
        pairs.append((_compact_scalar(key), node))
    return yaml.MappingNode(_TAG + "map", pairs)


def _compact_scalar(value: Any) -> yaml.ScalarNode:
    if isinstance(value, str):
        return yaml.ScalarNode(_TAG + "str", value, style='"' if _needs_quotes(value) else None)
    number = unmistakably_spelled(value)
    return yaml.ScalarNode(_TAG + ("float" if "." in number else "int"), number)


def _fits_on_a_line(key: str, items: list[Any], column: int) -> bool:
    if any(isinstance(item, dict | list) for item in items):
        return False
    line = f"{_as_written(key)}: [{', '.join(map(_as_written, items))}]"
    return column + len(line) <= _COMPACT_WIDTH


def _as_written(value: Any) -> str:
    if not isinstance(value, str):
        return spelled(value)
    return quoted_scalar(value) if _needs_quotes(value) else value


def _needs_quotes(text: str) -> bool:
    return not _SAFE_WITHOUT_QUOTES.fullmatch(text) or text.lower() in _RESERVED_WORDS


def quoted_scalar(text: str) -> str:
    """Return text in double quotes, on one line."""
    # A string in JSON is one in YAML, but YAML also refuses some control characters that JSON lets through.
    quoted = ""
    for character in json.dumps(text, ensure_ascii=False):
        if character.isprintable():
            quoted += character
        else:
            quoted += f"\\U{ord(character):08x}"
    return quoted
