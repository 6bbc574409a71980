"""Ways of making a pasted list larger by one model, weapon or unit, in any dialect."""

import re
from collections import Counter
from typing import NamedTuple

from catconv.data.roles import is_model, is_setting, is_weapon
from catconv.lists.dialects.record import Layout
from catconv.lists.model import LineShape, points_of

# `4x Guard`, `4 with Rifle`, `4 Guards with 2 Knife`, `120 - 10 Guards`, and no price or number of a heading.
COUNT = re.compile(r"(?:^\W*|(?<=[,:] )|(?<=\d - )|(?<=with )|(?<=and )|(?<=[(\[]))(\d{1,2})(?= ?x | [^\W\d])")
NO_COUNT = re.compile(r"\d+ (?:pts|points?|PL|CP|Detachment|drops?|models?\))", re.IGNORECASE)
MARGIN = re.compile(r"\W*?(?=[\w(\[])")
OF_A_UNIT = (LineShape.UNIT, LineShape.DETAIL)
UNIT_FORMS = ("{name} ({price} pts)", "{name} [{price} pts]", "1x {name}", "2x {name}")
WEAPON_FORMS = ("1x {name}", "2x {name}", "{name}")
PLACES = (
    "{line}\n{new}",
    "{line}\n• {new}",
    "{line}\n{margin}{new}",
    "{line}, {new}",
    "{line}; {new}",
    "{line} and {new}",
    "{line} {new}",
    "{line} ({new})",
    "{line} [{new}]",
    "{line}\n## {new}",
)


class Edit(NamedTuple):
    """The new text of one line, which is counted from 0."""

    position: int
    text: str

    def applied_to(self, lines):
        return "\n".join([*lines[: self.position], self.text, *lines[self.position + 1 :]])


def raised_counts(lines, army_list):
    """Each count of a model or a weapon in a list, raised by one."""
    for number in sorted({line.number for line in army_list.lines if line.shape in OF_A_UNIT}):
        line = lines[number - 1]
        for count in COUNT.finditer(line):
            if not NO_COUNT.match(line, count.start(1)):
                yield Edit(number - 1, f"{line[: count.start(1)]}{int(count[1]) + 1}{line[count.end(1) :]}")


def additions(lines, army_list, roster, random):
    """Without end: one of the army's units or weapons once more, or another unit, on or below any line."""
    units = [root for root in roster.below() if root.parent is root.force and not is_setting(root.entry)]
    priced = sorted({(unit.entry.name, points_of(unit)) for unit in units if points_of(unit)})
    offered = [option.entry for option in units[0].force.catalogue.root.walk()]
    others = [(entry.name, 95) for entry in offered if not is_setting(entry)]
    weapons = further_weapons(units, army_list.dialect.layout)
    positions = [position for position, line in enumerate(lines) if line.strip()]
    while True:
        if weapons and random.random() < 0.5:
            new = random.choice(weapons)
        else:
            name, price = random.choice(random.choice((priced, others)))
            new = random.choice(UNIT_FORMS).format(name=name, price=price)
        position = random.choice(positions)
        line = lines[position].rstrip()
        margin = MARGIN.match(line)
        yield Edit(position, random.choice(PLACES).format(line=line, new=new, margin=margin[0] if margin else ""))


def further_weapons(units, layout):
    """Ways to write one more of the army's weapons. Where fixed gear is not printed, to name it once adds nothing."""
    most = Counter()
    for unit in units:
        carried = Counter()
        for each in unit.below():
            if is_weapon(each.entry) and not is_model(each.entry):
                carried[each.entry.name] += each.number
        most |= carried
    if layout is not Layout.FLAT:
        return [f"{count + 1}x {name}" for name, count in sorted(most.items())]
    return [form.format(name=name) for name in sorted(most) for form in WEAPON_FORMS]
