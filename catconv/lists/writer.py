"""Write a transcript as the compact text that events ask for, or as a typed list. Both read back as the same roster.

5x Guards (62 pts): Banner              - Guards: [Banner, Sergeant, 4x Guard]
• 1x Sergeant: Rifle
• 4x Guard: 4 with Rifle
"""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby
from typing import Any

from catconv.engine.apps import NEW_RECRUIT
from catconv.exact import quotient, unmistakably_spelled
from catconv.formats.stored.schema import ARMY_LIST
from catconv.lists.dialects.attachments import FIELD, LEADING, SUPPORTING
from catconv.lists.dialects.ours import OURS
from catconv.lists.model import ATTACHED_TO, UNSTATED, Expectation, LineShape, ListItem, Target
from catconv.lists.pasted.lines import NESTED, read_lines
from catconv.lists.pasted.rows import Row
from catconv.lists.transcript import ItemKind, Transcript, TranscriptItem
from catconv.lists.unit_names import UnitNames
from catconv.names import is_same_name, singular

_DIVIDER = "+" * 47
_USABLE_AS_A_KEY = re.compile(r"[A-Za-z][A-Za-z /]*")

# A key of the header, and its value.
HeaderField = tuple[str, str]
# The key of a root selection, and which of its copies is meant.
_Copy = tuple[Hashable, int]


def as_yaml(transcript: Transcript, expectation: Expectation | None = None) -> str:
    """Return a transcript as a typed list, with what that expects."""
    # It loads YAML, which text does not need.
    from catconv.formats.yaml.writer import compact_yaml

    top: dict[str, Any] = {ARMY_LIST.version_key: ARMY_LIST.version}
    texts = {"game": transcript.game, "name": transcript.name, "faction": transcript.faction, "app": _app(transcript)}
    for key, text in texts.items():
        if text:
            top[key] = text
    if transcript.other_limits:
        top["limit"] = {} if transcript.limit is None else {"points": transcript.limit}
        top["limit"].update(transcript.other_limits)
    elif transcript.limit is not None:
        top["limit"] = transcript.limit
    if transcript.may_lack_an_attachment and not transcript.states_attachments:
        top["attachments"] = UNSTATED
    army = _with_targets(transcript, UnitNames.plainest)
    top["army"] = [yaml_value(item) for item in _join_alike(army)]
    if expectation:
        top["expect"] = expectation.as_written()
    return compact_yaml(top)


def count_attachments(transcript: Transcript) -> int:
    """Return the number of attachments that a list of this transcript states. Each is between two root selections."""
    units = list(_units_in(transcript.army))
    keys = {unit.key for unit in units}
    count = 0
    for unit in units:
        count += unit.item.count * len([joining for joining in unit.joins if joining.key in keys])
    return count


def _with_targets(
    transcript: Transcript, spell: Callable[[UnitNames[_Copy], _Copy, ListItem], str]
) -> tuple[TranscriptItem, ...]:
    """Return the army, with each character's item naming its unit in the words that `spell` finds for it."""
    if not count_attachments(transcript):
        return transcript.army
    items = {unit.key: unit.item for unit in _units_in(transcript.army)}
    names: UnitNames[_Copy] = UnitNames()
    for key, item in items.items():
        for copy in range(item.count):
            names.add((key, copy), [item.name], item.custom_name)

    def with_targets(written: TranscriptItem) -> TranscriptItem:
        if written.kind is ItemKind.FORCE:
            return written._replace(below=tuple(map(with_targets, written.below)))
        targets = []
        for key, association in written.joins:
            if key in items:
                targets.append(Target(spell(names, (key, 0), items[key]), association=association))
        return written._replace(item=written.item._replace(attached_to=tuple(targets)))

    return tuple(map(with_targets, transcript.army))


def _app(transcript: Transcript) -> str:
    """Return the app's name, or nothing for the usual one. The apps judge some rosters differently."""
    return "" if transcript.app is NEW_RECRUIT else transcript.app.name


def _join_alike(written: Iterable[TranscriptItem]) -> tuple[ListItem, ...]:
    """Return the items with their contents under them, and with neighbours that are alike joined into one."""
    items = [each.item._replace(items=_join_alike(each.below)) for each in written]
    joined = []
    # `0x Name` declines a default, so it is not joined to `1x Name`.
    for alike, run in groupby(items, key=lambda item: item._replace(count=min(item.count, 1))):
        joined.append(alike._replace(count=sum(item.count for item in run)))
    return tuple(joined)


def yaml_value(item: ListItem) -> str | dict[str, Any]:
    """Return an item, with all that is under it, as it stands in a typed list."""
    below = [yaml_value(each) for each in item.items]
    below += [{ATTACHED_TO: target.name} for target in item.attached_to]
    return {item.label: below} if below else item.label


def as_text(transcript: Transcript) -> str:
    """Return a transcript as a header, and a line for each unit and each kind of model."""
    lines = [_DIVIDER]
    for key, value in _header_fields(transcript):
        if value:
            lines.append(f"+ {key}: {' '.join(value.split())}")
    lines += [_DIVIDER, ""]
    army = _with_targets(transcript, UnitNames.numbered)
    below_the_header = [each for each in army if not _fits_the_header(each)]
    lines += _army_lines(below_the_header, level=0)
    # A force has an empty line before it, and so has the end of the header.
    text = "\n".join([*lines, ""]).replace("\n\n\n", "\n\n")
    return "".join(map(_printable, text))


def _printable(character: str) -> str:
    return character if character == "\n" or character.isprintable() else " "


