"""Plain Python loops over arrays, compiled by numba: how they are declared, and compiled once a machine."""

from goo.compiled.kernels import kernel, prepare, routine
from goo.compiled.records import Array, Index, Record, Rows

__all__ = ["Array", "Index", "Record", "Rows", "kernel", "prepare", "routine"]
