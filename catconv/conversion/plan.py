"""Which files of a folder or an archive are converted, and what each is called afterwards.

Take a folder with `Orks.cat`, an older `Orks.catz` and `notes.txt`, to be normalized. There is one job, from `Orks.cat`
to `Orks.json`. Each of the other two files gets a note that says why it is left out.
"""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from catconv.conversion.forms import LIST_FORMS, TargetForm
from catconv.errors import CatconvError
from catconv.findings import Finding, Severity
from catconv.formats.archives import is_archive
from catconv.formats.header import Header, read_header
from catconv.formats.kinds import DOCUMENT_SUFFIXES, EXTENSIONS, NOUNS, XML_SUFFIXES, YAML_SUFFIXES, ZIPPED_SUFFIXES
from catconv.formats.reader import parse_document
from catconv.names import caseless
from catconv.sources.filenames import suffix_of
from catconv.sources.files import StoredFile

_LIST_SUFFIXES = (".txt", *YAML_SUFFIXES)
# A file with one of these extensions is meant to be a document, so it is an error if it is not.
_APP_SUFFIXES = {*XML_SUFFIXES, *ZIPPED_SUFFIXES} - {".xml"}


class Wanted(NamedTuple):
    """What to make. Without a form, each file keeps its own; without `zipped`, XML stays zipped or plain.

    `rebuilt` says that rosters are made anew on their data, rather than rewritten as they are.
    """

    form: TargetForm | None = None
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
    """A file to convert. `header` is None for an army list, and `name` is the result's path within the target."""

    stored: StoredFile
    header: Header | None
    name: str


def plan_jobs(files: Iterable[StoredFile], wanted: Wanted) -> tuple[list[Job], list[Conversion]]:
    """Return the files to convert, and those that failed or are left out for a reason worth giving."""
    headers: list[tuple[StoredFile, Header | None]] = []
    left_out = []
    for stored in files:
        try:
            headers.append((stored, _checked_header(stored)))
        except CatconvError as error:
            left_out.append(Conversion(stored.file, error=error))

    # Text and YAML beside game data are a repository's notes and settings, unless rosters are what is asked for.
    has_data = any(header and header.kind != "roster" for _, header in headers)
    takes_lists = wanted.rebuilt or not has_data
    by_name: dict[str, list[Job]] = {}
    for stored, header in headers:
        if _is_converted(stored, header, wanted, takes_lists=takes_lists):
            name = _stem(stored.name) + suffix_for(stored, header, wanted)
            by_name.setdefault(caseless(name), []).append(Job(stored, header, name))
        elif header is None and suffix_of(stored.name) in (".json", *_LIST_SUFFIXES):
            message = "is no catalogue, game system or roster export, and was left out"
            left_out.append(_note(stored, "not-converted", message))

    jobs = []
    for namesakes in by_name.values():
        kept, older = _drop_older_copies(namesakes)
        jobs += _with_distinct_names(kept)
        left_out += older
    return jobs, left_out


def aim_at_counterparts(jobs: list[Job], folder: Path) -> list[Job]:
    """Return the jobs, each aimed at the file, of any form, in which the folder has its document already."""
    taken = {job.name for job in jobs}
    aimed = []
    for job in jobs:
        name = _counterpart(job, folder, taken)
        taken.add(name)
        aimed.append(job._replace(name=name))
    return aimed


def check_name(target: Path, kind: str, source: str) -> None:
    """Refuse an extension that stands for another kind of file: it is a slip, and may cost the file that is there."""
    for named_kind, suffixes in EXTENSIONS.items():
        # An index has the extension `.xml`, which any document may have.
        if named_kind in (kind, "dataIndex"):
            continue
        if suffix_of(target.name) in suffixes and suffix_of(source) not in suffixes:
            raise CatconvError(f"is a name for a {NOUNS[named_kind]}, but {source} is a {NOUNS[kind]}", str(target))


