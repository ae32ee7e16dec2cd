import math

import numpy as np

from goo.compiled import Array, Record, Rows, kernel, routine
from goo.features.wind.model import Wind
from goo.game.rules.environment import Environment
from goo.game.rules.forces import lift_of
from goo.game.rules.oscillation import swell
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds, Traits
from goo.game.state import GooBalls
from goo.level.kinds import Kind
from goo.level.model import Level
from goo.physics.collision.tree import Tree, boxes, query, tree_of
from goo.physics.world import Bodies
from goo.vectors import as_vectors, scaled

BALLOON_SAIL = 2.0  # an inflated ball catches so much more wind
EVERYWHERE = -1e30, -1e30, 1e30, 1e30


class Gust(Record):
    force: complex  # for each metre of width
    period: float
    on: bool


class WindSystem(System):
    subject = Wind

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        winds = level.all(Wind)
        self._gusts = np.array(
            [(complex(*wind.force) / (2 * Kind.radius), wind.period, True) for wind in winds], Gust.dtype
        )
        self._waiting = [(row, wind.when) for row, wind in enumerate(winds) if wind.when]
        corners = as_vectors([wind.area or EVERYWHERE for wind in winds])
        self._tree = tree_of(boxes(corners[::2], corners[1::2], 0.0))

    def apply_forces(self, scene: Scene) -> None:
        for row, trigger in self._waiting:
            self._gusts["on"][row] = scene.is_on(trigger)
        _blow(scene.state.balls.rows, scene.state.bodies.rows, scene.kinds.rows, self._gusts, self._tree, scene.time)


@kernel
def _blow(
    balls: Rows[GooBalls], bodies: Rows[Bodies], kinds: Array[Traits], gusts: Array[Gust], tree: Tree, time: float
) -> None:
    for ball in balls:
        width = 2 * ball.radius * (BALLOON_SAIL if lift_of(ball, kinds) > 0 else 1.0)
        ball.force += scaled(_wind_at(gusts, tree, ball.position, time), width)
    for body in bodies:
        body.force += scaled(_wind_at(gusts, tree, body.position, time), math.sqrt(body.area))


@routine
def _wind_at(gusts: Array[Gust], tree: Tree, at: complex, time: float) -> complex:
    total = 0j
    for index in query(tree, at, at):
        if gusts[index].on:
            total += scaled(gusts[index].force, swell(time, gusts[index].period))
    return total
