"""The bytes of a YAML list or of pasted text, as an army list. The content decides which it is."""

import re

from catconv.errors import CatconvError
from catconv.lists.army_list import ArmyList
from catconv.lists.pasted import pasted_list

# In order of preference. Left to rank them, the library takes a list with one accent or bullet for another alphabet.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]
_YAML_LIST = re.compile(
    r"""(?im)(?:^ *|[{,] *)["']?army["']? *:[ \t]*(?:$|\r|[\[{#&])|^game *:.*\n(?:.*\n){0,20}? *- """
)


def read_list(content: bytes, file: str) -> ArmyList:
    """Text that is neither kind of list raises `NotADocumentError`."""
    from charset_normalizer import from_bytes

    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    if not readings:
        raise CatconvError("is not text in an encoding that catconv reads; save it as UTF-8", file)
    text = str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))
    if _YAML_LIST.search(text):
        from catconv.lists.typed import typed_list

        return typed_list(text.encode(), file)
    return pasted_list(text, file)
