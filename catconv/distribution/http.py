"""HTTP requests that time out, are tried again, and wait for as long as the server asks."""

import io
import threading
import time
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple

import httpx

from catconv.distribution.origins import without_credentials
from catconv.distribution.transfer import RETRY_PAUSES
from catconv.errors import CatconvError
from catconv.formats import limits

_LONGEST_WAIT = 120  # In seconds. If a server asks for more, the sync ends.
_TRANSIENT_STATUSES = frozenset({408, 429, 500, 502, 503, 504})
_TRANSIENT_ERRORS = (httpx.NetworkError, httpx.RemoteProtocolError)

# Told how many bytes have come, and how many there are if the server says so.
_ByteProgress = Callable[[int, int | None], None]


class Download(NamedTuple):
    """A server's answer. `content` is None if the server says that it has not changed."""

    content: bytes | None
    etag: str | None


class RefusedError(CatconvError):
    """The server answered that it will not send this."""


class _TransientError(Exception):
    """A failure that the next attempt may not have."""


class Downloader:
    """One pool of connections. Threads may share it, and when the server tells one to wait, all do."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._closed = threading.Event()
        self._not_before = 0.0  # By `time.monotonic`.
        try:
            self._client = httpx.Client(follow_redirects=True, timeout=timeout, headers={"User-Agent": "catconv"})
        except (ImportError, ValueError, httpx.InvalidURL) as error:
            raise CatconvError(f"the proxy that the environment names cannot be used: {error}") from error

    def close(self) -> None:
        """Close the connections, and wake every thread that waits to try again."""
        self._closed.set()
        self._client.close()

    def get(self, url: str, etag: str | None = None, progress: _ByteProgress | None = None) -> Download:
        """Download an address, unless it still has this `etag`."""
        shown = without_credentials(url)
        failure = ""
        for pause in (0, *RETRY_PAUSES):
            wait = max(pause, self._not_before - time.monotonic())
            if self._closed.wait(wait):
                break
            try:
                return self._attempt(url, shown, etag, progress)
            except _TransientError as error:
                failure = str(error)
            except httpx.TimeoutException:
                failure = f"the server was silent for {self._timeout:g} seconds"
            except _TRANSIENT_ERRORS as error:
                failure = f"the connection failed ({error})"
            except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
                raise CatconvError(f"cannot be downloaded: {error}", shown) from error
        raise CatconvError(f"cannot be downloaded in {len(RETRY_PAUSES) + 1} attempts: {failure}", shown)

    def _attempt(self, url: str, shown: str, etag: str | None, progress: _ByteProgress | None) -> Download:
        headers = {}
        if etag:
            headers["If-None-Match"] = etag
        with self._client.stream("GET", url, headers=headers) as response:
            if etag and response.status_code == httpx.codes.NOT_MODIFIED:
                return Download(None, etag)
            if response.status_code != httpx.codes.OK:
                raise self._failure(response, shown)
            return Download(_read_body(response, shown, progress), _etag_of(response))

    def _failure(self, response: httpx.Response, shown: str) -> Exception:
        """Return the error for an answer other than the file, and note for how long the server asks us to wait."""
        answer = f"the server answered {response.status_code} {response.reason_phrase}".rstrip()
        wait = _seconds_until(response.headers.get("Retry-After", ""))
        if wait is None and response.status_code not in _TRANSIENT_STATUSES:
            return RefusedError(f"cannot be downloaded: {answer}", shown)
        if wait and wait > _LONGEST_WAIT:
            return CatconvError(f"cannot be downloaded: {answer}, and to try again in {wait / 60:.0f} minutes", shown)
        self._not_before = max(self._not_before, time.monotonic() + (wait or 0))
        return _TransientError(answer)


def _read_body(response: httpx.Response, shown: str, progress: _ByteProgress | None) -> bytes:
    """Read a response within the limit on size, whatever length it claims."""
    length = response.headers.get("Content-Length", "")
    total = int(length) if length.isdecimal() else None
    if total and total > limits.MAX_FILE_BYTES:
        raise limits.too_large(shown)
    content = io.BytesIO()
    for chunk in response.iter_bytes():
        if content.tell() + len(chunk) > limits.MAX_FILE_BYTES:
            raise limits.too_large(shown)
        content.write(chunk)
        if progress:
            progress(response.num_bytes_downloaded, total)
    return content.getvalue()


def _etag_of(response: httpx.Response) -> str | None:
    etag: str = response.headers.get("ETag", "")
    if etag and etag.isascii():  # httpx could not send any other back.
        return etag
    return None


def _seconds_until(retry_after: str) -> float | None:
    """Return the wait that a `Retry-After` header asks for, as a number of seconds or as a date; None if neither."""
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        date = parsedate_tz(retry_after)
        if date is None:
            return None
        return mktime_tz(date) - time.time()
    except (OverflowError, ValueError):
        return None
