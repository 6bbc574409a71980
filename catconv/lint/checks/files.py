"""Faults of whole files, and of how they name each other."""

import re
from collections.abc import Iterator

from catconv.errors import CatconvError
from catconv.findings import Location, Severity
from catconv.formats.reader import text_of, unzipped
from catconv.lint.check import Fix, Problem, check, quoted
from catconv.lint.cycles import circles
from catconv.lint.index import FileIndex
from catconv.lint.repository import Repository, is_copy
from catconv.sources.source import DataFile


@check("wrong-game-system", Severity.ERROR)
def wrong_game_system(repository: Repository) -> Iterator[Problem]:
    """A catalogue's `gameSystemId` is that of no game system in the repository.

    The apps do not offer the catalogue for its game. Its other references are not checked until this is mended, since
    the game system may define whatever they name.
    """
    systems = [file for file in repository.source.current() if file.header.kind == "gameSystem"]
    present = tuple(f"{system.name} has the id {system.header.id}" for system in systems)
    for file in repository.files:
        wanted = file.source.header.game_system_id
        if file.game.system is None and wanted not in repository.unread_file_ids:
            text = f"belongs to the game system {wanted}, which is not here" if wanted else "names no game system"
            yield Problem(file.root, text, present)


@check("missing-import", Severity.ERROR)
def missing_import(repository: Repository) -> Iterator[Problem]:
    """A catalogue link names a file that is not in the repository, or not in this game.

    Every entry that the file held is gone for players. The references of the importing file, and of the files that
    import it in turn, are not checked until this is mended, since the missing file may define whatever they name.
    """
    every_file = {file.header.id: file.name for file in repository.source.files}
    for file in repository.files:
        absent = [link for link in file.game.absent_imports(file) if link.get("targetId")] if file.game.system else []
        loose = len(file.game.broken_links(file)) if absent else 0
        explanation = (f"links in this file that lead nowhere without its imports: {loose:,}",) if loose else ()
        for link in absent:
            id = link.get("targetId")
            if id in repository.unread_file_ids:
                continue
            if id in every_file:
                yield Problem(link, f"imports {every_file[id]}, which is of another game", explanation)
            else:
                yield Problem(link, f"imports the catalogue {id}, which is not here", explanation)


@check("import-cycle", Severity.WARNING)
def import_cycle(repository: Repository) -> Iterator[Problem]:
    """A catalogue imports itself, directly or through others.

    The apps load such files, but each then offers the other's entries. Move what they share into a library.
    """
    leaders = circles({file: game.imports(file) for game in repository.games for file in game.files})
    for link in repository.items("catalogueLink"):
        imported = link.file.game.catalogues.get(link.get("targetId"))
        if imported is link.file:
            yield Problem(link, "imports the file that it is in")
        elif imported and leaders[imported] is leaders[link.file]:
            yield Problem(link, f"imports {quoted(imported.root)}, which leads back to this file")


@check("duplicate-file-id", Severity.ERROR)
def duplicate_file_id(repository: Repository) -> Iterator[Problem]:
    """Two files of one game have the same id.

    BattleScribe then makes no roster at all, and other tools see only one of the two. A catalogue that began as a
    copy needs an id of its own. A zipped or converted copy beside its source is no duplicate.
    """
    for twin, original in repository.twins:
        if not is_copy(twin, original):
            for file, other in (twin, original), (original, twin):
                if repository.wants(file.file):
                    yield Problem(_top_of(file), f"has the same id as {other.name}, {file.header.id}")
                    break


@check("stale-copy", Severity.WARNING)
def stale_copy(repository: Repository) -> Iterator[Problem]:
    """A zipped or converted copy is at another revision than its source.

    Players who are given the copy get other data than the maintainers see. Publish again, or delete the copy.
    """
    for twin, original in repository.twins:
        ours, theirs = twin.header.revision, original.header.revision
        if is_copy(twin, original) and ours != theirs and repository.wants(twin.file):
            text = f"is {'older' if ours < theirs else 'newer'} than {original.name}"
            yield Problem(_top_of(twin), text, (f"revision {ours} against {theirs}",))


def _top_of(file: DataFile) -> Location:
    return Location(file.file, 1)


@check("unchanged-revision", Severity.WARNING, fixable=True)
def unchanged_revision(repository: Repository) -> Iterator[Problem]:
    """A file has changed since the commit given to `--since`, and its revision has not risen.

    BattleScribe downloads a file only when its revision is higher, so the change never reaches those players. One
    rise for each release is enough. A change of line ends alone does not count.
    """
    if repository.earlier is None:
        return
    by_identity = {file.identity: file for file in repository.earlier.current()}
    by_name = {(file.identity, file.name): file for file in repository.earlier.files}
    for file in repository.files:
        now = file.source
        before = by_name.get((now.identity, now.name)) or by_identity.get(now.identity)
        if before and now.header.revision <= before.header.revision and _has_changed(file, before):
            old, new = before.header.revision, now.header.revision
            state = f"is still {old}" if new == old else f"fell from {old} to {new}"
            yield Problem(file.root, f"has changed, but its revision {state}", fix=Fix("revision", str(old + 1)))


def _has_changed(file: FileIndex, before: DataFile) -> bool:
    try:
        old = text_of(unzipped(before.content(), before.file)[0], before.file).text
    except CatconvError:
        return True
    new = file.document.source.text
    return old != new and re.sub(rb"\r\n?", b"\n", old).strip() != re.sub(rb"\r\n?", b"\n", new).strip()
