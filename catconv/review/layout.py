"""Fold lines of Markdown, and cut them to a size."""

import html

from catconv.output.values import one_line

_END_OF_FOLD = "</details>"


def fold(title: str, body: list[str], *, is_open: bool) -> list[str]:
    """Return lines under a title that shows or hides them. The title is in HTML, where Markdown's escapes fail."""
    tag = "<details open>" if is_open else "<details>"
    return [f"{tag}<summary>{html.escape(one_line(title))}</summary>", "", *body, "", _END_OF_FOLD, ""]


def size_of(lines: list[str]) -> int:
    """Return the bytes that lines take."""
    return sum(len(line.encode(errors="replace")) + 1 for line in lines)


def fair_share(sizes: list[int], room: int) -> int:
    """Return the most that each part may take, for all to fit the room."""
    left = len(sizes)
    for size in sorted(sizes):
        if size * left > room:
            return room // left
        room -= size
        left -= 1
    return max(sizes)


def within(room: int, lines: list[str], elsewhere: str) -> list[str]:
    """Return the first lines that fit some bytes, and then a line that says where the rest is."""
    if size_of(lines) <= room:
        return lines
    kept = []
    open_folds = 0
    for line in lines:
        room -= size_of([line])
        if room < 0:
            break
        kept.append(line)
        if line.startswith("<details"):
            open_folds += 1
        elif line == _END_OF_FOLD:
            open_folds -= 1
    left_out = [line for line in lines[len(kept) :] if line.startswith("- ")]
    kept += ["", _END_OF_FOLD] * open_folds
    return [*kept, "", f"{len(left_out):,} more did not fit here; {elsewhere} shows all."]
