import random
from fractions import Fraction
from pathlib import Path

import pytest

from catconv.findings import Finding, Severity
from catconv.formats.document import Form
from catconv.formats.libraries import python_orjson
from catconv.formats.reader import read_document
from catconv.formats.writer import file_content
from catconv.output import values
from tests.formats.libraries.readings import Refusal, browser_json, native_json
from tests.fuzz.mutations import mutated
from tests.shared import shared

ROSTER = Path(__file__).parents[3] / "fixtures/skirmish/legal.ros"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (b"[-0, 1.0, 1e2, 18446744073709551615]", [0, 1.0, 100.0, 18446744073709551615]),
        (b"[18446744073709551616, -9223372036854775809]", [2.0**64, -(2.0**63)]),
        (rb'["\ud83d\ude00", "\\ud800", "NaN"]', ["\N{GRINNING FACE}", r"\ud800", "NaN"]),
        (b'{"description": "a\x1ab"}', {"description": "a\x1ab"}),
        (b'["' + b"[" * 2000 + rb'\"", "\\"]', ["[" * 2000 + '"', "\\"]),
    ],
    ids=range(5),
)
def test_a_value_is_read_as_by_orjson(text, value):
    assert browser_json(text) == native_json(text) == repr(value)


def test_nesting_is_allowed_up_to_the_limit():
    deepest = b"[" * 200 + b"]" * 200
    assert browser_json(deepest) == native_json(deepest) == deepest.decode()


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (b"[" * 201 + b"]" * 201, None, "deeper than the limit of 200"),
        (b"[[]," + b"[" * 1000 + b"]" * 1001, None, "deeper than the limit of 200"),
        (b"[" * 100_000, None, "deeper than the limit of 200"),
        (b'{"a": 1,\n"\\u0061": 2}', 2, "has the key 'a' twice"),
        (b'[\n"\\ud83d"]', 2, "half of a character"),
        (b'[\n"\\ude00"]', 2, "half of a character"),
        (b'["\xff"]', None, "is not UTF-8"),
        (b'["NaN",\nNaN]', 2, "expected a JSON value"),
        (b"[\n-Infinity]", 2, "no digit after sign"),
        (b"[\n1e999]", 2, "number is infinity"),
        (b"[\n" + b"1" * 5000 + b"]", 2, "number is infinity"),
        (b"[\n01]", 2, "leading zero"),
        (b'{"a": 1,\n}', 1, "trailing comma"),
        (b'{"a": [1\n2]}', 2, "expected ',' or ']'"),
        (b'{"a": [1]\n"b": 2}', 2, "expected ',' or '}'"),
        (b'{"a":\n"cut', 2, "unexpected end of data"),
    ],
    ids=range(16),
)
def test_what_orjson_refuses_is_refused(text, line, words):
    refusal, native = browser_json(text), native_json(text)
    assert refusal.line == line
    assert words in refusal.reason
    assert refusal.kind is native.kind


@pytest.mark.parametrize("name", ["40k10-orks-1995.json", "40k11-custodes-435-json.json"])
def test_a_real_export_is_read_as_by_orjson(name):
    text = shared(f"rosters/exports/{name}").read_bytes()
    assert browser_json(text).startswith("{'roster'")
    assert browser_json(text) == native_json(text)


def test_a_damaged_file_is_read_or_refused_as_by_orjson():
    dice = random.Random(1)
    sound = file_content(read_document(ROSTER), "a.json", Form.NEW_RECRUIT)
    refused = 0
    for _ in range(600):
        text = mutated(sound, dice)
        native, browser = native_json(text), browser_json(text)
        if isinstance(native, Refusal):
            refused += 1
            # orjson's words for a cause differ between its releases.
            assert (browser.kind, browser.reason.partition(":")[0]) == (native.kind, native.reason.partition(":")[0])
        else:
            assert browser == native, text
    assert refused > 200


@pytest.mark.parametrize("name", ["Maître \N{GRINNING FACE} \x1b\x7f\u2028", "\udcff", "\udfff"], ids=ascii)
def test_a_report_is_written_as_by_orjson(monkeypatch, name):
    finding = Finding("max", Severity.ERROR, name)
    report = {"costs": (Fraction(5, 2), Fraction(10**30), 1 << 70, 0.5), "findings": [finding], "empty": [{}, [], None]}
    native = values.as_json(report)
    monkeypatch.setattr(values, "orjson", python_orjson)
    monkeypatch.setattr(values, "_LAYOUT", python_orjson.OPT_INDENT_2 | python_orjson.OPT_APPEND_NEWLINE)
    assert values.as_json(report) == native
