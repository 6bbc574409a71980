"""A mistake in a rulebook is reported with its file, its line and the nearest valid name."""

import pytest

from catconv.errors import CatconvError
from catconv.rulebooks.rulebook import load_rulebook
from tests.rulebooks.conftest import BASE


def complaint(path):
    with pytest.raises(CatconvError) as raised:
        _ = load_rulebook(path).game
    return str(raised.value).replace(str(path.parent), "").lstrip("/\\")


def unit(keys):
    return f"units:\n  Troops:\n    Mob:\n      {keys}"


def rule(keys):
    return f"rules:\n  - id: R\n    says: So it is\n    {keys}"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (unit("pirce: 3"), 4, "unknown key 'pirce'; did you mean 'price'?"),
        (unit("cost: 3"), 4, "unknown key 'cost'; did you mean 'price'?"),
        ("units:\n  Mob:\n    price: 3", 2, "'Mob' needs a heading between it and `units`"),
        ("equipment:\n  Gear:\n    Axe: {text: Old, but sharp}", 3, "ends at its comma, before 'but sharp'"),
        (
            unit("stats: [1]") + "\nprofiles: {Weapon: [Range]}",
            4,
            "would make it a Weapon, but 'Thug' (",
        ),
        ("equipment:\n  Arms:\n    Axe: {stats: [1, 2]}", 3, "'Axe' has 2 stats, which would make it a Soldier"),
        (unit("options: [{choose: Gun, models: 2}]"), 4, "`models` and `paid once` are for `model options`"),
        (unit("price: lots"), 4, "'lots' is not a price, such as 25 or `10 per model`"),
        (unit("equipment: [2x Knive]"), 4, "no unit or equipment is called 'Knive'; did you mean 'Knife'?"),
        (unit("equipment: [Gang]"), 4, "'Gang' is a unit, so it cannot be equipment"),
        (unit("options: [Geer]"), 4, "is called 'Geer'; did you mean 'Gear'?"),
        (unit("options: [{choose: Gun, at mots: 2}]"), 4, "unknown key 'at mots'; did you mean 'at most'?"),
        (unit("options: [{choose: Gun, replaces: Knife}]"), 4, "'Mob' has no Knife to replace"),
        (unit("options: [{choose: Gear, default: Boot}]"), 4, "is not one of the choices; did you mean 'Boots'?"),
        (unit("options: [{choose: Gear, at least: 3, at most: 2}]"), 4, "`at least` is more than `at most`"),
        (unit("options: [Mob]"), 3, "'Mob' holds itself: Mob › Mob"),
        (unit("stats: [1, 2, 3]"), 4, "fit nothing under `profiles` (Soldier has 2: Move, Save)"),
        (unit("stats: {Mvoe: 1}"), 4, "no profile has a stat 'Mvoe'; did you mean 'Move'?"),
        (unit("abilities: [Fast]"), 4, "'Fast' is not under `abilities`"),
        (unit("size: 3"), 4, "`size` needs `model`, the name of the unit's models"),
        (unit("model: Man\n      size: 5-3"), 5, "'5-3' must be a number or a range"),
        (unit("like: Mob"), 4, "'Mob' is defined by itself"),
        ("equipment:\n  Gear:\n    Gun: {}", 3, "'Gun' is defined twice; the first is at "),
        ("forces:\n  Band:\n    slots: {Troop: 1}", 3, "nothing is called 'Troop'; did you mean 'Troops'?"),
        ("forces:\n  Band:\n    slots: {Gun: 1}", 3, "'Gun' is no unit, and no heading, category or list of units"),
        ("lists:\n  A: [B]\n  B: [A]", 3, "'A' is defined by itself"),
        ("lists:\n  A: [Gun, Knif]", 2, "nothing is called 'Knif'; did you mean 'Knife'?"),
        ("tallies:\n  T: [T]\n" + rule("value: T\n    at most: 1"), 2, "'T' is defined by itself"),
        ("tallies:\n  T: {count: Gnu}", 2, "nothing is called 'Gnu'"),
        ("option sets:\n  S: [Gunn]", 2, "is called 'Gunn'; did you mean 'Gun'?"),
        ("options:\n  - {to: {has: Gun}, choose: Flag}", 2, "what depends on the army is a rule"),
        ("changes:\n  - {of: Gang, stats: {Move: +1}}", 2, "for the models of a unit, write `of: {unit: NAME}`"),
        (
            "changes:\n  - {of: Chief, when: {stat: Move, at least: 6}, stats: {Move: +1}}",
            2,
            "the Move of 'Chief' cannot depend on its Move, as that would then depend on itself",
        ),
        ("changes:\n  - {of: Chief, stats: {Move: {add: {stat: Move}}}}", 2, "would then depend on itself"),
        (
            "changes:\n  - {of: Chief, when: {stat: Save, at least: 4}, stats: {Move: +1}}\n"
            "  - {of: Chief, when: {stat: Move, at least: 6}, stats: {Save: +1}}",
            3,
            "the Save of 'Chief' cannot depend on its Move, as that would then depend on itself",
        ),
        (rule("count: Gnag\n    at most: 1"), 4, "nothing is called 'Gnag'; did you mean 'Gang'?"),
        (rule("count: Gang"), 2, "this needs a bound"),
        (rule("at most: 1"), 2, "this needs exactly one of `count`"),
        (rule("count: Gang\n    at most: limt"), 5, "or a tally; did you mean 'limit'?"),
        (rule("each: Gang"), 2, "the rule 'R' tests nothing"),
        (rule("covers: too mnay"), 4, "did you mean 'too many'?"),
        (rule("has: Gang\n    instead of: Q"), 5, "no rule that another can stand instead of is called 'Q'"),
        ("rules:\n  - {id: R, has: Gang}", 2, "the rule 'R' needs `says`"),
        ("include: [mroe.yaml]", 1, "there is no such file; did you mean 'more.yaml'?"),
        ("include: [../secret.yaml]", 1, "it is outside the rulebook's folder"),
        ("rulebook: 3", 1, "is a rulebook of format version 3, and this catconv reads up to 2"),
    ],
)
def test_a_mistake_is_named_with_its_line(write, text, line, words):
    said = complaint(write(text))
    assert said.startswith(f"more.yaml:{line}: ")
    assert words in said


