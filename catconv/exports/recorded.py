"""What an export recorded."""

from typing import NamedTuple


class Profile(NamedTuple):
    name: str
    type: str
    characteristics: tuple[tuple[str, str], ...]


class Rule(NamedTuple):
    name: str
    text: str
