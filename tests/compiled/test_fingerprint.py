"""A kernel's fingerprint changes with all that its machine code depends on, and with nothing else."""

import sys
from types import ModuleType

import pytest

from goo.compiled import compiler, fingerprint

PARTS = """
from enum import IntEnum
from typing import NamedTuple
import numpy as np
from goo.compiled import Record
LIMIT = 3
WEIGHTS = np.array([0.1234567891, 2.0])
class Mode(IntEnum):
    FREE = 0
    HELD = 1
class Pair(NamedTuple):
    low: float
    high: float
class Edge(Record):
    length: float
def inner(x, margin=0.5): return x * WEIGHTS[0] + margin + Mode.HELD
def outer(x): return Pair(inner(x), 7.0)
def unused(x): return x + 8
"""
KERNEL = """
from goo.compiled import Array
def measure(edges: Array[parts.Edge]) -> float: return parts.outer(edges[0].length).low + parts.LIMIT
"""


@pytest.fixture
def print_of(monkeypatch):
    def print_of(old="", new=""):
        parts = ModuleType("sample.parts")
        exec(PARTS.replace(old, new), vars(parts))
        monkeypatch.setattr(fingerprint, "ROUTINES", {parts.inner, parts.outer, parts.unused})
        scope = {"__name__": "sample.kernel", "parts": parts}
        exec(KERNEL, scope)
        return fingerprint.fingerprint(scope["measure"])

    return print_of


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("LIMIT = 3", "LIMIT = 4"),
        ("7891", "7892"),
        ("HELD = 1", "HELD = 2"),
        ("low: float\n    high: float", "high: float\n    low: float"),
        ("length: float", "length: int"),
        ("margin=0.5", "margin=0.6"),
        ("x * WEIGHTS", "x / WEIGHTS"),
        ("7.0", "7.5"),
    ],
)
def test_what_is_compiled_in_changes_it(print_of, old, new):
    assert print_of(old, new) != print_of()


@pytest.mark.parametrize(("old", "new"), [("def inner", "# Moved.\ndef inner"), ("x + 8", "x + 9")])
def test_the_rest_does_not(print_of, old, new):
    assert print_of(old, new) == print_of()


def test_another_python_has_another(print_of, monkeypatch):
    ours = print_of()
    monkeypatch.setattr(fingerprint, "toolchain", compiler.toolchain.__wrapped__)
    assert print_of() == ours
    monkeypatch.setattr(sys.implementation, "cache_tag", "cpython-399")
    assert print_of() != ours
