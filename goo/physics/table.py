"""Rows of like things in one structured array, which Python reads a column at a time and kernels a row at a time."""

from dataclasses import dataclass
from enum import EnumType, IntEnum
from typing import Any, ClassVar, Literal, Self, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from goo.arrays import Bools, Ints
from goo.compiled import Rows

NONE = -1  # in a column of indices: no row
POSITIVE = 1e-30  # as a column's least value: it is divided by

Base = TypeVar("Base", bound="Table")


class _CodeType(EnumType):
    # numpy probes an operand's class for attributes, and discards whatever that raises. Python 3.11's enums answer in
    # Python code, which is slow, and in which a Ctrl-C would be lost.
    __getattr__ = type.__getattribute__


class Code(IntEnum, metaclass=_CodeType):
    """Names for the values of a column."""


@dataclass
class Column:
    """Declares a column, and gives a table's view of it."""

    kind: type
    default: float = 0  # what new rows get
    width: int | None = None  # 2 for points and pairs. Kernels see a pair of floats as one complex number
    refers: str | type[Code] | range | None = None  # the table whose rows it numbers, or the codes that it holds
    least: float | None = None

    def __set_name__(self, _table: type, name: str) -> None:
        self.name = name

    def __get__(self, table: "Table | None", _class: type) -> Any:
        if table is None:
            return self
        view = vars(table)[self.name] = table.memory.view(table.plain_dtype)[self.name]
        return view

    @property
    def optional(self) -> bool:
        """Whether a reference may be NONE."""
        return self.default == NONE

    @property
    def plain_dtype(self) -> np.dtype[Any]:
        return np.dtype((self.kind, (self.width,) if self.width else ()))

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(complex) if (self.kind, self.width) == (float, 2) else self.plain_dtype


def column(kind: type, default: float = 0, **declared: Any) -> Any:
    return Column(kind, default, **declared)


class Table:
    """A subclass declares columns, and a subclass of that may add more. Assigning to a column fills it."""

    # How its length may differ from that at the start of a game. A stored state is held to it.
    row_count: ClassVar[Literal["fixed", "growing", "any"]] = "any"
    most_rows: ClassVar[int] = 1_000_000
    declared: ClassVar[dict[str, Column]] = {}
    dtype: ClassVar[np.dtype[Any]]
    plain_dtype: ClassVar[np.dtype[Any]]

    memory: NDArray[np.void]  # each row as bare bytes, which numpy copies far faster than records
    rows: Rows[Self]  # for kernels. Adding or dropping a row replaces it, and every column

    def __init_subclass__(cls) -> None:
        cls.declared = cls.declared | {name: each for name, each in vars(cls).items() if isinstance(each, Column)}
        cls.dtype = np.dtype([(name, each.dtype) for name, each in cls.declared.items()], align=True)
        cls.plain_dtype = np.dtype([(name, each.plain_dtype) for name, each in cls.declared.items()], align=True)

    def __init__(self) -> None:
        self._replace(np.empty(0, f"V{self.dtype.itemsize}"))

    def __len__(self) -> int:
        return len(self.memory)

    def __setattr__(self, name: str, values: ArrayLike) -> None:
        if values is not (view := getattr(self, name)):
            view[:] = values

    def __getstate__(self) -> NDArray[np.void]:
        return self.memory

    def __setstate__(self, memory: NDArray[np.void]) -> None:
        self._replace(memory)

    def columns(self) -> dict[str, NDArray[Any]]:
        return {name: getattr(self, name) for name in self.declared}

    def rows_as(self, base: type[Base]) -> Rows[Base]:
        """The rows with a base class's columns alone, so that its kernels serve every subclass."""
        views = vars(self)
        if (rows := views.get(base.__name__)) is None:
            rows = views[base.__name__] = np.ndarray(len(self), base.dtype, self.memory, strides=self.memory.itemsize)
        return cast("Rows[Base]", rows)

    def add(self, count: int, **values: ArrayLike) -> Ints:
        """Append rows and return their indices. Each value is broadcast; other columns get their default."""
        if unknown := values.keys() - self.declared.keys():
            raise TypeError(f"{type(self).__name__} has no column {', '.join(unknown)}")
        first, new = len(self), np.zeros(count, self.plain_dtype)
        for name, declared in self.declared.items():
            if count and (name in values or declared.default):
                new[name] = values.get(name, declared.default)
        self._replace(np.concatenate([self.memory, new.view(self.memory.dtype)]))
        return np.arange(first, first + count)

    def keep(self, rows: Bools) -> None:
        """Drop every other row. Those that stay keep their order but not their indices."""
        self._replace(self.memory[rows])

    def resize(self, count: int) -> None:
        """Have so many rows, all of which the caller will fill."""
        if count != len(self):
            self._replace(np.zeros(count, self.memory.dtype))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._replace(self.memory.copy())
        return twin

    def _replace(self, memory: NDArray[np.void]) -> None:
        vars(self).clear()
        vars(self).update(memory=memory, rows=memory.view(self.dtype))
