"""Findings as a JUnit report: a test case for each file, which fails if the file has an error."""

import re
from collections.abc import Collection, Sequence

from lxml import etree

from catconv.findings import Finding, Severity
from catconv.output.lines import finding_lines, tally
from catconv.output.values import one_line

_NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


def as_junit(findings: Sequence[Finding], name: str, files: Sequence[str], undecided: Collection[str]) -> bytes:
    by_file: dict[str, list[Finding]] = {file: [] for file in files}
    for finding in findings:
        by_file.setdefault(finding.file or name, []).append(finding)
    root = etree.Element("testsuites", name=name)
    suite = etree.SubElement(root, "testsuite", name=name)
    for file, found in by_file.items():
        case = etree.SubElement(suite, "testcase", classname=name, name=_legal(file), file=_legal(file))
        _describe(case, found, file in undecided)
    for element in root, suite:
        element.set("tests", str(len(by_file)))
        element.set("failures", str(len(suite.findall("testcase/failure"))))
        element.set("errors", str(len(suite.findall("testcase/error"))))
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)


def _describe(case: etree._Element, findings: list[Finding], undecided: bool) -> None:
    errors = [finding for finding in findings if finding.severity is Severity.ERROR]
    others = [finding for finding in findings if finding.severity is not Severity.ERROR]
    if errors or undecided:
        message = errors[0].message if len(errors) == 1 else tally(errors) if errors else "no verdict"
        outcome = etree.SubElement(case, "error" if undecided else "failure", message=_legal(message))
        outcome.text = _listed(errors)
    if others:
        etree.SubElement(case, "system-out").text = _listed(others)


def _listed(findings: list[Finding]) -> str:
    return "\n".join(_legal(line) for finding in findings for line in finding_lines(finding))


def _legal(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", one_line(text))
