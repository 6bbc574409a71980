import pytest

from catconv.errors import CatconvError
from catconv.formats.json.parser import parse_json
from tests.formats.samples import NEW_RECRUIT


@pytest.mark.parametrize(
    "text",
    [
        '{"a": 1,\n"a": 1}',
        '{"b": [{"a": {"a": "}"},\n"a" : []}]}',
        '{"a": 1,\n"\\u0061": 2}',
        '{"a": 1,\n"a": "\\u003a"}',
    ],
)
def test_a_key_that_stands_twice_is_refused_with_both_lines(text):
    with pytest.raises(CatconvError) as raised:
        parse_json(text.encode(), "a.json")
    assert str(raised.value) == "a.json:2: has the key 'a' twice; the first is on line 1"


def test_one_key_may_stand_in_several_objects_and_in_text():
    text = rb'{"a": {"a": "\"a\": \u003a"}, "b": [{"a": 1}, {"a": "a"}]}'
    assert parse_json(text, "a.json") == {"a": {"a": '"a": :'}, "b": [{"a": 1}, {"a": "a"}]}


def test_lint_finds_a_key_that_stands_twice(tmp_path, cli):
    (tmp_path / "a.json").write_text(NEW_RECRUIT.replace('"page": 9', '"page": 9, "page": 10'), encoding="utf-8")
    outcome = cli("lint", tmp_path)
    assert (outcome.status, "has the key 'page' twice" in outcome.out) == (1, True)


@pytest.mark.parametrize("escape", [r"\ud83d", r"\ude00", r"\ud83d\u0041"])
def test_half_of_a_surrogate_pair_is_named_as_the_cause(escape):
    with pytest.raises(CatconvError, match=r"a\.json:2: has half of a character"):
        parse_json(f'{{\n"name": "Raid {escape}"}}'.encode(), "a.json")
