"""How near each sort of trigger is to its condition, as a share: 1 or more meets it."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from goo.compiled import Array, Rows, kernel, routine
from goo.features.triggers.model import AllOf, AnyOf, Clock, GoalMet, Opposite, Plate, Timer, Trigger, Zone
from goo.game.rules.scene import Scene
from goo.game.rules.traits import Kinds
from goo.game.state import GooBalls, Mode
from goo.level.model import Level
from goo.physics.world import Contacts
from goo.vectors import dot, in_frame, rotation

PLATE_DEPTH = 0.1  # metres above and below its line within which a plate feels a contact

Condition = Callable[[Scene], float]
OTHER_CONDITIONS: dict[type, Callable[[Any, Scene], float]] = {}  # of the triggers that other features declare


def condition_of(trigger: Trigger, level: Level, kinds: Kinds) -> Condition:
    match trigger:
        case Plate(plate=at, width=width, angle=angle, load=load):
            pose = complex(*at), rotation(math.radians(angle))
            return lambda scene: _load_on(scene.state.contacts.rows, *pose, width / 2) / load
        case Zone(body=str(body)):
            return partial(_holds_body, trigger, level.body_rows[body])
        case Zone(zone=(left, bottom, right, top), count=count, nodes=nodes):
            counted = np.array([not trigger.kinds or kind.name in trigger.kinds for kind in kinds])
            corners = complex(left, bottom), complex(right, top)
            return lambda scene: _count_within(scene.state.balls.rows, scene.parts(), counted, nodes, *corners) / count
        case GoalMet(goal=name):
            row = [goal.id for goal in level.goals].index(name)
            return lambda scene: scene.state.goals.met[row]
        case Timer(after=after):
            return lambda scene: scene.time >= after
        case Clock(every=every):
            return lambda scene: scene.time % every >= every / 2
        case AllOf():
            return lambda scene: all(map(scene.is_on, trigger.inputs))
        case AnyOf():
            return lambda scene: any(map(scene.is_on, trigger.inputs))
        case Opposite(trigger=other):
            return lambda scene: not scene.is_on(other)
    return partial(OTHER_CONDITIONS[type(trigger)], trigger)


def _holds_body(zone: Zone, body: int, scene: Scene) -> float:
    bodies = scene.state.bodies
    (left, bottom, right, top), (x, y) = zone.zone, bodies.position[body]
    return float(bodies.active[body] and left <= x <= right and bottom <= y <= top)


@kernel
def _load_on(contacts: Rows[Contacts], middle: complex, along: complex, half_width: float) -> float:
    """The solver's own contact forces, so all that is piled or built on top counts. A blow does not."""
    load = 0.0
    for contact in contacts:
        at, facing = in_frame(contact.at - middle, along), dot(contact.normal, 1j * along)
        if abs(at.real) <= half_width and abs(at.imag) <= PLATE_DEPTH and facing > 0.7 and not contact.is_impact:
            load += contact.force.real
    return load


@kernel
def _count_within(
    balls: Rows[GooBalls], parts: Array[int], counted: Array[bool], nodes: bool, low: complex, high: complex
) -> int:
    count = 0
    for ball in balls:
        count += counted[ball.kind] and _is_within(ball, nodes, low, high)
    for part in parts:
        count -= counted[balls[part].kind] and _is_within(balls[part], nodes, low, high)
    return count


@routine
def _is_within(ball: Any, nodes: bool, low: complex, high: complex) -> bool:
    at, free = ball.position, ball.mode == Mode.LOOSE or ball.mode == Mode.WALKING
    inside = low.real <= at.real <= high.real and low.imag <= at.imag <= high.imag
    return inside and (ball.mode == Mode.ATTACHED or (free and not nodes))
