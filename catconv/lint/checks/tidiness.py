"""What no player can tell, but makes the data harder to keep."""

from collections.abc import Iterator

from catconv.findings import Severity
from catconv.lint.check import Fix, Problem, check, noun
from catconv.lint.index import DEFINITIONS, ENTRIES, INFOS, TARGETS, GameIndex, IndexedElement
from catconv.lint.repository import Repository

_NAMED = (*DEFINITIONS, *TARGETS, "catalogueLink", "catalogue", "gameSystem")


@check("unused-shared", Severity.NOTE)
def unused_shared(repository: Repository) -> Iterator[Problem]:
    """No link in the game leads to a shared entry, group, rule or profile.

    It may be a unit or a weapon that nobody linked, and that players therefore cannot pick, or just something left
    over.
    """
    for file in repository.files:
        game = file.game
        if game.system is None:
            continue
        added_by_modifiers = {modifier.get("value") for modifier in game.modifiers_of.get("add-info", ())}
        for element in file.root.inside(*ENTRIES, *INFOS):
            id = element.id
            is_used = id in game.links_to or id in added_by_modifiers or id in game.unread_ids
            if element.container.startswith("shared") and not is_used:
                yield Problem(element, f"no link leads to this shared {noun(element.tag)}")


@check("trailing-space", Severity.NOTE, fixable=True)
def trailing_space(repository: Repository) -> Iterator[Problem]:
    """A name ends in white space.

    It defeats look-up by name, in other tools and in typed lists. Spaces at the start are left alone, since authors
    use them to set the order, and so is a name on which a modifier relies as it is.
    """
    for element in repository.elements(*_NAMED):
        name = element.attributes.get("name", "")
        if _ends_in_space(name) and not name.isspace() and not _needs_its_space(element, element.file.game):
            yield Problem(element, "the name ends in white space", fix=Fix("name", name.rstrip()))


def _ends_in_space(text: str) -> bool:
    return text[-1:].isspace()


def _needs_its_space(element: IndexedElement, game: GameIndex) -> bool:
    """Whether a modifier would act differently without the space at the end of an element's name."""
    if element.tag == "profileType":
        # `affects` names a profile type by its exact name.
        return any(modifier.get("affects").endswith(f".{element.name}") for modifier in game.elements("modifier"))
    if element.tag in TARGETS:
        # The apps show the name of a link's target, and not its own.
        return False
    holders = (element, *game.links_to.get(element.id, ()))
    return any(_modifies_the_space(holder) for holder in holders)


def _modifies_the_space(holder: IndexedElement) -> bool:
    """Whether one of the holder's modifiers appends to its name with no space between, or replaces a final space."""
    for modifier in holder.inside("modifier"):
        if modifier.get("field") != "name":
            continue
        if modifier.get("type") == "append" and modifier.attributes.get("join") == "":
            return True
        if modifier.get("type") == "replace" and _ends_in_space(modifier.get("arg")):
            return True
    return any(_modifies_the_space(group) for group in holder.inside("modifierGroup"))


@check("stale-name", Severity.NOTE, by_default=False, fixable=True)
def stale_name(repository: Repository) -> Iterator[Problem]:
    """A link's name is not its target's, or a profile's `typeName` is not its type's.

    The apps show the target's name, so only those who read the file are misled.
    """
    for file in repository.files:
        for link in file.elements(*TARGETS):
            name = _name_if_stale(link.name, file.game.target(link))
            if name:
                yield Problem(link, f"its target is called {name!r}", fix=Fix("name", name))
        for profile in file.elements("profile"):
            label = profile.get("typeName")
            name = _name_if_stale(label, file.game.find(profile.get("typeId"), ("profileType",), file))
            if name:
                yield Problem(profile, f"its type, here {label!r}, is called {name!r}", fix=Fix("typeName", name))


def _name_if_stale(label: str, target: IndexedElement | None) -> str | None:
    """Return the name that a label should have, if it has another."""
    if not label or target is None or label.strip() == target.name.strip():
        return None
    return target.name.rstrip()
