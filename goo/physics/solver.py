"""Impulses that satisfy all rows together, found by relaxing every row at once, pass after pass."""

import numpy as np

from goo.physics.rows import Rows, relative
from goo.physics.slots import Slots
from goo.physics.table import Floats, Ints
from goo.physics.vectors import TINY, Vectors


class Solver:
    """For some of the rows: always the joints, and the contacts that may carry load.

    Rows that share a slot would each correct the same error, and overshoot. So each takes only the step that is safe
    whatever the others do (Gershgorin's bound), weighted so that a light ball does not slow the rows of a heavy body.
    """

    def __init__(self, rows: Rows, chosen: Ints, slots: Slots, frictionless: bool = False) -> None:
        self.chosen = chosen
        self.slots, self.levers = rows.slots.take(chosen, axis=1), rows.levers.take(chosen, axis=1)
        self._flat_slots, self._angles = self.slots.ravel(), slots.angles
        self._pins, self._joints, self._torque = rows.pins, rows.joints, rows.torque
        self._friction = None if frictionless else rows.friction[chosen]
        lightness = slots.inverse_mass[self.slots]
        self.response = self.levers.conj() * lightness

        # How strongly each row's two directions bear on each of its slots.
        normal = across = np.abs(self.levers)
        load = normal
        self._turns = len(self.slots) == 4 and slots.bodies > 0
        if self._turns:
            turning = self.slots >= slots.angles.start
            normal = np.where(turning, np.abs(self.levers.real), normal)
            across = np.where(turning, np.abs(self.levers.imag), across)
            gripping = np.arange(len(chosen)) < rows.pins if frictionless else True
            load = np.where(turning, normal + across * gripping, load)
        own = (load * load * lightness).sum(axis=0)
        weight = np.reciprocal(own + TINY) * (own > 0)
        crowding = np.bincount(self._flat_slots, (load * weight).ravel(), len(slots.mass))[self.slots] * lightness
        bound = np.empty((len(chosen), 2))
        bound[:, 0] = (normal * crowding).sum(axis=0)
        bound[:, 1] = (across * crowding).sum(axis=0) if self._turns else bound[:, 0]
        self._mass: Floats = (weight[:, None] * (bound > TINY) / (bound + TINY)).ravel()
        self._lightness = own

    def push(self, velocity: Vectors, impulse: Vectors) -> None:
        np.add.at(velocity, self._flat_slots, (self.response * impulse).ravel())
        if self._turns:
            velocity.imag[self._angles] = 0

    def solve(
        self, velocity: Vectors, impulse: Vectors, target: Vectors, h: float, passes: int, tolerance: float
    ) -> Vectors:
        """Change the velocities until each row has its target, or is parting or slipping. Returns all the impulse.

        `impulse` is what has been applied already. It stops early once a pass changes nothing by the tolerance.
        """
        pins, joints = self._pins, self._joints
        for left in range(passes - 1, -1, -1):
            wanted = target - relative(velocity, self.slots, self.levers)
            halves = wanted.view(float)
            halves *= self._mass
            wanted += impulse
            normal, across = halves[2 * joints :: 2], halves[2 * joints + 1 :: 2]
            np.maximum(normal, 0, out=normal)
            if self._friction is None:
                halves[2 * pins + 1 :: 2] = 0
            else:
                grip = self._friction[joints:] * normal
                np.maximum(np.minimum(across, grip), -grip, out=across)
                if joints > pins:
                    drive, most = halves[2 * pins + 1 : 2 * joints : 2], self._torque * h
                    np.maximum(np.minimum(drive, most), -most, out=drive)
            change, impulse = wanted - impulse, wanted
            self.push(velocity, change)
            if left:
                effect = np.abs(change)
                effect *= self._lightness
                if effect[effect.argmax()] < tolerance:
                    break
        return impulse

    def turn_pins(self, turn: Vectors) -> None:
        """Swing the pins' arms along with their bodies."""
        self.levers[2:, : self._pins] *= turn
        self.response[2:, : self._pins] *= turn.conj()
