"""An army list in YAML."""

from collections.abc import Iterator
from typing import Any

from catconv.errors import CatconvError
from catconv.exact import Number, parse_number
from catconv.formats.schema import check_schema
from catconv.formats.yaml.parser import YamlList, YamlMap, load_yaml
from catconv.lists.model import ArmyList, ListItem, check_format
from catconv.lists.pasted.lines import number_of_points


def typed_list(content: bytes, file: str) -> ArmyList:
    top = _with_plain_keys(load_yaml(content, file), file)
    if isinstance(top, dict) and isinstance(version := top.get("formatVersion"), int):
        check_format(version, file)
    # Whatever stands under `army` can be read as items, so the schema, which is slow, need not descend into it.
    check_schema(_without_items(top), "army-list.schema.json", file)
    limit = top.get("limit")
    limits = limit if isinstance(limit, YamlMap) else {}
    return ArmyList(
        file,
        tuple(_items(top["army"], top.lines["army"])),
        game=_text(top.get("game")),
        name=_text(top.get("name")),
        faction=_text(top.get("faction")),
        app=_text(top.get("app")),
        faction_line=top.lines.get("faction"),
        limit=None if limit is None or limit is limits else _limit(limit, file, top.lines["limit"]),
        other_limits=tuple((name, _limit(value, file, top.lines["limit"])) for name, value in limits.items()),
    )


def _with_plain_keys(top: Any, file: str) -> Any:
    if not isinstance(top, YamlMap):
        return top
    plain = YamlMap()
    plain.line, plain.lines = top.line, {}
    for written, value in top.items():
        key = written.strip().lower().replace("formatversion", "formatVersion")
        if key in plain:
            raise CatconvError(f"has the key {key!r} twice", file, top.lines[written])
        plain[key], plain.lines[key] = value, top.lines[written]
    return plain


def _without_items(top: Any) -> Any:
    if not isinstance(top, YamlMap) or "army" not in top:
        return top
    shallow = YamlMap({**top, "army": []})
    shallow.line, shallow.lines = top.line, top.lines
    return shallow


def _items(value: Any, line: int) -> Iterator[ListItem]:
    if isinstance(value, YamlList):
        for each, each_line in zip(value, value.lines, strict=True):
            yield from _items(each, each_line)
    elif isinstance(value, YamlMap):
        for key, below in value.items():
            yield ListItem.parse(key, value.lines[key])._replace(items=tuple(_items(below, value.lines[key])))
    elif _text(value):
        yield ListItem.parse(_text(value), line)


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()


def _limit(value: object, file: str, line: int) -> Number:
    limit = number_of_points(value) if isinstance(value, str) else parse_number(repr(value))
    if limit is None:
        raise CatconvError(f"the limit {value!r} is not a number", file, line)
    return limit
