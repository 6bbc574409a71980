"""Writing the release files that the apps download."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from catconv.distribution.indexes import ListedFile, read_listing
from catconv.distribution.releases import INDEX, PACKAGE, Release, released
from catconv.errors import CatconvError
from catconv.findings import Finding, Severity
from catconv.formats.atomic import write_atomically
from catconv.formats.reader import read_file
from catconv.sources.filenames import hostable
from catconv.sources.source import open_source

_FOLDER_ADDRESS = re.compile(r"https?://[^/?#@\s]+(/[^?#]*)?", re.IGNORECASE)
_NUMBER = r"(0|[1-9]\d*)"
_LABEL = rf"({_NUMBER}|\d*[A-Za-z-][\dA-Za-z-]*)"
_SEMANTIC_VERSION = rf"v?{_NUMBER}\.{_NUMBER}\.{_NUMBER}(-{_LABEL}(\.{_LABEL})*)?(\+[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?"


class PublishReport(NamedTuple):
    """`files` were written to `folder`. `findings` warn of what an earlier release there left or makes wrong."""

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
    made = _release(Path(data), folder, url, name, release)
    contents = made.contents()
    findings = _against_earlier_release(made, folder)
    for file, content in contents.items():
        write_atomically(folder / file, content)
    return PublishReport(folder, list(contents), made.url + INDEX, made.url + PACKAGE, findings)


def _release(data: Path, folder: Path, url: str, name: str | None, version: str | None) -> Release:
    if not _FOLDER_ADDRESS.fullmatch(url := url.strip()) or url.lower().endswith((".bsi", ".bsr", ".json")):
        raise CatconvError(f"{url!r} is not the address of a folder, such as https://example.org/data/")
    if version is not None and not re.fullmatch(_SEMANTIC_VERSION, version, re.ASCII):
        raise CatconvError(f"{version!r} is not a semantic version, such as v1.2.0, which {PACKAGE} requires")
    if name is not None and (not name or name != hostable(name)):
        raise CatconvError(f"{name!r} cannot name a package: use ASCII letters, digits, '-', '_' and '.'")
    source = open_source(data).without(folder)
    if any(file.path and file.path.parent.resolve() == folder.resolve() for file in source.files):
        raise CatconvError("holds the data itself, and the release needs a folder of its own", str(folder))
    source.require_whole()
    files = released(source.current())
    title = files[0].header.name.strip() or "data"
    name = name or hostable(title).replace(".", "-").lower() or "data"
    return Release(name, title, quote(url.rstrip("/"), safe="%/:[]@!$&'()*+,;=") + "/", version, files)


def _against_earlier_release(release: Release, folder: Path) -> list[Finding]:
    earlier: list[ListedFile] = []
    with suppress(CatconvError):
        earlier = read_listing(read_file(folder / PACKAGE), PACKAGE) or []
    revisions = {(listed.id, listed.path.rpartition("/")[2]): listed for listed in earlier}
    findings = []
    for file in release.files:
        was, revision = revisions.get((file.header.id, file.zipped_name)), file.header.revision
        if was and was.source_hash.upper() not in ("", file.sha256) and revision <= (was.revision or 0):
            message = f"has changed, but its revision is not above {was.revision}, so BattleScribe will not update it"
            findings.append(Finding("unchanged-revision", Severity.WARNING, message, str(folder / file.zipped_name)))
    current = {file.zipped_name for file in release.files}
    for left in sorted(folder.glob("*.[cg][as]tz")):
        if left.name not in current:
            findings.append(Finding("left-over", Severity.WARNING, "is no longer part of the release", str(left)))
    return findings
