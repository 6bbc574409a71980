"""The files that an earlier build left in a folder, told apart from people's copies and their own catalogues."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.formats.header import Header, read_header
from catconv.formats.kinds import EXTENSIONS
from catconv.formats.reader import read_file
from catconv.names import caseless, folded
from catconv.rulebooks.model.sites import Sites
from catconv.rulebooks.stamps import content_checksum, name_checksum, read_stamp
from catconv.sources.filenames import portable


class FileState(Enum):
    """What is known of a built file since it was written."""

    INTACT = auto()
    EDITED = auto()
    UNSTAMPED = auto()  # Its whole build has no stamps, so an edit would not show.


class FoundFile(NamedTuple):
    """A `.gst` or `.cat` of the game."""

    path: Path
    header: Header
    content: bytes


class EarlierFile(NamedTuple):
    """A file that `build` wrote."""

    path: Path
    header: Header
    content: bytes
    state: FileState


class EarlierBuild(NamedTuple):
    """A game's files in a folder: those that `build` wrote, by id, and all others."""

    own: dict[str, EarlierFile]
    copies: list[FoundFile]


def file_name(header: Header) -> str:
    """Return the name under which a game system or catalogue is built."""
    stem = portable(header.name, substitute="-")
    suffix, _ = EXTENSIONS[header.kind]
    return (stem or header.id) + suffix


def read_earlier_build(folder: Path, sites: Sites, wanted: list[Header]) -> EarlierBuild:
    """Return the files of a book's game that lie in a folder. `wanted` are those that the book gives now."""
    found = _files_of_game(folder, wanted[0].game_system_id)
    wanted_names = {header.id: file_name(header) for header in wanted}
    systems = [file.content for file in found if file.header.kind == "gameSystem"]

    def has_wanted_name(file: FoundFile) -> bool:
        return file.path.name == wanted_names.get(file.header.id)

    def has_id_of_its_name(file: FoundFile) -> bool:
        faction_id = sites.id(f"faction/{folded(file.header.name)}")
        return _is_named_as_built(file) and file.header.id in (faction_id, sites.id(sites.book.armies[""].key))

    def has_id_of_an_earlier_name(file: FoundFile) -> bool:
        # A game system names each catalogue that was built with it.
        is_known = file.header.id in wanted_names or any(file.header.id.encode() in text for text in systems)
        return _is_named_as_built(file) and file.header.id != "" and is_known

    # Of the files with one id, `build` wrote one at most: the one with the best of these signs.
    own: dict[str, FoundFile] = {}
    for sign in has_wanted_name, _has_own_stamp, has_id_of_its_name, has_id_of_an_earlier_name:
        for file in filter(sign, found):
            own.setdefault(file.header.id, file)

    has_stamps = any(map(_has_own_stamp, own.values()))
    earlier = {id: EarlierFile(*file, _state_of(file, has_stamps=has_stamps)) for id, file in own.items()}
    return EarlierBuild(earlier, [file for file in found if file is not own.get(file.header.id)])


def _files_of_game(folder: Path, game_id: str) -> list[FoundFile]:
    files = []
    for path in sorted([*folder.glob("*.gst"), *folder.glob("*.cat")]):
        try:
            header = read_header(path) if path.is_file() else None
        except CatconvError:
            continue  # Nothing is known of a damaged file, so it stays. If it is in the way, the gate says so.
        if header and header.kind in ("gameSystem", "catalogue") and header.game_system_id == game_id:
            files.append(FoundFile(path, header, read_file(path)))
    return files


def _has_own_stamp(file: FoundFile) -> bool:
    stamp = read_stamp(file.content)
    return stamp is not None and stamp.name == name_checksum(file.path.name)


def _is_named_as_built(file: FoundFile) -> bool:
    """Return whether a file without a stamp has the name that `build` would have given it."""
    return read_stamp(file.content) is None and caseless(file.path.name) == caseless(file_name(file.header))


def _state_of(file: FoundFile, *, has_stamps: bool) -> FileState:
    stamp = read_stamp(file.content)
    if stamp is None:
        # An app's editor drops the stamp when it saves a file.
        return FileState.EDITED if has_stamps else FileState.UNSTAMPED
    if stamp.content == content_checksum(file.content):
        return FileState.INTACT
    return FileState.EDITED
