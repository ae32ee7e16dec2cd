"""The world's energy, in joules."""

from typing import NamedTuple

import numpy as np

from goo.physics.slots import Slots
from goo.physics.springs import Springs
from goo.physics.steppers import STEPPERS
from goo.physics.world import World
from goo.variables import TICK, Variables


class Energy(NamedTuple):
    kinetic: float
    spring: float
    gravitational: float  # zero at y = 0

    @property
    def total(self) -> float:
        return self.kinetic + self.spring + self.gravitational


def energy(world: World, variables: Variables) -> Energy:
    """Of the strands, and of the balls and bodies that are free to move."""
    slots = Slots(world)
    mass, spring = slots.mass * slots.free, 0.0
    if len(world.strands):
        springs = Springs(
            world.strands, slots, variables, TICK / variables.substeps, STEPPERS[variables.stepper].relaxes
        )
        spring = springs.energy(springs.shape(slots.position, slots.velocity))
    kinetic = float((mass * np.abs(slots.velocity) ** 2).sum() / 2)
    return Energy(kinetic, spring, variables.gravity * float((mass * slots.position.imag).sum()))
