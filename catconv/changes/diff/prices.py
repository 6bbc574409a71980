"""Changes of what a whole unit costs at each of its sizes: worked out, since few stand in the data as such."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from catconv.changes.edits import Act, Edit
from catconv.changes.model import Change, ChangeKind, SizePrice, arrow
from catconv.changes.phrases import lineage
from catconv.data.catalogue import Catalogue
from catconv.data.game import GameData
from catconv.data.links import entries_leading_to
from catconv.data.options import EntryOption
from catconv.engine.sizes import UnitPricer
from catconv.exact import Number
from catconv.formats.document import Document
from catconv.formats.node import Node

PricesBySize = Mapping[int, Mapping[str, Number]]

_MOST_SIZES_IN_WORDS = 4


def price_changes(old: GameData, new: GameData, touched: list[Node], files: Mapping[Document, str]) -> list[Change]:
    """A change for each unit and cost type, if the unit holds or links to one of the `touched` entries."""
    changes: dict[object, Change] = {}
    for catalogue, units in _offered(new, tops_reached(new, touched)).items():
        if (former := old.catalogue(catalogue.id)) is None or not (catalogue.force_entries and former.force_entries):
            continue
        pricer, former_pricer = UnitPricer(catalogue), UnitPricer(former)
        for unit in units:
            entry = unit.entry
            was = former.root.at(unit.path) or former.root.by_id.get(entry.id)
            if was and pricer.is_unit(unit):
                priced = entry.link if entry.link and entry.link.costs else entry.target
                file = files.get(priced.node.document, priced.file.data_file.name)
                for cost_type, sizes, message in _differences(
                    former_pricer.sizes(was[0]).costs, pricer.sizes(unit).costs
                ):
                    name = entry.name.strip()
                    changes[priced.id, cost_type, sizes] = Change(
                        ChangeKind.COST, file, priced.id, name, cost_type, *sizes[0][2:], (name,), message, sizes=sizes
                    )
    return list(changes.values())


def _offered(game: GameData, tops: list[Node]) -> dict[Catalogue, list[EntryOption]]:
    """Each root entry as its own catalogue offers it or, if that is a library, as the first importer does."""
    waiting: dict[str, set[Node]] = {}
    for node in tops:
        waiting.setdefault(node.document.root.get("id"), set()).add(node)
    offered: dict[Catalogue, list[EntryOption]] = {}
    playable = game.catalogues()
    own = {catalogue.id for catalogue in playable}
    for catalogue in playable:
        ids = [file.data_file.header.id for file in catalogue.reach]
        wanted = [waiting[id] for id in ids if waiting.get(id) and (id == catalogue.id or id not in own)]
        for nodes in wanted:
            units = [option for option in catalogue.root.walk() if (*option.groups, option)[0].entry.node in nodes]
            nodes.difference_update(option.entry.node for option in units)
            offered.setdefault(catalogue, []).extend(units)
    return offered


def _differences(old: PricesBySize, new: PricesBySize) -> Iterator[tuple[str, tuple[SizePrice, ...], str]]:
    """For each cost type that changed: the runs of sizes at which it did, and that in words."""
    if old.keys().isdisjoint(new):
        old = {min(new): old[min(old)]}
    common = sorted(old.keys() & new.keys())
    for cost_type in dict.fromkeys(name for side in (new, old) for size in common for name in side[size]):
        prices = {size: (old[size].get(cost_type, 0), new[size].get(cost_type, 0)) for size in common}
        runs = [(list(sizes), pair) for pair, sizes in groupby(common, key=prices.__getitem__) if pair[0] != pair[1]]
        if changed := tuple(SizePrice(sizes[0], sizes[-1], *pair) for sizes, pair in runs):
            yield cost_type, changed, _in_words(changed, cost_type, common[0])


def _in_words(sizes: tuple[SizePrice, ...], cost_type: str, smallest: int) -> str:
    """`80 → 75 pts (10 models: 160 → 150)`. A run of sizes is named by its largest, as lists of points do."""
    first, *rest = sizes if len(sizes) <= _MOST_SIZES_IN_WORDS else (sizes[0], sizes[-1])
    words = f"{arrow(first.old, first.new)} {cost_type}" + (
        "" if first.least == smallest else f" at {first.most} models"
    )
    others = "; ".join(f"{size.most} models: {arrow(size.old, size.new)}" for size in rest)
    return f"{words} ({others})" if others else words


def with_prices(changes: list[Change], prices: list[Change]) -> list[Change]:
    """Put the units' prices among the other changes. An edit that a price repeats makes way for it."""
    by_unit = {(price.file, price.id, price.field): price for price in prices}
    result = []
    for change in changes:
        price = by_unit.get((change.file, change.id, change.field)) if change.kind is ChangeKind.COST else None
        if price is None:
            result.append(change)
        elif (change.old, change.new) != (price.old, price.new):
            repeated = (change.old, change.new) in [size[2:] for size in price.sizes]
            result.append(change._replace(minor=repeated, path=(*change.path, "own cost")))
    return [*prices, *result]


_ENTRIES = frozenset({"selectionEntry", "selectionEntryGroup", "entryLink"})
_ONLY_SHOWN = frozenset({"profile", "rule", "infoGroup", "infoLink"})
_LABELS = frozenset({"name", "childName", "comment", "page", "publicationId", "sortIndex", "join", "message"})


def entries_touched(edits: Iterable[Edit]) -> list[Node]:
    """The entries, groups and links of the new revision in which something changed that a price can depend on."""
    touched: dict[Node, None] = {}
    for edit in edits:
        if edit.name not in _LABELS and _ONLY_SHOWN.isdisjoint(node.tag for node in lineage(edit.subject)):
            entry = next((node for node in lineage(edit.new) if node.tag in _ENTRIES), None)
            if entry and not (edit.act is Act.ADDED and entry.parent == entry.document.root == edit.subject.parent):
                touched[entry] = None
    return list(touched)


def tops_reached(game: GameData, entries: Iterable[Node]) -> list[Node]:
    """The top-level entries and links that hold one of the entries, or link to one at any remove."""
    leading = entries_leading_to(entries, [game.system.file, *game.files.values()])
    return [node for node in leading if node.parent == node.document.root]
