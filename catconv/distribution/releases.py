"""The files of a release, as the apps download them. They depend on the data alone: no time, no place."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import orjson

from catconv.errors import CatconvError
from catconv.formats.archives import zipped
from catconv.formats.document import Form
from catconv.formats.forms import new_document
from catconv.formats.header import Header, header_of
from catconv.formats.kinds import CURRENT_VERSION, EXTENSIONS
from catconv.formats.reader import parse_document
from catconv.formats.writer import file_content, serialize
from catconv.sources.filenames import DistinctNames, hostable, portable, stem_of
from catconv.sources.journal import digest
from catconv.sources.source import DataFile

INDEX = "index.bsi"
PACKAGE = "catpkg.json"


class Released(NamedTuple):
    """A game system or catalogue as XML, with its names in the `.bsr` and on the server."""

    header: Header
    content: bytes
    plain_name: str
    zipped_name: str

    @property
    def sha256(self) -> str:
        return digest(self.content).upper()


class Release(NamedTuple):
    """`name` is short and has no spaces, `title` is for people, and `url` ends in a slash."""

    name: str
    title: str
    url: str
    version: str | None
    files: Sequence[Released]

    @property
    def archive(self) -> str:
        return f"{self.name}.bsr"

    def contents(self) -> dict[str, bytes]:
        """Every file by name, those that list others last, so that what they list is there before them."""
        hosted = {file.zipped_name: file.header for file in self.files}
        return {
            **{file.zipped_name: zipped({file.zipped_name[:-1]: file.content}) for file in self.files},
            self.archive: archived(self.title, self.files, self.url + INDEX),
            INDEX: zipped({"index.xml": _index(self.title, hosted, self.url + INDEX)}),
            PACKAGE: self._package(),
        }

    def _package(self) -> bytes:
        package = {
            "name": self.name,
            "description": self.title,
            "battleScribeVersion": max(_version(file.header) for file in self.files),
            **({"version": self.version} if self.version else {}),
            "indexUrl": self.url + INDEX,
            "repositoryUrl": self.url + PACKAGE,
            "repositoryBsrUrl": self.url + self.archive,
            "repositoryFiles": [self._package_entry(file) for file in self.files],
        }
        return orjson.dumps(package, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)

    def _package_entry(self, file: Released) -> dict[str, object]:
        return {
            "id": file.header.id,
            "name": file.header.name,
            "type": file.header.kind.lower(),
            "revision": file.header.revision,
            "battleScribeVersion": _version(file.header),
            "fileUrl": self.url + file.zipped_name,
            "sourceSha256": file.sha256,
        }


def released(files: Sequence[DataFile]) -> list[Released]:
    """The files as XML, game systems first, each under names that no other has."""
    plain_names, zipped_names, done = DistinctNames(), DistinctNames(), []
    for file in sorted(files, key=lambda file: (file.header.kind != "gameSystem", file.name)):
        header, content = _as_xml(file)
        stem, (plain, packed) = stem_of(file.name), EXTENSIONS[header.kind]
        # Nothing is left of a name that is wholly in another alphabet.
        hosted = hostable(stem) or hostable(header.id) or header.kind
        names = plain_names.take(portable(stem) or hosted, plain), zipped_names.take(hosted, packed)
        done.append(Released(header, content, *names))
    return done


def archived(title: str, files: Sequence[Released], index_url: str | None = None) -> bytes:
    """A `.bsr`: the plain files and their index."""
    index = _index(title, {file.plain_name: file.header for file in files}, index_url)
    return zipped({"index.xml": index, **{file.plain_name: file.content for file in files}})


def _index(title: str, headers: Mapping[str, Header], url: str | None) -> bytes:
    version = max(map(_version, headers.values()), default=CURRENT_VERSION)
    index = new_document("dataIndex", {"battleScribeVersion": version, "name": title, "indexUrl": url}, file=INDEX)
    for path, header in headers.items():
        entry = {
            "filePath": path,
            "dataType": header.kind.lower(),
            "dataId": header.id,
            "dataName": header.name,
            "dataBattleScribeVersion": _version(header),
            "dataRevision": str(header.revision),
        }
        index.root.append("dataIndexEntries", entry)
    return serialize(index)


def _as_xml(file: DataFile) -> tuple[Header, bytes]:
    document = parse_document(file.content(), file.file)
    header = header_of(document)
    if not header.id or not 0 <= header.revision < 2**31:
        lack = "no id" if not header.id else f"the revision {header.revision}"
        raise CatconvError(f"has {lack}, so the apps could not tell when to update it", file.file)
    return header, file_content(document, stem_of(file.name) + EXTENSIONS[header.kind][0], Form.XML)


def _version(header: Header) -> str:
    return header.version or CURRENT_VERSION
