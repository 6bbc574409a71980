"""The work that one typed or pasted list may take, counted in steps, so that every machine gives the same verdict.

Whatever searches, compares names or tries something on the engine calls `spend`. All of them draw on the budget of the
list at hand, and outside `budget_of_a_list` nothing is counted. A step is about a microsecond of work.

Work whose result is kept for the next list, such as an index of the data, spends nothing. Otherwise a list's verdict
could depend on the lists before it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from catconv.errors import CatconvError

MAX_STEPS = 3_000_000
TOO_MUCH_WORK = "too-much-work"


class OutOfWorkError(CatconvError):
    """A list has used up its budget. Nothing that was made of it so far is a ground for a verdict."""


class Budget:
    """The steps that one list has taken, and the line of it that is being worked on."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.line = 1
        self.steps = 0


_current: ContextVar[Budget | None] = ContextVar("budget", default=None)


@contextmanager
def budget_of_a_list(file: str) -> Iterator[Budget]:
    """Count the steps that are taken inside. Within another such block, that block's budget goes on."""
    budget = _current.get() or Budget(file)
    token = _current.set(budget)
    try:
        yield budget
    finally:
        _current.reset(token)


@contextmanager
def outside_the_budget() -> Iterator[None]:
    """Count none of the steps that are taken inside. It is for advice, which must not move a verdict."""
    token = _current.set(None)
    try:
        yield
    finally:
        _current.reset(token)


def spend(steps: int, line: int | None = None) -> None:
    """Count steps that are about to be taken, or raise `OutOfWorkError`. With a `line`, the work moves on to that."""
    budget = _current.get()
    if budget is None:
        return
    if line:
        budget.line = line
    budget.steps += steps
    if budget.steps > MAX_STEPS:
        reason = (
            f"the list was not checked: at this line it has taken the limit of {MAX_STEPS:,} steps of work; "
            "look for a huge count, or for very many lines"
        )
        raise OutOfWorkError(reason, budget.file, budget.line)
