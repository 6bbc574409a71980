"""Read a TOML file that a user has written."""

import tomllib
from typing import Any

from catconv.errors import CatconvError
from catconv.formats.text import plain_text, typed_text


def parse_toml(content: bytes, file: str) -> dict[str, Any]:
    """Return the top table of a file, in whichever encoding it was saved."""
    try:
        return tomllib.loads(plain_text(typed_text(content, file)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise CatconvError(f"is not valid TOML: {error}", file) from error
