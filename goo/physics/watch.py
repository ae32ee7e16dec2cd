"""Telling a blow-up from honest violence, before the rules see strands strained enough to snap."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from goo.numerals import format_number
from goo.physics.motion import WorldMotion
from goo.physics.springs import Springs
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

    def __init__(self, world: World, variables: Variables, motion: WorldMotion, springs: Springs | None) -> None:
        self._world, self._variables, self._motion, self._springs = world, variables, motion, None
        if springs is None or STEPPERS[variables.stepper].relaxes:
            return
        at_most = float((world.strands.stiffness * ~world.strands.rigid / springs.share).max())
        # Rounded up to one of few values, so that the answer is seldom worked out.
        if variables.loadstiffen or _may_grow(variables, 1.05 ** math.ceil(math.log(at_most + 1e-9, 1.05))):
            self._springs, self._start = springs, motion.shape()
            self._rate, self._shortest = self._start.rate, self._start.length
            self._cleared = False

    def after_substep(self) -> None:
        if self._springs is not None and not self._cleared:
            self._look_at_strands(self._springs)
        # Checked at every substep, so that no search for contacts is ever given a number that has run away.
        if not np.abs(self._motion.slots.velocity).max() < FASTEST:
            raise Unstable(self._runaway())

    def _look_at_strands(self, springs: Springs) -> None:
        variables, shape = self._variables, self._motion.shape()
        shudder = (np.abs(shape.rate - self._rate) / springs.rest).max() * TICK / variables.substeps / 4
        self._rate, self._shortest = shape.rate, np.minimum(self._shortest, shape.length)
        snapping = variables.breakstrain or 1.0
        if shudder < min(SHUDDER, snapping / 8):
            # Slower vibration that grows, as under `forward`, is left to be seen until it is about to do harm.
            strain = np.abs(shape.length / springs.rest - 1)[~self._world.strands.rope].max(initial=0)
            if shudder < SHUDDER / 20 or strain < NEARLY_SNAPPED * snapping:
                return
        stretch = np.maximum(self._shortest, 0.5 * springs.rest) - springs.rest
        vibration = quickest_vibration(self._world, self._motion.slots, springs, self._start, stretch)
        if vibration.grows(variables):
            raise Unstable(diagnosis(vibration, variables))
        self._cleared = not variables.loadstiffen

    def _runaway(self) -> str:
        if self._springs is not None:
            stretch = self._start.length - self._springs.rest
            vibration = quickest_vibration(self._world, self._motion.slots, self._springs, self._start, stretch)
            if vibration.grows(self._variables):
                return diagnosis(vibration, self._variables)
        return "Speeds ran away beyond all reason. Undo, or try more substeps or milder settings."


@lru_cache(maxsize=64)
def _may_grow(variables: Variables, at_most: float) -> bool:
    return Vibration(at_most, at_most).grows(variables)


def diagnosis(vibration: Vibration, variables: Variables) -> str:
    """Why these settings blow up, and each single change that would cure it."""
    springk, springkf, substeps = variables.springk, variables.springkf, variables.substeps
    most = vibration.limits(variables)
    cures = []
    if most.springk:
        cures.append(f"springk {_round(most.springk, math.floor)} or less")
    trial = np.geomspace(1e-3, VARIABLES["springkf"].high, 1000)
    helpful = trial[vibration.stable(variables, springk, trial, substeps)]
    if len(helpful) and helpful[0] > springkf:
        cause = f"it gains energy at springk {format_number(springk)}, faster than springkf {format_number(springkf)} takes it away"
        cures.append(f"springkf {_round(min(helpful[0] / SAFETY, helpful[-1]), math.ceil)}")
    else:
        by_friction = not vibration.stable(variables, 0.0, springkf, substeps)[0]
        cause = (
            f"springkf {format_number(springkf)} is too much friction"
            if by_friction
            else f"springk {format_number(springk)} is too stiff"
        )
        cause += f" for {substeps} substep{'s' * (substeps != 1)} a tick, so each one overshoots more than the last"
        if most.springkf:
            cures.append(f"springkf {_round(most.springkf, math.floor)} or less")
    if not cures:
        both = vibration.limits(variables.changed({"springk": 0})).springkf / 2
        springk = vibration.limits(variables.changed({"springkf": min(both, springkf)})).springk
        cures.append(f"springk {_round(springk, math.floor)} with springkf {_round(min(both, springkf), math.floor)}")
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
