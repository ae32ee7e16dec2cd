"""Splashes. Buoyancy and drag are the engine's, since they change within a tick."""

from enum import Enum, auto

import numpy as np

from goo.arrays import Bools, Ints
from goo.compiled import Array, Rows, kernel
from goo.features.water.model import Water
from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import GooBalls, is_in_play
from goo.level.model import Level
from goo.physics.collision.tree import query
from goo.physics.fields import Fields
from goo.variables import TICK

SPLASH_SPEED = 1.5


class WaterEvent(Enum):
    SPLASHED = auto()  # amount: speed


class WaterSystem(System):
    subject = Water

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        environment.pools += [(water.area, water.density) for water in level.all(Water)]

    def after_motion(self, scene: Scene) -> None:
        balls, found = scene.state.balls, scene.found()
        if count := _find_divers(balls.rows, scene.fields, found):
            scene.tell(WaterEvent.SPLASHED, found[:count], -balls.velocity[found[:count], 1])


@kernel
def _find_divers(balls: Rows[GooBalls], fields: Fields, found: Array[int]) -> int:
    count = 0
    for index in range(len(balls)):
        ball = balls[index]
        if is_in_play(ball) and -ball.velocity.imag > SPLASH_SPEED:
            for piece in query(fields.pool_tree, ball.position, ball.position):
                pool = fields.pools[piece]
                if pool.overhead == 0 and ball.position.imag - ball.velocity.imag * TICK > pool.high.imag:
                    found[count], count = index, count + 1
                    break
    return count


def in_pools(scene: Scene, rows: Ints) -> Bools:
    """Whether each of some balls is at least partly in a pool."""
    inside = np.zeros(len(rows), bool)
    if len(scene.fields.pools):
        _mark_bathers(scene.state.balls.rows, np.ascontiguousarray(rows), scene.fields, inside)
    return inside


@kernel
def _mark_bathers(balls: Rows[GooBalls], rows: Array[int], fields: Fields, inside: Array[bool]) -> None:
    for nth in range(len(rows)):
        at, reach = balls[rows[nth]].position, complex(0, balls[rows[nth]].radius)
        for _ in query(fields.pool_tree, at - reach, at + reach):
            inside[nth] = True
