"""The variables, as kernels take them."""

from typing import NamedTuple, Self

from goo.physics.steppers import STEPPERS
from goo.variables import TICK, Variables

DOUBLING_SQUEEZE = 0.1  # at this share of its length, `loadstiffen` 1 doubles a strand's push

# An explicit substep h is stable while h²ω² + 2hγ < 4. These share out that 4.
STIFFNESS_BUDGET = 2.0
FRICTION_BUDGET = 1.0
LAG_BUDGET = 0.5  # for friction beyond its own budget; see `relaxation`
DRAG_BUDGET = 0.21  # the greatest drag·h that is applied as a force; a greater one is applied implicitly


class StepSettings(NamedTuple):
    h: float  # seconds in a substep
    gravity: float
    drag: float
    implicit_drag: float
    friction: float
    bounce: float
    springk: float
    springkf: float
    stiffening: float  # the share of springk that a strand gains for each unit of squeeze
    iterations: int
    relaxes: bool

    @classmethod
    def of(cls, variables: Variables) -> Self:
        h = TICK / variables.substeps
        drag = variables.drag if variables.drag * h <= DRAG_BUDGET else 0.0
        return cls(
            h,
            variables.gravity,
            drag,
            variables.drag - drag,
            variables.friction,
            variables.bounce,
            variables.springk,
            variables.springkf,
            variables.loadstiffen / DOUBLING_SQUEEZE,
            variables.iterations,
            STEPPERS[variables.stepper].relaxes,
        )
