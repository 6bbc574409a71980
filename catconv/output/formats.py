"""The formats of a report of findings. The command line needs them for its help, so this module stays light."""

from enum import StrEnum


class ReportFormat(StrEnum):
    """What `validate` and `lint` write."""

    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    GITHUB = "github"
    SARIF = "sarif"
    JUNIT = "junit"
