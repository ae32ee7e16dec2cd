"""Kernels: the compiled functions that Python calls."""

import contextlib
import gc
import threading
from collections.abc import Callable, Iterator
from functools import partial, update_wrapper
from typing import Any, cast

from goo.compiled.routines import Declared, Function

UNLOADED: list["Kernel"] = []

_loading = threading.Lock()


class Kernel(partial[Any]):
    """Stands for a function's machine code. It is a `partial` so that a call passes through no Python frame."""

    __wrapped__: Function

    def bind(self, target: Function) -> None:
        self.__setstate__((target, (), {}, vars(self)))  # type: ignore[attr-defined]


def kernel(function: Declared) -> Declared:
    """It has one signature, read from its annotations, and takes its arguments by position."""

    def first_call(*arguments: Any) -> Any:
        prepare()
        return declared(*arguments)

    declared = Kernel(first_call)
    update_wrapper(declared, function)
    UNLOADED.append(declared)
    return cast(Declared, declared)


def prepare(progress: Callable[[float], None] | None = None) -> None:
    """Load every kernel that has been declared, so that none stalls a level. Those not in the cache are compiled.

    `progress` is told the share that is done, only while there is compiling to do, and may raise to call it off.
    Without one, a terminal is shown a progress line.
    """
    with _loading:
        if kernels := UNLOADED.copy():
            with _collector_paused():
                from goo.compiled.loading import load

                targets = load([each.__wrapped__ for each in kernels], progress)
            for each, target in zip(kernels, targets, strict=True):
                each.bind(target)
                UNLOADED.remove(each)


def precompile() -> None:
    """Fill the cache and load nothing: for a process that is about to start others, which will."""
    with _loading:
        if UNLOADED:
            with _collector_paused():
                from goo.compiled.loading import fill_cache

                fill_cache([each.__wrapped__ for each in UNLOADED], None)


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """numba makes a great many lasting objects, and searching them for garbage would be a fifth of the wait."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
