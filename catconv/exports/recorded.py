"""What an export recorded."""

from typing import NamedTuple


class Profile(NamedTuple):
    name: str
    type: str
    characteristics: tuple[tuple[str, str], ...]


class RuleText(NamedTuple):
    name: str
    text: str
