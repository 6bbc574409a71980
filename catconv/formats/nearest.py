"""The name that a misspelt one was meant to be."""

from collections.abc import Iterable

_LONGEST_COMPARED = 200


def nearest(name: str, candidates: Iterable[str]) -> str | None:
    """The candidate most like `name`, whatever its letter case; None if none is close."""
    from difflib import get_close_matches

    folded: dict[str, str] = {}
    for candidate in candidates:
        folded.setdefault(candidate[:_LONGEST_COMPARED].casefold(), candidate)
    found = get_close_matches(name[:_LONGEST_COMPARED].casefold(), folded, n=1, cutoff=0.7)
    return folded[found[0]] if found else None


def did_you_mean(name: str, candidates: Iterable[str]) -> str:
    """The end of a message about an unknown name: `; did you mean 'Squad'?`, or nothing."""
    found = nearest(name, candidates)
    return "" if found is None else f"; did you mean {found!r}?"
