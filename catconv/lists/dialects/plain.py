"""Text that shows no app's signs: it was typed by hand, or has lost its head. Most apps print these lines too.

Captain (70 points)
• Attached as: Leader
• 1x Sabre
Enhancement: Old Lantern
"""

from catconv.lists.dialects.attachments import ATTACHMENTS
from catconv.lists.dialects.record import POINTS, Dialect, Substitution

_ATTACHMENT = r"(?:attached (?:as|to)|leading|led by|support(?:ing|ed by)) ?[: ].*"

PLAIN = Dialect(
    "plain text",
    habit=rf"(?!.*\]:).*{POINTS}[)\]].*",
    terms=(
        # New Recruit numbers some units, as in `Char1: Captain`.
        Substitution(rf"^[a-z]{{2,12}}\d{{1,3}}: (?=.*{POINTS})", ""),
    ),
    forms=(
        r"#* ?\+? ?(?P<remark>other datasheets|allied units|attached units?(?: \d+)?|configuration):? ?\+?",
        r"(?:#+|\+) ?(?P<remark>(?:uncategori|no force org).*)",
        rf"(?P<detail>enhancements? ?:.*|{_ATTACHMENT}\[\d+\])",
    ),
    attachments=ATTACHMENTS,
    free_gear=("Close combat weapon", "Armoured hull", "Armoured tracks", "Armoured feet"),
    unprinted=("Force Disposition",),
    category_label=r".+ Keywords?",
    glosses=("Aura", "Upgrade", "Psychic"),
    labels=("Enhancement", "Mark of Chaos", "Daemonic Allegiance", "Selections", "Wargear", "Upgrades"),
    remarks=(_ATTACHMENT, r"(?:categories|keywords?|rules?|profiles?): .+"),
)
