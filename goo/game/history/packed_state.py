"""A state as compact bytes that outlive the release that wrote them.

Tables, columns, values and kinds of goo are stored by name. On reading, what this release does not know is passed
over, and what the bytes lack takes its default. A column that holds one value throughout is stored as that value.
"""

import math
import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from goo.errors import quote
from goo.game.history.plain import Damaged, expect, expect_list, from_json, inflate, to_json
from goo.game.state import KINDS, Mode, State
from goo.physics.table import NONE, Table

LARGEST_STATE = 128 << 20
MOST_ROWS = 1_000_000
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

_FIXED_LENGTH = ("hands", "goals", "pieces")
_ONLY_GROWING = ("balls", "bodies")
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
    index = to_json({"values": plain_values(state) | {"names": dict(state.names)}, "kinds": kinds, "tables": tables})
    content = b"".join([index, b"\n", *arrays])
    return zlib.compress(content, 1 if len(content) < _SLOW_TO_COMPRESS else 0)


def unpack_state(packed: bytes, kinds: Sequence[str], start: State) -> State:
    """The state again, sound in its types, shapes and references. `start` supplies what was not stored."""
    head, _, body = inflate(packed, LARGEST_STATE, "a state").partition(b"\n")
    index = expect(dict, from_json(head, "a state"), "a state")
    state = start.copy()
    stored_values = expect(dict, index.get("values"), "a state's list of values")
    for name, default in plain_values(start).items():
        if name in stored_values:
            setattr(state, name, _like(default, stored_values[name], name))
    state.names = {name: expect(int, ball, "a named ball") for name, ball in state.names.items()}

    offset = 0
    for table_name, entry in expect(dict, index.get("tables"), "a state's list of tables").items():
        rows = expect(int, expect(dict, entry, "a table").get("rows"), "a table's length")
        if not 0 <= rows <= MOST_ROWS:
            raise Damaged(f"the table {quote(table_name)} has {rows} rows")
        columns: dict[str, NDArray[Any]] = {}
        for name, layout in expect(dict, entry.get("columns"), "a table's list of columns").items():
            values = _read_array(body, offset, layout, rows)
            columns[RENAMED.get(f"{table_name}.{name}") or name] = values
            offset += values.nbytes
        if (table := state.tables().get(table_name)) is not None:
            _fill(table, rows, columns)
    _renumber_kinds(state, expect_list(str, index.get("kinds"), "the list of kinds"), kinds)
    _check_references(state, start)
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
    return expect(type(default) if isinstance(default, bool | int | float | str) else dict, value, quote(name))


def _read_array(body: bytes, offset: int, layout: Any, rows: int) -> NDArray[Any]:
    if not isinstance(layout, list) or len(layout) not in (2, 3) or layout[0] not in _DTYPES:
        raise Damaged("a column is of an unknown type")
    dtype, shape = np.dtype(layout[0]), expect_list(int, layout[1:], "a column's shape")
    if shape[0] not in (1, rows) or min(shape) < 1 or offset + math.prod(shape) * dtype.itemsize > len(body):
        raise Damaged("a column does not fit its table")
    values = np.frombuffer(body, dtype, math.prod(shape), offset).reshape(shape)
    return values.view(np.uint8) != 0 if dtype.kind == "b" else values


def _fill(table: Table, rows: int, stored: dict[str, NDArray[Any]]) -> None:
    table.resize(rows)
    for name, column in table.columns().items():
        if (values := stored.get(name)) is None:
            column[:] = table.declared[name].default
        elif values.shape[1:] == column.shape[1:] and np.can_cast(values.dtype, column.dtype, "same_kind"):
            column[:] = values
        else:
            raise Damaged(f"the column {quote(name)} has the wrong shape or type")


def _renumber_kinds(state: State, stored: Sequence[str], kinds: Sequence[str]) -> None:
    """A release that adds a kind shifts the numbers of a level's own. A kind that is no more becomes the first."""
    number_of = {name: number for number, name in enumerate(kinds)}
    numbers = np.array([*(number_of.get(name, 0) for name in stored), NONE])
    for table in state.tables().values():
        for name, declared in table.declared.items():
            if declared.refers == KINDS:
                _check_range(getattr(table, name), declared.optional, len(stored), "a kind of goo")
                setattr(table, name, numbers[getattr(table, name)])


def _check_references(state: State, start: State) -> None:
    """Kernels check no bounds, so no state gets past here with a row number that leads nowhere."""
    tables, first = state.tables(), start.tables()
    if any(len(tables[name]) != len(first[name]) for name in _FIXED_LENGTH) or any(
        len(tables[name]) < len(first[name]) for name in _ONLY_GROWING
    ):
        raise Damaged("a state does not fit its level")
    for table_name, table in tables.items():
        for name, declared in table.declared.items():
            if (target := declared.refers) not in (None, KINDS):
                count = len(tables[target] if isinstance(target, str) else target or ())
                _check_range(getattr(table, name), declared.optional, count, quote(f"{table_name}.{name}"))
    balls = state.balls
    walking = balls.mode == Mode.WALKING
    _check_range(np.concatenate([balls.behind[walking], balls.ahead[walking]]), False, len(balls), "a walker's strand")
    _check_range(np.array(list(state.names.values())), False, len(balls), "a ball's id")


def _check_range(values: NDArray[Any], optional: bool, count: int, what: str) -> None:
    if values.size and not (NONE if optional else 0) <= values.min() <= values.max() < count:
        raise Damaged(f"{what} points at something that is not there")
