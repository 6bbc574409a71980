"""Tell whether a list names another edition of its game than the data's.

Editions differ by their numbers. `Raid 2nd Edition` and `Raid (2018)` are not `Raid 3rd Edition (2021)`, while `Raid`,
`Raid 3.0` and `raid, third edition` may be.
"""

import re

from catconv.data.game import GameData
from catconv.findings import Bearing, Finding, Severity
from catconv.lists.model import ArmyList
from catconv.names import folded

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh")
_ORDINAL_WORD = re.compile(rf"\b({'|'.join(_ORDINALS)})(?= ed)")
# The thousands of `40,000`, `40000` and `40k`, and the end of `4.0`.
_TRAILING_ZEROS = re.compile(r"(?<=\d)(?:[,. ]?000|\.0)(?!\d)")
_NUMBER = re.compile(r"\d+")
_EDITION = re.compile(r"(\d+)(?:st|nd|rd|th|e\b| ?ed)")


def check_edition(army_list: ArmyList, game: GameData) -> list[Finding]:
    """Return an error if the list is for another edition. Rules that it was not written for give it no verdict."""
    if folded(army_list.game) == folded(game.id) or not _is_another_edition(army_list.game, game.name):
        return []
    message = f"the list is for {army_list.game!r}, but the data is that of {game.name}; give the data of its edition"
    return [Finding("other-game", Severity.ERROR, message, army_list.file, bearing=Bearing.UNJUDGED)]


def _is_another_edition(written: str, of_the_data: str) -> bool:
    written, of_the_data = _with_plain_numbers(written), _with_plain_numbers(of_the_data)
    numbers = set(_NUMBER.findall(written))
    known = set(_NUMBER.findall(of_the_data))
    if not known or numbers <= known:
        return False
    # A name that has all of the data's numbers may add a year or a version, but no edition.
    return not known <= numbers or not known.issuperset(_EDITION.findall(written))


def _with_plain_numbers(name: str) -> str:
    name = _ORDINAL_WORD.sub(lambda word: f"{_ORDINALS.index(word[1]) + 1}th", name.casefold())
    return _TRAILING_ZEROS.sub("", name)
