"""A door is a piece of terrain that comes and goes. Like a lift's, it will not shut on anything."""

from enum import Enum, auto
from typing import Any

import numpy as np

from goo.arrays import Bools, Ints
from goo.compiled import Rows, kernel
from goo.features.doors.model import Door
from goo.game.events import Event
from goo.game.rules.environment import Environment, solid_of
from goo.game.rules.scene import Scene
from goo.game.rules.structure import let_go
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import FeatureTable, GooBalls, GooStrands, Mode
from goo.level.model import Level
from goo.physics.collision.queries import BodyArrays, TerrainArrays, body_blocks, nearest_surface, terrain_blocks
from goo.physics.table import column
from goo.physics.terrain import Terrain
from goo.physics.world import Bodies
from goo.vectors import normalized, scaled

TRAVEL_TICKS = 30  # from shut to wide open
AJAR_TICKS = 8  # so far open, it stops being solid
BRUSHING = 0.02  # metres by which a thing may reach into a doorway without being in the way


class DoorEvent(Enum):
    OPENING = auto()
    SHUTTING = auto()
    SHUT = auto()


class Doors(FeatureTable):
    """One row for each of the level's."""

    name = "doors"
    row_count = "fixed"
    travel: Ints = column(int, least=0)  # from 0 when shut to TRAVEL_TICKS
    opening: Bools = column(bool)  # or open


class DoorSystem(System):
    subject = Door
    tables = (Doors,)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self._doors, self._first_piece = level.all(Door), len(environment.solids)
        solids = [solid_of(door.box, None, None) for door in self._doors]
        environment.solids += solids
        self._doorways = [Terrain([solid]) for solid in solids]

    def start(self, scene: Scene) -> None:
        opened = np.array([_is_called(scene, door) for door in self._doors])
        Doors.of(scene.state).add(len(opened), travel=opened * TRAVEL_TICKS, opening=opened)
        scene.state.pieces.standing[self._first_piece :][: len(opened)] = ~opened

    def react(self, scene: Scene) -> None:
        table, standing = Doors.of(scene.state), scene.state.pieces.standing
        for row, door in enumerate(self._doors):
            piece, (travel, was_opening) = self._first_piece + row, table.rows[row].item()
            opening = _is_called(scene, door) or (not standing[piece] and self._is_blocked(scene, row))
            # Once it has begun to open, it opens all the way, so that a passing ball does not make it chatter.
            opening |= was_opening and travel < TRAVEL_TICKS
            moved = min(max(travel + (1 if opening else -1), 0), TRAVEL_TICKS)
            table.travel[row], table.opening[row] = moved, opening
            if opening != was_opening:
                scene.events.append(Event(DoorEvent.OPENING if opening else DoorEvent.SHUTTING, door.box.at))
            if standing[piece] and moved >= AJAR_TICKS:
                standing[piece] = False
                self._shake_off(scene, row)
            elif not standing[piece] and moved == 0:
                standing[piece] = True
                scene.events.append(Event(DoorEvent.SHUT, door.box.at))

    def is_busy(self, scene: Scene) -> bool:
        return bool((Doors.of(scene.state).travel % TRAVEL_TICKS).any())

    def report(self, scene: Scene) -> dict[str, Any]:
        standing = scene.state.pieces.standing[self._first_piece :]
        return {"doors": [{"open": not standing[row]} for row in range(len(self._doors))]}

    def _is_blocked(self, scene: Scene, row: int) -> bool:
        state, door = scene.state, self._doors[row]
        tables = state.balls.rows, state.strands.rows, state.bodies.rows, scene.shapes
        return _is_blocked(
            *tables, self._doorways[row].arrays, complex(*door.start), complex(*door.end), door.thickness / 2
        )

    def _shake_off(self, scene: Scene, row: int) -> None:
        """Sticky goo loses its grip."""
        balls = scene.state.balls
        let_go(scene, np.flatnonzero(self._doorways[row].nearest(balls.position, 1.0)[0] < 2 * balls.radius))


def _is_called(scene: Scene, door: Door) -> bool:
    return door.when is not None and scene.is_on(door.when)


@kernel
def _is_blocked(
    balls: Rows[GooBalls],
    strands: Rows[GooStrands],
    bodies: Rows[Bodies],
    shapes: BodyArrays,
    doorway: TerrainArrays,
    start: complex,
    end: complex,
    half: float,
) -> bool:
    """Whether a ball, a strand or a body is in a doorway. What the level has pinned there does not count."""
    for ball in balls:
        in_play = ball.mode != Mode.GONE and ball.mode != Mode.WALKING and (ball.gripping or not ball.pinned)
        if in_play and nearest_surface(doorway, ball.position, ball.radius)[0] < max(ball.radius - BRUSHING, 0.0):
            return True
    for strand in strands:
        if terrain_blocks(doorway, balls[strand.ends[0]].position, balls[strand.ends[1]].position, 0.0):
            return True
    inset = scaled(normalized(end - start), min(half, abs(end - start) / 2))
    return body_blocks(shapes, bodies, start + inset, end - inset, half - BRUSHING)
