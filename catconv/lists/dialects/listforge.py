"""ListForge. It prints the data's tree, and leaves out a count of 1.

Night Watch - Wardens - Gate Guard (500 Points)
Battleline:
Warden Squad (90 pts)
  • Warden Sergeant
    • Sabre
"""

from catconv.lists.dialects.plain import PLAIN
from catconv.lists.dialects.record import AMOUNT

_TITLE = rf"(?P<title>.+) - (?P<faction>.+?) - (?P<choice>.+?) \((?P<total>{AMOUNT}) Points\)"

LISTFORGE = PLAIN._replace(
    name="ListForge",
    signs=(r"• E: .+", r"(?:Epic Hero|Character|Battleline):"),
    habit="",
    forms=(_TITLE, *PLAIN.forms),
    labels=("E", *PLAIN.labels),
)
