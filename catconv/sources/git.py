"""Data as it stands at a revision of a git repository. The user's own `git` does the reading."""

import os
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.formats import limits
from catconv.sources.filenames import suffix_of
from catconv.sources.files import Stored, in_memory, may_be_data
from catconv.sources.source import Source, open_file

# A hook is started with these, and they would point git at the hook's repository whatever folder it is given.
_OF_ANOTHER_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR")
_NEVER_TEXT = frozenset({".pdf", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".xlsx", ".docx", ".exe"})


class GitError(CatconvError):
    """git ran, and failed."""


class Blob(NamedTuple):
    id: str
    size: int


def run_git(
    folder: Path, *arguments: str, given: bytes = b"", env: Mapping[str, str] = {}, timeout: float | None = None
) -> bytes:
    """What git prints when it is run in a folder."""
    inherited = {name: value for name, value in os.environ.items() if name not in _OF_ANOTHER_REPOSITORY}
    command = ["git", "-C", os.fspath(folder), *arguments]
    try:
        ended = subprocess.run(command, input=given, capture_output=True, env={**inherited, **env}, timeout=timeout)
    except FileNotFoundError as error:
        raise CatconvError("git is needed for this, and is not installed") from error
    except subprocess.TimeoutExpired as error:
        raise GitError(f"git timed out after {timeout:g} seconds", str(folder)) from error
    if ended.returncode:
        lines = ended.stderr.decode(errors="replace").strip().splitlines()
        causes = [line.partition(": ")[2] for line in lines if line.startswith(("fatal: ", "error: "))]
        raise GitError(f"git: {next(iter(causes or lines), 'failed')}", str(folder))
    return ended.stdout


def commit_of(folder: Path, revision: str) -> str:
    """The full id of the commit that a branch, a tag or any other spelling of a revision names."""
    run_git(folder, "rev-parse", "--git-dir")
    try:
        found = run_git(folder, "rev-parse", "--verify", "--end-of-options", revision).decode().strip()
        return run_git(folder, "rev-parse", "--verify", f"{found}^{{commit}}").decode().strip()
    except (GitError, ValueError) as error:
        raise GitError(f"git knows no revision {revision!r} here", str(folder)) from error


def fork_point(folder: Path, one: str, other: str) -> str | None:
    """The last commit that two revisions share. None if there is none, or a shallow clone does not reach it."""
    commits = commit_of(folder, one), commit_of(folder, other)
    try:
        return run_git(folder, "merge-base", *commits).decode().strip()
    except GitError:
        return None


def is_revision(path: str | os.PathLike[str], revision: str) -> bool:
    """Whether a path lies in a git repository that has this revision."""
    try:
        commit_of(_nearest_folder(Path(path))[0], revision)
    except CatconvError:
        return False
    return True


def source_at(path: str | os.PathLike[str], revision: str) -> Source:
    """What `open_source` would find at a path of a repository, had this revision been checked out.

    The path need not exist now. A folder that did not exist then holds no files; a file that did not is an error.
    """
    path = Path(path)
    folder, inside = _nearest_folder(path)
    blobs = tree_of(folder, commit_of(folder, revision))
    parent, _, name = inside.rpartition("/")
    if inside in blobs:
        shown = _shown_as(revision, path.parent)
        around = _below(parent, blobs)
        (chosen,) = read_blobs(folder, {name: blobs[inside]}, shown)
        return open_file(chosen, lambda: read_blobs(folder, worth_reading(around, shallow=True), shown))
    below = _below(inside, blobs)
    if inside and not below:
        raise CatconvError(f"does not exist at the revision {revision!r}", str(path))
    return Source(f"{revision}:{path.as_posix()}", read_blobs(folder, worth_reading(below), _shown_as(revision, path)))


def tree_of(folder: Path, commit: str) -> dict[str, Blob]:
    """The plain files that a commit has in a folder, at any depth: no links, and no submodules."""
    blobs = {}
    for record in run_git(folder, "ls-tree", "-r", "-l", "-z", commit).split(b"\0")[:-1]:
        fields, _, name = record.partition(b"\t")
        mode, _, blob, size = fields.decode().split()
        if mode.startswith("100"):
            blobs[name.decode(errors="replace")] = Blob(blob, int(size) if size.isdigit() else 0)
    return blobs


def worth_reading(blobs: Mapping[str, Blob], shallow: bool = False) -> dict[str, Blob]:
    return {
        name: blob for name, blob in blobs.items() if may_be_data(name, shallow) and suffix_of(name) not in _NEVER_TEXT
    }


def read_blobs(folder: Path, blobs: Mapping[str, Blob], shown: Callable[[str], str]) -> list[Stored]:
    """The files, read by one run of git."""
    small = {name: blob for name, blob in blobs.items() if blob.size <= limits.MAX_FILE_BYTES}
    if sum(blob.size for blob in small.values()) > limits.MAX_ARCHIVE_BYTES:
        raise limits.archive_too_large(shown(""))
    answer = run_git(folder, "cat-file", "--batch", given="".join(f"{blob.id}\n" for blob in small.values()).encode())
    stored, at = [], 0
    for name, blob in blobs.items():
        if name not in small:
            stored.append(_too_large(shown(name), name))
            continue
        start = answer.index(b"\n", at) + 1
        if answer[at:start].endswith(b" missing\n"):
            raise GitError("git: the repository is incomplete, and lacks this file's content", shown(name))
        at = start + blob.size + 1
        stored.append(in_memory(shown(name), name, answer[start : at - 1]))
    return stored


def _too_large(file: str, name: str) -> Stored:
    def refuse(_: int = 0) -> bytes:
        raise limits.too_large(file)

    return Stored(file, name, refuse, refuse)


def _nearest_folder(path: Path) -> tuple[Path, str]:
    """The innermost folder of a path that exists, and the rest of the path."""
    folder = next((each for each in (path, *path.parents) if each.is_dir()), Path())
    return folder, "/".join(path.parts[len(folder.parts) :])


def _below(folder: str, blobs: Mapping[str, Blob]) -> dict[str, Blob]:
    prefix = f"{folder}/" if folder else ""
    return {name.removeprefix(prefix): blob for name, blob in blobs.items() if name.startswith(prefix)}


def _shown_as(revision: str, folder: Path) -> Callable[[str], str]:
    return lambda name: f"{revision}:{(folder / name).as_posix()}"
