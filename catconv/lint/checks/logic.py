"""Conditions, repeats, constraints and modifiers that name what is not there."""

from collections.abc import Collection, Iterator

from catconv.findings import Severity
from catconv.formats import table
from catconv.lint.check import Problem, check, file_of, noun, quoted
from catconv.lint.index import INFOS, OPTIONS, TYPES, FileIndex, GameIndex, IndexedElement, is_scoped
from catconv.lint.repository import Repository

# What a modifier's `field` may be the id of.
_MODIFIABLE = (*TYPES, "constraint", "association")
# The fields whose `value` is an id, with what it may be the id of.
_VALUE_TAGS = {"category": ("categoryEntry",), "add-info": INFOS, "defaultSelectionEntryId": OPTIONS}


def _is_nowhere(id: str, game: GameIndex) -> bool:
    """Whether nothing has an id, not even in a file that is missing or unreadable."""
    return not game.named(id) and id not in game.absent_ids


def _by_named_id(
    file: FileIndex, tags: tuple[str, ...], attribute: str, words: Collection[str]
) -> dict[str, list[IndexedElement]]:
    """Return a file's elements by the id that an attribute holds. Any value but the format's own `words` is an id."""
    found: dict[str, list[IndexedElement]] = {}
    for element in file.elements(*tags):
        value = element.attributes.get(attribute)
        if value and value not in words:
            found.setdefault(value, []).append(element)
    return found


def _ignores_child(query: IndexedElement) -> bool:
    """Whether a query never reads its `childId`: it is a constant, or reads a cost limit and no share of it."""
    kind = query.get("type")
    if query.tag == "condition" and kind in table.CONSTANT_CONDITION_TYPES:
        return True
    if kind in table.INSTANCE_CONDITION_TYPES:
        return False
    return query.get("field").startswith("limit::") and query.get("percentValue") not in ("true", "1")


@check("dangling-condition", Severity.ERROR)
def dangling_condition(repository: Repository) -> Iterator[Problem]:
    """A condition, a repeat or a constraint counts an id that nothing in the game has.

    The count is always zero, so a price never rises or an option never appears.
    """
    for file in repository.complete_files:
        yield from _counts_of_nothing(file)
        yield from _sums_of_nothing(file)


def _counts_of_nothing(file: FileIndex) -> Iterator[Problem]:
    for id, queries in _by_named_id(file, table.QUERY_TAGS, "childId", table.CHILD_WORDS).items():
        if not _is_nowhere(id, file.game):
            continue
        for query in queries:
            if _ignores_child(query):
                continue
            what = id
            if query.get("childName"):
                what += f" ({query.get('childName').strip()!r})"
            yield Problem(query, f"the {noun(query.tag)} asks for {what}, which does not exist")


def _sums_of_nothing(file: FileIndex) -> Iterator[Problem]:
    for field, queries in _by_named_id(file, table.QUERY_TAGS, "field", table.COUNTED_FIELDS).items():
        id = field.removeprefix("limit::")
        if not _is_nowhere(id, file.game):
            continue
        for query in queries:
            # `instanceOf` and its opposite ignore their field.
            if query.get("type") not in table.INSTANCE_CONDITION_TYPES:
                yield Problem(query, f"the {noun(query.tag)} sums the cost type {id}, which does not exist")


@check("dangling-scope", Severity.ERROR)
def dangling_scope(repository: Repository) -> Iterator[Problem]:
    """A `scope` is neither a word that the apps know nor an id in the game.

    A condition there counts zero, a constraint is never checked, and a modifier changes nothing.
    """
    for file in repository.complete_files:
        for scope, elements in _by_named_id(file, (*table.QUERY_TAGS, "modifier"), "scope", table.SCOPES).items():
            # An id can have `-self` after it too.
            base = scope.removesuffix(table.SELF_SUFFIX)
            if base and _is_nowhere(scope, file.game) and _is_nowhere(base, file.game):
                for element in elements:
                    yield Problem(element, f"the {noun(element.tag)} has the scope {scope}, which does not exist")


