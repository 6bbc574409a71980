"""What a report of findings says of a list as a whole."""

from typing import NamedTuple

from catconv.findings import Verdict


class Judged(NamedTuple):
    """A list's verdict, and in words the data that gave it. That is empty if there was none."""

    verdict: Verdict
    data: str = ""
