"""Where BattleScribe and New Recruit give different answers. The manual's table follows this one."""

from typing import NamedTuple

from catconv.errors import CatconvError


class App(NamedTuple):
    """Each difference, as New Recruit has it. BattleScribe has the opposite of every one."""

    name: str = "newrecruit"
    # Modifiers
    modifiers_in_steps: bool = True
    appends_once: bool = True
    arithmetic_inside_text: bool = True
    append_drops_a_set_number: bool = True
    ignores_page_modifiers: bool = True
    profiles_query_as_selection: bool = True
    costs_reach_fixed_point: bool = True
    # Queries
    selections_are_their_forces_and_group_links: bool = True
    child_selections_imply_child_forces: bool = True
    roster_counts_two_levels_of_forces: bool = True
    costs_always_descend: bool = True
    counts_without_child_id: bool = True
    counts_in_ancestors: bool = True
    conditions_ignore_unshared: bool = True
    # Constraints
    unshared_narrows_scope: bool = True
    any_negative_is_no_limit: bool = True
    checks_uncategorised_entries: bool = True
    checks_maximum_of_hidden: bool = True
    checks_absent_forces_and_deep_minimums: bool = True
    hides_by_group_not_slot: bool = True
    hides_without_slot: bool = True
    blames_the_holder: bool = True
    # Edits
    imports_through_every_link: bool = True
    offers_root_groups: bool = True
    defaults_on_every_force: bool = True
    defaults_follow_modifiers: bool = True
    defaults_from_forces_minimum: bool = True
    fills_groups_in_order: bool = True
    stacks_single_entries: bool = True
    counts_any_selection: bool = True
    collective_on_one_parent: bool = True
    collective_defaults_scale_once: bool = True
    # What is listed and saved
    sorts_by_slot: bool = True
    lists_own_categories_only: bool = True
    omits_zero_costs: bool = True
    omits_hidden_totals: bool = True
    omits_publications: bool = True
    lists_system_rules_first: bool = True
    link_gives_page: bool = True
    drops_notes_on_forces: bool = True


NEW_RECRUIT = App()
BATTLESCRIBE = App._make(("battlescribe", *(not flag for flag in NEW_RECRUIT[1:])))


def app_named(name: str) -> App:
    for app in NEW_RECRUIT, BATTLESCRIBE:
        if app.name == name:
            return app
    raise CatconvError(f"there is no app called {name!r}; use 'newrecruit' or 'battlescribe'")
