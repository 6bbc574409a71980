"""Links that lead nowhere, to the wrong thing or in a circle, and ids that mean two things."""

from collections.abc import Iterator

from catconv.findings import Severity
from catconv.lint.check import Problem, a_noun, check, file_of, noun, quoted
from catconv.lint.cycles import circles
from catconv.lint.index import DEFINITIONS, TARGETS, GameIndex, IndexedElement
from catconv.lint.repository import Repository

_NESTING_LINKS = ("entryLink", "infoLink")
_TELLING = frozenset({"type", "typeId", "targetId", "childId", "scope", "value"})


def _broken_links(
    repository: Repository,
) -> Iterator[tuple[IndexedElement, list[IndexedElement], list[IndexedElement]]]:
    """Each link without a target, what has its id and is of the right kind though out of reach, and what is not."""
    for file in repository.complete_files:
        game = file.game
        for link in game.broken_links(file):
            found = game.named(link.get("targetId"))
            yield link, [item for item in found if item.tag in TARGETS[link.tag]], found


@check("dangling-link", Severity.ERROR)
def dangling_link(repository: Repository) -> Iterator[Problem]:
    """A link names an id that nothing in the game has.

    The unit, weapon, rule or keyword vanishes, and BattleScribe may call the whole catalogue invalid. Its target was
    probably deleted: point the link at what replaced it, or delete the link too.
    """
    for link, _, found in _broken_links(repository):
        if not found and link.get("targetId") not in link.file.game.unread_ids:
            yield Problem(link, f"links to {link.get('targetId')}, which does not exist")


@check("link-not-imported", Severity.ERROR)
def link_not_imported(repository: Repository) -> Iterator[Problem]:
    """A link's target is in a catalogue that this file does not import.

    Players see the same as for a dangling link. Import that catalogue, or move the target to a library or the game
    system.
    """
    for link, fitting, _ in _broken_links(repository):
        if fitting and not _category_of_an_importer(link):
            yield Problem(link, f"links to {quoted(fitting[0])} in {file_of(fitting[0])}, which is not imported")


@check("relies-on-importer", Severity.WARNING)
def relies_on_importer(repository: Repository) -> Iterator[Problem]:
    """A category or a profile type is found only through a catalogue that imports this file.

    It works in that catalogue's forces, and is lost in any other.
    """
    for link, _, _ in _broken_links(repository):
        if category := _category_of_an_importer(link):
            yield Problem(link, f"the category {quoted(category)} is in {file_of(category)}, which is not imported")
    for profile in repository.resolvable_items("profile"):
        id, file = profile.get("typeId"), profile.file
        if not file.game.find(id, ("profileType",), file) and (
            kind := file.game.find_in_company(id, ("profileType",), file)
        ):
            yield Problem(profile, f"the profile type {quoted(kind)} is in {file_of(kind)}, which is not imported")


def _category_of_an_importer(link: IndexedElement) -> IndexedElement | None:
    if link.tag != "categoryLink":
        return None
    return link.file.game.find_in_company(link.get("targetId"), TARGETS[link.tag], link.file)


@check("wrong-link-kind", Severity.ERROR)
def wrong_link_kind(repository: Repository) -> Iterator[Problem]:
    """A link leads to a kind of thing that it cannot stand for.

    An entry link needs an entry or a group, an info link a rule, a profile or an info group, and a category link a
    category. The apps treat any other target as missing.
    """
    for link, fitting, found in _broken_links(repository):
        if found and not fitting:
            yield Problem(link, f"{a_noun(link.tag)} cannot lead to the {noun(found[0].tag)} {quoted(found[0])}")


@check("link-cycle", Severity.ERROR)
def link_cycle(repository: Repository) -> Iterator[Problem]:
    """An entry, a group or an info group contains itself, through one link or several.

    It has no finite form, and an app that unfolds it hangs. Every link in the circle is reported; removing one is
    enough.
    """
    for game in repository.games:
        steps = list(_steps(game))
        edges: dict[IndexedElement, list[IndexedElement]] = {}
        for start, end, _ in steps:
            edges.setdefault(start, []).append(end)
        leaders = circles(edges)
        for start, end, link in steps:
            if link and leaders[start] is leaders[end] and repository.wants(link.file.source.file):
                yield Problem(link, f"links to {quoted(end)}, which thereby contains itself")


def _steps(game: GameIndex) -> Iterator[tuple[IndexedElement, IndexedElement, IndexedElement | None]]:
    """How one target of links holds another: through a link, or written inside it."""
    targets = {
        link: target for link in game.items(*_NESTING_LINKS) if (target := game.target(link)) and target.children
    }
    linked = dict.fromkeys(targets.values())
    inner: list[tuple[IndexedElement, IndexedElement, IndexedElement | None]] = [
        (link, target, link) for link, target in targets.items()
    ]
    inner += [(target, target, None) for target in linked]
    for item, end, link in inner:
        around = item.parent
        while around is not None and around not in linked:
            around = around.parent
        if around is not None:
            yield around, end, link


@check("duplicate-id", Severity.ERROR)
def duplicate_id(repository: Repository) -> Iterator[Problem]:
    """Two different entries, groups, profiles, rules, categories or types in one file have the same id.

    Links and saved rosters find only one of the two. Give the newer one an id of its own. An identical copy is not
    reported, and nor is a link or a constraint that was copied with its id.
    """
    for file in repository.files:
        firsts: dict[str, IndexedElement] = {}
        for item in file.items(*DEFINITIONS):
            first = firsts.setdefault(item.attributes.get("id", ""), item)
            if first is not item and item.id and _differ(first, item):
                text = f"has the id {item.id}, as does the {noun(first.tag)} {quoted(first)}"
                yield Problem(item, text, (f"the other is on line {first.node.line}",))


def _differ(one: IndexedElement, other: IndexedElement) -> bool:
    return (one.tag, one.name.strip()) != (other.tag, other.name.strip()) or _content(one) != _content(other)


def _content(item: IndexedElement) -> object:
    """What a player can tell of an element, whatever the order and the ids of its parts."""
    told = sorted((name, value) for name, value in item.attributes.items() if name in _TELLING)
    return (
        item.tag,
        told,
        item.node.text(),
        item.node.text("description"),
        sorted(map(repr, map(_content, item.children))),
    )
