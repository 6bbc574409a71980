import json
from fractions import Fraction

import pytest
import yaml

from catconv.errors import CatconvError, LimitError
from catconv.formats.stored import schema
from catconv.formats.stored.schema import line_at
from catconv.formats.yaml import parser
from catconv.formats.yaml.parser import load_typed_yaml, load_yaml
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


@pytest.fixture(params=["SafeLoader", "CSafeLoader"])
def typed(request, monkeypatch):
    """Load typed YAML, once without libyaml and once with it."""
    monkeypatch.setattr(parser.pyyaml, "Loader", getattr(yaml, request.param, yaml.SafeLoader))
    return lambda text: load_typed_yaml(text, "a.yaml")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("- Team #1: [Scout]", [{"Team #1": ["Scout"]}]),
        ("- Team   #1: [Scout]  # two", [{"Team   #1": ["Scout"]}]),
        ("- Team # 1: [Scout]", [{"Team # 1": ["Scout"]}]),
        ("- Team #Alpha:\n  - Scout", [{"Team #Alpha": ["Scout"]}]),
        ('- Team  #1 "Eyes": [Scout]', [{'Team  #1 "Eyes"': ["Scout"]}]),
        ('- Team "Eyes" #1: [Scout]', [{'Team "Eyes" #1': ["Scout"]}]),
        ("- Team [Legends] #1: [Scout]", [{"Team [Legends] #1": ["Scout"]}]),
        ("a: [Scout #1, Scout #2]", {"a": ["Scout #1", "Scout #2"]}),
        ("- {list: Orks #2.ros, reason: Rule #4 is void}", [{"list": "Orks #2.ros", "reason": "Rule #4 is void"}]),
        ("a: [[b], Scout #1]", {"a": [["b"], "Scout #1"]}),
        ("a: 'Team #1'", {"a": "Team #1"}),
    ],
)
def test_a_number_in_a_name_begins_no_comment(typed, text, value):
    assert typed(text) == value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Team # 1 of two", "Team"),
        ("Team #holds the ridge", "Team"),
        ("Team #todo: more", "Team"),
        ("Team #200 pts", "Team"),
        ("Team   #2 in the book", "Team"),
        ("300 #1", 300),
        ("300 pts #1", "300 pts"),
        ("true #1", True),
        ('"Team: A" #1', "Team: A"),
        ("[Team] #1", ["Team"]),
        ("{b: Team} #1", {"b": "Team"}),
        ("[Team, #1\n  Scout] #2", ["Team", "Scout"]),
        ("#1\n  - Team\n#2\n  #3", ["Team"]),
    ],
)
def test_a_true_comment_stays_one(typed, text, value):
    assert typed(f"a: {text}") == {"a": value}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("army:\n  - #1 Team\n  - Tank", "a.yaml:2: '#1 Team' would be a comment"),
        ("name: #1 Army\narmy: []", "a.yaml:1: '#1 Army' would be a comment"),
        ("name: Raid\n  - Tank", "a.yaml:2: '- Tank' would be a part of the text above it"),
        ('army:\n  - Scout "Eyes"\n\n    - Tank "Legs"', "a.yaml:4: '- Tank \"Legs\"' would be a part"),
    ],
)
def test_an_item_that_yaml_would_lose_is_refused(typed, text, message):
    with pytest.raises(CatconvError, match=message):
        typed(text)


def test_a_block_of_text_keeps_its_hashes(typed):
    assert typed("a: |\n  # One\n  two #2") == {"a": "# One\ntwo #2"}


def test_prose_may_go_on_with_a_dash(typed):
    assert typed("rules:\n  - says: One\n      - or two") == {"rules": [{"says": "One - or two"}]}


@pytest.mark.parametrize(
    "text",
    [
        "a:\t[what?]\t\n\t\nb:\n  -\tc\t# d",
        "a:\u00a0[what?]\nb:\n\u00a0\u202f-\u2009c\u200b",
        "```yaml\na: [what?]\nb: [c]\n```\n",
        "```a: [what?]\nb: [c]```",
    ],
)
def test_tabs_unusual_spaces_and_fences_change_nothing(typed, text):
    assert typed(text) == {"a": ["what?"], "b": ["c"]}


def test_a_comma_between_thousands_does_not_divide_a_mapping(typed):
    assert typed("{a: 2,000 pts, b: 1,000,000, c: 1,100: 2}") == {"a": "2,000 pts", "b": "1,000,000", "c": 1, "100": 2}


def test_a_number_keeps_its_spelling_through_an_alias_and_a_merge():
    value = loaded("a: &a {b: &b +1, c: 2.10}\nd: {<<: *a, c: x}\ne: [x, *b]")
    assert (value["d"].spellings, value["e"].spellings) == ({"b": "+1"}, {1: "+1"})


def test_a_data_file_keeps_its_no_break_spaces():
    assert loaded("name: 6\u00a0in") == {"name": "6\u00a0in"}
