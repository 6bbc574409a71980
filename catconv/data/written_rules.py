"""The comment by which a constraint of built files names the rule that it comes from.

Limit of the rulebook [R1]: One medic
"""

import re
from typing import NamedTuple

_COMMENT = re.compile(r"(?P<kind>Limit|Notice) of the rulebook \[(?P<id>.*?)\]: (?P<says>.*)")


class WrittenRule(NamedTuple):
    """A rule's id and its sentence. A limit of a statsheet has no `id`.

    The constraint of a notice counts nothing that a player could take, so its numbers mean nothing to one.
    """

    id: str
    says: str
    is_notice: bool = False

    def as_comment(self) -> str:
        """Return the comment that `written_rule_in` reads."""
        kind = "Notice" if self.is_notice else "Limit"
        return f"{kind} of the rulebook [{self.id}]: {self.says}"


def written_rule_in(comment: str) -> WrittenRule | None:
    """Return the rule that a constraint's comment names, if it names one."""
    found = _COMMENT.fullmatch(" ".join(comment.split()))
    if found is None:
        return None
    return WrittenRule(found["id"], found["says"], is_notice=found["kind"] == "Notice")
