"""Stats that are not written as the rest of their column is.

The shape of a value has `9` for each number. In a column of `3+`, `4+` and `10+` the usual shape is `9+`. So `4`, which
has the same numbers and letters in other punctuation, should be `4+`. `D6` differs by a letter, and is left alone.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from catconv.findings import Severity
from catconv.lint.check import Problem, check, quoted
from catconv.lint.consistency.survey import Survey
from catconv.lint.index import IndexedElement
from catconv.lint.repository import Repository

_LONGEST_STAT = 12
_FEWEST_VALUES = 50
_USUAL_SHARE = 0.6
_ODD_SHARE = 0.01

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_PUNCTUATION = re.compile(r"[\W_]")
# A leading sign or brackets make a value an addition to another, and a star points to a footnote.
_MEANT = re.compile(r"^[-+−–]|[()\[\]*†‡]")


@check("odd-stat", Severity.WARNING, learns=True)
def odd_stat(repository: Repository) -> Iterator[Problem]:
    """A stat is punctuated unlike the rest of its column, such as `4` among `4+`, or `18` among `18"`.

    Players see it as it is typed, and the message gives the usual spelling. A column is judged if the game has 50 short
    values with a number in it, and over 60% of them are written alike. A value is reported if under 1% are written its
    way, and only its punctuation differs. One with a leading sign, brackets or a footnote's star is taken to be meant.
    """
    for game in repository.games:
        for column in game.shared(Survey).columns.values():
            for element, text, evidence in _odd_values(column):
                if repository.wants(element.file.source.file):
                    yield Problem(element, text, (evidence,))


def _odd_values(column: Mapping[str, list[IndexedElement]]) -> Iterator[tuple[IndexedElement, str, str]]:
    """Yield each odd characteristic of a column, with the message and the figures behind it."""
    shapes = {}
    counts: Counter[str] = Counter()
    for text, elements in column.items():
        if len(text) <= _LONGEST_STAT and _NUMBER.search(text):
            shapes[text] = _NUMBER.sub("9", text)
            counts[shapes[text]] += len(elements)
    total = counts.total()
    if total < _FEWEST_VALUES:
        return
    usual, usual_count = counts.most_common(1)[0]
    if usual_count <= _USUAL_SHARE * total:
        return

    common = [shape for shape, count in counts.most_common() if count >= _ODD_SHARE * total]
    for text, shape in shapes.items():
        if shape in common or not _is_slip_for(usual, shape):
            continue
        meant = _nearest_shape(shape, common)
        mended = _in_shape(text, meant)
        evidence = f"{counts[meant]:,} of the {total:,} values with a number in this column are written so"
        for element in column[text]:
            message = f"{quoted(element)} is {text!r}, which this game writes as {mended!r}; change it to that"
            yield element, message, evidence


def _nearest_shape(odd: str, common: list[str]) -> str:
    """Return the shape with most of the same signs, or else the first: `9"+` is a slip for `9+"` sooner than `9"`."""
    candidates = [shape for shape in common if _is_slip_for(shape, odd)]
    # A sign or brackets would change what the value means, so such a shape comes last.
    return min(candidates, key=lambda shape: (bool(_MEANT.search(shape)), -len(set(shape) & set(odd))))


def _is_slip_for(usual: str, shape: str) -> bool:
    """Whether a shape differs from the usual one only in punctuation that means nothing of its own."""
    return not _MEANT.search(shape) and _PUNCTUATION.sub("", shape) == _PUNCTUATION.sub("", usual)


def _in_shape(text: str, shape: str) -> str:
    """Return the numbers of a value in another shape that has as many."""
    numbers = iter(_NUMBER.findall(text))
    return _NUMBER.sub(lambda _: next(numbers), shape)
