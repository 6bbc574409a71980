"""What pasting does to a list, in any dialect."""

import textwrap

MAIL_WIDTH = 72


def damaged(printer, name, *damages):
    """Return a printer whose text has suffered each of some damages."""

    def print_damaged(roster):
        text = printer.print(roster)
        for damage in damages:
            text = damage(text)
        return text

    return printer._replace(name=f"{printer.name}-{name}", print=print_damaged)


def without_ends(text):
    """Lose the title and the footer, which are the first line and the last."""
    return "\n".join(text.strip().splitlines()[1:-1])


def without_indentation(text):
    """Lose the indentation and the blank lines."""
    return "\n".join(line.strip() for line in text.splitlines() if line.strip())


def with_hyphens(text):
    """Turn bullets into hyphens, and curly apostrophes into straight ones."""
    return text.translate(str.maketrans("•◦’", "--'"))


def wrapped(text):
    """Break long lines at a space, as mail does."""
    lines = []
    for line in text.splitlines():
        lines += textwrap.wrap(line, MAIL_WIDTH, break_on_hyphens=False, break_long_words=False) or [""]
    return "\n".join(lines)
