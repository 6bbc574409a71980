"""Getting the files of any kind of source, and of an index only those that have changed."""

import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

from catconv.distribution.http import Downloader, RefusedError
from catconv.distribution.indexes import ListedFile, read_listing
from catconv.distribution.origins import Origin, OriginKind, without_credentials
from catconv.distribution.transfer import RETRY_PAUSES, Request, Transfer, TransferFile, files_of
from catconv.errors import CatconvError
from catconv.formats.archives import is_archive
from catconv.formats.header import header_of, read_header
from catconv.formats.reader import parse_document, read_file, unzipped
from catconv.sources.filenames import DistinctNames, unzipped_name
from catconv.sources.files import in_memory, is_inside
from catconv.sources.git import GitError, commit_of, read_blobs, run_git, tree_of, worth_reading
from catconv.sources.home import STATE_FOLDER
from catconv.sources.source import DATA_KINDS, Source, open_file, open_source

_AT_ONCE = 4

# Gives a listed file's name to show, and its content.
_Getter = Callable[[ListedFile], tuple[str, bytes]]


@contextmanager
def fetching(origin: Origin, folder: Path, request: Request) -> Iterator[Transfer]:
    """What a source offers to a folder. The files are fetched as they are iterated over."""
    from_git = partial(offer_of_repository, origin, folder / STATE_FOLDER / "git", request)
    if origin.kind is OriginKind.GIT:
        yield from_git()
        return
    with closing(Downloader(request.timeout)) as downloader:
        if origin.kind is OriginKind.PATH:
            yield _from_path(Path(origin.address), folder, downloader, request)
        else:
            yield _from_web(origin, downloader, request) or from_git()


def _from_path(path: Path, folder: Path, downloader: Downloader, request: Request) -> Transfer:
    if path == folder.resolve():
        raise CatconvError("cannot be synced into itself", str(folder))
    if path.is_file() and (listing := read_listing(read_file(path), str(path))):
        return Transfer(_listed_files(listing, partial(_beside, path, downloader), request))
    return Transfer(files_of(open_source(path).without(folder), request))


def _from_web(origin: Origin, downloader: Downloader, request: Request) -> Transfer | None:
    """None if an address that may be a git repository's has only a page, or nothing."""
    may_be_git = origin.kind is OriginKind.WEB_OR_GIT
    try:
        content, etag = downloader.get(origin.address, request.etag, partial(request.progress, "Downloading"))
    except RefusedError:
        if may_be_git:
            return None
        raise
    if content is None:
        return Transfer([TransferFile(name, name, None) for name in request.held], etag=etag)
    if listing := read_listing(content, origin.public):
        return Transfer(_listed_files(listing, partial(_download, origin.address, downloader), request))
    if may_be_git and not is_archive(content) and not read_header(content, origin.public):
        return None
    name = unquote(urlsplit(origin.address).path).rpartition("/")[2]
    source = open_file(in_memory(origin.public, name, content), beside=list)
    return Transfer(files_of(source, request), etag=etag)


def _download(index_address: str, downloader: Downloader, listed: ListedFile) -> tuple[str, bytes]:
    # From where the index was asked for, not where a redirect led: GitHub signs each file's final address.
    address = listed.address(index_address)
    return without_credentials(address), downloader.get(address).content or b""


def _beside(index: Path, downloader: Downloader, listed: ListedFile) -> tuple[str, bytes]:
    """A package on the disk still lists web addresses, which are needed only if the files are not with it."""
    is_address = "://" in listed.link
    path = index.parent / (listed.path.rpartition("/")[2] if is_address else listed.path)
    if is_address and not path.is_file():
        return _download("", downloader, listed)
    if not is_inside(path, index.parent):
        raise CatconvError(f"lists {listed.path!r}, which is outside its folder", str(index))
    return str(path), read_file(path)


def _listed_files(listing: list[ListedFile], get: _Getter, request: Request) -> Iterator[TransferFile]:
    names, wanted = DistinctNames(request.names), {}
    for listed in sorted(set(listing), key=lambda listed: (listed.path, listed.link, listed.id)):
        name = names.take(*unzipped_name(listed.path, listed.kind))
        if listed.signature and name in request.held and request.held[name].listed == listed.signature:
            yield TransferFile(name, name, None, listed.signature)
        else:
            wanted[name] = listed
    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        request.progress("Downloading", 0, len(wanted))
        for done, offered in enumerate(pool.map(partial(_as_listed, get), wanted, wanted.values()), 1):
            request.progress("Downloading", done, len(wanted))
            yield offered
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _as_listed(get: _Getter, name: str, listed: ListedFile) -> TransferFile:
    file, stored = get(listed)
    content = unzipped(stored, file)[0]
    header = read_header(content, file) or header_of(parse_document(content, file))
    if header.kind not in DATA_KINDS or listed.id not in ("", header.id):
        raise CatconvError(f"is not the file that is listed: its id is {header.id!r}, not {listed.id!r}", file)
    # A cache on the way may serve an older file than the list promises. Then the next sync must ask again.
    is_promised = header.revision >= (listed.revision or 0)
    return TransferFile(name, file, content, listed.signature if is_promised else None)


_LAST = "refs/catconv/last"
_EVERY_REF = ("+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")
_PASSING = re.compile(
    r"timed out|too slow|early EOF|RPC failed|hung up|connect|resolve host|error: (408|429|50\d)", re.I
)
_NEEDS_HISTORY = re.compile(r"remote ref|not our ref|unadvertised|shallow|invalid refspec")
# git has no timeout for silence but over HTTP, so a whole fetch may take this many times the limit on silence.
_PATIENCE = 30


def offer_of_repository(origin: Origin, cache: Path, request: Request) -> Transfer:
    request.progress("Fetching", 0, None)
    try:
        commit = _fetch_commit(origin.address, request.ref or "HEAD", cache, request.timeout)
        blobs = worth_reading(tree_of(cache, commit))
        stored = read_blobs(cache, blobs, lambda name: f"{origin.public}/{name}")
    except GitError as error:
        raise CatconvError(_explained(error.reason, request.ref), origin.public) from error
    return Transfer(files_of(Source(origin.public, stored), request), commit)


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
