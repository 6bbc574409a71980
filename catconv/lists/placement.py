"""Makes the selections that items name, each where it stands."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from typing import NamedTuple

from catconv.data.options import EntryOption, Offer
from catconv.data.roles import is_model
from catconv.engine.edits import copy
from catconv.engine.logic.constraints import bounds
from catconv.engine.members import ForceState, Member, SelectionState
from catconv.errors import LimitError
from catconv.findings import Finding, Severity
from catconv.formats.limits import MAX_DEPTH
from catconv.lists.lookup import Lookup
from catconv.lists.model import ListItem
from catconv.lists.starting import (
    Defaults,
    amount_of,
    holds_models,
    is_fixed,
    is_in_a_setting,
    is_out_of_view,
    lack_of,
    room_for,
)
from catconv.names import did_you_mean, singular

UNKNOWN_NAME = "unknown-name"
NOT_OFFERED = "not-offered"
ASSUMED = "assumed"

# Looking for the nearest name is slow, and past this many the file is no list with a few slips in it.
_MOST_SUGGESTIONS = 200

Find = Callable[[Offer, str], list[EntryOption]]


class Named(NamedTuple):
    """An item, and the options of its parent that it can mean."""

    item: ListItem
    options: list[EntryOption]


class Placer:
    """A typed list leaves out what goes without saying. With `exhaustive`, the list names all that it has.

    With `switches_on`, the army's settings start as they do in the apps, which do not print them.
    With `misplace`, a name that the game has elsewhere is placed where it stands, for written rules to judge.
    """

    def __init__(self, file: str, lookup: Lookup, exhaustive: bool, switches_on: bool, misplace: bool) -> None:
        self.file = file
        self.lookup = lookup
        self.exhaustive = exhaustive
        self.switches_on = switches_on
        self.misplace = misplace
        self.findings: list[Finding] = []
        self.declined: dict[Member, set[EntryOption]] = {}
        # The root selections that still lack their defaults, each with `keep_models` for `finish`.
        self.unfinished: dict[SelectionState, bool] = {}
        self._doubtful: list[tuple[SelectionState, Named]] = []

    def report(self, code: str, message: str, line: int | None, severity: Severity = Severity.ERROR) -> None:
        self.findings.append(Finding(code, severity, message, self.file, line))

    def unknown(self, message: str, item: ListItem, candidates: Iterable[str]) -> None:
        hint = did_you_mean(item.name, candidates) if len(self.findings) < _MOST_SUGGESTIONS else ""
        self.report(UNKNOWN_NAME, message + hint, item.line)

    def new(self, parent: Member, option: EntryOption, amount: int, item: ListItem | None = None) -> SelectionState:
        selection = parent.place(option, amount)
        selection.categorise()
        selection.line = (item and item.line) or parent.line
        if item and item.custom_name:
            selection.custom_name = item.custom_name
        return selection

    def named(self, offer: Offer, item: ListItem, find: Find | None = None) -> Named:
        """The data's own name may begin like a count, or end in quotes."""
        readings = [item]
        if item.custom_name:
            readings.insert(0, item._replace(name=f'{item.name} "{item.custom_name}"', custom_name=""))
        if item.count > 1:
            readings.append(item._replace(name=f"{item.count}x {item.name}", count=1))
        for reading in readings:
            if options := (find or self.lookup.find)(offer, reading.name):
                understanding = [option for option in options if self._offers_all(option, item.items)]
                return Named(reading, understanding or options)
        return Named(item, [])

    def _offers_all(self, option: EntryOption, items: Sequence[ListItem]) -> bool:
        return all(self.lookup.find(option.entry.offer, item.name) for item in items)

    def contents(self, parent: SelectionState, items: Sequence[ListItem]) -> None:
        """Place what is written under a selection. `finish` adds the defaults."""
        own: list[Named] = []
        for_models: list[ListItem] = []
        for item in items:
            if (found := self._own(parent, item)).options:
                own.append(found)
            else:
                for_models.append(item)
        for found in sorted(own, key=lambda found: len(found.options) > 1):
            self.take(parent, found)
        if for_models:
            self._add_starting_models(parent)
        for item in for_models:
            if not self._share(parent, item):
                self.stray(parent, item)

    def _add_starting_models(self, parent: SelectionState) -> None:
        self._add_defaults(parent, holds_models)
        for child in parent.selections:
            if child.type == "upgrade" and holds_models(child.option):
                self._add_starting_models(child)

    def _own(self, parent: SelectionState, item: ListItem) -> Named:
        """An exact name of the models' comes before one of the unit's that differs by a plural."""
        exact = self.named(parent.offer, item, self.lookup.exactly)
        models = [] if exact.options else [option for option in parent.offer.walk() if is_model(option.entry)]
        if exact.options or any(self.lookup.exactly(model.entry.offer, item.name) for model in models):
            return exact
        found = self.named(parent.offer, item)
        if not found.options and len(models) == 1 and singular(item.name) == singular(parent.entry.name):
            return Named(item, models)
        return found

    def take(self, parent: Member, found: Named) -> list[SelectionState]:
        """Of several options of one name, fill each as far as it has room. Any more go to the first."""
        item, options = found
        if item.count == 0:
            self.declined.setdefault(parent, set()).update([each for each in options if not is_fixed(each)] or options)
            return []
        options = self._preferred(parent, options)
        made, left = [], item.count
        for wanted in (self._demand, room_for) if self.exhaustive else (room_for,):
            for option in options if len(options) > 1 else ():
                if amount := min(left, wanted(parent, option)):
                    made += self._place(parent, option, amount, item)
                    left -= amount
        made += self._place(parent, options[0], left, item) if left else []
        if len(found.options) > 1 and not isinstance(parent, ForceState):
            self._doubtful += [(selection, found) for selection in made]
        return made

    def reconsider(self) -> None:
        """Which of two options of one name is in view can depend on what is written further down."""
        for selection, (item, options) in self._doubtful[:]:
            parent = selection.parent
            is_wrong = selection.present and is_out_of_view(parent, selection.option)
            if is_wrong and not all(is_out_of_view(parent, option) for option in options):
                amount = int(selection.amount)
                selection.detach()
                self.take(parent, Named(item._replace(count=amount), options))

    def _preferred(self, parent: Member, options: list[EntryOption]) -> list[EntryOption]:
        if len(options) > 1:
            options = [option for option in options if not is_out_of_view(parent, option)] or options
            if isinstance(parent, ForceState):
                return ([each for each in options if parent.has_slot_for(parent.candidate(each))] or options)[:1]
            if not self.exhaustive:
                # Starting equipment need not be written, so whoever writes the name means the one that is bought.
                options = [option for option in options if not is_fixed(option)] or options
        return options

    def _demand(self, parent: Member, option: EntryOption) -> int:
        return min(room_for(parent, option), max(lack_of(parent, each) for each in (*option.groups[-1:], option)))

    def _place(self, parent: Member, option: EntryOption, amount: int, item: ListItem) -> list[SelectionState]:
        if isinstance(parent, ForceState):
            return [self.new(parent, option, 1, item) for _ in range(amount)]
        if not item.items and not item.custom_name and not holds_models(option):
            for earlier in parent.selections:
                if earlier.option is option and not earlier.selections and not earlier.custom_name:
                    earlier.renumber(earlier.number + amount * parent.number)
                    return [earlier]
        made = []
        for each in repeat(1, amount) if option.entry.type == "unit" else [amount]:
            made.append(self.new(parent, option, each, item))
            self.contents(made[-1], item.items)
        return made

    def _share(self, unit: SelectionState, item: ListItem) -> bool:
        """Give an option that stands under a unit to its models, one each. False if none of them is offered it."""
        models = [each for each in unit.below() if is_model(each.entry) and self._is_model_of(each, unit)]
        for find in self.lookup.exactly, self.lookup.find:
            if offers := {model: found for model in models if (found := self.named(model.offer, item, find)).options}:
                break
        else:
            return False
        buyers = {model: found for model, found in offers.items() if not all(map(is_fixed, found.options))}
        carried = sum(lack_of(model, found.options[0]) * model.number for model, found in offers.items()) // unit.number
        if item.count == 0:
            for model, found in offers.items():
                self.take(model, found)
        elif buyers or item.items or item.count > carried:
            self._hand_out(unit, buyers or offers, next(iter(offers.values())).item.count)
        return True

    def _is_model_of(self, model: SelectionState, unit: SelectionState) -> bool:
        """A model of a transport that stands under the unit is not one of its own."""
        above = model.parent
        while above is not unit and isinstance(above, SelectionState) and above.type == "upgrade":
            above = above.parent
        return above is unit

    def _hand_out(self, unit: SelectionState, offers: dict[SelectionState, Named], count: int) -> None:
        kinds: Counter[EntryOption] = Counter()
        for model in offers:
            kinds[model.option] += model.number // unit.number
        given: Counter[SelectionState] = Counter()

        def turn(model: SelectionState) -> tuple[bool, int, int, bool, int]:
            is_full = not any(room_for(model, option) for option in offers[model].options)
            return is_full, given[model], -kinds[model.option], is_fixed(model.option), len(model.selections)

        while count > 0:
            model, each = min(offers, key=turn), max(1, count // (2 * kinds.total()))
            stacked = model.parent.number // unit.number
            takers = max(1, min(int(model.amount), count // (each * stacked)))
            if takers < model.amount:
                rest = self._split(model, takers)
                offers[rest], given[rest] = offers[model], given[model]
            self.take(model, offers[model]._replace(item=offers[model].item._replace(count=each)))
            given[model] += each
            count -= each * takers * stacked

    def _split(self, models: SelectionState, kept: int) -> SelectionState:
        rest = copy(models, models.parent)
        rest.renumber(models.number - kept * models.parent.number)
        models.renumber(kept * models.parent.number)
        self.declined[rest] = set(self.declined.get(models, ()))
        return rest

    def stray(self, parent: Member, item: ListItem) -> list[SelectionState]:
        """An item that its parent does not offer."""
        options = self.lookup.anywhere(parent, item.name) if self.misplace else []
        if options:
            option = next((option for option in options if self._offers_all(option, item.items)), options[0])
            self.report(NOT_OFFERED, f"{parent.entry.name} does not offer {option.name!r}", item.line)
            return self.take(parent, Named(item, [option]))
        names = self.lookup.names(parent.offer)
        if isinstance(parent, ForceState):
            forces = (*parent.catalogue.force_entries, *parent.entry.forces)
            names = [*names, *(entry.name for entry in forces), *self.lookup.settings(parent.offer).names]
            self.unknown(f"no unit is called {item.name!r}", item, names)
        else:
            models = (option.entry.offer for option in parent.offer.walk() if is_model(option.entry))
            names = [*names, *(name for offer in models for name in self.lookup.names(offer))]
            self.unknown(f"{parent.entry.name} has nothing called {item.name!r}", item, names)
        return []

    def finish(self, selection: SelectionState, keep_models: bool = False, level: int = 0) -> None:
        """Add the defaults, now that what replaces them is known. With `keep_models`, none that fills up a squad."""
        if level > MAX_DEPTH:
            raise LimitError(f"the defaults of {selection.entry.name} nest deeper than the limit of {MAX_DEPTH} levels")
        if not self.exhaustive:
            self._top_up(selection)
        keep_models = keep_models and any(holds_models(each.option) for each in selection.selections)
        self._add_defaults(selection, lambda option: not keep_models or not holds_models(option) or is_fixed(option))
        for child in selection.selections:
            self.finish(child, keep_models, level + 1)

    def _top_up(self, parent: SelectionState) -> None:
        """Writing `Rifle` of a model that starts with three takes none away."""
        for each in parent.selections:
            if is_fixed(each.option) and not holds_models(each.option):
                missing = int(bounds(each)[0]) - amount_of(parent, each.option)
                if missing > 0:
                    each.renumber(each.number + missing * parent.number)

    def _add_defaults(self, parent: SelectionState, wanted: Callable[[EntryOption], bool]) -> None:
        if not parent.offer.defaulted:
            return
        optional = self.switches_on if is_in_a_setting(parent) else not self.exhaustive
        additions = Defaults(parent, self.declined.get(parent, ()), optional).additions()
        above = {place.entry.target for place in parent.lineage() if place.entry}
        for option, amount in additions.items():
            # An entry that requires itself would never be finished.
            if wanted(option) and option.entry.target not in above:
                self.new(parent, option, amount)
