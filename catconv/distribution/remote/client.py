"""The HTTP client, with the proxies and certificates that the environment and the system name."""

import logging
import os
import ssl
from urllib.request import getproxies

import httpx

from catconv.addresses import without_secrets
from catconv.errors import CatconvError

# httpx would offer Brotli too, and unpacks whatever it offers without a limit.
_HEADERS = {"User-Agent": "catconv", "Accept-Encoding": "gzip"}
_PROXY_VARIABLES = "HTTPS_PROXY, HTTP_PROXY or ALL_PROXY"


def open_client(timeout: float) -> httpx.Client:
    """Return a client that follows no redirect by itself, or raise an error that names the setting at fault."""
    logging.getLogger("httpx").addFilter(_hide_secrets)
    certificates = _trusted_certificates()
    # httpx fails on some forms of NO_PROXY, which means nothing while there is no proxy.
    has_proxy = not getproxies().keys().isdisjoint(("http", "https", "all"))
    # The library's own words are left out of these errors, as they may quote the proxy's password.
    try:
        return httpx.Client(timeout=timeout, headers=_HEADERS, verify=certificates, trust_env=has_proxy)
    except ImportError:
        reason = f"{_PROXY_VARIABLES} names a SOCKS proxy, which needs `pip install httpx[socks]`"
    except ValueError:
        reason = f"the proxy in {_PROXY_VARIABLES} must start with http://, https:// or socks5://"
    except httpx.InvalidURL:
        reason = (
            f"NO_PROXY has an IPv6 range or an address in brackets, or {_PROXY_VARIABLES} is no address; "
            "write an IPv6 address as ::1"
        )
    raise CatconvError(f"nothing can be downloaded: {reason}")


def _trusted_certificates() -> ssl.SSLContext:
    """Return httpx's authorities together with the system's, among which a company's proxy has its own."""
    try:
        context = httpx.create_ssl_context()
    except OSError as error:
        reason = f"SSL_CERT_FILE names it, and it cannot be read as certificates: {error.strerror}"
        raise CatconvError(reason, os.environ.get("SSL_CERT_FILE")) from error
    context.load_default_certs()
    return context


def _hide_secrets(record: logging.LogRecord) -> bool:
    """Take the secrets out of a line of httpx, which logs each address whole for a program that has logging on."""
    record.msg = without_secrets(record.getMessage())
    record.args = ()
    return True
