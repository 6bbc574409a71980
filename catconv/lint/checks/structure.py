"""Files that do not parse, and elements and values that the format does not have."""

import re
from collections.abc import Callable, Iterator

from catconv.errors import CatconvError
from catconv.exact import parse_number
from catconv.findings import Location, Severity
from catconv.formats.kinds import item_name
from catconv.formats.table import TAGS, Attribute, AttributeType, shape
from catconv.lint.check import Problem, check, noun, once_a_file
from catconv.lint.index import FileIndex, IndexedElement
from catconv.lint.repository import Repository
from catconv.names import did_you_mean

# A row of `=` may also underline a heading in a rule's text, so it counts only between elements.
_MARKER = re.compile(rb"\n(?=<{7}\s|>{7}\s|(?:&lt;){7} |(?:&gt;){7} |={7}\r?\n(?:\s*<[^/]|\s+</))")
_KNOWN_ATTRIBUTES = frozenset(name for tag in TAGS for name in shape(tag).attributes) | {"xmlns"}
_WITHOUT_VALUE = ("instanceOf", "notInstanceOf", "always", "never", "before", "after")
_ARITHMETIC = ("set", "increment", "decrement", "multiply", "divide", "floor", "ceil")


def _is_conflict(error: CatconvError) -> bool:
    return "conflict markers" in error.reason


@check("malformed-file", Severity.ERROR)
def malformed_file(repository: Repository) -> Iterator[Problem]:
    """A file cannot be read as a game system or a catalogue.

    Players lose the faction, or every faction if the file is a library. The other files are still checked, except for
    their references into this one.
    """
    for error in repository.unreadable:
        if repository.wants(error.file) and not _is_conflict(error):
            yield Problem(Location(error.file or "", error.line or 1), re.sub(r" at line \d+", "", error.reason))
    for file in repository.files:
        for item, key in file.misshapen:
            if _is_known(item, key):
                wanted = "a single value" if key in _KNOWN_ATTRIBUTES and key != "repeats" else "a list of objects"
                yield Problem(item, f"{key!r} must be {wanted}")


@check("merge-marker", Severity.ERROR)
def merge_marker(repository: Repository) -> Iterator[Problem]:
    """A line that git writes around a conflict is still in the file.

    The file may even load, but the merge was not finished: one side's work may be missing, or both sides may be there.
    """
    for error in repository.unreadable:
        if repository.wants(error.file) and _is_conflict(error):
            yield Problem(Location(error.file or "", error.line), "has the markers of a merge conflict")
    for file in repository.files:
        text, line, counted = file.text_by_lines, 1, 0
        for marker in _MARKER.finditer(text):
            line += text.count(b"\n", counted, marker.start() + 1)
            counted = marker.start() + 1
            yield Problem(Location(file.source.file, line), "has a leftover marker of a merge conflict")


@check("unknown-element", Severity.WARNING)
def unknown_element(repository: Repository) -> Iterator[Problem]:
    """An element is not one that the format has in this place.

    The apps skip it and all inside it. It is a typing mistake, or a feature of New Recruit that catconv does not know
    yet. Each name is reported once a file.
    """
    for file in repository.files:
        strays = [wrapper for (tag, name), wrapper in file.wrappers.items() if _is_stray(tag, name)]
        strays += [item for tag, items in file.by_tag.items() for item in _misplaced(tag, items)]
        outermost = [item for item in strays if item.parent and not any(map(_is_unknown, item.parent.lineage()))]
        for item, _, more in once_a_file((item, item.tag) for item in outermost):
            assert item.parent is not None
            expected = shape(item.parent.tag).children if item.tag == item.container else [item_name(item.container)]
            yield Problem(
                item, f"the element {item.tag!r} does not belong here{did_you_mean(item.tag, expected)}", more
            )


def _is_stray(tag: str, child: str) -> bool:
    return tag in TAGS and child not in shape(tag).children and child not in ("comment", "xmlns")


def _misplaced(tag: str, items: list[IndexedElement]) -> list[IndexedElement]:
    wrong = {container for container in {item.container for item in items} if not _holds(container, tag)}
    return [item for item in items if item.container in wrong and not _is_in_stray(item)] if wrong else []


def _holds(container: str, tag: str) -> bool:
    # An old release of New Recruit wrote `sharedRule` in `sharedRules`.
    return item_name(container) in (tag, item_name(f"{tag}s"))


def _is_in_stray(item: IndexedElement) -> bool:
    return item.parent is not None and _is_stray(item.parent.tag, item.container)


def _is_unknown(item: IndexedElement) -> bool:
    return item.tag not in TAGS or _is_in_stray(item)


