"""Routines: the functions that kernels call."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = Callable[..., Any]
Declared = TypeVar("Declared", bound=Function)

ROUTINES: set[Function] = set()
INLINED: set[Function] = set()


def routine(function: Declared) -> Declared:
    """It stays a Python function too, so one that takes only numbers can be called from anywhere."""
    ROUTINES.add(function)
    return function


def inlined(function: Declared) -> Declared:
    """A routine of an inner loop that is too long for the compiler to inline unasked."""
    INLINED.add(function)
    return routine(function)
