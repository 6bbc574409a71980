"""The colours of cards. Each is `#rrggbb` and dark enough for white text, so it is safe in a style sheet."""

import re
import zlib

from catconv.errors import CatconvError
from catconv.names import did_you_mean, folded, stems

NAMED_COLOURS = {
    "red": "#a3201d",
    "crimson": "#8c1630",
    "maroon": "#641c24",
    "orange": "#b04e0c",
    "brown": "#6b4226",
    "yellow": "#8c6f00",
    "gold": "#7d5f14",
    "olive": "#55601c",
    "green": "#25632f",
    "teal": "#0f5f63",
    "blue": "#1c5599",
    "navy": "#1d3461",
    "indigo": "#3d3585",
    "purple": "#622d7c",
    "pink": "#a12a67",
    "grey": "#59626b",
    "slate": "#23394d",
    "black": "#1f2124",
}
# What a faction gets by chance. The dull colours and the loud ones are only for those that name them.
_PALETTE = ("navy", "maroon", "teal", "green", "indigo", "crimson", "blue", "purple", "brown", "olive")
# Words of a faction's name that stand for a colour.
_HINTS = {
    "red": "blood scarlet ruby",
    "orange": "fire flame amber copper",
    "gold": "golden brass bronze sun",
    "green": "emerald jade wood forest",
    "blue": "azure sapphire ultramarine cobalt sky sea",
    "navy": "night midnight",
    "purple": "violet amethyst",
    "grey": "gray silver iron steel white",
    "black": "raven obsidian",
}
_HEX = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
# WCAG's least contrast for small text.
_LEAST_CONTRAST = 4.5
_SHARE_IN_A_TINT = 0.11

_Channels = tuple[int, ...]


def read_colour(text: str) -> str:
    """Return the colour that a user names, or gives as `#rgb` or `#rrggbb`. Refuse anything else."""
    colour = colour_in(text) if isinstance(text, str) else None
    if colour is None:
        known = f"a colour is one of {', '.join(NAMED_COLOURS)}, or a code such as '#5b1a18'"
        raise CatconvError(f"{known}, not {text!r}{did_you_mean(str(text), NAMED_COLOURS)}")
    return colour


def faction_colour(faction: str) -> str:
    """Return the colour that a faction's name hints at, or else one that depends on that name alone."""
    hints = {stems(name)[0]: name for name in NAMED_COLOURS}
    for name, words in _HINTS.items():
        hints |= dict.fromkeys(stems(words), name)
    for stem in stems(faction):
        if stem in hints:
            return NAMED_COLOURS[hints[stem]]
    # `hash` differs from one run to the next.
    chance = zlib.crc32(folded(faction).encode(errors="replace"))
    return NAMED_COLOURS[_PALETTE[chance % len(_PALETTE)]]


def tint_of(colour: str) -> str:
    """Return a pale mix of a colour with white, on which that colour can be read."""
    return _as_hex(tuple(round(255 - (255 - channel) * _SHARE_IN_A_TINT) for channel in _channels(colour[1:])))


def colour_in(text: str) -> str | None:
    """Return the colour that a name or a code stands for, if any. A pale one is darkened."""
    key = text.strip().lower().replace("gray", "grey")
    if key in NAMED_COLOURS:
        return NAMED_COLOURS[key]
    code = _HEX.fullmatch(key)
    if code is None:
        return None
    channels = _channels(code[1])
    while _contrast_with_white(channels) < _LEAST_CONTRAST:
        channels = tuple(int(channel * 0.97) for channel in channels)
    return _as_hex(channels)


def _channels(digits: str) -> _Channels:
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return tuple(bytes.fromhex(digits))


def _as_hex(channels: _Channels) -> str:
    return f"#{bytes(channels).hex()}"


def _contrast_with_white(channels: _Channels) -> float:
    """Return the ratio that WCAG defines: 1 for white, and 21 for black."""
    luminance = 0.0
    for channel, weight in zip(channels, (0.2126, 0.7152, 0.0722), strict=True):
        share = channel / 255
        linear = share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        luminance += weight * linear
    return 1.05 / (luminance + 0.05)
