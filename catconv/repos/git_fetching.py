"""Fetching one commit of a remote repository into a cache, so that the next fetch is only the difference."""

import re
import time
from pathlib import Path

from catconv.errors import CatconvError
from catconv.repos.git import GitError, commit_of, read_blobs, run_git, tree_of, worth_reading
from catconv.repos.offers import RETRY_PAUSES, Offer, Request, files_of
from catconv.repos.origins import Origin, without_credentials
from catconv.repos.sources import Source

_LAST = "refs/catconv/last"
_EVERY_REF = ("+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")
_PASSING = re.compile(
    r"timed out|too slow|early EOF|RPC failed|hung up|connect|resolve host|error: (408|429|50\d)", re.I
)
_NEEDS_HISTORY = re.compile(r"remote ref|not our ref|unadvertised|shallow|invalid refspec")
# git has no timeout for silence but over HTTP, so a whole fetch may take this many times the limit on silence.
_PATIENCE = 30


def offer_of_repository(origin: Origin, cache: Path, request: Request) -> Offer:
    request.progress("Fetching", 0, None)
    try:
        commit = _fetch_commit(origin.address, request.ref or "HEAD", cache, request.timeout)
        blobs = worth_reading(tree_of(cache, commit))
        stored = read_blobs(cache, blobs, lambda name: f"{origin.public}/{name}")
    except GitError as error:
        raise CatconvError(_explained(error.reason, request.ref), origin.public) from error
    return Offer(files_of(Source(origin.public, stored), request), commit)


def _fetch_commit(address: str, ref: str, cache: Path, timeout: float) -> str:
    if not re.fullmatch(r"[^-+^:*\s\0][^:*\s\0]*", ref):
        raise GitError(f"{ref!r} is not the name of a branch, tag or commit")
    cache.mkdir(exist_ok=True)
    # The folder is ours alone by now, so these were left by a git that was killed.
    for stale in cache.glob(".git/**/*.lock"):
        stale.unlink()
    run_git(cache, "init", "--quiet", "--template=")
    try:
        _fetch(cache, timeout, "--depth=1", "--", address, ref)
        commit = commit_of(cache, "FETCH_HEAD")
    except GitError as error:
        if not _NEEDS_HISTORY.search(error.reason):
            raise
        # A short commit id can be looked up only in the whole history, and a plain web server gives nothing less.
        deepen = ["--unshallow"] if (cache / ".git" / "shallow").exists() else []
        wanted = ("HEAD",) if ref == "HEAD" else _EVERY_REF
        _fetch(cache, timeout, *deepen, "--prune", "--update-head-ok", "--", address, *wanted)
        commit = commit_of(cache, "FETCH_HEAD" if ref == "HEAD" else ref)
    run_git(cache, "update-ref", _LAST, commit)
    return commit


def _fetch(cache: Path, timeout: float, *arguments: str) -> None:
    env = {
        "GIT_TERMINAL_PROMPT": "0",
        "GIT_HTTP_LOW_SPEED_LIMIT": "1",
        "GIT_HTTP_LOW_SPEED_TIME": str(max(round(timeout), 1)),
        "LC_ALL": "C",
    }
    command = ("-c", "gc.autoDetach=false", "fetch", "--quiet", "--no-tags", *arguments)
    for pause in (*RETRY_PAUSES, None):
        try:
            run_git(cache, *command, env=env, timeout=timeout * _PATIENCE)
            return
        except GitError as error:
            if pause is None or not _PASSING.search(re.sub("'.*'", "", error.reason)):
                raise
            time.sleep(pause)


def _explained(reason: str, ref: str | None) -> str:
    if "terminal prompts disabled" in reason:
        return "there is no such repository, or it is private and git has no stored credentials for it"
    if "knows no revision" in reason or "remote ref" in reason:
        return f"has no branch, tag or commit {ref!r}" if ref else "has no commit on its default branch"
    return without_credentials(reason)
