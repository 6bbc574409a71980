"""The bytes of a YAML list or of pasted text, as an army list. The content decides which it is."""

import re

from catconv.errors import CatconvError
from catconv.lists.army_list import ArmyList
from catconv.lists.pasted import pasted_list

# Left to choose among all that it knows, the library takes a short list with one accent for Icelandic or Baltic.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252"]
_YAML_LIST = re.compile(
    r"""(?im)(?:^ *|[{,] *)["']?army["']? *:[ \t]*(?:$|\r|[\[{#&])|^game *:.*\n(?:.*\n){0,20}? *- """
)


def read_list(content: bytes, file: str) -> ArmyList:
    """Text that is neither kind of list raises `NotADocumentError`."""
    from charset_normalizer import from_bytes

    decoded = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if decoded is None:
        raise CatconvError("is not text in an encoding that catconv reads; save it as UTF-8", file)
    text = str(decoded)
    if _YAML_LIST.search(text):
        from catconv.lists.typed import typed_list

        return typed_list(text.encode(), file)
    return pasted_list(text, file)
