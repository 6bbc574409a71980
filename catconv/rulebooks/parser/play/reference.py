"""The `quick reference` of a rulebook's pages."""

from __future__ import annotations

from catconv.rulebooks.model.language import conjunction
from catconv.rulebooks.model.reference import (
    Passage,
    PassageKind,
    PassageLine,
    ReferencePart,
    ReferenceTable,
    StatTotals,
)
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.words.expressions import Vocabulary

_TABLE = "table"
_TOTALS = "totals"
_CONTENT_KEYS = (*PassageKind, _TOTALS, _TABLE)


def read_reference(pages: list[WrittenValue], vocabulary: Vocabulary) -> list[ReferencePart]:
    """Return the parts of every section, in order. Those in a faction's file are for its armies alone."""
    parts = []
    for page in pages:
        for title, section in page["quick reference"].items():
            in_faction = vocabulary.read_faction_condition(page)
            in_section = vocabulary.read_condition(section.get("when"))
            written_parts = section.get("parts") or section
            for written in written_parts.each():
                when = conjunction(in_faction, in_section, vocabulary.read_condition(written.get("when")))
                parts.append(ReferencePart(title, when, _read_content(written, vocabulary)))
    return parts


def _read_content(part: WrittenValue, vocabulary: Vocabulary) -> Passage | ReferenceTable | StatTotals:
    if not part.is_mapping:
        return Passage(PassageKind.TEXT, _read_lines(part))
    keys = [key for key in _CONTENT_KEYS if part.get(key)]
    if len(keys) != 1:
        raise part.error("a part has exactly one of `text`, `steps`, `terms`, `totals` and `table`")
    (key,) = keys
    if key == _TABLE:
        return _read_table(part[key])
    if key == _TOTALS:
        return StatTotals({label: vocabulary.read_stat(stat) for label, stat in part[key].items()})
    return Passage(PassageKind(key), _read_lines(part[key]))


def _read_lines(written: WrittenValue) -> tuple[PassageLine, ...]:
    """Read a text, a mapping of labels to texts, or a list of either."""
    lines = []
    for item in written.each():
        if item.is_mapping:
            lines += [PassageLine(label, text.text) for label, text in item.items()]
        else:
            lines.append(PassageLine("", item.text))
    return tuple(lines)


def _read_table(written: WrittenValue) -> ReferenceTable:
    header, *rows = written.each()
    width = len(header.texts)
    for row in rows:
        cells = len(row.texts)
        if cells != width:
            advice = "; put a cell with a comma in quotes" if cells > width else ""
            raise row.error(f"the table's first row has {width} cells, and this one has {cells}{advice}")
    return ReferenceTable(header.texts, tuple(row.texts for row in rows))
