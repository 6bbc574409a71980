"""Costs, profiles and page references that do not fit the types and publications of the game."""

from collections.abc import Iterator
from typing import NamedTuple

from catconv.exact import parse_number
from catconv.findings import Severity
from catconv.lint.check import Problem, check, file_of, once_a_file, quoted
from catconv.lint.index import ENTRIES, INFOS, TARGETS, FileIndex, IndexedElement
from catconv.lint.repository import Repository

_CITING = (*ENTRIES, *INFOS, *TARGETS, "categoryEntry", "forceEntry")


class _ProfileMismatch(NamedTuple):
    """A profile that does not fit its type: the characteristics that it has too many, and the columns that it lacks."""

    profile: IndexedElement
    profile_type: IndexedElement
    foreign: list[IndexedElement]
    missing: list[IndexedElement]


def _unresolved(
    repository: Repository, tags: tuple[str, ...], attribute: str, target_tag: str
) -> Iterator[tuple[IndexedElement, str]]:
    """Yield the elements whose attribute names no `target_tag` in any force that holds their file, each with the id."""
    for file in repository.complete_files:
        game = file.game
        elements = file.elements(*tags)
        # A file names few distinct types and publications, so each is looked up once.
        unresolved = set()
        for id in {element.attributes.get(attribute) for element in elements}:
            if id and id not in game.unread_ids and not game.find_in_any_force(id, (target_tag,), file):
                unresolved.add(id)
        if not unresolved:
            continue
        for element in elements:
            if element.get(attribute) in unresolved:
                yield element, element.get(attribute)


def _whereabouts(id: str, target_tag: str, file: FileIndex) -> str:
    """Return what an id that is not in a file's reach stands for, and why it is not found."""
    for element in file.game.named(id):
        if element.tag == target_tag:
            return f"{quoted(element)} of {file_of(element)}, which is not imported"
    return f"{id}, which does not exist"


@check("unknown-cost-type", Severity.WARNING)
def unknown_cost_type(repository: Repository) -> Iterator[Problem]:
    """A cost other than zero is of a cost type that is not in reach.

    The points are not counted against any limit. Each such type is reported once a file.
    """
    costs = _unresolved(repository, ("cost",), "typeId", "costType")
    not_free = [(cost, id) for cost, id in costs if parse_number(cost.get("value"))]
    for cost, id, explanation in once_a_file(not_free):
        cost_type = _whereabouts(id, "costType", cost.file)
        yield Problem(cost, f"its cost in {cost.name.strip()!r} has the type {cost_type}", explanation)


@check("unknown-profile-type", Severity.WARNING)
def unknown_profile_type(repository: Repository) -> Iterator[Problem]:
    """A profile is of a profile type that is not in reach.

    It has no table to be printed in.
    """
    for profile, id in _unresolved(repository, ("profile",), "typeId", "profileType"):
        yield Problem(profile, f"the profile has the type {_whereabouts(id, 'profileType', profile.file)}")


@check("unknown-publication", Severity.NOTE)
def unknown_publication(repository: Repository) -> Iterator[Problem]:
    """An entry, a rule or a profile cites a publication that is not in reach.

    Only the page reference is lost. Each such publication is reported once a file.
    """
    citations = _unresolved(repository, _CITING, "publicationId", "publication")
    for element, id, explanation in once_a_file(citations):
        yield Problem(element, f"cites the publication {_whereabouts(id, 'publication', element.file)}", explanation)


def _mismatches(repository: Repository) -> Iterator[_ProfileMismatch]:
    for file in repository.files:
        # A file has thousands of profiles of a few types.
        types: dict[str, IndexedElement | None] = {}
        columns_by_type: dict[IndexedElement, dict[str, IndexedElement]] = {}
        for profile in file.elements("profile"):
            type_id = profile.get("typeId")
            if type_id not in types:
                types[type_id] = file.game.find_in_any_force(type_id, ("profileType",), file)
            profile_type = types[type_id]
            if profile_type is None:
                continue
            if profile_type not in columns_by_type:
                columns_by_type[profile_type] = {each.id: each for each in profile_type.inside("characteristicType")}

            columns = columns_by_type[profile_type]
            cells = {cell.attributes.get("typeId", ""): cell for cell in profile.inside("characteristic")}
            if cells.keys() != columns.keys():
                foreign = [cell for id, cell in cells.items() if id not in columns]
                missing = [column for id, column in columns.items() if id not in cells]
                yield _ProfileMismatch(profile, profile_type, foreign, missing)


@check("foreign-characteristic", Severity.WARNING)
def foreign_characteristic(repository: Repository) -> Iterator[Problem]:
    """A profile has a characteristic that its profile type lacks.

    The value is printed in the wrong column or not at all, and modifiers miss it. This happens when a profile is
    copied and its type is changed afterwards.
    """
    for mismatch in _mismatches(repository):
        if mismatch.foreign:
            names = ", ".join(map(quoted, mismatch.foreign))
            text = f"has {names} with an id that the profile type {quoted(mismatch.profile_type)} lacks"
            yield Problem(mismatch.profile, text)


@check("missing-characteristic", Severity.NOTE)
def missing_characteristic(repository: Repository) -> Iterator[Problem]:
    """A profile lacks a characteristic that its profile type has.

    The column is left empty. Each set of missing characteristics is reported once a file.
    """
    found = []
    for mismatch in _mismatches(repository):
        # Where there is a foreign one, that is the fault.
        if not mismatch.foreign:
            cause = (mismatch.profile_type, tuple(mismatch.missing))
            found.append((mismatch.profile, cause))
    for profile, (profile_type, missing), explanation in once_a_file(found):
        names = ", ".join(map(quoted, missing))
        yield Problem(profile, f"lacks {names} of the profile type {quoted(profile_type)}", explanation)
