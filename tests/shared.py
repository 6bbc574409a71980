"""The public data that lies beside the checkout, read in place."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared(relative=""):
    """A path in that folder. Without the folder the test is skipped, except in CI, where it fails."""
    if not SHARED.is_dir():
        reason = "the real data is not in ../shared"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason, allow_module_level=True)
    return SHARED / relative
