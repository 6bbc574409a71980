"""One job on many files, on as many cores as pay, with the results in the order of the files."""

from __future__ import annotations

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from catconv.errors import CatconvError

Settings = TypeVar("Settings")
Result = TypeVar("Result")

# Each process reads the game's data for itself, which takes as long as about a hundred rosters.
_FILES_A_PROCESS = 150
_CHUNK = 16

_job: Callable[[str], Any]


def in_order(
    make_job: Callable[[Settings], Callable[[str], Result]], settings: Settings, files: Sequence[str], jobs: int | None
) -> Iterator[Result]:
    """With `jobs` None, the size of the batch decides. A mistake in the settings is raised at once."""
    job = make_job(settings)
    processes = min(jobs, len(files)) if jobs else min(_cores(), len(files) // _FILES_A_PROCESS)
    return _in_pool(make_job, settings, files, processes) if processes > 1 else _one_by_one(job, files)


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _one_by_one(job: Callable[[str], Result], files: Sequence[str]) -> Iterator[Result]:
    for position, file in enumerate(files):
        if position:
            # A roster is a web of cycles that keeps its file's tree alive, whose size the collector cannot see.
            gc.collect(0)
        yield job(file)


def _in_pool(
    make_job: Callable[[Settings], Callable[[str], Result]], settings: Settings, files: Sequence[str], processes: int
) -> Iterator[Result]:
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import get_context

    size = max(1, min(_CHUNK, len(files) // processes))
    processes = min(processes, 61)  # the most that Windows can wait for
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _start, (make_job, settings, gc.get_threshold()))
    running: deque[Future[list[Result]]] = deque()
    try:
        for start in range(0, len(files), size):
            with _interrupts_held():
                running.append(pool.submit(_run, files[start : start + size]))
            if len(running) > 4 * processes:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    except BrokenExecutor as error:
        raise CatconvError("a worker process was ended, perhaps for want of memory; try fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this, so Ctrl-C gives no traceback in the moment before it can ignore the signal."""
    mask = getattr(signal, "pthread_sigmask", None)
    before = mask and mask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, before)


def _start(
    make_job: Callable[[Settings], Callable[[str], Any]], settings: Settings, threshold: tuple[int, int, int]
) -> None:
    global _job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    gc.set_threshold(*threshold)
    _job = make_job(settings)


def _run(files: Sequence[str]) -> list[Any]:
    return list(_one_by_one(_job, files))
