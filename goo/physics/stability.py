"""How much stiffness and friction a stepper can carry, worked out from the structure as it stands."""

import math
from typing import NamedTuple

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.physics.settings import DOUBLING_SQUEEZE, DRAG_BUDGET
from goo.physics.steppers import STEPPERS, Step
from goo.physics.world import World
from goo.variables import TICK, VARIABLES, Variables
from goo.vectors import TINY, Vectors, as_vectors, dot, unit

SAFETY = 0.92  # limits are given this far inside the edge, since a structure sways and the estimate is from below
LANCZOS_STEPS = 20
NEARLY_TAUT = 0.02  # a rope counts as a spring if it is within this share of its length, or will be within a tick


class Limits(NamedTuple):
    """Each supposes that the other settings stay as they are."""

    springk: float  # the most that is safe: inf if any is, and 0 if none is
    springkf: float
    substeps: float  # the fewest that are safe: a whole number, or inf if none would do


NO_LIMITS = Limits(math.inf, math.inf, 1)


def limits(world: World, variables: Variables) -> Limits:
    """What the chosen stepper can carry. Nodes count as free of the ground, since a shaking structure leaves it."""
    if STEPPERS[variables.stepper].relaxes or not len(world.strands):
        return NO_LIMITS
    return quickest_vibration(world, variables).limits(variables)


class Vibration(NamedTuple):
    """A structure's quickest shape of vibration, which has ω² = springk·stiffness and γ = springkf·friction + drag."""

    stiffness: float
    friction: float

    def grows(self, variables: Variables) -> bool:
        return not self.stable(variables, variables.springk, variables.springkf, variables.substeps)[0]

    def stable(
        self, variables: Variables, springk: Floats | float, springkf: Floats | float, substeps: Floats | float
    ) -> Bools:
        h = TICK / np.atleast_1d(substeps)
        damping = springkf * self.friction * h + variables.drag * h * (variables.drag * h <= DRAG_BUDGET)
        return _stays_bounded(STEPPERS[variables.stepper].step, springk * self.stiffness * h**2, damping)

    def limits(self, variables: Variables) -> Limits:
        if not self.friction:
            return NO_LIMITS
        springk, springkf, substeps = variables.springk, variables.springkf, variables.substeps
        trial, counts = np.geomspace(1e-3, 1e12, 2000), np.arange(1.0, VARIABLES["substeps"].high + 1)
        enough = counts[self.stable(variables, springk, springkf, counts * math.sqrt(SAFETY))]
        return Limits(
            SAFETY * float(trial[self.stable(variables, trial, springkf, substeps)].max(initial=0)),
            SAFETY * float(trial[self.stable(variables, springk, trial, substeps)].max(initial=0)),
            int(enough[0]) if len(enough) else math.inf,
        )


def quickest_vibration(world: World, variables: Variables, squeezed_to: Floats | float = math.inf) -> Vibration:
    """For the structure as it stands. Lengths that its strands have since been squeezed to matter to `loadstiffen`."""
    balls, strands = world.balls, world.strands
    first, second = strands.ends.T
    position, velocity = as_vectors(balls.position), as_vectors(balls.velocity)
    span, scale = (
        position[second] - position[first],
        np.sqrt((balls.active & ~balls.pinned) / (balls.mass + balls.carried_mass)),
    )
    length, direction = np.abs(span), unit(span)
    rate = dot(velocity[second] - velocity[first], direction)
    slack = strands.rope & (length + np.abs(rate) * TICK < (1 - NEARLY_TAUT) * strands.rest)
    factor = strands.stiffness * ~(strands.rigid | slack)
    friction = _greatest_eigenvalue(scale, first, second, direction, factor)
    # How many times as fast as at rest each strand's pull changes with its length.
    squeeze = np.maximum(1 - np.fmin(length, squeezed_to) / strands.rest, 0)
    hardening = 1 + 2 * variables.loadstiffen / DOUBLING_SQUEEZE * squeeze
    if np.all(hardening == 1):
        return Vibration(friction, friction)
    return Vibration(_greatest_eigenvalue(scale, first, second, direction, factor * hardening), friction)


def _greatest_eigenvalue(scale: Floats, first: Ints, second: Ints, direction: Vectors, stiffness: Floats) -> float:
    """Of stiffness over mass, by Lanczos's method, which comes at it from below. `scale` is each ball's 1/√mass."""
    index = np.arange(len(scale))
    vector, earlier, coupling = np.exp(1j * index * index) * (scale > 0), np.zeros(len(scale), complex), 0.0
    vector /= _size(vector) + TINY
    tridiagonal = np.zeros((LANCZOS_STEPS + 1, LANCZOS_STEPS + 1))
    for step in range(LANCZOS_STEPS):
        moved, image = scale * vector, np.zeros(len(scale), complex)
        push = direction * (stiffness * dot(moved[second] - moved[first], direction))
        np.add.at(image, second, push)
        np.subtract.at(image, first, push)
        image *= scale
        tridiagonal[step, step] = own = (image * vector.conj()).real.sum()
        image -= own * vector + coupling * earlier
        tridiagonal[step + 1, step] = coupling = _size(image)
        if coupling <= 1e-9 * own or step == LANCZOS_STEPS - 1:
            break
        earlier, vector = vector, image / coupling
    return max(float(np.linalg.eigvalsh(tridiagonal[: step + 1, : step + 1])[-1]), 0.0)


def _size(vector: Vectors) -> float:
    return math.sqrt((vector.view(float) ** 2).sum())


class _Oscillators:
    """Masses on springs, for a stepper to be tried on. The real part starts displaced, the imaginary part moving."""

    def __init__(self, stiffness: Floats, damping: Floats) -> None:
        self._stiffness, self._damping = np.broadcast_arrays(stiffness, damping)
        self.position = np.ones(self._stiffness.shape, complex)
        self.velocity = 1j * self.position
        self.last_accelerations = self.accelerations()

    def accelerations(self) -> Vectors:
        self.last_accelerations = -self._stiffness * self.position - self._damping * self.velocity
        return self.last_accelerations

    def kick(self, accelerations: Vectors, h: float) -> None:
        self.velocity = self.velocity + accelerations * h

    def drift(self, h: float) -> None:
        self.position = self.position + self.velocity * h


def _stays_bounded(step: Step, stiffness: Floats, damping: Floats) -> Bools:
    """Whether a stepper keeps oscillators of these h²ω² and hγ from growing: Jury's test on the matrix of one step.

    For `euler` this comes to h²ω² + 2hγ < 4, and for `forward` to h²ω² < hγ < 2 + h²ω²/2.
    """
    tried = _Oscillators(stiffness, damping)
    step(tried, 1.0)
    trace, determinant = tried.position.real + tried.velocity.imag, (tried.position.conj() * tried.velocity).imag
    return (determinant <= 1 + 1e-12) & (np.abs(trace) <= 1 + determinant + 1e-12)
