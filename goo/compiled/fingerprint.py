"""A hash of all that a kernel's machine code depends on.

numba's own test of freshness looks at one file, and misses a change in a routine or a constant of another. This one
looks at bytecode, so a comment, a moved line or another place of installing compiles nothing.
"""

import hashlib
from collections.abc import Iterator
from enum import EnumType
from functools import cache
from types import CodeType, ModuleType
from typing import Any

import numpy as np

from goo.compiled.compiler import signature, toolchain
from goo.compiled.routines import INLINED, ROUTINES, Function


@cache
def fingerprint(kernel: Function) -> str:
    facts = [toolchain(), signature(kernel), *map(_describe_function, call_tree(kernel))]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


@cache
def call_tree(kernel: Function) -> list[Function]:
    """The kernel and every routine that it leads to."""
    found = [kernel]
    for caller in found:
        found += [callee for callee in _callees(caller) if callee not in found]
    return found


@cache
def _callees(function: Function) -> list[Function]:
    return list(dict.fromkeys(value for value in _globals(function) if callable(value) and value in ROUTINES))


def _globals(function: Function) -> Iterator[Any]:
    """What it names outside itself, directly or as `module.name`. numba freezes these into the code."""
    names, scopes = function.__code__.co_names, [function.__globals__]
    seen: set[ModuleType] = set()
    for scope in scopes:
        for value in (scope[name] for name in names if name in scope):
            if not isinstance(value, ModuleType):
                yield value
            elif _package(value.__name__) == _package(function.__module__) and value not in seen:
                seen.add(value)
                scopes.append(vars(value))


def _package(module: str) -> str:
    return module.partition(".")[0]


@cache
def _describe_function(function: Function) -> str:
    code = function.__code__
    if code.co_freevars or any(isinstance(constant, CodeType) for constant in code.co_consts):
        raise TypeError(f"{function.__qualname__} must be plain loops, with no closure, lambda or comprehension")
    body = code.co_code, code.co_names, code.co_consts, function.__defaults__, function in INLINED
    return repr([function.__module__, code.co_name, body, *map(_describe_value, _globals(function))])


def _describe_value(value: object) -> object:
    if isinstance(value, EnumType):
        return value.__members__
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()  # its repr rounds
    if callable(value):  # its repr holds an address
        return getattr(value, "__name__", ""), getattr(value, "_fields", ()), getattr(value, "_field_defaults", {})
    return value
