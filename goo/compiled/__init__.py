"""Plain Python loops over arrays, compiled by numba: how they are declared, and compiled once a machine.

Declaring (`kernels`, `routines`, `records`) imports no numba. `loading` does: it finds each kernel in the `cache` by
its `fingerprint`, has `workers` run the `compiler` on those that are missing, and loads them all.
See docs/compiling.md.
"""

from goo.compiled.kernels import kernel, precompile, prepare
from goo.compiled.records import Array, Index, Record, Rows
from goo.compiled.routines import inlined, routine

__all__ = ["Array", "Index", "Record", "Rows", "inlined", "kernel", "precompile", "prepare", "routine"]
