"""Which models have what their unit has bought as a whole.

`Grenades: 5 per model` is written once under a squad of five, and all five have it. `Banner: 20` is one banner.
"""

from catconv.rulebooks.judge.evaluator import Evaluator
from catconv.rulebooks.judge.subjects import Subject
from catconv.rulebooks.model.sites import SiteRole


def models_that_have(option: Subject, evaluator: Evaluator) -> list[Subject]:
    """Return the stacks of models that each have an option of their unit, or none if the unit has it only once.

    They are those that it is paid for. With one price for all, they are those whose equipment it replaces.
    """
    site, unit = option.site, option.parent
    if site is None or unit is None or site.role is not SiteRole.OPTION or option.is_unit:
        return []
    models = [child for child in unit.children if child.site and child.site.role is SiteRole.MODEL]
    paid_for = [charge.per for charge in site.price if charge.per is not None]
    if paid_for:
        return [model for model in models if any(evaluator.holds(per, model) for per in paid_for)]

    replaced = [what for what, number in site.replaces if number is None]
    found = []
    for model in models:
        assert model.book_entry
        starts_with = model.book_entry.equipment_entries
        if any(what.names & item.names for what in replaced for item in starts_with):
            found.append(model)
    return found
