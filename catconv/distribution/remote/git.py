"""The files of a remote git repository, fetched by the user's own `git` into a cache in the synced folder."""

import re
import shutil
import time
from pathlib import Path

from catconv.addresses import has_password, without_secrets
from catconv.distribution.remote.origins import Origin
from catconv.distribution.remote.transfer import RETRY_PAUSES, Request, Transfer, files_of
from catconv.errors import CatconvError, SourceGoneError
from catconv.sources.commits import read_blobs, tree_of, worth_reading
from catconv.sources.git import GitError, commit_of, run_git
from catconv.sources.source import Source

# This ref keeps the last commit in the cache, so that the next fetch brings only the difference.
_LAST_FETCHED = "refs/catconv/last"
# git would write the address into FETCH_HEAD, so what it fetches goes here instead.
_FETCHED = "refs/catconv/fetched"
_EVERY_REF = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]
# One name, which git cannot take for an option or a refspec.
_REF_NAME = r"[^-+^:*\s\0][^:*\s\0]*"
_TRANSIENT_FAILURE = re.compile(
    r"timed out|too slow|early EOF|RPC failed|hung up|connect|resolve host|error: (408|50\d)", re.IGNORECASE
)
# A host asks for a password in place of saying that a repository does not exist.
_GONE = re.compile(
    r"repository( '.*')? not found|does not appear to be a git repository|could not be found|not exported"
    r"|error: (404|410)|could not read (Username|Password)|Authentication failed",
    re.IGNORECASE,
)
_UNREACHABLE = re.compile(
    r"resolve (host|proxy)|(failed to|couldn't|unable to) (connect|look up)|ssh: connect", re.IGNORECASE
)
_NEEDS_HISTORY = re.compile(r"remote ref|not our ref|unadvertised|shallow|invalid refspec")
# git has no timeout for silence but over HTTP, so a whole fetch may take this many times the limit on silence.
_TIMEOUTS_PER_FETCH = 30


def fetch_repository(origin: Origin, cache: Path, request: Request) -> Transfer:
    """Return the data files of the requested revision."""
    request.progress("Fetching", 0, None)
    try:
        commit = _fetch_commit(origin.address, request.ref or "HEAD", cache, request.timeout)
        blobs = worth_reading(tree_of(cache, commit))
        stored = read_blobs(cache, blobs, shown=lambda name: f"{origin.public}/{name}")
    except GitError as error:
        raise _refusal(error, origin, request.ref) from None
    return Transfer(files_of(Source(origin.public, stored), request), commit)


def fetch_whole_history(origin: Origin, ref: str | None, cache: Path, timeout: float) -> str:
    """Fetch a revision into a cache with all that leads to it, and return its commit."""
    try:
        _prepare_cache(cache, ref or "HEAD")
        return _fetch_with_history(origin.address, ref or "HEAD", cache, timeout)
    except GitError as error:
        raise _refusal(error, origin, ref) from None


def _refusal(error: GitError, origin: Origin, ref: str | None) -> CatconvError:
    kind = SourceGoneError if _GONE.search(error.reason) else CatconvError
    return kind(without_secrets(_explain(error.reason, ref), origin.address), origin.public)


def forget_addresses(cache: Path) -> None:
    """Delete the files of a cache in which git, run by an older catconv, noted whole addresses."""
    (cache / ".git" / "FETCH_HEAD").unlink(missing_ok=True)
    shutil.rmtree(cache / ".git" / "logs", ignore_errors=True)


def _prepare_cache(cache: Path, ref: str) -> None:
    """Make the cache a repository into which `ref` can be fetched."""
    if not re.fullmatch(_REF_NAME, ref):
        raise GitError(f"{ref!r} is not the name of a branch, tag or commit")
    cache.mkdir(exist_ok=True)
    # The folder is ours alone by now, so these were left by a git that was killed.
    for stale in cache.glob(".git/**/*.lock"):
        stale.unlink()
    forget_addresses(cache)
    run_git(cache, "init", "--quiet", "--template=")


def _fetch_commit(address: str, ref: str, cache: Path, timeout: float) -> str:
    """Fetch one revision into the cache, without its history if possible, and return its commit."""
    _prepare_cache(cache, ref)
    try:
        _run_fetch(cache, timeout, ["--depth=1"], address, [f"+{ref}:{_FETCHED}"])
        commit = commit_of(cache, _FETCHED)
    except GitError as error:
        # A short commit id can be looked up only in the whole history, and a plain web server gives nothing less.
        if not _NEEDS_HISTORY.search(error.reason):
            raise
        commit = _fetch_with_history(address, ref, cache, timeout)
    run_git(cache, "update-ref", _LAST_FETCHED, commit)
    return commit


def _fetch_with_history(address: str, ref: str, cache: Path, timeout: float) -> str:
    options = ["--update-head-ok", "--update-shallow"]  # The source may itself be a shallow clone.
    if (cache / ".git" / "shallow").exists():
        options.append("--unshallow")
    if ref == "HEAD":
        _run_fetch(cache, timeout, options, address, [f"+HEAD:{_FETCHED}"])
        return commit_of(cache, _FETCHED)
    _run_fetch(cache, timeout, ["--prune", *options], address, _EVERY_REF)
    return commit_of(cache, ref)


def _run_fetch(cache: Path, timeout: float, options: list[str], address: str, refs: list[str]) -> None:
    """Run `git fetch`, and try again after a failure that may pass."""
    env = {
        "GIT_TERMINAL_PROMPT": "0",
        "GIT_HTTP_LOW_SPEED_LIMIT": "1",
        "GIT_HTTP_LOW_SPEED_TIME": str(max(round(timeout), 1)),
        "GIT_REFLOG_ACTION": "fetch",  # Otherwise the log has the whole command line.
        "LC_ALL": "C",  # git's messages are matched in English.
    }
    settings = ["-c", "gc.autoDetach=false"]
    if has_password(address):
        settings += ["-c", "credential.helper="]  # git would hand the password to the user's helper, to be stored.
    command = [*settings, "fetch", "--quiet", "--no-tags", "--no-write-fetch-head", *options, "--", address, *refs]
    pauses = list(RETRY_PAUSES)
    while True:
        try:
            run_git(cache, *command, env=env, timeout=timeout * _TIMEOUTS_PER_FETCH)
            return
        except GitError as error:
            if not pauses or not _is_transient(error):
                raise
        time.sleep(pauses.pop(0))


def _is_transient(error: GitError) -> bool:
    # The address stands in quotes, and may itself hold a word such as "connect".
    without_address = re.sub("'.*'", "", error.reason)
    return _TRANSIENT_FAILURE.search(without_address) is not None


def _explain(reason: str, ref: str | None) -> str:
    """Return git's reason for a failure in the user's terms."""
    if "terminal prompts disabled" in reason:
        return "there is no such repository, or it is private and git has no stored credentials for it"
    if "knows no revision" in reason or "remote ref" in reason:
        if ref:
            return f"has no branch, tag or commit {ref!r}"
        return "has no commit on its default branch"
    if _UNREACHABLE.search(reason):
        return f"cannot be reached, so you may be offline ({reason})"
    if "error: 429" in reason:
        return "the server answered 429 Too Many Requests (it limits requests); try again in a minute"
    return reason
