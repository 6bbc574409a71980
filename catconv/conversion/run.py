"""Rewriting a file, a folder or an archive in another form."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from catconv.conversion.plan import LIST_FORMS, Conversion, Job, Wanted, check_name, onto_counterparts, plan, suffix_for
from catconv.errors import CatconvError, NotADocumentError
from catconv.findings import Finding, Severity
from catconv.formats import archives, limits
from catconv.formats.atomic import write_atomically
from catconv.formats.document import Document, Form
from catconv.formats.header import header_of, read_header
from catconv.formats.reader import parse_document, read_file, read_stream
from catconv.formats.writer import existing_document, file_content, form_named
from catconv.sources.files import Stored, in_archive, in_folder, in_memory, on_disk

if TYPE_CHECKING:
    from catconv.conversion.rosters import Rebuilder

Progress = Callable[[Sequence[Job]], Iterable[Job]]

FORMS = (*(form.value for form in Form), *LIST_FORMS)
STANDARD_STREAM = "-"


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
        form = to or ("normalized" if yaml else None if zipped is None else "xml")
        if form is not None and form not in FORMS:
            raise CatconvError(f"there is no form {form!r}; use one of {', '.join(FORMS)}")
        if (yaml and form != "normalized") or (zipped and form != "xml"):
            raise CatconvError("--yaml is only for the normalized form, and --zip only for XML")
        self._data = None if data is None else Path(data)
        self._rules = [os.fspath(each) for each in ([rules] if isinstance(rules, str | os.PathLike) else rules)]
        self._wanted = Wanted(form, zipped, yaml, rebuilt=bool(data or rules or form in LIST_FORMS))

    def convert(
        self, source: str | os.PathLike[str], target: str | os.PathLike[str], progress: Progress = iter
    ) -> list[Conversion]:
        path = Path(target)
        if path.suffix.lower() == ".bsr":
            return self._archive_with_index(Path(source), path)
        failures: list[CatconvError] = []
        files, is_lone = _files(source, failures)
        if is_lone:
            if path.is_dir() or os.fspath(target).endswith(("/", os.sep)):
                (job,) = self._aimed([self._job(files[0])], path)
                return [self._write(job.stored, path / job.name, self._wanted.form)]
            return [self._convert_lone(files[0], path)]
        if Path(source).resolve() in (inner := path.resolve()).parents:
            files = [each for each in files if not (each.path and each.path.resolve().is_relative_to(inner))]
        jobs, passed = plan(files, self._wanted)
        passed += [Conversion(error.file or os.fspath(source), error=error) for error in failures]
        if not jobs and not any(each.error for each in passed):
            what = "roster" if self._wanted.form in LIST_FORMS else "catalogue, game system or roster"
            raise CatconvError(f"has no {what} to convert", os.fspath(source))
        return sorted(
            self._convert_many(progress(self._aimed(jobs, path)), path) + passed, key=lambda each: each.source
        )

    def content(self, source: str | os.PathLike[str]) -> tuple[bytes, list[Finding]]:
        """One file converted, for standard output."""
        files, is_lone = _files(source, [])
        if not is_lone:
            raise CatconvError("has several files, which cannot all go to standard output", os.fspath(source))
        if self._wanted.form is None:
            raise CatconvError("say with --to which form to write to standard output")
        return self._converted(files[0], Path(self._job(files[0], plain=True).name), self._wanted.form, None)

    def _archive_with_index(self, source: Path, target: Path) -> list[Conversion]:
        from catconv.distribution.releases import archived, released
        from catconv.sources.source import open_source

        if self._wanted.form not in (None, "xml") or self._wanted.rebuilt:
            raise CatconvError(
                "is a .bsr, which holds game systems and catalogues as XML and nothing else", str(target)
            )
        opened = open_source(source)
        # The apps take a .bsr for the whole game, so one with a file missing is not written.
        if opened.unreadable:
            return [Conversion(error.file or str(source), error=error) for error in opened.unreadable]
        if not (files := opened.current()):
            raise CatconvError("has no catalogue or game system to convert", str(source))
        title = next((each.header.name for each in files if each.header.kind == "gameSystem"), target.stem)
        write_atomically(target, archived(title, released(files)))
        return [Conversion(str(source), str(target))]

    def _job(self, stored: Stored, plain: bool = False) -> Job:
        wanted = self._wanted._replace(zipped=bool(self._wanted.zipped)) if plain else self._wanted
        header = read_header(stored.content(), stored.file)
        return Job(stored, header, Path(stored.name).stem + suffix_for(stored, header, wanted))

    def _aimed(self, jobs: list[Job], folder: Path) -> list[Job]:
        return onto_counterparts(jobs, folder) if self._wanted.form is None and folder.is_dir() else jobs

    def _convert_lone(self, stored: Stored, target: Path) -> Conversion:
        suffix = target.suffix.lower()
        form = self._wanted.form
        if form is None and suffix != ".zip":
            form = "text" if suffix == ".txt" else form_named(target)
            if form is None:
                raise CatconvError(f"has a name that stands for no form; add --to {'|'.join(FORMS)}", str(target))
        return self._write(stored, target, form)

    def _write(self, stored: Stored, target: Path, form: str | None, among_many: bool = False) -> Conversion:
        existing = existing_document(target)
        # Both forms of JSON have one extension, so the name alone would turn a repository's files into the other.
        if existing and self._wanted.form is None and (form is None or target.suffix.lower() == ".json"):
            form = existing.form
        content, findings = self._converted(stored, target, form, existing, among_many)
        write_atomically(target, content)
        return Conversion(stored.file, str(target), tuple(findings))

    def _convert_many(self, jobs: Iterable[Job], target: Path) -> list[Conversion]:
        is_archive = target.suffix.lower() == ".zip" and not target.is_dir()
        if not is_archive and (target.is_file() or (form_named(target) and not target.is_dir())):
            raise CatconvError("names one file, but there are several to convert; give a folder or a .zip", str(target))
        results, members = [], {}
        for stored, _, name in jobs:
            try:
                if is_archive:
                    members[name], findings = self._converted(
                        stored, Path(name), self._wanted.form, None, among_many=True
                    )
                    results.append(Conversion(stored.file, f"{target}/{name}", tuple(findings)))
                else:
                    results.append(self._write(stored, target / name, self._wanted.form, among_many=True))
            except CatconvError as error:
                results.append(Conversion(stored.file, error=error))
        if members:
            write_atomically(target, archives.zipped(members))
        return results

    def _converted(
        self, stored: Stored, target: Path, form: str | None, existing: Document | None, among_many: bool = False
    ) -> tuple[bytes, list[Finding]]:
        content = stored.content()
        try:
            document = parse_document(content, stored.file)
        except NotADocumentError:
            return self._rebuilt(stored, content, target, form or Form.XML, existing)
        check_name(target, document.kind, stored.file)
        if document.kind == "roster" and sum(1 for _ in document.root.descendants("selection")) > limits.MAX_SELECTIONS:
            raise limits.too_many_selections(stored.file)
        if self._wanted.rebuilt or form in LIST_FORMS:
            if document.kind == "roster":
                return self._rebuilt(stored, content, target, form or document.form, existing)
            if not among_many:
                raise CatconvError("is not a roster, so it cannot be rebuilt on data or written as a list", stored.file)
        findings = _set_back(existing, document)  # Writing edits the existing document.
        return file_content(document, target, Form(form or document.form), existing), findings

    def _rebuilt(
        self, stored: Stored, content: bytes, target: Path, form: str, existing: Document | None
    ) -> tuple[bytes, list[Finding]]:
        result, findings = self._rebuilder.rebuild(content, stored.file, form=form, path=stored.path)
        check_name(target, "roster", stored.file)
        return result if isinstance(result, bytes) else file_content(result, target, Form(form), existing), findings

    @cached_property
    def _rebuilder(self) -> Rebuilder:
        from catconv.conversion.rosters import Rebuilder

        return Rebuilder(data=self._data, rules=self._rules)


def _set_back(existing: Document | None, document: Document) -> list[Finding]:
    """A copy that was converted before somebody else's change undoes that change when it is converted back."""
    if existing is None:
        return []
    was, now = header_of(existing), header_of(document)
    if (was.kind, was.id) != (now.kind, now.id) or was.revision <= now.revision:
        return []
    message = f"was at revision {was.revision}, and is replaced by revision {now.revision}"
    return [Finding("older-revision", Severity.WARNING, message, existing.file)]


def _files(source: str | os.PathLike[str], failures: list[CatconvError]) -> tuple[list[Stored], bool]:
    """The files at a source, and whether it is one document rather than a collection."""
    path, file = Path(source), os.fspath(source)
    if file == STANDARD_STREAM:
        stored = in_memory(file, "input", read_stream(sys.stdin.buffer, file))
    elif path.is_dir():
        return in_folder(path, False, failures.append, rosters=True), False
    elif path.is_file():
        stored = on_disk(path, path.name)
    else:
        stored = in_memory(file, path.name, read_file(path))  # A pipe can be read only once.
    if archives.is_archive(stored.start(4)):
        archive = stored.path or stored.content()
        if archives.lone_member(archives.members(archive, file)) is None:
            return in_archive(archive, file, rosters=True), False
    return [stored], True
