"""The check of arguments that goes with NUMBA_BOUNDSCHECK=1. numba's own refuses contiguous `Rows` in a tuple."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, get_args, get_origin

import numpy as np

from goo.compiled.records import Array, Rows, dtype_of
from goo.compiled.routines import Function


def checking_types(kernel: Function, machine_code: Function) -> Function:
    annotations = inspect.get_annotations(kernel)
    tests = {name: _test_for(kind) for name, kind in annotations.items() if name != "return"}

    def checked(*arguments: Any) -> Any:
        for (name, fits), argument in zip(tests.items(), arguments, strict=True):
            if not fits(argument):
                raise TypeError(f"{kernel.__name__}: {name} must be {annotations[name]}")
        return machine_code(*arguments)

    return checked


@cache
def _test_for(annotation: Any) -> Callable[[Any], bool]:
    if (container := get_origin(annotation)) in (Array, Rows):
        dtype = dtype_of(get_args(annotation)[0])
        return lambda value: (
            isinstance(value, np.ndarray)
            and (value.dtype, value.ndim) == (dtype, 1)
            and (container is Rows or value.flags.c_contiguous)
        )
    if isinstance(annotation, type) and issubclass(annotation, tuple):
        tests = [_test_for(kind) for kind in inspect.get_annotations(annotation).values()]
        return lambda value: type(value) is annotation and all(fits(x) for fits, x in zip(tests, value, strict=True))
    return lambda value: True  # the machine code converts a number, and refuses anything else
