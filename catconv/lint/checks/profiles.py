"""Costs, profiles and page references that do not fit the types and publications of the game."""

from collections.abc import Iterator

from catconv.exact import parse_number
from catconv.findings import Severity
from catconv.lint.check import Problem, check, file_of, once_a_file, quoted
from catconv.lint.index import ENTRIES, INFOS, TARGETS, IndexedElement
from catconv.lint.repository import Repository

_CITING = (*ENTRIES, *INFOS, *TARGETS, "categoryEntry", "forceEntry")


def _unknown(
    repository: Repository, tags: tuple[str, ...], attribute: str, kind: str
) -> Iterator[tuple[IndexedElement, str]]:
    """The items whose attribute names no `kind` in any force that holds their file, each with the id."""
    for file in repository.complete_files:
        game, items = file.game, file.items(*tags)
        ids = filter(None, {item.attributes.get(attribute) for item in items})
        if lost := {id for id in ids if id not in game.unread_ids and not game.find_in_company(id, (kind,), file)}:
            yield from ((item, id) for item in items if (id := item.get(attribute)) in lost)


def _whereabouts(id: str, kind: str, item: IndexedElement) -> str:
    found = next((each for each in item.file.game.named(id) if each.tag == kind), None)
    return f"{quoted(found)} of {file_of(found)}, which is not imported" if found else f"{id}, which does not exist"


@check("unknown-cost-type", Severity.WARNING)
def unknown_cost_type(repository: Repository) -> Iterator[Problem]:
    """A cost other than zero is of a cost type that is not in reach.

    The points are not counted against any limit. Each such type is reported once a file.
    """
    costs = _unknown(repository, ("cost",), "typeId", "costType")
    for cost, id, more in once_a_file((cost, id) for cost, id in costs if parse_number(cost.get("value"))):
        kind = _whereabouts(id, "costType", cost)
        yield Problem(cost, f"its cost in {cost.name.strip()!r} has the type {kind}", more)


@check("unknown-profile-type", Severity.WARNING)
def unknown_profile_type(repository: Repository) -> Iterator[Problem]:
    """A profile is of a profile type that is not in reach.

    It has no table to be printed in.
    """
    for profile, id in _unknown(repository, ("profile",), "typeId", "profileType"):
        yield Problem(profile, f"the profile has the type {_whereabouts(id, 'profileType', profile)}")


@check("unknown-publication", Severity.NOTE)
def unknown_publication(repository: Repository) -> Iterator[Problem]:
    """An entry, a rule or a profile cites a publication that is not in reach.

    Only the page reference is lost. Each such publication is reported once a file.
    """
    for item, id, more in once_a_file(_unknown(repository, _CITING, "publicationId", "publication")):
        yield Problem(item, f"cites the publication {_whereabouts(id, 'publication', item)}", more)


def _misfits(
    repository: Repository,
) -> Iterator[tuple[IndexedElement, IndexedElement, list[IndexedElement], list[IndexedElement]]]:
    """Each profile that does not fit its type: the profile, the type, what it has too many and what too few."""
    for file in repository.files:
        types: dict[str, tuple[IndexedElement | None, dict[str, IndexedElement]]] = {}
        for profile in file.items("profile"):
            if (id := profile.get("typeId")) not in types:
                found = file.game.find_in_company(id, ("profileType",), file)
                types[id] = found, {column.id: column for column in found.inside("characteristicType")} if found else {}
            kind, columns = types[id]
            cells = {
                cell.attributes.get("typeId", ""): cell for cell in profile.children if cell.tag == "characteristic"
            }
            if kind and cells.keys() != columns.keys():
                foreign = [cell for id, cell in cells.items() if id not in columns]
                yield profile, kind, foreign, [column for id, column in columns.items() if id not in cells]


@check("foreign-characteristic", Severity.WARNING)
def foreign_characteristic(repository: Repository) -> Iterator[Problem]:
    """A profile has a characteristic that its profile type lacks.

    The value is printed in the wrong column or not at all, and modifiers miss it. This happens when a profile is
    copied and its type is changed afterwards.
    """
    for profile, kind, foreign, _ in _misfits(repository):
        if foreign:
            names = ", ".join(map(quoted, foreign))
            yield Problem(profile, f"has {names} with an id that the profile type {quoted(kind)} lacks")


@check("missing-characteristic", Severity.NOTE)
def missing_characteristic(repository: Repository) -> Iterator[Problem]:
    """A profile lacks a characteristic that its profile type has.

    The column is left empty. Each set of missing characteristics is reported once a file.
    """
    lacking = ((profile, (kind, *absent)) for profile, kind, foreign, absent in _misfits(repository) if not foreign)
    for profile, (kind, *absent), more in once_a_file(lacking):
        yield Problem(profile, f"lacks {', '.join(map(quoted, absent))} of the profile type {quoted(kind)}", more)
