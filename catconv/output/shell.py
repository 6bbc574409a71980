"""Spell a command that a message tells the user to run."""

import os
import re
import shlex

# Neither cmd nor PowerShell makes anything of these.
_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\~+-]+")


def catconv_command(*arguments: str | os.PathLike[str]) -> str:
    """Return a command line in backticks, with each argument quoted as this system's shell needs it."""
    words = [_quoted(os.fspath(argument)) for argument in arguments]
    return f"`catconv {' '.join(words)}`"


def _quoted(argument: str) -> str:
    if os.name != "nt":
        return shlex.quote(argument)
    if _PLAIN_ON_WINDOWS.fullmatch(argument):
        return argument
    return '"' + argument.replace('"', '""') + '"'
