"""Which of a unit's models a written name can mean.

The apps print the datasheet's models, and the data has an entry for each way to arm one. So `Guard` can mean `Guard`,
`Guard w/ flamer` and `Line Guard`, each with a penalty for how far it is from the name. The weapons then decide.
"""

import re

from catconv.data.entries import Entry
from catconv.data.roles import models_in
from catconv.lists.model import ListItem
from catconv.names import NameIndex, singular, stems

# The name of the item for `5 with a, b`: five of the models above it, each with these.
SOME_MODELS = ""

_VARIANT = re.compile(r" (?:w/|with\b|\().*", re.IGNORECASE)
# The penalties for taking `Guard` to mean `Guard w/ flamer`, and to mean `Line Guard`.
_VARIANT_PENALTY = 1
_RESEMBLANCE_PENALTY = 3


class UnitModels:
    """The models of one unit. `options` has the option of each, and `names` is every entry and group below the unit."""

    def __init__(self, unit: Entry, names: NameIndex[Entry]) -> None:
        self.options = {option.entry: option for option in models_in(unit)}
        self._unit = unit
        self._names = names

    def named(self, name: str) -> dict[Entry, int]:
        """Return the models that a name can mean, each with a penalty for how far it is from the name."""
        named = self._names.find(name)
        found: dict[Entry, int] = {}
        for model in self.options:
            if model in named:
                found[model] = 0
            # Pasted text often drops the `w/ Plasma gun` of a model's name.
            elif singular(_VARIANT.sub("", model.name)) == singular(name):
                found[model] = _VARIANT_PENALTY
            elif self._resembles(name, model):
                found[model] = _RESEMBLANCE_PENALTY
        return found

    def _resembles(self, name: str, model: Entry) -> bool:
        """Return whether a name has only words of the model's, or is that of one of its profiles or groups."""
        # A number that only the text has may be a count, and must not be lost.
        written = set(stems(name))
        if not _stems_without_numbers(name):
            return False
        if written <= set(stems(model.name)):
            return True
        labels = [info.name for info in model.infos if info.tag == "profile"]
        labels += [group.name for group in self.options[model].groups]
        return any(written in (set(stems(label)), _stems_without_numbers(label)) for label in labels)

    def are_meant_by(self, item: ListItem) -> bool:
        """Return whether an item stands for some of the unit's models, and not for wargear."""
        if not self.options:
            return False
        if item.name == SOME_MODELS:
            return self._unit.type != "model"
        entries = [entry for entry in self._names.find(item.name) if not entry.is_group]
        if entries:
            return any(entry in self.options for entry in entries)
        if self._unit.type == "model":
            return False
        # An unknown name with something under it is most likely a misspelt model.
        return bool(item.items or self.named(item.name))


def _stems_without_numbers(name: str) -> set[str]:
    return {stem for stem in stems(name) if not stem.isdigit()}
