"""The files of any kind of source. Of an index, only those that have changed are fetched."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from operator import attrgetter
from pathlib import Path
from urllib.parse import unquote, urlsplit

from catconv.addresses import public_address
from catconv.distribution.remote.git import fetch_repository
from catconv.distribution.remote.http import Downloader, NotFoundError, RefusedError
from catconv.distribution.remote.indexes import ListedFile, read_listing
from catconv.distribution.remote.links import addresses_of
from catconv.distribution.remote.origins import Origin, OriginKind
from catconv.distribution.remote.transfer import Request, Transfer, TransferFile, files_of
from catconv.errors import CatconvError, SourceGoneError
from catconv.formats.files.archives import is_archive
from catconv.formats.header import header_of, read_header
from catconv.formats.reader import parse_document, read_file, unzipped
from catconv.sources.filenames import DistinctNames, real_path, unzipped_name
from catconv.sources.files import in_memory, is_inside
from catconv.sources.source import DATA_KINDS, open_file, open_source

_PARALLEL_DOWNLOADS = 4

# Gives a listed file's name to show, and its content.
_Getter = Callable[[ListedFile], tuple[str, bytes]]


@contextmanager
def fetch(origin: Origin, folder: Path, git_cache: Path, request: Request) -> Iterator[Transfer]:
    """Give what a source has for a folder. Iterate over the files within the `with` block: that downloads them."""
    if origin.kind is OriginKind.GIT:
        yield fetch_repository(origin, git_cache, request)
        return
    with closing(Downloader(request.timeout)) as downloader:
        if origin.kind is OriginKind.PATH:
            yield _fetch_from_path(Path(origin.address), folder, downloader, request)
            return
        transfer = _fetch_from_web(origin, downloader, request)
        if transfer is None:
            transfer = fetch_repository(origin, git_cache, request)
        yield transfer


def _fetch_from_path(path: Path, folder: Path, downloader: Downloader, request: Request) -> Transfer:
    if path == real_path(folder):
        raise CatconvError("cannot be synced into itself", str(folder))
    if path.is_file():
        listing = read_listing(read_file(path), str(path))
        if listing:
            return Transfer(_fetch_listed_files(listing, partial(_read_beside, path, downloader), request))
    return Transfer(files_of(open_source(path).without(folder), request))


def _fetch_from_web(origin: Origin, downloader: Downloader, request: Request) -> Transfer | None:
    """Return what an address serves; None if it may be a git repository's and has only a page, or nothing."""
    may_be_git = origin.kind is OriginKind.WEB_OR_GIT
    try:
        content, etag, route = downloader.get(origin.address, request.etag, partial(request.progress, "Downloading"))
    except RefusedError as refusal:
        if may_be_git:
            return None
        if isinstance(refusal, NotFoundError):
            raise SourceGoneError(refusal.reason, refusal.file) from refusal
        raise
    if content is None:
        unchanged = [TransferFile(name, name, content=None) for name in request.held]
        return Transfer(unchanged, etag=etag)

    listing = read_listing(content, origin.public)
    if listing:
        return Transfer(_fetch_listed_files(listing, partial(_download, route, downloader), request))
    if may_be_git and not is_archive(content) and not read_header(content, origin.public):
        return None
    name = unquote(urlsplit(origin.public).path).rpartition("/")[2]
    shown, _, _ = origin.public.partition("?")  # The name of a member may follow it.
    source = open_file(in_memory(shown, name, content), beside=lambda: [])
    return Transfer(files_of(source, request), etag=etag)


def _download(route: list[str], downloader: Downloader, listed: ListedFile) -> tuple[str, bytes]:
    """Download a file of the list to which `route` led, from the first of its addresses that has it."""
    refusals = []
    for address in addresses_of(listed.link, route):
        try:
            return public_address(address), downloader.get(address).content or b""
        except RefusedError as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _read_beside(index: Path, downloader: Downloader, listed: ListedFile) -> tuple[str, bytes]:
    """Read a file that an index on the disk lists."""
    path = index.parent / listed.path
    if "://" in listed.link:
        # A package on the disk still lists web addresses, which are needed only if the files are not with it.
        path = index.parent / listed.file_name
        if not path.is_file():
            return _download([listed.link], downloader, listed)
    if not is_inside(path, index.parent):
        raise CatconvError(f"lists {listed.path!r}, which is outside its folder", str(index))
    return str(path), read_file(path)


def _fetch_listed_files(listing: list[ListedFile], get: _Getter, request: Request) -> Iterator[TransferFile]:
    names = DistinctNames(request.names)
    wanted = {}
    # In a fixed order, so that two files with one name are numbered alike on every sync.
    for listed in sorted(set(listing), key=attrgetter("path", "link", "id")):
        stem, suffix = unzipped_name(listed.path, listed.kind)
        name = names.take(stem, suffix)
        held = request.held.get(name)
        if held and listed.signature and held.listed == listed.signature:
            yield TransferFile(name, name, content=None, listed=listed.signature)
        else:
            wanted[name] = listed

    pool = ThreadPoolExecutor(_PARALLEL_DOWNLOADS)
    try:
        request.progress("Downloading", 0, len(wanted))
        fetched_files = pool.map(partial(_fetch_listed_file, get), wanted.keys(), wanted.values())
        for done, fetched in enumerate(fetched_files, start=1):
            request.progress("Downloading", done, len(wanted))
            yield fetched
    finally:
        # After a failure or Ctrl-C, the other downloads are not waited for.
        pool.shutdown(wait=False, cancel_futures=True)


def _fetch_listed_file(get: _Getter, name: str, listed: ListedFile) -> TransferFile:
    """Get one file, and check that it is the one that is listed."""
    file, stored = get(listed)
    content, _ = unzipped(stored, file)
    # For a foreign file, the parser raises the error that says what it is.
    header = read_header(content, file) or header_of(parse_document(content, file))
    if header.kind not in DATA_KINDS or listed.id not in ("", header.id):
        raise CatconvError(f"is not the file that is listed: its id is {header.id!r}, not {listed.id!r}", file)
    return TransferFile(name, file, content, listed.signature, listed.revision or 0)
