"""Old World Builder, in its regular, compact, Markdown and simple forms.

Night Watch [500 pts]
Warhammer: The Old World, Wardens, Gate Guard, Combined Arms
++ Core Units [150 pts] ++
10 Wardens [150 pts]
- Sergeant (champion) [Old Lantern]
"""

from catconv.lists.dialects.record import CountStyle, Dialect, Layout

OLD_WORLD_BUILDER = Dialect(
    "Old World Builder",
    signs=(
        r"\W?Created with .Old World Builder.*",
        r"Warhammer: The Old World, .+",
        r"(?:\+\+|###) (?:Core|Special|Rare) Units\b.*",
    ),
    habit=r".+ - \d+",
    layout=Layout.CHOICES,
    counts=CountStyle.EACH,
)
