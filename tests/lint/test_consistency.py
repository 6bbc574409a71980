import json

import pytest

from catconv.lint.report import render_lint
from catconv.lint.run import lint_paths
from tests.builders import (
    Element,
    catalogue,
    entry,
    in_shared,
    link,
    model,
    modifier,
    profile,
    rule,
    system,
    write_game,
)
from tests.lint.xml_game import commit, write_xml_game


def findings(folder, *children, **options):
    """The consistency findings in a game with the rules `Rapid Fire (X)`, `Heavy` and `Heavy Beam`."""
    rules = [in_shared(rule(name, "Text.")) for name in ("Rapid Fire (X)", "Heavy", "Heavy Beam")]
    write_game(folder, system(*rules), catalogue("Orcs", *children))
    return lint_paths(folder, select=["consistency"], **options).findings


@pytest.fixture
def messages(tmp_path):
    return lambda *children, **options: [finding.message for finding in findings(tmp_path, *children, **options)]


def bold_rules(count):
    return [rule(f"Rule {n}", "Add 1 to **Hit** rolls.") for n in range(count)]


def stats(*values):
    return [profile(f"Model {n}", Save=value) for n, value in enumerate(values)]


def to_rule(name, *children):
    return Element("infoLink", *children, id=f"to-{name}", name=name, targetId=name, type="rule")


def gun(name, keywords, *children):
    return entry(name, profile(name, type="Gun", Keywords=keywords), *children)


def sound_guns(count=20):
    return [gun(f"Gun {n}", "Rapid Fire 2, Heavy", to_rule("Rapid Fire (X)"), to_rule("Heavy")) for n in range(count)]


def test_a_stray_mark_is_shown_with_the_words_around_it(tmp_path):
    (finding,) = findings(tmp_path, *bold_rules(20), rule("Slip", "**Hit** a **Foe* or **Ally**."))
    assert finding.message == (
        "Slip: the description has a ** without a partner, and this game writes **words**; add one or delete it"
    )
    assert finding.explanation == ("near '**Hit** a **Foe* or **Ally**.'",)


def test_a_game_that_hardly_uses_a_mark_is_not_judged_by_it(messages):
    assert messages(*bold_rules(19), rule("Slip", "A **Foe")) == []
    assert messages(*bold_rules(20), rule("Slip", "A ^^Foe")) == []


def test_stars_that_point_to_a_footnote_are_no_markup(messages):
    assert messages(*bold_rules(20), *stats("4+**", "D6**")) == []


def test_markup_is_checked_in_xml(tmp_path):
    texts = ["A ^^foe^^"] * 20 + ["A ^foe^^"]
    rules = [f'<rule id="r{n}" name="Rule"><description>{text}</description></rule>' for n, text in enumerate(texts)]
    report = lint_paths(write_xml_game(tmp_path, "<rules>", *rules, "</rules>"))
    assert [(finding.code, finding.line) for finding in report.findings] == [("unpaired-markup", 24)]


def test_a_long_text_in_two_columns_is_found_whatever_its_markup(messages):
    text = "Pick a friendly Wizard to cast this spell, then make a casting roll."
    assert messages(profile("Spell", Declare=text, Effect=text.replace("Wizard", "**^^Wizard^^**"))) == [
        "Spell: 'Effect' has the same text as 'Declare', and each column should have its own; "
        "replace the one that was pasted"
    ]
    assert messages(profile("Spell", Declare=text[:60], Effect=text[:60])) == []


def test_a_stat_is_odd_only_if_under_one_in_a_hundred_is_like_it(messages):
    assert messages(*stats("4", *["3+"] * 100)) == [
        "Model 0: 'Save' is '4', which this game writes as '4+'; change it to that"
    ]
    assert messages(*stats("4", *["3+"] * 99)) == []


@pytest.mark.parametrize("value", ["+1", "(4+)", "4+*", "D6", "-", "3+/4+"])
def test_a_value_that_means_something_else_is_not_odd(messages, value):
    assert messages(*stats(value, *["3+"] * 100)) == []


