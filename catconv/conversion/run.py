"""Rewrite a file, a folder or an archive in another form."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from catconv.conversion.forms import LIST_FORMS, TargetForm
from catconv.conversion.plan import Conversion, Job, Wanted, aim_at_counterparts, check_name, plan_jobs, suffix_for
from catconv.errors import CatconvError, NotADocumentError
from catconv.findings import Finding, Severity
from catconv.formats import archives, limits
from catconv.formats.atomic import write_atomically
from catconv.formats.document import Document, Form
from catconv.formats.header import header_of, read_header
from catconv.formats.reader import parse_document, read_file
from catconv.formats.writer import existing_document, file_content, form_named
from catconv.sources.files import StoredFile, in_archive, in_folder, in_memory, is_inside, on_disk

if TYPE_CHECKING:
    from catconv.submissions.context import Context

# A path, or a file that has been read already, as standard input has.
ConvertSource = str | os.PathLike[str] | StoredFile
# Passes the jobs on, and may show how far they have come.
Progress = Callable[[Sequence[Job]], Iterable[Job]]


def convert(
    source: str | os.PathLike[str],
    target: str | os.PathLike[str],
    *,
    to: str | None = None,
    data: str | os.PathLike[str] | None = None,
    rules: Sequence[str | os.PathLike[str]] = (),
    zipped: bool | None = None,
    yaml: bool = False,
) -> list[Conversion]:
    """Convert a file, or each file of a folder or an archive, and say what became of each.

    `to` is `xml`, `newrecruit`, `normalized`, `text` or `list`; by default the name of `target` decides. With `data` or
    `rules`, rosters are rebuilt on them. `zipped` and `yaml` choose the extensions within a folder. A lone file that
    fails raises `CatconvError`; one of many gives a result with an `error`.
    """
    return Converter(to=to, data=data, rules=rules, zipped=zipped, yaml=yaml).convert(source, target)


class _ManyFiles(NamedTuple):
    """The files of a folder or an archive, and an error for each subfolder that could not be read."""

    files: list[StoredFile]
    errors: list[CatconvError]


class _Destination(NamedTuple):
    """Where one file goes, in which form, and the document that it replaces there. With no form, it keeps its own."""

    path: Path
    form: TargetForm | None
    existing: Document | None = None


class Converter:
    """One run's options, and the data that it has loaded for them."""

    def __init__(
        self,
        *,
        to: str | None,
        data: str | os.PathLike[str] | None,
        rules: Sequence[str | os.PathLike[str]],
        zipped: bool | None,
        yaml: bool,
    ) -> None:
        form = _wanted_form(to, zipped=zipped, yaml=yaml)
        self._wanted = Wanted(form, zipped, yaml, rebuilt=bool(data or rules or form in LIST_FORMS))
        self._data = None if data is None else Path(data)
        if isinstance(rules, str | os.PathLike):
            rules = [rules]
        self._rules = [os.fspath(each) for each in rules]

    def convert(
        self, source: ConvertSource, target: str | os.PathLike[str], progress: Progress = iter
    ) -> list[Conversion]:
        """Convert a source into a file, a folder or an archive, and return what became of each of its files."""
        if Path(target).suffix.lower() == ".bsr":
            return self._write_bsr(Path(_name_of(source)), Path(target))
        opened = _open(source)
        if isinstance(opened, _ManyFiles):
            return self._convert_many(opened, _name_of(source), Path(target), progress)
        if Path(target).is_dir() or os.fspath(target).endswith(("/", os.sep)):
            return [self._convert_into_folder(opened, Path(target))]
        return [self._convert_into_file(opened, Path(target))]

    def convert_to_bytes(self, source: ConvertSource) -> tuple[bytes, list[Finding]]:
        """Return one file converted, for standard output."""
        opened = _open(source)
        if isinstance(opened, _ManyFiles):
            raise CatconvError("has several files, which cannot all go to standard output", _name_of(source))
        if self._wanted.form is None:
            raise CatconvError("say with --to which form to write to standard output")
        # Standard output is zipped only on request, whatever the source was.
        job = _lone_job(opened, self._wanted._replace(zipped=bool(self._wanted.zipped)))
        return self._new_content(opened, _Destination(Path(job.name), self._wanted.form), is_lone=True)

    def _convert_into_folder(self, stored: StoredFile, folder: Path) -> Conversion:
        (job,) = self._aim([_lone_job(stored, self._wanted)], folder)
        return self._write(stored, folder / job.name, self._wanted.form, is_lone=True)

    def _convert_into_file(self, stored: StoredFile, target: Path) -> Conversion:
        form = self._wanted.form or _form_by_name(target)
        return self._write(stored, target, form, is_lone=True)

    def _convert_many(self, opened: _ManyFiles, source: str, target: Path, progress: Progress) -> list[Conversion]:
        files = opened.files
        if Path(source).resolve() in target.resolve().parents:
            # What lies in the target is the result of an earlier run.
            files = [stored for stored in files if not (stored.path and is_inside(stored.path, target))]
        jobs, left_out = plan_jobs(files, self._wanted)
        left_out += [Conversion(error.file or source, error=error) for error in opened.errors]
        if not jobs and not any(each.error for each in left_out):
            what = "roster" if self._wanted.form in LIST_FORMS else "catalogue, game system or roster"
            raise CatconvError(f"has no {what} to convert", source)

        jobs = self._aim(jobs, target)
        if target.is_dir():
            results = self._write_folder(progress(jobs), target)
        elif target.suffix.lower() == ".zip":
            results = self._write_zip(progress(jobs), target)
        elif target.is_file() or form_named(target):
            raise CatconvError("names one file, but there are several to convert; give a folder or a .zip", str(target))
        else:
            results = self._write_folder(progress(jobs), target)
        return sorted(results + left_out, key=lambda each: each.source)

    def _aim(self, jobs: list[Job], folder: Path) -> list[Job]:
        """Where no form is asked for, aim each job at the file in which the folder has its document already."""
        if self._wanted.form is None and folder.is_dir():
            return aim_at_counterparts(jobs, folder)
        return jobs

    def _write_folder(self, jobs: Iterable[Job], folder: Path) -> list[Conversion]:
        results = []
        for job in jobs:
            try:
                results.append(self._write(job.stored, folder / job.name, self._wanted.form, is_lone=False))
            except CatconvError as error:
                results.append(Conversion(job.stored.file, error=error))
        return results

    def _write_zip(self, jobs: Iterable[Job], target: Path) -> list[Conversion]:
        results = []
        members = {}
        for job in jobs:
            destination = _Destination(Path(job.name), self._wanted.form)
            try:
                content, findings = self._new_content(job.stored, destination, is_lone=False)
            except CatconvError as error:
                results.append(Conversion(job.stored.file, error=error))
                continue
            members[job.name] = content
            results.append(Conversion(job.stored.file, f"{target}/{job.name}", tuple(findings)))
        if members:
            write_atomically(target, archives.zipped(members))
        return results

    def _write_bsr(self, source: Path, target: Path) -> list[Conversion]:
        """Write a game's data as one archive with an index, as the apps import it."""
        from catconv.distribution.releases import build_archive, prepare_files
        from catconv.sources.source import open_source

        if self._wanted.form not in (None, TargetForm.XML) or self._wanted.rebuilt:
            reason = "is a .bsr, which holds game systems and catalogues as XML and nothing else"
            raise CatconvError(reason, str(target))
        opened = open_source(source)
        # The apps take a .bsr for the whole game, so one with a file missing is not written.
        if opened.unreadable:
            return [Conversion(error.file or str(source), error=error) for error in opened.unreadable]
        files = opened.current()
        if not files:
            raise CatconvError("has no catalogue or game system to convert", str(source))
        systems = [file.header.name for file in files if file.header.kind == "gameSystem"]
        title = systems[0] if systems else target.stem
        write_atomically(target, build_archive(title, prepare_files(files)))
        return [Conversion(str(source), str(target))]

    def _write(self, stored: StoredFile, target: Path, form: TargetForm | None, *, is_lone: bool) -> Conversion:
        existing = existing_document(target)
        # Both forms of JSON have one extension, so the name alone would turn a repository's files into the other.
        name_is_unclear = form is None or target.suffix.lower() == ".json"
        if existing and self._wanted.form is None and name_is_unclear:
            form = TargetForm(existing.form)
        content, findings = self._new_content(stored, _Destination(target, form, existing), is_lone=is_lone)
        write_atomically(target, content)
        return Conversion(stored.file, str(target), tuple(findings))

    def _new_content(
        self, stored: StoredFile, destination: _Destination, *, is_lone: bool
    ) -> tuple[bytes, list[Finding]]:
        """Return what one file becomes, and the findings about it."""
        content = stored.content()
        try:
            document = parse_document(content, stored.file)
        except NotADocumentError:
            # An army list, which has to be put on its data whatever it is to become.
            return self._rebuild(stored, content, destination, destination.form or TargetForm.XML)

        check_name(destination.path, document.kind, stored.file)
        form = destination.form or TargetForm(document.form)
        is_rebuilt = self._wanted.rebuilt or form in LIST_FORMS
        if document.kind == "roster":
            _check_selection_count(document, stored.file)
            if is_rebuilt:
                return self._rebuild(stored, content, destination, form)
        elif is_rebuilt and is_lone:
            raise CatconvError("is not a roster, so it cannot be rebuilt on data or written as a list", stored.file)

        # This comes first, since writing edits the existing document.
        findings = _older_revision_findings(destination.existing, document)
        return file_content(document, destination.path, Form(form), destination.existing), findings

    def _rebuild(
        self, stored: StoredFile, content: bytes, destination: _Destination, form: TargetForm
    ) -> tuple[bytes, list[Finding]]:
        # Imported late, as rewriting a document needs no engine.
        from catconv.conversion.rosters import rebuild
        from catconv.submissions.model import Submission

        folder = stored.path.parent if stored.path else None
        result, findings = rebuild(Submission(content, stored.file, folder), self._context, form)
        check_name(destination.path, "roster", stored.file)
        if isinstance(result, Document):
            result = file_content(result, destination.path, Form(form), destination.existing)
        return result, findings

    @cached_property
    def _context(self) -> Context:
        from catconv.conversion.rosters import conversion_context

        return conversion_context(self._data, self._rules)