def _header_fields(transcript: Transcript) -> Iterator[HeaderField]:
    yield "LIST NAME", transcript.name
    yield "GAME", transcript.game
    yield "FACTION KEYWORD", transcript.faction
    for setting in transcript.army:
        if _fits_the_header(setting):
            yield setting.item.name.upper(), _phrase(setting.below)
    yield "TOTAL ARMY POINTS", f"{unmistakably_spelled(transcript.total)}pts"
    if transcript.limit is not None:
        yield "POINTS LIMIT", f"{unmistakably_spelled(transcript.limit)}pts"
    for cost_name, limit in transcript.other_limits:
        yield f"LIMIT OF {cost_name}", unmistakably_spelled(limit)
    yield from _summary_fields(_units_in(transcript.army))
    # Text that has no word of attachments is taken for that of an app which prints none.
    if transcript.may_lack_an_attachment and transcript.states_attachments and not count_attachments(transcript):
        yield FIELD, "none"
    yield "NUMBER OF UNITS", str(count_units(transcript))
    yield "RULES OF", _app(transcript)
    yield "FORMAT", f"catconv {ARMY_LIST.version}"


def _fits_the_header(written: TranscriptItem) -> bool:
    """Return whether an item is a setting that reads back the same from a field, `+ NAME: choices`."""
    if written.kind is not ItemKind.SETTING or not written.below:
        return False
    item = written.item
    if item.label != item.name or not _USABLE_AS_A_KEY.fullmatch(item.name):
        return False
    [line, *_] = read_lines([Row(0, f"+ {item.name}: {_phrase(written.below)}")], OURS)
    return line.shape is LineShape.FIELD and not any(map(_needs_a_line, written.below))


def count_units(transcript: Transcript) -> int:
    """Return the number of units in a transcript, in all of its forces."""
    return sum(unit.item.count for unit in _units_in(transcript.army))


def count_printed(transcript: Transcript) -> int:
    """Return how many items the text of a transcript has under its units, which it prints once for each copy."""
    return sum(unit.item.count * len(list(unit.walk())) for unit in _units_in(transcript.army))


def _units_in(army: Iterable[TranscriptItem]) -> Iterator[TranscriptItem]:
    for each in army:
        if each.kind is ItemKind.FORCE:
            yield from _units_in(each.below)
        elif each.kind is not ItemKind.SETTING:
            yield each


def _summary_fields(units: Iterable[TranscriptItem]) -> list[HeaderField]:
    """Return the fields in which organisers look for the warlord and the enhancements."""
    warlords = []
    enhancements = []
    for unit in units:
        for each in unit.walk():
            if not each.item.count:
                continue
            if singular(each.item.name) == singular("WARLORD"):
                warlords.append(("WARLORD", unit.item.name))
            if any(singular(group).endswith(singular("ENHANCEMENT")) for group in each.groups):
                enhancements.append(("ENHANCEMENT", f"{each.item.name} (on {unit.item.name})"))
    return [*warlords, *enhancements]


def _army_lines(army: Iterable[TranscriptItem], level: int) -> Iterator[str]:
    """Yield the lines of the settings, then those of the units, and then those of the forces."""
    for each in sorted(army, key=lambda each: (each.kind is not ItemKind.SETTING, each.kind is ItemKind.FORCE)):
        if each.kind is ItemKind.FORCE:
            yield ""
            yield f"++ {NESTED * level}{each.item.label} [{unmistakably_spelled(each.points)} pts] ++"
            yield from _army_lines(each.below, level + 1)
        elif each.kind is ItemKind.SETTING:
            yield from _item_lines(each.item.label, each)
        else:
            yield from _unit_lines(each)


def _unit_lines(unit: TranscriptItem) -> Iterator[str]:
    """Yield the lines of each copy of a unit. The count before a unit is that of its models."""
    for _ in range(unit.item.count):
        price = quotient(unit.points, unit.item.count)
        head = _counted_label(unit.item, max(unit.count_models(), 1))
        yield from _item_lines(f"{head} ({unmistakably_spelled(price)} pts)", unit)
        for target in unit.item.attached_to:
            yield f"{SUPPORTING if is_same_name(target.association, SUPPORTING) else LEADING} {target.name}"


def _item_lines(head: str, written: TranscriptItem, margin: str = "", each_with: str = "") -> Iterator[str]:
    """Yield a line with an item's wargear after its head, and under that a line for each kind of model in it."""
    wargear = _phrase(each for each in written.below if not _needs_a_line(each))
    yield f"{head}: {each_with}{wargear}" if wargear else head
    for each in written.below:
        if _needs_a_line(each):
            count = each.item.count
            its_head = f"{margin}• {_counted_label(each.item, count)}"
            yield from _item_lines(its_head, _with_totals(each), margin + "    ", f"{count} with " if count > 1 else "")


def _counted_label(item: ListItem, count: int) -> str:
    """Return an item's label with this count, which is written even if it is 1."""
    without_count = item._replace(count=1).label.removeprefix("1x ")
    return f"{count}x {without_count}"


def _with_totals(written: TranscriptItem) -> TranscriptItem:
    """Return an item with totals as the counts of the lines below it, as they are in the apps' own text."""
    below = []
    for part in written.below:
        if _needs_a_line(part):
            total = part.item.count * written.item.count
            part = part._replace(item=part.item._replace(count=total))
        below.append(part)
    return written._replace(below=tuple(below))


def _needs_a_line(written: TranscriptItem) -> bool:
    """Return whether an item is a model or holds one. Each of those has a line of its own."""
    return any(each.kind is ItemKind.MODEL for each in written.walk())


def _phrase(written: Iterable[TranscriptItem]) -> str:
    """Return items on one line: `a, 2x b (c, d)`."""
    parts = []
    for each in written:
        if each.below:
            parts.append(f"{each.item.label} ({_phrase(each.below)})")
        else:
            parts.append(each.item.label)
    return ", ".join(parts)
