"""Cards in any of their formats, for one roster or for a folder of them."""

import os
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from catconv.cards.deck import Deck
from catconv.cards.layout import Design
from catconv.cards.run import CardMaker
from catconv.errors import CatconvError
from catconv.formats.atomic import write_atomically
from catconv.validation.run import Settings

SUFFIXES = {"text": ".txt", "markdown": ".md", "json": ".json", "html": ".html", "pdf": ".pdf"}
_FORMS = {suffix: form for form, suffix in SUFFIXES.items()} | {".htm": "html", ".markdown": "markdown"}
_CHOICES = {"paper": ("a4", "letter"), "size": ("sheet", "page", "small"), "theme": ("colour", "ink")}


def form_named(path: Path) -> str | None:
    return _FORMS.get(path.suffix.lower())


def form_required(path: Path) -> str:
    if form := form_named(path):
        return form
    raise CatconvError("the name gives no format; end it in .html, .pdf, .md, .json or .txt", str(path))


def write_cards(
    deck: Deck,
    path: str | os.PathLike[str],
    *,
    paper: str = "a4",
    size: str = "sheet",
    theme: str = "colour",
    font_size: float | None = None,
    template: str | os.PathLike[str] | None = None,
    tick: Collection[str] = (),
) -> None:
    """Write cards in the format that the file's name gives. The options are those of `catconv cards`."""
    for name, value in ("paper", paper), ("size", size), ("theme", theme):
        if value not in _CHOICES[name]:
            raise CatconvError(f"{name} is one of {', '.join(_CHOICES[name])}, not {value!r}")
    own = None if template is None else Path(template)
    stats = [tick] if isinstance(tick, str) else tick
    write_atomically(path, printed(deck, Design(form_required(Path(path)), paper, size, theme, font_size, own, stats)))


def printed(deck: Deck, design: Design) -> bytes:
    """Each format's libraries take long to load, so only the one that is asked for is."""
    if design.form == "json":
        from catconv.cards.writers.json import as_cards_json

        return as_cards_json(deck)
    if design.form == "text":
        from catconv.cards.writers.text import as_text

        return as_text(deck, design.width, design.tick).encode()
    if design.form == "markdown":
        from catconv.cards.writers.markdown import as_markdown

        return as_markdown(deck, design.tick).encode()
    from catconv.cards.writers.html import as_html
    from catconv.cards.writers.pdf import as_pdf

    html = as_html(deck, design)
    return as_pdf(html) if design.form == "pdf" else html.encode()


class Printer:
    """One roster after another. An error is returned, so that the rest of a folder is still printed."""

    def __init__(self, job: tuple[Settings, Design]) -> None:
        settings, self._design = job
        self._maker = CardMaker(settings)

    def __call__(self, file: str) -> bytes | CatconvError:
        try:
            return printed(self._maker(file), self._design)
        except CatconvError as error:
            return error


def files_for(rosters: Sequence[str], source: Path, output: Path, form: str) -> list[Path]:
    """A file in `output` for each roster under `source`. Two that differ only in their extension keep it."""
    names = [Path(os.path.relpath(roster, source)) for roster in rosters]
    stems = Counter(str(name.with_suffix("")).casefold() for name in names)
    return [
        output / f"{name if stems[str(name.with_suffix('')).casefold()] > 1 else name.with_suffix('')}{SUFFIXES[form]}"
        for name in names
    ]


def without_earlier_cards(files: Sequence[str], source: Path, output: Path) -> list[str]:
    """The files of a folder, less what an earlier run wrote into it or into a folder within it."""
    source, output = source.resolve(), output.resolve()
    if output == source:
        return [file for file in files if form_named(Path(file)) not in ("html", "pdf", "markdown")]
    return [file for file in files if source not in output.parents or output not in Path(file).resolve().parents]
