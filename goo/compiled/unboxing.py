"""Arguments, read straight from their Python objects, as C's macros `PyArray_DATA` and `PyTuple_GET_ITEM` read them.

numba calls into its runtime for each, which on a level of the usual size is about a tenth of the engine's tick.
"""

from functools import partial, reduce
from typing import Any

import numpy as np
from numba.core import boxing, cgutils, types  # noqa: F401 (numba's own unboxers must be registered first)
from numba.core.pythonapi import NativeValue
from numba.core.types.containers import BaseTuple
from numba.np.arrayobj import populate_array

from goo.compiled.pipeline import NDARRAY

WORD = np.dtype(np.intp).itemsize
HEAD = object.__basicsize__  # bytes with which every object begins. Its type is the last word of them
DATA, AXES, SHAPE, STRIDES = range(HEAD, HEAD + 4 * WORD, WORD)  # in an array, by numpy's stable binary interface


def _load(c: Any, obj: Any, offset: int, kind: Any) -> Any:
    return c.builder.load(cgutils.pointer_add(c.builder, obj, offset, kind.as_pointer()))


def _require(c: Any, condition: Any, message: str) -> None:
    with c.builder.if_then(c.builder.not_(condition), likely=False):
        c.pyapi.err_set_string("PyExc_TypeError", message)
        c.builder.ret(c.pyapi.get_null_object())


def _array(kind: Any, obj: Any, c: Any) -> Any:
    equal, word = partial(c.builder.icmp_signed, "=="), cgutils.intp_t
    ndarray = c.builder.ptrtoint(c.pyapi.get_c_object(NDARRAY), word)
    _require(c, equal(_load(c, obj, HEAD - WORD, word), ndarray), "a kernel was passed no array")
    _require(c, equal(_load(c, obj, AXES, cgutils.int32_t), cgutils.int32_t(1)), "a kernel's arrays have one axis")
    length, stride = (c.builder.load(_load(c, obj, field, word.as_pointer())) for field in (SHAPE, STRIDES))
    size = word(c.context.get_abi_sizeof(c.context.get_data_type(kind.dtype)))
    fits = c.builder.icmp_signed("==" if kind.layout == "C" else ">=", stride, size)
    _require(c, c.builder.or_(fits, c.builder.icmp_signed("<", length, word(2))), "an array's items are wrongly spaced")
    array = c.context.make_array(kind)(c.context, c.builder)
    populate_array(array, _load(c, obj, DATA, array.data.type), [length], [stride], size, None, obj)
    return NativeValue(array._getvalue())


def _tuple(kind: Any, obj: Any, c: Any) -> Any:
    size = c.pyapi.tuple_size(obj)
    _require(c, c.builder.icmp_signed("==", size, size.type(len(kind))), f"a kernel needs a tuple of {len(kind)}")
    objects = [_load(c, obj, tuple.__basicsize__ + index * WORD, c.pyapi.pyobj) for index in range(len(kind))]
    items = list(map(c.unbox, kind, objects))
    failed = reduce(c.builder.or_, (item.is_error for item in items))
    return NativeValue(c.context.make_tuple(c.builder, kind, [item.value for item in items]), failed)


def _float(_kind: Any, obj: Any, c: Any) -> Any:
    value = c.pyapi.float_as_double(obj)
    with c.builder.if_then(c.builder.fcmp_ordered("==", value, value.type(-1)), likely=False):
        _require(c, c.builder.not_(c.pyapi.c_api_error()), "a kernel was passed no number")
    return NativeValue(value)


UNBOXERS = {types.Array: _array, BaseTuple: _tuple, types.Float: _float}