@pytest.mark.parametrize(("odd", "mended"), [('20"+', '20+"'), ("24’’", '24"')])
def test_the_advice_is_the_common_shape_with_most_of_the_same_signs(messages, odd, mended):
    assert messages(*stats(odd, *['6"'] * 100, *['20+"'] * 5, *["7"] * 5)) == [
        f"Model 0: 'Save' is {odd!r}, which this game writes as {mended!r}; change it to that"
    ]


def test_a_keyword_needs_its_rule_once_twenty_upgrades_have_both(messages):
    rifle = gun("Rifle", "rapid-fire D3")
    assert messages(*sound_guns(20), rifle) == [
        "Rifle: names 'Rapid Fire (X)' in 'Keywords' without a link to that rule, unlike most upgrades; add the link"
    ]
    assert messages(*sound_guns(19), rifle) == []


def test_a_keyword_means_the_longest_name_that_it_starts_with(messages):
    assert messages(*sound_guns(), gun("Lance", "Heavy Beam")) == []


def test_a_rule_may_come_from_the_model_that_has_the_upgrade(messages):
    rifle = in_shared(gun("Rifle", "Heavy"))
    gunner = model("Gunner", to_rule("Heavy"), link("Rifle"), gun("Cannon", "Heavy"))
    assert messages(*sound_guns(), rifle, gunner) == []
    assert len(messages(*sound_guns(), rifle, gunner, model("Scout", link("Rifle", id="other")))) == 1


def test_a_word_in_another_column_is_not_the_keyword(messages):
    assert messages(*sound_guns(), entry("Plate", profile("Plate", type="Armour", Weight="Heavy"))) == []


def test_a_link_to_a_rule_needs_its_keyword(messages):
    renamed = to_rule("Heavy", modifier("set", "name", "Heavy (2)"))
    assert messages(*sound_guns(), gun("Club", "", renamed)) == [
        "Club: has the rule 'Heavy' without naming it in 'Keywords', unlike most upgrades; "
        "remove the rule or add the keyword"
    ]


@pytest.mark.parametrize(
    "upgrade",
    [
        entry("Bipod", profile("Bipod", type="Ability", Text="Steadies a gun."), to_rule("Heavy")),
        gun("Rifle", "-", to_rule("Heavy"), modifier("append", "Keywords", "Heavy")),
        gun("Rifle", "-", to_rule("Heavy", modifier("set", "hidden", "true"))),
    ],
    ids=["wargear", "keyword from a modifier", "conditional link"],
)
def test_a_rule_that_is_granted_needs_no_keyword(messages, upgrade):
    assert messages(*sound_guns(), upgrade) == []


@pytest.mark.parametrize(("select", "count"), [([], 0), (["default"], 0), (["default", "odd-stat"], 1), (["all"], 1)])
def test_one_file_is_judged_by_the_whole_game_only_if_that_is_selected(tmp_path, select, count):
    write_game(tmp_path, system(), catalogue("Orcs", *stats("4")), catalogue("Elves", *stats("5", *["3+"] * 300)))
    report = lint_paths(tmp_path / "Orcs.json", select=select)
    assert [finding.code for finding in report.findings].count("odd-stat") == count


def test_a_known_finding_stays_known_when_the_counts_behind_it_change(tmp_path):
    data = tmp_path / "data"
    findings(data, *stats("4", *["3+"] * 300))
    baseline = tmp_path / "baseline.json"
    baseline.write_bytes(render_lint(lint_paths(data, select=["consistency"]), "json"))
    assert len(json.loads(baseline.read_bytes())["findings"]) == 1
    commit(data)

    later = stats("4", "5", *["3+"] * 400)
    assert [finding.id for finding in findings(data, *later, baseline=baseline)] == ["Model 1"]
    assert [finding.id for finding in findings(data, *later, since="HEAD")] == ["Model 1"]


def test_an_entry_can_be_excused(tmp_path, messages):
    (tmp_path / "catconv.toml").write_text('[lint.ignore-entries]\n"Model 0" = ["consistency"]\n', encoding="utf-8")
    assert messages(*stats("4", *["3+"] * 100)) == []
