"""Signs that YAML takes for its own, where a person means them as a part of a name.

    - Scout Team #1: [10x Scout]        all of this line counts
    - Scout Team # holds the ridge      a comment, as are `#holds the ridge` and `limit: 300 #2 of the rules`

Such a sign is masked before the text is parsed, and unmasked in each scalar. So it makes no difference if one is masked
inside quotes or a comment.
"""

import re

from catconv.exact import parse_amount

# Unicode keeps these two characters for a program's own use.
_HASH_MASK = "\ufdd0"
_QUESTION_MASK = "\ufdd1"
_UNMASKED = str.maketrans({_HASH_MASK: "#", _QUESTION_MASK: "?"})

_NUMBERING = re.compile(
    r"""
    (?<=\S[ \t]) \# (?=\d) (?!\d+[ ]?(?:pts?|points?)\b)                # `Team #1 x2`, but not `Walker #200 pts`
    | (?<=[ \t]) \# (?=\d+ [ \t]* (?:[,\]}]|$))                         # `Team   #1`
    | (?<=[ \t]) \# (?=\d+[ ]?:)                                        # `Team   #1: Scout`
    | (?<=[ \t]) \# (?=(?:[ ]\d+|\w[^:\n]{0,60}) : [ \t]* (?:\[|$))     # `Team # 1: [`, `Team #Alpha:`
    """,
    re.VERBOSE | re.MULTILINE,
)
# No name is longer, and the patterns below then need not be linear.
_LOOK_BACK = 400
_TOKEN = re.compile(
    r"""
    \s+ | [-:](?:\s|$) | [\[\]{},]                              # punctuation
    | "(?:\\.|[^"\\])*" | '(?:''|[^'])*' | [&*!]\S+             # quotes, anchors, aliases and tags
    | (?P<plain> (?: [^:,\[\]{}] | :(?=\S) | ,(?=\d) | \[[^\[\]]*\] )+ )
    """,
    re.VERBOSE,
)
_NO_NAMES = ("true", "false", "null", "any")
# PyYAML refuses `[what?]` unless it was built with libyaml.
_QUESTION_MARK = re.compile(r"(?<=[^\s\[{,])\?|(?<=\w )\?")


def mask_numbering(text: str) -> str:
    """Return YAML in which no `#` that numbers a name begins a comment."""

    def masked(sign: re.Match[str]) -> str:
        before = text[max(0, sign.start() - _LOOK_BACK) : sign.start()]
        line = before.replace("\r", "\n").rpartition("\n")[2]
        return _HASH_MASK if _ends_in_a_name(line.rstrip()) else "#"

    return _NUMBERING.sub(masked, text)


def _ends_in_a_name(line: str) -> bool:
    """Return whether the start of a line ends in words without quotes, and not in a number, a key or a collection."""
    words = None
    for token in _TOKEN.finditer(line):
        words = token["plain"]
    if words is None or words.lower() in _NO_NAMES or parse_amount(words) is not None:
        return False
    return any(character.isalpha() for character in words)


def mask_question_marks(text: str) -> str:
    """Return YAML in which no `?` after a word begins a key."""
    return _QUESTION_MARK.sub(_QUESTION_MASK, text)


def unmasked(text: str) -> str:
    """Return the text of a scalar as it was typed."""
    if _HASH_MASK in text or _QUESTION_MASK in text:
        return text.translate(_UNMASKED)
    return text
