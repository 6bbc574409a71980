"""New Recruit's two forms for The Old World. Both leave out fixed equipment, and the first names no army or force.

120 - 10 Wardens, Shield, Sergeant, Sabre       # ++ Open War ++ [120 pts]
                                                Wardens [120 pts]:
                                                • 9x Warden [10 pts]: Shield [1 pts]
                                                • 1x Warden [10 pts]: Shield [1 pts], Sergeant [10 pts] (Sabre [4 pts])
"""

from catconv.lists.dialects.new_recruit import NEW_RECRUIT_MARKDOWN
from catconv.lists.dialects.old_world import RULES, with_a_force
from catconv.lists.dialects.record import AMOUNT, CountStyle, Dialect, Layout, RunStyle, Substitution

NEW_RECRUIT_OLD_WORLD = Dialect(
    "New Recruit's form for The Old World",
    habit=rf"{AMOUNT} - .+",
    terms=(Substitution(rf"^({AMOUNT} - \d+) (?!x )", r"\1x "),),
    forms=(rf"(?P<price>{AMOUNT}) - (?P<unit>[^,]+)(?:,(?P<rest>.*))?",),
    arrange=with_a_force,
    layout=Layout.RUN,
    counts=CountStyle.EACH,
    run=RunStyle(follows_its_bearer=True),
)

NEW_RECRUIT_OLD_WORLD_MARKDOWN = NEW_RECRUIT_MARKDOWN._replace(
    name="New Recruit's Markdown for The Old World",
    signs=(rf"(?:# )?\+\+ (?:\d\. )?(?:{RULES})\b.* \+\+ \[.+\]",),
    habit="",
    layout=Layout.RUN,
    counts=CountStyle.EACH,
)
