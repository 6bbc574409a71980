"""Read two of a weapon where the data has room for only one of that name, and the datasheet does have two.

2x Flamer       one `Flamer`, if the dialect knows that this unit has them as a pair
2x Flamer       a `Flamer` and a `Carrier flamer`, if the data names the second mount after the unit
3x Flamer       stays three, and is too many
"""

from catconv.lists.loadouts.text.unit_text import Reading, UnitText
from catconv.names import find_named, singular


def read_pairs(text: UnitText) -> None:
    """Change each of a lone model's counts of two to the entries that the data has for that pair."""
    if text.unit.type != "model" or not text.reader.dialect.pairs:
        return
    for key, item in list(text.counts.items()):
        if item.count != 2:
            continue
        second_mounts = text.reader.entries_named(f"{text.unit.name} {item.name}")
        if not (second_mounts or _is_a_pair(text, key)) or not _has_room_for_only_one(text, item.name):
            continue
        text.counts[key] = item._replace(count=1)
        if second_mounts:
            second = second_mounts[0].name
            text.counts.add(item._replace(name=second, count=1))
            text.readings.append(Reading(item, f"{item.name!r} and {second!r}"))
        else:
            text.readings.append(Reading(item, "the data's one entry for that pair"))


def _is_a_pair(text: UnitText, key: str) -> bool:
    unit = singular(text.unit.name)
    return any(singular(name) == unit and singular(weapon) == key for name, weapon in text.reader.dialect.pairs)


def _has_room_for_only_one(text: UnitText, name: str) -> bool:
    """Return whether a name can mean only one option of the unit, which is one weapon and can be taken once."""
    key = singular(name)
    options = find_named(name, text.unit.offer.walk())
    if len(options) != 1 or text.keys.keys_below(text.unit, whole_models=False)[key] != 1:
        return False
    (option,) = options
    if any(form.get(key, 0) > 1 for form in text.keys.printed_forms(option.entry)):
        return False
    return min(text.limits.bounds(each.entry).firm_most for each in (*option.groups, option)) == 1
