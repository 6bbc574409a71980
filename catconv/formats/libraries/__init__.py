"""The libraries that parse XML, JSON and YAML. No other folder knows that a browser has other ones.

lxml and orjson have no build for Pyodide on PyPI. There, `etree` and `orjson` are modules in Python that have the same
names for as much of those libraries as catconv uses. So nodes, limits, lines and messages have one implementation.
YAML's parser is chosen in `pyyaml.py`, apart, as PyYAML is slow to import.
"""

import sys

if sys.platform == "emscripten":
    from catconv.formats.libraries import python_etree as etree
    from catconv.formats.libraries import python_orjson as orjson
    from catconv.formats.libraries.expat import parse_tree
else:
    import orjson
    from lxml import etree

    from catconv.formats.libraries.libxml2 import parse_tree

__all__ = ["etree", "orjson", "parse_tree"]
