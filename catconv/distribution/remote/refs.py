"""Which of a repository's branches and tags is meant: by `latest-release`, or by the address of a page."""

import re
from collections.abc import Iterable

LATEST_RELEASE = "latest-release"
TAGS = "refs/tags/"
_BRANCHES = "refs/heads/"
# `v1.2.3`, `1.2`, `v2` or `release-1.2`, perhaps with `+build`. Any other ending marks a pre-release or a stray tag.
_VERSION = re.compile(
    r"(?:release[-_/]?)?(?:v\.?|(?=\d+\.))(\d{1,20}(?:\.\d{1,20})*)(?:\+[\w.-]+)?", re.IGNORECASE | re.ASCII
)
_LOWEST_YEAR = 1000


def newest_release(refs: Iterable[str]) -> str | None:
    """Return the name of the tag with the highest version, or None if no tag is a release's.

    A date, such as `2025.03.01`, counts only where there is no other version, since it would beat them all.
    """
    releases = []
    for ref in refs:
        version = _VERSION.fullmatch(ref.removeprefix(TAGS))
        if version:
            numbers = [int(number) for number in version[1].split(".")]
            is_no_date = numbers[0] < _LOWEST_YEAR
            releases.append((is_no_date, numbers, version[0]))
    if not releases:
        return None
    _, _, name = max(releases)
    return name


def ref_at_start(path: str, refs: Iterable[str]) -> str:
    """Return the revision with which a page's path starts: of `fix/orks/Orks.cat`, perhaps the branch `fix/orks`."""
    names = [ref.removeprefix(_BRANCHES).removeprefix(TAGS) for ref in refs]
    fitting = [name for name in names if f"{path}/".startswith(f"{name}/")]
    commit, _, _ = path.partition("/")
    return max(fitting, key=len, default=commit)
