"""Changes of what a whole unit costs at each of its sizes. They are worked out, since few stand in the data as such.

`Squad` takes 5 to 10 of the shared entry `Trooper`, whose cost goes from 16 to 15. The change is
`Squad: 80 → 75 pts`, with the prices of its larger sizes.

Pricing every unit of a game twice would be slow, so only those that lead to an edited entry are priced.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import groupby

from catconv.changes.edits import Act, Edit
from catconv.changes.model import Change, ChangeKind, SizePrice, arrow
from catconv.changes.paths import is_at_the_top, lineage
from catconv.data.catalogue import Catalogue
from catconv.data.entries import Entry
from catconv.data.game import GameData
from catconv.data.links import entries_leading_to
from catconv.data.options import EntryOption
from catconv.data.roles import is_always_hidden, is_unit
from catconv.engine.sizes import UnitPricer
from catconv.exact import Number
from catconv.formats.document import Document
from catconv.formats.node import Node

# For each number of models, the costs by name.
PricesBySize = Mapping[int, Mapping[str, Number]]

_MOST_SIZES_IN_WORDS = 4
_ENTRIES = frozenset({"selectionEntry", "selectionEntryGroup", "entryLink"})
# No price depends on these elements, nor on these attributes of any other.
_ONLY_SHOWN = frozenset({"profile", "rule", "infoGroup", "infoLink"})
_LABELS = frozenset({"name", "childName", "comment", "page", "publicationId", "sortIndex", "join", "message"})


def edited_entries(edits: Iterable[Edit]) -> list[Node]:
    """Return the entries, groups and links of the new revision in which something changed that bears on a price."""
    entries: dict[Node, None] = {}
    for edit in edits:
        entry = next((node for node in lineage(edit.new) if node.tag in _ENTRIES), None)
        if entry and _may_change_a_price(edit):
            entries[entry] = None
    return list(entries)


def _may_change_a_price(edit: Edit) -> bool:
    if edit.name in _LABELS:
        return False
    # A new unit had no price before.
    if edit.act is Act.ADDED and is_at_the_top(edit.subject):
        return False
    return _ONLY_SHOWN.isdisjoint(node.tag for node in lineage(edit.subject))


def price_changes(old: GameData, new: GameData, edited: list[Node], files: Mapping[Document, str]) -> list[Change]:
    """Return a change for each new price of a unit that leads to an `edited` entry. `files` names each document."""
    changes: dict[Hashable, Change] = {}
    for catalogue, options in _root_entries_leading_to(edited, new).items():
        old_catalogue = old.catalogue(catalogue.id)
        if old_catalogue is None or not old_catalogue.force_entries or not catalogue.force_entries:
            continue
        pricer = UnitPricer(catalogue)
        old_pricer = UnitPricer(old_catalogue)
        for option in options:
            old_options = old_catalogue.root.at(option.path) or old_catalogue.root.by_id.get(option.entry.id)
            if not old_options or not is_unit(option.entry) or is_always_hidden(option.entry):
                continue
            old_prices = old_pricer.sizes(old_options[0]).costs
            new_prices = pricer.sizes(option).costs
            # Several catalogues may offer one unit, and it is told once if they agree.
            for change in _changes_of_unit(option.entry, old_prices, new_prices, files):
                changes[change.id, change.field, change.sizes] = change
    return list(changes.values())


def _root_entries_leading_to(edited: list[Node], game: GameData) -> dict[Catalogue, list[EntryOption]]:
    """Return each such root entry as its own catalogue offers it, or as the first importer of its library does."""
    waiting_by_file: dict[str, set[Node]] = {}
    for node in entries_leading_to(edited, [game.system.file, *game.files.values()]):
        if is_at_the_top(node):
            waiting_by_file.setdefault(node.document.root.get("id"), set()).add(node)

    playable = game.catalogues()
    playable_ids = {catalogue.id for catalogue in playable}
    offered: dict[Catalogue, list[EntryOption]] = {}
    for catalogue in playable:
        for file in catalogue.reach:
            file_id = file.data_file.header.id
            waiting = waiting_by_file.get(file_id)
            offers_its_own = file_id in playable_ids and file_id != catalogue.id
            if not waiting or offers_its_own:
                continue
            options = [option for option in catalogue.root.walk() if _top_node(option) in waiting]
            waiting.difference_update(option.entry.node for option in options)
            offered.setdefault(catalogue, []).extend(options)
    return offered


def _top_node(option: EntryOption) -> Node:
    """Return the node at the top of a file through which a root entry is offered: its own, or that of a group."""
    outermost = option.groups[0] if option.groups else option
    return outermost.entry.node


def _changes_of_unit(
    unit: Entry, old: PricesBySize, new: PricesBySize, files: Mapping[Document, str]
) -> Iterator[Change]:
    """Yield a change for each cost type in which a unit has another price at some size."""
    if old.keys().isdisjoint(new):
        # No size is left to compare, so the smallest old one stands for the smallest new one.
        old = {min(new): old[min(old)]}
    sizes = sorted(old.keys() & new.keys())
    cost_types: dict[str, Number] = {}
    for prices in new, old:
        for size in sizes:
            cost_types.update(prices[size])

    priced = unit.target
    if unit.link and unit.link.costs:
        priced = unit.link
    name = unit.name.strip()
    for cost_type in cost_types:
        changed = _changed_prices(cost_type, sizes, old, new)
        if changed:
            yield Change(
                kind=ChangeKind.COST,
                file=files.get(priced.node.document, priced.file.data_file.name),
                id=priced.id,
                name=name,
                field=cost_type,
                old=changed[0].old,
                new=changed[0].new,
                path=(name,),
                message=_in_words(changed, cost_type, smallest=sizes[0]),
                sizes=changed,
            )


def _changed_prices(cost_type: str, sizes: list[int], old: PricesBySize, new: PricesBySize) -> tuple[SizePrice, ...]:
    """Return the runs of sizes that had one price and now have another."""

    def prices_at(size: int) -> tuple[Number, Number]:
        return old[size].get(cost_type, 0), new[size].get(cost_type, 0)

    changed = []
    for (old_price, new_price), group in groupby(sizes, key=prices_at):
        if old_price != new_price:
            run = list(group)
            changed.append(SizePrice(run[0], run[-1], old_price, new_price))
    return tuple(changed)


def _in_words(prices: tuple[SizePrice, ...], cost_type: str, smallest: int) -> str:
    """Return `80 → 75 pts (10 models: 160 → 150)`. A run of sizes is named by its largest, as lists of points do."""
    first = prices[0]
    words = f"{arrow(first.old, first.new)} {cost_type}"
    if first.least != smallest:
        words += f" at {first.most} models"

    others = prices[1:]
    if len(prices) > _MOST_SIZES_IN_WORDS:
        others = prices[-1:]
    if others:
        parts = [f"{price.most} models: {arrow(price.old, price.new)}" for price in others]
        words += f" ({'; '.join(parts)})"
    return words


def with_prices(changes: list[Change], prices: list[Change]) -> list[Change]:
    """Return the units' prices and then the other changes, without a written cost that only repeats a price."""
    prices_by_unit = {(price.file, price.id, price.field): price for price in prices}
    result = list(prices)
    for change in changes:
        price = prices_by_unit.get((change.file, change.id, change.field))
        if price is None or change.kind is not ChangeKind.COST:
            result.append(change)
        elif (change.old, change.new) != (price.old, price.new):
            repeats_a_size = any((size.old, size.new) == (change.old, change.new) for size in price.sizes)
            result.append(change._replace(minor=repeats_a_size, path=(*change.path, "own cost")))
    return result
