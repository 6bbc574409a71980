"""The types of condition that the engine evaluates."""

from __future__ import annotations

from catconv.engine.logic import arithmetic
from catconv.engine.logic.conditions import (
    _COMPARING_GROUPS,
    COMPARISONS,
)

CONDITION_TYPES = frozenset({*COMPARISONS, "instanceOf", "notInstanceOf", "before"})


GROUP_TYPES = frozenset({"and", "or", "not", "count", *_COMPARING_GROUPS, *arithmetic.COMBINATIONS})
