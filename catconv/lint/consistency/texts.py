"""Slips in the long texts of rules and profiles."""

import re
from collections.abc import Iterator

from catconv.findings import Severity
from catconv.lint.check import Problem, check, quoted
from catconv.lint.consistency.survey import Cell, Survey
from catconv.lint.index import IndexedElement
from catconv.lint.repository import Repository
from catconv.names import words

_MARKS = ("**", "^^")
# A game uses a mark as markup if so many of its texts have it in pairs, and so large a share of those that have it.
_FEWEST_PAIRED = 20
_PAIRED_SHARE = 0.8
# Up to this length, two columns may well say the same.
_LONGEST_PHRASE = 60
# How many characters are shown on each side of a stray mark.
_EXCERPT = 30


@check("unpaired-markup", Severity.WARNING, learns=True)
def unpaired_markup(repository: Repository) -> Iterator[Problem]:
    """A description or a characteristic has a `**` or a `^^` without its partner.

    Players see the stray mark, or the wrong words in bold. Add its partner, or delete it. A mark is judged only if 20
    texts of the game have it in pairs, and four in five of those that have it at all.
    """
    for game in repository.games:
        survey = game.shared(Survey)
        # One slip often upsets both marks, and is reported once.
        reported = set()
        for mark in _MARKS:
            marked = list(_texts_with(mark, survey))
            odd = [(element, text) for element, text in marked if text.count(mark) % 2]
            paired_count = len(marked) - len(odd)
            if paired_count < max(_FEWEST_PAIRED, _PAIRED_SHARE * len(marked)):
                continue
            for element, text in odd:
                if element not in reported and repository.wants(element.file.source.file):
                    reported.add(element)
                    yield _unpaired(element, text, mark)


def _texts_with(mark: str, survey: Survey) -> Iterator[tuple[IndexedElement, str]]:
    """Yield the rules and characteristics whose text has a mark, each with the text."""
    for rule, text in survey.descriptions.items():
        if mark in text:
            yield rule, text
    for column in survey.columns.values():
        for text, elements in column.items():
            # Stars in a value without words point to a footnote.
            if mark in text and any(map(str.islower, text)):
                for element in elements:
                    yield element, text


def _unpaired(element: IndexedElement, text: str, mark: str) -> Problem:
    where = "the description" if element.tag == "rule" else quoted(element)
    message = f"{where} has a {mark} without a partner, and this game writes {mark}words{mark}; add one or delete it"
    return Problem(element, message, (f"near {_around_stray_mark(text, mark)!r}",))


def _around_stray_mark(text: str, mark: str) -> str:
    """Return the words around the first mark that is not one of two which touch the words between them, in one line."""
    sign = re.escape(mark)
    pair_or_stray = re.compile(rf"{sign}(?!\s)(?:(?!{sign}).)*(?<!\s){sign}|(?P<stray>{sign})")
    place = next((match.start() for match in pair_or_stray.finditer(text) if match["stray"]), 0)
    start = max(0, place - _EXCERPT)
    return " ".join(text[start : place + len(mark) + _EXCERPT].split())


@check("repeated-text", Severity.WARNING)
def repeated_text(repository: Repository) -> Iterator[Problem]:
    """Two characteristics of a profile have the same long text.

    One was probably pasted over the other, whose own text is then nowhere in the data. Texts of over 60 characters are
    compared, without their markup, punctuation and letter case.
    """
    for file in repository.files:
        survey = file.game.shared(Survey)
        for profile in file.elements("profile"):
            long_cells = [cell for cell in survey.cells[profile] if len(cell.text) > _LONGEST_PHRASE]
            if len(long_cells) > 1:
                yield from _repeats(long_cells)


def _repeats(cells: list[Cell]) -> Iterator[Problem]:
    firsts: dict[tuple[str, ...], Cell] = {}
    for cell in cells:
        first = firsts.setdefault(words(cell.text), cell)
        if first.column != cell.column:
            both = f"{quoted(cell.element)} has the same text as {quoted(first.element)}"
            yield Problem(cell.element, f"{both}, and each column should have its own; replace the one that was pasted")
