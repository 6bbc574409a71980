"""`publish`: write the release files that the apps download."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from catconv.addresses import public_address
from catconv.distribution.release.earlier import EarlierRelease, read_earlier_release
from catconv.distribution.release.files import INDEX, PACKAGE, Release, prepare_files
from catconv.errors import CatconvError
from catconv.findings import Finding, Severity, errors_in
from catconv.formats.comparison.sameness import says_the_same
from catconv.formats.files.archives import is_litter
from catconv.sources.changeset import change_together, undo_unfinished
from catconv.sources.filenames import hostable, real_path, suffix_of
from catconv.sources.games import locate_data
from catconv.sources.replacement import Gate, RefusedWriteError
from catconv.sources.source import Source, open_source

_FOLDER_ADDRESS = re.compile(r"https?://[^/?#@\s]+(/[^?#]*)?", re.IGNORECASE)
_NUMBER = r"(0|[1-9]\d*)"
_LABEL = rf"({_NUMBER}|\d*[A-Za-z-][\dA-Za-z-]*)"
_SEMANTIC_VERSION = rf"v?{_NUMBER}\.{_NUMBER}\.{_NUMBER}(-{_LABEL}(\.{_LABEL})*)?(\+[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?"


class PublishReport(NamedTuple):
    """The `files` of the release in `folder`, and those of the earlier release there that were `removed`."""

    folder: Path
    files: list[str]
    index_url: str
    package_url: str
    findings: list[Finding]
    removed: list[str]


def publish(
    data: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    url: str,
    name: str | None = None,
    release: str | None = None,
    force: bool = False,
) -> PublishReport:
    """Write a `.gstz` or `.catz` for each file of `data`, a `.bsr`, `index.bsi` and `catpkg.json` to `output`.

    `url` is the address from which the folder will be served. `name` is the short name of the package, by default that
    of the game system, and `release` a semantic version. All the files change, or none.

    A release is refused if players would miss a change or a faction, or if it would replace other files than those of
    an earlier release. `force` publishes it all the same.
    """
    folder = Path(output)
    if folder.is_file():
        raise CatconvError("is a file, and a folder is needed", str(folder))
    url = url.strip()
    _check_arguments(url, name, release)

    data = locate_data(data)
    source = _read_data(data, folder)
    files = prepare_files(source.current())
    title = files[0].header.name.strip() or "data"  # The first file is the game system.
    if name is None:
        name = hostable(title).replace(".", "-").lower() or "data"
    folder_url = quote(url.rstrip("/"), safe="%/:[]@!$&'()*+,;=") + "/"
    made = Release(name, title, folder_url, release, files)

    undo_unfinished(folder)
    earlier = read_earlier_release(folder)
    findings = [*_shared_ids(source), *_unreceived_changes(made, earlier)]
    if not force:
        _refuse_errors(findings)
    findings = [finding._replace(severity=Severity.WARNING) for finding in findings]

    contents = made.contents()
    gate = Gate([data, *(file.path for file in source.files if file.path)], force=force)
    removed = _write(contents, folder, earlier, gate)
    findings += _left_over_files(folder, contents)
    return PublishReport(folder, list(contents), folder_url + INDEX, folder_url + PACKAGE, findings, removed)


def _check_arguments(url: str, name: str | None, version: str | None) -> None:
    shown = public_address(url)
    if shown != url:
        reason = "the address is published to every player, so it can hold no login, token or '#'"
        raise CatconvError(f"{reason}; without them it is {shown!r}")
    if not _FOLDER_ADDRESS.fullmatch(url) or url.lower().endswith((".bsi", ".bsr", ".json")):
        # What is no address cannot be told from a secret, so it is not repeated.
        raise CatconvError("the URL is not the address of a folder, such as https://example.org/data/")
    if version is not None and not re.fullmatch(_SEMANTIC_VERSION, version, re.ASCII):
        raise CatconvError(f"{version!r} is not a semantic version, such as v1.2.0, which {PACKAGE} requires")
    if name is not None and (not name or name != hostable(name)):
        raise CatconvError(f"{name!r} cannot name a package: use ASCII letters, digits, '-', '_' and '.'")


def _read_data(data: Path, output: Path) -> Source:
    """Return the data, without the files of an earlier release in a subfolder."""
    source = open_source(data).without(output)
    for file in source.files:
        if file.path and real_path(file.path.parent) == real_path(output):
            raise CatconvError("holds the data itself, and the release needs a folder of its own", str(output))
    source.require_whole()
    return source


def _shared_ids(source: Source) -> Iterator[Finding]:
    """Report each file that is left out for another of its id, unless it is that file zipped or converted."""
    current = {file.identity: file for file in source.current()}
    for file in source.files:
        kept = current[file.identity]
        if file is kept or file.is_other_form_of(kept):
            continue
        message = f"has the same id as {kept.name}, so only that one can be in the release"
        if file.has_the_name_of(kept) and file.header.revision < kept.header.revision:
            yield Finding("duplicate-file-id", Severity.WARNING, f"{message}; its revision is higher", file.file)
        elif not says_the_same(file.content(), kept.content()):
            yield Finding("duplicate-file-id", Severity.ERROR, f"{message}; give each its own id", file.file)


def _unreceived_changes(release: Release, earlier: EarlierRelease) -> Iterator[Finding]:
    """Report each file that differs from the earlier release's and has no higher revision."""
    for file in release.files:
        reason = earlier.why_not_received(file)
        if reason:
            message = f"{reason}, so players would keep their old copy; raise its revision"
            yield Finding("unchanged-revision", Severity.ERROR, message, file.source)


def _refuse_errors(findings: list[Finding]) -> None:
    errors = errors_in(findings)
    if not errors:
        return
    first, *others = errors
    parts = [first.message, *(f"{other.file}: {other.message}" for other in others)]
    parts.append("Nothing was published; --force publishes it as it is")
    raise RefusedWriteError(". ".join(parts), first.file)


def _write(contents: dict[str, bytes], folder: Path, earlier: EarlierRelease, gate: Gate) -> list[str]:
    """Replace the earlier release, and return the names of the files that went with it."""
    written_earlier = {name: file.zipped for name, file in earlier.files.items() if file.intact}
    writes = []
    for name, content in contents.items():
        writes.append(gate.approve(folder / name, content, named=False, original=written_earlier.get(name)))
    removals = []
    for name, content in written_earlier.items():
        if name not in contents:
            removals.append(gate.approve(folder / name, content, named=False, original=content))
    change_together(folder, writes, removals)
    return [removal.path.name for removal in removals]


def _left_over_files(folder: Path, contents: dict[str, bytes]) -> Iterator[Finding]:
    """Warn of each data file or archive in the folder that the release does not have."""
    for path in sorted(folder.iterdir()):
        is_data = suffix_of(path.name) in (".gstz", ".catz", ".bsr") and not is_litter(path.name)
        if is_data and path.name not in contents:
            yield Finding("left-over", Severity.WARNING, "is no part of the release, and is left as it is", str(path))
