"""Pasted text as lines, each with its shape. One grammar covers BattleScribe, New Recruit and the official app."""

import re
from collections.abc import Iterator

from catconv.exact import Number, parse_number
from catconv.lists.model import Line, LineShape

# No real line is a tenth as long, and the patterns below then need not be linear.
LONGEST_LINE = 4000

# Stands before the name of a child force in the text that we write, once for each level.
NESTED = "> "

_INVISIBLE = re.compile("[\u200b-\u200d\u2060\ufeff]|\\*\\*")
_QUOTED = re.compile(r"(?:> ?)+")
_RULE = re.compile(r"[-+=_*~#`. ]*|```\w*")
# Windows-1252 has no hollow bullet and saves it as `?`, and word processors type it as `o`.
_HOLLOW = "◦○?o"
_BULLET = re.compile(r" *(?:[•◦·▪●○‣] *|[-*–.?] +|o +(?=\d+ ?x ))*")
_AMOUNT = r"-?\d+(?:[,.' ]\d+)*"
_POINTS = re.compile(rf"({_AMOUNT}) ?(?:pts?|points?)\b", re.IGNORECASE)
_PRICE = rf" ?(?:\[[-+]?\d[^\[\]]*\]|\(\+?{_AMOUNT} ?(?:pts?|points?)\))"
# What stands in quotes is a name of the player's own, whatever it looks like.
_PRICE_OR_QUOTE = re.compile(rf' "[^"]*"|(?P<price>{_PRICE})', re.IGNORECASE)
_TAG = re.compile(r"[A-Za-z]{2,12}\d{1,3}: ")
_DETAIL = re.compile(r"\d+ with |enhancements?:", re.IGNORECASE)
_COUNT = re.compile(r"\d+ ?[x×] ", re.IGNORECASE)
_FOOTER = re.compile(r"(?:exported|created|generated) (?:with|by) |\+\+ total\b", re.IGNORECASE)
_FRAMED = re.compile(r"(\+{1,3}) ?([^+].*?) ?\1")
_FIELD = re.compile(r"\+ ?([^:+]+):(.*)")


def points_in(text: str) -> Number | None:
    """The last number of points in a text, however its thousands are marked."""
    found = _POINTS.findall(text)
    return _amount(found[-1]) if found else None


def number_of_points(text: str) -> Number | None:
    """`2000`, `2,000` or `2000 pts`."""
    found = _POINTS.fullmatch(text.strip())
    return _amount(found[1] if found else text)


def _amount(text: str) -> Number | None:
    return parse_number(re.sub(r"(?<=\d)[,.' ](?=\d{3}\b)", "", text))


def without_prices(text: str) -> str:
    return _PRICE_OR_QUOTE.sub(lambda found: "" if found["price"] else found[0], text)


def lines_of(text: str) -> Iterator[Line]:
    """Every line that says something, with the number that an editor shows for it."""
    previous = Line(0, LineShape.LOOSE, "", "")
    for number, written in enumerate(map(str.rstrip, text.split("\n")), 1):
        if not written:
            continue
        plain = re.sub(r"\s", " ", _INVISIBLE.sub("", written[: LONGEST_LINE + 1]).expandtabs(4)).rstrip()
        if quote := _QUOTED.match(plain):
            plain = plain[quote.end() :]
        if len(written) > LONGEST_LINE:
            yield Line(number, LineShape.LOOSE, plain[:80] + "…", plain[:80] + "…")
        elif not _RULE.fullmatch(plain):
            previous = _marked(number, " ".join(plain.split()), previous) or _unmarked(number, plain, previous)
            yield previous


def _marked(number: int, text: str, previous: Line) -> Line | None:
    """A line whose first sign or words say what it is."""
    bare = without_prices(text.lstrip("# "))
    if _FOOTER.match(bare):
        return Line(number, LineShape.FOOTER, text, bare, price=points_in(text))
    if framed := _FRAMED.fullmatch(bare):
        shape = (LineShape.HEADING, LineShape.FORCE, LineShape.TITLE)[len(framed[1]) - 1]
        return Line(number, shape, text, framed[2].lstrip(NESTED), price=points_in(text), depth=_nesting(framed[2]))
    if text.startswith("#"):
        return Line(number, LineShape.HEADING, text, bare)
    if field := _FIELD.fullmatch(text):
        return Line(number, LineShape.FIELD, text, field[1].strip(), field[2].strip())
    if text.startswith("&") and previous.shape is LineShape.FIELD:
        return Line(number, LineShape.FIELD, text, previous.name, text[1:].strip())
    return None


def _nesting(force: str) -> int:
    return force[: len(force) - len(force.lstrip(NESTED))].count(NESTED[0])


def _unmarked(number: int, plain: str, previous: Line) -> Line:
    margin = _BULLET.match(plain)
    assert margin is not None
    bullets, text = margin[0].strip(), " ".join(plain[margin.end() :].split())
    # A hollow bullet is a level deeper than a solid one, even where pasting has lost the indentation.
    depth = margin.end() + 2 * any(sign in bullets for sign in _HOLLOW)
    price = next((found for found in _PRICE_OR_QUOTE.finditer(text) if found["price"]), None)
    if not bullets and price and "(+" not in price[0] and not _DETAIL.match(text):
        name, rest = text[: price.start()], without_prices(text[price.end() :]).lstrip(": ")
        tag = _TAG.match(name)
        return Line(number, LineShape.PRICED, text, name[tag.end() :] if tag else name, rest, points_in(price[0]))
    if bullets or price or _DETAIL.match(text):
        return Line(number, LineShape.DETAIL, text, without_prices(text), depth=depth, bullet=bullets[:1])
    if _COUNT.match(text) and previous.shape is LineShape.DETAIL and not _DETAIL.match(previous.name):
        # The official app puts a bullet on only the first line of a run.
        return Line(number, LineShape.DETAIL, text, text, depth=previous.depth)
    return Line(number, LineShape.LOOSE, text, text, depth=depth)
