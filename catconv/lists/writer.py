"""A roster as the compact text that events ask for, or as a YAML army list. Both read back as the same roster."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from catconv.engine.apps import NEW_RECRUIT
from catconv.exact import Number, quotient, spelled
from catconv.lists.model import FORMAT_VERSION, ListItem
from catconv.lists.pasted.lines import NESTED
from catconv.lists.pasted.parser import (
    APP,
    FACTION,
    FORMAT,
    GAME,
    LIMIT,
    NAME,
    OTHER_LIMIT,
    REPEATED,
    TOTAL,
    UNITS,
    is_reserved,
)
from catconv.lists.transcript import Transcript, TranscriptItem
from catconv.names import singular

_RULE = "+" * 47
_WIDTH = 110
_PLAIN_YAML = re.compile(r"""[^\W\d_][\w .'’"()/&!+*-]*(?<! )|\d+x [\w .'’"()/&!+*-]*(?<! )""")
_YAML_WORDS = frozenset({"true", "false", "null", "yes", "no", "on", "off", "y", "n"})
_PLAIN_KEY = re.compile(r"[A-Za-z][A-Za-z /]*")


def as_yaml(transcript: Transcript) -> str:
    lines = [f"formatVersion: {FORMAT_VERSION}"]
    head = {"game": transcript.game, "name": transcript.name, "faction": transcript.faction, "app": _app(transcript)}
    lines += [f"{key}: {_scalar(value)}" for key, value in head.items() if value]
    if transcript.other_limits:
        limits = [*([] if transcript.limit is None else [("points", transcript.limit)]), *transcript.other_limits]
        lines += ["limit:", *(f"  {_scalar(name)}: {spelled(limit)}" for name, limit in limits)]
    elif transcript.limit is not None:
        lines.append(f"limit: {spelled(transcript.limit)}")
    return "\n".join([*lines, "army:", *_yaml_lines(_items(transcript.army), "  "), ""])


def _app(transcript: Transcript) -> str:
    """The apps judge some rosters differently, so a list that is not for the usual one says so."""
    return "" if transcript.app is NEW_RECRUIT else transcript.app.name


def _items(written: Iterable[TranscriptItem]) -> tuple[ListItem, ...]:
    """Neighbours that are alike become one item."""
    items = (each.item._replace(items=_items(each.below)) for each in written)
    runs = groupby(items, key=lambda item: item._replace(count=item.count > 0))
    return tuple(alike._replace(count=sum(item.count for item in run)) for alike, run in runs)


def _yaml_lines(items: tuple[ListItem, ...], margin: str) -> Iterator[str]:
    for item in items:
        start = f"{margin}- {_scalar(item.label)}"
        inline = f"{start}: [{', '.join(_scalar(each.label) for each in item.items)}]"
        if not item.items:
            yield start
        elif len(inline) <= _WIDTH and not any(each.items for each in item.items):
            yield inline
        else:
            yield f"{start}:"
            yield from _yaml_lines(item.items, margin + "    ")


def _scalar(text: str) -> str:
    if _PLAIN_YAML.fullmatch(text) and text.lower() not in _YAML_WORDS:
        return text
    # A string in JSON is one in YAML, but YAML also refuses some control characters that JSON lets through.
    return "".join(
        each if each.isprintable() else f"\\U{ord(each):08x}" for each in json.dumps(text, ensure_ascii=False)
    )


def as_text(transcript: Transcript) -> str:
    boxed = [each for each in transcript.army if _fits_the_box(each)]
    fields = [
        (NAME, transcript.name),
        (GAME, transcript.game),
        (FACTION, transcript.faction),
        *((each.item.name.upper(), _phrase(each.below)) for each in boxed),
        (TOTAL, _points(transcript.total, "")),
        (LIMIT, "" if transcript.limit is None else _points(transcript.limit, "")),
        *((OTHER_LIMIT + name, spelled(limit)) for name, limit in transcript.other_limits),
        *_repeated(list(_units(transcript.army))),
        (APP, _app(transcript)),
        (FORMAT, f"catconv {FORMAT_VERSION}"),
    ]
    box = [_RULE, *(f"+ {key}: {' '.join(value.split())}" for key, value in fields if value), _RULE]
    body = _text_lines([each for each in transcript.army if not _fits_the_box(each)], 0)
    text = "\n".join([*box, "", *body, ""]).replace("\n\n\n", "\n\n")
    return "".join(each if each == "\n" or each.isprintable() else " " for each in text)


def _fits_the_box(written: TranscriptItem) -> bool:
    item = written.item
    is_plain = item.label == item.name and _PLAIN_KEY.fullmatch(item.name) and not is_reserved(item.name)
    return written.kind == "setting" and bool(is_plain and written.below) and not any(map(_needs_a_line, written.below))


def _units(army: Iterable[TranscriptItem]) -> Iterator[TranscriptItem]:
    for each in army:
        if each.kind == "force":
            yield from _units(each.below)
        elif each.kind != "setting":
            yield each


def _repeated(units: list[TranscriptItem]) -> Iterator[tuple[str, str]]:
    """The fields in which organisers look for what the units below have."""
    leader, upgrade = REPEATED[:2]
    chosen = [(unit.item.name, each) for unit in units for each in unit.walk() if each.item.count]
    yield from ((leader, unit) for unit, each in chosen if singular(each.item.name) == singular(leader))
    for unit, each in chosen:
        if any(singular(group).endswith(singular(upgrade)) for group in each.groups):
            yield upgrade, f"{each.item.name} (on {unit})"
    yield UNITS, str(sum(unit.item.count for unit in units))


def _text_lines(army: Iterable[TranscriptItem], level: int) -> Iterator[str]:
    for each in sorted(army, key=lambda each: (each.kind != "setting", each.kind == "force")):
        if each.kind == "force":
            yield from ("", f"++ {NESTED * level}{each.item.label} [{_points(each.points, ' ')}] ++")
            yield from _text_lines(each.below, level + 1)
        elif each.kind == "setting":
            yield from _with_contents(each.item.label, each, "")
        else:
            label = each.item._replace(count=1).label.removeprefix("1x ")
            head = f"{each.models() or 1}x {label} ({_points(quotient(each.points, each.item.count or 1), ' ')})"
            for _ in range(each.item.count):
                yield from _with_contents(head, each, "")


def _with_contents(head: str, written: TranscriptItem, margin: str, each_has: str = "") -> Iterator[str]:
    inline = _phrase(each for each in written.below if not _needs_a_line(each))
    yield f"{head}: {each_has}{inline}" if inline else head
    for each in filter(_needs_a_line, written.below):
        count = each.item.count
        label = each.item.label if count != 1 else f"1x {each.item.label.removeprefix('1x ')}"
        # Counts on the lines below a model are totals, as they are in the apps' own text.
        scaled = each._replace(below=tuple(_times(part, count) if _needs_a_line(part) else part for part in each.below))
        yield from _with_contents(f"{margin}• {label}", scaled, margin + "    ", f"{count} with " if count > 1 else "")


def _times(written: TranscriptItem, count: int) -> TranscriptItem:
    return written._replace(item=written.item._replace(count=written.item.count * count))


def _needs_a_line(written: TranscriptItem) -> bool:
    """A model has a line of its own, and so has whatever holds one."""
    return any(each.kind == "model" for each in written.walk())


def _phrase(written: Iterable[TranscriptItem]) -> str:
    return ", ".join(each.item.label + (f" ({_phrase(each.below)})" if each.below else "") for each in written)


def _points(points: Number, gap: str) -> str:
    return f"{spelled(points)}{gap}pts"
