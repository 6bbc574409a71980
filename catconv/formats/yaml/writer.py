"""Plain values to block YAML that reads back the same in YAML 1.1 and 1.2."""

import re
from typing import Any

import yaml

_LIKE_A_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?\Z|0o[0-7]+\Z")


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def _style(text: str) -> str | None:
    # YAML 1.1 takes three more characters for line breaks, which only double quotes keep.
    if re.search("[\x85\u2028\u2029]", text):
        return '"'
    if "\n" in text:
        return "|"
    return "'" if _LIKE_A_NUMBER.match(text) else None


def _represent_text(dumper: Any, text: str) -> Any:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, _style(text))


_Dumper.add_representer(str, _represent_text)


def yaml_bytes(value: object) -> bytes:
    """UTF-8, with keys in their order, and no line folded, so that a changed value is one changed line."""
    written: bytes = yaml.dump(
        value, Dumper=_Dumper, encoding="utf-8", allow_unicode=True, sort_keys=False, width=1 << 30
    )
    return written
