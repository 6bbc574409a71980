"""What the address of a repository's page, as a browser shows it, says: the repository, and often a revision.

`https://github.com/Org/game/tree/next?tab=readme` is the repository `https://github.com/Org/game.git` at `next`.
"""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from catconv.addresses import credential_parameters
from catconv.distribution.remote.refs import LATEST_RELEASE

_GITHUB_HOSTS = ("github.com", "www.github.com")
_ON_GITHUB = re.compile(r"(?P<repository>/[\w-]+/[\w.-]+?)(?:\.git)?(?:/(?P<page>.*))?")
# GitLab's and Forgejo's pages are known by their paths, on any host.
_ON_GITLAB = re.compile(r"(?P<repository>/.+?/.+?)/-/(?P<page>.+)")
_ON_FORGEJO = re.compile(r"(?P<repository>/[^/]+/[^/]+)/(?P<page>src/(?:branch|tag|commit)/.+)")

_OF_A_FILE = re.compile(r"(?:blob|src)(/.+(?:\.bsi|\.bsr|\.zip|\.gz|catpkg\.json|/index\.xml))", re.IGNORECASE)
_OF_LATEST_RELEASE = re.compile(r"releases/(?:permalink/)?latest")
_OF_A_PULL_REQUEST = re.compile(r"pull/(\d+)(?:/(?:files|commits|checks|changes))?")
_OF_A_REVISION = re.compile(
    r"(?:tree|blob|blame|edit|commits?|pull/\d+/commits|tags|releases/tag|src/(?:branch|tag|commit))/(.+)"
    r"|releases/([^/]+)"
)
_OF_NO_REVISION = re.compile(r"|releases|tags|commits|(?:actions|branches|discussions|issues|pulls|wiki)(?:/.*)?")


class RepositoryPage(NamedTuple):
    """A page's repository, as git knows it. `revision` may go on with the path of a file or a folder."""

    repository: str
    revision: str | None


class ListingPage(NamedTuple):
    """A page about an index, a package or an archive, and the address of that file itself."""

    file: str


def read_page(address: str) -> RepositoryPage | ListingPage | None:
    """Return what a page is about; None if the address is no such page, as that of a download is not."""
    parts = urlsplit(address)
    path = parts.path.rstrip("/")
    server = f"{parts.scheme}://{parts.netloc}"
    if parts.hostname in _GITHUB_HOSTS:
        login, at_sign, _ = parts.netloc.rpartition("@")
        server = f"https://{login}{at_sign}github.com"
        found = _ON_GITHUB.fullmatch(path)
    else:
        found = _ON_GITLAB.fullmatch(path) or _ON_FORGEJO.fullmatch(path)
    if found is None:
        return None

    page = found["page"] or ""
    if page.startswith("blob/") and ("raw" in parse_qs(parts.query) or credential_parameters(address)):
        return None
    if listing := _OF_A_FILE.fullmatch(page):
        return ListingPage(f"{server}{path.removesuffix(page)}raw{listing[1]}")
    repository = f"{server}{found['repository']}.git"
    if _OF_NO_REVISION.fullmatch(page):
        return RepositoryPage(repository, None)
    revision = _revision_of(page)
    if revision is None:
        return None
    return RepositoryPage(repository, revision)


def _revision_of(page: str) -> str | None:
    if _OF_LATEST_RELEASE.fullmatch(page):
        return LATEST_RELEASE
    if request := _OF_A_PULL_REQUEST.fullmatch(page):
        return f"refs/pull/{request[1]}/head"
    if named := _OF_A_REVISION.fullmatch(page):
        return re.sub(r"^refs/(heads|tags)/", "", unquote(named[1] or named[2]))
    return None
