"""A small bar chart of the chances of a count.

0  56.3%          ██████████████████████████████
1  37.5%   43.8%  ████████████████████
2   6.3%    6.3%  ███
"""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

_MOST_BARS = 16
_LONGEST_BAR = 30
_SHORTEST_BAR = 5
# An end of the chart that is less likely than this is gathered into one row.
_SLIGHT = Fraction(1, 1000)


def percent(chance: Fraction | float) -> str:
    """Return `37.5%`. Only what is impossible is `0%`, and only what is certain `100%`."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    if chance < _SLIGHT:
        return "<0.1%"
    if chance > 1 - _SLIGHT:
        return ">99.9%"
    return f"{float(chance):.1%}"


def bar_chart(chances: Sequence[Fraction], width: int) -> list[str]:
    """Return a heading and the rows: a number or a span, its chance, the chance of at least that, and a bar."""
    spans = _spans(chances)
    labels = [_label(span) for span in spans]
    label_width = max(map(len, labels))
    heading = f"  {'':{label_width}}  {'Chance':>6}  {'At least':>8}"
    room = max(_SHORTEST_BAR, min(_LONGEST_BAR, width - len(heading) - 2))
    totals = [sum(chances[span.start : span.stop], Fraction(0)) for span in spans]

    lines = [heading]
    at_least = Fraction(1)
    for span, label, total in zip(spans, labels, totals, strict=True):
        bar = "█" * round(room * total / max(totals))
        tail = percent(at_least) if span.start else ""
        lines.append(f"  {label:>{label_width}}  {percent(total):>6}  {tail:>8}  {bar}".rstrip())
        at_least -= total
    return lines


def _spans(chances: Sequence[Fraction]) -> list[range]:
    """Return the numbers of each row. A row has one, unless there would be too many rows or it is an unlikely end."""
    possible = [number for number, chance in enumerate(chances) if chance]
    first, last = possible[0], possible[-1]
    start = first + _length_of_slight_end(chances[first : last + 1])
    stop = last + 1 - _length_of_slight_end(chances[first : last + 1][::-1])
    step = ceil((stop - start) / _MOST_BARS)
    middle = [range(number, min(number + step, stop)) for number in range(start, stop, step)]
    spans = [range(first, start), *middle, range(stop, last + 1)]
    return [span for span in spans if any(chances[span.start : span.stop])]


def _length_of_slight_end(chances: Sequence[Fraction]) -> int:
    total = Fraction(0)
    for length, chance in enumerate(chances):
        total += chance
        if total >= _SLIGHT:
            return length
    return 0


def _label(span: range) -> str:
    if len(span) == 1:
        return str(span.start)
    return f"{span.start}-{span[-1]}"
