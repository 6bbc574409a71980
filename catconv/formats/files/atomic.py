"""Atomic writes: whatever happens, a file is either wholly the old one or wholly the new."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from catconv.errors import CatconvError


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    """Replace a file, or make it and its folder. A link is written through, and the file keeps its permissions."""
    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(content)  # A pipe or a device cannot be replaced.
        else:
            _replace(Path(os.path.realpath(target)), content)
    except OSError as error:
        raise CatconvError(f"cannot be written: {error.strerror or error}", os.fspath(path)) from error


def _replace(target: Path, content: bytes) -> None:
    """Write a draft beside the target, so that it is on the same disk, and rename it."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".catconv-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    except BaseException:  # Ctrl-C too must leave no draft.
        with suppress(OSError):
            draft.unlink()
        raise
