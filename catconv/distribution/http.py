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

_LONGEST_WAIT = 120
_PASSING_STATUSES = frozenset({408, 429, 500, 502, 503, 504})
_PASSING_FAULTS = (httpx.TimeoutException, httpx.NetworkError, httpx.RemoteProtocolError)


class Download(NamedTuple):
    """`content` is None if the server says that it has not changed."""

    content: bytes | None
    etag: str | None


class RefusedError(CatconvError):
    """The server answered that it will not send this."""


class _PassingError(Exception):
    """A failure that the next attempt may not have."""


class Downloader:
    """One pool of connections. Threads may share it, and when the server tells one to wait, all do."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._closed = threading.Event()
        self._not_before = 0.0
        try:
            self._client = httpx.Client(follow_redirects=True, timeout=timeout, headers={"User-Agent": "catconv"})
        except (ImportError, ValueError, httpx.InvalidURL) as error:
            raise CatconvError(f"the proxy that the environment names cannot be used: {error}") from error

    def close(self) -> None:
        self._closed.set()
        self._client.close()

    def get(
        self, url: str, etag: str | None = None, progress: Callable[[int, int | None], None] | None = None
    ) -> Download:
        shown, failure = without_credentials(url), ""
        for pause in (0, *RETRY_PAUSES):
            if self._closed.wait(max(pause, self._not_before - time.monotonic())):
                break
            try:
                return self._attempt(url, shown, etag, progress)
            except _PassingError as error:
                failure = str(error)
            except httpx.TimeoutException:
                failure = f"the server was silent for {self._timeout:g} seconds"
            except _PASSING_FAULTS as error:
                failure = f"the connection failed ({error})"
            except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
                raise CatconvError(f"cannot be downloaded: {error}", shown) from error
        raise CatconvError(f"cannot be downloaded in {len(RETRY_PAUSES) + 1} attempts: {failure}", shown)

    def _attempt(
        self, url: str, shown: str, etag: str | None, progress: Callable[[int, int | None], None] | None
    ) -> Download:
        with self._client.stream("GET", url, headers={"If-None-Match": etag} if etag else None) as response:
            if etag and response.status_code == httpx.codes.NOT_MODIFIED:
                return Download(None, etag)
            if response.status_code != httpx.codes.OK:
                raise self._failure(response, shown)
            length = response.headers.get("Content-Length", "")
            total, content = int(length) if length.isdecimal() else None, io.BytesIO()
            if total and total > limits.MAX_FILE_BYTES:
                raise limits.too_large(shown)
            for chunk in response.iter_bytes():
                if content.tell() + len(chunk) > limits.MAX_FILE_BYTES:
                    raise limits.too_large(shown)
                content.write(chunk)
                if progress:
                    progress(response.num_bytes_downloaded, total)
            tag = response.headers.get("ETag")
            return Download(content.getvalue(), tag if tag and tag.isascii() else None)

    def _failure(self, response: httpx.Response, shown: str) -> Exception:
        answer = f"the server answered {response.status_code} {response.reason_phrase}".rstrip()
        wait = _seconds_until(response.headers.get("Retry-After", ""))
        if wait is None and response.status_code not in _PASSING_STATUSES:
            return RefusedError(f"cannot be downloaded: {answer}", shown)
        if wait and wait > _LONGEST_WAIT:
            return CatconvError(f"cannot be downloaded: {answer}, and to try again in {wait / 60:.0f} minutes", shown)
        self._not_before = max(self._not_before, time.monotonic() + (wait or 0))
        return _PassingError(answer)


def _seconds_until(retry_after: str) -> float | None:
    """The header holds either a number of seconds or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return mktime_tz(date) - time.time() if (date := parsedate_tz(retry_after)) else None
    except (OverflowError, ValueError):
        return None
