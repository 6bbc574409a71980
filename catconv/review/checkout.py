"""The commit to compare with, in a CI checkout that holds one commit and no other branch."""

import re
from contextlib import suppress
from pathlib import Path

from catconv.errors import CatconvError
from catconv.sources.git import GitError, commit_of, fork_point, run_git

# `origin/main~2` is a name, and steps back from it.
_REVISION = re.compile(r"(?P<name>[^~^]*)(?P<steps>.*)", re.DOTALL)
_REMOTE = re.compile(r"^(refs/)?(remotes/)?origin/")
_SHORT_ID = re.compile(r"[0-9a-fA-F]{4,39}")
# One commit more is enough for a pull request, and for most pushes. The whole history of a large game is slow to fetch.
_MORE_HISTORY = ("--deepen=1", "--deepen=20", "--deepen=500", "--unshallow")


def fetch_base(folder: Path, revision: str) -> str | None:
    """Return the last commit that a revision shares with the checkout, and fetch from `origin` what that takes.

    None says that the revision is before the first commit, as `HEAD~1` is in a new repository.
    """
    head = commit_of(folder, "HEAD")
    parts = _REVISION.fullmatch(revision)
    assert parts is not None
    name = parts["name"]
    tips = [head]
    try:
        name = _commit_or_none(folder, name) or _fetch_tip(folder, name)
        tips.append(name)
    except GitError as error:
        # A server does not answer to a shortened id, but the checkout's own history may hold it.
        if not _SHORT_ID.fullmatch(name):
            raise _not_found(revision, error.reason) from error

    wanted = name + parts["steps"]
    # Without more history, the two commits are compared as they are.
    with suppress(GitError):
        for more in _MORE_HISTORY:
            if _shared_commit(folder, wanted) or not _is_shallow(folder):
                break
            _fetch(folder, more, "--", "origin", *tips)
    if base := _shared_commit(folder, wanted) or _commit_or_none(folder, wanted):
        return base
    if _is_first_commit(folder, name):
        return None
    raise _not_found(revision, "the history has no such commit")


def _not_found(revision: str, cause: str) -> CatconvError:
    return CatconvError(
        f"cannot compare with {revision!r}, which is not in the checkout and could not be fetched ({cause}). "
        "If a force-push has replaced it, give a branch as `since`, such as origin/main"
    )


def _fetch_tip(folder: Path, name: str) -> str:
    """Fetch a branch, a tag or a commit, and return its commit. A whole clone stays whole."""
    depth = ["--depth=1"] if _is_shallow(folder) else []
    # With its colon or a plus, a name would tell git to write a branch.
    if not name or ":" in name or name.startswith("+"):
        raise GitError("that is no branch, tag or commit")
    _fetch(folder, *depth, "--", "origin", _REMOTE.sub("", name))
    return commit_of(folder, "FETCH_HEAD")


def _fetch(folder: Path, *arguments: str) -> None:
    options = ("--quiet", "--no-tags", "--no-recurse-submodules")
    run_git(folder, "fetch", *options, *arguments, env={"GIT_TERMINAL_PROMPT": "0"})


def _commit_or_none(folder: Path, revision: str) -> str | None:
    try:
        return commit_of(folder, revision)
    except GitError:
        return None


def _shared_commit(folder: Path, revision: str) -> str | None:
    commit = _commit_or_none(folder, revision)
    return commit and fork_point(folder, commit, "HEAD")


def _is_shallow(folder: Path) -> bool:
    return run_git(folder, "rev-parse", "--is-shallow-repository").strip() == b"true"


def _is_first_commit(folder: Path, revision: str) -> bool:
    if _is_shallow(folder) or not _commit_or_none(folder, revision):
        return False
    return _commit_or_none(folder, f"{revision}^") is None
