"""Names for files that come from elsewhere: without a folder, distinct, and valid on every system."""

import re
import unicodedata
from collections.abc import Iterable

from catconv.formats.kinds import EXTENSIONS

_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*\ud800-\udfff]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_LONGEST_STEM = 200  # In bytes. File systems allow 255 for the whole name.


def stem_of(path: str) -> str:
    """The last part of a path, without the extension of a data file."""
    name = re.split(r"[/\\]", path)[-1]
    return name.rpartition(".")[0] if suffix_of(name) in DATA_SUFFIXES else name


def portable(stem: str) -> str:
    """A name that is not hidden, and that Windows, macOS and Linux all take for a plain file. It may be empty."""
    stem = _FORBIDDEN.sub("_", unicodedata.normalize("NFC", stem))
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore").strip(". ")
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem


def hostable(stem: str) -> str:
    """A name that GitHub does not change when it is attached to a release. It may be empty."""
    return portable(re.sub(r"[^A-Za-z0-9_-]+", ".", stem))


def unzipped_name(path: str, kind: str) -> tuple[str, str]:
    """The stem and extension under which a game system or catalogue is kept, once it is unzipped."""
    suffix = suffix_of(path)
    plain = suffix if suffix in DATA_SUFFIXES and not suffix.endswith("z") else EXTENSIONS[kind][0]
    return portable(stem_of(path)) or kind, plain


def is_data_name(name: str) -> bool:
    """Whether a name is that of a data file directly in a folder."""
    return suffix_of(name) in DATA_SUFFIXES and not (
        _FORBIDDEN.search(name) or _WINDOWS_DEVICE.match(name) or name.startswith(".")
    )


class DistinctNames:
    """Gives out names that differ by more than letter case, as they must on Windows and macOS.

    A name that is `known` keeps its spelling, because on those systems a new spelling is the same file.
    """

    def __init__(self, known: Iterable[str] = ()) -> None:
        self._known = {name.casefold(): name for name in known}
        self._counts: dict[str, int] = {}

    def take(self, stem: str, suffix: str) -> str:
        name = stem + suffix
        wanted = name.casefold()
        while name.casefold() in self._counts:
            self._counts[wanted] += 1
            name = f"{stem}-{self._counts[wanted]}{suffix}"
        self._counts[name.casefold()] = 1
        return self._known.get(name.casefold(), name)


# In the order in which two copies of one revision are preferred.
DATA_SUFFIXES = (".gst", ".cat", ".json", ".yaml", ".yml", ".xml", ".gstz", ".catz")


def suffix_of(name: str) -> str:
    _, dot, suffix = name.rpartition("/")[2].rpartition(".")
    return f".{suffix.lower()}" if dot else ""
