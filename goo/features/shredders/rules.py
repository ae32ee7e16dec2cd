"""A body is shredded if it touches, or would within a tick: by the end of that it may have bounced clear."""

import math
from enum import Enum, auto
from functools import lru_cache
from typing import Any

import numpy as np

from goo.compiled import Array, Rows, kernel, routine
from goo.features.shredders.model import DestroyGoal, Shredder
from goo.game.events import Event
from goo.game.rules.aims import Aim
from goo.game.rules.environment import Environment, solid_of
from goo.game.rules.goals import GoalSystem
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_bodies
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.geometry import Point, point
from goo.level.model import Level
from goo.level.shapes import Shape
from goo.level.solids import Body, Ground
from goo.physics.collision.queries import BodyArrays, TerrainArrays, terrain_blocks, winding
from goo.physics.table import NONE
from goo.physics.terrain import Terrain
from goo.physics.world import Bodies
from goo.variables import TICK
from goo.vectors import in_frame, norm, rotation, scaled

CONTACT_GAP = 0.01  # metres
STRIDE, MOST_STRIDES = 0.05, 16  # metres between the poses that are tried along a body's way


class ShredderEvent(Enum):
    SHREDDED = auto()  # amount: the body's row


@lru_cache(maxsize=256)
def _terrain_of(*shapes: Shape) -> Terrain:
    return Terrain([solid_of(shape, None, None) for shape in shapes])


class ShredderSystem(System):
    subject = Shredder

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self._pieces = {piece: ground.shape for piece, ground, _ in level.hosts_of(Shredder, Ground)}
        self._bodies = {row: _terrain_of(body.shape) for row, body, _ in level.hosts_of(Shredder, Body)}
        self._standing = lru_cache(maxsize=1)(self._standing_terrain)

    def _standing_terrain(self, standing: bytes) -> Terrain:
        return _terrain_of(*(shape for piece, shape in self._pieces.items() if standing[piece]))

    def react(self, scene: Scene) -> None:
        state, bodies = scene.state, scene.state.bodies
        exposed, touching = bodies.active & (bodies.ball == NONE), np.zeros(len(bodies), bool)
        exposed[list(self._bodies)] = exposed[state.drives.body] = False
        shredders = {NONE: self._standing(state.pieces.standing.tobytes())} | self._bodies
        for owner, shape in shredders.items():
            if owner == NONE or bodies.active[owner]:
                start = 0j if owner == NONE else complex(*scene.start.bodies[owner])
                _mark_touching(shape.arrays, owner, start, bodies.rows, scene.shapes, exposed, touching)
        if len(doomed := np.flatnonzero(touching)):
            for body in doomed.tolist():
                at = point(bodies.position[body])
                scene.events.append(Event(ShredderEvent.SHREDDED, at, at, amount=body, destructive=True))
            remove_bodies(scene, doomed)


class DemolitionSystem(GoalSystem):
    subject = DestroyGoal

    def update_goals(self, scene: Scene) -> None:
        for row, goal in self.goals.items():
            scene.state.goals.met[row] |= scene.is_on(goal.when) and not bodies_left(scene, goal)

    def aim(self, scene: Scene, row: int) -> Aim:
        """No one place will do, so it only says which body must be moved."""
        everywhere, left = complex(math.inf, math.inf), bodies_left(scene, self.goals[row])
        return Aim(-everywhere, everywhere, body=left[0] if left else NONE, reached=not left)

    def winning_place(self, scene: Scene, goal: DestroyGoal) -> Point:
        return point(scene.state.bodies.position[scene.level.body_rows[goal.destroy[-1]]])


def bodies_left(scene: Scene, goal: DestroyGoal) -> list[int]:
    rows = (scene.level.body_rows[name] for name in dict.fromkeys(goal.destroy))
    return [row for row in rows if scene.state.bodies.active[row]]


@kernel
def _mark_touching(
    shredder: TerrainArrays,
    owner: int,
    start: complex,
    bodies: Rows[Bodies],
    shapes: BodyArrays,
    exposed: Array[bool],
    touching: Array[bool],
) -> None:
    """If the shredder is a body, its shape is where that was at the `start`, and the others are taken there too."""
    position, velocity, angle, spin = 0j, 0j, 0.0, 0.0
    if owner != NONE:
        own = bodies[owner]
        position, velocity, angle, spin = own.position, own.velocity, own.angle, own.spin
    for index in range(len(bodies)):
        body, outline = bodies[index], shapes.outlines[index]
        if not exposed[index]:
            continue
        offset, closing = body.position - position, body.velocity - velocity
        way = (norm(closing) + abs(spin) * norm(offset) + abs(body.spin) * outline.extent) * TICK
        centre = start + in_frame(offset, rotation(angle))
        if not terrain_blocks(shredder, centre, centre, outline.extent + way + CONTACT_GAP):
            continue
        strides = 1 + int(min(way / STRIDE, MOST_STRIDES))
        for stride in range(strides + 1):
            time = TICK * stride / strides
            centre = start + in_frame(offset + scaled(closing, time), rotation(angle + spin * time))
            turn = rotation(body.angle - angle + (body.spin - spin) * time)
            touching[index] |= _overlaps(shredder, shapes, outline, centre, turn)


@routine
def _overlaps(shredder: TerrainArrays, shapes: BodyArrays, outline: Any, centre: complex, turn: complex) -> bool:
    """Either a side of the body meets the shredder, or that is wholly inside it."""
    wound, corner = 0, in_frame(shredder.sides[0].start - centre, turn)
    for row in range(outline.first, outline.stop):
        edge = shapes.edges[row]
        if terrain_blocks(shredder, centre + edge.start * turn, centre + edge.end * turn, edge.radius + CONTACT_GAP):
            return True
        wound += winding(edge, corner)
    return wound != 0
