"""Read the bytes of a typed list or of pasted text as an army list. The content decides which it is."""

import re
from itertools import islice

from catconv.errors import LimitError, NotADocumentError
from catconv.formats.limits import MAX_COUNT, MAX_LIST_BYTES, MAX_SELECTIONS
from catconv.formats.text import plain_text, typed_text
from catconv.lists.dialects.plain import PLAIN
from catconv.lists.model import ArmyList
from catconv.lists.pasted.lines import read_lines
from catconv.lists.pasted.parser import read_pasted_list
from catconv.lists.pasted.rows import read_rows

# A count of six digits or more, before a name or after it.
_LONG_COUNT = re.compile(r"\b(?P<before>\d{6,}+) ?[xX×] | [xX×] ?(?P<after>\d{6,}+)\b")
# Lines above the first key that can be neither a key nor an item.
_TITLE = re.compile(r"\A(?:(?:#.*|(?![#{]| *- )[^:\n]*)\n)+(?=\w+ *:)")
_COMMENT = re.compile(r"(?m)^#.*")
# A key that only a rulebook or an event's file has.
_KEY_OF_RULES = re.compile(r"(?m)^(?:rulebook: \d+|(?:team )?rules:|waivers:) *(?:$|[\[#])")
# A line that is not indented and has a price in brackets.
_PASTED_UNIT = re.compile(r"(?im)^[^\s#-].*\d ?(?:pts|points)[)\]]")
# The key `army` with a collection under it, or the key `game` with a list soon after it.
_YAML_LIST = re.compile(r"""(?im)(?:^ *|[{,] *)["']?army["']? *:[ \t]*(?:$|[\[{#&])|^game *:.*\n(?:.*\n){0,20}? *- """)


def read_list(content: bytes, file: str) -> ArmyList:
    """Return the army list in a file's bytes. Text that is neither kind of list raises `NotADocumentError`."""
    if len(content) > MAX_LIST_BYTES:
        raise LimitError(f"is larger than the limit of {MAX_LIST_BYTES >> 20} MiB for a typed or pasted list", file)
    text = plain_text(typed_text(content, file))
    if text.count("\n") > MAX_SELECTIONS:
        raise LimitError(f"has more lines than the limit of {MAX_SELECTIONS:,} selections in a roster", file)
    _refuse_huge_counts(text, file)

    # A form may put `Army:` above pasted text. In YAML, only the army's name could stand in the margin with a price.
    if _YAML_LIST.search(text) and not _has_more_matches(_PASTED_UNIT, text, than=2):
        if text.count(",") > MAX_SELECTIONS:
            raise LimitError(f"has more items than the limit of {MAX_SELECTIONS:,} selections in a roster", file)
        # It loads YAML, which pasted text does not need.
        from catconv.lists.typed import read_typed_list

        title = _TITLE.match(text)
        above = read_lines(read_rows(_COMMENT.sub("", title[0])), PLAIN) if title else ()
        return read_typed_list(_without_title(text), file)._replace(title=tuple(above))
    try:
        return read_pasted_list(text, file)
    except NotADocumentError:
        if _KEY_OF_RULES.search(text):
            raise NotADocumentError("is a file of rules, not a list; give it with --rules", file) from None
        raise


def _refuse_huge_counts(text: str, file: str) -> None:
    for found in _LONG_COUNT.finditer(text):
        digits = found["before"] or found["after"]
        # `int` refuses thousands of digits, and `float` takes them for infinity.
        if float(digits) > MAX_COUNT:
            line = text.count("\n", 0, found.start()) + 1
            raise LimitError(f"has a count past the limit of {MAX_COUNT:,}", file, line)


def _has_more_matches(pattern: re.Pattern[str], text: str, *, than: int) -> bool:
    """Return whether a pattern matches more than so many times, without searching further."""
    beyond = islice(pattern.finditer(text), than, None)
    return next(beyond, None) is not None


def _without_title(text: str) -> str:
    """Return a typed list without its title. Its lines stay, empty, so that line numbers hold."""
    return _TITLE.sub(lambda title: "\n" * title[0].count("\n"), text)
