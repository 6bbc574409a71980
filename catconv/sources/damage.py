"""Which file a damaged data file may be, from what is left of it.

`Orks.cat` has a conflict marker above `<catalogue id="orks" revision="8">`. It may be newer than revision 7 of `orks`,
so that copy must not stand in for it. It is plainly no copy of `elves`, nor newer than revision 9.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.formats.header import Header
from catconv.formats.kinds import EXTENSIONS
from catconv.formats.reader import unzipped
from catconv.formats.text import searchable_text
from catconv.names import folded
from catconv.sources.filenames import stem_of, suffix_of
from catconv.sources.files import StoredFile

# The start tag of a root. A merge may have left two.
_ROOT = re.compile(r"<(?:gameSystem|catalogue)(\s[^<>]*)>")
_ID = re.compile(r"""\sid\s*=\s*["']([^"']+)["']""")
_REVISION = re.compile(r"""\srevision\s*=\s*["'](\d{1,18})["']""")
# Any element's own id, in XML, JSON or YAML.
_ANY_ID = re.compile(r"""\bid"?\s*[=:]\s*["']?([^"'\r\n]+)""")
# Where a zip has the name of its first member, even if the rest is lost.
_FIRST_MEMBER = re.compile(rb"PK\x03\x04.{26}([^\0]{1,255}?)\.(?:gst|cat)", re.DOTALL)


class _Root(NamedTuple):
    id: str
    revision: int | None


class DamagedFile:
    """A file that should be data and cannot be read, or without `stored` a folder that cannot be listed."""

    def __init__(self, error: CatconvError, stored: StoredFile | None = None) -> None:
        self.error = error
        self.name = stored.name if stored else ""
        self._stored = stored

    def may_supersede(self, header: Header, name: str, readable: Iterable[Header]) -> bool:
        """Whether it might count in place of the file with this header and this path, if it could be read.

        A catalogue without a root may be any, unless it is named like another of the `readable` files around it.
        """
        if self._stored is None:
            return True
        if self._roots:
            revisions = [root.revision for root in self._roots if root.id == header.id]
            return any(revision is None or revision >= header.revision for revision in revisions)
        if header.id in self._ids:
            return True

        own_name = self._stored.name
        suffix = suffix_of(own_name)
        if suffix in EXTENSIONS["gameSystem"]:
            return header.kind == "gameSystem"
        if suffix in EXTENSIONS["catalogue"]:
            if header.kind != "catalogue":
                return False
            # Stale copies are kept in subfolders, under any name.
            if own_name.count("/") < name.count("/"):
                return True
            if not any(other.kind == "catalogue" and self._is_named_like(other.name) for other in readable):
                return True
        return self._is_named_like(stem_of(name)) or self._is_named_like(header.name)

    def _is_named_like(self, name: str) -> bool:
        """Whether one name is part of the other, but for numbers: `Orks v2` and `Orks (1)` are like `Orks`."""
        other = _letters_of(name)
        return any(own in other or other in own for own in self._names)

    @cached_property
    def _names(self) -> list[str]:
        names = [self._stored.name] if self._stored else []
        member = _FIRST_MEMBER.match(self._content)
        if member:
            names.append(member[1].decode(errors="replace"))
        return [_letters_of(stem_of(name)) for name in names]

    @cached_property
    def _roots(self) -> list[_Root]:
        """The roots that can still be made out; none if one of them has lost its id."""
        roots = []
        for attributes in _ROOT.findall(self._text):
            own_id = _ID.search(attributes)
            if own_id is None:
                return []
            revision = _REVISION.search(attributes)
            roots.append(_Root(own_id[1], int(revision[1]) if revision else None))
        return roots

    @cached_property
    def _ids(self) -> set[str]:
        return set(_ANY_ID.findall(self._text))

    @property
    def _text(self) -> str:
        return searchable_text(self._content).decode(errors="replace")

    @cached_property
    def _content(self) -> bytes:
        """As much as can be had of the file: unzipped, or as it is stored, or nothing."""
        content = b""
        if self._stored:
            with suppress(CatconvError):
                content = self._stored.content()
                content, _ = unzipped(content, self._stored.file)
        return content


def _letters_of(name: str) -> str:
    return re.sub(r"\d", "", folded(name))
