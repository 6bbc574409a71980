"""Cards for a terminal, fitted to its width."""

from collections.abc import Collection, Iterator

from catconv.cards.deck import Deck
from catconv.cards.faces import Face, Labelled, Paragraph, times
from catconv.cards.layout import DeckLayout, lay_out
from catconv.cards.tables import ProfileTable
from catconv.output.grid import grid, wrapped
from catconv.output.lines import log_line
from catconv.output.markup import lines_of, unmarked

_NARROWEST = 36
_WIDEST = 140


def as_text(deck: Deck, width: int, tick: Collection[str] = ()) -> str:
    width = min(max(width, _NARROWEST), _WIDEST)
    layout = lay_out(deck, width, tick)
    blocks = list(_summary(layout, width))
    for face in (*layout.units, *layout.army):
        blocks += _face(face, width)
    for index in layout.indexes:
        blocks += [_heading(f"By {index.field}", "", width), wrapped(map(_labelled, index.entries), width)]
    if layout.glossary:
        blocks += [_heading("Glossary", "", width), *(_paragraph(entry, width) for entry in layout.glossary)]
    return "".join(f"{log_line(line)}\n" for line in "\n\n".join(filter(None, blocks)).split("\n"))


def _heading(title: str, aside: str, width: int) -> str:
    title, aside = " ".join(lines_of(title)), " ".join(lines_of(aside))
    fits = len(title) + len(aside) + 2 <= width
    text = (title + aside.rjust(width - len(title))).rstrip() if fits else wrapped((title, aside), width)
    return f"{text}\n{'=' * width}"


def _labelled(item: Labelled) -> str:
    return ": ".join(filter(None, (item.label, unmarked(item.text))))


def _summary(layout: DeckLayout, width: int) -> Iterator[str]:
    deck = layout.deck
    facts = deck.game, layout.verdict, *(f"- {problem}" for problem in layout.problems), deck.notes
    yield f"{_heading(deck.name, layout.points, width)}\n{wrapped(facts, width)}"
    for force in layout.forces:
        title = "> " * force.depth + ", ".join(filter(None, (force.name, force.price)))
        yield wrapped((title, force.notes, force.settings), width)
        if force.rows:
            columns = zip(("Unit", "Role", "Models", "Cost"), *(row[:4] for row in force.rows), strict=True)
            header, *rows = zip(*(c for index, c in enumerate(columns) if not index or any(c[1:])), strict=True)
            yield grid(header, rows, width)


def _face(face: Face, width: int) -> Iterator[str]:
    heading = _heading(times(face.card.copies, face.card.name), face.price, width)
    yield f"{heading}\n{wrapped((face.subtitle, face.card.notes), width)}".rstrip()
    yield from (_table(table, width) for table in face.stat_lines)
    yield wrapped(map(unmarked, face.rolls), width)
    yield from (_table(table, width) for table in face.tables)
    yield wrapped((": ".join(filter(None, item)) for item in face.composition), width)
    for prose in face.prose:
        title = wrapped([f"{prose.type}: {', '.join(map(unmarked, prose.names))}"], width)
        yield "\n".join((title, *(_paragraph(paragraph, width, "  ") for paragraph in prose.paragraphs)))
    yield wrapped((*map(_labelled, face.footer), *("   ".join(map(_labelled, row)) for row in face.ticks)), width)


def _table(table: ProfileTable, width: int) -> str:
    header = table.type, *(column.name for column in table.columns)
    rows = [[unmarked(cell) for cell in (times(row.number, row.name), *row.cells)] for row in table.rows]
    notes = [unmarked(f"{row.name}, {label}: {text}") for row in table.rows for label, text in row.notes]
    return f"{grid(header, rows, width)}\n{wrapped(notes, width)}".rstrip()


def _paragraph(paragraph: Paragraph, width: int, indent: str = "") -> str:
    fields = "\n".join(map(_labelled, paragraph.fields))
    separator = "\n" if paragraph.fields[0].label else ": "
    return wrapped([unmarked(paragraph.name) + separator + fields], width, indent)
