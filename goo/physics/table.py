"""Rows of like things stored as one numpy array a column."""

import copy
from dataclasses import dataclass, field, fields
from enum import EnumType, IntEnum
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

NONE = -1  # in a column of indices: no row


class _CodeType(EnumType):
    # numpy probes an operand's class for attributes, and discards whatever that raises. Python 3.11's enums answer in
    # Python code, which is slow, and in which a Ctrl-C would be lost.
    __getattr__ = type.__getattribute__


class Code(IntEnum, metaclass=_CodeType):
    """Names for the values of a column."""


def column(dtype: type, default: float = 0, width: int | None = None) -> Any:
    """Declare a column, with the value that new rows get and, for points and pairs, its width."""
    shape = (0,) if width is None else (0, width)
    return field(default_factory=lambda: np.empty(shape, dtype), metadata={"default": default})


@dataclass(eq=False)
class Table:
    """A dataclass whose fields are all columns of one length. A subclass adds columns, and they stay in step."""

    def columns(self) -> dict[str, NDArray[Any]]:
        return vars(self)

    def __len__(self) -> int:
        return len(next(iter(self.columns().values())))

    def add(self, count: int, **values: ArrayLike) -> Ints:
        """Append rows and return their indices. Each value is broadcast; other columns get their default."""
        first = len(self)
        for declared in fields(self):
            old = getattr(self, declared.name)
            new = np.empty((count, *old.shape[1:]), old.dtype)
            if count:
                new[:] = values.get(declared.name, declared.metadata["default"])
            setattr(self, declared.name, np.concatenate([old, new]))
        if unknown := values.keys() - self.columns().keys():
            raise TypeError(f"{type(self).__name__} has no column {', '.join(unknown)}")
        return np.arange(first, first + count)

    def keep(self, rows: Bools) -> None:
        """Drop every other row. Those that stay keep their order but not their indices."""
        for name, values in self.columns().items():
            setattr(self, name, values[rows])

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.columns().update({name: values.copy() for name, values in self.columns().items()})
        return twin
