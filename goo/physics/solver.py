"""Impulses that satisfy all rows together, found by relaxing every row at once, pass after pass."""

from functools import cached_property

import numpy as np

from goo.physics.direct import MOST_ROWS, System
from goo.physics.rows import Rows, relative
from goo.physics.slots import Slots
from goo.physics.table import Bools, Floats, Ints
from goo.physics.vectors import TINY, Vectors

DIRECT_EVERY = 4  # passes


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
        self._friction, self._frictionless = rows.friction[chosen], frictionless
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
        # A row of balls that shares them with no other is solved by one pass, however much that pass changes it.
        alone = bound[:, 0] < 1 + 1e-9
        if self._turns:
            alone &= ~slots.is_body(self.slots[:2]).any(axis=0)
        self._unsettling = own * ~alone  # m/s for each unit of impulse
        self._all_slots, self._direct = slots, self._turns and not frictionless
        self._system: System | None = None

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
        for done in range(1, passes + 1):
            wanted = target - relative(velocity, self.slots, self.levers)
            halves = wanted.view(float)
            halves *= self._mass
            wanted += impulse
            normal, across = halves[2 * joints :: 2], halves[2 * joints + 1 :: 2]
            np.maximum(normal, 0, out=normal)
            if self._frictionless:
                halves[2 * pins + 1 :: 2] = 0
            else:
                grip = self._friction[joints:] * normal
                np.maximum(np.minimum(across, grip), -grip, out=across)
                if joints > pins:
                    drive, most = halves[2 * pins + 1 : 2 * joints : 2], self._torque * h
                    np.maximum(np.minimum(drive, most), -most, out=drive)
            change, impulse = wanted - impulse, wanted
            self.push(velocity, change)
            if done < passes or done == 1:
                effect = np.abs(change)
                effect *= self._unsettling
                if effect[effect.argmax()] < tolerance:
                    break
                if self._direct and done % DIRECT_EVERY == min(passes, 2):
                    impulse = self._solve_directly(velocity, impulse, target, h, effect >= tolerance)
        return impulse

    def _solve_directly(
        self, velocity: Vectors, impulse: Vectors, target: Vectors, h: float, unsettled: Bools
    ) -> Vectors:
        if not np.count_nonzero(unsettled & self._of_bodies):
            return impulse
        system = self._system = self._system or self._system_of_bodies(impulse)
        rows = system.rows
        shortfall = (target - relative(velocity, self.slots, self.levers))[rows]
        floor, friction, grip = self._bounds
        change = np.zeros(len(impulse), complex)
        change[rows] = system.improve(impulse[rows], shortfall, floor, friction, grip * h) - impulse[rows]

        # The guess at what presses and sticks may be wrong. Go only as far along it as takes energy out.
        effect = np.zeros(len(velocity), complex)
        self.push(effect, change)
        slope = np.vdot(change[rows], shortfall).real
        if not slope > 0:
            return impulse
        share = min(slope / (np.vdot(change[rows], relative(effect, self.slots, self.levers)[rows]).real + TINY), 1.0)
        velocity += share * effect
        return impulse + share * change

    @cached_property
    def _of_bodies(self) -> Bools:
        """The rows of bodies, and of the balls that touch them."""
        slots = self._all_slots
        involved = np.zeros(slots.ground + 1, bool)
        involved[self.slots[:, slots.is_body(self.slots[:2]).any(axis=0)]] = True
        return (involved & slots.free)[self.slots].any(axis=0)

    def _system_of_bodies(self, impulse: Vectors) -> System:
        slots, rows = self._all_slots, self._of_bodies.nonzero()[0]
        if len(rows) > MOST_ROWS:
            rows = np.sort(rows[np.abs(impulse[rows]).argsort(kind="stable")[-MOST_ROWS:]])
        grip = np.zeros(len(impulse))
        grip[: self._pins], grip[self._pins : self._joints] = np.inf, self._torque
        self._bounds = np.where(rows < self._joints, -np.inf, 0), self._friction[rows], grip[rows]
        return System(rows, self.slots, self.levers, slots.inverse_mass, slots.angles.start)

    def turn_pins(self, turn: Vectors) -> None:
        """Swing the pins' arms along with their bodies."""
        self.levers[2:, : self._pins] *= turn
        self.response[2:, : self._pins] *= turn.conj()
