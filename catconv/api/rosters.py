"""Starting, opening and saving a roster that a program edits."""

from __future__ import annotations

from os import PathLike

from catconv.data.game import GameData
from catconv.engine.apps import app_named
from catconv.engine.loading import load_export
from catconv.engine.records import drift_findings
from catconv.engine.roster import Roster
from catconv.engine.saving import roster_document
from catconv.engine.wording import findings_of
from catconv.errors import CatconvError, MissingDataError
from catconv.findings import Finding, Severity
from catconv.formats.reading import read_document
from catconv.formats.versions import upgrade
from catconv.formats.writing import write_document


def new_roster(game: GameData, name: str = "New Roster", *, app: str = "newrecruit") -> Roster:
    """A roster with no forces, and with the game's default cost limits."""
    return Roster(game, name, app_named(app))


def open_roster(path: str | PathLike[str], game: GameData, *, app: str | None = None) -> Roster:
    """An export, recomputed on the game's data. One with a selection that the data lacks is refused."""
    document = upgrade(read_document(path))
    if document.kind != "roster":
        raise CatconvError("is not a roster", document.file)
    if document.root.get("gameSystemId") != game.id:
        raise MissingDataError(f"is for {document.root.get('gameSystemName')!r}, not {game.name!r}", document.file)
    loaded = load_export(document, game, app_named(app) if app else None)
    if lost := [each.message for each in drift_findings(loaded, document.file) if each.severity is Severity.ERROR]:
        raise CatconvError("cannot be opened without loss: " + "; ".join(lost), document.file)
    return loaded.roster


def check_roster(roster: Roster, *, explain: bool = False) -> list[Finding]:
    """What the game's data says is wrong with a roster as it stands. It is legal if none is an error."""
    return findings_of(roster, explain=explain)


def save_roster(roster: Roster, path: str | PathLike[str]) -> None:
    """Write a `.ros` or `.rosz` file for the apps, or a normalized `.json` or `.yaml`."""
    write_document(roster_document(roster), path)
