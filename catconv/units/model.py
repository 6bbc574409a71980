"""What `list_units` returns."""

from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.exact import Costs, Number
from catconv.exports.recorded import Profile, RuleText


class MaximumPerLimit(NamedTuple):
    """A maximum of `number` for every `per` of the agreed limit on a cost."""

    number: Number
    per: Number
    cost: str


class UnitOption(NamedTuple):
    """A choice under a unit, or a group of them, whose `type` is `group`. The limits are for one of its parent.

    `when` is the condition on which an army sees it, or None if the unit has it in view as it starts.
    With an `allowance`, the maximum depends on the size of the game.
    """

    name: str
    id: str
    type: str
    minimum: Number
    maximum: Number | None
    selected: Number
    costs: Costs
    profiles: tuple[Profile, ...]
    options: tuple["UnitOption", ...]
    when: str | None
    allowance: MaximumPerLimit | None = None


class UnitJoin(NamedTuple):
    """A unit that another may be attached to, by the `association` of that name. `when` is what more that needs."""

    name: str
    id: str
    association: str
    when: str | None


class ArmySetting(NamedTuple):
    """A root entry that is a choice for the whole army, and no unit."""

    name: str
    id: str
    game: str
    catalogue: str
    offered_by: tuple[str, ...]
    when: str | None
    costs: Costs
    profiles: tuple[Profile, ...]
    options: tuple[UnitOption, ...]


class Unit(NamedTuple):
    """A unit as an app would first add it, and in `sizes` its costs by number of models.

    `copies` has such sizes for each Nth copy whose price is not that of the copy before, by N.
    """

    name: str
    id: str
    game: str
    catalogue: str
    offered_by: tuple[str, ...]
    role: str
    categories: tuple[str, ...]
    sizes: dict[int, Costs]
    open_ended: bool
    profiles: tuple[Profile, ...]
    rules: tuple[RuleText, ...]
    options: tuple[UnitOption, ...]
    copies: dict[int, dict[int, Costs]]
    joins: tuple[UnitJoin, ...]

    @property
    def costs(self) -> Costs:
        """The costs of the smallest size."""
        return next(iter(self.sizes.values()))


class UnitList(NamedTuple):
    """The units found. `errors` are the files that could not be read and the units that could not be built."""

    units: list[Unit]
    errors: list[CatconvError]
    settings: list[ArmySetting]
