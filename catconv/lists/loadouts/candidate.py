"""One reading of a flattened unit: which models it has, what each carries, and what is left unexplained."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator

from catconv.data.entries import Entry
from catconv.data.roles import is_model
from catconv.engine.logic.modifiers import name_of
from catconv.engine.members import Member, SelectionState
from catconv.findings import Severity
from catconv.lists.loadouts.limits import UnitLimits, token
from catconv.lists.loadouts.search import LoadoutSearch, Plan
from catconv.lists.loadouts.squads import Sharing
from catconv.lists.loadouts.text import UnitText, WargearCounts
from catconv.lists.model import ListItem
from catconv.lists.placement import ASSUMED, Placer
from catconv.lists.starting import is_fixed
from catconv.names import singular, stems

SURPLUS = "surplus"
READ_AS = "read-as"


class UnitFit:
    """First each line of models is shared out. Then the models, and what they left, are fitted to the unit."""

    def __init__(self, text: UnitText, outline: UnitLimits, avoided: Counter[Entry]) -> None:
        self._text = text
        self._outline = outline
        self._avoided = avoided
        self._models: dict[str, list[tuple[ListItem, WargearCounts]]] = {}
        heap = WargearCounts(text.heap)
        sharing = Sharing(text.unit, text.squads, outline, avoided, outline.places(text.unit, by_token=True))
        tokens = WargearCounts()
        for squad in text.squads:
            for model, count, carried in sharing.models(squad):
                written = squad.written._replace(name=model.name, count=count)
                self._enlist(token(model), written, carried)
                tokens.add(written._replace(name=token(model)), key=token(model))
            for item in sharing.left_over(squad).values():
                heap.add(item)
        heap.update(tokens)
        self._plans, self._left = _fitted(LoadoutSearch(outline, heap, 1, avoided, by_token=True), text.unit, heap)
        self._unexplained = WargearCounts()
        for item in text.unplaceable.values():
            self._left.add(item)

    def _enlist(self, key: str, written: ListItem, carried: WargearCounts) -> None:
        """Models of several lines that turn out alike make one selection."""
        models = self._models.setdefault(key, [])
        for position, (earlier, theirs) in enumerate(models):
            if earlier.custom_name == written.custom_name and theirs.counts() == carried.counts():
                models[position] = earlier._replace(count=earlier.count + written.count), theirs
                return
        models.append((written, carried))

    def apply(self, root: SelectionState, placer: Placer) -> None:
        waiting = {key: deque(models) for key, models in self._models.items()}
        self._unexplained = WargearCounts({key: item for key, item in self._left.items() if key not in waiting})
        self._place(root, self._plans, placer, waiting)
        for key, item in self._left.items():
            # Models for which no choice of the unit's size has room must still be paid for and counted.
            if key in waiting:
                option = next(option for model, option in self._text.models.items() if token(model) == key)
                self._place(root, [Plan(option, item.count, (), item)], placer, waiting)
        written = set(root.below())
        placer.declined[root] = set(self._text.declined)
        placer.finish(root, keep_models=placer.exhaustive and bool(self._models))
        unwritten = [each for each in root.below() if each not in written]
        for item in self._text.remarks:
            message = f"'{item.name} ({item.items[0].name})' was read as {item.name!r}"
            placer.report(READ_AS, message, item.line, Severity.WARNING)
        for each in unwritten if placer.exhaustive else ():
            if each.option.groups and not is_fixed(each.option) and each.parent not in unwritten:
                message = f"{root.entry.name}: the list does not say its {each.option.groups[-1].name}, "
                placer.report(ASSUMED, f"{message}which was taken to be {each.entry.name!r}", each.line, Severity.NOTE)
        for item in self._text.strangers:
            self._report_unknown(item, root, placer)
        for item in self._unexplained.values():
            self._account_for(item, root, unwritten, placer)

    def _place(
        self,
        parent: SelectionState,
        plans: Iterable[Plan],
        placer: Placer,
        waiting: dict[str, deque[tuple[ListItem, WargearCounts]]],
    ) -> None:
        for plan in _merged(plans):
            queue = waiting.get(plan.written.name) if plan.written else None
            if queue is None:
                self._place(placer.new(parent, plan.option, plan.count, plan.written), plan.plans, placer, waiting)
                continue
            for written, carried in _drawn(queue, plan.count * parent.number):
                model = placer.new(parent, plan.option, 1, written)
                model.renumber(written.count)
                plans, left = _fitted(LoadoutSearch(self._outline, carried, 1, self._avoided), model.entry, carried)
                self._place(model, plans, placer, {})
                for item in left.values():
                    self._unexplained.add(item, written.count)

    def _account_for(
        self, item: ListItem, root: SelectionState, unwritten: list[SelectionState], placer: Placer
    ) -> None:
        """A name that no selection stands for may still be one that the apps print of a selection."""
        key, text = singular(item.name), self._text
        entries = [entry for entry in self._outline.names(root.entry).find(item.name) if not entry.is_group]
        is_gear = any(not is_model(entry) for entry in entries)
        if not is_gear and key in _labels(root):
            return
        # New Recruit may print the part of a choice twice, beside the name of the choice itself.
        parts = (each for each in root.below() if singular(each.entry.name) == key and each.parent is not root)
        twice = sum(each.number for each in parts if _is_a_written_choice(each.parent, text))
        if item.count <= min(twice, text.said_again[key]):
            return
        if entries or key in self._outline.places(root.entry, by_token=False):
            message = (
                f"{root.entry.name}: no model can carry {item.count} more of {item.name!r} with its other equipment"
            )
            placer.report(SURPLUS, message, item.line)
        elif meant := next((each for each in unwritten if _is_a_longer_name(item, each)), None):
            placer.report(READ_AS, f"{item.name!r} was read as {meant.entry.name!r}", item.line, Severity.WARNING)
        else:
            self._report_unknown(item, root, placer)

    def _report_unknown(self, item: ListItem, root: SelectionState, placer: Placer) -> None:
        names = self._outline.names(root.entry).names
        placer.unknown(f"{root.entry.name} has nothing called {item.name!r}", item, names)


def _fitted(fit: LoadoutSearch, entry: Entry, heap: WargearCounts) -> tuple[tuple[Plan, ...], WargearCounts]:
    """The best selections under an entry, and what they leave of the heap."""
    taken, way = fit.best(entry)
    left = zip(heap.items(), taken, strict=False)
    return way.plans, WargearCounts(
        {key: item._replace(count=item.count - n) for (key, item), n in left if item.count > n}
    )


def _merged(plans: Iterable[Plan]) -> Iterable[Plan]:
    merged: dict[Plan, int] = {}
    for plan in plans:
        alike = plan._replace(count=0)
        merged[alike] = merged.get(alike, 0) + plan.count
    return [plan._replace(count=count) for plan, count in merged.items()]


def _drawn(queue: deque[tuple[ListItem, WargearCounts]], count: int) -> Iterator[tuple[ListItem, WargearCounts]]:
    while count > 0 and queue:
        written, carried = queue.popleft()
        if written.count > count:
            queue.appendleft((written._replace(count=written.count - count), carried))
        yield written._replace(count=min(written.count, count)), carried
        count -= written.count


def _labels(root: SelectionState) -> set[str]:
    """The names of what a unit shows besides its entries: profiles, rules and categories."""
    names = set()
    for selection in root, *root.below():
        categories = filter(None, map(root.force.catalogue.category, selection.category_ids))
        names |= {selection.entry.name, name_of(selection), *(category.name for category in categories)}
        names |= {info.name for info in selection.entry.infos}
    return {singular(name) for name in names}


def _is_a_written_choice(parent: Member, text: UnitText) -> bool:
    return parent.entry.type == "upgrade" and singular(parent.entry.name) in text.said


def _is_a_longer_name(written: ListItem, selection: SelectionState) -> bool:
    """`Reaper Pistol`, where the data has as many of only `Reaper`."""
    return written.count <= selection.number and stems(written.name)[:-1] == stems(selection.entry.name)
