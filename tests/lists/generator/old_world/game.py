"""The Old World, and its dialects."""

from tests.lists.generator.damage import damaged, with_hyphens, wrapped
from tests.lists.generator.old_world import builder, new_recruit
from tests.lists.generator.old_world.armies import armies
from tests.lists.generator.records import Game, Printer

COMPACT = Printer("owb-compact", builder.print_compact)
SIMPLE = Printer("owb-simple", builder.print_simple)
RUNS = Printer("nr-tow", new_recruit.print_runs)

OLD_WORLD = Game(
    "Old World",
    armies,
    [
        Printer("owb", builder.print_regular),
        Printer("owb-switches", builder.print_with_switches),
        Printer("owb-markdown", builder.print_markdown),
        COMPACT,
        SIMPLE,
        RUNS,
        Printer("nr-markdown", new_recruit.print_markdown),
        damaged(COMPACT, "wrapped", wrapped),
        damaged(SIMPLE, "wrapped", wrapped),
        damaged(RUNS, "wrapped", with_hyphens, wrapped),
    ],
)