def _wanted_form(to: str | None, *, zipped: bool | None, yaml: bool) -> TargetForm | None:
    """Return the form that the options ask for, if any. Refuse options that contradict each other."""
    form = None
    if to:
        if to not in list(TargetForm):
            raise CatconvError(f"there is no form {to!r}; use one of {', '.join(TargetForm)}")
        form = TargetForm(to)
    elif yaml:
        form = TargetForm.NORMALIZED
    elif zipped is not None:
        form = TargetForm.XML
    if (yaml and form is not TargetForm.NORMALIZED) or (zipped and form is not TargetForm.XML):
        raise CatconvError("--yaml is only for the normalized form, and --zip only for XML")
    return form


def _form_by_name(target: Path) -> TargetForm | None:
    """Return the form that a file's name stands for. In a `.zip`, a document keeps its own."""
    suffix = target.suffix.lower()
    if suffix == ".zip":
        return None
    if suffix == ".txt":
        return TargetForm.TEXT
    form = form_named(target)
    if form is None:
        raise CatconvError(f"has a name that stands for no form; add --to {'|'.join(TargetForm)}", str(target))
    return TargetForm(form)


def _name_of(source: ConvertSource) -> str:
    return source.file if isinstance(source, StoredFile) else os.fspath(source)


def _open(source: ConvertSource) -> StoredFile | _ManyFiles:
    """Return the one file at a source, or else the files of a folder or of an archive with several."""
    if isinstance(source, StoredFile):
        stored = source
    elif Path(source).is_dir():
        errors: list[CatconvError] = []
        files = in_folder(Path(source), shallow=False, complain=errors.append, rosters=True)
        return _ManyFiles(files, errors)
    elif Path(source).is_file():
        stored = on_disk(Path(source), Path(source).name)
    else:
        # A pipe can be read only once.
        stored = in_memory(os.fspath(source), Path(source).name, read_file(Path(source)))

    if archives.is_archive(stored.start(4)):
        archive = stored.path or stored.content()
        file = _name_of(source)
        if archives.lone_member(archives.members(archive, file)) is None:
            return _ManyFiles(in_archive(archive, file, rosters=True), [])
    return stored


def _lone_job(stored: StoredFile, wanted: Wanted) -> Job:
    header = read_header(stored.content(), stored.file)
    return Job(stored, header, Path(stored.name).stem + suffix_for(stored, header, wanted))


def _check_selection_count(export: Document, file: str) -> None:
    selections = sum(1 for _ in export.root.descendants("selection"))
    if selections > limits.MAX_SELECTIONS:
        raise limits.too_many_selections(file)


def _older_revision_findings(existing: Document | None, document: Document) -> list[Finding]:
    """Warn if a document replaces a higher revision of itself, since that undoes somebody's change."""
    if existing is None:
        return []
    was, now = header_of(existing), header_of(document)
    if (was.kind, was.id) != (now.kind, now.id) or was.revision <= now.revision:
        return []
    message = f"was at revision {was.revision}, and is replaced by revision {now.revision}"
    return [Finding("older-revision", Severity.WARNING, message, existing.file)]
