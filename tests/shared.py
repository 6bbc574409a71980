"""The public data that lies beside the checkout, read in place."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def lacking(reason):
    """Skip a test for want of something outside the project, except in CI, where it fails."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def shared(relative=""):
    if not SHARED.is_dir():
        lacking("the real data is not in ../shared")
    return SHARED / relative
