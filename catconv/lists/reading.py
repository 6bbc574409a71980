"""The bytes of a YAML list or of pasted text, as an army list. The content decides which it is."""

import re

from catconv.formats.source import typed_text
from catconv.lists.army_list import ArmyList
from catconv.lists.pasted import pasted_list

_CODE_FENCE = re.compile(r"(?m)^```\w* *$")
_YAML_LIST = re.compile(r"""(?im)(?:^ *|[{,] *)["']?army["']? *:[ \t]*(?:$|[\[{#&])|^game *:.*\n(?:.*\n){0,20}? *- """)


def read_list(content: bytes, file: str) -> ArmyList:
    """Text that is neither kind of list raises `NotADocumentError`."""
    text = typed_text(content, file)
    text = re.sub("\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")
    if _YAML_LIST.search(text):
        from catconv.lists.typed import typed_list

        return typed_list(_CODE_FENCE.sub("", text).encode(), file)
    return pasted_list(text, file)
