"""Text that carries its colours beside its letters, so that nothing in a user's text can set one off.

    "army.ros: " + coloured("illegal", Tone.BAD)    is the string `army.ros: illegal`, with 10 to 17 in red

It compares, measures and is written to a file as that plain string. `+` and `joined` keep the colours, and whatever
else is done to it, as by an f-string, gives plain text. Only `cli/console.py` turns them into escapes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import Enum

from catconv.findings import Severity, Verdict


class Tone(Enum):
    """What a colour says. Its value is the terminal's code for it, of the eight that follow the user's theme."""

    GOOD = "1;32"
    BAD = "1;31"
    DOUBTFUL = "1;33"
    UNDECIDED = "1;35"
    ASIDE = "36"


# Where a tone starts and ends in a text.
_Span = tuple[int, int, Tone]

TONES: dict[Severity | Verdict, Tone] = {
    Severity.ERROR: Tone.BAD,
    Severity.WARNING: Tone.DOUBTFUL,
    Severity.NOTE: Tone.ASIDE,
    Verdict.LEGAL: Tone.GOOD,
    Verdict.ILLEGAL: Tone.BAD,
    Verdict.UNCLEAR: Tone.DOUBTFUL,
    Verdict.NONE: Tone.UNDECIDED,
}


class Coloured(str):
    """A string, parts of which have a tone."""

    spans: list[_Span]

    def __add__(self, other: str) -> str:
        return joined("", (self, other))

    def __radd__(self, other: str) -> str:
        return joined("", (other, self))


def coloured(text: str, tone: Tone | None) -> str:
    """Return text that is all in one tone, or in none."""
    if tone is None or not text:
        return text
    return _with_spans(text, [(0, len(text), tone)])


def in_colour(what: Severity | Verdict) -> str:
    """Return a severity or a verdict as people read it, in its tone."""
    words = what.words if isinstance(what, Verdict) else what.value
    return coloured(words, TONES[what])


def coloured_count(number: int, words: str, tone: Tone | None) -> str:
    """Return `3 illegal` in a tone. A count of none is no news, and stays plain."""
    return coloured(f"{number:,} {words}", tone if number else None)


def joined(separator: str, parts: Iterable[str]) -> str:
    """Return what `separator.join(parts)` does, with the colours of the parts."""
    parts = list(parts)
    spans = []
    offset = 0
    for part in parts:
        if isinstance(part, Coloured):
            spans += [(offset + start, offset + end, tone) for start, end, tone in part.spans]
        offset += len(part) + len(separator)
    return _with_spans(separator.join(parts), spans)


def rewritten(text: str, rewrite: Callable[[str], str]) -> str:
    """Return text with its colours, after a change that can be made to each run of one tone, such as escaping."""
    whole = rewrite(text)
    if not isinstance(text, Coloured):
        return whole
    if whole == text:
        return text
    return joined("", (coloured(rewrite(run), tone) for run, tone in _runs(text)))


def tone_of(text: str) -> Tone | None:
    """Return the tone that all of a text is in, if it has one."""
    tones = [tone for _, tone in _runs(text)]
    return tones[0] if len(tones) == 1 else None


def with_escapes_for_colour(text: str) -> str:
    """Return text as a terminal needs it to show the colours."""
    return "".join(f"\x1b[{tone.value}m{run}\x1b[0m" if tone else run for run, tone in _runs(text))


def _with_spans(text: str, spans: list[_Span]) -> str:
    if not spans:
        return text
    result = Coloured(text)
    result.spans = spans
    return result


def _runs(text: str) -> Iterator[tuple[str, Tone | None]]:
    """Yield the text in pieces, each with its tone."""
    position = 0
    for start, end, tone in text.spans if isinstance(text, Coloured) else ():
        if start > position:
            yield text[position:start], None
        yield text[start:end], tone
        position = end
    if position < len(text):
        yield text[position:], None
