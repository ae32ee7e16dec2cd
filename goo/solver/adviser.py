"""Advice from another process, at low priority. Nothing here makes its caller wait."""

import contextlib
import multiprocessing
import pickle
import threading
import time
from dataclasses import replace
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import NamedTuple

from goo.compiled import prepare
from goo.errors import GooError
from goo.solver.advice import Advice, Consultation, Question
from goo.workers import become_worker, give_way, shielded

REPORT_EVERY = 0.25  # seconds


class _Answer(NamedTuple):
    number: int  # of its question
    advice: Advice


class Adviser:
    """One process takes question after question, since starting it takes longer than most answers do.

    It starts at once, and ends at `close` or with this process.
    """

    def __init__(self) -> None:
        self.limit = 0.0
        self._asked, self._began = 0, 0.0
        self._answer = _Answer(0, Advice())
        self._outbox: SimpleQueue[tuple[int, bytes | None] | None] = SimpleQueue()
        self._closed, self._ended = threading.Event(), threading.Event()
        threading.Thread(target=self._supervise, name="adviser", daemon=True).start()

    def ask(self, question: Question, limit: float) -> None:
        """In place of any earlier question. The limit is by the wall clock, and includes the process's start."""
        self._asked, self._began, self.limit = self._asked + 1, time.monotonic(), limit
        self._outbox.put((self._asked, pickle.dumps(question)))

    def cancel(self) -> None:
        self._asked += 1
        self._outbox.put((self._asked, None))

    def close(self) -> None:
        self._closed.set()

    @property
    def ended(self) -> bool:
        return self._ended.is_set()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    def poll(self) -> Advice | None:
        """None while it is thinking. At the limit it gives the best so far. Raises GooError if the process is lost."""
        number, advice = self._answer
        if number == self._asked and advice.finished:
            return advice
        if self.ended:
            raise GooError("The search for a hint stopped unexpectedly, perhaps for lack of memory.")
        if self.elapsed < self.limit:
            return None
        advice = advice if number == self._asked else Advice()
        self.cancel()
        return advice

    def _supervise(self) -> None:
        try:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            worker = context.Process(target=_serve, args=(theirs,), daemon=True)
            with ours:
                with shielded(), theirs:
                    worker.start()
                # A large question blocks its sender until it is read, and answers must be taken meanwhile.
                threading.Thread(target=self._send, args=(ours,), name="questions", daemon=True).start()
                try:
                    while not self._closed.is_set():
                        if ours.poll(0.05):
                            self._answer = ours.recv()
                finally:
                    worker.kill()
                    worker.join()
        except (EOFError, OSError):
            pass  # `poll` tells of it
        finally:
            self._outbox.put(None)
            self._ended.set()

    def _send(self, worker: Connection) -> None:
        with contextlib.suppress(OSError):
            for message in iter(self._outbox.get, None):
                worker.send(message)


def _serve(parent: Connection) -> None:
    become_worker()
    give_way()
    prepare()
    with contextlib.suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            number, question = parent.recv()
            if question and not parent.poll():
                _consult(parent, number, Consultation(pickle.loads(question)))


def _consult(parent: Connection, number: int, consultation: Consultation) -> None:
    """Until it is answered, or the next message comes."""
    sent = time.monotonic()
    for _ in consultation.run():
        if parent.poll():
            return
        if time.monotonic() > sent + REPORT_EVERY:
            parent.send(_Answer(number, consultation.advice()))
            sent = time.monotonic()
    parent.send(_Answer(number, replace(consultation.advice(), finished=True)))
