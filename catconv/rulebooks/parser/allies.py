"""The units of other factions that an army may take.

    faction: Highlanders
    allies: {Lowlanders: 25%}

gives the Highlanders one `Alliance`: every unit of the Lowlanders, for at most a quarter of the points.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from catconv.names import did_you_mean
from catconv.rulebooks.model.book import Alliance, Book
from catconv.rulebooks.model.language import label_of
from catconv.rulebooks.model.static import holds_statically
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.words.expressions import Vocabulary

_KEYS = ("from", "to", "only", "at most")


class _Terms(NamedTuple):
    """One alliance as it is written. Any of these may be absent."""

    factions: WrittenValue
    hosts: WrittenValue
    only: WrittenValue
    most: WrittenValue


def read_allies(page: WrittenValue, book: Book, vocabulary: Vocabulary) -> None:
    """Add a page's alliances to its faction's army or, if it has no faction, to that of each."""
    for item in page["allies"].each():
        if not book.factions:
            raise item.error("allies come from other factions, and the game has none")
        for terms in _terms_in(item):
            hosts = terms.hosts if terms.hosts.value else page["faction"]
            _add_alliances(terms, _read_factions(hosts, vocabulary), book, vocabulary)


def _terms_in(item: WrittenValue) -> Iterator[_Terms]:
    """Yield the alliances of `Lowlanders`, `25%`, `{Lowlanders: 25%}` or a mapping with `from`."""
    absent = item.with_value(None)
    if item.has_any(*_KEYS):
        yield _Terms(item["from"], item["to"], item["only"], item["at most"])
    elif item.is_mapping:
        for name, details in item.items():
            most = details["at most"] if details.is_mapping else details
            yield _Terms(details.with_value(name), absent, details["only"], most)
    elif item.is_number or item.text.endswith("%"):
        yield _Terms(absent, absent, absent, item)
    else:
        yield _Terms(item, absent, absent, absent)


def _read_factions(written: WrittenValue, vocabulary: Vocabulary) -> list[str]:
    """Return the factions that are named, by themselves or through a list. `any`, or nothing, is all of them."""
    known = vocabulary.allies.factions
    if written.value in (None, "any"):
        return list(known.values())
    factions = []
    for item in written.each():
        for name in vocabulary.members(item):
            if vocabulary.fold(name.text) not in known:
                raise name.error(f"no faction is called {name.text!r}{did_you_mean(name.text, known.values())}")
            factions.append(known[vocabulary.fold(name.text)])
    return factions


def _add_alliances(terms: _Terms, hosts: list[str], book: Book, vocabulary: Vocabulary) -> None:
    factions = _read_factions(terms.factions, vocabulary)
    units = [unit for unit in book.units if unit.faction in factions]
    label = "allies"
    if terms.only.value:
        only = vocabulary.read_condition(terms.only)
        units = [unit for unit in units if holds_statically(only, unit, unit, terms.only)]
        label = f"allied {label_of(only)}"
    if terms.factions.value not in (None, "any"):
        label += f" from {' and '.join(terms.factions.texts)}"
    most = vocabulary.read_limit(terms.most)

    is_used = False
    for host in hosts:
        if of_others := tuple(unit for unit in units if unit.faction != host):
            book.armies[host].alliances.append(Alliance(of_others, most, label))
            is_used = True
    if not is_used:
        raise terms.factions.error("no unit of another faction fits these `allies`")
