"""Limits that contradict each other as they are written, and defaults that cannot apply."""

from collections.abc import Iterator

from catconv.exact import spelled
from catconv.findings import Severity
from catconv.lint.bounds import WrittenBounds
from catconv.lint.check import Problem, check, quoted
from catconv.lint.index import ENTRIES, FileIndex, GameIndex, IndexedElement
from catconv.lint.repository import Repository

_OPTIONS = (*ENTRIES, "entryLink")


def _with_bounds(repository: Repository) -> Iterator[tuple[FileIndex, WrittenBounds]]:
    bounds = {game: WrittenBounds(game) for game in repository.games}
    return ((file, bounds[file.game]) for file in repository.files)


@check("min-above-max", Severity.ERROR)
def min_above_max(repository: Repository) -> Iterator[Problem]:
    """A minimum is above a maximum of the same thing in the same scope.

    The player is told both to add one and to remove one. A link's limits count together with its target's, which is how
    this usually comes about. A limit that a modifier changes is not judged.
    """
    for file, bounds in _with_bounds(repository):
        for holder in dict.fromkeys(constraint.parent for constraint in file.items("constraint")):
            if holder and (clash := bounds.clash(holder)):
                least, most = (spelled(limit.value) for limit in clash)
                yield Problem(holder, f"needs at least {least} and allows at most {most}")


@check("impossible-group", Severity.ERROR)
def impossible_group(repository: Repository) -> Iterator[Problem]:
    """The members of a group cannot meet its limits.

    Either their minimums add up to more than the group allows, or their maximums to less than it needs. Whatever holds
    the group can never be legal. A limit that a modifier changes, and a member that can be hidden, are not counted.
    """
    for file, bounds in _with_bounds(repository):
        for group in file.items("selectionEntryGroup", "entryLink"):
            if group.children and (fault := bounds.group_fault(group)):
                yield Problem(group, fault)


@check("default-outside-group", Severity.WARNING)
def default_outside_group(repository: Repository) -> Iterator[Problem]:
    """A group's default is not one of its members.

    BattleScribe clears it on loading, so the unit does not start with the gear that the author meant. This happens when
    a unit is copied, since the copy's members get new ids.
    """
    for group in repository.resolvable_items("selectionEntryGroup", "entryLink"):
        default, game = group.attributes.get("defaultSelectionEntryId"), group.file.game
        if default and default != "none" and game.target(group) and default not in _member_ids(group, game):
            found = min(game.named(default), key=lambda item: item.file is not group.file, default=None)
            what = f"{found.path!r}, which is not in the group" if found else f"{default}, which does not exist"
            yield Problem(group, f"its default is {what}")


def _member_ids(group: IndexedElement, game: GameIndex) -> Iterator[str]:
    """Generously: members of inner groups and the targets of links too, which New Recruit accepts."""
    pending = [*game.merged(group), *game.links_to.get(group.id, ())]
    seen = set(pending)
    for holder in pending:
        for member in holder.inside(*_OPTIONS):
            parts = game.merged(member)
            yield from (member.id, member.get("targetId"))
            if parts[0].tag == "selectionEntryGroup":
                pending += [part for part in parts if part not in seen]
                seen.update(parts)


@check("profile-on-group", Severity.WARNING)
def profile_on_group(repository: Repository) -> Iterator[Problem]:
    """A group has a profile of its own.

    A group is never selected, so the profile is not on the printed roster. Put it on the entry around the group, or on
    its members. A rule on a group is not reported, since authors put advice for building the list there.
    """
    for group in repository.items("selectionEntryGroup"):
        for info in group.inside("profile", "infoLink"):
            if (target := group.file.game.target(info)) and target.tag == "profile":
                yield Problem(group, f"the group has the profile {quoted(target)}, which is never printed")
