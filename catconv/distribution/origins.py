"""What the SOURCE of a sync means: a git repository, an address on the web, or a path."""

import re
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from catconv.errors import CatconvError
from catconv.sources.filenames import DATA_SUFFIXES, portable, suffix_of

_FILE_SUFFIXES = (".bsi", ".bsr", ".zip", ".gz", *DATA_SUFFIXES)
_GIT_ONLY = re.compile(r"(?:git|ssh)://\w|\w[\w.-]*@\w[\w.-]*:")
_GITHUB_PAGE = re.compile(r"(?:https?://)?(?:www\.)?github\.com/([\w-]+/[\w.-]+?)(?:\.git)?/?", re.IGNORECASE)
_GITHUB_NAME = re.compile(r"([A-Za-z0-9][\w-]*/\w[\w.-]*?)(?:\.git)?", re.ASCII)
_CREDENTIALS = re.compile(r"(?<=://)[^/@\s]*@")
_SAYS_NOTHING = frozenset({"index", "catpkg", "latest", "download", "releases", "archive", "refs", "heads", "tags"})


class OriginKind(Enum):
    GIT = auto()
    WEB = auto()
    WEB_OR_GIT = auto()
    PATH = auto()


class Origin(NamedTuple):
    kind: OriginKind
    address: str

    @property
    def public(self) -> str:
        """The address without a password or token, to show and to record."""
        return without_credentials(self.address) if _is_web(self.address) else self.address


def without_credentials(text: str) -> str:
    return _CREDENTIALS.sub("", text)


def origin_of(source: str, *, versioned: bool = False) -> Origin:
    """With `versioned` a revision is wanted, so a folder or an address that could be either means git."""
    origin = _origin(source)
    if not versioned or origin.kind is OriginKind.GIT:
        return origin
    if origin.kind is OriginKind.WEB or (origin.kind is OriginKind.PATH and not _is_repository(Path(origin.address))):
        raise CatconvError("is not a git repository, so it has no branch, tag or commit to choose", origin.public)
    return Origin(OriginKind.GIT, origin.address)


def recorded_form(source: str) -> str:
    """A source as a lock would have it, whether or not it can be reached now."""
    try:
        return _origin(source).public
    except CatconvError:
        return str(Path(source).resolve())


def folder_name(origin: Origin) -> str:
    """A short name for the data: `wh40k-10e` for `BSData/wh40k-10e`, or for the index of one of its releases."""
    address = urlsplit(origin.public).path if _is_web(origin.address) else origin.address
    parts = [part for part in re.split(r"[/\\:]", unquote(address)) if part]
    stems = (re.sub(r"(?i)(\.(latest|catpkg|git|bs[ir]|zip|json|gz|xml))+$", "", part) for part in reversed(parts))
    return next((name for stem in stems if (name := portable(stem)) and name.lower() not in _SAYS_NOTHING), "data")


def _origin(source: str) -> Origin:
    address = source.strip()
    if _is_web(address):
        return _on_the_web(address)
    if address.lower().startswith("file:"):
        return _at_file_url(address)
    if address and (path := Path(source).expanduser()).exists():
        is_bare = (path / "HEAD").is_file() and (path / "objects").is_dir()
        return Origin(OriginKind.GIT if is_bare else OriginKind.PATH, str(path.resolve()))
    if _GIT_ONLY.match(address):
        return Origin(OriginKind.GIT, address)
    # A mistyped path must not be looked for on the web.
    is_path = suffix_of(address) in _FILE_SUFFIXES or Path(address).parent.is_dir()
    if not is_path and (found := _GITHUB_NAME.fullmatch(address) or _GITHUB_PAGE.fullmatch(address)):
        return _on_github(found[1])
    raise CatconvError("no such file or folder, and not an https, ssh or git address either", address or "''")


def _on_the_web(address: str) -> Origin:
    if found := _GITHUB_PAGE.fullmatch(address):
        return _on_github(found[1])
    try:
        suffix = suffix_of(urlsplit(address).path.rstrip("/"))
    except ValueError as error:
        raise CatconvError(f"is not a valid address ({error})", without_credentials(address)) from error
    return Origin(
        OriginKind.GIT if suffix == ".git" else OriginKind.WEB if suffix in _FILE_SUFFIXES else OriginKind.WEB_OR_GIT,
        address,
    )


def _at_file_url(address: str) -> Origin:
    from urllib.request import url2pathname

    path = Path(url2pathname(re.sub(r"(?i)^file:(//(localhost)?(?=/))?", "", address)))
    return Origin(OriginKind.GIT, address) if _is_repository(path) else _origin(str(path.absolute()))


def _on_github(name: str) -> Origin:
    return Origin(OriginKind.GIT, f"https://github.com/{name}.git")


def _is_web(address: str) -> bool:
    return address.lower().startswith(("http://", "https://"))


def _is_repository(path: Path) -> bool:
    return (path / ".git").exists() or (path / "HEAD").is_file()
