"""Split pasted text into lines, and give each a shape. One grammar covers the dialects of all the apps.

++ Patrol (Legion) [62pts] ++       a FORCE, named `Patrol (Legion)`, with the price 62
Guards [62pts]: Banner              PRICED, named `Guards`, with the rest `Banner`
. 4x Guard: 4x Rifle                a DETAIL, named `4x Guard: 4x Rifle`
"""

import re
from collections.abc import Iterator

from catconv.exact import Number, parse_amount
from catconv.lists.model import Line, LineShape

# No real line is a tenth as long, and the patterns below then need not be linear.
LONGEST_LINE = 4000

# Stands before the name of a child force in the text that we write, once for each level.
NESTED = "> "

# Signs of no width, and Markdown's bold.
_INVISIBLE = re.compile("[\u200b-\u200d\u2060\ufeff]|\\*\\*")
_QUOTED = re.compile(r"(?:> ?)+")
# A line that only divides others, or a code fence in a quoted mail.
_DIVIDER = re.compile(r"[-+=_*~#`. ]*|```\w*")
# Windows-1252 has no hollow bullet and saves it as `?`, and word processors type it as `o`.
_HOLLOW = "◦○?o"
_BULLET = re.compile(r" *(?:[•◦·▪●○‣] *|[-*–.?] +|o +(?=\d+ ?x ))*")
_AMOUNT = r"-?\d+(?:[,.'’ ]\d+)*"
_POINTS = re.compile(rf"{_AMOUNT} ?(?:pts?|points?)\b", re.IGNORECASE)
_OUT_OF = re.compile(rf"({_AMOUNT}) ?(?:pts? ?|points? ?)?(?:/|(?:out )?of ) ?{_POINTS.pattern}", re.IGNORECASE)
_PRICE = rf" ?(?:\[[-+]?\d[^\[\]]*\]|\(\+?{_AMOUNT} ?(?:pts?|points?)\))"
# What stands in quotes is a name of the player's own, whatever it looks like.
_PRICE_OR_QUOTE = re.compile(rf' "[^"]*"|(?P<price>{_PRICE})', re.IGNORECASE)
# New Recruit numbers some units, as in `Char1: Captain`.
_TAG = re.compile(r"[A-Za-z]{2,12}\d{1,3}: ")
_DETAIL = re.compile(r"\d+ with |enhancements?:", re.IGNORECASE)
_COUNT = re.compile(r"\d+ ?[x×] ", re.IGNORECASE)
_FOOTER = re.compile(r"(?:exported|created|generated) (?:with|by) |\+\+ total\b", re.IGNORECASE)
_FRAMED = re.compile(r"(\+{1,3}) ?([^+].*?) ?\1")
_SHAPES_BY_FRAME = {"+": LineShape.HEADING, "++": LineShape.FORCE, "+++": LineShape.TITLE}
_FIELD = re.compile(r"\+ ?([^:+]+):(.*)")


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


def read_lines(text: str) -> Iterator[Line]:
    """Yield every line that says something, with the number that an editor shows for it."""
    previous = Line(0, LineShape.LOOSE, "", "")
    for number, written in enumerate(text.split("\n"), 1):
        written = written.rstrip()
        if not written:
            continue
        cleaned = _clean(written[: LONGEST_LINE + 1])
        if len(written) > LONGEST_LINE:
            beginning = cleaned[:80] + "…"
            yield Line(number, LineShape.LOOSE, beginning, beginning)
        elif not _DIVIDER.fullmatch(cleaned):
            line = _read_marked(number, cleaned, previous) or _read_unmarked(number, cleaned, previous)
            yield line
            previous = line


def _clean(written: str) -> str:
    """Return a line without what mail and chat programs add to it. Its indentation is kept, in spaces."""
    text = _INVISIBLE.sub("", written).expandtabs(4)
    text = re.sub(r"\s", " ", text).rstrip()
    quote = _QUOTED.match(text)
    return text[quote.end() :] if quote else text


def _read_marked(number: int, cleaned: str, previous: Line) -> Line | None:
    """Return a line whose first sign or words say what it is, or None if it is not such a line."""
    text = " ".join(cleaned.split())
    name = _without_prices(text.lstrip("# "))
    if _FOOTER.match(name):
        return Line(number, LineShape.FOOTER, text, name, price=points_in(text))
    framed = _FRAMED.fullmatch(name)
    if framed:
        frame, inside = framed.groups()
        name = inside.lstrip(NESTED)
        depth = inside.removesuffix(name).count(NESTED.strip())
        return Line(number, _SHAPES_BY_FRAME[frame], text, name, price=points_in(text), depth=depth)
    if text.startswith("#"):
        return Line(number, LineShape.HEADING, text, name)
    field = _FIELD.fullmatch(text)
    if field:
        return Line(number, LineShape.FIELD, text, field[1].strip(), field[2].strip())
    # New Recruit continues a field with `&`.
    if text.startswith("&") and previous.shape is LineShape.FIELD:
        return Line(number, LineShape.FIELD, text, previous.name, text[1:].strip())
    return None


def _read_unmarked(number: int, cleaned: str, previous: Line) -> Line:
    """Return a line whose bullet and price must say what it is."""
    margin = _BULLET.match(cleaned)
    assert margin is not None
    bullets = margin[0].strip()
    text = " ".join(cleaned[margin.end() :].split())
    depth = margin.end()
    # A hollow bullet is a level deeper than a solid one, even where pasting has lost the indentation.
    if any(sign in bullets for sign in _HOLLOW):
        depth += 2

    price = _first_price(text)
    # `(+15 pts)` is the price of an upgrade.
    is_an_upgrade = price is not None and "(+" in price[0]
    if bullets or is_an_upgrade or _DETAIL.match(text):
        return Line(number, LineShape.DETAIL, text, _without_prices(text), depth=depth, bullet=bullets[:1])
    if price:
        return _read_priced(number, text, price)
    # The official app puts a bullet on only the first line of a run.
    if _COUNT.match(text) and previous.shape is LineShape.DETAIL and not _DETAIL.match(previous.name):
        return Line(number, LineShape.DETAIL, text, text, depth=previous.depth)
    return Line(number, LineShape.LOOSE, text, text, depth=depth)


def _read_priced(number: int, text: str, price: re.Match[str]) -> Line:
    name = text[: price.start()]
    tag = _TAG.match(name)
    if tag:
        name = name[tag.end() :]
    rest = _without_prices(text[price.end() :]).lstrip(": ")
    return Line(number, LineShape.PRICED, text, name, rest, points_in(price[0]))
