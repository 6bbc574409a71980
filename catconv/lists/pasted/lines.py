"""Give each row of pasted text its shape: by a form of its dialect, or else by the grammar that all dialects share.

++ Patrol (Legion) [62pts] ++       a FORCE, named `Patrol (Legion)`, with the price 62
Guards [62pts]: Banner              a UNIT, named `Guards`, with the rest `Banner`
. 4x Guard: 4x Rifle                a DETAIL, named `4x Guard: 4x Rifle`
"""

import re
from collections.abc import Iterable
from itertools import islice

from catconv.exact import Number, parse_amount
from catconv.lists.dialects.record import Dialect
from catconv.lists.model import Line, LineShape
from catconv.lists.pasted.phrases import bracketed
from catconv.lists.pasted.prices import OF_ANY_GAME, Prices
from catconv.lists.pasted.rows import Row

# Stands before the name of a child force in the text that we write, once for each level.
NESTED = "> "

# A search must not begin anew at each digit of a long number, or run on to its end.
_AMOUNT = r"-?(?<!\d)\d++(?:[,.'’ ]\d++){0,8}"
_POINTS = re.compile(rf"{_AMOUNT} ?(?:pts?|points?)\b", re.IGNORECASE)
_OUT_OF = re.compile(rf"({_AMOUNT}) ?(?:pts? ?|points? ?)?(?:/|(?:out )?of ) ?{_POINTS.pattern}", re.IGNORECASE)
_BARE_PRICE = re.compile(r"([^\[\]]+) \[(\d{1,9})\](?:: ?(.*))?")
# What follows a closing bracket or a semicolon may be another unit, or a remark of the player's.
_AFTER_A_UNIT = re.compile(r"(?<=[)\]])(?:,| and| [+&/|])? (?![(\[]\d)|(?<=[)\]]),|; ?")
_MOST_BREAKS_TRIED = 12
# Any more are taken for options of the last, and reported as such.
_MOST_UNITS_IN_A_ROW = 30
# A bracket with a number belongs to the name of its unit, on whichever side of the price it stands.
_BRACKETS = re.compile(r"(?: ?[(\[]\d[^()\[\]]*[)\]])?")
_SOME_WITH = re.compile(r"\d+ with ", re.IGNORECASE)
_COUNT = re.compile(r"\d+ ?[x×] ", re.IGNORECASE)
_FRAMED = re.compile(r"(\+{1,3}) ?([^+].*?) ?\1")
_SHAPES_BY_FRAME = {"+": LineShape.HEADING, "++": LineShape.FORCE, "+++": LineShape.TITLE}
_FIELD = re.compile(r"\+ ?([^:+]+):(.*)")
_CONTINUED = (LineShape.FIELD, LineShape.CLAIM, LineShape.FREE_CLAIM, LineShape.REMARK)
_NO_LINE = Line(0, LineShape.LOOSE, "", "")


def points_in(text: str) -> Number | None:
    """Return the last number of points in a text, however its thousands are marked. Of `95/100 pts` it is 95."""
    out_of = _OUT_OF.search(text)
    if out_of:
        return parse_amount(f"{out_of[1]} pts")
    found = _POINTS.findall(text)
    return parse_amount(found[-1]) if found else None


def read_lines(rows: Iterable[Row], dialect: Dialect, prices: Prices = OF_ANY_GAME) -> list[Line]:
    """Return what each row says."""
    reader = _RowReader(dialect, prices)
    lines: list[Line] = []
    for row in rows:
        lines += reader.read(row, previous=lines[-1] if lines else _NO_LINE)
    return dialect.arrange(lines)


