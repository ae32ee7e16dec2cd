"""From declared kernels to machine code: look in the cache, have the rest compiled, and report how that goes."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from goo.compiled.cache import CacheEntry, find_cache
from goo.compiled.compiler import build, restore
from goo.compiled.fingerprint import call_tree
from goo.compiled.routines import Function

Progress = Callable[[float], None]  # is told the share of the compiling that is done

NOTICE = "Compiling the engine (only this once)"
SHORTEST_REST, LONGEST_REST = 0.03, 0.12  # seconds between reports
REST_PER_WORK = 6  # a report may draw a frame with no graphics card, on a core that the workers need


def load(kernels: Sequence[Function], progress: Progress | None) -> list[Function]:
    """The machine code of each."""
    built = {kernel: restore(kernel, folder) for kernel, folder in fill_cache(kernels, progress).items()}
    # There is nowhere to keep these, or they have a fault, which is raised here.
    if uncached := [kernel for kernel in kernels if kernel not in built]:
        with _reporting(progress) as report:
            for count, kernel in enumerate(uncached):
                report(1 - _effort(uncached[count:]) / _effort(uncached))
                built[kernel] = build(kernel)
    return [built[kernel] for kernel in kernels]


def fill_cache(kernels: Sequence[Function], progress: Progress | None) -> dict[Function, Path]:
    """Returns the folder of each kernel that is then in the cache."""
    if (cache := find_cache(kernels)) is None:
        return {}
    entries = [CacheEntry(cache, kernel) for kernel in kernels]
    if missing := _missing(entries):
        with _reporting(progress) as report:
            _compile(cache, missing, report)
        missing = _missing(entries)
    return {entry.kernel: entry.folder for entry in entries if entry not in missing}


def _compile(cache: Path, missing: list[CacheEntry], report: Progress) -> None:
    from goo.compiled.workers import compiling

    kernels = [entry.kernel for entry in missing]
    whole = _effort(kernels)
    with compiling(cache, kernels) as at_work:
        while missing and at_work():
            began = time.process_time()
            missing = _missing(missing)
            report(1 - _effort([entry.kernel for entry in missing]) / whole)
            time.sleep(min(max(REST_PER_WORK * (time.process_time() - began), SHORTEST_REST), LONGEST_REST))
    report(1.0)


def _missing(entries: Sequence[CacheEntry]) -> list[CacheEntry]:
    return [entry for entry in entries if not entry.is_sound()]


def _effort(kernels: Sequence[Function]) -> int:
    """The time to compile goes with the amount of bytecode, in which a shared routine counts once."""
    return sum(len(each.__code__.co_code) for each in {each for kernel in kernels for each in call_tree(kernel)})


@contextlib.contextmanager
def _reporting(progress: Progress | None) -> Iterator[Progress]:
    """The caller's way of showing progress, or else a line on a terminal, which is wiped afterward."""
    if progress or not (sys.stderr and sys.stderr.isatty()):
        yield progress or (lambda share: None)
        return
    from tqdm import tqdm

    shape = "{desc} {percentage:3.0f}% |{bar:20}| {elapsed}"
    with tqdm(total=100, desc=NOTICE, bar_format=shape, leave=False, miniters=0, mininterval=0) as line:

        def show(share: float) -> None:
            line.update(int(100 * share) - line.n)

        yield show
