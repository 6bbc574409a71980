"""Split pasted text into rows, without what mail and chat programs add. No dialect is known yet.

>   ◦ 4x **Rifle**        the text `4x Rifle`, with a bullet, and a depth that puts it under a `•`
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

# No real line is a tenth as long, and the patterns that read one then need not be linear.
LONGEST_LINE = 4000

# Signs of no width, and Markdown's bold.
_INVISIBLE = re.compile("[\u200b-\u200d\u2060\ufeff]|\\*\\*")
_QUOTED = re.compile(r"(?:> ?)+")
# A line that only divides others, or a code fence in a quoted mail.
_DIVIDER = re.compile(r"[-+=_*~#`. ]*|```\w*")
# Windows-1252 has no hollow bullet and saves it as `?`, and word processors type it as `o`.
_HOLLOW = "◦○?o"
_BULLET = re.compile(r" *(?:[•◦·▪●○‣] *|[-*–.?] +|o +(?=\d+ ?x ))*")


class Row(NamedTuple):
    """One line as it stands. `text` is without its indentation and bullets, and `depth` is how far those reach."""

    number: int
    text: str
    depth: int = 0
    bullet: str = ""

    @property
    def marked(self) -> str:
        """The row as a dialect's forms see it. BattleScribe's dot is kept, and any other bullet is `•`."""
        if not self.bullet:
            return self.text
        return f". {self.text}" if self.bullet == "." else f"• {self.text}"


def read_rows(text: str) -> Iterator[Row]:
    """Yield every line that says something, with the number that an editor shows for it."""
    for number, written in enumerate(text.split("\n"), 1):
        written = written.rstrip()
        if not written:
            continue
        cleaned = _clean(written[: LONGEST_LINE + 1])
        if len(written) > LONGEST_LINE:
            yield Row(number, cleaned.strip()[:80] + "…")
        elif not _DIVIDER.fullmatch(cleaned):
            yield _read_row(number, cleaned)


def _clean(written: str) -> str:
    """Return a line without what mail and chat programs add to it. Its indentation is kept, in spaces."""
    text = _INVISIBLE.sub("", written).expandtabs(4)
    text = re.sub(r"\s", " ", text).rstrip()
    quote = _QUOTED.match(text)
    return text[quote.end() :] if quote else text


def _read_row(number: int, cleaned: str) -> Row:
    margin = _BULLET.match(cleaned)
    assert margin is not None
    bullets = margin[0].strip()
    depth = margin.end()
    # A hollow bullet is a level deeper than a solid one, even where pasting has lost the indentation.
    if any(sign in bullets for sign in _HOLLOW):
        depth += 2
    return Row(number, " ".join(cleaned[margin.end() :].split()), depth, bullets[:1])
