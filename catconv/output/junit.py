"""Findings as a JUnit report: a test case for each file, which fails if the file has an error."""

import re
from collections.abc import Collection, Mapping, Sequence

from lxml import etree

from catconv.findings import Finding, Verdict, errors_in
from catconv.output.commands import Escape, with_escapes
from catconv.output.judged import Judged
from catconv.output.lines import finding_lines, tally
from catconv.output.values import one_line

_NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


def as_junit(
    findings: Sequence[Finding],
    name: str,
    files: Sequence[str],
    judged: Mapping[str, Judged],
    failing: Collection[Finding] = (),
) -> bytes:
    """Return a test suite of that name, in which `files` were checked. Those that are lists are in `judged`.

    The `failing` findings fail their file even if they are no errors.
    """
    grave = {*failing, *errors_in(findings)}
    by_file: dict[str, list[Finding]] = {file: [] for file in files}
    for finding in findings:
        by_file.setdefault(finding.file or name, []).append(finding)
    root = etree.Element("testsuites", name=name)
    suite = etree.SubElement(root, "testsuite", name=name)
    for file, found in by_file.items():
        case = etree.SubElement(suite, "testcase", classname=name, name=_for_xml(file), file=_for_xml(file))
        if file in judged:
            _add_properties(case, judged[file])
        _add_outcome(case, found, grave, judged.get(file))
    for element in root, suite:
        element.set("tests", str(len(by_file)))
        element.set("failures", str(len(suite.findall("testcase/failure"))))
        element.set("errors", str(len(suite.findall("testcase/error"))))
    report = etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
    return with_escapes(report.decode(), Escape.MARKUP).encode()


def _add_properties(case: etree._Element, judged: Judged) -> None:
    properties = etree.SubElement(case, "properties")
    for name, value in judged.properties.items():
        etree.SubElement(properties, "property", name=name, value=_for_xml(value))


def _add_outcome(case: etree._Element, findings: list[Finding], grave: set[Finding], judged: Judged | None) -> None:
    verdict = judged.verdict if judged else None
    as_expected = judged.as_expected if judged else None
    errors = [finding for finding in findings if finding in grave]
    others = [finding for finding in findings if finding not in grave]
    if errors or (verdict is Verdict.NONE and not as_expected):
        # To JUnit, a failure is a test that said no, and an error is one that could not be run.
        tag = "error" if verdict is Verdict.NONE else "failure"
        headline = _headline(errors)
        if errors and as_expected is False:
            # The first error says what was expected, and what was found.
            headline = errors[0].message
        elif verdict is Verdict.UNCLEAR:
            headline = f"{verdict.words}: {headline}"
        outcome = etree.SubElement(case, tag, message=_for_xml(headline))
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
