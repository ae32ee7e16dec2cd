"""The types that a kernel takes. One set of annotations serves numpy, numba and mypy."""

import inspect
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Generic, Protocol, Self, TypeVar, get_args, get_origin, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

Item = TypeVar("Item", covariant=True)

CACHE_LINE = 64  # bytes. Records that fill whole lines begin on one

Index = Annotated[int, np.uint32]  # never negative, which spares each look-up the test for Python's wrap-around


class Array(Protocol[Item]):
    """A contiguous numpy array with one axis, of numbers or of records."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Any]: ...  # numpy's integers are no ints
    def __setitem__(self, key: Any, value: Any, /) -> None: ...
    @overload
    def __getitem__(self, key: NDArray[Any], /) -> Any: ...
    @overload
    def __getitem__(self, key: int | np.unsignedinteger[Any], /) -> Item: ...
    @overload
    def __getitem__(self, key: slice, /) -> Any: ...
    @overload
    def __getitem__(self: "Array[Record]", key: str, /) -> Any: ...


class Rows(Generic[Item]):
    """The rows of a table as records, which may be the first columns of a wider table's."""

    def __len__(self) -> int:
        raise NotImplementedError

    def __iter__(self) -> Iterator[Any]:
        raise NotImplementedError

    def __getitem__(self, key: Any) -> Any:
        raise NotImplementedError


class Record:
    """Declares the fields of a structured array. A kernel writes `edges[i].start`, and Python `edges["start"]`."""

    dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        fields = inspect.get_annotations(cls).items()
        cls.dtype = np.dtype([(name, dtype_of(kind)) for name, kind in fields], align=True)

    @classmethod
    def array(cls, count: int, **columns: ArrayLike) -> Array[Self]:
        """So many records, zero but for the columns that are given."""
        records: Any = (np.zeros if cls.dtype.itemsize % CACHE_LINE else _on_cache_lines)(count, cls.dtype)
        for name, values in columns.items():
            records[name] = values
        return records


def _on_cache_lines(count: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    memory = np.zeros(count * dtype.itemsize + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start - CACHE_LINE].view(dtype)


def dtype_of(annotation: Any) -> np.dtype[Any]:
    if get_origin(annotation) is Annotated:
        return np.dtype(get_args(annotation)[1])
    return np.dtype(annotation)  # a class of records, or of tables, has a `dtype` for numpy to find
