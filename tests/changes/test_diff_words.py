"""The words of a change say what kind of thing changed, and leave out what only looks different."""

import pytest

from catconv.output.markup import markdown_line
from tests.builders import Element, entry, modifier, profile, when
from tests.changes.revisions import changes, lines
from tests.changes.test_diff import squad

KEYWORDS = "Assault, Ignores Cover, Rapid Fire 2, Sustained Hits 1"


def note(name, text):
    return Element("rule", id="note", name=name, description=text)


def test_a_profile_does_not_replace_a_rule_of_its_name(tmp_path):
    found = changes(tmp_path, squad(note("Scythe", "Cuts")), squad(profile("Scythe", A="5")))
    assert sorted(lines(found)) == ["Squad > Scythe: profile added (A 5)", "Squad > Scythe: rule removed (Cuts)"]


@pytest.mark.parametrize(
    ("text", "told"), [("32mm", "rule added (32mm)"), ("This unit may run, and then shoot, too.", "rule added")]
)
def test_a_new_rule_comes_with_a_short_text(tmp_path, text, told):
    assert lines(changes(tmp_path, squad(), squad(note("Base", text)))) == [f"Squad > Base: {told}"]


def test_a_long_list_of_keywords_is_a_stat(tmp_path):
    old = squad(profile("Gun", Keywords=KEYWORDS))
    assert lines(changes(tmp_path, squad(), old)) == [f"Squad > Gun: profile added (Keywords {KEYWORDS})"]
    (change,) = changes(tmp_path, old, squad(profile("Gun", Keywords=KEYWORDS.replace("1", "3"))))
    assert (change.kind, change.message) == ("stat", "Keywords … Fire 2, Sustained Hits [1 → 3]")


@pytest.mark.parametrize(("kind", "role"), [("and", "condition"), ("or", "alternative condition")])
def test_a_new_condition_says_if_it_is_an_alternative(tmp_path, kind, role):
    def raised(*tests):
        return squad(modifier("increment", "A", 1, Element("conditionGroup", *tests, type=kind)))

    large = when("atLeast", 6, "model", "self")
    found = changes(tmp_path, raised(large), raised(large, when("atMost", 2, "upgrade", "self")))
    assert lines(found) == [f"Squad: raise A by 1: {role} added: at most 2 upgrades"]


def test_the_tests_of_a_count_stand_in_brackets(tmp_path):
    tests = when("instanceOf", 1, "Squad", "self"), when("atLeast", 6, "model", "self")
    count = Element("localConditionGroup", *tests, type="lessThan", value=1, scope="force", field="selections")
    (change,) = changes(tmp_path, squad(), squad(modifier("increment", "A", 1, count)))
    assert change.message.endswith("fewer than 1 selection in the force for which (it is Squad and at least 6 models)")


def test_a_modifiers_text_is_told_without_markup(tmp_path):
    found = changes(tmp_path, squad(), squad(modifier("append", "Ability", "Anti-**^^Hero^^**")))
    assert lines(found) == ["Squad: modifier added: append Anti-Hero to Ability"]


def test_a_name_with_other_quotes_is_a_minor_change(tmp_path):
    (change,) = changes(tmp_path, squad(entry("King’s Axe", id="a")), squad(entry("King's Axe", id="a")))
    assert (change.kind, change.minor) == ("renamed", True)


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("Squad > Gun (revision 1 → 2)", "Squad > Gun (revision 1 → 2)"),
        (" > quote", r"\> quote"),
        ("12. Axe", r"12\. Axe"),
        ("@all\nwww.x", r"@&#8203;all www\.x"),
    ],
)
def test_markdown_escapes_only_what_could_act(text, markdown):
    assert markdown_line(text) == markdown


def test_a_list_of_keywords_in_capitals_is_a_minor_change(tmp_path):
    old = squad(profile("Gun", Keywords=KEYWORDS))
    (change,) = changes(tmp_path, old, squad(profile("Gun", Keywords=KEYWORDS.upper())))
    assert change.minor
