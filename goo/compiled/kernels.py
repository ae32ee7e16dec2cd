"""Kernels, which Python calls, and routines, which kernels call.

Both are compiled without numba's runtime: they allocate nothing and count no references, so every buffer comes from
Python. A kernel has one signature, read from its annotations, and is entered without a check of its arguments' types,
which would cost more than most kernels do. With NUMBA_BOUNDSCHECK=1, types and indices are both checked.
"""

import os
import threading
from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])

Progress = Callable[[float], None]  # is told the share of the compiling that is done

CHECKED = os.environ.get("NUMBA_BOUNDSCHECK") == "1"
ROUTINES: set[Callable[..., Any]] = set()

_unloaded: list["Kernel[Any, Any]"] = []
_loading = threading.Lock()


class Kernel(Generic[Arguments, Result]):
    def __init__(self, function: Callable[Arguments, Result]) -> None:
        self.function, self.__doc__ = function, function.__doc__
        self.entry: Callable[..., Result] = self._first_call
        _unloaded.append(self)

    def __call__(self, *arguments: Arguments.args, **_: Arguments.kwargs) -> Result:
        return self.entry(*arguments)

    def _first_call(self, *arguments: Any) -> Result:
        prepare()
        return self.entry(*arguments)


def kernel(function: Callable[Arguments, Result]) -> Kernel[Arguments, Result]:
    return Kernel(function)


def routine(function: Function) -> Function:
    """It stays a Python function too, so one that takes only numbers can be called from anywhere."""
    ROUTINES.add(function)
    return function


def prepare(progress: Progress | None = None) -> None:
    """Load every kernel that has been declared, so that none stalls a level. Those not in the cache are compiled.

    `progress` is called only if there is compiling to do, and may raise to call it off. Without one, a terminal is
    shown a progress line.
    """
    with _loading:
        if not _unloaded:
            return
        from goo.compiled import cache  # it imports numba, which takes longer than `goo check` does

        kernels = list(_unloaded)
        for each, entry in zip(kernels, cache.load([each.function for each in kernels], progress), strict=True):
            each.entry = entry
            _unloaded.remove(each)
