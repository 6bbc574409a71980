"""Give each row of pasted text its shape: by a form of its dialect, or else by the grammar that all dialects share.

++ Patrol (Legion) [62pts] ++       a FORCE, named `Patrol (Legion)`, with the price 62
Guards [62pts]: Banner              a UNIT, named `Guards`, with the rest `Banner`
. 4x Guard: 4x Rifle                a DETAIL, named `4x Guard: 4x Rifle`
"""

import re
from collections.abc import Iterable

from catconv.exact import Number, parse_amount
from catconv.lists.dialects.record import Dialect
from catconv.lists.model import Line, LineShape
from catconv.lists.pasted.phrases import bracketed
from catconv.lists.pasted.rows import Row

# Stands before the name of a child force in the text that we write, once for each level.
NESTED = "> "

_AMOUNT = r"-?\d+(?:[,.'’ ]\d+)*"
_POINTS = re.compile(rf"{_AMOUNT} ?(?:pts?|points?)\b", re.IGNORECASE)
_OUT_OF = re.compile(rf"({_AMOUNT}) ?(?:pts? ?|points? ?)?(?:/|(?:out )?of ) ?{_POINTS.pattern}", re.IGNORECASE)
_PRICE = rf" ?(?:\[[-+]?\d[^\[\]]*\]|\(\+?{_AMOUNT} ?(?:pts?|points?)\))"
# What stands in quotes is a name of the player's own, whatever it looks like.
_PRICE_OR_QUOTE = re.compile(rf' "[^"]*"|(?P<price>{_PRICE})', re.IGNORECASE)
_SOME_WITH = re.compile(r"\d+ with ", re.IGNORECASE)
_COUNT = re.compile(r"\d+ ?[x×] ", re.IGNORECASE)
_FOOTER = re.compile(r"(?:exported|created|generated) (?:with|by) |\+\+ total\b", re.IGNORECASE)
_FRAMED = re.compile(r"(\+{1,3}) ?([^+].*?) ?\1")
_SHAPES_BY_FRAME = {"+": LineShape.HEADING, "++": LineShape.FORCE, "+++": LineShape.TITLE}
_FIELD = re.compile(r"\+ ?([^:+]+):(.*)")
_CONTINUED = (LineShape.FIELD, LineShape.CLAIM, LineShape.FREE_CLAIM, LineShape.REMARK)


def points_in(text: str) -> Number | None:
    """Return the last number of points in a text, however its thousands are marked. Of `95/100 pts` it is 95."""
    out_of = _OUT_OF.search(text)
    if out_of:
        return parse_amount(f"{out_of[1]} pts")
    found = _POINTS.findall(text)
    return parse_amount(found[-1]) if found else None


def _without_prices(text: str) -> str:
    return _PRICE_OR_QUOTE.sub(lambda found: "" if found["price"] else found[0], text)


def _first_price(text: str) -> re.Match[str] | None:
    for found in _PRICE_OR_QUOTE.finditer(text):
        if found["price"]:
            return found
    return None


def read_lines(rows: Iterable[Row], dialect: Dialect) -> list[Line]:
    """Return what each row says."""
    terms = [(re.compile(term.pattern, re.IGNORECASE), term.replacement) for term in dialect.terms]
    forms = [re.compile(form, re.IGNORECASE) for form in dialect.forms]
    lines: list[Line] = []
    for as_written in rows:
        text = as_written.text
        for pattern, replacement in terms:
            text = pattern.sub(replacement, text)
        row = as_written._replace(text=text)
        previous = lines[-1] if lines else Line(0, LineShape.LOOSE, "", "")
        found = _read_by_form(row, forms) or _read_marked(row, previous) or [_read_unmarked(row, previous)]
        lines += [line._replace(written=as_written.text) for line in found]
    return dialect.arrange(lines)


def _read_by_form(row: Row, forms: Iterable[re.Pattern[str]]) -> list[Line]:
    """Return a line for each shape in the first form that fits a row."""
    marked = row.marked
    match = next(filter(None, (form.fullmatch(marked) for form in forms)), None)
    if match is None:
        return []
    groups = {name: text.strip() for name, text in match.groupdict().items() if text}
    rest = _without_prices(groups.pop("rest", ""))
    price = parse_amount(f"{groups.pop('price')} pts") if "price" in groups else None
    lines = []
    for shape_name, text in groups.items():
        shape = LineShape[shape_name.upper()]
        name = text if shape.is_of_the_header else _without_prices(text)
        lines.append(Line(row.number, shape, row.text, name, rest, price, row.depth, row.bullet))
        rest, price = "", None
    return lines


def _read_marked(row: Row, previous: Line) -> list[Line]:
    """Return what a row says whose first sign or words tell that, or nothing if it is not such a row."""
    if row.bullet:
        return []
    number, text = row.number, row.text
    name = _without_prices(text.lstrip("# "))
    if _FOOTER.match(name):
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


def _read_framed(row: Row, frame: str, inside: str) -> list[Line]:
    """Return what a row between plus signs says. A title is `+++ Name (Game) [total] +++`."""
    name = inside.lstrip(NESTED)
    depth = inside.removesuffix(name).count(NESTED.strip())
    line = Line(row.number, _SHAPES_BY_FRAME[frame], row.text, name, price=points_in(row.text), depth=depth)
    if line.shape is not LineShape.TITLE or line.price is None:
        return [line]
    title, game = bracketed(name)
    return [line._replace(name=title), line._replace(shape=LineShape.GAME, name=game)]


def _read_unmarked(row: Row, previous: Line) -> Line:
    """Return a line whose bullet and price must say what it is."""
    number, text = row.number, row.text
    price = _first_price(text)
    # `(+15 pts)` is the price of an upgrade.
    is_an_upgrade = price is not None and "(+" in price[0]
    if row.bullet or is_an_upgrade or _SOME_WITH.match(text):
        return Line(number, LineShape.DETAIL, text, _without_prices(text), depth=row.depth, bullet=row.bullet)
    if price:
        rest = _without_prices(text[price.end() :]).lstrip(": ")
        return Line(number, LineShape.UNIT, text, text[: price.start()], rest, points_in(price[0]))
    # The official app puts a bullet on only the first line of a run.
    is_in_a_run = previous.shape is LineShape.DETAIL and (previous.bullet or _COUNT.match(previous.name))
    if is_in_a_run and _COUNT.match(text) and not _SOME_WITH.match(previous.name):
        return Line(number, LineShape.DETAIL, text, text, depth=previous.depth)
    return Line(number, LineShape.LOOSE, text, text, depth=row.depth)
