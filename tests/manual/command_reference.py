"""Writes docs/commands.md below its marker, from the commands' own help: `python -m tests.manual.command_reference`."""

from pathlib import Path

import typer

from catconv.cli.app import application
from catconv.cli.commands import AUDIENCES, COMMANDS

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
MARKER = "<!-- The rest is generated from --help by `make generated`. -->\n"


def help_of(name):
    group = typer.main.get_command(application())
    top = group.context_class(group, info_name="catconv", terminal_width=110, max_content_width=110)
    command = group.get_command(top, name)
    return command.get_help(command.context_class(command, info_name=name, parent=top))


def overview():
    rows = ["| Who | Command | What it does |", "|---|---|---|"]
    for audience, commands in AUDIENCES.items():
        heading = audience
        for name, summary in commands.items():
            rows.append(f"| {heading} | [`{name}`](#{name}) | {summary} |")
            heading = ""
    return "\n## Which command\n\n" + "\n".join(rows) + "\n"


def page():
    introduction = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    sections = [f"\n## {name}\n\n```text\n{help_of(name)}\n```\n" for name in COMMANDS]
    return introduction + MARKER + overview() + "".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
