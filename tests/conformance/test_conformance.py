"""The public suite that records what BattleScribe and New Recruit do, case by case."""

import sys
from pathlib import Path

import pytest

from tests.shared import shared

sys.path.append(str(shared("conformance")))
import runner

ADAPTER = runner.load_adapter(Path(__file__).with_name("adapter.py"))


@pytest.mark.parametrize("run", runner.runs(), ids=str)
def test_agrees_with_the_apps(run, tmp_path):
    failures = runner.failures(run, ADAPTER, tmp_path)
    assert not failures, "\n".join(map(str, failures))
