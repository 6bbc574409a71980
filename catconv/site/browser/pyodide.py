"""Join the checker to the worker. This alone knows that its arguments are JavaScript's."""

from collections.abc import Callable, Iterable
from typing import Protocol

from catconv.site.browser.checker import SiteChecker


class JsBytes(Protocol):
    """A `Uint8Array`, as Pyodide shows it to Python."""

    def to_bytes(self) -> bytes: ...


def connect(site: str, download: Callable[[str, str], JsBytes | None]) -> Callable[[str, Iterable[JsBytes]], str]:
    """Return `SiteChecker.answer` for a site, as a function that the worker can call."""

    def download_bytes(path: str, name: str) -> bytes | None:
        content = download(path, name)
        return None if content is None else content.to_bytes()

    checker = SiteChecker(site, download_bytes)
    checker.load_rules()

    def answer(request: str, contents: Iterable[JsBytes]) -> str:
        return checker.answer(request, [content.to_bytes() for content in contents])

    return answer
