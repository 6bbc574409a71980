"""The forms that `convert` writes. The command line needs them for its help, so this module stays light."""

from enum import StrEnum


class TargetForm(StrEnum):
    """The three forms of a document, with the values of `formats.document.Form`, and the two of an army list."""

    XML = "xml"
    NEW_RECRUIT = "newrecruit"
    NORMALIZED = "normalized"
    TEXT = "text"
    LIST = "list"


# The forms that only a roster can take, and the extension of each.
LIST_FORMS = {TargetForm.TEXT: ".txt", TargetForm.LIST: ".yaml"}
