"""Limits that contradict each other as they are written, and defaults that cannot apply."""

from collections.abc import Iterator

from catconv.exact import spelled
from catconv.findings import Severity
from catconv.lint.bounds import WrittenBounds
from catconv.lint.check import Problem, check, quoted
from catconv.lint.index import OPTIONS, FileIndex, GameIndex, IndexedElement
from catconv.lint.repository import Repository


def _files_with_bounds(repository: Repository) -> Iterator[tuple[FileIndex, WrittenBounds]]:
    bounds_by_game = {game: WrittenBounds(game) for game in repository.games}
    for file in repository.files:
        yield file, bounds_by_game[file.game]


@check("min-above-max", Severity.ERROR)
def min_above_max(repository: Repository) -> Iterator[Problem]:
    """A minimum is above a maximum of the same thing in the same scope.

    The player is told both to add one and to remove one. A link's limits count together with its target's, which is how
    this usually comes about. A limit that a modifier changes is not judged.
    """
    for file, bounds in _files_with_bounds(repository):
        holders = dict.fromkeys(constraint.parent for constraint in file.elements("constraint"))
        for holder in holders:
            assert holder is not None
            clash = bounds.clash(holder)
            if clash:
                minimum, maximum = clash
                text = f"needs at least {spelled(minimum.value)} and allows at most {spelled(maximum.value)}"
                yield Problem(holder, text)


@check("impossible-group", Severity.ERROR)
def impossible_group(repository: Repository) -> Iterator[Problem]:
    """The members of a group cannot meet its limits.

    Either their minimums add up to more than the group allows, or their maximums to less than it needs. Whatever holds
    the group can never be legal. A limit that a modifier changes, and a member that can be hidden, are not counted.
    """
    for file, bounds in _files_with_bounds(repository):
        for group in file.elements("selectionEntryGroup", "entryLink"):
            # A link that adds nothing has only the faults of its target.
            if not group.children:
                continue
            fault = bounds.group_fault(group)
            if fault:
                yield Problem(group, fault)


@check("default-outside-group", Severity.WARNING)
def default_outside_group(repository: Repository) -> Iterator[Problem]:
    """A group's default is not one of its members.

    BattleScribe clears it on loading, so the unit does not start with the gear that the author meant. This happens when
    a unit is copied, since the copy's members get new ids.
    """
    for group in repository.resolvable_elements("selectionEntryGroup", "entryLink"):
        default = group.attributes.get("defaultSelectionEntryId")
        if not default or default == "none":
            continue
        game = group.file.game
        if game.target(group) is None or default in _member_ids(group, game):
            continue
        elsewhere = game.named(default)
        if elsewhere:
            nearest = min(elsewhere, key=lambda element: element.file is not group.file)
            yield Problem(group, f"its default is {nearest.path!r}, which is not in the group")
        else:
            yield Problem(group, f"its default is {default}, which does not exist")


def _member_ids(group: IndexedElement, game: GameIndex) -> Iterator[str]:
    """Yield the ids that New Recruit accepts as a default: also those in inner groups, and of the targets of links."""
    holders = [*game.merged(group), *game.links_to.get(group.id, ())]
    seen = set(holders)
    # The list grows by the inner groups as they are found.
    for holder in holders:
        for member in holder.inside(*OPTIONS):
            yield member.id
            yield member.get("targetId")
            parts = game.merged(member)
            if parts[0].tag == "selectionEntryGroup":
                holders += [part for part in parts if part not in seen]
                seen.update(parts)


@check("profile-on-group", Severity.WARNING)
def profile_on_group(repository: Repository) -> Iterator[Problem]:
    """A group has a profile of its own.

    A group is never selected, so the profile is not on the printed roster. Put it on the entry around the group, or on
    its members. A rule on a group is not reported, since authors put advice for building the list there.
    """
    for group in repository.elements("selectionEntryGroup"):
        for info in group.inside("profile", "infoLink"):
            target = group.file.game.target(info)
            if target and target.tag == "profile":
                yield Problem(group, f"the group has the profile {quoted(target)}, which is never printed")
