"""What numba is told of a kernel, and a fingerprint of all that its machine code depends on."""

import hashlib
import inspect
from collections.abc import Callable, Iterator
from enum import EnumType
from functools import cache
from types import CodeType, ModuleType
from typing import Any, get_args, get_origin

import numba

from goo.compiled.kernels import CHECKED, ROUTINES
from goo.compiled.records import Array, Rows, dtype_of

Function = Callable[..., Any]

# Dividing by zero gives inf or NaN, as in numpy. There is no fastmath or parallel: they would cost determinism.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def signature(function: Function) -> tuple[Any, ...]:
    return tuple(_numba_type(kind) for name, kind in inspect.get_annotations(function).items() if name != "return")


@cache
def _numba_type(annotation: Any) -> Any:
    if (container := get_origin(annotation)) in (Array, Rows):
        item = numba.from_dtype(dtype_of(get_args(annotation)[0]))
        return numba.types.Array(item, 1, "C" if container is Array else "A")
    if isinstance(annotation, type) and issubclass(annotation, tuple):
        fields = [_numba_type(kind) for kind in inspect.get_annotations(annotation).values()]
        return numba.types.BaseTuple.from_types(fields, annotation)
    return numba.from_dtype(dtype_of(annotation))


@cache
def fingerprint(function: Function) -> str:
    """numba's own test of freshness looks at one file's date, and misses changes in what a function calls."""
    facts = [numba.__version__, OPTIONS, CHECKED, signature(function), *map(_facts, call_tree(function))]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def call_tree(function: Function) -> list[Function]:
    """The function and every routine that it leads to."""
    found = [function]
    for caller in found:
        found += [callee for callee in _globals(caller) if callable(callee) and callee in ROUTINES - {*found}]
    return found


def _globals(function: Function) -> Iterator[Any]:
    return (function.__globals__[name] for name in function.__code__.co_names if name in function.__globals__)


@cache
def _facts(function: Function) -> str:
    """Its code, and the constants that numba freezes into it."""
    code = function.__code__
    facts = [function.__module__, code.co_name, code.co_code, code.co_names, code.co_consts]
    for value in _globals(function):
        if isinstance(value, EnumType):
            facts.append(list(value))
        elif not callable(value):
            facts.append(value.__name__ if isinstance(value, ModuleType) else value)
    assert not any(isinstance(constant, CodeType) for constant in code.co_consts), "a kernel holds plain loops only"
    return repr(facts)
