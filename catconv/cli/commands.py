"""The commands, by who uses them. `catconv --help` prints this, and so need not set any of them up."""

from typing import Any

from typer.core import TyperGroup

# Each command is a function of that name in a module of that name. Its summary fits a line of 80 columns.
AUDIENCES = {
    "For organisers and players": {
        "validate": "Say whether each list is legal, and if not, why.",
        "sync": "Fetch a game's data, or update it.",
        "games": "List the synced and bundled games, or remove a synced one.",
        "site": "Write a web page on which anyone can check a list.",
    },
    "For players": {
        "points": "Price a list by force, unit and option.",
        "options": "Say what may be added to a list or a unit, and at what price.",
        "cards": "Print an army summary and a card for each unit.",
        "odds": "Give the exact odds of one unit's attack on another.",
        "roll": "Roll up an army on a game's tables.",
        "convert": "Rewrite a list or data in another form, or repair an old list.",
        "units": "List a game's units, with their costs at each size.",
    },
    "For maintainers of data": {
        "lint": "Find broken links and rules that cannot work.",
        "diff": "Say what changed between two revisions, or two lists.",
        "review": "Sum up a change for a pull request.",
        "merge": "Merge two edited copies of a file.",
        "prices": "Check the data against a price list, or write the list into it.",
        "publish": "Write the release files that the apps download.",
    },
    "For designers of games": {
        "build": "Turn a rulebook into data for the apps, or start a rulebook.",
    },
}
SUMMARIES = {name: summary for commands in AUDIENCES.values() for name, summary in commands.items()}
COMMANDS = tuple(SUMMARIES)


class CommandsByAudience(TyperGroup):
    """Lists the commands under their users. In a narrow terminal a summary is wrapped, where typer would cut it."""

    # The types are click's in some versions of typer, and private in others.
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """Write a section for each audience, all with the same columns."""
        width = max(map(len, COMMANDS))
        for audience, commands in AUDIENCES.items():
            with formatter.section(audience):
                formatter.write_dl([(name.ljust(width), summary) for name, summary in commands.items()])
