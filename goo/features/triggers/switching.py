"""Each trigger follows its sensor, or as a gate its inputs, with its delay, linger and latch."""

from typing import NamedTuple

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.compiled import Array, Record, Rows, kernel, routine
from goo.features.triggers.model import AnyOf, Opposite, Plate, Trigger
from goo.game.state import FeatureTable
from goo.physics.table import column
from goo.variables import TICKS_PER_SECOND

SETTLING = 0.12  # the share of the way to the present load that a plate's reading goes in a tick
HAIR = 0.98  # a plate trips at this share of its load, so that a weight of just that much is enough


class Triggers(FeatureTable):
    """One row for each of the level's."""

    name = "triggers"
    row_count = "fixed"
    on: Bools = column(bool)
    reading: Floats = column(float)  # how near it is to its condition: 1 or more meets it
    held: Ints = column(int, least=0)  # ticks for which the condition has held, up to just past the delay
    lingers: Ints = column(int, least=0)  # ticks for which it will stay on without it
    ticks_on: Ints = column(int, least=0)  # in all


class Switch(Record):
    row: int  # in `Triggers`
    delay: int  # ticks
    linger: int
    latch: bool
    settles: bool  # its reading follows its sensor slowly
    first: int  # a gate's part of `Circuit.inputs`
    stop: int
    needs: int  # how many of them must be on...
    inverted: bool  # ...or must not


class Circuit(NamedTuple):
    switches: Array[Switch]  # inputs first
    inputs: Array[int]  # rows


def circuit_of(triggers: list[Trigger]) -> Circuit:
    rows = {trigger.id: row for row, trigger in enumerate(triggers)}
    order = _inputs_first(triggers, rows)
    ordered = [triggers[row] for row in order]
    ends = np.cumsum([0, *(len(each.inputs) for each in ordered)])
    switches = Switch.array(
        len(order),
        row=order,
        delay=[_ticks(each.delay) for each in ordered],
        linger=[_ticks(max(each.linger, each.debounce)) for each in ordered],
        latch=[each.latch for each in ordered],
        settles=[isinstance(each, Plate) for each in ordered],
        first=ends[:-1],
        stop=ends[1:],
        needs=[1 if isinstance(each, AnyOf) else len(each.inputs) for each in ordered],
        inverted=[isinstance(each, Opposite) for each in ordered],
    )
    return Circuit(switches, np.array([rows[name] for each in ordered for name in each.inputs], int))


def _inputs_first(triggers: list[Trigger], rows: dict[str, int]) -> list[int]:
    """Their rows, in an order in which a change runs down a whole chain in one tick. Round a loop, it takes two."""
    order: list[int] = []
    seen: set[int] = set()

    def visit(row: int) -> None:
        if row not in seen:
            seen.add(row)
            for name in triggers[row].inputs:
                visit(rows[name])
            order.append(row)

    for row in rows.values():
        visit(row)
    return order


def _ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


@kernel
def switch(triggers: Rows[Triggers], circuit: Circuit, readings: Array[float], switched: Array[int]) -> int:
    """Lists the rows of those that have gone on or off in this tick, and returns how many they are."""
    count = 0
    for each in circuit.switches:
        trigger, was_on = triggers[each.row], triggers[each.row].on
        if each.needs:
            trigger.reading = _is_open(each, circuit.inputs, triggers)
        elif each.settles:
            trigger.reading += SETTLING * (min(readings[each.row] / HAIR, 4.0) - trigger.reading)
        else:
            trigger.reading = readings[each.row]
        met = trigger.reading >= 1 or (each.latch and trigger.held > 0)
        trigger.held = min(trigger.held, each.delay) + 1 if met else 0
        if met and (trigger.held > each.delay or was_on):
            trigger.held, trigger.lingers = each.delay + 1, each.linger + 1
        else:
            trigger.lingers = max(trigger.lingers - 1, 0)
        trigger.on = trigger.lingers > 0
        if trigger.on != was_on:
            switched[count], count = each.row, count + 1
    return count


@routine
def _is_open(gate: Switch, inputs: Array[int], triggers: Rows[Triggers]) -> bool:
    on = 0
    for row in inputs[gate.first : gate.stop]:
        on += triggers[row].on
    return (on >= gate.needs) != gate.inverted


@kernel
def count_time_on(triggers: Rows[Triggers], newly_on: Array[int]) -> int:
    """Lists the rows of those that are on for the first time, and returns how many they are."""
    count = 0
    for row in range(len(triggers)):
        if triggers[row].on:
            if triggers[row].ticks_on == 0:
                newly_on[count], count = row, count + 1
            triggers[row].ticks_on += 1
    return count