@check("condition-out-of-reach", Severity.WARNING)
def condition_out_of_reach(repository: Repository) -> Iterator[Problem]:
    """A condition, a repeat or a modifier names something that is never in the same force.

    The id exists, but only in a catalogue that neither this file nor any of its importers reaches. This is usually left
    over from copying an entry, and the condition always gives the same answer. One that looks at the whole roster is
    not reported, since an allied force may hold what it names.
    """
    for file in repository.complete_files:
        by_id = _by_named_id(file, table.QUERY_TAGS, "childId", table.CHILD_WORDS)
        for modifier in file.elements("modifier"):
            if modifier.attributes.get("field") == "category":
                by_id.setdefault(modifier.get("value"), []).append(modifier)

        for id, elements in by_id.items():
            if not _is_out_of_reach(id, file):
                continue
            target = file.game.named(id)[0]
            what = f"the {noun(target.tag)} {quoted(target)} of {file_of(target)}"
            for element in elements:
                if element.get("scope") != "roster" and not _ignores_child(element):
                    yield Problem(element, f"the {noun(element.tag)} names {what}, which is out of reach")


def _is_out_of_reach(id: str, file: FileIndex) -> bool:
    """Whether an id exists, but only in files that are never in one force with this file."""
    game = file.game
    targets = game.named(id)
    if not targets or id in game.unread_ids:
        return False
    for target in targets:
        # A catalogue that lacks an import may reach this file through it.
        if target.file in game.files_sharing_a_force[file] or target.file not in game.complete_files:
            return False
    return True


@check("dangling-modifier", Severity.ERROR)
def dangling_modifier(repository: Repository) -> Iterator[Problem]:
    """A modifier changes a constraint, a cost type or a characteristic that does not exist, or sets such a category.

    It does nothing, so the limit, price or keyword stays as it is written. This happens when a constraint is deleted
    and made again, which gives it a new id.
    """
    for file in repository.complete_files:
        game = file.game
        for modifier in file.elements("modifier"):
            fault = (
                _fault_of_field(modifier, game) or _fault_of_value(modifier, game) or _fault_of_affects(modifier, game)
            )
            if fault:
                yield Problem(modifier, f"the modifier {fault}")


def _fault_of_field(modifier: IndexedElement, game: GameIndex) -> str | None:
    field = modifier.get("field")
    if not field or field in table.MODIFIED_FIELDS or field in game.absent_ids:
        return None
    targets = game.named(field)
    if not targets:
        return f"changes {field}, which does not exist"
    if any(target.tag in _MODIFIABLE for target in targets):
        return None
    return f"changes the {noun(targets[0].tag)} {quoted(targets[0])}, which is no limit, cost or characteristic"


def _fault_of_value(modifier: IndexedElement, game: GameIndex) -> str | None:
    tags = _VALUE_TAGS.get(modifier.get("field"))
    if tags is None:
        return None
    value = modifier.get("value")
    if value not in ("", "none") and _is_nowhere(value, game):
        return f"names the {noun(tags[0])} {value}, which does not exist"
    return None


def _fault_of_affects(modifier: IndexedElement, game: GameIndex) -> str | None:
    for step in modifier.get("affects").split("."):
        # What follows an ending is a name, such as that of a profile type.
        if step in table.AFFECTS_ENDINGS:
            break
        is_id = step and step not in table.AFFECTS_STEPS and step not in table.CHILD_WORDS
        if is_id and _is_nowhere(step, game):
            return f"affects {step}, which does not exist"
    return None


@check("foreign-constraint", Severity.WARNING)
def foreign_constraint(repository: Repository) -> Iterator[Problem]:
    """A modifier changes a constraint of some other entry.

    Without `scope` or `affects` a modifier reaches only the entry that holds it, so this one does nothing. It was
    probably copied from that entry.
    """
    checked_files = set(repository.complete_files)
    for game in repository.games:
        for field, modifiers in game.modifiers_of.items():
            constraints = game.named(field)
            if not constraints or any(element.tag != "constraint" for element in constraints):
                continue
            for modifier in modifiers:
                file = modifier.file
                if file in checked_files and _misses_its_constraint(modifier, game):
                    # Of several with this id, one in the modifier's own file is the likeliest.
                    nearest = min(constraints, key=lambda constraint: constraint.file is not file)
                    holder = nearest.parent or file.root
                    yield Problem(modifier, f"the modifier changes {field}, a limit of {holder.path!r} and not its own")


def _misses_its_constraint(modifier: IndexedElement, game: GameIndex) -> bool:
    """Whether a modifier's constraint is not on its own entry, on that entry's target, or on a link to it."""
    owner = modifier.owner
    if is_scoped(modifier) or game.target(owner) is None:
        return False
    field = modifier.get("field")
    for holder in (*game.merged(owner), *game.links_to.get(owner.id, ())):
        for child in holder.children:
            if child.tag == "constraint" and child.id == field:
                return False
    return True
