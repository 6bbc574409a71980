"""The forms that a list takes on its way to a verdict: as bytes, parsed, and then on its game's data and rules."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from catconv.budget import budget_of_a_list
from catconv.engine.roster import RosterState
from catconv.errors import MissingDataError
from catconv.exact import Costs
from catconv.exports.reader import LoadedExport
from catconv.findings import Finding
from catconv.formats.document import Document
from catconv.submissions.provenance import Provenance

if TYPE_CHECKING:
    from catconv.lists.model import ArmyList
    from catconv.rulebooks.rulebook import Rulebook


class Sender(NamedTuple):
    """What a file of many lists says of one of them: who sent it, and in which `row` of a form it stands.

    `replaced_by` is the `file` of the same player's last list, which counts in place of this one. `namesake` is the
    `file` of a list that this one replaces, though it came from another e-mail address.
    """

    player: str | None = None
    team: str | None = None
    row: int | None = None
    replaced_by: str | None = None
    namesake: str | None = None


class Submission(NamedTuple):
    """One export or army list, as it was handed in.

    `file` is what reports call it, and need not be a path. `folder` is where it lay, if anywhere: its data is looked
    for there first. `refusal` says why it cannot be taken, where that showed in the form that holds it.
    """

    content: bytes
    file: str
    folder: Path | None = None
    sender: Sender = Sender()
    refusal: str | None = None


class ColumnNames(NamedTuple):
    """The headings or the letters of a form's columns, as far as an event's file gives them."""

    army: str | None = None
    player: tuple[str, ...] = ()
    team: str | None = None
    time: str | None = None


# A member of a batch. A path is read only when its turn comes, so that a batch takes the memory of one list.
Entrant: TypeAlias = Submission | str

# An export, or a typed or pasted list. Test for `Document`: importing `ArmyList` would slow the start for an export.
Parsed: TypeAlias = "Document | ArmyList"


def file_of(entrant: Entrant) -> str:
    """Return what reports call a member of a batch."""
    return entrant.file if isinstance(entrant, Submission) else entrant


def sender_of(entrant: Entrant) -> Sender:
    """Return what is known of who sent a member of a batch, before it is read."""
    return entrant.sender if isinstance(entrant, Submission) else Sender()


def budget_for(parsed: Parsed, file: str) -> AbstractContextManager[object]:
    """Return the budget within which a list is worked on. An export needs no search, and so has none."""
    if isinstance(parsed, Document):
        return nullcontext()
    return budget_of_a_list(file)


class OnData(NamedTuple):
    """A list as a roster on a game's data. `export` says how an export fitted that data; an army list has none."""

    roster: RosterState
    export: LoadedExport | None
    findings: tuple[Finding, ...]
    provenance: Provenance


class OnBook(NamedTuple):
    """A list as a roster on a rulebook's game. It has an `export` if it was made on the files built from that book."""

    book: Rulebook
    roster: RosterState
    export: LoadedExport | None
    findings: tuple[Finding, ...]


class Army(NamedTuple):
    """A list on its game's data, on its rulebook, or on both. Its cost limits are set, and it is ready to be judged."""

    file: str
    parsed: Parsed
    on_data: OnData | None
    on_book: OnBook | None

    @property
    def main(self) -> OnData | OnBook:
        """The side that is priced, printed and converted: the data where there is any, and otherwise the book."""
        side = self.on_data or self.on_book
        assert side is not None
        return side

    @property
    def roster(self) -> RosterState:
        return self.main.roster

    @property
    def provenance(self) -> Provenance:
        """Where the `main` side's data or rulebook lies."""
        side = self.main
        if isinstance(side, OnData):
            return side.provenance
        return Provenance(str(Path(side.book.file).parent))

    @property
    def findings(self) -> list[Finding]:
        """What came up while it was assembled, such as a line that was not understood. No rule has been checked."""
        of_data = self.on_data.findings if self.on_data else ()
        of_book = self.on_book.findings if self.on_book else ()
        return [*of_data, *(finding for finding in of_book if finding not in of_data)]

    @property
    def book_costs(self) -> Costs | None:
        """What it costs by the book, where `roster` is priced by the data."""
        if self.on_data and self.on_book:
            return self.on_book.roster.costs
        return None


class Recorded(NamedTuple):
    """An export whose data is not at hand. Its own names and figures can be shown, but it cannot be judged.

    `missing` says which data to get.
    """

    file: str
    export: Document
    missing: MissingDataError
