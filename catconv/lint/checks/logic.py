"""Conditions, repeats, constraints and modifiers that name what is not there."""

from collections.abc import Iterator

from catconv.findings import Severity
from catconv.lint.check import Problem, check, file_of, noun, quoted
from catconv.lint.index import ENTRIES, INFOS, TYPES, FileIndex, GameIndex, IndexedElement, is_sent
from catconv.lint.repository import Repository

_QUERIES = ("condition", "repeat", "localConditionGroup", "constraint", "association")
_SCOPES = frozenset(
    {"", "self", "parent", "ancestor", "force", "roster", "primary-catalogue", "primary-category", "root-entry"}
    | {"unit", "model", "upgrade", "model-or-unit", "non-upgrade-entry", "group", "link"}
)
_CHILDREN = frozenset(
    {"", "any", "unit", "model", "upgrade", "mount", "crew", "unit-group", "header"}
    | {"entry", "group", "category", "force", "roster"}
)
_COUNTED = frozenset({"", "selections", "forces", "associations"})
_MODIFIED = frozenset(
    {"", "name", "hidden", "category", "annotation", "description", "page", "readme", "add-info"}
    | {"defaultAmount", "defaultSelectionEntryId", "error", "warning", "info"}
)
_AFFECTS_WORDS = _CHILDREN | {"self", "entries", "forces", "recursive"}
_VALUE_KINDS = {"category": ("categoryEntry",), "add-info": INFOS, "defaultSelectionEntryId": (*ENTRIES, "entryLink")}


def _is_nowhere(id: str, game: GameIndex) -> bool:
    return not game.named(id) and id not in game.absent_ids


def _naming(
    file: FileIndex, tags: tuple[str, ...], attribute: str, words: frozenset[str]
) -> dict[str, list[IndexedElement]]:
    """The items of a file by the id that an attribute holds."""
    found: dict[str, list[IndexedElement]] = {}
    for item in file.items(*tags):
        if (value := item.attributes.get(attribute, "")) not in words:
            found.setdefault(value, []).append(item)
    return found


@check("dangling-condition", Severity.ERROR)
def dangling_condition(repository: Repository) -> Iterator[Problem]:
    """A condition, a repeat or a constraint counts an id that nothing in the game has.

    The count is always zero, so a price never rises or an option never appears.
    """
    for file in repository.complete_files:
        for id, queries in _naming(file, _QUERIES, "childId", _CHILDREN).items():
            if _is_nowhere(id, file.game):
                for query in queries:
                    label = f" ({query.get('childName').strip()!r})" if query.get("childName") else ""
                    yield Problem(query, f"the {noun(query.tag)} asks for {id}{label}, which does not exist")
        for field, queries in _naming(file, _QUERIES, "field", _COUNTED).items():
            if _is_nowhere(id := field.removeprefix("limit::"), file.game):
                for query in queries:
                    if query.get("type") not in ("instanceOf", "notInstanceOf"):  # These ignore their field.
                        yield Problem(query, f"the {noun(query.tag)} sums the cost type {id}, which does not exist")


@check("dangling-scope", Severity.ERROR)
def dangling_scope(repository: Repository) -> Iterator[Problem]:
    """A `scope` is neither a word that the apps know nor an id in the game.

    A condition there counts zero, a constraint is never checked, and a modifier changes nothing.
    """
    for file in repository.complete_files:
        for scope, items in _naming(file, (*_QUERIES, "modifier"), "scope", _SCOPES).items():
            start = scope.removesuffix("-self")
            if start not in _SCOPES and _is_nowhere(scope, file.game) and _is_nowhere(start, file.game):
                for item in items:
                    yield Problem(item, f"the {noun(item.tag)} has the scope {scope}, which does not exist")


@check("condition-out-of-reach", Severity.WARNING)
def condition_out_of_reach(repository: Repository) -> Iterator[Problem]:
    """A condition, a repeat or a modifier names something that is never in the same force.

    The id exists, but only in a catalogue that neither this file nor any of its importers reaches. This is usually left
    over from copying an entry, and the condition always gives the same answer. One that looks at the whole roster is
    not reported, since an allied force may hold what it names.
    """
    for file in repository.complete_files:
        named = _naming(file, _QUERIES, "childId", _CHILDREN)
        for modifier in file.items("modifier"):
            if modifier.attributes.get("field") == "category":
                named.setdefault(modifier.get("value"), []).append(modifier)
        company = file.game.company[file]
        for id, items in named.items():
            found = file.game.named(id)
            # A catalogue that lacks an import may reach this file through it.
            apart = all(each.file not in company and each.file in file.game.complete_files for each in found)
            if found and apart and id not in file.game.unread_ids:
                what = f"the {noun(found[0].tag)} {quoted(found[0])} of {file_of(found[0])}"
                for item in items:
                    if item.get("scope") != "roster":
                        yield Problem(item, f"the {noun(item.tag)} names {what}, which is out of reach")


@check("dangling-modifier", Severity.ERROR)
def dangling_modifier(repository: Repository) -> Iterator[Problem]:
    """A modifier changes a constraint, a cost type or a characteristic that does not exist, or sets such a category.

    It does nothing, so the limit, price or keyword stays as it is written. This happens when a constraint is deleted
    and made again, which gives it a new id.
    """
    for file in repository.complete_files:
        for modifier in file.items("modifier"):
            if fault := _modifier_fault(modifier, file.game):
                yield Problem(modifier, f"the modifier {fault}")


def _modifier_fault(modifier: IndexedElement, game: GameIndex) -> str | None:
    field, value = modifier.get("field"), modifier.get("value")
    if field not in _MODIFIED and field not in game.absent_ids:
        found = game.named(field)
        if not found:
            return f"changes {field}, which does not exist"
        if not any(item.tag in (*TYPES, "constraint", "association") for item in found):
            return f"changes the {noun(found[0].tag)} {quoted(found[0])}, which is no limit, cost or characteristic"
    if field in _VALUE_KINDS and value not in ("", "none") and _is_nowhere(value, game):
        return f"names the {noun(_VALUE_KINDS[field][0])} {value}, which does not exist"
    for word in modifier.get("affects").split("."):
        if word in ("profiles", "rules", "associations"):
            break
        if word not in _AFFECTS_WORDS and _is_nowhere(word, game):
            return f"affects {word}, which does not exist"
    return None


@check("foreign-constraint", Severity.WARNING)
def foreign_constraint(repository: Repository) -> Iterator[Problem]:
    """A modifier changes a constraint of some other entry.

    Without `scope` or `affects` a modifier reaches only the entry that holds it, so this one does nothing. It was
    probably copied from that entry.
    """
    for game in repository.games:
        for field, modifiers in game.modifiers_of.items():
            found = game.named(field)
            if not found or any(item.tag != "constraint" for item in found):
                continue
            for modifier in modifiers:
                file = modifier.file
                if file in game.complete_files and repository.wants(file.source.file) and _misses(modifier, game):
                    holder = min(found, key=lambda constraint: constraint.file is not file).parent or file.root
                    yield Problem(modifier, f"the modifier changes {field}, a limit of {holder.path!r} and not its own")


def _misses(modifier: IndexedElement, game: GameIndex) -> bool:
    owner, field = modifier.owner, modifier.get("field")
    if is_sent(modifier) or game.target(owner) is None:
        return False
    holders = (*game.merged(owner), *game.links_to.get(owner.id, ()))
    return not any(part.tag == "constraint" and part.id == field for holder in holders for part in holder.children)
