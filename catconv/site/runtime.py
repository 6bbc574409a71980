"""The Python that a browser runs: Pyodide's npm package, and the wasm wheel of rpds-py, which jsonschema needs.

Both are pinned by version and hash. The user's own npm and pip fetch them, so their mirrors and proxies are used.
"""

import io
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.formats.reader import read_file
from catconv.sources.home import cache_home
from catconv.sources.journal import digest, digest_at
from catconv.sources.replacement import Gate

PYODIDE_VERSION = "314.0.8"
RPDS_VERSION = "2026.12.2"
_PLATFORM = "pyemscripten_2026_0_wasm32"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_SECONDS_TO_FETCH = 300


class MissingRuntimeError(CatconvError):
    """A part of the browser's runtime is not at hand, and cannot be fetched."""


class PinnedFile(NamedTuple):
    """A file of the runtime. `tool`, given these `arguments`, puts it in the current folder and runs none of it."""

    name: str
    sha256: str
    tool: str
    arguments: str


PYODIDE = PinnedFile(
    name=f"pyodide-{PYODIDE_VERSION}.tgz",
    sha256="9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    tool="npm",
    arguments=f"pack pyodide@{PYODIDE_VERSION} --ignore-scripts",
)
RPDS = PinnedFile(
    name=f"rpds_py-{RPDS_VERSION}-cp314-cp314-{_PLATFORM}.whl",
    sha256="6fc6708368acfc35278c267228c1276ad9de9e00dcc4900771984c2a4bf6f7fd",
    tool="pip",
    arguments=f"download rpds-py=={RPDS_VERSION} --no-deps --only-binary :all: "
    f"--python-version 3.14 --platform {_PLATFORM}",
)


class BrowserRuntime(NamedTuple):
    """The files of `pyodide` that a page loads, by name, and the `wheel` of rpds-py."""

    pyodide: dict[str, bytes]
    wheel: bytes


def locate_runtime(announce_fetch: Callable[[str], None] | None = None) -> Path:
    """Return the folder of the user's cache that has the runtime. What is missing or damaged there is fetched first."""
    folder = cache_home() / "runtime"
    for pinned in PYODIDE, RPDS:
        if digest_at(folder / pinned.name) == pinned.sha256:
            continue
        program = _program(pinned)
        if announce_fetch:
            announce_fetch(f"{pinned.name} with {pinned.tool}")
        Gate(force=True).write(folder / pinned.name, _fetch(pinned, program))
    return folder


def read_runtime(folder: Path) -> BrowserRuntime:
    """Return the runtime from the folder that has its two files."""
    package = _read_pinned(PYODIDE, folder)
    wheel = _read_pinned(RPDS, folder)
    files = {}
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        for name in _PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            files[name] = member.read()
    return BrowserRuntime(files, wheel)


def _read_pinned(pinned: PinnedFile, folder: Path) -> bytes:
    path = folder / pinned.name
    if not os.path.isfile(path):  # noqa: PTH113 (pathlib raises for a name that is too long)
        reason = f"is no folder with {pinned.name}; `{pinned.tool} {pinned.arguments}` fetches that file"
        raise MissingRuntimeError(reason, str(folder))
    content = read_file(path)
    if digest(content) != pinned.sha256:
        raise CatconvError(f"is not the file that catconv expects, whose SHA-256 is {pinned.sha256}", str(path))
    return content


def _program(pinned: PinnedFile) -> list[str]:
    """Return how a file's tool is started. An environment that pipx or uv made has no pip of its own."""
    if pinned.tool == "pip" and find_spec("pip"):
        return [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    # On Windows this finds npm.cmd, which cannot be started by its bare name.
    path = shutil.which(pinned.tool) or shutil.which(f"{pinned.tool}3")
    if path is None:
        raise _cannot_fetch(pinned, f"{pinned.tool} is not installed")
    return [os.path.abspath(path)]  # noqa: PTH100 (a link must not be followed)


def _fetch(pinned: PinnedFile, program: list[str]) -> bytes:
    with TemporaryDirectory(prefix="catconv-", ignore_cleanup_errors=True) as scratch:
        try:
            result = subprocess.run(
                [*program, *pinned.arguments.split()],
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_SECONDS_TO_FETCH,
            )
        except subprocess.TimeoutExpired as error:
            raise _cannot_fetch(pinned, f"{pinned.tool} took more than {_SECONDS_TO_FETCH} seconds") from error
        except OSError as error:
            raise _cannot_fetch(pinned, f"{pinned.tool} cannot be started: {error.strerror}") from error
        path = Path(scratch, pinned.name)
        if result.returncode or not path.is_file():
            raise _cannot_fetch(pinned, f"{pinned.tool} failed: {_complaint(result.stderr)}")
        content = read_file(path)
    if digest(content) != pinned.sha256:
        raise _cannot_fetch(pinned, f"what {pinned.tool} fetched does not have the SHA-256 {pinned.sha256}")
    return content


def _complaint(printed: bytes) -> str:
    """Return the first line in which a tool names an error."""
    lines = printed.decode(errors="replace").strip().splitlines()
    for line in lines:
        if "err" in line.lower():
            return line.strip()
    return lines[-1] if lines else "it gave no reason"


def _cannot_fetch(pinned: PinnedFile, cause: str) -> MissingRuntimeError:
    commands = " and ".join(f"`{each.tool} {each.arguments}`" for each in (PYODIDE, RPDS))
    advice = f"Mend that, or run {commands} on any machine, and give the folder with both files as --runtime"
    return MissingRuntimeError(f"the page needs {pinned.name}, and {cause}. {advice}")
