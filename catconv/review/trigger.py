"""What started a run of GitHub Actions, and so which commit its maintainer wants to compare with."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from catconv.errors import CatconvError
from catconv.formats.reader import read_file
from catconv.review.checkout import fetch_base


class Trigger(NamedTuple):
    """The event of a run. A text is empty where the event has no such thing.

    A pull request has the branch that is its `target`, and the `target_commit` that GitHub last noted for that.
    A push has the commit `before` it, and the repository's `default_branch` unless it went to that one.
    """

    target: str = ""
    target_commit: str = ""
    before: str = ""
    default_branch: str = ""


class ComparedCommit(NamedTuple):
    """The `commit` to compare with, or else a `remark` on why there is none.

    `excuses` says that the findings which the commit has too no longer count.
    """

    commit: str | None = None
    excuses: bool = False
    remark: str | None = None


def read_trigger(environment: Mapping[str, str]) -> Trigger:
    """Return the event that a runner's variables describe."""
    event: Any = {}
    if file := environment.get("GITHUB_EVENT_PATH"):
        event = json.loads(read_file(file))
    name = environment.get("GITHUB_EVENT_NAME")
    # Not `pull_request_target`, whose checkout is the target itself.
    if name == "pull_request":
        base = event.get("pull_request", {}).get("base", {})
        return Trigger(target=environment.get("GITHUB_BASE_REF", ""), target_commit=base.get("sha", ""))
    if name != "push":
        return Trigger()
    default_branch = event.get("repository", {}).get("default_branch", "")
    if environment.get("GITHUB_REF") == f"refs/heads/{default_branch}":
        default_branch = ""
    return Trigger(before=event.get("before", ""), default_branch=default_branch)


def choose_commit(folder: Path, since: str, trigger: Trigger, *, wants_all_findings: bool) -> ComparedCommit:
    """Return the commit that `since` names, or else the one that the event started from, and fetch it.

    Without `since`, that commit excuses findings only in a pull request, and not if one `wants_all_findings`.
    """
    if since:
        return _fetched(folder, since, trigger, excuses=True)
    if trigger.target_commit or trigger.target:
        revision = trigger.target_commit or f"origin/{trigger.target}"
        excuses = not wants_all_findings
    elif trigger.before:
        revision = trigger.before
        excuses = False
    else:
        return ComparedCommit()
    try:
        return _fetched(folder, revision, trigger, excuses=excuses)
    except CatconvError as error:
        # Nobody asked for this commit, so its lack fails nothing.
        return ComparedCommit(remark=f"All findings count, and no changes are shown: {error.reason}.")


def _fetched(folder: Path, revision: str, trigger: Trigger, *, excuses: bool) -> ComparedCommit:
    commit = None
    is_first_push = set(revision) == {"0"}
    if is_first_push:
        if trigger.default_branch:
            commit = fetch_base(folder, f"origin/{trigger.default_branch}")
    elif revision == trigger.target_commit and trigger.target:
        # The noted commit can be older than the one that was merged with, and others' work would pass for ours.
        commit = fetch_base(folder, f"origin/{trigger.target}")
    else:
        commit = fetch_base(folder, revision)
    if commit is None:
        return ComparedCommit(remark="There is no earlier commit to compare with, so all findings count.")
    return ComparedCommit(commit, excuses)
