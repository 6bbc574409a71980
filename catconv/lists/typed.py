"""Read an army list that is typed in YAML."""

from collections.abc import Iterable, Iterator
from typing import Any

from catconv.errors import CatconvError
from catconv.exact import Number, parse_limit
from catconv.formats.schema import ARMY_LIST, check_stored
from catconv.formats.yaml.parser import YamlList, YamlMap, load_typed_yaml
from catconv.lists.dialects.record import TYPED
from catconv.lists.model import ATTACHED_TO, UNSTATED, ArmyList, ListItem, Target
from catconv.names import folded


def read_typed_list(text: str, file: str) -> ArmyList:
    """Return the army list in a YAML file, or raise `CatconvError` with the line of the mistake."""
    top = _with_standard_keys(load_typed_yaml(text, file), file)
    # Whatever stands under `army` can be read as items, so the schema, which is slow, need not descend into it.
    check_stored(_without_items(top), ARMY_LIST, file)

    limit = None
    other_limits = []
    written_limit = top.get("limit")
    if isinstance(written_limit, YamlMap):
        for cost_name in written_limit:
            other_limits.append((cost_name, _read_limit(written_limit, cost_name, file)))
    elif written_limit is not None:
        limit = _read_limit(top, "limit", file)

    items = tuple(_read_items(top.spellings.get("army", top["army"]), top.lines["army"]))
    _check_attachments(items, file)
    return ArmyList(
        file,
        items,
        TYPED,
        game=_text_of(top, "game"),
        name=_text_of(top, "name"),
        faction=_text_of(top, "faction"),
        app=_text_of(top, "app"),
        faction_line=top.lines.get("faction"),
        limit=limit,
        other_limits=tuple(other_limits),
        states_attachments=top.get("attachments") != UNSTATED,
    )


def _with_standard_keys(top: Any, file: str) -> Any:
    """Return the top mapping with its keys in the schema's letter case, since phones capitalise each line."""
    if not isinstance(top, YamlMap):
        return top
    standard = YamlMap(top.line)
    for written, value in top.items():
        key = written.strip().lower().replace("formatversion", "formatVersion")
        if key in standard:
            raise CatconvError(f"has the key {key!r} twice", file, top.lines[written])
        standard[key] = value
        standard.lines[key] = top.lines[written]
        if written in top.spellings:
            standard.spellings[key] = top.spellings[written]
    return standard


def _without_items(top: Any) -> Any:
    if not isinstance(top, YamlMap) or "army" not in top:
        return top
    shallow = YamlMap(top.line)
    shallow.update(top, army=[])
    shallow.lines = top.lines
    return shallow


def _read_items(value: Any, line: int) -> Iterator[ListItem]:
    """Yield the items in a YAML value: those of a list, one for each key of a mapping, or one for a name."""
    if isinstance(value, YamlList):
        for index, each in enumerate(value):
            yield from _read_items(value.spellings.get(index, each), value.lines[index])
    elif isinstance(value, YamlMap):
        for key, below in value.items():
            item = ListItem.parse(key, value.lines[key])
            items = _read_items(value.spellings.get(key, below), value.lines[key])
            yield _with_items(item, items)
    elif value and value.strip():
        yield ListItem.parse(value, line)


def _with_items(item: ListItem, below: Iterable[ListItem]) -> ListItem:
    """Return an item with what stands under it, of which each `attached to: Name` gives a target."""
    items = []
    targets = []
    for each in below:
        if _gives_targets(each):
            targets += [Target(target.label, target.line) for target in each.items]
        else:
            items.append(each)
    return item._replace(items=tuple(items), attached_to=tuple(targets))


def _gives_targets(item: ListItem) -> bool:
    return bool(item.items) and folded(item.label) == folded(ATTACHED_TO)


def _check_attachments(items: Iterable[ListItem], file: str) -> None:
    """Refuse an `attached to` that stands under no unit."""
    for item in items:
        if _gives_targets(item):
            raise CatconvError(f"`{ATTACHED_TO}` must stand under the character that joins a unit", file, item.line)


def _text_of(mapping: YamlMap, key: str) -> str:
    """Return the scalar under a key as it was typed, or nothing if there is none."""
    text: str = mapping.spellings.get(key) or mapping.get(key) or ""
    return text.strip()


def _read_limit(mapping: YamlMap, key: str, file: str) -> Number:
    try:
        return parse_limit(_text_of(mapping, key))
    except ValueError as error:
        raise CatconvError(f"the limit {error}", file, mapping.lines[key]) from None
