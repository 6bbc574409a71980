"""Where BattleScribe and New Recruit give different answers. The engine asks a flag here, never the app's name."""

from typing import NamedTuple

from catconv.errors import CatconvError


class App(NamedTuple):
    """How one app behaves. Each flag is named for what New Recruit does, and BattleScribe does the opposite.

    The comment on a flag is its row in docs/engine.md, which says what each app does.
    """

    name: str = "newrecruit"

    # Modifiers
    modifiers_in_steps: bool = True  # The order of a field's modifiers
    appends_once: bool = True  # An `append` that repeats
    arithmetic_inside_text: bool = True  # Adding to a text
    append_drops_a_set_number: bool = True  # Appending to a name set to a number
    ignores_page_modifiers: bool = True  # A modifier of an entry's page
    profiles_query_as_selection: bool = True  # A profile's selection, in its conditions
    costs_reach_fixed_point: bool = True  # Costs that depend on costs

    # Conditions and counts
    selections_are_their_forces_and_group_links: bool = True  # Counting by a force's or group link's id
    own_id_counts_contents: bool = True  # Counting by the holder's own id in `self`
    child_selections_imply_child_forces: bool = True  # Including child selections
    roster_counts_two_levels_of_forces: bool = True  # Counting a roster's forces
    costs_always_descend: bool = True  # Counting costs
    counts_without_child_id: bool = True  # A condition without `childId`
    counts_in_ancestors: bool = True  # A count in the scope `ancestor`
    conditions_ignore_unshared: bool = True  # A condition that is not shared

    # Constraints and hidden entries
    unshared_narrows_scope: bool = True  # A constraint that is not shared
    force_limits_descend: bool = True  # A force entry's limit on selections
    any_negative_is_no_limit: bool = True  # What means no limit
    checks_uncategorised_entries: bool = True  # A root entry with no category
    checks_maximum_of_hidden: bool = True  # The maximum of a hidden entry
    checks_absent_forces_and_deep_minimums: bool = True  # A required force or option not taken
    hides_by_group_not_slot: bool = True  # What hides the selections in it
    checks_hidden_child_forces: bool = True  # A hidden child force
    hides_without_slot: bool = True  # A unit moved to a slot that is lacking
    blames_the_holder: bool = True  # Where the app shows an error

    # Choosing and editing
    imports_through_every_link: bool = True  # What a linked catalogue imports
    offers_root_groups: bool = True  # The members of a root group
    defaults_on_every_force: bool = True  # Which forces get default selections
    defaults_follow_modifiers: bool = True  # Defaults that modifiers change
    defaults_from_forces_minimum: bool = True  # An entry with a minimum of forces
    fills_groups_in_order: bool = True  # A required group with no default
    stacks_single_entries: bool = True  # Selecting an entry again
    counts_any_selection: bool = True  # Setting a selection's count
    collective_on_one_parent: bool = True  # A collective choice
    collective_defaults_scale_once: bool = True  # The default of a collective group

    # What is listed and saved
    sorts_by_slot: bool = True  # The order of selections
    lists_own_categories_only: bool = True  # A selection's categories
    omits_zero_costs: bool = True  # A cost of 0
    omits_hidden_totals: bool = True  # The total of a hidden cost type
    omits_publications: bool = True  # A force's publications
    lists_system_rules_first: bool = True  # Which rules a force lists first
    link_gives_page: bool = True  # The page on an info link
    drops_notes_on_forces: bool = True  # Notes on a force or a category


NEW_RECRUIT = App()
BATTLESCRIBE = App("battlescribe", *[not flag for flag in NEW_RECRUIT[1:]])


def app_named(name: str) -> App:
    """Return the app called `newrecruit` or `battlescribe`."""
    for app in NEW_RECRUIT, BATTLESCRIBE:
        if app.name == name:
            return app
    raise CatconvError(f"there is no app called {name!r}; use 'newrecruit' or 'battlescribe'")
