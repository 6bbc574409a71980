"""The bytes of a YAML list or of pasted text, as an army list. The content decides which it is."""

import re
from itertools import islice

from catconv.errors import LimitError, NotADocumentError
from catconv.formats.limits import MAX_SELECTIONS
from catconv.formats.text import typed_text
from catconv.lists.model import ArmyList
from catconv.lists.pasted.parser import pasted_list

_CODE_FENCE = re.compile(r"(?m)^```\w* *$")
# Lines above the first key that can be neither a key nor an item.
_TITLE = re.compile(r"\A(?:(?:#.*|(?![#{]| *- )[^:\n]*)\n)+(?=\w+ *:)")
_LINE = re.compile(r"\S.*")
_RULES = re.compile(r"(?m)^(?:rulebook: \d+|rules:|waivers:) *(?:$|[\[#])")
_PASTED_UNIT = re.compile(r"(?im)^[^\s#-].*\d ?(?:pts|points)[)\]]")
_YAML_LIST = re.compile(r"""(?im)(?:^ *|[{,] *)["']?army["']? *:[ \t]*(?:$|[\[{#&])|^game *:.*\n(?:.*\n){0,20}? *- """)


def read_list(content: bytes, file: str) -> ArmyList:
    """Text that is neither kind of list raises `NotADocumentError`."""
    text = typed_text(content, file)
    text = re.sub("\r\n?|\u2028", "\n", text).replace("\N{NO-BREAK SPACE}", " ")
    if next(islice(_LINE.finditer(text), MAX_SELECTIONS, None), None):
        raise LimitError(f"has more lines than the limit of {MAX_SELECTIONS:,} selections in a roster", file)
    # A form may put `Army:` above pasted text. In YAML, only the army's name could stand in the margin with a price.
    if _YAML_LIST.search(text) and len(list(islice(_PASTED_UNIT.finditer(text), 3))) < 3:
        from catconv.lists.typed import typed_list

        return typed_list(_TITLE.sub(_blanked, _CODE_FENCE.sub("", text)).encode(), file)
    try:
        return pasted_list(text, file)
    except NotADocumentError:
        if _RULES.search(text):
            raise NotADocumentError("is a file of rules, not a list; give it with --rules", file) from None
        raise


def _blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")
