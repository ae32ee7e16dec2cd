import math

import numpy as np

from goo.compiled import Array, Record, Rows, kernel, routine
from goo.features.wind.model import Wind
from goo.game.rules.forces import lift_of
from goo.game.rules.oscillation import swell
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Traits
from goo.game.state import GooBalls
from goo.level.kinds import Kind
from goo.physics.collision.tree import Tree, boxes, query, tree_of
from goo.physics.world import Bodies
from goo.vectors import as_vectors, scaled

BALLOON_SAIL = 2.0  # an inflated ball catches so much more wind
EVERYWHERE = -1e30, -1e30, 1e30, 1e30


class Gust(Record):
    force: complex  # for each metre of width
    period: float
    on: bool


def _gusts(scene: Scene) -> tuple[Array[Gust], Tree, list[tuple[int, str]]]:
    """With the rows that wait for triggers."""
    winds = scene.level.all(Wind)
    gusts = np.array([(complex(*wind.force) / (2 * Kind.radius), wind.period, True) for wind in winds], Gust.dtype)
    corners = as_vectors([wind.area or EVERYWHERE for wind in winds])
    waiting = [(row, wind.when) for row, wind in enumerate(winds) if wind.when]
    return gusts, tree_of(boxes(corners[::2], corners[1::2], 0.0)), waiting


def blowing(scene: Scene) -> tuple[Array[Gust], Tree]:
    """The winds as `wind_at` takes them."""
    gusts, tree, waiting = scene.derived(_gusts)
    for row, trigger in waiting:
        gusts["on"][row] = scene.is_on(trigger)
    return gusts, tree


class WindSystem(System):
    subject = Wind

    def apply_forces(self, scene: Scene) -> None:
        _blow(scene.state.balls.rows, scene.state.bodies.rows, scene.kinds.rows, *blowing(scene), scene.time)


@kernel
def _blow(
    balls: Rows[GooBalls], bodies: Rows[Bodies], kinds: Array[Traits], gusts: Array[Gust], tree: Tree, time: float
) -> None:
    for ball in balls:
        width = 2 * ball.radius * (BALLOON_SAIL if lift_of(ball, kinds) > 0 else 1.0)
        ball.force += scaled(wind_at(gusts, tree, ball.position, time), width)
    for body in bodies:
        body.force += scaled(wind_at(gusts, tree, body.position, time), math.sqrt(body.area))


@routine
def wind_at(gusts: Array[Gust], tree: Tree, at: complex, time: float) -> complex:
    total = 0j
    for index in query(tree, at, at):
        if gusts[index].on:
            total += scaled(gusts[index].force, swell(time, gusts[index].period))
    return total
