"""A game with allies, three costs and prices by size: the book against the files that are built from it."""

import random
from collections import Counter

import pytest

import catconv
from catconv.findings import errors_in
from catconv.rulebooks.build import build
from catconv.rulebooks.rulebook import load_rulebook
from tests.rulebooks.books import army, by_the_apps, judged
from tests.rulebooks.border_war import write_game
from tests.rulebooks.test_built_games import stats_of

RELICS = ["Claymore", "Trident"]
CARTS = ["Cart", "Cart: [Trident]", "Cart: [Claymore]"]
# Each unit's models, their numbers and its options.
UNITS = {
    "Chief": ("", (), ["Horn", "Axe", "Charm", "2x Charm", *RELICS]),
    "Levy": ("Peasant", range(5, 12), ["Banner", "Horn", *CARTS]),
    "Cart": ("", (), RELICS),
    "Clansmen": ("Clansman", range(2, 5), ["Axe", *RELICS]),
    "Waders": ("Wader", range(3, 7), ["Axe", "Horn", *RELICS, *CARTS]),
    "Punt": ("", (), []),
    "Rowers": ("Rower", range(2, 4), []),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("war")
    assert build(write_game(folder), folder / "data").findings == ()
    return folder


def random_list(chance):
    items = []
    for name in ["Chief", *chance.choices(list(UNITS), weights=[3, 2, 1, 2, 4, 1, 0.3], k=chance.randint(1, 3))]:
        model, sizes, options = UNITS[name]
        inside = [option for option in options if chance.random() < 0.13]
        if model:
            inside.append(f"{chance.choice(sizes)}x {model}")
        items.append(f"{name}: [{', '.join(inside)}]")
    faction = chance.choice(["Hill Clans", "Hill Clans", "Marsh Folk", "Sea Kings"])
    limit = chance.choice([None, 199, 200, 300, 400, 600, 800, "{pts: 500, Fuel: 1}"])
    return army(", ".join(items), faction, limit)


def test_random_lists_get_the_same_verdict_costs_and_stats_from_the_built_files(folder):
    chance, rulebook, seen = random.Random(21), load_rulebook(folder), Counter()
    for _ in range(400):
        text = random_list(chance)
        verdict = judged(rulebook, text)
        report, built = by_the_apps(folder / "data", verdict.roster)
        said = [text, *verdict.messages, *(finding.message for finding in report.findings)]
        assert bool(report.legal) == (not errors_in(verdict.findings)), said
        if "foreign-unit" not in verdict.rules and "foreign-option" not in verdict.rules:
            assert (report.costs, stats_of(built.roster)) == (verdict.roster.costs, stats_of(verdict.roster)), said
        if len(verdict.rules) <= 1:
            seen.update(verdict.rules or ["legal"])
    # Each of these was the one fault of some list.
    assert set(seen) >= {"legal", "too-many-allies", "cost-limit", "army-limit", "too-many-units", "too-many"}
    assert set(seen) >= {"foreign-unit", "foreign-option", "B-1", "B-2", "M-1"}


def drift(folder, tmp_path, file, old, new):
    """What `lint --rules` says of files that were built from a book with one change."""
    write_game(tmp_path)
    text = (tmp_path / file).read_text(encoding="utf-8")
    assert old in text
    (tmp_path / file).write_text(text.replace(old, new), encoding="utf-8")
    build(tmp_path, tmp_path / "data")
    return [finding.message for finding in catconv.lint_paths([tmp_path / "data"], rules=folder).findings]


def test_the_built_files_have_not_drifted(folder):
    assert list(catconv.lint_paths([folder / "data"], rules=folder).findings) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("rulebook.yaml", "+ 2 Fuel", "+ 3 Fuel", "in Fuel, costs 3 in the catalogue, 2 in the book"),
        ("rulebook.yaml", "6-8: 45", "6-8: 44", "with 6 models, costs 44 in the catalogue, 45 in the book"),
        ("marsh.yaml", "1 per 400", "1 per 500", "at 400 points, the most in an army is 0 in the catalogue, 1 in"),
        ("rulebook.yaml", "1 per 200", "1 per 300", "at 200 points, the most is 0 in the catalogue"),
        ("hill.yaml", "allies: {Marsh Folk: 25%}", "", "the catalogue lacks this unit"),
        ("hill.yaml", "{Marsh Folk: 25%}", "25%", "other factions can take it, and the book keeps it for Sea Kings"),
    ],
)
def test_lint_finds_drift_in_each(folder, tmp_path, file, old, new, said):
    messages = drift(folder, tmp_path, file, old, new)
    assert any(said in message for message in messages), messages
