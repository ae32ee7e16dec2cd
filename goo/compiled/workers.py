"""Processes that fill the cache, one to a core, while the one that started them stays free to show progress.

They are not `multiprocessing`'s, which would run the main script of a program that imports the game again.
"""

import contextlib
import gc
import inspect
import os
import pkgutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from goo.compiled.cache import CacheEntry
from goo.compiled.compiler import HEEDED
from goo.compiled.routines import Function

MOST_WORKERS = 4  # each takes about 300 MB


@contextlib.contextmanager
def compiling(cache: Path, kernels: Sequence[Function]) -> Iterator[Callable[[], bool]]:
    """Start workers, and end them on leaving. Gives a function that tells whether any is still at work."""
    names = [f"{kernel.__module__}:{kernel.__name__}" for kernel in kernels]
    environment = {name: value for name, value in os.environ.items() if name in HEEDED or not name.startswith("NUMBA_")}
    environment["PYTHONPATH"] = os.pathsep.join(map(str, sys.path))
    workers: list[subprocess.Popen[bytes]] = []
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # what no worker compiles, the caller does
            for number in range(min(os.cpu_count() or 1, MOST_WORKERS, len(names))):
                # From opposite ends: neighbours share routines, which a process compiles only once.
                order = reversed(names) if number % 2 else names
                worker = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__, cache, *order],
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                )
                workers.append(stack.enter_context(worker))
                stack.callback(worker.kill)
        yield lambda: any(worker.poll() is None for worker in workers)


def work(cache: str, *names: str) -> None:
    """Compile whatever no other worker has claimed, of this game or another, and then wait for the rest."""
    gc.set_threshold(100_000)  # compiling makes many objects, and few of them are garbage
    entries = [CacheEntry(Path(cache), inspect.unwrap(pkgutil.resolve_name(name))) for name in names]
    for wait in False, True:
        entries = [entry for entry in entries if not _settle(entry, wait)]


def _settle(entry: CacheEntry, wait: bool) -> bool:
    os.write(1, b".")  # nobody reads it, but it fails if the game has been killed
    try:
        return entry.fill(wait)
    except OSError:  # the disk is full, and will be for the next
        raise
    except Exception:  # a fault in the kernel: the game will try it too, and show why
        return True


if __name__ == "__main__":
    work(*sys.argv[1:])
