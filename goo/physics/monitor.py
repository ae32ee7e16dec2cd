"""Telling numerical instability from a crash or a blast, before the rules see strands strained enough to snap."""

import math

import numpy as np

from goo.compiled import kernel
from goo.physics.diagnosis import Unstable, diagnose
from goo.physics.movers import Movers
from goo.physics.solver_state import SolverState
from goo.physics.springs import Springs, parting_rate
from goo.physics.stability import Vibration, quickest_vibration
from goo.physics.steppers import STEPPERS
from goo.variables import Variables

SHUDDER = 0.004  # a strain that comes and goes from one substep to the next; smooth motion has next to none
NEARLY_SNAPPED = 0.6  # of breakstrain


def safe_quickest(variables: Variables) -> float:
    """While `SolverState.quickest` is no more than this, no vibration can grow, and no monitor is needed."""
    if STEPPERS[variables.stepper].relaxes:
        return math.inf
    if variables.loadstiffen:  # a squeezed strand can be any number of times stiffer
        return 0.0
    trial = np.geomspace(1e-6, 1e9, 700)
    stable = Vibration(1, 1).stable(
        variables, variables.springk * trial, variables.springkf * trial, variables.substeps
    )
    return float(trial[np.logical_and.accumulate(stable)].max(initial=0))


class StabilityMonitor:
    """For one tick. It takes a symptom and a cause to raise the alarm.

    The symptom is strands that shudder, which a crash may also bring about. The cause is a shape of vibration that
    this stepper makes grow, which may also lie quiet.
    """

    def __init__(self, state: SolverState, variables: Variables) -> None:
        self._state, self._variables, self._cleared = state, variables, False

    def check(self, runaway: bool) -> None:
        """Look at the velocities before anything moves by them, or searches for contacts along them."""
        if self._cleared or not (runaway or self._is_alarming()):
            return
        # The world still has the shape of the start of the tick, which the blow-up has not yet bent.
        vibration = quickest_vibration(self._state.world, self._variables, self._state.springs.length[:])
        if vibration.grows(self._variables):
            raise Unstable(diagnose(vibration, self._variables))
        self._cleared = not self._variables.loadstiffen  # without it, the answer holds for the rest of the tick

    def _is_alarming(self) -> bool:
        shudder, strain = _symptoms(self._state.springs, self._state.movers, self._state.settings.h)
        snapping = self._variables.breakstrain or 1.0
        # Slower vibration that grows, as under `forward`, is left to be seen until it is about to do harm.
        return shudder > min(SHUDDER, snapping / 8) or (shudder >= SHUDDER / 20 and strain > NEARLY_SNAPPED * snapping)


@kernel
def _symptoms(springs: Springs, movers: Movers, h: float) -> tuple[float, float]:
    """The worst shudder, and the worst strain after this substep."""
    shudder, strain = 0.0, 0.0
    for index in range(len(springs.ends)):
        rate, rest = parting_rate(springs, index, movers), springs.rest[index]
        shudder = max(shudder, abs(rate - springs.rate[index]) / rest * h / 4)
        if not springs.rope[index]:
            strain = max(strain, abs((springs.length[index] + rate * h) / rest - 1))
    return shudder, strain
