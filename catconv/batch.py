"""Run one job on many items, on as many cores as pay, with the results in the order of the items."""

from __future__ import annotations

import gc
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from catconv.errors import CatconvError

if TYPE_CHECKING:
    from concurrent.futures import Future

Setup = TypeVar("Setup")
Item = TypeVar("Item")
Result = TypeVar("Result")

# Each process reads the game's data for itself, which takes as long as about a hundred rosters.
_ITEMS_A_PROCESS = 150
# Enough to keep each process busy, and few enough that results do not pile up behind a slow reader.
_ITEMS_AHEAD_A_PROCESS = 8


def in_order(
    make_job: Callable[[Setup], Callable[[Any], Result]],
    setup: Setup,
    items: Sequence[Item],
    jobs: int | None,
    *,
    read: Callable[[Item], object],
    failed: Callable[[Item, CatconvError], Result],
) -> Iterator[Result]:
    """Return the result of `make_job(setup)` for each item, one at a time. Each process makes the job once.

    `jobs` is the number of processes. With None, the size of the batch decides. The job gets what `read` makes of an
    item in this process, since no other can open such a name as `/dev/fd/63`. An item that is refused, or that
    exhausts the memory or ends its process, has the result of `failed`, and the batch goes on.
    """
    # Made even where the workers make their own, so that a mistake in the setup is raised at once.
    job = make_job(setup)
    if not jobs:
        jobs = min(_core_count(), len(items) // _ITEMS_A_PROCESS)
    processes = min(jobs, len(items))
    if processes > 1:
        return _run_in_pool(make_job, setup, items, processes, read, failed)
    return _run_one_by_one(job, items, read, failed)


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _run_one_by_one(
    job: Callable[[Any], Result],
    items: Sequence[Item],
    read: Callable[[Item], object],
    failed: Callable[[Item, CatconvError], Result],
) -> Iterator[Result]:
    for position, item in enumerate(items):
        if position > 0:
            # A roster is a web of cycles that keeps its file's tree alive, whose size the collector cannot see.
            gc.collect(0)
        try:
            result = job(read(item))
        except (CatconvError, MemoryError) as error:
            result = failed(item, _as_refusal(error))
        yield result


def _run_in_pool(
    make_job: Callable[[Setup], Callable[[Any], Result]],
    setup: Setup,
    items: Sequence[Item],
    processes: int,
    read: Callable[[Item], object],
    failed: Callable[[Item, CatconvError], Result],
) -> Iterator[Result]:
    # Imported late, as most runs have one process.
    from concurrent.futures import Future

    from catconv.workers import Pool

    def start(item: Item) -> Future[Result]:
        try:
            return pool.submit(read(item))
        except (CatconvError, MemoryError) as error:
            unread: Future[Result] = Future()
            unread.set_exception(error)
            return unread

    def finish(item: Item, future: Future[Result]) -> Result:
        try:
            return future.result()
        except (CatconvError, MemoryError) as error:
            return failed(item, _as_refusal(error))

    running: deque[tuple[Item, Future[Result]]] = deque()
    pool = Pool(make_job, setup, processes)
    try:
        for item in items:
            running.append((item, start(item)))
            if len(running) > _ITEMS_AHEAD_A_PROCESS * processes:
                yield finish(*running.popleft())
        while running:
            yield finish(*running.popleft())
    finally:
        pool.close()


def _as_refusal(error: CatconvError | MemoryError) -> CatconvError:
    if isinstance(error, MemoryError):
        return CatconvError("there is not enough memory for it")
    return error