class _RowReader:
    """Reads the rows of one dialect."""

    def __init__(self, dialect: Dialect, prices: Prices) -> None:
        self._terms = [(re.compile(term.pattern, re.IGNORECASE), term.replacement) for term in dialect.terms]
        self._forms = [re.compile(form, re.IGNORECASE) for form in dialect.forms]
        self._footer = re.compile(dialect.footer, re.IGNORECASE)
        self._prices = prices

    def read(self, row: Row, previous: Line) -> list[Line]:
        """Return what a row says. It may hold several units, and a remark after the price of the last."""
        whole = self._read_whole(row, previous)
        if [line.shape for line in whole] not in ([LineShape.UNIT], [LineShape.LOOSE]):
            return whole
        lines: list[Line] = []
        while len(lines) < _MOST_UNITS_IN_A_ROW and (found := self._first_unit(row)):
            unit, after = found
            following = row._replace(text=after)
            if after[:1].isalnum() and (self._as_a_unit(following) or self._first_unit(following)):
                lines.append(unit._replace(part=len(lines)))
                row = following
            elif unit.rest or (self._as_a_unit(row) and self._read_by_form(self._in_our_terms(row))):
                break
            else:
                return [*lines, unit._replace(part=len(lines), written=row.text, aside=after)]
        if not lines:
            return whole
        return [*lines, *(line._replace(part=len(lines)) for line in self._read_whole(row, _NO_LINE))]

    def _first_unit(self, row: Row) -> tuple[Line, str] | None:
        """Return the unit with which a row begins and the text after it, if more than its options follows its price."""
        for gap in islice(_AFTER_A_UNIT.finditer(row.text), _MOST_BREAKS_TRIED):
            unit = self._as_a_unit(row._replace(text=row.text[: gap.start()]))
            if unit and (not unit.rest or gap[0].startswith(";")):
                return unit, row.text[gap.end() :]
        return None

    def _as_a_unit(self, row: Row) -> Line | None:
        first, *others = self._read_whole(row, _NO_LINE)
        is_a_unit = first.shape is LineShape.UNIT and first.price is not None and not others
        return first if is_a_unit else None

    def _in_our_terms(self, row: Row) -> Row:
        text = row.text
        for pattern, replacement in self._terms:
            text = pattern.sub(replacement, text)
        return row._replace(text=text)

    def _read_whole(self, as_written: Row, previous: Line) -> list[Line]:
        row = self._in_our_terms(as_written)
        found = self._read_by_form(row) or self._read_marked(row, previous) or [self._read_unmarked(row, previous)]
        return [line._replace(written=as_written.text) for line in found]

    def _read_by_form(self, row: Row) -> list[Line]:
        """Return a line for each shape in the first form that fits a row."""
        marked = row.marked
        match = next(filter(None, (form.fullmatch(marked) for form in self._forms)), None)
        if match is None:
            return []
        groups = {name: text.strip() for name, text in match.groupdict().items() if text}
        rest = self._prices.removed_from(groups.pop("rest", ""))
        price = parse_amount(f"{groups.pop('price')} pts") if "price" in groups else None
        lines = []
        for shape_name, text in groups.items():
            shape = LineShape[shape_name.upper()]
            name = text if shape.is_of_the_header else self._prices.removed_from(text)
            lines.append(Line(row.number, shape, row.text, name, rest, price, row.depth, row.bullet))
            rest, price = "", None
        return lines

    def _read_marked(self, row: Row, previous: Line) -> list[Line]:
        """Return what a row says whose first sign or words tell that, or nothing if it is not such a row."""
        if row.bullet:
            return []
        number, text = row.number, row.text
        name = self._prices.removed_from(text.lstrip("# "))
        if self._footer.match(name):
            return [Line(number, LineShape.FOOTER, text, name, price=points_in(text))]
        framed = _FRAMED.fullmatch(name)
        if framed:
            return _read_framed(row, *framed.groups())
        if text.startswith("#"):
            return [Line(number, LineShape.HEADING, text, name)]
        field = _FIELD.fullmatch(text)
        if field:
            return [Line(number, LineShape.FIELD, text, field[1].strip(), field[2].strip())]
        # New Recruit continues a field with `&`.
        if text.startswith("&") and previous.shape in _CONTINUED:
            return [Line(number, previous.shape, text, previous.name, text[1:].strip())]
        return []

    def _read_unmarked(self, row: Row, previous: Line) -> Line:
        """Return a line whose bullet and price must say what it is."""
        number, text = row.number, row.text
        price = next(self._prices.found_in(text), None)
        # `(+15 pts)` is the price of an upgrade.
        is_an_upgrade = price is not None and "(+" in price.text
        if row.bullet or is_an_upgrade or _SOME_WITH.match(text):
            name = self._prices.removed_from(text)
            return Line(number, LineShape.DETAIL, text, name, depth=row.depth, bullet=row.bullet)
        if price:
            after = price.others + self._prices.removed_from(text[price.end :])
            brackets = _BRACKETS.match(after)
            assert brackets is not None
            name, rest = text[: price.start] + brackets[0], after[brackets.end() :].lstrip(": ")
            return Line(number, LineShape.UNIT, text, name, rest, points_in(price.text))
        bare = _BARE_PRICE.fullmatch(text)
        if bare:
            return Line(number, LineShape.UNIT, text, bare[1], bare[3] or "", int(bare[2]))
        # The official app puts a bullet on only the first line of a run.
        is_in_a_run = previous.shape is LineShape.DETAIL and (previous.bullet or _COUNT.match(previous.name))
        if is_in_a_run and _COUNT.match(text) and not _SOME_WITH.match(previous.name):
            return Line(number, LineShape.DETAIL, text, text, depth=previous.depth)
        return Line(number, LineShape.LOOSE, text, text, depth=row.depth)


def _read_framed(row: Row, frame: str, inside: str) -> list[Line]:
    """Return what a row between plus signs says. A title is `+++ Name (Game) [total] +++`."""
    name = inside.lstrip(NESTED)
    depth = inside.removesuffix(name).count(NESTED.strip())
    line = Line(row.number, _SHAPES_BY_FRAME[frame], row.text, name, price=points_in(row.text), depth=depth)
    if line.shape is not LineShape.TITLE or line.price is None:
        return [line]
    title, game = bracketed(name)
    return [line._replace(name=title), line._replace(shape=LineShape.GAME, name=game)]
