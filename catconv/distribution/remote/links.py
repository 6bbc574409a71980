"""The addresses at which a file that an index or a package lists may lie."""

from urllib.parse import urljoin, urlsplit

import httpx

from catconv.addresses import credential_parameters
from catconv.errors import CatconvError
from catconv.sources.filenames import suffix_of

_LISTING_SUFFIXES = (".bsi", ".xml", ".json", ".gz")


def addresses_of(link: str, route: list[str]) -> list[str]:
    """Return where to ask for a link, the likeliest first. `route` led to its list, from the user's address on.

    A link counts from the end of the redirects. But GitHub ends them at a signed address that serves one file alone,
    so the addresses on the way are tried too, and first those that are named as a list is.
    """
    addresses = []
    last_first = route[::-1]
    for base in sorted(last_first, key=_is_named_as_a_list, reverse=True):
        try:
            addresses += _with_credentials(httpx.URL(urljoin(base, link)), httpx.URL(route[0]))
        except (httpx.InvalidURL, ValueError):
            raise CatconvError(f"lists {link!r}, which is no web address", route[0]) from None
    return list(dict.fromkeys(addresses))


def _is_named_as_a_list(address: str) -> bool:
    return suffix_of(urlsplit(address).path) in _LISTING_SUFFIXES


def _with_credentials(address: httpx.URL, given: httpx.URL) -> list[str]:
    """Return an address with the credentials that the user gave, if it is on the same server."""
    if (address.scheme, address.host, address.port) != (given.scheme, given.host, given.port):
        return [str(address)]
    if given.userinfo and not address.userinfo:
        address = address.copy_with(userinfo=given.userinfo)
    tokens = credential_parameters(str(given))
    if not tokens or credential_parameters(str(address)):
        return [str(address)]
    own_parameters = [address.query.decode()] if address.query else []
    with_tokens = address.copy_with(query="&".join(own_parameters + tokens).encode())
    # A token may be good for one file alone, and a server may refuse it for another that needs none.
    return [str(with_tokens), str(address)]
