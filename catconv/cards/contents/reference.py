"""The quick reference that goes with an army's cards."""

from catconv.exact import Number
from catconv.rulebooks.model.reference import ReferenceSection, needed_sections
from catconv.submissions.model import Army
from catconv.submissions.rules import bundled_book_of_game


def quick_reference_of(army: Army) -> tuple[ReferenceSection, ...]:
    """Return what an army needs of its rulebook's quick reference. A game with no rulebook has none."""
    if army.on_book:
        rulebook, roster = army.on_book.book, army.on_book.roster
    elif bundled := bundled_book_of_game(army.roster.game.id):
        # The data that was named was built from this book, and so has its ids.
        rulebook, roster = bundled, army.roster
    else:
        return ()
    # Imported late, since the cards of other games need no judge.
    from catconv.rulebooks.judge.evaluator import Evaluator
    from catconv.rulebooks.judge.stats import stat_values
    from catconv.rulebooks.judge.subjects import subjects_by_site
    from catconv.rulebooks.model.language import MODELS, Stat

    sites = rulebook.sites
    assert sites is not None
    subject = subjects_by_site(roster, sites)
    evaluator = Evaluator(roster, sites.id("cost"))

    def total_of(stat: str) -> Number:
        models = [each for each in subject.inside if evaluator.holds(MODELS, each)]
        return sum(max(stat_values(Stat(stat), model)) * model.number for model in models)

    return needed_sections(rulebook.book.quick_reference, lambda when: evaluator.holds(when, subject), total_of)
