"""Working out an attack between two items of a typed list."""

from catconv.rulebooks.dice.attack import work_out_attack
from catconv.rulebooks.judge.subjects import subjects_by_site
from catconv.rulebooks.rulebook import load_rulebook
from tests.rulebooks.books import army, judged


def units(rulebook, item, faction=""):
    root = subjects_by_site(judged(rulebook, army(item, faction)).roster, rulebook.sites)
    assert not [stray for subject in root.walk() for stray in subject.misplaced]
    return [subject for subject in root.walk() if subject.is_unit and not subject.parent.is_selection]


def attack(game, attacker, weapons, target, situations=None, *, defends=""):
    rulebook = load_rulebook(game)
    targets = units(rulebook, target, defends)
    return work_out_attack(rulebook, units(rulebook, attacker), weapons.split(" + "), targets, situations or {})


def mean(chances):
    return sum(number * chance for number, chance in enumerate(chances))
