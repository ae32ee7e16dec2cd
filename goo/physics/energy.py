"""The world's energy, in joules."""

import math
from typing import NamedTuple

import numpy as np

from goo.compiled import kernel
from goo.physics.collision.queries import BodyArrays
from goo.physics.collision.tree import box_around, query
from goo.physics.fields import Fields, extent_of, field_potential, immersion
from goo.physics.joints import add_body_springs
from goo.physics.movers import Movers
from goo.physics.relaxation import spring_energy
from goo.physics.solver_state import SolverState
from goo.vectors import dot, norm


class Energy(NamedTuple):
    kinetic: float
    spring: float
    gravitational: float  # zero at y = 0 and far from any planet. It counts the water that a thing displaces

    @property
    def total(self) -> float:
        return self.kinetic + self.spring + self.gravitational


def measure_energy(state: SolverState, fields: Fields | None) -> Energy:
    """Of strands and springs, and of the balls and bodies that are free to move."""
    kinetic, gravitational = _mover_energy(state.movers, state.settings.gravity)
    if fields:
        gravitational += _field_energy(state.movers, state.ground, fields, state.shapes.arrays, state.settings.gravity)
    elastic = spring_energy(state.relaxation, state.springs)
    if state.has_body_springs:
        unused = np.zeros(len(state.movers) + len(state.world.bodies), complex)
        elastic += add_body_springs(state.joints, state.movers, state.ground, state.settings.h, unused)
    return Energy(kinetic, elastic, gravitational)


@kernel
def _mover_energy(movers: Movers, gravity: float) -> tuple[float, float]:
    kinetic, potential = 0.0, 0.0
    for mover in movers:
        if mover.inverse_mass > 0:
            kinetic += (dot(mover.velocity, mover.velocity) / mover.inverse_mass + mover.inertia * mover.spin**2) / 2
            potential += gravity * mover.position.imag / mover.inverse_mass
    return kinetic, potential


@kernel
def _field_energy(movers: Movers, ground: int, fields: Fields, shapes: BodyArrays, gravity: float) -> float:
    total = 0.0
    for index in range(len(movers)):
        mover, body = movers[index], index - ground - 1
        if mover.inverse_mass > 0:
            is_body = body >= 0 and not mover.is_goo
            total += field_potential(fields.forces, mover.position, is_body, gravity) / mover.inverse_mass
            for planet in fields.planets:
                distance = max(norm(mover.position - planet.centre), planet.radius)
                total -= planet.gravity * planet.radius**2 / distance / mover.inverse_mass
            low, high = box_around(mover.position, mover.position, extent_of(mover, body, shapes))
            for pool in query(fields.pool_tree, low, complex(high.real, math.inf)):  # those above it count too
                total += gravity * fields.pools[pool].density * immersion(mover, body, fields.pools[pool], shapes)[3]
    return total
