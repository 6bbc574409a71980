"""Put each roster of a run on its data, repair it if that is asked for, and write it anew."""

from functools import cached_property

from catconv.conversion.forms import LIST_FORMS, TargetForm
from catconv.conversion.rosters import Rebuilt, write_army, write_as_recorded
from catconv.errors import CatconvError
from catconv.findings import Finding, Severity, errors_in
from catconv.formats.document import Document
from catconv.formats.reader import unzipped
from catconv.submissions.context import Context, Settings
from catconv.submissions.model import Army, ColumnNames, Recorded, Submission, sender_of
from catconv.submissions.reader import parse_submission
from catconv.submissions.several import lists_in
from catconv.validation.events.batch import prepare_batch


class Rebuilder:
    """The data and the rules of a run. An event's file may choose the data and judge, but a roster keeps its terms."""

    def __init__(self, given: Settings, *, repairs: bool) -> None:
        self._given = given._replace(fetch=False)
        self._settings = prepare_batch([], self._given).settings
        # Data is fetched when a roster needs it, as the rosters are not known yet.
        self._context = Context(self._settings._replace(limits=(), app=None, has_event_file=False, fetch=given.fetch))
        self._repairs = repairs

    def rebuild(self, submission: Submission, form: TargetForm) -> Rebuilt:
        """Return a submission made anew in a form."""
        first, *_ = lists_in(submission, ColumnNames())
        if sender_of(first).row:
            reason = "is a form, with a list in each row; put the one to convert in a file"
            raise CatconvError(reason, submission.file)
        army = self._context.assemble(submission, parse_submission(submission))
        if isinstance(army, Recorded):
            if self._repairs:
                raise army.missing
            return write_as_recorded(army, form)
        if self._repairs:
            return self._repair(army, submission, form)
        result, findings, losses = write_army(army, submission, self._context, form)
        # No rule has been checked, so each error is about something that the roster lacks, and the file would hide it.
        return Rebuilt(result, [*army.findings, *findings], [*errors_in(army.main.findings), *losses])

    def verdict_on(self, written: Submission, target: str) -> tuple[bool, list[Finding]]:
        """Return whether the new content of a submission is legal, and its findings as those of the `target` file."""
        from catconv.validation.run import judge

        # An event's waivers know a list by the name that it came with.
        terms = prepare_batch([written], self._given._replace(data=self._settings.data)).terms
        report = terms.apply_to_lone_list(judge(written, self._judging_context))
        return bool(report.legal), [finding._replace(file=target) for finding in report.findings]

    def _repair(self, army: Army, submission: Submission, form: TargetForm) -> Rebuilt:
        from catconv.conversion.repair.run import repair_army

        repair = repair_army(army)
        # The errors that still stand are those of the new file.
        remarks = [finding for finding in army.findings if finding.severity is not Severity.ERROR]
        if not repair.changes and (original := _unchanged(army, submission, form, is_stale=bool(remarks))):
            return Rebuilt(original, [*remarks, *repair.choices], [])
        result, findings, losses = write_army(army, submission, self._context, form, repair.leftovers)
        findings = [*remarks, *findings, *repair.changes, *repair.choices, *repair.losses]
        return Rebuilt(result, findings, [*repair.losses, *losses])

    @cached_property
    def _judging_context(self) -> Context:
        return Context(self._settings) if self._settings.event_decides else self._context


def _unchanged(army: Army, submission: Submission, form: TargetForm, *, is_stale: bool) -> Document | bytes | None:
    """Return what was handed in, if it can be the result: a list in its own form, or an export of today's data."""
    if isinstance(army.parsed, Document):
        return None if is_stale or form in LIST_FORMS else army.parsed
    own_form = TargetForm.TEXT if army.parsed.pasted else TargetForm.LIST
    if form is not own_form:
        return None
    content, _ = unzipped(submission.content, submission.file)
    return content
