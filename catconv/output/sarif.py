"""Findings as SARIF 2.1.0, which code scanning services and editors read."""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from catconv.findings import Finding
from catconv.output.github import checkout_path
from catconv.output.judged import Judged
from catconv.output.lines import tally
from catconv.output.values import as_json
from catconv.version import __version__

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
# Code scanning shows so many results of a run, and refuses a file with five times as many.
_MOST_RESULTS = 5000
# Even in plain text, SARIF reads `[words](address)` as a link.
_LINK_MIDDLE = re.compile(r"\](?=\()")


def as_sarif(findings: Sequence[Finding], descriptions: Mapping[str, str], judged: Mapping[str, Judged]) -> bytes:
    """Return a log of one run. Each code that occurs is one of SARIF's rules, with its text from `descriptions`.

    Of too many findings the gravest are kept, and a notification says how many are left out.
    """
    left_out: Sequence[Finding] = ()
    if len(findings) > _MOST_RESULTS:
        gravest_first = sorted(findings, key=lambda finding: finding.severity.rank)
        findings, left_out = gravest_first[:_MOST_RESULTS], gravest_first[_MOST_RESULTS:]
    codes = sorted({finding.code for finding in findings})
    rules = [_rule(code, descriptions.get(code, "")) for code in codes]
    run: dict[str, object] = {
        "tool": {"driver": {"name": "catconv", "version": __version__, "rules": rules}},
        "results": [_result(finding, codes.index(finding.code)) for finding in findings],
    }
    if left_out:
        text = f"Left out, as code scanning shows {_MOST_RESULTS:,} results: {tally(left_out)}. --format json has all."
        notification = {"level": "warning", "message": {"text": text}, "properties": {"leftOut": len(left_out)}}
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": [notification]}]
    if judged:
        run["artifacts"] = [{"location": {"uri": _uri(file)}, "properties": judged[file].properties} for file in judged]
    return as_json({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(code: str, description: str) -> dict[str, object]:
    summary = description.partition("\n\n")[0] or code.replace("-", " ").capitalize()
    return {"id": code, "shortDescription": {"text": summary}, "help": {"text": description or summary}}


def _result(finding: Finding, rule_index: int) -> dict[str, object]:
    text = "\n".join((finding.message, *finding.explanation))
    result: dict[str, object] = {
        "ruleId": finding.code,
        "ruleIndex": rule_index,
        "level": finding.severity.value,
        # A single brace would open a placeholder.
        "message": {"text": _LINK_MIDDLE.sub("] ", text).replace("{", "{{").replace("}", "}}")},
    }
    if finding.file:
        place: dict[str, object] = {"artifactLocation": {"uri": _uri(finding.file)}}
        if finding.line:
            place["region"] = {"startLine": finding.line}
        result["locations"] = [{"physicalLocation": place}]
    properties = {}
    if finding.id:
        properties["id"] = finding.id
    if finding.rule:
        properties["rule"] = finding.rule
    if properties:
        result["properties"] = properties
    return result


def _uri(file: str) -> str:
    path = checkout_path(file)
    if path.is_absolute():
        return path.as_uri()
    return quote(path.as_posix(), errors="replace")
