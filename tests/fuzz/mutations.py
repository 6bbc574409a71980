"""Seeded damage to a file, of the kinds that editors, mail programs and people do, and some that they do not."""

import re

_TOKEN = re.compile(rb'"[^"\n]*"|[\w.:-]+|\S')
_VALUES = (
    *(
        b"",
        b"0",
        b"-1",
        b"0.1",
        b"1e99",
        b"99999999999999999999",
        b"NaN",
        b"true",
        b"null",
        b"\xc3\xa9",
        b"\xff",
        b"\x1b",
    ),
    *(b"[]", b"{}", b"[{}]", b"*a", b"&a", b"::", b"<a/>", b"\t", b"#", b":", b"-", b"0x", b"1000x", b"%", b"'"),
    *(b"self", b"ancestor", b"roster", b"any", b"limit::", b"divide", b"power", b"category", b"hidden", b"min"),
)


def mutated(content, dice):
    """The content with one to three pieces of damage."""
    for _ in range(dice.choice([1, 1, 1, 2, 3])):
        (damage,) = dice.choices([_replace_token, _damage_line, _damage_byte], weights=[12, 6, 1])
        content = damage(content or b" ", dice)
    return content


def _replace_token(content, dice):
    """Replace one value, by another from the same file or by an awkward one."""
    tokens = list(_TOKEN.finditer(content))
    if not tokens:
        return content
    old = dice.choice([token for token in tokens if len(token[0]) > 1] or tokens)
    new = dice.choice(tokens)[0].strip(b'"') if dice.random() < 0.5 else dice.choice(_VALUES)
    quote = b'"' if old[0].startswith(b'"') else b""
    return content[: old.start()] + quote + new + quote + content[old.end() :]


def _damage_line(content, dice):
    """Drop, double, swap, indent, outdent or capitalise one line."""
    lines = content.split(b"\n")
    at = dice.randrange(len(lines))
    line = lines[at]
    lines[at : at + 1] = dice.choice(
        [[], [line, line], [dice.choice(lines)], [b"  " + line], [line[2:]], [line.upper()]]
    )
    return b"\n".join(lines)


def _damage_byte(content, dice):
    """Cut off the end or the start, or change one byte."""
    at = dice.randrange(len(content))
    return dice.choice([content[:at], content[at:], content[:at] + bytes([dice.randrange(256)]) + content[at + 1 :]])
