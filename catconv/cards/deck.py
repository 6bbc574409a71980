"""What a roster's cards say, whatever they are printed as."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from catconv.exact import Costs, Number
from catconv.exports.recorded import Profile, RuleText
from catconv.findings import Finding, Verdict
from catconv.rulebooks.model.reference import ReferenceSection

# In a characteristic, the mark of something that is ticked off in play. The apps show it as it is.
BOX = "☐"


class Equipment(NamedTuple):
    """A weapon, a piece of wargear or another choice, and how many one holder has."""

    name: str
    number: Number


class Model(NamedTuple):
    """Alike models. The equipment is that of each one."""

    name: str
    number: int
    equipment: tuple[Equipment, ...]


class Save(NamedTuple):
    """A save that the stat line does not have. It holds only under its `condition`, if it has one."""

    name: str
    value: str
    condition: str

    @property
    def text(self) -> str:
        """All of it on one line: `Ward 5+ (against spells)`."""
        text = f"{self.name} {self.value}"
        return f"{text} ({self.condition})" if self.condition else text


class AttachedValue(NamedTuple):
    """A characteristic of a profile, as it is when its unit is alone and when it is attached."""

    profile: str
    field: str
    alone: str
    attached: str


class Gains(NamedTuple):
    """What the game's data gives a unit or a leader because they are attached."""

    changes: tuple[AttachedValue, ...] = ()
    abilities: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()


class ProfileShape(StrEnum):
    """How the profiles of a type are best read, in the order in which they stand on a card."""

    STAT_LINE = "stat-line"
    TABLE = "table"
    PROSE = "prose"
    BOXES = "boxes"


class Card(NamedTuple):
    """One of `copies` equal units, or else what belongs to the whole army, such as a lore of spells.

    `name` is the custom name if there is one, and `entry` the data's. `size` is the number of models.
    """

    name: str
    entry: str
    is_unit: bool
    copies: int
    role: str
    notes: str
    costs: Costs
    size: int
    models: tuple[Model, ...]
    options: tuple[Equipment, ...]
    profiles: dict[Profile, int]
    rules: tuple[RuleText, ...]
    # For a rule or a profile that the whole unit does not have, the models or weapons that do.
    holders: dict[Profile | RuleText, tuple[str, ...]]
    keywords: tuple[str, ...]
    # The name of the unit that it has joined, and those of the characters that have joined it.
    attached_to: str | None = None
    attachments: tuple[str, ...] = ()
    # The same as positions in the deck, since names may repeat. Few games let a character join several units.
    attached_to_cards: tuple[int, ...] = ()
    attachment_cards: tuple[int, ...] = ()
    # Which of the army's units of this name it stands for, where that is needed to tell who has joined whom.
    numbers: tuple[int, ...] = ()
    # The positions of the unit that it was bought under, as a transport is, and of those that were bought under it.
    taken_for_card: int | None = None
    taken_cards: tuple[int, ...] = ()
    saves: tuple[Save, ...] = ()
    # The names of its abilities that apply while it leads, or is led. Empty unless it does, or is.
    while_attached: tuple[str, ...] = ()
    gains: Gains = Gains()

    @property
    def title(self) -> str:
        """Its name, with its numbers if it has any: `Squad #2`."""
        numbers = "/".join(f"#{number}" for number in self.numbers)
        return f"{self.name} {numbers}".rstrip()


class HighlightKind(StrEnum):
    """Why the summary names something that a unit has, in the order in which it does."""

    WARLORD = "warlord"
    ENHANCEMENT = "enhancement"
    WARGEAR = "wargear"


class Highlight(NamedTuple):
    """Something that the summary names under a unit. `costs` are for all `number` of it in one unit."""

    kind: HighlightKind
    name: str
    number: Number
    costs: Costs


class TimedAbility(NamedTuple):
    """An ability or a rule, the data's words for when it is used, and the positions of the cards that have it."""

    name: str
    when: str
    cards: tuple[int, ...]


class Phase(NamedTuple):
    """A phase, or another moment of play. `colour` is the one that the data gives most of its abilities, if any."""

    name: str
    colour: str
    abilities: tuple[TimedAbility, ...]


class SummaryLine(NamedTuple):
    """A line of the summary: so many of a card in one force. `card` is its position in the deck, if it has one."""

    content: Card
    copies: int
    card: int | None
    highlights: tuple[Highlight, ...] = ()


class ForceSummary(NamedTuple):
    """A force in the summary, with a line for each different thing in it. Its `costs` include its child forces."""

    name: str
    catalogue: str
    notes: str
    costs: Costs
    lines: tuple[SummaryLine, ...]
    forces: tuple["ForceSummary", ...]

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "ForceSummary"]]:
        """Yield this force and those below it, each with its depth."""
        yield depth, self
        for force in self.forces:
            yield from force.walk(depth + 1)


class Deck(NamedTuple):
    """A roster's summary and cards. Unless `recomputed`, every figure is as the export recorded it."""

    file: str
    name: str
    game: str
    notes: str
    costs: Costs
    limits: Costs
    forces: tuple[ForceSummary, ...]
    cards: tuple[Card, ...]
    # Every profile type, in the order of printing.
    shapes: dict[str, ProfileShape]
    # The faction's colour, and those that the data gives to abilities. Each is `#rrggbb`.
    accent: str
    colours: dict[Profile, str]
    recomputed: bool = False
    verdict: Verdict = Verdict.NONE
    findings: tuple[Finding, ...] = ()
    # The rules of a rulebook that the cards name, but that none of them has.
    mentioned_rules: tuple[RuleText, ...] = ()
    # What the army needs of its rulebook's rules of play.
    quick_reference: tuple[ReferenceSection, ...] = ()
    # The abilities by phase, or None where they were not asked for.
    phases: tuple[Phase, ...] | None = None

    @property
    def legal(self) -> bool | None:
        """Whether the roster was shown to be legal, or None where no verdict was reached."""
        return self.verdict.legal
