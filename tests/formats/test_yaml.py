import json
from fractions import Fraction

import pytest

from catconv.errors import CatconvError, LimitError
from catconv.formats import schema
from catconv.formats.schema import line_at
from catconv.formats.yaml.parser import load_yaml
from catconv.formats.yaml.writer import compact_yaml
from catconv.names import nearest


def loaded(text):
    return load_yaml(text.encode(), "a.yaml")


def test_only_plain_numbers_and_booleans_are_not_text():
    value = loaded("1: [no, 1:30, 007, 2024-01-02, '5', !!str 6, 4+, 7, -0.5, 1e3, true, ~]")
    assert value == {"1": ["no", "1:30", "007", "2024-01-02", "5", "6", "4+", 7, -0.5, 1000.0, True, None]}


def test_keys_and_items_know_their_lines():
    value = loaded("# title\nbase: &base {a: 1}\nunits:\n  - x\n\n  - <<: *base\n    b: 2\n")
    assert value["units"][1] == {"a": 1, "b": 2}
    paths = ["units"], ["units", 1], ["units", 1, "b"], ["units", 1, "a"], ["units", 0, "gone"]
    assert [line_at(value, path) for path in paths] == [3, 6, 7, 2, 4]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_yaml_reads_the_same_however_it_was_saved(encoding):
    assert load_yaml("---\r\nname: Légion\r\n---\r\n".encode(encoding), "a.yaml") == {"name": "Légion"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", "a.yaml:3: has the key 'a' twice; the first is on line 1"),
        ("a:\n\t- b", "a.yaml:2: is not valid YAML: it is indented with a tab"),
        ("a: b: c", "a.yaml:1: is not valid YAML"),
        ("a: 1\nb: \x07", "a.yaml:2: is not valid YAML"),
        ("a: 1\n---\nb: 2", "a.yaml:2: has more than one YAML document"),
        ("a: &x [*x]", "a.yaml:1: has the alias"),
        ("a: !unit x", "a.yaml:1: has the YAML tag"),
        ("[a]: 1", "a.yaml:1: has a key that is not text"),
    ],
)
def test_a_mistake_is_reported_with_its_line(text, message):
    with pytest.raises(CatconvError, match=message):
        loaded(text)


def test_two_hundred_levels_are_read_and_no_more():
    assert len(loaded("[" * 200 + "]" * 200)) == 1
    deep = "[" * 150 + "{}" + "]" * 150
    for text in "[" * 201 + "]" * 201, "[" * 50_000, f"a: &a {deep.format(1)}\nb: {deep.format('*a')}":
        with pytest.raises(LimitError, match="200 levels"):
            loaded(text)


def test_aliases_may_not_expand_past_the_limit():
    lines = ["- &a0 [x]", *(f"- &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(9))]
    assert len(loaded("\n".join(lines[:5]))) == 5
    with pytest.raises(LimitError, match="100,000"):
        loaded("\n".join(lines))


UNIT = {
    "type": "object",
    "required": ["name"],
    "additionalProperties": False,
    "properties": {"name": {"type": "string"}, "cost": {"minimum": 0}, "role": {"enum": ["troops", "elite"]}},
}


@pytest.mark.parametrize(
    ("text", "messages"),
    [
        ("- Scout\n- name: Guard", []),
        ("- nmae: Guard", ["1: [0].nmae: unknown key 'nmae'; did you mean 'name'?", "1: [0]: 'name' is missing"]),
        ("- name: A\n  role: Troop", ["2: [0].role: 'Troop' is not allowed; did you mean 'troops'?"]),
        ("- name: A\n  cost: -1", ["2: [0].cost: must be at least 0"]),
        ("- Scout\n- 5", ["2: [1]: must be text or a mapping, not 5"]),
    ],
)
def test_a_schemas_errors_have_a_line_a_path_and_the_nearest_name(text, messages, tmp_path, monkeypatch):
    (tmp_path / "units.json").write_text(json.dumps({"items": {"oneOf": [{"type": "string"}, UNIT]}}))
    monkeypatch.setattr(schema, "SCHEMAS", tmp_path)
    errors = schema.schema_errors(loaded(text), "units.json", "a.yaml")
    assert [str(error).removeprefix("a.yaml:") for error in errors] == messages


def test_the_nearest_name_ignores_case_and_may_be_none():
    names = ["Infantry Squad", "Tank"]
    assert (nearest("INFNTRY squad", names), nearest("Wizard", names)) == ("Infantry Squad", None)


def test_compact_yaml_indents_lists_and_puts_the_innermost_on_one_line():
    army = ["Tank", {"Squad": [{"5x Guard": ["Rifle", "Sword, long"]}, "Medic"]}]
    assert compact_yaml({"limit": Fraction(1, 2), "army": army}).splitlines() == [
        "limit: 0.5",
        "army:",
        "  - Tank",
        "  - Squad:",
        '      - 5x Guard: [Rifle, "Sword, long"]',
        "      - Medic",
    ]


def test_compact_yaml_breaks_a_list_that_would_pass_110_columns():
    def lines_with(letters):
        return compact_yaml({"army": [{"Squad": ["a" * letters]}]}).splitlines()[1:]

    assert [len(line) for line in lines_with(97)] == [110]
    assert lines_with(98) == ["  - Squad:", "      - " + "a" * 98]


@pytest.mark.parametrize("name", ["no", "1e3", "a: b", " a", "#1", "a\nb", "a\u00a0b", "\x1b", "😀", "", "k" * 200])
def test_any_name_in_compact_yaml_reads_back_the_same(name):
    value = {"name": name, "army": [name, {name: [name]}]}
    assert loaded(compact_yaml(value)) == value
