"""What the SOURCE of a sync means: a git repository, an address on the web, or a path."""

import re
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from catconv.errors import CatconvError
from catconv.sources.filenames import DATA_SUFFIXES, portable, suffix_of

_FILE_SUFFIXES = (".bsi", ".bsr", ".zip", ".gz", *DATA_SUFFIXES)
# `ssh://host/game`, `git://host/game` or `user@host:game`.
_GIT_ONLY = re.compile(r"(?:git|ssh)://\w|\w[\w.-]*@\w[\w.-]*:")
_GITHUB_PAGE = re.compile(r"(?:https?://)?(?:www\.)?github\.com/([\w-]+/[\w.-]+?)(?:\.git)?/?", re.IGNORECASE)
_GITHUB_NAME = re.compile(r"([A-Za-z0-9][\w-]*/\w[\w.-]*?)(?:\.git)?", re.ASCII)
_CREDENTIALS = re.compile(r"(?<=://)[^/@\s]*@")
_RELEASE_ENDINGS = r"(?i)(\.(latest|catpkg|git|bs[ir]|zip|json|gz|xml))+$"
# Parts of an address that do not tell one game from another.
_GENERIC_NAMES = frozenset({"index", "catpkg", "latest", "download", "releases", "archive", "refs", "heads", "tags"})


class OriginKind(Enum):
    """How a source is fetched."""

    GIT = auto()
    WEB = auto()
    WEB_OR_GIT = auto()  # An address without a telling extension. It is downloaded first, and else given to git.
    PATH = auto()


class Origin(NamedTuple):
    """A source, with its address in full."""

    kind: OriginKind
    address: str

    @property
    def public(self) -> str:
        """The address without a password or token, to show and to record."""
        if _is_web(self.address):
            return without_credentials(self.address)
        return self.address


def without_credentials(text: str) -> str:
    """Return text with the user and password taken out of every address in it."""
    return _CREDENTIALS.sub("", text)


def origin_of(source: str, *, versioned: bool = False) -> Origin:
    """Return what a source means. With `versioned` a revision is wanted, so one that may be git's is taken for that."""
    origin = _parse_source(source)
    if not versioned or origin.kind is OriginKind.GIT:
        return origin
    is_plain_path = origin.kind is OriginKind.PATH and not _is_repository(Path(origin.address))
    if is_plain_path or origin.kind is OriginKind.WEB:
        raise CatconvError("is not a git repository, so it has no branch, tag or commit to choose", origin.public)
    return Origin(OriginKind.GIT, origin.address)


def recorded_form(source: str) -> str:
    """Return a source as a lock would have it, whether or not it can be reached now."""
    try:
        return _parse_source(source).public
    except CatconvError:
        return str(Path(source).resolve())


def folder_name(origin: Origin) -> str:
    """Return a short name for the data: `wh40k-10e` for `BSData/wh40k-10e`, or for the index of one of its releases."""
    path = origin.address
    if _is_web(origin.address):
        path = urlsplit(origin.public).path
    for part in reversed(re.split(r"[/\\:]", unquote(path))):
        name = portable(re.sub(_RELEASE_ENDINGS, "", part))
        if name and name.lower() not in _GENERIC_NAMES:
            return name
    return "data"


def _parse_source(source: str) -> Origin:
    address = source.strip()
    if _is_web(address):
        return _on_the_web(address)
    if address.lower().startswith("file:"):
        return _at_file_url(address)
    path = Path(source).expanduser()
    if address and path.exists():
        return _on_the_disk(path)
    if _GIT_ONLY.match(address):
        return Origin(OriginKind.GIT, address)
    # A mistyped path must not be looked for on the web.
    is_path = suffix_of(address) in _FILE_SUFFIXES or Path(address).parent.is_dir()
    on_github = _GITHUB_NAME.fullmatch(address) or _GITHUB_PAGE.fullmatch(address)
    if on_github and not is_path:
        return _on_github(on_github[1])
    raise CatconvError("no such file or folder, and not an https, ssh or git address either", address or "''")


def _on_the_disk(path: Path) -> Origin:
    # A checkout is read as a folder, with its uncommitted changes. A bare repository has no files but in git.
    is_bare_repository = (path / "HEAD").is_file() and (path / "objects").is_dir()
    kind = OriginKind.GIT if is_bare_repository else OriginKind.PATH
    return Origin(kind, str(path.resolve()))


def _on_the_web(address: str) -> Origin:
    page = _GITHUB_PAGE.fullmatch(address)
    if page:
        return _on_github(page[1])
    try:
        suffix = suffix_of(urlsplit(address).path.rstrip("/"))
    except ValueError as error:
        raise CatconvError(f"is not a valid address ({error})", without_credentials(address)) from error
    if suffix == ".git":
        return Origin(OriginKind.GIT, address)
    if suffix in _FILE_SUFFIXES:
        return Origin(OriginKind.WEB, address)
    return Origin(OriginKind.WEB_OR_GIT, address)


def _at_file_url(address: str) -> Origin:
    from urllib.request import url2pathname  # Slow to import, and seldom needed.

    without_scheme = re.sub(r"(?i)^file:(//(localhost)?(?=/))?", "", address)
    path = Path(url2pathname(without_scheme))
    if _is_repository(path):
        return Origin(OriginKind.GIT, address)
    return _parse_source(str(path.absolute()))


def _on_github(name: str) -> Origin:
    return Origin(OriginKind.GIT, f"https://github.com/{name}.git")


def _is_web(address: str) -> bool:
    return address.lower().startswith(("http://", "https://"))


def _is_repository(path: Path) -> bool:
    return (path / ".git").exists() or (path / "HEAD").is_file()