def suffix_for(stored: StoredFile, header: Header | None, wanted: Wanted) -> str:
    """Return the extension that a file has once it is converted."""
    if wanted.form in LIST_FORMS:
        return LIST_FORMS[wanted.form]
    if wanted.form in (TargetForm.NEW_RECRUIT, TargetForm.NORMALIZED):
        return ".yaml" if wanted.yaml else ".json"

    own = suffix_of(stored.name)
    if wanted.form is None and header and own not in XML_SUFFIXES + ZIPPED_SUFFIXES:
        # `_stem` leaves any other extension on the name.
        return own if own in (*DOCUMENT_SUFFIXES, ".txt", ".zip") else ""

    plain_suffix, zipped_suffix = EXTENSIONS[header.kind if header else "roster"]
    zipped = wanted.zipped
    if zipped is None:
        zipped = is_archive(stored.start(4))
    return zipped_suffix if zipped else plain_suffix


def _counterpart(job: Job, folder: Path, taken: set[str]) -> str:
    """Return the name under which the folder has a job's document, or else the job's own."""
    if job.header is None or _holds(folder / job.name, job.header):
        return job.name
    for suffix in DOCUMENT_SUFFIXES:
        name = _stem(job.name) + suffix
        if name not in taken and _holds(folder / name, job.header):
            return name
    return job.name


def _holds(path: Path, wanted: Header) -> bool:
    """Whether a file is some revision of the same document."""
    if not path.is_file():
        return False
    try:
        header = read_header(path)
    except CatconvError:
        return False
    return header is not None and (header.kind, header.id) == (wanted.kind, wanted.id)


def _checked_header(stored: StoredFile) -> Header | None:
    """Return a file's header, or None if it is no document. Raise if it is not to be converted or passed over."""
    # Windows' rules take both kinds of slash, and drives too.
    name = PureWindowsPath(stored.name)
    if name.anchor or ".." in name.parts:
        raise CatconvError("has a name that leads out of its archive", stored.file)
    header = read_header(stored.path or stored.content(), stored.file)
    if header is None and suffix_of(stored.name) in _APP_SUFFIXES:
        parse_document(stored.content(), stored.file)  # It raises, and says what the file is instead.
    return header


def _is_converted(stored: StoredFile, header: Header | None, wanted: Wanted, *, takes_lists: bool) -> bool:
    if header is None:
        return takes_lists and suffix_of(stored.name) in _LIST_SUFFIXES
    if header.kind == "roster":
        return True
    return header.kind != "dataIndex" and wanted.form not in LIST_FORMS


def _stem(name: str) -> str:
    """Return a name without `.zip`, and without the extension of a document or a list."""
    if suffix_of(name) == ".zip":
        name = name[: -len(".zip")]
    suffix = suffix_of(name)
    if suffix in (*DOCUMENT_SUFFIXES, ".txt"):
        name = name[: -len(suffix)]
    return name


def _drop_older_copies(namesakes: list[Job]) -> tuple[list[Job], list[Conversion]]:
    """Of files that would get one name, return the newest copy of each document, and a note on each other copy."""
    newest: dict[object, Job] = {}
    notes = []
    for job in sorted(namesakes, key=_newest_first):
        identity = _identity(job)
        if identity not in newest:
            newest[identity] = job
            continue
        newer = PurePosixPath(newest[identity].stored.name).name
        message = f"was left out for {newer}, which has its id and is at least as new"
        notes.append(_note(job.stored, "twin-left-out", message))
    return list(newest.values()), notes


def _identity(job: Job) -> object:
    """Return what is equal for copies of one document. Two rosters are never copies, whatever their ids."""
    if job.header is None or job.header.kind == "roster":
        return job.stored.name
    return job.header.kind, job.header.id


def _newest_first(job: Job) -> tuple[int, bool, bool]:
    """Return a sort key. At one revision, a plain file is newer than its zip, and one that changes form is meant."""
    revision = job.header.revision if job.header else 0
    is_zipped = suffix_of(job.stored.name) in ZIPPED_SUFFIXES
    keeps_its_form = job.stored.name == job.name
    return -revision, is_zipped, keeps_its_form


def _with_distinct_names(namesakes: list[Job]) -> list[Job]:
    """Return the jobs. Where there are several, each keeps its old extension before the new one."""
    if len(namesakes) == 1:
        return namesakes
    return [job._replace(name=job.stored.name + Path(job.name).suffix) for job in namesakes]


def _note(stored: StoredFile, code: str, message: str) -> Conversion:
    return Conversion(stored.file, findings=(Finding(code, Severity.NOTE, message, stored.file),))
