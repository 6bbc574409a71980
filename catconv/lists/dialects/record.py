"""The record that describes a dialect of pasted text.

A *form* is a pattern for a whole line, in any letter case, in which every bullet but a dot is written `• `. Each group
that is named after a `LineShape` gives a line of that shape. The groups `price` and `rest` belong to the first of them.

    (?P<unit>.+) \\((?P<price>\\d+)\\)        `Guards (120)` is a unit with a price
    (?P<total>\\d+)/(?P<limit>\\d+) pts      `490/500 pts` gives the total and the limit

A line that fits none of its dialect's forms is read by the grammar that all dialects share, in `pasted/lines.py`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from catconv.names import is_same_name

if TYPE_CHECKING:
    from catconv.lists.model import Line

# A number, with any mark between its thousands.
AMOUNT = r"\d+(?:[,.'’ ]\d+)*"
POINTS = rf"{AMOUNT} ?(?:pts?|points?)"


class Layout(Enum):
    """How much of a unit a dialect prints."""

    EXACT = auto()  # Every selection where it stands, so nothing has to be guessed.
    NESTED = auto()  # Nested as the data is. Fixed equipment may be left out.
    FLAT = auto()  # Every model and weapon, without the entries that hold them.
    CHOICES = auto()  # Only what the player chose. The rest is as the unit starts.
    RUN = auto()  # A number of models and one run of options, which does not say who has them.


class CountStyle(Enum):
    """What the count of a name under `5x Model` means."""

    EACH = auto()  # For each of the five.
    TOTALS = auto()  # For all five together.
    BY_LINE = auto()  # For each on the line of the models, and for all on the lines below it.


class Substitution(NamedTuple):
    """Words of an app, and what the forms or the data have in their place. Both are as `re.sub` takes them."""

    pattern: str
    replacement: str


class Role(NamedTuple):
    """What an app calls the first entry of a group whose name has some form."""

    group: str
    form: str


class RunStyle(NamedTuple):
    """What the options of a unit mean in the layout `RUN`."""

    # Whether an option belongs to the one before it, if that offers it.
    follows_its_bearer: bool = False
    # Such an app prints fixed equipment and replaced defaults, and its round brackets hold remarks.
    has_own_data: bool = False
    # By their names in lower case, which may stand for an entry or in round brackets after it.
    roles: Mapping[str, Role] = {}
    # The names that stand for several options or roles.
    bundles: Mapping[str, tuple[str, ...]] = {}
    # The form of an app's names for what is a part of a model and costs nothing, such as its claws.
    ordinary_gear: str = ""
    # What else the app leaves out when it hides the prices.
    hidden_with_prices: str = ""


class AttachmentStyle(NamedTuple):
    """How an app says who has joined whom. A *holder* is the character, and its *target* the unit that it joins.

    Each is a pattern for the name on a line that is a remark. A part called `association` has the app's word for how.
    """

    # The heading of one target and its holders, and the other headings that are no categories. Any ends the group.
    group: str = ""
    heading: str = ""
    # Under each unit of a group. Its part `target` is there for the target, and else its part `association`.
    role: str = ""
    # Under one of the two, naming the other as `target` with an `association`, as `holder`, or as `either` of them.
    lines: tuple[str, ...] = ()
    # The key of a field of the header, and each piece of its value between semicolons, which has one `target`.
    # The characters before it are the `holders`, with an `association`, and those after it the `others`.
    field: str = ""
    clause: str = ""
    # The words between two characters.
    conjunction: str = ""
    # A whole line that shows a version of the app which prints every attachment. Without one, silence proves nothing.
    sign: str = ""


class Dialect(NamedTuple):
    """How one app prints a list."""

    name: str
    # Forms of lines that no other app prints. One such line decides the dialect.
    signs: tuple[str, ...] = ()
    # The form of a unit's line. Where a text has no sign, the dialect with the most such lines is taken.
    habit: str = ""
    # Replaced in each line before its form is looked for.
    terms: tuple[Substitution, ...] = ()
    # The first that fits a line decides what it says.
    forms: tuple[str, ...] = ()
    # Gives lines the meaning that they have by their place, as under a heading.
    arrange: Callable[[list[Line]], list[Line]] = list
    layout: Layout = Layout.FLAT
    counts: CountStyle = CountStyle.BY_LINE
    # Under a unit, what follows one of these and a colon is chosen.
    labels: tuple[str, ...] = ()
    # Forms of lines under a unit that choose nothing, unless the unit has an entry of that name.
    remarks: tuple[str, ...] = ()
    # The words that join the choices of one setting, as in `A, B and C`. It is a pattern.
    conjunction: str = r"and|&|\+"
    # Whether the lines under a unit are sentences: `4 Guards with 2 Knife, Rifle and Shield`.
    sentences: bool = False
    # Whether the price on a force's line is that of the force itself, and not the sum of its units.
    priced_forces: bool = False
    # Switches for the whole army that the app does not print. Each is turned on if that brings a unit into view.
    switches: tuple[str, ...] = ()
    # The option that a unit has if its line counts twice the models that it starts with.
    doubling: str = ""
    # Gear that the app prints on models to which the data may not give it. One of each on a model is free.
    free_gear: tuple[str, ...] = ()
    # Units, each with a weapon of which its datasheet has two, where the data may have one entry for both.
    pairs: tuple[tuple[str, str], ...] = ()
    # Whether a choice of several weapons is printed by any of them, in any order.
    names_by_parts: bool = False
    run: RunStyle = RunStyle()
    attachments: AttachmentStyle = AttachmentStyle()
    # Settings for which the app may print no choice, though the data demands one. The best that is on offer is taken.
    unprinted: tuple[str, ...] = ()
    # Factions under which the app prints a branch, for which the data may have no catalogue.
    branched: tuple[str, ...] = ()
    # A pattern for the name on a line that each list has once, so that a second one shows a second list.
    once: str = ""
    # The form of a label after which stands a category, and not the name of the option that gives it.
    category_label: str = ""
    # What the app prints in brackets after the name of an option, and the data may not.
    glosses: tuple[str, ...] = ()
    # Whether players name the headings themselves. Every unit then has a price.
    own_headings: bool = False
    # How the last line begins. It is a pattern.
    footer: str = r"(?:exported|created|generated) (?:with|by) |\+\+ total\b"
    # What follows a unit's name to make it another unit, and is therefore never dropped as a remark.
    variant: str = ""
    # The app by whose rules the list is judged, if not the usual one.
    app: str = ""

    def is_a_label(self, words: str) -> bool:
        """Return whether some words are one of `labels`, in the singular or the plural."""
        return any(is_same_name(words, label) for label in self.labels)

    def is_a_category_label(self, words: str) -> bool:
        """Return whether some words have the form of `category_label`."""
        return bool(words and re.fullmatch(self.category_label, words, re.IGNORECASE))

    def names_a_variant(self, name: str) -> bool:
        """Return whether a unit's name holds what `variant` matches."""
        return bool(self.variant and re.search(self.variant, name, re.IGNORECASE))

    def is_a_remark(self, line: str) -> bool:
        """Return whether a line under a unit has one of the forms in `remarks`."""
        return any(re.fullmatch(form, line, re.IGNORECASE) for form in self.remarks)


# A list in YAML has no lines, but its units are filled by the same code.
TYPED = Dialect("a typed list", layout=Layout.CHOICES, counts=CountStyle.EACH)
