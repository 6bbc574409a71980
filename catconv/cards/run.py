"""A roster's cards: recomputed and judged where its data is at hand, and otherwise as its export recorded them."""

from collections.abc import Iterator
from os import PathLike

from catconv.cards.deck import Deck
from catconv.cards.summary import deck_of
from catconv.engine.members import ForceState, Member
from catconv.engine.order import forces_in_order, selections_in_order
from catconv.engine.roster import RosterState
from catconv.exports.reader import LoadedExport
from catconv.exports.writer import roster_document
from catconv.findings import Finding, Severity
from catconv.formats import limits
from catconv.formats.document import Document, Form
from catconv.formats.node import Node
from catconv.submissions.reader import LoadedRoster
from catconv.validation.run import Limit, Paths, Settings, Validator, listed, prepare_batch

_GONE = "Not in the data: printed as the export recorded it, and not priced."


def roster_cards(
    roster: str | PathLike[str],
    *,
    data: str | PathLike[str] | None = None,
    rules: Paths = (),
    limit: Limit = None,
    app: str | None = None,
) -> Deck:
    """The summary and the cards of an export, or of a typed or pasted list."""
    _, settings = prepare_batch([roster], Settings(data, listed(rules), limit, app))
    return CardMaker(settings)(roster)


class CardMaker:
    """Keeps the data and the rules from one roster to the next."""

    def __init__(self, settings: Settings) -> None:
        self._validator = Validator(settings)

    def __call__(self, file: str | PathLike[str]) -> Deck:
        loaded = self._validator.loader.load(file)
        if loaded.missing and (self._validator.settings.data or not loaded.document):
            raise loaded.missing
        if loaded.roster is None:
            return _as_recorded(loaded)
        report = self._validator.judged(loaded)
        deck = deck_of(_recomputed(loaded.roster, loaded.export), trust_types=loaded.roster is loaded.by_book)
        return deck._replace(file=loaded.file, recomputed=True, legal=report.legal, findings=report.findings)


def _as_recorded(loaded: LoadedRoster) -> Deck:
    assert loaded.document and loaded.missing
    if sum(1 for _ in loaded.document.root.descendants("selection")) > limits.MAX_SELECTIONS:
        raise limits.too_many_selections(loaded.file)
    message = f"these are the export's own figures; to recompute and check them, it {loaded.missing.reason}"
    return deck_of(loaded.document)._replace(findings=(Finding("recorded-only", Severity.NOTE, message, loaded.file),))


def _recomputed(roster: RosterState, export: LoadedExport | None) -> Document:
    document = roster_document(roster, Form.NEW_RECRUIT)
    _drop_markers(document.root, roster)
    if export and export.gone:
        nodes = dict(_saved_as(roster, document.root))
        for parent, recorded in export.gone:
            _keep(nodes[parent], recorded)
    return document


def _saved_as(holder: RosterState | Member, node: Node) -> Iterator[tuple[RosterState | Member, Node]]:
    """Each part of a roster with its node, by their order, since an export's ids may repeat."""
    yield holder, node
    forces = forces_in_order(holder) if isinstance(holder, RosterState | ForceState) else []
    selections = selections_in_order(holder) if isinstance(holder, Member) else []
    members: list[Member] = [*forces, *selections]
    for member, child in zip(members, (*node.children("forces"), *node.children("selections")), strict=True):
        yield from _saved_as(member, child)


def _drop_markers(root: Node, roster: RosterState) -> None:
    """Hidden categories and cost types steer the data's own rules, and mean nothing at the table."""
    catalogues = {force.catalogue for force in roster.all_forces()}
    categories = list(root.descendants("category"))
    ids = {category.get("entryId") for category in categories}
    hidden = {id for id in ids for each in catalogues if (entry := each.category(id)) and entry.hidden}
    for category in categories:
        if category.get("entryId") in hidden and not category.flag("primary"):
            category.remove()
    unseen = {id for id, kind in roster.cost_types.items() if kind.hidden} - {*roster.cost_limits, roster.points_type}
    for cost in list(root.descendants("cost")) if unseen else ():
        if cost.get("typeId") in unseen:
            cost.remove()


def _keep(parent: Node, recorded: Node) -> None:
    """The player still fields what the data has lost, and so needs its card."""
    copy = parent.append_copy(f"{recorded.tag}s", recorded)
    for cost in list(copy.descendants("cost")):
        cost.remove()
    copy.set_text(f"{copy.text('customNotes')}\n{_GONE}".strip(), "customNotes")
