"""A site's folder. Its `site.json` has the hash of every other file, and so tells which files are the site's own."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from catconv.errors import CatconvError
from catconv.formats.files.archives import is_litter
from catconv.formats.stored.schema import StoredFormat, check_version
from catconv.sources.changeset import change_together, undo_unfinished
from catconv.sources.files import SITE_INDEX, is_inside
from catconv.sources.journal import digest, may_be_changed
from catconv.sources.replacement import Gate, RefusedWriteError, read_if_there

SITE_FORMAT = StoredFormat("a site", schema=None)
# GitHub Pages reads a site's domain from this file.
_DOMAIN_FILE = "CNAME"


def own_files(folder: Path) -> dict[str, str]:
    """Return the hash of each file that was written with the site in a folder. There are none if it holds no site."""
    content = read_if_there(folder / SITE_INDEX)
    if content is None:
        return {}
    try:
        index = json.loads(content)
    except (ValueError, RecursionError):
        return {}
    if not isinstance(index, dict) or "catconv" not in index or not isinstance(index.get("files"), dict):
        return {}
    check_version(index, SITE_FORMAT, str(folder / SITE_INDEX))
    # The index may have come with the folder, and must not lead outside it.
    hashes = {name: hash for name, hash in index["files"].items() if may_be_changed(folder, name)}
    return hashes | {SITE_INDEX: digest(content)}


def claim_folder(folder: Path, *, force: bool) -> None:
    """Raise unless a folder is new, is empty or holds an earlier site. All that lies in it will be published."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise CatconvError("is a file, and a folder is needed", str(folder))
    undo_unfinished(folder)
    if force or own_files(folder):
        return
    for path in sorted(folder.iterdir()):
        if not (path.name.startswith(".") or path.name == _DOMAIN_FILE or is_litter(path.name)):
            reason = f"holds {path.name}, which is no part of a site; choose a new folder, or --force writes into this"
            raise RefusedWriteError(reason, str(folder))


def write_site(folder: Path, files: Mapping[str, bytes], inputs: Iterable[Path], *, force: bool) -> list[str]:
    """Replace the site in a folder, and return the names of the earlier files that went. All files change, or none."""
    for path in inputs:
        if is_inside(path, folder):
            raise CatconvError(f"holds {path}, which would be published whole; choose another folder", str(folder))

    intact = {}
    for name, hash in own_files(folder).items():
        content = read_if_there(folder / name)
        if content is not None and digest(content) == hash:
            intact[name] = content

    gate = Gate(force=force)
    writes = []
    for name, content in files.items():
        if not may_be_changed(folder, name):
            raise CatconvError("leads out of the site's folder", str((folder / name).parent))
        writes.append(gate.approve(folder / name, content, named=False, original=intact.get(name)))
    stale = sorted(intact.keys() - files.keys())
    removals = [gate.approve(folder / name, intact[name], named=False, original=intact[name]) for name in stale]
    change_together(folder, writes, removals)

    for name in stale:
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # It is not empty.
                (folder / parent).rmdir()
    return stale
