"""A roster or a list made anew on the data at hand, in any form, with a finding for whatever did not carry over."""

from collections import Counter
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path

from catconv.bundled import bundled_games
from catconv.conversion.forms import LIST_FORMS, TargetForm
from catconv.engine.members import Member
from catconv.engine.roster import RosterState
from catconv.engine.violations import violations
from catconv.errors import MissingDataError
from catconv.exact import spelled
from catconv.exports.writer import roster_document
from catconv.findings import Finding, Severity
from catconv.formats.document import Document, Form
from catconv.lists.model import points_of
from catconv.lists.transcript import Transcript, recorded_transcript, transcript_of
from catconv.lists.writer import as_text, as_yaml
from catconv.names import folded
from catconv.submissions.context import Context, Settings
from catconv.submissions.model import Army, Recorded, Submission
from catconv.submissions.reader import parse_submission
from catconv.validation.events.batch import prepare_batch

_LIST_WRITERS = {TargetForm.TEXT: as_text, TargetForm.LIST: as_yaml}

# A unit's name, and how many of each thing it has.
_UnitContents = tuple[str, frozenset[tuple[str, int]]]


def conversion_context(data: Path | None, rules: Sequence[str | PathLike[str]]) -> Context:
    """Return the context to rebuild rosters in. An event's file may choose the data, but a roster keeps its limits."""
    settings = prepare_batch([], Settings(data, rules)).settings
    return Context(settings._replace(limits=()))


def rebuild(submission: Submission, context: Context, form: TargetForm) -> tuple[Document | bytes, list[Finding]]:
    """Return a submission made anew, with its findings: as bytes in the form of a list, and otherwise as a document."""
    army = context.assemble(submission, parse_submission(submission))
    if isinstance(army, Recorded):
        return _write_as_recorded(army, form)
    if form not in LIST_FORMS:
        app_form = Form.NEW_RECRUIT if form is TargetForm.NEW_RECRUIT else Form.XML
        return roster_document(army.roster, app_form), army.findings

    transcript = transcript_of(army.roster, exhaustive=form is TargetForm.TEXT)
    written = _LIST_WRITERS[form](_with_the_books_names(transcript, army)).encode()
    findings = [
        *army.findings,
        *_unwritten_findings(army.roster, army.file),
        *_read_back_findings(army.roster, submission._replace(content=written), context),
    ]
    return written, findings


def _write_as_recorded(recorded: Recorded, form: TargetForm) -> tuple[bytes, list[Finding]]:
    """Return an export as a list, by its own names and prices. No other form can be rebuilt without data."""
    if form not in LIST_FORMS:
        raise recorded.missing
    message = "the game's data is not at hand, so the names and prices are those that the export recorded"
    findings = [Finding("as-recorded", Severity.WARNING, message, recorded.file)]
    root = recorded.export.root
    if any(node.text("customNotes") for node in (root, *root.descendants())):
        findings.append(_not_written("the player's notes", recorded.file))
    return _LIST_WRITERS[form](recorded_transcript(recorded.export)).encode(), findings


def _with_the_books_names(transcript: Transcript, army: Army) -> Transcript:
    """Return the transcript with a bundled game's short name, by which a list for it is found without a flag."""
    if army.on_book is None or army.roster.game.id != army.on_book.book.game_id:
        return transcript
    if not isinstance(army.parsed, Document):
        return transcript._replace(game=army.parsed.game or transcript.game, faction=army.parsed.faction)
    for name, folder in bundled_games().items():
        if folder == Path(army.on_book.book.file).parent:
            return transcript._replace(game=name)
    return transcript


def _unwritten_findings(roster: RosterState, file: str) -> Iterator[Finding]:
    """Yield a warning for the notes of a roster, and one for its attachments, since a list holds neither."""
    members: list[Member] = [*roster.all_forces(), *roster.below()]
    with_notes = [member.entry.name for member in members if member.notes]
    if roster.notes:
        with_notes.insert(0, roster.name)
    if with_notes:
        yield _not_written(f"the player's notes on {', '.join(dict.fromkeys(with_notes))}", file)

    attached = [selection.entry.name for selection in roster.below() if selection.associations]
    if attached:
        yield _not_written(f"the attachments of {', '.join(dict.fromkeys(attached))}", file)


def _not_written(what: str, file: str) -> Finding:
    return Finding("not-written", Severity.WARNING, f"a list has no place for {what}", file)


def _read_back_findings(roster: RosterState, written: Submission, context: Context) -> list[Finding]:
    """Read the new list back, and return a warning for each way in which it differs from the roster.

    Names alone cannot tell apart two entries of one name in one place.
    """
    try:
        again = context.assemble(written, parse_submission(written))
    except MissingDataError:
        return []
    assert isinstance(again, Army), "only an export is ever taken as recorded"

    lost_units = _units_of(roster) - _units_of(again.roster)
    lost_names = dict.fromkeys(name for name, _ in lost_units)
    messages = [f"{name} reads back with other options" for name in lost_names]
    points, points_again = points_of(roster), points_of(again.roster)
    if points_again != points:
        messages.append(f"the list reads back at {spelled(points_again)} points, not {spelled(points)}")
    if _keeps_the_constraints(again.roster) != _keeps_the_constraints(roster):
        messages.append("the list reads back with another verdict")
    return [Finding("reads-back-otherwise", Severity.WARNING, message, written.file) for message in messages]


def _keeps_the_constraints(roster: RosterState) -> bool:
    return not any(violation.is_error for violation in violations(roster))


def _units_of(roster: RosterState) -> Counter[_UnitContents]:
    return Counter(_contents_of(unit) for unit in roster.below(deep=False))


def _contents_of(unit: Member) -> _UnitContents:
    totals: Counter[str] = Counter()
    for selection in unit.below():
        totals[folded(selection.entry.name)] += selection.number
    in_each = frozenset((name, total // unit.number) for name, total in totals.items())
    return unit.entry.name, in_each
