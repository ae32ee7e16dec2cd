"""A state as compact bytes that outlive the release that wrote them.

Tables, columns, values and kinds of goo are stored by name. On reading, what this release does not know is passed
over, and what the bytes lack takes its default. A column that holds one value throughout is stored as that value.
"""

import copy
import math
import zlib
from collections.abc import Iterator, Sequence, Set, Sized
from typing import Any

import numpy as np
from numpy.typing import NDArray

from goo.errors import quote
from goo.game.history.plain import Damaged, expect, expect_list, from_json, inflate, to_json
from goo.game.invariants import dangling_reference
from goo.game.state import KINDS, State
from goo.physics.table import NONE, Table

Columns = dict[str, NDArray[Any]]

LARGEST_STATE = 128 << 20
# Former names of columns, as {"table.old": "new"}. Whoever renames a column adds it here.
RENAMED = {
    "balls.bumps": "collides",
    "balls.burden": "carried_mass",
    "balls.owed": "pending_velocity",
    "bodies.owed": "pending_velocity",
    "bodies.owed_spin": "pending_spin",
    "contacts.struck": "is_impact",
    "strands.lagging": "lagged_friction",
    "strands.stored": "energy",
}

_DTYPES = ("<f8", "<i8", "<i4", "<i2", "|i1", "|b1")
_NARROW_INTEGERS = (("|i1", 2**7), ("<i2", 2**15), ("<i4", 2**31))
_SLOW_TO_COMPRESS = 256 << 10  # bytes of mostly noisy floats, on which zlib would spend a frame to save a tenth


def plain_values(state: State) -> dict[str, Any]:
    """All of a state that is not a table."""
    return {name: value for name, value in vars(state).items() if not isinstance(value, Table)}


def pack_state(state: State, kinds: Sequence[str]) -> bytes:
    tables, arrays = {}, []
    for table_name, table in state.tables().items():
        columns = {}
        for name, declared in table.declared.items() if len(table) else ():
            # By way of `rows`, in which a point is one number: numpy gathers those far faster than pairs.
            values = table.rows[name].copy().view(declared.kind)
            stored = _shrink(values.reshape(-1, declared.width) if declared.width else values)
            columns[name] = [stored.dtype.str, *stored.shape]
            arrays.append(stored.tobytes())
        tables[table_name] = {"rows": len(table), "columns": columns}
    index = to_json({"values": plain_values(state), "kinds": kinds, "tables": tables})
    content = b"".join([index, b"\n", *arrays])
    return zlib.compress(content, 1 if len(content) < _SLOW_TO_COMPRESS else 0)


def unpack_state(packed: bytes, kinds: Sequence[str], start: State) -> State:
    """The state again, sound in its types, shapes and references.

    A table that was not stored is empty, unless it must keep the rows that it has in `start`, the level's first state.
    """
    head, _, body = inflate(packed, LARGEST_STATE, "a state").partition(b"\n")
    index = expect(dict, from_json(head, "a state"), "a state")
    state = copy.copy(start)
    stored_values = expect(dict, index.get("values"), "a state's list of values")
    for name, default in plain_values(start).items():
        if name in stored_values:
            setattr(state, name, _like(default, stored_values[name], name))

    stored = dict(_read_tables(expect(dict, index.get("tables"), "a state's list of tables"), body))
    for name, first in start.tables().items():
        if name in stored:
            table = _filled(type(first), *stored[name])
        else:
            table = type(first)() if first.row_count == "any" else first.copy()
        if not {"fixed": len(table) == len(first), "growing": len(table) >= len(first), "any": True}[table.row_count]:
            raise Damaged("a state does not fit its level")
        setattr(state, name, table)
    _resolve_references(state, stored.keys(), expect_list(str, index.get("kinds"), "the list of kinds"), kinds)
    if what := dangling_reference(state):
        raise Damaged(f"{what} points at something that is not there")
    return state


