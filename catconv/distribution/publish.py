"""`publish`: write the release files that the apps download."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from catconv.distribution.indexes import ListedFile, read_listing
from catconv.distribution.releases import INDEX, PACKAGE, Release, prepare_files
from catconv.errors import CatconvError
from catconv.findings import Finding, Severity
from catconv.formats.atomic import write_atomically
from catconv.formats.reader import read_file
from catconv.sources.filenames import hostable
from catconv.sources.source import DataFile, open_source

_FOLDER_ADDRESS = re.compile(r"https?://[^/?#@\s]+(/[^?#]*)?", re.IGNORECASE)
_NUMBER = r"(0|[1-9]\d*)"
_LABEL = rf"({_NUMBER}|\d*[A-Za-z-][\dA-Za-z-]*)"
_SEMANTIC_VERSION = rf"v?{_NUMBER}\.{_NUMBER}\.{_NUMBER}(-{_LABEL}(\.{_LABEL})*)?(\+[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?"


class PublishReport(NamedTuple):
    """The `files` that were written to `folder`. `findings` come from comparing with an earlier release there."""

    folder: Path
    files: list[str]
    index_url: str
    package_url: str
    findings: list[Finding]


def publish(
    data: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    url: str,
    name: str | None = None,
    release: str | None = None,
) -> PublishReport:
    """Write a `.gstz` or `.catz` for each file of `data`, a `.bsr`, `index.bsi` and `catpkg.json` to `output`.

    `url` is the address from which the folder will be served. `name` is the short name of the package, by default that
    of the game system, and `release` a semantic version. Nothing is written unless every file can be read.
    """
    folder = Path(output)
    if folder.is_file():
        raise CatconvError("is a file, and a folder is needed", str(folder))
    url = url.strip()
    _check_arguments(url, name, release)

    files = prepare_files(_read_data(Path(data), folder))
    title = files[0].header.name.strip() or "data"  # The first file is the game system.
    if name is None:
        name = hostable(title).replace(".", "-").lower() or "data"
    folder_url = quote(url.rstrip("/"), safe="%/:[]@!$&'()*+,;=") + "/"
    made = Release(name, title, folder_url, release, files)

    contents = made.contents()
    findings = [*_unchanged_revisions(made, folder), *_left_over_files(made, folder)]
    for file, content in contents.items():
        write_atomically(folder / file, content)
    return PublishReport(folder, list(contents), folder_url + INDEX, folder_url + PACKAGE, findings)


def _check_arguments(url: str, name: str | None, version: str | None) -> None:
    if not _FOLDER_ADDRESS.fullmatch(url) or url.lower().endswith((".bsi", ".bsr", ".json")):
        raise CatconvError(f"{url!r} is not the address of a folder, such as https://example.org/data/")
    if version is not None and not re.fullmatch(_SEMANTIC_VERSION, version, re.ASCII):
        raise CatconvError(f"{version!r} is not a semantic version, such as v1.2.0, which {PACKAGE} requires")
    if name is not None and (not name or name != hostable(name)):
        raise CatconvError(f"{name!r} cannot name a package: use ASCII letters, digits, '-', '_' and '.'")


def _read_data(data: Path, output: Path) -> list[DataFile]:
    """Return the current data files, without those of an earlier release in a subfolder."""
    source = open_source(data).without(output)
    for file in source.files:
        if file.path and file.path.parent.resolve() == output.resolve():
            raise CatconvError("holds the data itself, and the release needs a folder of its own", str(output))
    source.require_whole()
    return source.current()


def _unchanged_revisions(release: Release, folder: Path) -> list[Finding]:
    """Warn of each file that differs from the earlier release's and has no higher revision."""
    earlier = {(listed.id, listed.file_name): listed for listed in _read_earlier_package(folder)}
    findings = []
    for file in release.files:
        was = earlier.get((file.header.id, file.zipped_name))
        if was is None:
            continue
        has_changed = was.source_hash.upper() not in ("", file.sha256)
        if has_changed and file.header.revision <= (was.revision or 0):
            message = f"has changed, but its revision is not above {was.revision}, so BattleScribe will not update it"
            findings.append(Finding("unchanged-revision", Severity.WARNING, message, str(folder / file.zipped_name)))
    return findings


def _read_earlier_package(folder: Path) -> list[ListedFile]:
    try:
        return read_listing(read_file(folder / PACKAGE), PACKAGE) or []
    except CatconvError:
        return []  # There is none, or it is damaged and about to be replaced.


def _left_over_files(release: Release, folder: Path) -> list[Finding]:
    """Warn of each zipped data file in the folder that the release no longer has."""
    current = {file.zipped_name for file in release.files}
    findings = []
    for path in sorted(folder.glob("*.[cg][as]tz")):
        if path.name not in current:
            findings.append(Finding("left-over", Severity.WARNING, "is no longer part of the release", str(path)))
    return findings
