from collections import Counter
from pathlib import Path

import pytest
import yaml

from catconv.lint.run import lint_paths
from tests.shared import shared

HISTORY = yaml.safe_load(shared("cases/lint/history.yaml").read_bytes())


def lines_of(spans):
    edges = (str(span).split("-") for span in spans)
    return {line for edge in edges for line in range(int(edge[0]), int(edge[-1]) + 1)}


@pytest.mark.parametrize("fault", [each for each in HISTORY if len(each["files"]) < 4], ids=lambda each: each["name"])
def test_a_fault_that_a_real_commit_mended_is_found_before_it(unpacked, fault):
    findings = lint_paths(unpacked("cases/lint/history.zip") / fault["commit"][:7] / "before", engine=False).findings
    assert {each.line for each in findings if Path(each.file).name == fault["file"]} & lines_of(fault["lines"])


def test_a_large_repository_has_just_its_known_errors(unpacked):
    findings = lint_paths(unpacked("catalogues/wh40k-killteam.zip"), engine=False).findings
    assert Counter(each.code for each in findings if each.severity == "error") == {"dangling-modifier": 1}
