"""Stats that differ: as printed, for one faction, or with an option that changes them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from catconv.data.catalogue import Catalogue
from catconv.data.elements import Element
from catconv.data.game import GameData
from catconv.engine.members import SelectionState
from catconv.engine.profiles import ShownProfile, profiles_of
from catconv.names import folded, singular, stems
from catconv.rulebooks.audit.findings import Drift, Report, both_sides
from catconv.rulebooks.audit.pairs import Pair, PairKind
from catconv.rulebooks.audit.trials import Trial, TrialArmy
from catconv.rulebooks.model.book import Book, BookEntry
from catconv.rulebooks.model.language import Scope

_MARKS = str.maketrans({"”": "", "″": "", '"': "", "–": "-", "—": "-", "−": "-"})
_PLUS_SIGN = re.compile(r"^\+(?=\d)")


class Cell(NamedTuple):
    """One stat of one of the catalogue's profiles."""

    profile: Element
    stat: str


class Values(NamedTuple):
    theirs: str
    ours: str


def meaning(value: str, stat: str) -> list[str]:
    """Neither spacing, case, inch marks, the stat's own name in front, nor the order of keywords counts."""
    text = "".join(value.translate(_MARKS).replace("''", "").casefold().split())
    text = re.sub(rf"^{re.escape(stat.casefold())}(?=\d)", "", text)
    return sorted(_PLUS_SIGN.sub("", part) for part in text.split(",") if part not in ("", "-"))


def _abbreviates(short: str, long: str) -> bool:
    letters = iter(folded(long))
    return folded(short)[:1] == folded(long)[:1] and all(letter in letters for letter in folded(short))


@lru_cache(maxsize=1024)
def _same_columns(ours: tuple[str, ...], theirs: tuple[str, ...]) -> dict[str, str]:
    """The catalogue's name for each of the book's stats: the same, or else the only one that is longer or shorter."""
    by_name = {singular(name): name for name in theirs}
    found = {name: by_name[singular(name)] for name in ours if singular(name) in by_name}
    for name in ours:
        left = [each for each in theirs if each not in found.values()]
        alike = [each for each in left if _abbreviates(name, each) or _abbreviates(each, name)]
        if name not in found and len(alike) == 1:
            found[name] = alike[0]
    return found