@check("unknown-attribute", Severity.WARNING)
def unknown_attribute(repository: Repository) -> Iterator[Problem]:
    """An attribute is not one that any element of the format has.

    The apps ignore it. It is a typing mistake, or a feature of New Recruit that catconv does not know yet. Each name is
    reported once a file.
    """
    for file in repository.files:
        found = [(item, key) for item, key in file.misshapen if item.tag in TAGS and not _is_known(item, key)]
        for _, items in _known_items(file):
            if unknown := set().union(*[item.attributes for item in items]) - _KNOWN_ATTRIBUTES:
                found += [(item, name) for item in items for name in item.attributes if name in unknown]
        for item, name, more in once_a_file(pair for pair in found if not pair[1].startswith("{")):
            hint = did_you_mean(name, shape(item.tag).attributes)
            yield Problem(item, f"the {noun(item.tag)} has the unknown attribute {name!r}{hint}", more)


def _is_known(item: IndexedElement, key: str) -> bool:
    return key in _KNOWN_ATTRIBUTES or (item.tag in TAGS and key in shape(item.tag).containers)


def _known_items(file: FileIndex) -> list[tuple[str, list[IndexedElement]]]:
    return [(tag, items) for tag, items in file.by_tag.items() if tag in TAGS]


def _bad_values(
    repository: Repository, is_judged: Callable[[Attribute], bool], is_good: Callable[[Attribute, str], bool]
) -> Iterator[tuple[IndexedElement, Attribute]]:
    """A file has few distinct values of one attribute, so each is judged once. An empty one counts as absent."""
    for file in repository.files:
        for tag, items in _known_items(file):
            for attribute in filter(is_judged, shape(tag).attributes.values()):
                name = attribute.name
                values = {item.attributes.get(name) for item in items}
                if bad := {value for value in values if value and not is_good(attribute, value)}:
                    yield from ((item, attribute) for item in items if item.get(name) in bad)


def _choices(attribute: Attribute) -> tuple[str, ...]:
    return ("true", "false", "1", "0") if attribute.type is AttributeType.BOOLEAN else attribute.choices


@check("unknown-value", Severity.WARNING)
def unknown_value(repository: Repository) -> Iterator[Problem]:
    """A `type` is not one that the element can have, or a flag is neither true nor false.

    The apps skip a constraint, condition or modifier of such a type. It is a typing mistake, or a feature of New
    Recruit that catconv does not know yet.
    """
    for item, attribute in _bad_values(repository, lambda each: bool(_choices(each)), lambda a, v: v in _choices(a)):
        value = item.get(attribute.name)
        hint = did_you_mean(value, _choices(attribute))
        yield Problem(
            item,
            f"the {noun(item.tag)} has the unknown {attribute.name} {value!r}{hint}",
            (f"it may be: {', '.join(_choices(attribute))}",),
        )


@check("not-a-number", Severity.ERROR)
def not_a_number(repository: Repository) -> Iterator[Problem]:
    """A cost, a limit or another value that must be a number is not one.

    BattleScribe refuses the file, and elsewhere the price or the limit is lost.
    """
    numeric = (AttributeType.INTEGER, AttributeType.DECIMAL)
    found = _bad_values(repository, lambda each: each.type in numeric, lambda _, value: parse_number(value) is not None)
    for item, attribute in found:
        if attribute.name != "value" or item.get("type") not in _WITHOUT_VALUE:
            yield Problem(item, f"the {noun(item.tag)}'s {attribute.name} {item.get(attribute.name)!r} is not a number")
    for game in repository.games:
        for field, modifiers in game.modifiers_of.items():
            if any(item.tag in ("costType", "constraint") for item in game.named(field)):
                for modifier in modifiers:
                    if _lacks_a_number(modifier) and repository.wants(modifier.file.source.file):
                        yield Problem(modifier, f"the modifier's value {modifier.get('value')!r} is not a number")


def _lacks_a_number(modifier: IndexedElement) -> bool:
    return parse_number(modifier.get("value")) is None and modifier.get("type") in _ARITHMETIC


@check("missing-attribute", Severity.ERROR)
def missing_attribute(repository: Repository) -> Iterator[Problem]:
    """An element lacks an attribute without which it cannot work, such as a link's `targetId`.

    What the XML schema requires and the apps do without, such as the name of a group, is not reported.
    """
    for file in repository.files:
        for tag, items in _known_items(file):
            for name in (name for name, attribute in shape(tag).attributes.items() if attribute.required):
                for item in [item for item in items if not item.attributes.get(name)]:
                    if _cannot_work_without(item, name):
                        yield Problem(item, f"the {noun(tag)} has no {name}")


def _cannot_work_without(item: IndexedElement, name: str) -> bool:
    if name in ("name", "gameSystemId") or any(map(_is_unknown, item.lineage())):
        return False
    return name != "value" or item.get("type") not in _WITHOUT_VALUE
