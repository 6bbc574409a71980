"""Read an army list that is typed in YAML."""

from collections.abc import Iterable, Iterator
from typing import Any

from catconv.errors import CatconvError
from catconv.exact import Number, parse_amount, parse_limit
from catconv.findings import Verdict
from catconv.formats.stored.schema import ARMY_LIST, check_stored
from catconv.formats.yaml.parser import YamlList, YamlMap, load_typed_yaml
from catconv.lists.dialects.record import TYPED
from catconv.lists.model import ATTACHED_TO, UNSTATED, ArmyList, Expectation, ListItem, Target
from catconv.names import folded


def read_typed_list(text: str, file: str) -> ArmyList:
    """Return the army list in a YAML file, or raise `CatconvError` with the line of the mistake."""
    top = _with_standard_keys(load_typed_yaml(text, file), file)
    expect = _take_expect(top)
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
        expect=expect,
    )


def read_typed_items(text: str, file: str) -> tuple[ListItem, ...]:
    """Return the items in YAML that could stand under a list's `army`, such as `3x Scout: [Carbine]`."""
    value = load_typed_yaml(text, file)
    if not isinstance(value, YamlList | YamlMap | str):
        value = text  # A name that YAML takes for a number or the like.
    return tuple(_read_items(value, line=1))


def read_expectation(expect: YamlMap, file: str) -> Expectation:
    """Return what an `ArmyList.expect` says, or raise `CatconvError` with the line of the mistake."""
    line = expect.line
    written = _with_standard_keys(expect["expect"], file)
    if isinstance(written, YamlMap) and isinstance(written.get("verdict"), str):
        written["verdict"] = written["verdict"].strip().lower()
    top = YamlMap(line)
    top.update(army=[], expect=written)
    top.lines["expect"] = line
    check_stored(top, ARMY_LIST, file)
    if not written:
        return Expectation(line=line)

    verdict = Verdict(written["verdict"]) if "verdict" in written else None
    points = None
    if "points" in written:
        points = parse_amount(_text_of(written, "points"))
        if points is None:
            reason = f"expect.points: {_text_of(written, 'points')!r} is not a number"
            raise CatconvError(reason, file, written.lines["points"])
    return Expectation(verdict, points, _error_names(written), line)


def _take_expect(top: Any) -> YamlMap | None:
    """Move the key `expect`, if there is one, from the top mapping to one of its own."""
    if not isinstance(top, YamlMap) or "expect" not in top:
        return None
    taken = YamlMap(top.lines["expect"])
    taken["expect"] = top.pop("expect")
    return taken


def _error_names(written: YamlMap) -> tuple[str, ...]:
    """Return the names under `errors` as they were typed, since an id or a rule may look like a number."""
    if "errors" not in written:
        return ()
    names = written["errors"]
    if not isinstance(names, YamlList):
        return (_text_of(written, "errors"),)
    return tuple(names.spellings.get(index, name).strip() for index, name in enumerate(names))


def _with_standard_keys(top: Any, file: str) -> Any:
    """Return a mapping with its keys in the schema's letter case, since phones capitalise each line."""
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
