"""An export that was made on another catalogue of the game, put on the rulebook by its names."""

from __future__ import annotations

from catconv.engine.roster import Roster
from catconv.findings import Finding
from catconv.formats.document import Document
from catconv.lists.army_list import ArmyList, Item
from catconv.lists.transcript import Written, recorded_transcript
from catconv.rulebooks.checking import roster_of
from catconv.rulebooks.rulebook import Rulebook


def roster_of_export(rulebook: Rulebook, export: Document) -> tuple[Roster, list[Finding]]:
    transcript = recorded_transcript(export)
    items = tuple(map(_item, transcript.army))
    army_list = ArmyList(export.file, items, name=transcript.name, faction=transcript.faction, limit=transcript.limit)
    return roster_of(rulebook, army_list)


def _item(written: Written) -> Item:
    return written.item._replace(items=tuple(map(_item, written.below)))
