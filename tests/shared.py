"""What the tests need from outside the project: programs, and the public data that lies beside the checkout."""

import os
import shutil
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def lacking(reason):
    """Skip a test for want of something outside the project, except in CI, where it fails."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def needed(names, advice):
    """The first of these programs that is installed. Without one the test is skipped, except in CI."""
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        lacking(advice)
    return program


def shared(relative=""):
    if not SHARED.is_dir():
        lacking("the real data is not in ../shared")
    return SHARED / relative
