"""Which files of a folder or an archive are converted, and what each is called afterwards."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.findings import Finding, Severity
from catconv.formats.archives import is_archive
from catconv.formats.header import Header, read_header
from catconv.formats.kinds import DOCUMENT_SUFFIXES, EXTENSIONS, NOUNS, XML_SUFFIXES, YAML_SUFFIXES, ZIPPED_SUFFIXES
from catconv.formats.reader import parse_document
from catconv.sources.filenames import suffix_of
from catconv.sources.files import Stored

LIST_FORMS = {"text": ".txt", "list": ".yaml"}

_LIST_SUFFIXES = (".txt", *YAML_SUFFIXES)
_ONLY_OURS = {*XML_SUFFIXES, *ZIPPED_SUFFIXES} - {".xml"}


class Wanted(NamedTuple):
    """What to make. Without a form, each file keeps its own; without `zipped`, XML stays zipped or plain."""

    form: str | None = None
    zipped: bool | None = None
    yaml: bool = False
    rebuilt: bool = False


class Conversion(NamedTuple):
    """What became of one file. `target` is None if nothing was written, and `error` says why if that is a failure."""

    source: str
    target: str | None = None
    findings: tuple[Finding, ...] = ()
    error: CatconvError | None = None


class Job(NamedTuple):
    """`header` is None for a typed or pasted list, and `name` is the result's path within the target."""

    stored: Stored
    header: Header | None
    name: str


def plan(files: Iterable[Stored], wanted: Wanted) -> tuple[list[Job], list[Conversion]]:
    """The files to convert, and those that failed or are passed over for a reason worth giving."""
    headers: list[tuple[Stored, Header | None]] = []
    passed = []
    for stored in files:
        try:
            headers.append((stored, _header(stored)))
        except CatconvError as error:
            passed.append(Conversion(stored.file, error=error))
    # Text and YAML beside game data are a repository's notes and settings, unless rosters are what is asked for.
    has_lists = wanted.rebuilt or not any(header and header.kind != "roster" for _, header in headers)
    rivals: dict[str, list[Job]] = {}
    for stored, header in headers:
        if _is_converted(stored, header, wanted, has_lists):
            name = _stem(stored.name) + suffix_for(stored, header, wanted)
            rivals.setdefault(name.casefold(), []).append(Job(stored, header, name))
        elif header is None and suffix_of(stored.name) in (".json", *_LIST_SUFFIXES):
            passed.append(
                _note(stored, "not-converted", "is no catalogue, game system or roster export, and was left out")
            )
    settled = [each for jobs in rivals.values() for each in _settled(jobs)]
    passed += [each for each in settled if isinstance(each, Conversion)]
    return [each for each in settled if isinstance(each, Job)], passed


def onto_counterparts(jobs: list[Job], folder: Path) -> list[Job]:
    """Aim each job at the file, of any form, in which the folder has its document already."""
    taken = {job.name for job in jobs}
    aimed = []
    for job in jobs:
        names = (job.name, *(_stem(job.name) + suffix for suffix in DOCUMENT_SUFFIXES))
        free = (name for name in names if name == job.name or name not in taken)
        name = next((name for name in free if job.header and _holds(folder / name, job.header)), job.name)
        taken.add(name)
        aimed.append(job._replace(name=name))
    return aimed


def _holds(path: Path, wanted: Header) -> bool:
    try:
        header = read_header(path) if path.is_file() else None
    except CatconvError:
        return False
    return header is not None and (header.kind, header.id) == (wanted.kind, wanted.id)


def check_name(target: Path, kind: str, source: str) -> None:
    """Refuse an extension that stands for another kind of file: it is a slip, and may cost the file that is there."""
    for named, suffixes in EXTENSIONS.items():
        misnamed = suffix_of(target.name) in suffixes and suffix_of(source) not in suffixes
        if misnamed and named not in (kind, "dataIndex"):
            raise CatconvError(f"is a name for a {NOUNS[named]}, but {source} is a {NOUNS[kind]}", str(target))


def suffix_for(stored: Stored, header: Header | None, wanted: Wanted) -> str:
    own = suffix_of(stored.name)
    if wanted.form in LIST_FORMS:
        return LIST_FORMS[wanted.form]
    if wanted.form in ("newrecruit", "normalized"):
        return ".yaml" if wanted.yaml else ".json"
    if wanted.form is None and header and own not in XML_SUFFIXES + ZIPPED_SUFFIXES:
        return own if own in (*DOCUMENT_SUFFIXES, ".txt", ".zip") else ""
    plain, zipped = EXTENSIONS[header.kind if header else "roster"]
    return zipped if (is_archive(stored.start(4)) if wanted.zipped is None else wanted.zipped) else plain


def _header(stored: Stored) -> Header | None:
    if PureWindowsPath(stored.name).anchor or ".." in PureWindowsPath(stored.name).parts:
        raise CatconvError("has a name that leads out of its archive", stored.file)
    header = read_header(stored.path or stored.content(), stored.file)
    if header is None and suffix_of(stored.name) in _ONLY_OURS:
        parse_document(stored.content(), stored.file)  # For its account of what the file is instead.
    return header


def _is_converted(stored: Stored, header: Header | None, wanted: Wanted, has_lists: bool) -> bool:
    if header is None:
        return has_lists and suffix_of(stored.name) in _LIST_SUFFIXES
    return header.kind == "roster" or (header.kind != "dataIndex" and wanted.form not in LIST_FORMS)


def _stem(name: str) -> str:
    if suffix_of(name) == ".zip":
        name = name[: -len(".zip")]
    return name[: -len(suffix)] if (suffix := suffix_of(name)) in (*DOCUMENT_SUFFIXES, ".txt") else name


def _settled(jobs: list[Job]) -> Iterator[Job | Conversion]:
    """Of files that would get one name, the newest of each catalogue is converted. Unlike ones keep their extension."""
    newest: dict[object, Job] = {}
    for job in sorted(jobs, key=_rank):
        header = job.header
        identity = (header.kind, header.id) if header and header.kind != "roster" else job.stored.name
        if (first := newest.setdefault(identity, job)) is not job:
            newer = PurePosixPath(first.stored.name).name
            yield _note(
                job.stored, "twin-left-out", f"was left out for {newer}, which has its id and is at least as new"
            )
    for job in newest.values():
        yield job if len(newest) == 1 else job._replace(name=job.stored.name + Path(job.name).suffix)


def _rank(job: Job) -> tuple[int, bool, bool]:
    """At one revision, a file that is to change its form is the one meant, and a plain one is newer than its zip."""
    revision = job.header.revision if job.header else 0
    return -revision, suffix_of(job.stored.name) in ZIPPED_SUFFIXES, job.stored.name == job.name


def _note(stored: Stored, code: str, message: str) -> Conversion:
    return Conversion(stored.file, findings=(Finding(code, Severity.NOTE, message, stored.file),))
