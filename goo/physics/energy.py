"""The world's energy, in joules."""

import math
from typing import NamedTuple

import numpy as np

from goo.compiled import kernel
from goo.physics.collision.queries import BodyArrays
from goo.physics.collision.tree import box_around, query
from goo.physics.fields import Fields, extent_of, immersion
from goo.physics.movers import Movers
from goo.physics.relaxation import spring_energy
from goo.physics.settings import StepSettings
from goo.physics.solver_state import SolverState
from goo.physics.vectors import norm
from goo.physics.world import World
from goo.variables import Variables


class Energy(NamedTuple):
    kinetic: float
    spring: float
    gravitational: float  # zero at y = 0 and far from any planet. It counts the water that a thing displaces

    @property
    def total(self) -> float:
        return self.kinetic + self.spring + self.gravitational


def energy(world: World, variables: Variables, fields: Fields | None = None) -> Energy:
    """Of the strands, and of the balls and bodies that are free to move."""
    state = SolverState()
    state.load(world, StepSettings.of(variables))
    movers = state.movers[state.movers["inverse_mass"] > 0]
    bodies, mass = world.bodies, 1 / movers["inverse_mass"]
    kinetic = mass @ np.abs(movers["velocity"]) ** 2 + (bodies.inertia * bodies.active) @ bodies.spin**2
    spring = spring_energy(state.relaxation, state.springs)
    gravitational = variables.gravity * float(mass @ movers["position"].imag)
    if fields:
        gravitational += _field_energy(state.movers, len(world.balls), fields, state.shapes.arrays, variables.gravity)
    return Energy(float(kinetic) / 2, spring, gravitational)


@kernel
def _field_energy(movers: Movers, ground: int, fields: Fields, shapes: BodyArrays, gravity: float) -> float:
    total = 0.0
    for index in range(len(movers)):
        mover, body = movers[index], index - ground - 1
        if mover.inverse_mass > 0:
            for planet in fields.planets:
                distance = max(norm(mover.position - planet.centre), planet.radius)
                total -= planet.gravity * planet.radius**2 / distance / mover.inverse_mass
            low, high = box_around(mover.position, mover.position, extent_of(mover, body, shapes))
            for pool in query(fields.pool_tree, low, complex(high.real, math.inf)):  # those above it count too
                total += gravity * fields.pools[pool].density * immersion(mover, body, fields.pools[pool], shapes)[3]
    return total
