"""Cards as Markdown, in which a name that looks like a link, a tag or a table stays a name."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from catconv.cards.deck import Deck
from catconv.cards.faces import Face, Labelled, Paragraph, times
from catconv.cards.layout import DeckLayout, lay_out
from catconv.cards.tables import ProfileTable
from catconv.output.markup import lines_of, spans

_WIDTH = 200
# Signs that mean something anywhere, those that start a bare link, and those that start a list or a rule.
_SIGNS = re.compile(r"[\\`*_\[\]<>|#&~$@]|:(?=//)|(?<=www)\.|^[-+=](?![0-9])|(?<=\d)[.)](?=\s|$)", re.IGNORECASE)


def as_markdown(deck: Deck, tick: Collection[str] = ()) -> str:
    layout = lay_out(deck, _WIDTH, tick)
    blocks = list(_summary(layout))
    for title, faces in ("Units", layout.units), ("Army rules", layout.army):
        blocks += [f"## {title}", *(block for face in faces for block in _face(face))] if faces else []
    for index in layout.indexes:
        blocks += [f"## By {_text(index.field)}", _bullets(map(_labelled, index.entries))]
    blocks += ["## Glossary", *map(_paragraph, layout.glossary)] if layout.glossary else []
    return "\n\n".join(filter(None, blocks)) + "\n"


def _escaped(text: str) -> str:
    return _SIGNS.sub(r"\\\g<0>", text).replace("\n", "<br>")


def _text(text: str) -> str:
    return _escaped("\n".join(lines_of(text)))


def _bold(escaped: str) -> str:
    """Stars work only around a word, so anything else gets the tag."""
    return f"**{escaped}**" if escaped[:1].isalnum() and escaped[-1:].isalnum() else escaped and f"<b>{escaped}</b>"


def _rich(text: str) -> str:
    pieces = []
    for bold, run in groupby(spans(text), key=lambda span: span.bold):
        piece = _escaped("".join(span.text.upper() if span.keyword else span.text for span in run))
        pieces.append(_bold(piece) if bold else piece)
    return "".join(pieces)


def _grid(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    header = list(header)
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _labelled(item: Labelled) -> str:
    return ": ".join(filter(None, (_bold(_text(item.label)), _rich(item.text))))


def _summary(layout: DeckLayout) -> Iterator[str]:
    deck = layout.deck
    yield f"# {_text(deck.name)}"
    yield " · ".join(filter(None, (_text(deck.game), _text(layout.points), _bold(layout.verdict))))
    yield _bullets(map(_text, layout.problems))
    yield _text(deck.notes)
    for force in layout.forces:
        yield f"{'#' * min(force.depth + 2, 6)} {_text(', '.join(filter(None, (force.name, force.price))))}"
        yield _text(force.notes)
        if force.rows:
            yield _grid(("Unit", "Role", "Models", "Cost"), (map(_text, row[:4]) for row in force.rows))
        yield _text(force.settings)


def _face(face: Face) -> Iterator[str]:
    yield f"### {_text(times(face.card.copies, face.card.name))}"
    yield _text(" · ".join(filter(None, (face.subtitle, face.price))))
    yield face.card.notes and f"> {_text(face.card.notes)}"
    yield from map(_table, face.stat_lines)
    yield " · ".join(map(_rich, face.rolls))
    yield from map(_table, face.tables)
    yield _bullets(": ".join(filter(None, (_bold(_text(i.label)), _text(i.text)))) for i in face.composition)
    for prose in face.prose:
        yield f"#### {_text(prose.type)}"
        yield from map(_paragraph, prose.paragraphs)
        yield ", ".join(map(_rich, prose.names))
    yield from map(_labelled, face.footer)
    yield _bullets(" · ".join(map(_labelled, row)) for row in face.ticks)


def _table(table: ProfileTable) -> str:
    noted = list(dict.fromkeys(label for row in table.rows for label, _ in row.notes))
    header = map(_text, (table.type, *(column.name for column in table.columns), *noted))
    rows = (
        map(_rich, (times(row.number, row.name), *row.cells, *(dict(row.notes).get(label, "") for label in noted)))
        for row in table.rows
    )
    return _grid(header, rows)


def _paragraph(paragraph: Paragraph) -> str:
    name = _bold(_escaped("".join(span.text for span in spans(paragraph.name))))
    if len(paragraph.fields) == 1 and not paragraph.fields[0].label:
        return f"{name}: {_rich(paragraph.fields[0].text)}"
    return f"{name}\n\n{_bullets(map(_labelled, paragraph.fields))}"
