"""Values that were read from YAML, written again so that each keeps its line and each number its spelling.

    # The limit of round one
    limit: 2.000                   ->   {"limit": 2.000,
    rules:                                "rules": [
      - id: one-hero                        {"id": "one-hero"}]}

Only the flow style can put any value on any line. Comments and anchors are gone.
"""

from typing import Any

from catconv.formats.yaml.parser import YamlList, YamlMap
from catconv.formats.yaml.writer import quoted_scalar


def yaml_on_its_lines(top: YamlMap) -> bytes:
    """Return a mapping as YAML in UTF-8. A value that was added to it since it was read follows the one before."""
    writer = _LineKeeper()
    writer.go_to(top.line, depth=0)
    writer.write(top, "", depth=1)
    return "".join([*writer.parts, "\n"]).encode()


class _LineKeeper:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self._line = 1

    def go_to(self, line: int, depth: int) -> None:
        """Go on in a later line. What an alias repeats is from an earlier one, and stays in this."""
        if line > self._line:
            self.parts.append("\n" * (line - self._line) + "  " * depth)
            self._line = line

    def write(self, value: Any, spelling: str, depth: int) -> None:
        if isinstance(value, YamlMap):
            self._write_mapping(value, depth)
        elif isinstance(value, list):
            self._write_list(value, depth)
        elif isinstance(value, str):
            self.parts.append(quoted_scalar(value))
        else:
            self.parts.append(spelling or "null")

    def _write_mapping(self, mapping: YamlMap, depth: int) -> None:
        self.parts.append("{")
        for position, (key, value) in enumerate(mapping.items()):
            if position:
                self.parts.append(", ")
            self.go_to(mapping.lines.get(key, 0), depth)
            self.parts.append(f"{quoted_scalar(key)}: ")
            self.write(value, mapping.spellings.get(key, ""), depth + 1)
        self.parts.append("}")

    def _write_list(self, items: list[Any], depth: int) -> None:
        self.parts.append("[")
        for position, item in enumerate(items):
            if position:
                self.parts.append(", ")
            spelling = ""
            if isinstance(items, YamlList):
                self.go_to(items.lines[position], depth)
                spelling = items.spellings.get(position, "")
            self.write(item, spelling, depth + 1)
        self.parts.append("]")
