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
# `I`, `V` and `X` are more often words than numbers.
_ROMAN = {"ii": "2", "iii": "3", "iv": "4", "vi": "6", "vii": "7", "viii": "8", "ix": "9", "xi": "11"}
_ROMAN_WORD = re.compile(rf"\b(?:{'|'.join(_ROMAN)})\b")
# The thousands of `40,000`, `40000` and `40k`, and the end of `4.0`.
_TRAILING_ZEROS = re.compile(r"(?<=\d)(?:[,. ]?000|\.0)(?!\d)")
_NUMBER = re.compile(r"\d+")
_EDITION = re.compile(r"(\d+)(?:st|nd|rd|th|e\b| ?ed)")
_NUMBER_OR_EDITION = re.compile(r"\d+(?:st|nd|rd|th|e\b)?|\bed(?:ition)?\b")


def check_edition(army_list: ArmyList, game: GameData) -> list[Finding]:
    """Return an error if the list is for another edition. Rules that it was not written for give it no verdict."""
    written = army_list.game or _line_with_an_edition(army_list, game)
    if folded(written) == folded(game.id) or not _is_another_edition(written, game.name):
        return []
    message = f"the list is for {written!r}, but the data is that of {game.name}; give the data of its edition"
    return [Finding("other-game", Severity.ERROR, message, army_list.file, bearing=Bearing.UNJUDGED)]


def _line_with_an_edition(army_list: ArmyList, game: GameData) -> str:
    """Return the line of pasted text that is only the game's name and an edition, or nothing."""
    for line in army_list.lines:
        if "edition" in line.written.casefold() and _without_edition(line.written) == _without_edition(game.name):
            return line.written
    return ""


def _without_edition(name: str) -> str:
    return folded(_NUMBER_OR_EDITION.sub("", _with_plain_numbers(name)))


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
    name = _ROMAN_WORD.sub(lambda word: _ROMAN[word[0]], name)
    return _TRAILING_ZEROS.sub("", name)
