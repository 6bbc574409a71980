"""What the built files say of an allowance by the points, for a list that has no limit."""

import catconv
from catconv.rulebooks.build import build

BOOK = """\
rulebook: 2
name: Reef
forces: {Fleet: {slots: {Guns: 1 per 500 points}}}
units: {Guns: {Cannon: {price: 200}}}
"""


def test_an_allowance_is_put_down_to_the_lists_own_total(tmp_path):
    (tmp_path / "book.yaml").write_text(BOOK, encoding="utf-8")
    (tmp_path / "list.yaml").write_text("army: [3x Cannon]\n", encoding="utf-8")
    build(tmp_path / "book.yaml", tmp_path / "built")
    (report,) = catconv.validate(tmp_path / "list.yaml", data=tmp_path / "built")
    assert "at most 1 allowed for 600 pts" in str(report)
    (warning,) = [finding.message for finding in report.findings if finding.code == "no-limit"]
    assert warning == (
        "the list has no limit on pts, so the rules that depend on it were checked against its own total of 600 pts "
        "for Guns; give one with --limit"
    )
