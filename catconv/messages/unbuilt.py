"""The rules of a rulebook that its built files cannot express, and what that means for a list on those files alone.

The game system's comment, which the apps do not act on, has a line for each. In brackets are the entries that the rule
is about; with none, it is about every army.

    Not built: Q (No unit is half the army) [5e0c-41d7 9b1f-03aa]
"""

import re
from collections.abc import Iterable

from catconv.engine.roster import RosterState
from catconv.findings import Bearing, Finding, Severity

NOT_BUILT = "not-built"
_LINE = re.compile(r"^Not built: (?P<what>.*) \[(?P<ids>[\w -]*)\]\s*$", re.MULTILINE)


def unbuilt_line(what: str, entry_ids: Iterable[str]) -> str:
    """Return the line of a game system's comment for one rule or limit."""
    return f"Not built: {' '.join(what.split())} [{' '.join(entry_ids)}]"


def unbuilt_findings(roster: RosterState, file: str | None = None) -> list[Finding]:
    """Return an error for each rule or limit that a roster is subject to, and that its data cannot check."""
    findings = []
    for line in _LINE.finditer(roster.game.system.file.root.node.text("comment")):
        entry_ids = set(line["ids"].split())
        if entry_ids and all(entry_ids.isdisjoint(selection.ids) for selection in roster.below()):
            continue
        message = f"the built files cannot check {line['what']}; give the rulebook with --rules"
        findings.append(Finding(NOT_BUILT, Severity.ERROR, message, file, bearing=Bearing.UNEVALUATED))
    return findings
