"""Relaxation: strand forces that are too stiff to apply as they are, smoothed until a substep can carry them.

Plain passes, each undoing part of the error that the others leave, make a structure stiffer in proportion to their
number, and rob it of energy. These passes treat all strands at once and are over-relaxed by Chebyshev's recurrence.
Their result is q(B)·f, where f is the force by the strand's law and B says how far a set of forces would overshoot in
one substep. Since q(0) = 1, forces that balance pass through whole, so sag is exact; since B·q(B) stays under a budget,
nothing overshoots by more than a stepper can bear. The stiffness within reach grows as the square of the passes.
"""

import math

import numpy as np

from goo.physics.table import Floats, Ints
from goo.physics.vectors import Vectors

RIPPLE = 1.5  # keeps B·q(B) between 40% and 100% of the budget, where zero would let some shapes of vibration go limp


def reach(passes: int) -> float:
    """How many times its budget a strand may ask for, and still get all of it."""
    degree = passes + 1
    return degree * math.tanh(RIPPLE / 2) / math.tanh(RIPPLE / (2 * degree))


class Relaxation:
    """The passes for one set of strands, for one tick.

    `demand` is the mass that each strand would need for its stiffness to fit the budget, and `share` the mass that it
    has. `crowding` is the number of all strands at each slot.
    """

    def __init__(
        self, rows: Ints, ends: Ints, demand: Floats, share: Floats, inverse_mass: Floats, crowding: Ints
    ) -> None:
        self.rows = rows
        self._first, self._second = ends
        excess = max(float((demand / share).max()), 1.0)
        self.passes = 1
        while reach(self.passes) < excess * (1 - 1e-9):
            self.passes += 1
        self._centre = math.cosh(RIPPLE / (self.passes + 1))
        self._demand = demand
        self._scale = (1 + self._centre) / excess
        # These strands may use only their share of each ball's mass: its other strands have the rest.
        among_these = np.bincount(ends.ravel(), minlength=len(inverse_mass))
        self._inverse_mass = (inverse_mass * crowding / np.maximum(among_these, 1)).astype(complex)

    def smooth(self, force: Floats, direction: Vectors, taut: Floats | float) -> Floats:
        """The tensions to apply in place of these, along directions that hold for the whole substep."""
        degree, back = self.passes + 1, direction.conj()
        weight = self._demand * (self._scale * taut)
        earlier: Floats | float = 0.0
        latest = force
        for step in range(1, degree):
            pull = direction * latest
            pushed = np.zeros(len(self._inverse_mass), complex)
            np.add.at(pushed, self._first, pull)
            np.subtract.at(pushed, self._second, pull)
            pushed *= self._inverse_mass
            overshoot = weight * ((pushed[self._first] - pushed[self._second]) * back).real
            wanted = math.cosh(RIPPLE * step / degree) * force
            earlier, latest = latest, 2 * (self._centre * latest + wanted - overshoot) - earlier
        return latest * (math.sinh(RIPPLE / degree) / (degree * math.sinh(RIPPLE)))
