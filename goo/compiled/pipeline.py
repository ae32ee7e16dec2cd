"""numba's pipeline, less the work that the split into kernels and routines makes needless.

numba takes any function to be one that both Python and other compiled code may call. So it optimises each and makes
machine code of it, with all that it calls, and keeps its bitcode too.
"""

from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

from goo.compiled.routines import Function

NDARRAY = "goo_ndarray"  # numpy's type, for `unboxing`. It is linked by name, as its address changes
binding.add_symbol(NDARRAY, id(np.ndarray))


class RoutineCompiler(Compiler):  # type: ignore[misc]
    """Stops at LLVM's intermediate code, which is optimised as part of each kernel that links to it."""

    def compile_extra(self, function: Function) -> Any:
        library = self.state.library = _RoutineLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.flags.no_compile = True
        result = super().compile_extra(function)
        handle = library.__sizeof__  # numba files a function by its entry point, which may be any built-in
        result.target_context.insert_user_function(handle, result.fndesc, [library])
        return result._replace(entry_point=handle)


class _RoutineLibrary(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        """Each function has had its own passes."""

    def _finalize_final_module(self) -> None:
        self._finalized = True


class KernelCompiler(Compiler):  # type: ignore[misc]
    """Keeps machine code alone. Reading bitcode, which nothing would link to, is half the time of loading."""

    def compile_extra(self, function: Function) -> Any:
        library = self.state.library = _KernelLibrary(self.state.targetctx.codegen(), function.__qualname__)
        library.enable_object_caching()
        result = super().compile_extra(function)
        library.entry_name = result.fndesc.llvm_cpython_wrapper_name
        return result


class _KernelLibrary(JITCodeLibrary):  # type: ignore[misc]
    entry_name: str

    def _get_module_for_linking(self) -> Any:
        """A stub, from which numba learns that the machine code defines the entry point."""
        stub = ir.Module()
        entry = ir.Function(stub, ir.FunctionType(ir.VoidType(), ()), self.entry_name)
        ir.IRBuilder(entry.append_basic_block()).ret_void()
        return binding.parse_assembly(str(stub))
