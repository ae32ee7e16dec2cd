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
from numba.core.compiler_lock import global_compiler_lock
from numba.core.pythonapi import _unboxers
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from numba.extending import models, register_model

from goo.compiled.pipeline import KernelCompiler, RoutineCompiler
from goo.compiled.records import Array, Rows, dtype_of
from goo.compiled.routines import INLINED, ROUTINES, Function
from goo.compiled.type_checks import checking_types

# There is no fastmath or parallel: they would cost determinism.
OPTIONS = {
    "_nrt": False,  # no runtime: nothing is allocated and no references are counted
    "error_model": "numpy",  # dividing by zero gives inf or NaN
    "no_cfunc_wrapper": True,
}
REVISION = 2  # raise it when `pipeline` or `unboxing` changes the machine code, so that none is taken from a cache
# The variables that `toolchain` takes account of. Workers are not given numba's others, which would taint the cache.
HEEDED = {"NUMBA_BOUNDSCHECK", "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX"}

_registered: set[Function] = set()
_dispatchers: list[Any] = []  # they own the machine code


def build(function: Function, folder: Path | None = None) -> Function:
    """Compile a kernel, and keep the code in a folder if one is given."""
    from goo.compiled.unboxing import UNBOXERS  # slow to import, and not needed to restore

    with _our_settings(), _replaced(_unboxers, functions=_unboxers.functions | UNBOXERS):
        for new in ROUTINES - _registered:
            options = {"pipeline_class": RoutineCompiler, "no_cpython_wrapper": True, "forceinline": new in INLINED}
            _dispatchers.append(numba.njit(**options, **OPTIONS)(new))
            cpu_target.typing_context.insert_global(new, _RoutineType(_dispatchers[-1]))
            _registered.add(new)
        return _machine_code(function, folder)


def restore(function: Function, folder: Path) -> Function:
    """Load what `build` kept."""
    context = cpu_target.target_context
    rtsys.initialize(context)
    try:
        # Before it looks in a cache numba imports all that it could compile, which is a quarter of the wait.
        with _our_settings(), _replaced(context, refresh=lambda: None):
            return _machine_code(function, folder)
    except (OSError, numba.NumbaError):  # the folder has been deleted since it was checked
        return build(function)


def _machine_code(function: Function, folder: Path | None) -> Function:
    Locator.next_folder = folder
    dispatcher = numba.njit(cache=folder is not None, pipeline_class=KernelCompiler, **OPTIONS)(function)
    entry_point = dispatcher.compile(signature(function))
    _dispatchers.append(dispatcher)
    # Past the dispatcher, whose check of the arguments' types costs more than most kernels do.
    return checking_types(function, entry_point) if numba.config.BOUNDSCHECK else entry_point


def signature(function: Function) -> tuple[Any, ...]:
    return tuple(_numba_type(kind) for name, kind in inspect.get_annotations(function).items() if name != "return")


@cache
def toolchain() -> str:
    """What all machine code depends on: this Python, this numba, the options and the processor."""
    processor = cpu_target.target_context.codegen().magic_tuple()
    versions = sys.implementation.cache_tag, getattr(sys, "abiflags", ""), numba.__version__, llvmlite.__version__
    return repr([versions, REVISION, OPTIONS, bool(numba.config.BOUNDSCHECK), processor])


class _RoutineType(numba.types.Dispatcher):  # type: ignore[misc]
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


def _our_settings() -> contextlib.AbstractContextManager[None]:
    """numba's are global, and a program that imports the game may have others."""
    return _replaced(numba.config, CACHE_LOCATOR_CLASSES=f"{__name__}.Locator", DISABLE_JIT=False, SLP_VECTORIZE=True)


@contextlib.contextmanager
def _replaced(owner: object, **attributes: object) -> Iterator[None]:
    with global_compiler_lock, contextlib.ExitStack() as undo:  # no other thread compiles meanwhile
        for name, value in attributes.items():
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
        yield
