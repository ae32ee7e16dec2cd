"""The rows of rigid bodies solved as one system of equations, where relaxation alone would be too slow.

A pass of relaxation carries news across one contact, and less than that from a light thing to a heavy one. Tall stacks,
chains of hinges and heavy loads would feel like rubber.
"""

import numpy as np

from goo.physics.table import Floats, Ints
from goo.physics.vectors import TINY, Vectors

MOST_ROWS = 48  # keeps the system small enough to be quick, and to be solved on one thread
SOFTNESS = 1e-5  # a share of the diagonal, added so that rows which say the same thing share their load
ROUNDS = 3


class System:
    """How an impulse in each row changes the velocity of every other. Each row has two unknowns, normal and across."""

    def __init__(self, rows: Ints, slots: Ints, levers: Vectors, inverse_mass: Floats, first_angle: int) -> None:
        self.rows = rows
        used = np.bincount(slots[:, rows].ravel()).nonzero()[0]
        lever = np.zeros((len(rows), len(used)), complex)
        lever[np.arange(len(rows)), used.searchsorted(slots[:, rows])] = levers[:, rows]
        lever *= np.sqrt(inverse_mass[used])
        # Columns for each slot's x and then for its y, which an angle lacks.
        lever = np.concatenate([lever, 1j * lever[:, used < first_angle]], axis=1)
        jacobian = np.stack([lever.real, lever.imag], axis=1).reshape(2 * len(rows), -1)
        self._matrix = jacobian @ jacobian.T
        diagonal = self._matrix.reshape(-1)[:: 2 * len(rows) + 1]
        self._movable = diagonal > TINY
        diagonal *= 1 + SOFTNESS

    def improve(self, impulse: Vectors, shortfall: Vectors, floor: Floats, friction: Floats, grip: Floats) -> Vectors:
        """Better impulses, with normal ≥ floor and |across| ≤ friction·normal + grip.

        It supposes that whatever presses or sticks will go on doing so, solves for that, holds at its bound whatever
        turns out to pass one, and solves again.
        """
        start, wanted = impulse.view(float), shortfall.view(float)
        free = np.empty(len(start), bool)
        free[::2], free[1::2] = start[::2] > floor, np.abs(start[1::2]) < friction * start[::2] + grip
        free &= self._movable
        best = start
        for _ in range(ROUNDS):
            unknown = free.nonzero()[0]
            trial = best.copy()
            left = wanted - self._matrix @ (best - start)
            trial[unknown] += np.linalg.solve(self._matrix[unknown][:, unknown], left[unknown])
            best = trial.copy()
            best[::2] = np.maximum(trial[::2], floor)
            limit = friction * best[::2] + grip
            best[1::2] = np.maximum(np.minimum(trial[1::2], limit), -limit)
            passed = free & (best != trial)
            if not np.count_nonzero(passed):
                break
            free &= ~passed
        return best.view(complex)
