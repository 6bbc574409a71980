"""WarOrgan, which prints each line of models as a sentence. A second form copies the Warhammer 40,000 app.

Night Watch [500 points]
Wardens
Battle Size: Strike Force (2000 point limit)
Warden Squad [90 points]
    • 4 Wardens with 2 Knife, Carbine and Shield
"""

from catconv.lists.dialects.record import AMOUNT
from catconv.lists.dialects.warhammer_40k import DETACHMENT_POINTS, SIZES, WARHAMMER_40K_APP

WARORGAN = WARHAMMER_40K_APP._replace(
    name="WarOrgan",
    signs=(
        r"Created with WarOrgan.*",
        r".+ points[)\]]\n• \d+ [^x\n].* with .+",
        rf"Battle Size: (?:{SIZES}) \(.+\)\nDetachments: .+",
        rf"(?:{SIZES}) \({AMOUNT} Point\)",
    ),
    once=rf"(?:Battle Size: )?(?:{SIZES})(?: \(.+\))?",
    sentences=True,
    forms=(rf"Detachments?: (?P<choice>.+?)(?: {DETACHMENT_POINTS})?", *WARHAMMER_40K_APP.forms),
    own_headings=True,
    attachments=WARHAMMER_40K_APP.attachments._replace(sign=""),
)
