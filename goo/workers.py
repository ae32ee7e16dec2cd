"""Worker processes that stay quiet on Ctrl-C and never outlive their parent."""

import atexit
import ctypes
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import TypeVar

from goo.errors import GooError

MOST_WORKERS = 61  # what Windows can wait on
NICENESS = 5  # a quarter of a core that it must share, as with a software renderer
BELOW_NORMAL_PRIORITY_CLASS = 0x4000

Result = TypeVar("Result")


def processors() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def worker_pool(count: int) -> Iterator[Executor]:
    other_children = set(multiprocessing.active_children())
    with ProcessPoolExecutor(min(count, MOST_WORKERS), multiprocessing.get_context("spawn"), become_worker) as pool:
        try:
            yield pool
        except BaseException as error:
            for worker in set(multiprocessing.active_children()) - other_children:
                worker.terminate()
            if isinstance(error, BrokenExecutor):
                raise GooError("A worker process was ended, perhaps for lack of memory. Try --jobs 1.") from None
            raise


def submit(pool: Executor, work: Callable[[], Result]) -> Future[Result]:
    with shielded():
        return pool.submit(work)


@contextmanager
def shielded() -> Iterator[None]:
    """A worker started within inherits a signal mask, which shields it until it is far enough to ignore Ctrl-C."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # or the first worker's start would, and that lifts the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def become_worker() -> None:
    """The first thing that a worker does."""
    atexit.register(gc.freeze)  # as the command does
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches workers too, and each would print a traceback
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def give_way() -> None:
    """Lower this process's priority, so that the game comes first."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
