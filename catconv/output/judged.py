"""What a report of findings says of a list as a whole."""

from typing import NamedTuple

from catconv.findings import Verdict


class Judged(NamedTuple):
    """A list's verdict, and in words the data that gave it. That is empty if there was none.

    `as_expected` is None unless the list was run as a test.
    """

    verdict: Verdict
    data: str = ""
    as_expected: bool | None = None

    @property
    def properties(self) -> dict[str, str]:
        """What JUnit and SARIF say of the list, by name."""
        properties = {"verdict": self.verdict.value, "data": self.data}
        if self.as_expected is not None:
            properties["as_expected"] = str(self.as_expected).lower()
        return properties
