"""Whether an entry is a unit, a model or a setting."""

from collections.abc import Iterator

from catconv.data.entries import Entry
from catconv.data.options import EntryOption

_FIGURES = ("model", "mount", "crew")


def is_model(entry: Entry) -> bool:
    """Whether it is a figure on the table. Data also gives some the type `unit`, which then holds no models."""
    if entry.type == "unit":
        return not any(option.entry.type in ("unit", *_FIGURES) for option in entry.offer.walk())
    return entry.type in _FIGURES


def models_in(entry: Entry, levels: int = 3) -> Iterator[EntryOption]:
    """The models that a unit offers, also inside a choice such as `10 Guards and a Sergeant`."""
    for option in entry.offer.walk():
        if is_model(option.entry):
            yield option
        elif levels > 1:
            yield from models_in(option.entry, levels - 1)


def is_setting(entry: Entry) -> bool:
    """Whether a root entry is a choice for the whole army, such as its size, and not a unit."""
    return entry.type == "upgrade" and not any(entry.costs.values()) and not any(models_in(entry, levels=1))
