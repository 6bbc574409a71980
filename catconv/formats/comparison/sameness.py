"""Whether two data files say the same to an app, however each is written."""

from catconv.errors import CatconvError
from catconv.formats.forms import current_root
from catconv.formats.node import Plain
from catconv.formats.normalized.writer import normalize
from catconv.formats.reader import parse_document


def says_the_same(one: bytes, other: bytes) -> bool:
    """Return whether two files differ at most in their form, layout, line ends and XML comments."""
    if one == other:
        return True
    try:
        return _meaning(one) == _meaning(other)
    except CatconvError:
        return False


def _meaning(content: bytes) -> Plain:
    document = parse_document(content, "")
    return normalize(document.kind, current_root(document))
