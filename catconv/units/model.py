"""What `list_units` returns."""

from typing import NamedTuple

from catconv.errors import CatconvError
from catconv.exact import Costs, Number
from catconv.exports.recorded import Profile, RuleText


class UnitOption(NamedTuple):
    """A choice under a unit, or a group of them, whose `type` is `group`. The limits are for one of its parent."""

    name: str
    id: str
    type: str
    minimum: Number
    maximum: Number | None
    selected: Number
    costs: Costs
    profiles: tuple[Profile, ...]
    options: tuple["UnitOption", ...]


class Unit(NamedTuple):
    """A unit as an app would first add it, and in `sizes` its costs by number of models."""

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

    @property
    def costs(self) -> Costs:
        """The costs of the smallest size."""
        return next(iter(self.sizes.values()))


class UnitList(NamedTuple):
    """The units found. `errors` are the files that could not be read and the units that could not be built."""

    units: list[Unit]
    errors: list[CatconvError]
