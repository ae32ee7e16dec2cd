"""Triggers' part in a tick. Motors, sleepers and the camera follow them."""

import math
from enum import Enum, auto
from functools import partial
from typing import Any

import numpy as np

from goo.features.triggers.model import Clock, Plate, Timer, Trigger, Zone
from goo.features.triggers.sensors import Sensors
from goo.features.triggers.switching import Triggers, circuit_of, count_time_on, switch
from goo.game.events import Event, EventType
from goo.game.rules.aims import Aim
from goo.game.rules.environment import Environment
from goo.game.rules.layout import waiting_motors
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import Mode, State
from goo.geometry import Point
from goo.level.model import Level
from goo.physics.table import NONE


class TriggerEvent(Enum):
    """Of plates and visible zones; amount: the trigger's row."""

    SWITCHED_ON = auto()
    SWITCHED_OFF = auto()


def place_of(trigger: Trigger) -> Point | None:
    """Where it is drawn, if it is."""
    match trigger:
        case Plate(plate=at):
            return at
        case Zone(zone=(left, bottom, right, top), invisible=False):
            return (left + right) / 2, (bottom + top) / 2
    return None


def _is_on(row: int, state: State) -> bool:
    return Triggers.of(state).on.item(row)


def _ticks_on(row: int, state: State) -> int:
    return Triggers.of(state).ticks_on.item(row)


class TriggerSystem(System):
    subject = Trigger
    tables = (Triggers,)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self._triggers = level.all(Trigger)
        self._sensors, self._circuit = Sensors(level, kinds), circuit_of(self._triggers)
        self._found = np.zeros(len(self._triggers), int)  # where a kernel lists rows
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
        count = count_time_on(Triggers.of(scene.state).rows, self._found)
        for row in self._found[:count].tolist():
            if view := self._triggers[row].view:
                scene.events.append(Event(EventType.REVEALED, view[:2], view[2:]))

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
        count = switch(Triggers.of(scene.state).rows, self._circuit, self._sensors.read(scene), self._found)
        return self._found[:count].tolist()

    def _drive(self, scene: Scene) -> None:
        """Start and stop motors, and wake sleepers."""
        state = scene.state
        for row, hinge in waiting_motors(state, scene.level):
            state.hinges.speed[row] = math.radians(hinge.speed) if scene.is_on(hinge.when) else 0.0
        for trigger, balls in self._sleepers.items():
            if scene.is_on(trigger) and len(woken := np.array(balls)[state.balls.mode[balls] == Mode.ASLEEP]):
                state.set_mode(woken, Mode.LOOSE)
                scene.tell(EventType.WOKE, woken)