def test_a_unit_that_nothing_offers_is_a_mistake(write):
    said = complaint(write("forces: {Band: {slots: {Troops: 1}}}"))
    assert said == "rulebook.yaml:6: no force has a slot for 'Chief', and no option offers it"


def test_definitions_that_multiply_are_refused(write):
    lists = "".join(f"  L{n}: [{', '.join([f'L{n + 1}'] * 10)}]\n" for n in range(10))
    assert "or too often" in complaint(write(f"lists:\n{lists}  L10: [Gun]"))


def test_a_file_that_includes_itself_is_read_once(book):
    assert [unit.name for unit in book("include: [rulebook.yaml, more.yaml]").book.units] == ["Chief", "Gang"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "is not a rulebook: it must be a mapping"),
        ("army: [Chief]", "is an army list, not a rulebook"),
        ("equipment: {Gear: {Flag: {}}}", "this needs `units`"),
        (rule("covers: too many"), "a pack has none"),
    ],
)
def test_a_file_that_is_no_game_says_what_it_is(tmp_path, text, words):
    (tmp_path / "file.yaml").write_text(text, encoding="utf-8")
    assert words in complaint(tmp_path / "file.yaml")


def test_a_misspelt_game_gets_the_nearest_name():
    with pytest.raises(CatconvError, match="not a bundled game; did you mean 'drop-troopers'"):
        load_rulebook("drop-trooper")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_rulebook_saved_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "game.YML").write_bytes(BASE.replace("Chief", "Chéf").replace("\n", "\r\n").encode(encoding))
    assert [unit.name for unit in load_rulebook(tmp_path / "game.YML").book.units] == ["Chéf", "Gang"]
