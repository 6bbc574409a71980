"""What a list means by points."""

from catconv.engine.holder import Holder
from catconv.exact import Number
from catconv.lists.names import stems


def is_points(cost_name: str) -> bool:
    return stems(cost_name.replace("(s)", "")) in (("pt",), ("point",))


def points_of(holder: Holder) -> Number:
    return holder.total_costs_by_id().get(holder.roster.points_type or "", 0)
