"""Keeping the places in which a file departs from its own style.

A writer lays a tree out by the file's habits. A file that several people have edited has exceptions: here an
apostrophe is escaped and there it is not, one line is indented by a tab. Writing the file's first tree shows where they
are, and each piece of the new text that is still the same piece is spelled as it was.
"""

from collections import Counter
from collections.abc import Callable


def respelled(new: str, old: str, original: str, pieces_of: Callable[[str], list[str]]) -> str:
    """`old` is what the writer makes of the text `original`, and `new` what it makes of the tree as it is now."""
    if old == original:
        return new
    new_pieces, old_pieces, spellings = pieces_of(new), pieces_of(old), pieces_of(original)
    if len(old_pieces) != len(spellings):
        return new
    for place, old_place in _aligned(new_pieces, old_pieces).items():
        new_pieces[place] = spellings[old_place]
    return "".join(new_pieces)


def _aligned(new: list[str], old: list[str]) -> dict[int, int]:
    """Heckel's linear diff: pair the pieces that occur once on each side, and then their neighbours."""
    new_counts, old_counts = Counter(new), Counter(old)
    old_places = {piece: place for place, piece in enumerate(old) if old_counts[piece] == 1 == new_counts[piece]}
    paired = {place: old_places[piece] for place, piece in enumerate(new) if piece in old_places}
    anchors = [(-1, -1), *paired.items(), (len(new), len(old))]
    taken = set(paired.values())
    # The first two rounds stop at a changed piece, and the last steps over it.
    for step, persistent in (1, False), (-1, False), (1, True):
        for place, old_place in anchors:
            while 0 <= (place := place + step) < len(new) and 0 <= (old_place := old_place + step) < len(old):
                if place in paired or old_place in taken:
                    break
                if new[place] == old[old_place]:
                    paired[place] = old_place
                    taken.add(old_place)
                elif not persistent:
                    break
        anchors = [(-1, -1), *paired.items(), (len(new), len(old))]
    return paired
