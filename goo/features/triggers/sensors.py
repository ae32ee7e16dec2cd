"""How near each trigger that watches the world is to its condition, as a share: 1 or more meets it."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from goo.compiled import Array, Record, Rows, kernel, routine
from goo.features.triggers.model import Clock, GoalMet, Plate, Timer, Trigger, Zone
from goo.game.rules.scene import Scene
from goo.game.rules.traits import Kinds
from goo.game.state import Goals, GooBalls, Mode
from goo.level.model import Level
from goo.physics.table import Code
from goo.physics.world import Bodies, Contacts
from goo.vectors import dot, in_frame, is_in_box, rotation

PLATE_DEPTH = 0.1  # metres above and below its line within which a plate feels a contact

OTHER_SENSORS: dict[type, Callable[[Any, Scene], float]] = {}  # of the triggers that other features declare


class Senses(Code):
    NOTHING = 0  # a gate, or another feature's trigger
    LOAD = 1
    GOO = 2
    BODY = 3
    GOAL = 4
    TIME = 5
    BEAT = 6


class Sensor(Record):
    senses: int
    amount: float  # the newtons, balls or seconds that meet it
    row: int  # of the body or the goal
    low: complex  # a zone's corners
    high: complex
    nodes: bool
    middle: complex  # of a plate
    along: complex
    half_width: float


class Watched(NamedTuple):
    balls: Rows[GooBalls]
    parts: Array[int]
    bodies: Rows[Bodies]
    contacts: Rows[Contacts]
    goals: Rows[Goals]
    time: float


class Sensors:
    """One for each of a level's triggers."""

    def __init__(self, level: Level, kinds: Kinds) -> None:
        triggers = level.all(Trigger)
        self._others = [(row, trigger) for row, trigger in enumerate(triggers) if type(trigger) in OTHER_SENSORS]
        self._sensors, self._readings = Sensor.array(len(triggers)), np.zeros(len(triggers))
        for row, trigger in enumerate(triggers):
            for name, value in _fields_of(trigger, level).items():
                self._sensors[name][row] = value
        wanted = (trigger.kinds if isinstance(trigger, Zone) else () for trigger in triggers)
        self._counted = np.array([not names or kind.name in names for names in wanted for kind in kinds])

    def read(self, scene: Scene) -> Array[float]:
        state = scene.state
        tables = state.bodies.rows, state.contacts.rows, state.goals.rows
        watched = Watched(state.balls.rows, scene.parts(), *tables, scene.time)
        _read(self._sensors, self._counted, watched, self._readings)
        for row, trigger in self._others:
            self._readings[row] = OTHER_SENSORS[type(trigger)](trigger, scene)
        return self._readings


def _fields_of(trigger: Trigger, level: Level) -> dict[str, Any]:
    match trigger:
        case Plate(plate=at, width=width, angle=angle, load=load):
            line = {"middle": complex(*at), "along": rotation(math.radians(angle)), "half_width": width / 2}
            return {"senses": Senses.LOAD, "amount": load} | line
        case Zone(zone=(left, bottom, right, top), body=body, count=count, nodes=nodes):
            corners = {"low": complex(left, bottom), "high": complex(right, top)}
            if body:
                return {"senses": Senses.BODY, "row": level.body_rows[body]} | corners
            return {"senses": Senses.GOO, "amount": count, "nodes": nodes} | corners
        case GoalMet(goal=name):
            return {"senses": Senses.GOAL, "row": [goal.id for goal in level.goals].index(name)}
        case Timer(after=after):
            return {"senses": Senses.TIME, "amount": after}
        case Clock(every=every):
            return {"senses": Senses.BEAT, "amount": every}
    return {}


@kernel
def _read(sensors: Array[Sensor], counted: Array[bool], watched: Watched, readings: Array[float]) -> None:
    """`counted` has a flag for each kind of goo, sensor by sensor."""
    kinds = len(counted) // len(sensors)
    for row in range(len(sensors)):
        sensor = sensors[row]
        if sensor.senses == Senses.LOAD:
            readings[row] = _load_on(sensor, watched.contacts) / sensor.amount
        elif sensor.senses == Senses.GOO:
            readings[row] = _count_within(sensor, counted[row * kinds : (row + 1) * kinds], watched) / sensor.amount
        elif sensor.senses == Senses.BODY:
            body = watched.bodies[sensor.row]
            readings[row] = body.active and is_in_box(body.position, sensor.low, sensor.high)
        elif sensor.senses == Senses.GOAL:
            readings[row] = watched.goals[sensor.row].met
        elif sensor.senses == Senses.TIME:
            readings[row] = watched.time >= sensor.amount
        elif sensor.senses == Senses.BEAT:
            readings[row] = watched.time % sensor.amount >= sensor.amount / 2


@routine
def _load_on(plate: Sensor, contacts: Rows[Contacts]) -> float:
    """The solver's own contact forces, so all that is piled or built on top counts. A blow does not."""
    load = 0.0
    for contact in contacts:
        at, facing = in_frame(contact.at - plate.middle, plate.along), dot(contact.normal, 1j * plate.along)
        if abs(at.real) <= plate.half_width and abs(at.imag) <= PLATE_DEPTH and facing > 0.7 and not contact.is_impact:
            load += contact.force.real
    return load


@routine
def _count_within(zone: Sensor, counted: Array[bool], watched: Watched) -> int:
    count = 0
    for ball in watched.balls:
        count += counted[ball.kind] and _is_within(zone, ball)
    for part in watched.parts:
        count -= counted[watched.balls[part].kind] and _is_within(zone, watched.balls[part])
    return count


@routine
def _is_within(zone: Sensor, ball: Any) -> bool:
    free = ball.mode == Mode.LOOSE or ball.mode == Mode.WALKING
    return is_in_box(ball.position, zone.low, zone.high) and (ball.mode == Mode.ATTACHED or (free and not zone.nodes))
