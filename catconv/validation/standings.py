"""The lists of a batch in the order of the tables and the page: by team, and then by player."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from catconv.findings import Verdict
from catconv.names import unspaced, words
from catconv.validation.public import PublicReport, list_names
from catconv.validation.results import verdict_of_team

_DIGITS = re.compile(r"\d+")
_WIDEST_NUMBER = 12


class Standing(NamedTuple):
    """One row. `name` is the list's, and `number` its place in the batch, from 1."""

    number: int
    name: str
    report: PublicReport

    @property
    def title(self) -> str:
        """What the players know it by."""
        return self.report.player or self.name


class TeamStanding(NamedTuple):
    """The rows of one team. The lists that are in no team make one with no name."""

    name: str
    rows: list[Standing]
    verdict: Verdict


def standings(files: Sequence[str], reports: Iterable[PublicReport]) -> list[TeamStanding]:
    """Return the teams by name, and last the lists without one. Lists keep their order unless players are known."""
    rows = []
    for number, (name, report) in enumerate(zip(list_names(files), reports, strict=True), 1):
        rows.append(Standing(number, name, report))
    if any(row.report.player for row in rows):
        rows.sort(key=lambda row: _alphabetical(row.title))

    members: dict[str, list[Standing]] = {}
    for row in rows:
        members.setdefault(unspaced(row.report.team), []).append(row)
    teams = []
    for own in members.values():
        teams.append(TeamStanding(own[0].report.team, own, verdict_of_team(row.report.verdict for row in own)))
    return sorted(teams, key=lambda team: (not team.name, _alphabetical(team.name)))


def _alphabetical(name: str) -> str:
    """Return a key by which `Player 2` comes before `player 10`."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(_WIDEST_NUMBER), " ".join(words(name)))
