"""Each trigger follows its condition, with its delay, linger and latch. Motors and sleepers follow the triggers."""

import math
from enum import Enum, auto
from functools import partial
from typing import Any

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.features.triggers.conditions import condition_of
from goo.features.triggers.model import Clock, Plate, Timer, Trigger, Zone
from goo.game.events import Event, EventType
from goo.game.rules.aims import Aim
from goo.game.rules.environment import Environment
from goo.game.rules.layout import waiting_motors
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import FeatureTable, Mode, State
from goo.geometry import Point
from goo.level.model import Level
from goo.physics.table import NONE, column
from goo.variables import TICKS_PER_SECOND

SETTLING = 0.12  # the share of the way to the present load that a plate's reading goes in a tick
HAIR = 0.98  # a plate trips at this share of its load, so that a weight of just that much is enough


class TriggerEvent(Enum):
    """Of plates and visible zones; amount: the trigger's row."""

    SWITCHED_ON = auto()
    SWITCHED_OFF = auto()


class Triggers(FeatureTable):
    """One row for each of the level's."""

    name = "triggers"
    row_count = "fixed"
    on: Bools = column(bool)
    reading: Floats = column(float)  # how near it is to its condition: 1 or more meets it
    held: Ints = column(int, least=0)  # ticks for which the condition has held, up to just past the delay
    lingers: Ints = column(int, least=0)  # ticks for which it will stay on without it
    ticks_on: Ints = column(int, least=0)  # in all


def place_of(trigger: Trigger) -> Point | None:
    """Where it is drawn, if it is."""
    match trigger:
        case Plate(plate=at):
            return at
        case Zone(zone=(left, bottom, right, top), invisible=False):
            return (left + right) / 2, (bottom + top) / 2
    return None


def _inputs_first(triggers: list[Trigger]) -> list[int]:
    """Their rows, in an order in which a change runs down a whole chain in one tick. Round a loop, it takes two."""
    rows = {trigger.id: row for row, trigger in enumerate(triggers)}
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


def _is_on(row: int, state: State) -> bool:
    return bool(Triggers.of(state).on[row])


def _ticks_on(row: int, state: State) -> int:
    return int(Triggers.of(state).ticks_on[row])


class TriggerSystem(System):
    subject = Trigger
    tables = (Triggers,)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self._triggers = level.all(Trigger)
        self._conditions = [condition_of(trigger, level, kinds) for trigger in self._triggers]
        self._order = _inputs_first(self._triggers)
        for row, trigger in enumerate(self._triggers):
            environment.triggers[trigger.id] = partial(_is_on, row)
            environment.stopwatches[trigger.id] = partial(_ticks_on, row)
        self._sleepers: dict[str, list[int]] = {}  # the rows of balls, by the trigger that wakes them
        for ball, trigger_id in enumerate(entry.when for entry in level.balls for _ in range(entry.count)):
            if trigger_id:
                self._sleepers.setdefault(trigger_id, []).append(ball)

    def start(self, scene: Scene) -> None:
        Triggers.of(scene.state).add(len(self._triggers))
        self._follow_conditions(scene)
        self._drive(scene)

    def aims(self, scene: Scene) -> list[Aim]:
        table, aims = Triggers.of(scene.state), []
        for trigger, on, held in zip(self._triggers, table.on.tolist(), table.held.tolist(), strict=True):
            if isinstance(trigger, Plate) and not on:
                at = complex(*trigger.plate)
                aims.append(Aim(at, at, trigger.width / 4, reached=held > 0, optional=True))
            elif isinstance(trigger, Zone) and not on:
                low, high = complex(*trigger.zone[:2]), complex(*trigger.zone[2:])
                body = scene.level.body_rows[trigger.body] if trigger.body else NONE
                aims.append(Aim(low, high, body=body, reached=held > 0, optional=True))
        return aims

    def after_motion(self, scene: Scene) -> None:
        table = Triggers.of(scene.state)
        for row in np.flatnonzero(table.on & (table.ticks_on == 0)).tolist():
            if view := self._triggers[row].view:
                scene.events.append(Event(EventType.REVEALED, view[:2], view[2:]))
        table.ticks_on += table.on

    def react(self, scene: Scene) -> None:
        if switched := self._follow_conditions(scene):
            self._drive(scene)
        for row in switched:
            if at := place_of(self._triggers[row]):
                what = TriggerEvent.SWITCHED_ON if _is_on(row, scene.state) else TriggerEvent.SWITCHED_OFF
                scene.events.append(Event(what, at, at, amount=row))

    def is_busy(self, scene: Scene) -> bool:
        """While a delay, a linger or a timer runs. A clock never stops, so only its first wait counts."""
        table = Triggers.of(scene.state)
        timed = np.array([isinstance(trigger, Timer | Clock) for trigger in self._triggers])
        return bool(((table.on != (table.held > 0)) | (timed & (table.ticks_on == 0))).any())

    def report(self, scene: Scene) -> dict[str, Any]:
        return {"triggers": [{"id": trigger.id, "on": scene.is_on(trigger.id)} for trigger in self._triggers]}

    def _follow_conditions(self, scene: Scene) -> list[int]:
        """Returns the rows of those that have switched."""
        table, switched = Triggers.of(scene.state), []
        for row in self._order:
            trigger, (was_on, reading, held, lingers, _) = self._triggers[row], table.rows[row].item()
            if isinstance(trigger, Plate):
                reading += SETTLING * (min(self._conditions[row](scene) / HAIR, 4.0) - reading)
            else:
                reading = self._conditions[row](scene)
            delay = _ticks(trigger.delay)
            held = min(held + 1, delay + 1) if reading >= 1 or (trigger.latch and held) else 0
            if held > delay or (held and was_on):
                held, lingers = delay + 1, _ticks(max(trigger.linger, trigger.debounce)) + 1
            else:
                lingers = max(lingers - 1, 0)
            table.on[row], table.reading[row], table.held[row], table.lingers[row] = lingers > 0, reading, held, lingers
            switched += [row] if (lingers > 0) != was_on else []
        return switched

    def _drive(self, scene: Scene) -> None:
        """Start and stop motors, and wake sleepers."""
        state = scene.state
        for row, hinge in waiting_motors(state, scene.level):
            state.hinges.speed[row] = math.radians(hinge.speed) if scene.is_on(hinge.when) else 0.0
        for trigger, balls in self._sleepers.items():
            if scene.is_on(trigger) and len(woken := np.array(balls)[state.balls.mode[balls] == Mode.ASLEEP]):
                state.set_mode(woken, Mode.LOOSE)
                scene.tell(EventType.WOKE, woken)
