"""How many of a weapon an entry stands for. Data often keeps several in one entry, with the profile of one.

2 Lascannons and two twin flamers    Lascannon: 2, Twin flamer: 2
Two Hand Weapons                     Two Hand Weapon: 1, as the profile is that of both
"""

import re

from catconv.exports.recorded import Profile
from catconv.names import stems, words

_NUMBERS = {
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "ten": 10,
}
_PAIRS = {"pair": 2, "paired": 2, "brace": 2}
_BETWEEN_ITEMS = re.compile(r",|&|\+| and | with | w/ ?", re.I)
# `2. Doom` and `2 - Low Risk` are only numbered.
_LEADING_COUNT = re.compile(r"(?:an? )?(?P<count>[1-9]\d?|[a-z]+)(?: ?[x×])? (?:of )?(?P<name>[^\W\d].*)", re.I)
_TRAILING_COUNT = re.compile(r"(?P<name>.*?) \(?[x×] ?(?P<count>[1-9]\d?)\)?", re.I)
# What follows a weapon's own name in that of a profile: one of its ways of firing, or a remark.
_AFTER_THE_NAME = re.compile(r" [-–] | ?\(")
_FEWEST_COLUMNS = 2


def short_name(profile_name: str) -> str:
    """Return `Plasma gun` for `➤ Plasma gun - standard` and for `Plasma gun (Master-crafted)`."""
    return _AFTER_THE_NAME.split(profile_name)[0].lstrip("➤ ") or profile_name


def number_in_name(entry_name: str, profile: Profile) -> int:
    """Return how many of a profile an entry's name says that it has, which is 1 unless it says more."""
    if len(profile.characteristics) < _FEWEST_COLUMNS:
        return 1
    wanted = set(stems(short_name(profile.name)))
    # The item that names the profile with the fewest other words, so that a twin flamer is no flamer.
    naming = [item for item in _BETWEEN_ITEMS.split(entry_name) if wanted <= set(stems(item))]
    if not naming or not wanted:
        return 1
    item = min(naming, key=lambda item: len(words(item))).strip()
    counted = _LEADING_COUNT.fullmatch(item)
    if not counted or not _number(counted["count"]):
        counted = _TRAILING_COUNT.fullmatch(item)
    if not counted or not wanted <= set(stems(counted["name"])) or _is_for_them_all(profile, counted):
        return 1
    return _number(counted["count"])


def _number(word: str) -> int:
    """Return the number that a word gives, or 0."""
    if word.isdecimal():
        return int(word)
    return (_NUMBERS | _PAIRS).get(word.casefold(), 0)


def _is_for_them_all(profile: Profile, counted: re.Match[str]) -> bool:
    """Return whether the profile is that of the whole set: `Blades (pair)`, or the `Blades` of `Paired Blades`."""
    profile_words = words(profile.name)
    count = counted["count"].casefold()
    if {count, f"x{count}", f"{count}x", *_PAIRS} & set(profile_words):
        return True
    return count in _PAIRS and short_name(profile.name).endswith("s")
