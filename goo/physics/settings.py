"""The variables, as kernels take them."""

from typing import NamedTuple, Self

from goo.physics.steppers import STEPPERS
from goo.variables import TICK, Variables

DOUBLING_SQUEEZE = 0.1  # at this share of its length, `loadstiffen` 1 doubles a strand's push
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
    stiffening: float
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
