"""Seeded damage to small files: reading and writing them gives a result or a clear error."""

import json
import random
import re
from collections import Counter

import pytest

from catconv.errors import CatconvError
from catconv.formats.document import Form
from catconv.formats.files.archives import zipped
from catconv.formats.header import read_header
from catconv.formats.upgrade import upgrade
from catconv.formats.writer import file_content, serialize
from tests.formats.samples import CATALOGUE, NEW_RECRUIT, parsed

ORIGINALS = {
    "XML": CATALOGUE.encode(),
    "old XML": CATALOGUE.replace("2.03", "2.00").replace("typeId", "costTypeId").encode(),
    "zip": zipped({"a.cat": CATALOGUE.encode()}),
    "New Recruit": NEW_RECRUIT.encode(),
    "normalized JSON": file_content(parsed(CATALOGUE), "a.json"),
    "normalized YAML": file_content(parsed(CATALOGUE), "a.yaml"),
}
PIECES = [
    *(
        b"null",
        b"[]",
        b"{}",
        b"[1]",
        b"[{}]",
        b"[{}, 1]",
        b'{"a": [[]]}',
        b"1e99",
        b"true",
        b'""',
        b'"a b"',
        b"\xff",
        b"\n",
    ),
    *(b'"$elements"', b'"$text"', b'"alias"', b'"extra"', b'"costs"', b'"xmlns"', b'"description"', b'"{a}b"'),
    *(
        b"<a/>",
        b"<!-- -->",
        b"<?a b?>",
        b"<costs/>",
        b'<a xmlns=""/>',
        b'<b:a xmlns:b="c" b:d=""/>',
        b"<readme>a</readme>",
    ),
]
KEYS = [
    "$elements",
    "$text",
    "alias",
    "comment",
    "extra",
    "text",
    "modifiers",
    "repeats",
    "a b",
    "",
    "{a}b",
    "s",
    "shared",
]
SHAPES = [None, [], {}, [1], [{}], [{}, 1], [1, {}], [[{}]], {"a": [None]}, [{"tag": 1}], 1e99, True, "", "\x1b"]
ROUNDS = 250


def damaged(content, chance):
    for _ in range(chance.randint(1, 2)):
        start, end = chance.choice([found.span() for found in re.finditer(rb'"[^"]*"|[\w.]+|\n|[^\s]', content)])
        content = content[:start] + chance.choice([*PIECES, b"", content[start:end] * 2]) + content[end:]
    return content


def outcome(content, original):
    try:
        read_header(content, "a")
        document = parsed(content)
        assert (
            serialize(document) == content or document.member or document.form is Form.NEW_RECRUIT
        )  # It may repeat a key.
        for name, form in ("a.cat", None), ("a.json", Form.NEW_RECRUIT), ("a.json", Form.NORMALIZED), ("a.yaml", None):
            file_content(document, name, form, parsed(original))
        assert all(node.line != 0 for node in upgrade(document).root.descendants())
    except CatconvError as error:
        assert error.file
        return "refused"
    return "read"


@pytest.mark.parametrize("name", ORIGINALS)
def test_a_damaged_file_gives_a_result_or_a_clear_error(name):
    chance = random.Random(name)
    outcomes = Counter(outcome(damaged(ORIGINALS[name], chance), ORIGINALS[name]) for _ in range(ROUNDS))
    assert outcomes["refused"]
    assert outcomes["read"] or name == "zip"


@pytest.mark.parametrize("version", [2, 2.03])
def test_json_with_a_value_of_any_shape_gives_a_result_or_a_clear_error(version):
    chance = random.Random(version)
    outcomes = Counter()
    for _ in range(ROUNDS):
        top = json.loads(NEW_RECRUIT)
        root = top["catalogue"]
        root["battleScribeVersion"] = version
        place = chance.choice([root, *root["selectionEntries"], root["selectionEntries"][0]["costs"][0]])
        place[chance.choice([*place, *KEYS])] = chance.choice(SHAPES)
        outcomes[outcome(json.dumps(top).encode(), ORIGINALS[chance.choice(["XML", "New Recruit"])])] += 1
    assert outcomes.keys() == {"read", "refused"}
