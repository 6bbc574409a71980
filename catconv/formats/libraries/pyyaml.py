"""PyYAML's parser and emitter: libyaml's where it was built with that, and its own in Python elsewhere."""

import re
from typing import Any

import yaml


class PythonLoader(yaml.SafeLoader):
    """PyYAML's own parser, but it refuses `[Sailor:, Axe]` as libyaml does, so that no list is good for only one."""

    def scan_plain(self) -> Any:
        reader: Any = super()  # The stubs have no types for its methods.
        token = reader.scan_plain()
        if self.flow_level and reader.peek() == ":" and reader.peek(1) in ",[]{}":
            context, problem = "while scanning a plain scalar", "found unexpected ':'"
            raise yaml.scanner.ScannerError(context, token.start_mark, problem, reader.get_mark())
        return token


Loader: Any = getattr(yaml, "CSafeLoader", PythonLoader)
Dumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)

# In order, each pattern of the Python parser's words, with what libyaml says in its place.
_LIBYAMLS_WORDS = {
    r", but (?:found|got) .*?(?= while (?:parsing|scanning) |\Z)": "",
    r"^expected <block end>(?= while parsing a block mapping)": "expected key",
    r"^expected <block end>": "expected '-' indicator",
    r"^expected the node content": "expected node content",
    r"^expected (?:a comment or a line break|chomping or indentation indicators)": "expected comment or line break",
    r"^expected '<document start>'": "expected <document start>",
    r"^expected ": "did not find expected ",
    r"^sequence entries": "block sequence entries",
    r"not allowed here$": "not allowed in this context",
    r"^found character \S+ that": "found character that",
    r"^special characters": "control characters",
}


def in_libyamls_words(cause: str) -> str:
    """Return the cause of a syntax error, so that a file gets one message from either parser."""
    for pattern, words in _LIBYAMLS_WORDS.items():
        cause = re.sub(pattern, words, cause)
    return cause