def _shrink(values: NDArray[Any]) -> NDArray[Any]:
    # Bytes are compared, since 0.0 == -0.0 and the hash tells them apart.
    if values.tobytes() == values[:1].tobytes() * len(values):
        values = values[:1]
    if values.dtype.kind == "i":
        largest = np.abs(values).max()
        return values.astype(next((dtype for dtype, limit in _NARROW_INTEGERS if 0 <= largest < limit), "<i8"))
    return values.astype("<f8" if values.dtype.kind == "f" else "|b1", copy=False)


def _like(default: Any, value: Any, name: str) -> Any:
    if isinstance(default, np.generic):
        default = default.item()
    return expect(type(default) if isinstance(default, bool | int | float | str) else dict, value, f"'{name}'")


def _read_tables(entries: dict[str, Any], body: bytes) -> Iterator[tuple[str, tuple[int, Columns]]]:
    """Each table's name, with its length and its columns."""
    offset = 0
    for table, entry in entries.items():
        rows = expect(int, expect(dict, entry, "a table").get("rows"), "a table's length")
        if not 0 <= rows <= Table.most_rows:
            raise Damaged(f"the table {quote(table)} has {rows} rows")
        columns = {}
        for name, layout in expect(dict, entry.get("columns"), "a table's list of columns").items():
            values = columns[RENAMED.get(f"{table}.{name}") or name] = _read_array(body, offset, layout, rows)
            offset += values.nbytes
        yield table, (rows, columns)


def _read_array(body: bytes, offset: int, layout: Any, rows: int) -> NDArray[Any]:
    if not isinstance(layout, list) or len(layout) not in (2, 3) or layout[0] not in _DTYPES:
        raise Damaged("a column is of an unknown type")
    dtype, shape = np.dtype(layout[0]), expect_list(int, layout[1:], "a column's shape")
    if shape[0] not in (1, rows) or min(shape) < 1 or offset + math.prod(shape) * dtype.itemsize > len(body):
        raise Damaged("a column does not fit its table")
    values = np.frombuffer(body, dtype, math.prod(shape), offset).reshape(shape)
    return values.view(np.uint8) != 0 if dtype.kind == "b" else values


def _filled(kind: type[Table], rows: int, stored: Columns) -> Table:
    if rows > kind.most_rows:
        raise Damaged(f"a table has {rows} rows, and may have only {kind.most_rows}")
    table = kind()
    table.resize(rows)
    records = table.memory.view(table.plain_dtype)
    for name, declared in table.declared.items():
        column = records[name]
        if (values := stored.get(name)) is None:
            column[:] = declared.default
        elif values.shape[1:] == column.shape[1:] and np.can_cast(values.dtype, column.dtype, "same_kind"):
            column[:] = values
        else:
            raise Damaged(f"the column {quote(name)} has the wrong shape or type")
    return table


def _resolve_references(state: State, stored: Set[str], stored_kinds: Sequence[str], kinds: Sequence[str]) -> None:
    """Check every row number in the stored tables, since kernels check no bounds, and renumber the kinds of goo.

    A release that adds a kind shifts the numbers of a level's own. A kind that no longer exists becomes the first.
    """
    tables, number_of = state.tables(), {name: number for number, name in enumerate(kinds)}
    numbers = np.array([*(number_of.get(name, 0) for name in stored_kinds), NONE])
    targets: dict[str, Sized] = {**tables, KINDS: stored_kinds}
    for table_name, table in tables.items():
        for name, declared in table.declared.items() if table_name in stored and len(table) else ():
            if (refers := declared.refers) is None:
                continue
            values, count = table.rows[name], len(targets[refers] if isinstance(refers, str) else refers)
            if not (NONE if declared.optional else 0) <= values.min() <= values.max() < count:
                what = "a kind of goo" if refers == KINDS else f"'{table_name}.{name}'"
                raise Damaged(f"{what} points at something that is not there")
            if refers == KINDS:
                values[:] = numbers[values]
