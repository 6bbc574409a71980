"""Links that lead nowhere, to the wrong thing or in a circle, and ids that mean two things."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from catconv.findings import Severity
from catconv.lint.check import Problem, a_noun, check, file_of, noun, quoted
from catconv.lint.cycles import circle_leaders
from catconv.lint.index import DEFINITIONS, TARGETS, GameIndex, IndexedElement
from catconv.lint.repository import Repository

# The attributes by which a player could tell two elements of one name apart.
_VISIBLE_ATTRIBUTES = frozenset({"type", "typeId", "targetId", "childId", "scope", "value"})


class _BrokenLink(NamedTuple):
    """A link that leads nowhere, all that has its target's id in any file, and those of them that it could lead to."""

    link: IndexedElement
    with_the_id: list[IndexedElement]
    of_the_right_kind: list[IndexedElement]


class _Containment(NamedTuple):
    """One target of links holds another: through a `link`, or else written inside it."""

    outer: IndexedElement
    inner: IndexedElement
    link: IndexedElement | None


def _broken_links(repository: Repository) -> Iterator[_BrokenLink]:
    for file in repository.complete_files:
        for link in file.game.broken_links(file):
            with_the_id = file.game.named(link.get("targetId"))
            of_the_right_kind = [element for element in with_the_id if element.tag in TARGETS[link.tag]]
            yield _BrokenLink(link, with_the_id, of_the_right_kind)


@check("dangling-link", Severity.ERROR)
def dangling_link(repository: Repository) -> Iterator[Problem]:
    """A link names an id that nothing in the game has.

    The unit, weapon, rule or keyword vanishes, and BattleScribe may call the whole catalogue invalid. Its target was
    probably deleted: point the link at what replaced it, or delete the link too.
    """
    for link, with_the_id, _ in _broken_links(repository):
        id = link.get("targetId")
        if not with_the_id and id not in link.file.game.unread_ids:
            yield Problem(link, f"links to {id}, which does not exist")


@check("link-not-imported", Severity.ERROR)
def link_not_imported(repository: Repository) -> Iterator[Problem]:
    """A link's target is in a catalogue that this file does not import.

    Players see the same as for a dangling link. Import that catalogue, or move the target to a library or the game
    system.
    """
    for link, _, of_the_right_kind in _broken_links(repository):
        if of_the_right_kind and not _category_of_an_importer(link):
            target = of_the_right_kind[0]
            yield Problem(link, f"links to {quoted(target)} in {file_of(target)}, which is not imported")


@check("relies-on-importer", Severity.WARNING)
def relies_on_importer(repository: Repository) -> Iterator[Problem]:
    """A category or a profile type is found only through a catalogue that imports this file.

    It works in that catalogue's forces, and is lost in any other.
    """
    for link, _, _ in _broken_links(repository):
        category = _category_of_an_importer(link)
        if category:
            yield Problem(link, f"the category {quoted(category)} is in {file_of(category)}, which is not imported")
    for profile in repository.resolvable_elements("profile"):
        kind = _profile_type_of_an_importer(profile)
        if kind:
            yield Problem(profile, f"the profile type {quoted(kind)} is in {file_of(kind)}, which is not imported")


def _category_of_an_importer(broken_link: IndexedElement) -> IndexedElement | None:
    if broken_link.tag != "categoryLink":
        return None
    file = broken_link.file
    return file.game.find_in_any_force(broken_link.get("targetId"), ("categoryEntry",), file)


def _profile_type_of_an_importer(profile: IndexedElement) -> IndexedElement | None:
    file = profile.file
    id = profile.get("typeId")
    if file.game.find(id, ("profileType",), file):
        return None
    return file.game.find_in_any_force(id, ("profileType",), file)


@check("wrong-link-kind", Severity.ERROR)
def wrong_link_kind(repository: Repository) -> Iterator[Problem]:
    """A link leads to a kind of thing that it cannot stand for.

    An entry link needs an entry or a group, an info link a rule, a profile or an info group, and a category link a
    category. The apps treat any other target as missing.
    """
    for link, with_the_id, of_the_right_kind in _broken_links(repository):
        if with_the_id and not of_the_right_kind:
            target = with_the_id[0]
            yield Problem(link, f"{a_noun(link.tag)} cannot lead to the {noun(target.tag)} {quoted(target)}")


@check("link-cycle", Severity.ERROR)
def link_cycle(repository: Repository) -> Iterator[Problem]:
    """An entry, a group or an info group contains itself, through one link or several.

    It has no finite form, and an app that unfolds it hangs. Every link in the circle is reported; removing one is
    enough.
    """
    for game in repository.games:
        containments = _containments(game)
        edges: dict[IndexedElement, list[IndexedElement]] = {}
        for outer, inner, _ in containments:
            edges.setdefault(outer, []).append(inner)
        leaders = circle_leaders(edges)
        for outer, inner, link in containments:
            if link and leaders[outer] is leaders[inner] and repository.wants(link.file.source.file):
                yield Problem(link, f"links to {quoted(inner)}, which thereby contains itself")


def _containments(game: GameIndex) -> list[_Containment]:
    """Return how the targets of links hold each other. Only those can be entered twice, so no others matter."""
    targets_by_link = {}
    for link in game.elements("entryLink", "infoLink"):
        target = game.target(link)
        if target and target.children:
            targets_by_link[link] = target
    targets = dict.fromkeys(targets_by_link.values())

    containments = []
    for link, target in targets_by_link.items():
        outer = _nearest_around(link, targets)
        if outer:
            containments.append(_Containment(outer, target, link))
    for target in targets:
        outer = _nearest_around(target, targets)
        if outer:
            containments.append(_Containment(outer, target, link=None))
    return containments


def _nearest_around(element: IndexedElement, candidates: Container[IndexedElement]) -> IndexedElement | None:
    around = element.parent
    while around is not None and around not in candidates:
        around = around.parent
    return around


@check("duplicate-id", Severity.ERROR)
def duplicate_id(repository: Repository) -> Iterator[Problem]:
    """Two different entries, groups, profiles, rules, categories or types in one file have the same id.

    Links and saved rosters find only one of the two. Give the newer one an id of its own. An identical copy is not
    reported, and nor is a link or a constraint that was copied with its id.
    """
    for file in repository.files:
        firsts: dict[str, IndexedElement] = {}
        for element in file.elements(*DEFINITIONS):
            first = firsts.setdefault(element.attributes.get("id", ""), element)
            if first is not element and element.id and _look_different(first, element):
                text = f"has the id {element.id}, as does the {noun(first.tag)} {quoted(first)}"
                yield Problem(element, text, (f"the other is on line {first.node.line}",))


def _look_different(one: IndexedElement, other: IndexedElement) -> bool:
    return one.name.strip() != other.name.strip() or _visible_content(one) != _visible_content(other)


def _visible_content(element: IndexedElement) -> str:
    """Return what a player can tell of an element, whatever the order and the ids of its parts."""
    attributes = sorted(pair for pair in element.attributes.items() if pair[0] in _VISIBLE_ATTRIBUTES)
    node = element.node
    own = repr((element.tag, attributes, node.text(), node.text("description")))
    children = sorted(map(_visible_content, element.children))
    return f"{own}[{','.join(children)}]"
