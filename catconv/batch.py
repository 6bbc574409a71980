"""Run one job on many items, on as many cores as pay, with the results in the order of the items."""

from __future__ import annotations

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from catconv.errors import CatconvError

Setup = TypeVar("Setup")
Item = TypeVar("Item")
Result = TypeVar("Result")

# Each process reads the game's data for itself, which takes as long as about a hundred rosters.
_ITEMS_A_PROCESS = 150
_LARGEST_CHUNK = 16
# Enough to keep each process busy, and few enough that results do not pile up behind a slow reader.
_CHUNKS_AHEAD_A_PROCESS = 4
# The most that Windows can wait for.
_MOST_PROCESSES = 61

# In a worker process, the job that it made when it started.
_worker_job: Callable[[Any], Any]


def in_order(
    make_job: Callable[[Setup], Callable[[Item], Result]], setup: Setup, items: Sequence[Item], jobs: int | None
) -> Iterator[Result]:
    """Return the result of `make_job(setup)` for each item, one at a time. Each process makes the job once.

    `jobs` is the number of processes. With None, the size of the batch decides.
    """
    # Made even where the workers make their own, so that a mistake in the setup is raised at once.
    job = make_job(setup)
    if not jobs:
        jobs = min(_core_count(), len(items) // _ITEMS_A_PROCESS)
    processes = min(jobs, len(items))
    if processes > 1:
        return _run_in_pool(make_job, setup, items, processes)
    return _run_one_by_one(job, items)


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _run_one_by_one(job: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    for position, item in enumerate(items):
        if position > 0:
            # A roster is a web of cycles that keeps its file's tree alive, whose size the collector cannot see.
            gc.collect(0)
        yield job(item)


def _run_in_pool(
    make_job: Callable[[Setup], Callable[[Item], Result]], setup: Setup, items: Sequence[Item], processes: int
) -> Iterator[Result]:
    # Imported late, as most runs have one process.
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import get_context

    chunk_size = max(1, min(_LARGEST_CHUNK, len(items) // processes))
    processes = min(processes, _MOST_PROCESSES)
    pool = ProcessPoolExecutor(
        processes,
        mp_context=get_context("spawn"),
        initializer=_start_worker,
        initargs=(make_job, setup, gc.get_threshold()),
    )
    running: deque[Future[list[Result]]] = deque()
    try:
        for start in range(0, len(items), chunk_size):
            # Submitting may start a worker.
            with _hold_interrupts():
                running.append(pool.submit(_run_chunk, items[start : start + chunk_size]))
            if len(running) > _CHUNKS_AHEAD_A_PROCESS * processes:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    except BrokenExecutor as error:
        raise CatconvError("a worker process was ended, perhaps for want of memory; try fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _hold_interrupts() -> Iterator[None]:
    """Hold Ctrl-C back. A new worker inherits this, and so gives no traceback before it can ignore the signal."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(
    make_job: Callable[[Setup], Callable[[Any], Any]], setup: Setup, gc_threshold: tuple[int, int, int]
) -> None:
    global _worker_job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    gc.set_threshold(*gc_threshold)
    _worker_job = make_job(setup)


def _run_chunk(items: Sequence[Any]) -> list[Any]:
    return list(_run_one_by_one(_worker_job, items))
