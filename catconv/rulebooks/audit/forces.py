"""Forces that are missing or extra, slots whose limits differ, and units that stand in another slot."""

from __future__ import annotations

from math import inf

from catconv.data.entries import Entry
from catconv.engine.logic.constraints import bounds
from catconv.engine.members import ForceState
from catconv.names import singular
from catconv.rulebooks.aliases import Aliases
from catconv.rulebooks.audit.findings import Drift, Report, both_sides, for_faction
from catconv.rulebooks.audit.limits import AllowedRange, in_words
from catconv.rulebooks.audit.pairs import Pair, PairKind
from catconv.rulebooks.audit.trials import TrialArmy
from catconv.rulebooks.model.book import BookEntry


def compare_forces(armies: list[TrialArmy], roots: list[Pair], glossary: Aliases, report: Report) -> None:
    catalogue, book = armies[0].catalogue, glossary.sites.book
    if not any(force.slots for force in book.forces) and len(book.forces) == 1:
        return
    entries = [each for top in catalogue.force_entries for each in (top, *top.forces)]
    paired = {entry: found[0] for entry in entries if (found := glossary.forces.find(entry.name))}
    units = [pair for pair in roots if pair.kind is PairKind.UNIT]
    for entry in entries:
        if entry in paired:
            _slots(armies, entry, paired[entry], report)
        elif not entry.hidden and any(unit.option.entry.primary in entry.slots for unit in units):
            report.add(Drift.EXTRA, entry.target, entry.name, "the book has no such force")
    for force in book.forces:
        if force not in paired.values() and any(force.faction in ("", army.faction) for army in armies):
            fact = "the catalogue lacks this force"
            report.add(Drift.MISSING, catalogue.file.root, force.name, fact, source=force.location)
    slots = {singular(slot.what.label): slot.what for force in book.forces for slot in force.slots}
    for unit in units:
        primary = catalogue.category(unit.option.entry.primary or "")
        slot = slots.get(singular(primary.name)) if primary else None
        if slot and not slot.names & unit.book_entry.names:
            ours = next((each.label for each in slots.values() if each.names & unit.book_entry.names), "in no slot")
            report.on(Drift.LIMIT, unit, f"is {both_sides(slot.label, ours)}")


def _slots(armies: list[TrialArmy], entry: Entry, force: BookEntry, report: Report) -> None:
    """A faction is named only for a limit that it changes."""
    said: set[tuple[str, str, float, float]] = set()
    for army in armies:
        theirs, ours = _spans(army.force(entry)), _spans(army.book_force(force))
        for slot in force.slots if force.faction in ("", army.faction) else ():
            name = singular(slot.what.label)
            link, found = theirs.get(name, (entry, AllowedRange(0, 0)))
            for word, had, due in zip(("fewest", "most"), found, ours[name][1], strict=True):
                if had != due and (name, word, had, due) not in said:
                    said.add((name, word, had, due))
                    faction = for_faction(army) if army.choice else ""
                    fact = f"{faction}the {word} is {both_sides(in_words(had), in_words(due))}"
                    at = link.link or link.target
                    report.add(Drift.LIMIT, at, slot.what.label, fact, unit=entry.name, source=force.location)


def _spans(force: ForceState) -> dict[str, tuple[Entry, AllowedRange]]:
    force.roster.settle()
    found = {}
    for id, entry in force.entry.slots.items():
        least, most = bounds(force.slot(id), ("parent", "force"))
        found[singular(entry.name)] = entry, AllowedRange(float(least), inf if most is None else float(most))
    return found
