"""All the dialects, and which of them a text is in."""

import re
from collections.abc import Sequence

from catconv.lists.dialects.battlescribe import BATTLESCRIBE, LIKE_BATTLESCRIBE
from catconv.lists.dialects.listbot import LISTBOT
from catconv.lists.dialects.listforge import LISTFORGE
from catconv.lists.dialects.new_recruit import NEW_RECRUIT_BOX, NEW_RECRUIT_MARKDOWN
from catconv.lists.dialects.new_recruit_old_world import NEW_RECRUIT_OLD_WORLD, NEW_RECRUIT_OLD_WORLD_MARKDOWN
from catconv.lists.dialects.old_world_builder import OLD_WORLD_BUILDER
from catconv.lists.dialects.ours import OURS
from catconv.lists.dialects.plain import PLAIN
from catconv.lists.dialects.record import Dialect
from catconv.lists.dialects.sigmar import SIGMAR_APP
from catconv.lists.dialects.warhammer_40k import WARHAMMER_40K_APP
from catconv.lists.dialects.warorgan import WARORGAN

# Where apps copy each other's lines, the one that also has lines of its own stands first.
DIALECTS = (
    OURS,
    OLD_WORLD_BUILDER,
    LISTBOT,
    SIGMAR_APP,
    BATTLESCRIBE,
    NEW_RECRUIT_OLD_WORLD_MARKDOWN,
    NEW_RECRUIT_MARKDOWN,
    NEW_RECRUIT_BOX,
    LIKE_BATTLESCRIBE,
    WARORGAN,
    WARHAMMER_40K_APP,
    LISTFORGE,
    NEW_RECRUIT_OLD_WORLD,
    PLAIN,
)


def dialect_of(lines: Sequence[str]) -> Dialect:
    """Return the first dialect that has a sign among some lines, or else the one whose habit most of them show."""
    text = "\n".join(lines)
    for dialect in DIALECTS:
        if any(_lines_of_form(sign).search(text) for sign in dialect.signs):
            return dialect

    def lines_with_the_habit(dialect: Dialect) -> int:
        return len(_lines_of_form(dialect.habit).findall(text)) if dialect.habit else 0

    # Of equals the first is taken, which is plain text.
    return max(reversed(DIALECTS), key=lines_with_the_habit)


def _lines_of_form(form: str) -> re.Pattern[str]:
    return re.compile(f"^(?:{form})$", re.IGNORECASE | re.MULTILINE)
