"""Whether a sync would put another game in the place of a folder's own."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from catconv.distribution.remote.transfer import LockedFile
from catconv.errors import CatconvError
from catconv.formats.header import Header, read_header
from catconv.sources.replacement import RefusedWriteError


def refuse_another_game(
    folder: Path,
    old: Mapping[str, LockedFile],
    new: Mapping[str, LockedFile],
    fetched: Mapping[str, Header],
    *,
    is_same_source: bool,
) -> None:
    """Raise if the `new` files of a lock lack a game that the `old` have. `fetched` are those that have changed.

    A source of several games may drop one, as it may drop any file. It may not exchange one for another.
    """
    if not old or (not fetched and old.keys() == new.keys()):
        return
    present = _headers_in(folder, old)
    coming = {name: header for name, header in present.items() if name in new} | dict(fetched)
    old_games = _games_of(present.values())
    new_games = _games_of(coming.values())

    lost = [name for game, name in old_games.items() if game not in new_games]
    if not present and _names_in(old).isdisjoint(_names_in(new)):
        lost = [min(_names_in(old))]  # The lock is alone in the folder, and knows only names.
    only_drops = is_same_source and new_games.keys() <= old_games.keys()
    if lost and not only_drops:
        reason = (
            f"holds {_listed(lost)}, and the source has another game, {_listed(new_games.values())}; "
            "sync that into a folder of its own, or have --force replace this one"
        )
        raise RefusedWriteError(reason, str(folder))


def _headers_in(folder: Path, names: Iterable[str]) -> dict[str, Header]:
    """Return the headers of those of the files that are there, and can be read."""
    headers = {}
    for name in names:
        with suppress(CatconvError):
            header = read_header(folder / name, name)
            if header:
                headers[name] = header
    return headers


def _games_of(headers: Iterable[Header]) -> dict[str, str]:
    """Return a name for each game, by its id. Beside a game system, a catalogue with a stray id makes no game."""
    systems = {}
    of_catalogues = {}
    for header in headers:
        if header.kind == "gameSystem":
            systems[header.id] = header.name
        else:
            of_catalogues[header.game_system_id] = header.name
    return systems or of_catalogues


def _names_in(files: Mapping[str, LockedFile]) -> set[str]:
    return {file.name for file in files.values()}


def _listed(names: Iterable[str]) -> str:
    return " and ".join(repr(name) for name in sorted(names))
