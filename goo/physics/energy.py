"""The world's energy, in joules."""

from typing import NamedTuple

import numpy as np

from goo.physics.geometry.convex import join
from goo.physics.relaxation import spring_energy
from goo.physics.settings import Settings
from goo.physics.solver_state import SolverState
from goo.physics.world import World
from goo.variables import Variables


class Energy(NamedTuple):
    kinetic: float
    spring: float
    gravitational: float  # zero at y = 0

    @property
    def total(self) -> float:
        return self.kinetic + self.spring + self.gravitational


def energy(world: World, variables: Variables) -> Energy:
    """Of the strands, and of the balls and bodies that are free to move."""
    state = SolverState(join([]))
    state.load(world, Settings.of(variables))
    movers = state.movers[state.movers["inverse_mass"] > 0]
    bodies, mass = world.bodies, 1 / movers["inverse_mass"]
    kinetic = mass @ np.abs(movers["velocity"]) ** 2 + (bodies.inertia * bodies.active) @ bodies.spin**2
    spring = spring_energy(state.relaxation, state.springs, state.movers)
    return Energy(float(kinetic) / 2, spring, variables.gravity * float(mass @ movers["position"].imag))
