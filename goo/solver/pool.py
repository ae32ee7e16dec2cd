"""Searches in other processes, each with a seed of its own. Nothing here makes its caller wait."""

import contextlib
import multiprocessing
import pickle
import threading
import time
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Self

from goo.errors import GooError
from goo.solver.reports import Problem, Report, combined
from goo.solver.search import Search
from goo.workers import become_worker, give_way, processors, shielded

REPORT_EVERY = 0.2  # seconds


class Solver:
    """Starts at once. Read `report` whenever you like, until it is `done`.

    The workers end at the limit, at `cancel`, when one of them has finished, and with this process. The limit is by
    the wall clock, and includes their start. With `background` they give way to other programs, and leave a core free.
    """

    def __init__(self, problem: Problem, limit: float, seed: int = 0, background: bool = False) -> None:
        self.limit = limit
        self._mark, self._began = problem.mark, time.monotonic()
        self._over = threading.Event()
        self._reports = [Report()] * max(processors() - background, 1)
        self._failure: str | None = None
        task = pickle.dumps(problem)
        self._threads = [
            threading.Thread(target=self._supervise, args=(nth, task, f"{seed} {nth}", background), daemon=True)
            for nth in range(len(self._reports))
        ]
        try:
            with shielded():  # so Ctrl-C comes only once all have started, and can be joined
                for thread in self._threads:
                    thread.start()
        except KeyboardInterrupt:  # a worker whose parent leaves while it is being spawned prints a traceback
            self.__exit__()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.cancel()
        for thread in filter(threading.Thread.is_alive, self._threads):
            thread.join()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def done(self) -> bool:
        return self._over.is_set() or self.elapsed >= self.limit

    @property
    def report(self) -> Report:
        """The best so far. Raises GooError if a worker was lost before any win was found."""
        report = combined(self._reports, self._mark)
        if self._failure and not report.solution:
            raise GooError(self._failure)
        return report

    def wait(self, seconds: float) -> bool:
        """Until it is done, but at most so long. Returns whether it is."""
        self._over.wait(max(min(seconds, self.limit - self.elapsed), 0))
        return self.done

    def cancel(self) -> None:
        self._over.set()

    def _supervise(self, nth: int, task: bytes, seed: str, background: bool) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        worker: BaseProcess = context.Process(target=_work, args=(theirs, seed, background), daemon=True)
        try:
            with shielded(), theirs:
                worker.start()
            while not self.done:
                if not ours.poll(0.05):
                    continue
                # The task waits until it is asked for, or a large one would block this thread past the limit.
                if (report := ours.recv()) is None:
                    ours.send_bytes(task)
                    continue
                self._reports[nth] = report
                if report.finished:
                    break
        except (EOFError, OSError):
            self._failure = "The search's process was ended, perhaps for lack of memory."
        finally:
            self._over.set()
            if worker.pid is not None:
                worker.kill()
                worker.join()
            ours.close()


def _work(parent: Connection, seed: str, background: bool) -> None:
    become_worker()
    if background:
        give_way()
    with contextlib.suppress(EOFError, ConnectionError):  # the parent has gone
        parent.send(None)
        search, sent, solution = Search(parent.recv(), seed), 0.0, None
        for _ in search.run():
            if time.monotonic() > sent + REPORT_EVERY or search.solution is not solution:
                parent.send(search.report())
                sent, solution = time.monotonic(), search.solution
        parent.send(search.report())
