"""Read an army list that is typed in YAML."""

from collections.abc import Iterator
from typing import Any

from catconv.errors import CatconvError
from catconv.exact import Number, parse_number
from catconv.formats.schema import ARMY_LIST, check_stored
from catconv.formats.yaml.parser import YamlList, YamlMap, load_yaml
from catconv.lists.model import ArmyList, ListItem
from catconv.lists.pasted.lines import number_of_points


def read_typed_list(content: bytes, file: str) -> ArmyList:
    """Return the army list in a YAML file, or raise `CatconvError` with the line of the mistake."""
    top = _with_standard_keys(load_yaml(content, file), file)
    # Whatever stands under `army` can be read as items, so the schema, which is slow, need not descend into it.
    check_stored(_without_items(top), ARMY_LIST, file)

    limit = None
    other_limits = []
    written_limit = top.get("limit")
    if isinstance(written_limit, YamlMap):
        for cost_name, value in written_limit.items():
            other_limits.append((cost_name, _read_limit(value, file, top.lines["limit"])))
    elif written_limit is not None:
        limit = _read_limit(written_limit, file, top.lines["limit"])

    return ArmyList(
        file,
        tuple(_read_items(top["army"], top.lines["army"])),
        game=_as_text(top.get("game")),
        name=_as_text(top.get("name")),
        faction=_as_text(top.get("faction")),
        app=_as_text(top.get("app")),
        faction_line=top.lines.get("faction"),
        limit=limit,
        other_limits=tuple(other_limits),
    )


def _with_standard_keys(top: Any, file: str) -> Any:
    """Return the top mapping with its keys in the schema's letter case, since phones capitalise each line."""
    if not isinstance(top, YamlMap):
        return top
    standard = YamlMap()
    standard.line = top.line
    standard.lines = {}
    for written, value in top.items():
        key = written.strip().lower().replace("formatversion", "formatVersion")
        if key in standard:
            raise CatconvError(f"has the key {key!r} twice", file, top.lines[written])
        standard[key] = value
        standard.lines[key] = top.lines[written]
    return standard


def _without_items(top: Any) -> Any:
    if not isinstance(top, YamlMap) or "army" not in top:
        return top
    shallow = YamlMap({**top, "army": []})
    shallow.line = top.line
    shallow.lines = top.lines
    return shallow


def _read_items(value: Any, line: int) -> Iterator[ListItem]:
    """Yield the items in a YAML value: those of a list, one for each key of a mapping, or one for a name."""
    if isinstance(value, YamlList):
        for each, its_line in zip(value, value.lines, strict=True):
            yield from _read_items(each, its_line)
    elif isinstance(value, YamlMap):
        for key, below in value.items():
            item = ListItem.parse(key, value.lines[key])
            yield item._replace(items=tuple(_read_items(below, value.lines[key])))
    elif _as_text(value):
        yield ListItem.parse(_as_text(value), line)


def _as_text(value: object) -> str:
    return "" if value is None else str(value).strip()


def _read_limit(value: object, file: str, line: int) -> Number:
    limit = number_of_points(value) if isinstance(value, str) else parse_number(repr(value))
    if limit is None:
        raise CatconvError(f"the limit {value!r} is not a number", file, line)
    return limit
