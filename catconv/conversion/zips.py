"""The zip that many files are converted into. Converted over itself, it keeps each member that is not converted."""

from pathlib import Path, PurePosixPath

from catconv.conversion.contents import Converted, Destination
from catconv.conversion.forms import TargetForm
from catconv.conversion.plan import Job
from catconv.errors import CatconvError
from catconv.formats.archives import ArchiveMember, members, zipped
from catconv.formats.repack import repack
from catconv.formats.writer import name_in_a_zip
from catconv.names import caseless
from catconv.sources.filenames import DistinctNames
from catconv.sources.identity import FileKind
from catconv.sources.replacement import Gate, is_same_file, read_if_there, refusal


class TargetZip:
    """Gives each job its place in the zip, collects the new members, and writes them in one step."""

    def __init__(self, path: Path, source: str, *, force: bool) -> None:
        self._path = path
        self._source = source
        self._force = force
        self._is_own = is_same_file(source, path)
        self._found = read_if_there(path)
        self._old_members = {caseless(member.name): member for member in _members_of(self._found, str(path))}
        self._names = DistinctNames()
        self._new_members: dict[str, bytes] = {}
        self._converted_members: list[str] = []
        self._kinds: set[FileKind | None] = set()
        self._has_data = False

    def destination_of(self, job: Job, form: TargetForm | None) -> Destination:
        """Return where a job's file goes. Raise if another member of the source has that name."""
        name = name_in_a_zip(job.name)
        if self._is_own:
            # A job's name lacks the folders that hold all the members.
            name = self._member_name_of(job).removesuffix(job.stored.name) + name
        suffix = PurePosixPath(name).suffix
        name = self._names.take(name.removesuffix(suffix), suffix)
        path = self._path / name
        old = self._old_members.get(caseless(name))
        if not self._is_own:
            return Destination(path, form, old.read() if old else None)
        if old and old.name != self._member_name_of(job) and not self._force:
            raise refusal("is an input of this run", path)
        return Destination(path, form, job.stored.content(), is_own=True)

    def put(self, job: Job, destination: Destination, converted: Converted) -> None:
        """Add a converted file."""
        self._new_members[destination.path.relative_to(self._path).as_posix()] = converted.content
        self._converted_members.append(self._member_name_of(job))
        self._kinds.add(converted.kind)
        if job.header and job.header.kind != "roster":
            self._has_data = True

    def write(self, gate: Gate) -> None:
        """Write the zip, if anything was put into it."""
        if not self._new_members:
            return
        if self._is_own:
            assert self._found is not None
            contents = dict.fromkeys(self._converted_members) | self._new_members
            gate.write(self._path, repack(self._found, contents, str(self._path)), original=self._found)
            return
        # The gate takes one kind for all the members.
        kind = FileKind.LIST if FileKind.LIST in self._kinds and not self._has_data else None
        gate.write(self._path, zipped(self._new_members), kind=kind)

    def _member_name_of(self, job: Job) -> str:
        return job.stored.file.removeprefix(f"{self._source}/")


def _members_of(content: bytes | None, file: str) -> list[ArchiveMember]:
    """Return the members of a zip. Whether a file that is none may be replaced is for the gate to say."""
    if content is None:
        return []
    try:
        return members(content, file)
    except CatconvError:
        return []
