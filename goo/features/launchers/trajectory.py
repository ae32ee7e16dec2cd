"""The arc that a shot will fly, by the same sums that the engine will do."""

from functools import cache
from typing import NamedTuple

import numpy as np

from goo.compiled import Array, Rows, kernel, routine
from goo.features.wind.rules import Gust, blowing, wind_at
from goo.game.rules.scene import Scene
from goo.physics.collision.queries import BodyArrays, TerrainArrays, body_blocks, terrain_blocks
from goo.physics.collision.tree import Tree, overlaps_any
from goo.physics.fields import Fields, field_acceleration, planet_pull
from goo.physics.settings import StepSettings
from goo.physics.steppers import STEPPERS, Step
from goo.physics.world import Bodies
from goo.variables import TICK, TICKS_PER_SECOND
from goo.vectors import Vectors, scaled

LONGEST = 4 * TICKS_PER_SECOND


class Scheme(NamedTuple):
    """How a stepper shares out one substep's kick."""

    before: float  # the drift
    stale: float  # after it, by the acceleration from before
    fresh: float  # after it, by the acceleration at the new place


class Air(NamedTuple):
    gusts: Array[Gust]
    tree: Tree
    time: float  # of the shot
    sail: float  # the ball's width over its mass


class _Probe:
    """A `Motion` that only notes what a stepper does. Its accelerations say when they were measured."""

    def __init__(self) -> None:
        self.shares, self._drifted = np.zeros(3), False

    def accelerations(self) -> Vectors:
        return np.array([not self._drifted, self._drifted], complex)

    @property
    def last_accelerations(self) -> Vectors:
        return self.accelerations()

    def kick(self, accelerations: Vectors, h: float) -> None:
        old, new = accelerations.real * h
        self.shares += (0, old, new) if self._drifted else (old, 0, 0)

    def drift(self, h: float) -> None:
        self._drifted = True


@cache
def _scheme_of(step: Step) -> Scheme:
    probe = _Probe()
    step(probe, 1.0)
    return Scheme(*probe.shares.tolist())


def trajectory(scene: Scene, ball: int, start: complex, velocity: complex) -> Vectors:
    """Where a ball would be at each tick, until it meets terrain, a body or a pool."""
    path, variables = np.full(LONGEST + 1, start), scene.variables
    settings, scheme = StepSettings.of(variables), _scheme_of(STEPPERS[variables.stepper].step)
    terrain, bodies, radius = scene.terrain.arrays, scene.state.bodies.rows, scene.state.balls.radius[ball]
    air = Air(*blowing(scene), scene.time, 2 * radius / scene.state.balls.mass[ball])
    count = _fly(
        velocity, radius, settings, scheme, variables.substeps, terrain, scene.shapes, bodies, scene.fields, air, path
    )
    return path[:count]


@routine
def _acceleration(at: complex, velocity: complex, fields: Fields, settings: StepSettings) -> complex:
    push, damping = field_acceleration(fields.forces, at, False, settings.gravity, settings.h)
    push += planet_pull(fields.planets, at) - complex(0, settings.gravity)
    return push - scaled(velocity, settings.drag + damping)


@kernel
def _fly(
    velocity: complex,
    radius: float,
    settings: StepSettings,
    scheme: Scheme,
    substeps: int,
    terrain: TerrainArrays,
    shapes: BodyArrays,
    bodies: Rows[Bodies],
    fields: Fields,
    air: Air,
    path: Array[complex],
) -> int:
    """`path` begins with where it starts. Returns how much of it has been filled."""
    at, h = path[0], settings.h
    for tick in range(1, len(path)):
        wind = scaled(wind_at(air.gusts, air.tree, at, air.time + (tick - 1) * TICK), air.sail)
        acceleration = wind + _acceleration(at, velocity, fields, settings)
        for _ in range(substeps):
            velocity = scaled(velocity + scaled(acceleration, scheme.before * h), 1 / (1 + settings.implicit_drag * h))
            at += scaled(velocity, h)
            velocity += scaled(acceleration, scheme.stale * h)
            acceleration = wind + _acceleration(at, velocity, fields, settings)
            velocity += scaled(acceleration, scheme.fresh * h)
        last, path[tick], slim = path[tick - 1], at, 0.98 * radius  # it may start out touching the ground
        wet = overlaps_any(fields.pool_tree, at - complex(radius, radius), at + complex(radius, radius))
        if wet or terrain_blocks(terrain, last, at, slim) or body_blocks(shapes, bodies, last, at, slim):
            return tick
    return len(path)
