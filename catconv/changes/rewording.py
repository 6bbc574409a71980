"""How a text changed, in few words."""

import re
from difflib import SequenceMatcher

from catconv.changes.change import arrow

_MARKUP = re.compile(r"\*\*|\^\^")
_WORDS_OF_PROSE = 7
_WORDS_OF_CONTEXT = 4
# Aligning takes quadratic time.
_MOST_WORDS_TO_ALIGN = 1000


def _words(text: str | None) -> list[str]:
    return _MARKUP.sub("", text or "").split()


def _folded(words: list[str]) -> list[str]:
    return [word.casefold().replace("’", "'") for word in words]


def is_prose(text: str | None) -> bool:
    return len(_words(text)) >= _WORDS_OF_PROSE


def reads_the_same(old: str | None, new: str | None) -> bool:
    """Whether two texts differ only in markup, spacing and letter case."""
    return _folded(_words(old)) == _folded(_words(new))


def reworded(old: str | None, new: str | None) -> str:
    """`old → new`, or of prose only the passages that differ: `… roll one [D3 → D6] for each …`."""
    if not (is_prose(old) and is_prose(new)):
        return arrow(old, new)
    if reads_the_same(old, new):
        return "the same words, set differently"
    before, after = _words(old), _words(new)
    if max(len(before), len(after)) > _MOST_WORDS_TO_ALIGN:
        return "rewritten"
    matcher = SequenceMatcher(None, _folded(before), _folded(after), autojunk=False)
    if matcher.ratio() < 0.5:
        return arrow(" ".join(before), " ".join(after))
    words = []
    groups = list(matcher.get_grouped_opcodes(_WORDS_OF_CONTEXT))
    for group in groups:
        words += ["…"] if group[0][1] else []
        for act, start, end, new_start, new_end in group:
            was, now = " ".join(before[start:end]), " ".join(after[new_start:new_end])
            words.append({"equal": now, "delete": f"[-{was}]", "insert": f"[+{now}]"}.get(act, f"[{was} → {now}]"))
    return " ".join(words + ["…"] * (groups[-1][-1][2] < len(before)))
