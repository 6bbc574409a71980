"""Findings as a JUnit report: a test case for each file, which fails if the file has an error."""

import re
from collections.abc import Collection, Sequence

from lxml import etree

from catconv.findings import Finding, Severity, errors_in
from catconv.output.commands import Escape, with_escapes
from catconv.output.lines import finding_lines, tally
from catconv.output.values import one_line

_NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


def as_junit(findings: Sequence[Finding], name: str, files: Sequence[str], undecided: Collection[str]) -> bytes:
    """Return a test suite of that name, in which `files` were checked and those `undecided` got no verdict."""
    by_file: dict[str, list[Finding]] = {file: [] for file in files}
    for finding in findings:
        by_file.setdefault(finding.file or name, []).append(finding)
    root = etree.Element("testsuites", name=name)
    suite = etree.SubElement(root, "testsuite", name=name)
    for file, found in by_file.items():
        case = etree.SubElement(suite, "testcase", classname=name, name=_for_xml(file), file=_for_xml(file))
        _add_outcome(case, found, is_undecided=file in undecided)
    for element in root, suite:
        element.set("tests", str(len(by_file)))
        element.set("failures", str(len(suite.findall("testcase/failure"))))
        element.set("errors", str(len(suite.findall("testcase/error"))))
    report = etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
    return with_escapes(report.decode(), Escape.MARKUP).encode()


def _add_outcome(case: etree._Element, findings: list[Finding], *, is_undecided: bool) -> None:
    errors = errors_in(findings)
    others = [finding for finding in findings if finding.severity is not Severity.ERROR]
    if errors or is_undecided:
        # To JUnit, a failure is a test that said no, and an error is one that could not be run.
        tag = "error" if is_undecided else "failure"
        outcome = etree.SubElement(case, tag, message=_for_xml(_headline(errors)))
        outcome.text = _as_text(errors)
    if others:
        etree.SubElement(case, "system-out").text = _as_text(others)


def _headline(errors: list[Finding]) -> str:
    if not errors:
        return "no verdict"
    if len(errors) == 1:
        return errors[0].message
    return tally(errors)


def _as_text(findings: list[Finding]) -> str:
    lines = []
    for finding in findings:
        lines += finding_lines(finding)
    return "\n".join(map(_for_xml, lines))


def _for_xml(text: str) -> str:
    """Return text on one line, without the characters that XML forbids."""
    return _NOT_IN_XML.sub("\ufffd", one_line(text))
