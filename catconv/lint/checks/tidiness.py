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
        added = {modifier.get("value") for modifier in game.modifiers_of.get("add-info", ())}
        for item in file.root.inside(*ENTRIES, *INFOS) if game.system else ():
            used = item.id in game.links_to or item.id in added or item.id in game.unread_ids
            if item.container.startswith("shared") and not used:
                yield Problem(item, f"no link leads to this shared {noun(item.tag)}")


@check("trailing-space", Severity.NOTE, fixable=True)
def trailing_space(repository: Repository) -> Iterator[Problem]:
    """A name ends in white space.

    It defeats look-up by name, in other tools and in typed lists. Spaces at the start are left alone, since authors
    use them to set the order, and so is a name on which a modifier relies as it is.
    """
    for item in repository.items(*_NAMED):
        name = item.attributes.get("name", "")
        if name[-1:].isspace() and not name.isspace() and not _needs_its_space(item, item.file.game):
            yield Problem(item, "the name ends in white space", fix=Fix("name", name.rstrip()))


def _needs_its_space(item: IndexedElement, game: GameIndex) -> bool:
    if item.tag == "profileType":
        return any(modifier.get("affects").endswith(f".{item.name}") for modifier in game.items("modifier"))
    if item.tag in TARGETS:
        return False
    parts = [part for holder in (item, *game.links_to.get(item.id, ())) for part in holder.children]
    for part in parts:
        if part.tag == "modifierGroup":
            parts += part.children
        elif part.tag == "modifier" and part.get("field") == "name":
            joined = part.get("type") == "append" and part.attributes.get("join") == ""
            if joined or (part.get("type") == "replace" and part.get("arg")[-1:].isspace()):
                return True
    return False


@check("stale-name", Severity.NOTE, by_default=False, fixable=True)
def stale_name(repository: Repository) -> Iterator[Problem]:
    """A link's name is not its target's, or a profile's `typeName` is not its type's.

    The apps show the target's name, so only those who read the file are misled.
    """
    for file in repository.files:
        labels = [(link, "name", file.game.target(link)) for link in file.items(*TARGETS)]
        for profile in file.items("profile"):
            labels.append((profile, "typeName", file.game.find(profile.get("typeId"), ("profileType",), file)))
        for item, attribute, target in labels:
            label, name = item.get(attribute), target.name.rstrip() if target else ""
            if label and name and label.strip() != name.strip():
                what = "its target" if attribute == "name" else f"its type, here {label!r},"
                yield Problem(item, f"{what} is called {name!r}", fix=Fix(attribute, name))
