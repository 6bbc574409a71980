"""A roster or a list made anew on the data at hand, in any form, with a finding for whatever did not carry over."""

from collections import Counter
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path

from catconv.bundled import bundled_games
from catconv.engine.members import Member
from catconv.engine.roster import RosterState
from catconv.engine.violations import violations
from catconv.errors import CatconvError
from catconv.exact import spelled
from catconv.exports.writer import roster_document
from catconv.findings import Finding, Severity
from catconv.formats.document import Document, Form
from catconv.lists.model import points_of
from catconv.lists.transcript import Transcript, recorded_transcript, transcript_of
from catconv.lists.writer import as_text, as_yaml
from catconv.names import folded
from catconv.submissions.reader import LoadedRoster, RosterLoader
from catconv.validation.run import Settings, prepare_batch

_WRITERS = {"text": as_text, "list": as_yaml}


class Rebuilder:
    """Keeps the data and the rules from one roster to the next."""

    def __init__(self, *, data: Path | None = None, rules: Sequence[str | PathLike[str]] = ()) -> None:
        # An event's file among the rules may say which data to use.
        _, settings = prepare_batch([], Settings(data, rules))
        self._loader = RosterLoader(settings.data, rules)
        self._needs_data = bool(data or rules)

    def rebuild(
        self, content: bytes, file: str, *, form: str, path: Path | None = None
    ) -> tuple[Document | bytes, list[Finding]]:
        """The bytes of a `text` or a `list`, or else a document. `path` is where the source lies, beside its data."""
        folder = path.parent if path else None
        loaded = self._loader.load_content(content, file, folder)
        roster = loaded.roster
        if roster is None:
            return self._from_record(loaded, form)
        if form not in _WRITERS:
            document = roster_document(roster, Form.NEW_RECRUIT if form == Form.NEW_RECRUIT else Form.XML)
            return document, loaded.findings
        transcript = _as_the_book_names_it(transcript_of(roster, exhaustive=form == "text"), loaded)
        written = _WRITERS[form](transcript).encode()
        return written, [*loaded.findings, *_remarks_lost(roster, file), *self._misread(roster, written, file, folder)]

    def _from_record(self, loaded: LoadedRoster, form: str) -> tuple[bytes, list[Finding]]:
        if self._needs_data or loaded.document is None or form not in _WRITERS:
            raise loaded.missing or CatconvError("needs its game's data; name its folder with --data", loaded.file)
        message = "the game's data is not at hand, so the names and prices are those that the export recorded"
        findings = [Finding("as-recorded", Severity.WARNING, message, loaded.file)]
        if any(node.text("customNotes") for node in (loaded.document.root, *loaded.document.root.descendants())):
            findings.append(_not_written("the player's notes", loaded.file))
        return _WRITERS[form](recorded_transcript(loaded.document)).encode(), findings

    def _misread(self, roster: RosterState, written: bytes, file: str, folder: Path | None) -> Iterator[Finding]:
        """Names alone cannot tell apart two entries of one name in one place, so the list is read back."""
        again = self._loader.load_content(written, file, folder).roster
        if again is None:
            return
        lost = Counter(map(_contents, roster.below(deep=False))) - Counter(map(_contents, again.below(deep=False)))
        for name in dict.fromkeys(name for name, _ in lost):
            yield Finding("reads-back-otherwise", Severity.WARNING, f"{name} reads back with other options", file)
        if (points := points_of(again)) != points_of(roster):
            message = f"the list reads back at {spelled(points)} points, not {spelled(points_of(roster))}"
            yield Finding("reads-back-otherwise", Severity.WARNING, message, file)
        if _keeps_the_rules(again) != _keeps_the_rules(roster):
            yield Finding("reads-back-otherwise", Severity.WARNING, "the list reads back with another verdict", file)


def _keeps_the_rules(roster: RosterState) -> bool:
    return not any(violation.is_error for violation in violations(roster))


def _contents(root: Member) -> tuple[str, frozenset[tuple[str, int]]]:
    counts: Counter[str] = Counter()
    for selection in root.below():
        counts[folded(selection.entry.name)] += selection.number
    return root.entry.name, frozenset((name, count // root.number) for name, count in counts.items())


def _as_the_book_names_it(transcript: Transcript, loaded: LoadedRoster) -> Transcript:
    """A list for a bundled game must keep that game's short name, by which it is found without a flag."""
    if loaded.book is None or loaded.book.game is None or loaded.roster is None:
        return transcript
    if loaded.roster.game.id != loaded.book.game.id:
        return transcript
    if loaded.army_list:
        return transcript._replace(game=loaded.army_list.game or transcript.game, faction=loaded.army_list.faction)
    folder = Path(loaded.book.file).parent
    return transcript._replace(game=next((n for n, each in bundled_games().items() if each == folder), transcript.game))


def _remarks_lost(roster: RosterState, file: str) -> Iterator[Finding]:
    members: list[Member] = [*roster.all_forces(), *roster.below()]
    if noted := [*([roster.name] if roster.notes else []), *(each.entry.name for each in members if each.notes)]:
        yield _not_written(f"the player's notes on {', '.join(dict.fromkeys(noted))}", file)
    if attached := [selection.entry.name for selection in roster.below() if selection.associations]:
        yield _not_written(f"the attachments of {', '.join(dict.fromkeys(attached))}", file)


def _not_written(what: str, file: str) -> Finding:
    return Finding("not-written", Severity.WARNING, f"a list has no place for {what}", file)