class Stats:
    def __init__(self, armies: list[TrialArmy], report: Report) -> None:
        self.armies = armies
        self.report = report
        self._known = _known_stats(armies[0].sites.book, [armies[0].catalogue])
        self._printed: dict[Pair, dict[Cell, Values]] = {}
        self._compared: set[tuple[object, ...]] = set()

    def compare(self, pair: Pair) -> None:
        if pair.kind in (PairKind.EXTRA, PairKind.WRAPPER) or (
            pair.repeat and pair.kind in (PairKind.UNIT, PairKind.MODEL)
        ):
            return
        is_model = pair.kind is PairKind.MODEL or (pair.kind is PairKind.UNIT and not pair.plain_models())
        key = pair.book_entry, *(element for info in pair.option.entry.infos for element in info.elements)
        if pair.book_entry.profiles and is_model:
            self._as_printed(pair)
            self._by_faction(pair)
        elif pair.book_entry.profiles and pair.kind is not PairKind.UNIT and key not in self._compared:
            self._compared.add(key)
            self._as_printed(pair)
        if pair.kind is PairKind.BOUGHT and pair.book_entry.gives and not pair.part:
            self._with_option(pair)

    def _as_printed(self, pair: Pair) -> None:
        """A faction's own thing may be printed with that faction's changes in it."""
        cells = self._printed_for(pair)
        has_its_own = any(profile.name == pair.book_entry.name for profile in pair.book_entry.profiles)
        is_bundle = pair.kind in (PairKind.BOUGHT, PairKind.GIVEN) and pair.children
        if not cells and has_its_own and not is_bundle:
            self.report.on(Drift.MISSING, pair, "the catalogue lacks its profile", pair.option.entry.target)
        own = [army for army in self.armies[1:] if pair.factions and army.admits(pair)]
        changed = self._of(Trial(own[0], pair), pair) if own else {}
        for cell, (theirs, ours) in cells.items():
            if _differ(cell, theirs, ours) and _differ(cell, theirs, changed.get(cell, cells[cell]).ours):
                self._say(pair, cell, f"{cell.stat} {_difference(cell, theirs, ours)}")

    def _printed_for(self, pair: Pair) -> dict[Cell, Values]:
        if pair not in self._printed:
            self._printed[pair] = self._of(Trial(self.armies[0], pair), pair)
        return self._printed[pair]

    def _by_faction(self, model: Pair) -> None:
        for army in self.armies[1:]:
            if army.admits(model):
                self._changes(model, self._of(Trial(army, model), model), f"for {army.faction}")

    def _with_option(self, option: Pair) -> None:
        """Only the stats that the book lets the option change are compared."""
        holder = next((pair for pair in reversed(option.lineage) if pair.kind in (PairKind.UNIT, PairKind.MODEL)), None)
        if holder is None or not any(army.admits(option) for army in self.armies):
            return
        trial = Trial(self.armies[0], option)
        models = trial.models if holder.kind is PairKind.UNIT else {holder: trial.models[holder]}
        for model, selection in (models or {holder: trial.their_unit}).items():
            if model is holder or model.parent is holder:
                cells = self._cells(selection, trial.held(model.book_entry), model.book_entry)
                given = {cell: values for cell, values in cells.items() if cell.stat in option.book_entry.gives}
                self._changes(model, given, f"with {option.option.name}")

    def _changes(self, model: Pair, cells: dict[Cell, Values], cause: str) -> None:
        """A stat that is wrong as printed has been reported, and is not held against every change to it."""
        printed = self._printed_for(model)
        for cell, now in cells.items():
            before = printed.get(cell)
            if before and _differ(cell, *now) and not _differ(cell, *before):
                if not _differ(cell, now.theirs, before.theirs):
                    fact = f"the book changes {cell.stat}, and the catalogue does not"
                elif not _differ(cell, now.ours, before.ours):
                    fact = f"the catalogue changes {cell.stat}, and the book does not"
                else:
                    fact = f"{cell.stat} is {both_sides(*now)}"
                self._say(model, cell, f"{cause}, {fact}")

    def _say(self, pair: Pair, cell: Cell, fact: str) -> None:
        name = cell.profile.node.get("name") or pair.option.name
        unit = pair.unit.option.name if pair.kind is PairKind.MODEL and pair.unit else ""
        self.report.add(Drift.STAT, cell.profile, name, fact, unit=unit, source=pair.book_entry.location)

    def _of(self, trial: Trial, pair: Pair) -> dict[Cell, Values]:
        return self._cells(trial.theirs, trial.held(pair.book_entry), pair.book_entry)

    def _cells(self, theirs: SelectionState, ours: SelectionState, book_entry: BookEntry) -> dict[Cell, Values]:
        """A model with no stats of its own has those that stand on its unit."""
        holder = theirs
        is_bare = not any(info.tag == "profile" for info in theirs.entry.infos)
        if is_bare and isinstance(theirs.parent, SelectionState) and Scope.MODEL in book_entry.kinds:
            holder = theirs.parent
        elements = {info.target.id: info.target for info in holder.entry.infos}
        shown = [profile for profile in profiles_of(holder) if profile.id.rpartition("::")[2] in elements]
        found = {}
        for profile in profiles_of(ours):
            for other in self._matching(profile, shown, book_entry):
                values = {each.name: each.value for each in other.characteristics}
                columns = self._columns(profile, other)
                for stat, _, value in profile.characteristics:
                    if stat in columns:
                        cell = Cell(elements[other.id.rpartition("::")[2]], stat)
                        found[cell] = Values(values[columns[stat]].strip(), value)
        return found

    def _matching(
        self, profile: ShownProfile, others: list[ShownProfile], book_entry: BookEntry
    ) -> Iterator[ShownProfile]:
        """The one that has most of its stats and its name. A thing's own stat line may go by any name."""
        fitting = [each for each in others if 2 * len(self._columns(profile, each)) >= len(profile.characteristics)]
        fitting = [each for each in fitting if each.type_name == profile.type_name] or fitting
        words = set(stems(profile.name))
        named = sorted((each for each in fitting if words <= set(stems(each.name))), key=lambda each: len(each.name))
        yield from named[:1] or (fitting if len(fitting) == 1 and profile.name == book_entry.name else ())

    def _columns(self, ours: ShownProfile, theirs: ShownProfile) -> dict[str, str]:
        """A stat that the catalogue has in other types of profile may be typed into the column at its place."""
        stats, columns = (tuple(each.name for each in profile.characteristics) for profile in (ours, theirs))
        found = dict(_same_columns(stats, columns))
        following = dict(pairwise(columns))
        for before, stat in pairwise(stats):
            column = following.get(found.get(before, ""))
            if column and stat not in found and stat in self._known and column not in found.values():
                found[stat] = column
        return found


def _known_stats(book: Book, catalogues: list[Catalogue]) -> set[str]:
    """The book's stats that some type of profile has a column for."""
    types = {type for catalogue in catalogues for type in catalogue.profile_types.values()}
    layouts = [tuple(each.get("name") for each in type.children("characteristicTypes")) for type in types]
    found = ((type, _same_columns(type.stats, layout)) for type in book.profile_types for layout in layouts)
    return {stat for type, same in found if 2 * len(same) >= len(type.stats) for stat in same}


def report_missing_stats(game: GameData, book: Book, report: Report) -> None:
    known = _known_stats(book, game.catalogues())
    for type in book.profile_types:
        if lacking := [stat for stat in type.stats if stat not in known]:
            fact = f"the book's {type.name} profiles have {', '.join(lacking)}, and no profile in the catalogue does"
            report.add(Drift.MISSING, game.system.file.root, "", fact)


def _differ(cell: Cell, one: str, other: str) -> bool:
    return one != other and meaning(one, cell.stat) != meaning(other, cell.stat)


def _difference(cell: Cell, theirs: str, ours: str) -> str:
    """Of a list of keywords, only those that differ."""
    if "," not in theirs + ours:
        return f"is {both_sides(theirs or 'empty', ours)}"

    def only(one: str, other: str) -> str:
        parts = (part.strip() for part in one.split(","))
        return ", ".join(part for part in parts if not {*meaning(part, cell.stat)} <= {*meaning(other, cell.stat)})

    extra, lacking = only(theirs, ours), only(ours, theirs)
    if extra and lacking:
        return f"with {both_sides(extra, lacking)}"
    return f"with {extra} in the catalogue only" if extra else f"with {lacking} in the book only"
