"""New Recruit's form for The Old World. It names no game, army, force or limit.

120 - 10 Wardens, Shield, Sergeant, Sabre, Standard Bearer
"""

from catconv.lists.dialects.record import CountStyle, Dialect, Layout

NEW_RECRUIT_OLD_WORLD = Dialect(
    "New Recruit's form for The Old World",
    habit=r"\d+ - .+",
    forms=(r"(?P<price>\d+) - (?P<unit>[^,]+)(?:, (?P<rest>.+))?",),
    layout=Layout.CHOICES,
    counts=CountStyle.EACH,
)
