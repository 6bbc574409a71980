"""Questions to the user's own `git`: about revisions, and about what a checkout ignores."""

import os
import subprocess
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from catconv.errors import CatconvError

# A hook is started with these, and they would point git at the hook's repository whatever folder it is given.
_OF_ANOTHER_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR")
_SHA1_DIGITS = 40


class GitError(CatconvError):
    """git ran, and failed."""


def run_git(folder: Path, *arguments: str, given: bytes = b"", env: Mapping[str, str] = {}) -> bytes:
    """Run git in a folder, with `given` as its input, and return what it prints."""
    with start_git(folder, *arguments, env=env) as process:
        try:
            output, messages = process.communicate(given)
        finally:
            process.kill()
    if process.returncode:
        raise git_failure(messages, folder)
    return output


def start_git(folder: Path, *arguments: str, env: Mapping[str, str]) -> subprocess.Popen[bytes]:
    """Start git in a folder, with a pipe for each of its three streams."""
    inherited = {name: value for name, value in os.environ.items() if name not in _OF_ANOTHER_REPOSITORY}
    command = ["git", "-C", os.fspath(folder), *arguments]
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env={**inherited, **env})
    except FileNotFoundError as error:
        raise CatconvError("git is needed for this, and is not installed") from error


def git_failure(stderr: bytes, folder: Path) -> GitError:
    """Return the error for a run of git that failed with these messages."""
    return GitError(f"git: {_cause_in(stderr)}", str(folder))


def _cause_in(stderr: bytes) -> str:
    """Return the first error among git's hints and warnings, or else its first line."""
    lines = stderr.decode(errors="replace").strip().splitlines()
    for line in lines:
        # Over SSH, git's own last words are the same whether the host is unreachable or lacks the repository.
        if line.startswith("ssh: "):
            return line
        if line.startswith(("fatal: ", "error: ", "ERROR: ")):
            return line.partition(": ")[2]
    return lines[0] if lines else "failed"


def commit_of(folder: Path, revision: str) -> str:
    """Return the full id of the commit that a branch, a tag or any other spelling of a revision names."""
    run_git(folder, "rev-parse", "--git-dir")  # Outside a repository this fails, with its own message.
    try:
        found = run_git(folder, "rev-parse", "--verify", "--end-of-options", revision).decode().strip()
        return run_git(folder, "rev-parse", "--verify", f"{found}^{{commit}}").decode().strip()
    except (GitError, ValueError) as error:
        raise GitError(f"git knows no revision {revision!r} here", str(folder)) from error


def has_no_commit(folder: Path) -> bool:
    """Return whether a repository is so new that nothing has been committed to it."""
    return not run_git(folder, "rev-list", "--all", "--max-count=1")


def date_of(folder: Path, commit: str) -> str:
    """Return when a commit was made, in ISO 8601."""
    listed = run_git(folder, "rev-list", "--max-count=1", "--format=%cI", "--end-of-options", commit, "--")
    return listed.decode().split()[-1]  # A line with the commit's id comes first.


def base_commit(folder: Path, revision: str) -> str:
    """Return the commit at which `HEAD` left a revision, or the revision's own if they share none.

    What another branch has gained since this one left it is no change of ours.
    """
    return fork_point(folder, revision, "HEAD") or commit_of(folder, revision)


def fork_point(folder: Path, one: str, other: str) -> str | None:
    """Return the last commit that two revisions share; None if there is none, or a shallow clone lacks it."""
    commits = commit_of(folder, one), commit_of(folder, other)
    try:
        return run_git(folder, "merge-base", *commits).decode().strip()
    except GitError:
        return None


def head_of(folder: Path) -> tuple[str, str]:
    """Return the commit at which a checkout stands, and when that was made, in ISO 8601."""
    _, commit, date = ask_checkout(folder, "rev-list", "--max-count=1", "--format=%cI", "HEAD", "--").decode().split()
    return commit, date


def is_blob(content: bytes, blob_id: str) -> bool:
    """Whether git has this id for a file's content, as it is or without the line ends that Windows gave it."""
    import hashlib  # Seldom needed, and slow to import.

    algorithm = "sha1" if len(blob_id) == _SHA1_DIGITS else "sha256"

    def id_of(stored: bytes) -> str:
        return hashlib.new(algorithm, b"blob %d\0%b" % (len(stored), stored), usedforsecurity=False).hexdigest()

    return id_of(content) == blob_id or id_of(content.replace(b"\r\n", b"\n")) == blob_id


def ask_checkout(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    """Run git in a checkout that may be a stranger's, whose settings must not name a program for git to start."""
    env = {"LC_ALL": "C", "GIT_ALLOW_PROTOCOL": ""}
    return run_git(folder, "-c", "core.fsmonitor=", *arguments, given=given, env=env)


def ignored_in(folder: Path) -> set[str]:
    """Return the files and folders that git ignores below a folder, as paths from it with `/`.

    There are none outside a checkout, and none in a folder that is itself ignored: that one is not git's concern.
    """
    run = partial(ask_checkout, folder)
    try:
        listed = run("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    except GitError as error:
        if error.reason.startswith("git: not a git repository"):
            return set()
        # `ls-files` fails deep inside an ignored folder. `check-ignore` fails anywhere else.
        run("check-ignore", "--quiet", "--no-index", ".")
        return set()
    names = {os.fsdecode(name).removesuffix("/") for name in listed.split(b"\0") if name}
    return set() if "." in names else names
