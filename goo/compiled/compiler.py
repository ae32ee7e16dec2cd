"""All that is said to numba: a kernel's signature, how to compile it, and where to keep the code."""

import contextlib
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self, get_args, get_origin

import llvmlite
import numba
from numba.core.registry import cpu_target
from numba.extending import models, register_model

from goo.compiled.kernels import INLINED, ROUTINES, Function
from goo.compiled.records import Array, Rows, dtype_of

# There is no fastmath or parallel: they would cost determinism.
OPTIONS = {
    "_nrt": False,  # no runtime: nothing is allocated and no references are counted
    "error_model": "numpy",  # dividing by zero gives inf or NaN
    "no_cfunc_wrapper": True,
}
# The variables that `toolchain` takes account of. Workers are not given numba's others, which would taint the cache.
HEEDED = {"NUMBA_BOUNDSCHECK", "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX"}

_registered: set[Function] = set()
_dispatchers: list[Any] = []  # they own the machine code


def build(function: Function, folder: Path | None = None) -> Function:
    """A kernel's machine code. With a folder, it is read from there or else compiled and written there."""
    # numba's settings are global, and a program that imports the game may have others.
    with _configured(CACHE_LOCATOR_CLASSES=f"{__name__}.Locator", DISABLE_JIT=False, SLP_VECTORIZE=True):
        for new in ROUTINES - _registered:
            _dispatchers.append(numba.njit(no_cpython_wrapper=True, forceinline=new in INLINED, **OPTIONS)(new))
            cpu_target.typing_context.insert_global(new, _RoutineType(_dispatchers[-1]))
            _registered.add(new)
        Locator.next_folder = folder
        dispatcher = numba.njit(cache=folder is not None, **OPTIONS)(function)
        entry_point = dispatcher.compile(signature(function))
    dispatcher.disable_compile()
    _dispatchers.append(dispatcher)
    # The dispatcher checks the arguments' types, which costs more than most kernels do.
    return dispatcher if numba.config.BOUNDSCHECK else entry_point


def signature(function: Function) -> tuple[Any, ...]:
    return tuple(_numba_type(kind) for name, kind in inspect.get_annotations(function).items() if name != "return")


@cache
def toolchain() -> str:
    """What all machine code depends on: this Python, this numba, the options and the processor."""
    processor = cpu_target.target_context.codegen().magic_tuple()
    versions = sys.implementation.cache_tag, getattr(sys, "abiflags", ""), numba.__version__, llvmlite.__version__
    return repr([versions, OPTIONS, bool(numba.config.BOUNDSCHECK), processor])


class _RoutineType(numba.types.Dispatcher):
    """Left alone, numba compiles a routine again for each constant that it is passed, and for each kind of caller."""

    def get_call_type(self, context: Any, args: Any, kws: Any) -> Any:
        return super().get_call_type(context, tuple(map(numba.types.unliteral, args)), kws)


register_model(_RoutineType)(models.OpaqueModel)


class Locator:
    """numba's hook for where a function is cached. Its own choice is beside the source, which may be read-only."""

    next_folder: ClassVar[Path | None] = None

    def __init__(self) -> None:
        self._folder = self.next_folder

    @classmethod
    def from_function(cls, _function: Function, _source: str) -> Self:
        return cls()

    def get_cache_path(self) -> str:
        return str(self._folder)

    def ensure_cache_path(self) -> None:
        """The folder is there already."""

    def get_source_stamp(self) -> int:
        return 0  # never stale: changed code has another folder

    def get_disambiguator(self) -> str:
        return "0"


@cache
def _numba_type(annotation: Any) -> Any:
    if (container := get_origin(annotation)) in (Array, Rows):
        item = numba.from_dtype(dtype_of(get_args(annotation)[0]))
        return numba.types.Array(item, 1, "C" if container is Array else "A")
    if isinstance(annotation, type) and issubclass(annotation, tuple):
        fields = [_numba_type(kind) for kind in inspect.get_annotations(annotation).values()]
        return numba.types.BaseTuple.from_types(fields, annotation)
    return numba.from_dtype(dtype_of(annotation))


@contextlib.contextmanager
def _configured(**settings: object) -> Iterator[None]:
    config = vars(numba.config)
    before = {name: config[name] for name in settings}
    config.update(settings)
    try:
        yield
    finally:
        config.update(before)
