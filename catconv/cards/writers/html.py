"""Cards as one HTML file that loads nothing and runs nothing."""

import traceback
from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup, escape

from catconv.cards.deck import BOX, Deck
from catconv.cards.layout import Design, lay_out
from catconv.cards.sizes import SHEET_WIDTH, SMALL_WIDTH, fits_a_sleeve, has_two_sides, pairs
from catconv.errors import CatconvError
from catconv.formats.reader import read_file
from catconv.output.markup import spans
from catconv.output.values import one_line, priced

_TEMPLATES = Path(__file__).parents[1] / "templates"
# A table keeps words whole up to this length. Past it they are broken, or the table would leave the page.
_LONGEST_WORD = 16


def as_html(deck: Deck, design: Design) -> str:
    font_size = design.font_size or (7 if design.size == "small" else 8)
    if design.size == "small":
        layout = lay_out(deck, int(SMALL_WIDTH * 7 / font_size), design.tick, fits_a_sleeve)
    else:
        layout = lay_out(deck, int(SHEET_WIDTH * 8 / font_size), design.tick)
    values = {**layout._asdict(), "design": design._replace(template=None), "font_size": font_size, "user_css": ""}
    if design.template is None:
        return _environment().get_template("cards.html").render(values)
    source = _source(design.template)
    if design.template.suffix.lower() == ".css":
        # In CSS this escape means the same character, and it cannot end the <style> element.
        return _environment().get_template("cards.html").render(values, user_css=Markup(source.replace("</", "<\\/")))
    return _users_own(source, values, str(design.template))


def _source(template: Path) -> str:
    from charset_normalizer import from_bytes

    text = from_bytes(read_file(template)).best()
    if text is None:
        raise CatconvError("is not text: a template is a Jinja file or a .css file", str(template))
    if not str(text).strip():
        raise CatconvError("is empty", str(template))
    return str(text)


def _users_own(source: str, values: dict[str, object], file: str) -> str:
    try:
        return _environment().from_string(source).render(values)
    except TemplateSyntaxError as error:
        raise CatconvError(f"the template cannot be read: {error.message}", file, error.lineno) from None
    except Exception as error:  # A template is a program, and may raise anything.
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "<template>"]
        raise CatconvError(f"the template failed: {error}", file, lines[-1] if lines else None) from None


def _environment() -> SandboxedEnvironment:
    # Players pass templates on, so one gets no way to the machine.
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: _text(value) if type(value) is str else value,
    )
    environment.filters.update(rich=_rich, priced=priced, pairs=pairs)
    environment.tests["two_sided"] = has_two_sides
    environment.tests["unbroken"] = lambda text: any(len(word) > _LONGEST_WORD for word in text.split())
    return environment


def _text(text: str) -> Markup:
    return Markup("<br>").join(map(one_line, text.splitlines()))


def _rich(text: str) -> Markup:
    """Rule text with its markup rendered, its line breaks kept and its boxes drawn."""
    pieces = []
    for span in spans(text):
        piece = str(escape(span.text)).replace("\n", "<br>").replace(BOX, '<span class="box"></span>')
        piece = f'<span class="keyword">{piece}</span>' if span.keyword else piece
        piece = f"<i>{piece}</i>" if span.italic else piece
        pieces.append(f"<b>{piece}</b>" if span.bold else piece)
    return Markup("".join(pieces))
