"""The forces of a list, written or not, and the root selections in them."""

from collections.abc import Callable, Iterable, Sequence

from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.options import EntryOption
from catconv.data.roles import is_setting
from catconv.engine.logic.modifiers import is_hidden
from catconv.engine.lookup import force_entries
from catconv.engine.members import ForceState, SelectionState
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError
from catconv.lists.lookup import Lookup
from catconv.lists.model import ListItem
from catconv.lists.pasted.phrases import bracketed
from catconv.lists.placement import Named, Placer
from catconv.lists.resolver.factions import catalogue_named
from catconv.lists.starting import Defaults, is_out_of_view
from catconv.names import NameIndex

Under = Callable[[ListItem, Entry], Sequence[ListItem]]


def force_named(parent: RosterState | ForceState, catalogue: Catalogue, name: str, lookup: Lookup) -> Entry | None:
    """The force that `Name` or `Name (Catalogue)` means under a roster or a force."""
    head, faction = bracketed(name)
    other = catalogue_named(faction, catalogue.game) if faction else None
    for source, wanted in (other, head), (catalogue, name):
        entries = force_entries(parent, source) if source else ()
        found = NameIndex((spelling, entry) for entry in entries for spelling in lookup.spellings(entry)).find(wanted)
        if found:
            return min(found, key=lambda entry: len(found) > 1 and is_hidden(ForceState(parent, entry)))
    return None


def implicit_force(roster: RosterState, catalogue: Catalogue, roots: Iterable[EntryOption]) -> Entry:
    """The force of a list that writes none: the first in view that has a place for most of what it holds."""
    if not catalogue.force_entries:
        raise CatconvError(f"{catalogue.name} has no kind of force, so no roster can be made from it")
    slots = [option.entry.primary for option in roots]
    return min(
        catalogue.force_entries,
        key=lambda entry: (is_hidden(ForceState(roster, entry)), -sum(slot in entry.slots for slot in slots)),
    )


class Roots:
    """Fills one force. Its settings come first, since they decide what is in view for the rest."""

    def __init__(self, force: ForceState, placer: Placer) -> None:
        self.force = force
        self._placer = placer

    def named(self, item: ListItem) -> Named:
        """A root entry, or the setting in which the name is a choice: `Battle Size` for `Raid`."""
        found = self._placer.named(self.force.offer, item)
        settings = [] if found.options else self._placer.lookup.settings(self.force.offer).find(item.name)
        settings = [option for option in dict.fromkeys(settings) if is_setting(option.entry)]
        settings = [option for option in settings if not is_out_of_view(self.force, option)] or settings
        # Of several, one that the army must have: a detachment may share its name with a page of reference.
        settings.sort(key=lambda option: not option.entry.minimums)
        return Named(ListItem(settings[0].name, 1, (item,), line=item.line), settings[:1]) if settings else found

    def fill(
        self, items: Sequence[ListItem], fill_unit: Callable[[SelectionState, ListItem], None], under: Under
    ) -> None:
        """`under` gives what is written under an item, if that is the entry which it means."""
        named = [self.named(item) for item in items]
        settings = self._merged([found for found in named if _is_setting(found)], items)
        for found in settings:
            self._place(found, fill_unit)
        self.force.roster.settle()
        for found in named:
            if not _is_setting(found):
                self._place(self._narrowed(found, under), fill_unit)

    def _narrowed(self, found: Named, under: Under) -> Named:
        """Data may offer one unit in several slots, with other options in each. Those that are written decide."""
        if len(found.options) < 2:
            return found

        def misfit(option: EntryOption) -> tuple[bool, bool, int, int]:
            out_of_view = is_out_of_view(self.force, option)
            trial = self._placer.new(self.force, option, 1)
            written = [self._placer.lookup.find(trial.offer, item.name) for item in under(found.item, option.entry)]
            unoffered = sum(all(is_out_of_view(trial, each) for each in options) for options in written)
            added = Defaults(trial, [each for options in written for each in options], optional=False).additions()
            has_slot = self.force.has_slot_for(trial)
            trial.detach()
            return out_of_view, not has_slot, unoffered, len(added)

        return found._replace(options=[min(found.options, key=misfit)])

    def _merged(self, settings: list[Named], written: Sequence[ListItem]) -> list[Named]:
        """Choices that were written without their setting share one."""
        as_written = {(item.line, item.name) for item in written}
        merged: list[Named] = []
        for found in settings:
            same = (n for n, each in enumerate(merged) if each.options[0] in found.options)
            position = None if (found.item.line, found.item.name) in as_written else next(same, None)
            if position is None:
                merged.append(found)
            else:
                first = merged[position]
                merged[position] = first._replace(item=first.item._replace(items=first.item.items + found.item.items))
        return merged

    def _place(self, found: Named, fill_unit: Callable[[SelectionState, ListItem], None]) -> None:
        placer, force = self._placer, self.force
        for root in placer.take(force, found) if found.options else placer.stray(force, found.item):
            fill_unit(root, found.item)


def complete(roster: RosterState, placer: Placer) -> None:
    """Add the defaults. They come last, since what is demanded or in view can depend on anything that is written."""
    roster.settle()
    for force in roster.all_forces():
        for option, amount in Defaults(force, placer.declined.get(force, ()), placer.switches_on).additions().items():
            placer.unfinished.update((placer.new(force, option, 1), False) for _ in range(amount))
    for settings in True, False:
        roster.settle()
        placer.reconsider()
        for root, keep_models in placer.unfinished.items():
            if is_setting(root.entry) is settings:
                placer.finish(root, keep_models)


def _is_setting(found: Named) -> bool:
    return bool(found.options) and is_setting(found.options[0].entry)
