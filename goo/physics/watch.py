"""Telling a blow-up from honest violence, before the rules see strands strained enough to snap."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from goo.numerals import format_number
from goo.physics.slots import Slots
from goo.physics.springs import Shape, Springs
from goo.physics.stability import SAFETY, Vibration, quickest_vibration
from goo.physics.steppers import STEPPERS
from goo.physics.world import World
from goo.variables import TICK, VARIABLES, Variables

FASTEST = 1e9  # m/s: past this, numbers have run away
SHUDDER = 0.004  # a strain that comes and goes from one substep to the next; smooth motion has next to none
NEARLY_SNAPPED = 0.6  # of breakstrain


class Unstable(Exception):
    """The stepper blew up. The message tells the player why, and what would cure it."""


class Watch:
    """It takes a symptom and a cause to raise the alarm.

    The symptom is strands that shudder, which a crash may also bring about. The cause is a shape of vibration that
    this stepper makes grow, which may also lie quiet. Settings too mild for any such shape are not watched at all.
    """

    def __init__(
        self, world: World, variables: Variables, slots: Slots, springs: Springs | None, shape: Shape | None
    ) -> None:
        self._world, self._variables, self._slots = world, variables, slots
        self._springs: Springs | None = None  # while they need watching
        if springs is None or shape is None or STEPPERS[variables.stepper].relaxes:
            return
        at_most = float((world.strands.stiffness * ~world.strands.rigid / springs.share).max())
        # Rounded up to one of few values, so that the answer is seldom worked out.
        if variables.loadstiffen or _may_grow(variables, 1.05 ** math.ceil(math.log(at_most + 1e-9, 1.05))):
            self._springs, self._start = springs, shape

    def before_move(self, shape: Callable[[], Shape]) -> None:
        """Look at the velocities before anything moves by them, or searches for contacts along them."""
        speeds = np.abs(self._slots.velocity.view(float))
        runaway = not speeds[speeds.argmax()] < FASTEST
        if self._springs is not None and (runaway or self._alarming(self._springs, shape())):
            self._look_for_cause(self._springs, shape())
        if runaway:
            raise Unstable("Speeds ran away beyond all reason. Undo, or try more substeps or milder settings.")

    def _alarming(self, springs: Springs, shape: Shape) -> bool:
        variables, h = self._variables, TICK / self._variables.substeps
        rate = springs.rates(self._slots.velocity, shape.span, shape.length)
        shudder = (np.abs(rate - shape.rate) / springs.rest).max() * h / 4
        snapping = variables.breakstrain or 1.0
        if shudder < SHUDDER / 20:
            return False
        # Slower vibration that grows, as under `forward`, is left to be seen until it is about to do harm.
        strain = np.abs((shape.length + rate * h) / springs.rest - 1)[~self._world.strands.rope].max(initial=0)
        return bool(shudder > min(SHUDDER, snapping / 8) or strain > NEARLY_SNAPPED * snapping)

    def _look_for_cause(self, springs: Springs, shape: Shape) -> None:
        # By the shape at the start of the tick, which the blow-up has not yet bent.
        stretch = np.minimum(shape.length, self._start.length) - springs.rest
        vibration = quickest_vibration(self._world, self._slots, springs, self._start, stretch)
        if vibration.grows(self._variables):
            raise Unstable(diagnosis(vibration, self._variables))
        if not self._variables.loadstiffen:  # then the answer holds for the rest of the tick
            self._springs = None


@lru_cache(maxsize=64)
def _may_grow(variables: Variables, at_most: float) -> bool:
    return Vibration(at_most, at_most).grows(variables)


def diagnosis(vibration: Vibration, variables: Variables) -> str:
    """Why these settings blow up, and each single change that would cure it."""
    springk, springkf, substeps = variables.springk, variables.springkf, variables.substeps
    stiffness, friction = f"springk {format_number(springk)}", f"springkf {format_number(springkf)}"
    most = vibration.limits(variables)
    cures = [f"springk {_round(most.springk, math.floor)} or less"] if most.springk else []

    trial = np.geomspace(1e-3, VARIABLES["springkf"].high, 1000)
    helpful = trial[vibration.stable(variables, springk, trial, substeps)]
    if len(helpful) and helpful[0] > springkf:
        cause = f"at {stiffness} it gains energy faster than {friction} takes it away"
        cures.append(f"springkf {_round(min(helpful[0] / SAFETY, helpful[-1]), math.ceil)}")
    else:
        by_friction = not vibration.stable(variables, 0.0, springkf, substeps)[0]
        cause = f"{friction} is too much friction" if by_friction else f"{stiffness} is too stiff"
        cause += f" for {substeps} substep{'s' * (substeps != 1)} a tick, so each one overshoots more than the last"
        if most.springkf:
            cures.append(f"springkf {_round(most.springkf, math.floor)} or less")
    if not cures:
        springkf = min(vibration.limits(replace(variables, springk=0.0)).springkf / 2, VARIABLES["springkf"].high)
        springk = vibration.limits(replace(variables, springkf=springkf)).springk
        cures.append(f"springk {_round(springk, math.floor)} with springkf {_round(springkf, math.floor)}")
    if math.isfinite(most.substeps):
        cures.append(f"substeps {most.substeps} or more")
    return (
        f"{variables.stepper.capitalize()} blew up: {cause}. "
        f"This structure needs {', or '.join(cures)}, or stepper verlet, which never blows up."
    )


def _round(number: float, way: Callable[[float], int]) -> str:
    """To two significant digits."""
    step = 10.0 ** (math.floor(math.log10(number)) - 1) if number else 1.0
    return format_number(way(number / step) * step)
