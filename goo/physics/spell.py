"""One set of rows, solved substep after substep for as long as their planes stand in well for the real surfaces."""

import numpy as np

from goo.physics.rows import Rows, relative
from goo.physics.slots import Slots
from goo.physics.solver import Solver
from goo.physics.table import Bools, Floats, Ints
from goo.physics.vectors import TINY, Vectors, dot
from goo.variables import TICK, Variables

SKIN = 0.002  # things this close are touching
SLOP = 0.001  # overlap that is left alone, so that what rests keeps touching
BALL_SLOP = 0.005  # the same between balls, which lie in deep heaps
PIN_SLOP = 0.0005
SETTLED = 1e-4  # m/s: a pass that changes less than this is the last
EASING_SPEED = 0.25  # m/s at which overlap is undone...
EASING_RATE = 5.0  # ...and this many times the overlap each second
EASING_RANGE = 0.03  # what is this near may be in the way
FEW_ROWS = 300  # up to here, impacts can afford to be solved closely
MARK = 1e-30  # a force that says only that a row has had its impact
UNBOUNDED = -1e30  # as a target: any approach will do


def slowest_impact(variables: Variables, h: float) -> float:
    """In m/s. Anything slower settles and does not bounce, so that gravity alone cannot keep a thing hopping."""
    return max(0.1, 4 * h * abs(variables.gravity))


class Spell:
    """Each row starts a substep with the force that it ended the last with, so what is at rest needs one pass.

    Rows act on velocities and never push overlap apart, which would fling things. `ease` does that to positions alone.
    """

    def __init__(self, rows: Rows, force: Vectors, slots: Slots, variables: Variables) -> None:
        self.rows, self.force, self._slots, self._variables = rows, force, slots, variables
        self.gap: Floats = rows.touches.gap.copy()
        self.struck: Floats = np.zeros(len(force))  # the greatest speed of impact in each row
        self._live: Bools = force.real != 0
        self._live[: rows.joints] = True
        self._solver: Solver | None = None

    def solve(self, h: float, acceleration: Vectors) -> Vectors:
        """Apply this substep's impulses to the velocities, and return how far each slot is to move."""
        rows, velocity, passes = self.rows, self._slots.velocity, self._variables.iterations
        opening = relative(velocity, rows.slots, rows.levers).real
        ahead = self.gap + h * opening
        self._live |= ahead < SKIN
        count = np.count_nonzero(self._live)
        if not count:
            return velocity * h
        if self._solver is None or count > len(self._solver.chosen):
            self._solver = self._renewed_solver()
        solver, live = self._solver, self._solver.chosen

        # A row may close its gap in this substep and no more.
        target = (np.maximum(self.gap[live], 0) * (-1 / h)).astype(complex)
        if rows.joints:
            self._aim_joints(solver, target, h)
        impulse = self.force[live] * h
        hit = (opening[live] < -slowest_impact(self._variables, h)).nonzero()[0]
        if len(hit):
            hit = hit[(impulse.real[hit] == 0) & (ahead[live[hit]] < 0) & (hit >= rows.joints)]
            target[hit] = UNBOUNDED
        solver.push(velocity, impulse)
        impulse = solver.solve(velocity, impulse, target, h, passes, SETTLED)
        self.force[live] = impulse * (1 / h)
        move = velocity * h
        if len(hit):
            move = self._strike(solver, hit, impulse, target, h, acceleration)
        if rows.pins:
            solver.turn_pins(np.exp(1j * move[solver.slots[2:, : rows.pins]].real))
        return move

    def _renewed_solver(self) -> Solver:
        rows = self.rows
        if self._solver is not None:
            rows.levers[:, : rows.pins] = self._solver.levers[:, : rows.pins]
        return Solver(rows, self._live.nonzero()[0], self._slots)

    def _aim_joints(self, solver: Solver, target: Vectors, h: float) -> None:
        pins, joints = self.rows.pins, self.rows.joints
        # An arm's tip moves by arm·(exp(iωh) - 1). Aiming for the second-order term too keeps a pendulum's energy.
        spin = self._slots.velocity[solver.slots[2:, :pins]]
        curve = solver.levers[2:, :pins] * spin * spin
        target[:pins] = (curve[0] + curve[1]) * (-0.5j * h)
        target[pins:joints] = 1j * self.rows.speed

    def _strike(
        self, solver: Solver, hit: Ints, impulse: Vectors, target: Vectors, h: float, acceleration: Vectors
    ) -> Vectors:
        """Solve again with the impacts. Their impulses are for this substep only, so they are not kept as forces."""
        velocity, row = self._slots.velocity, solver.chosen[hit]
        # Measured now that the other rows have had their say, or a bounce could give back more than it took.
        speed = -relative(velocity, solver.slots[:, hit], solver.levers[:, hit]).real
        gap = np.maximum(self.gap[row], 0)
        target[hit] = -gap / h
        still = speed * h > gap
        hit, row, speed, gap = hit[still], row[still], speed[still], gap[still]
        before = velocity.copy()
        # These are the velocities of mid-substep. Allow for the acceleration between then and the impact, both ways.
        gaining = -relative(acceleration, solver.slots[:, hit], solver.levers[:, hit]).real
        bounce = self.rows.bounce[row] * self._slots.rebound[solver.slots[0, hit]]
        target[hit] = bounce * np.clip(speed + gaining * (2 * gap / speed - h), 0, 2 * speed)
        passes = self._variables.iterations * (6 if len(impulse) <= FEW_ROWS else 1)
        blow = solver.solve(velocity, impulse, target, h, passes, 10 * SETTLED).real[hit]
        if not len(self.rows.speed):  # a motor may do work
            self._forbid_gain(before, allowed=float((blow * np.maximum(target.real[hit] - speed, 0)).sum()) / 2)
        self.force[row] = MARK
        self.struck[row] = np.maximum(self.struck[row], speed)

        # Each slot keeps its old velocity up to the moment of its first impact.
        delay = np.full(len(velocity), np.inf)
        struck = solver.slots[:, hit]
        np.minimum.at(delay, struck.ravel(), np.tile(gap / speed, len(struck)))
        delay[delay == np.inf] = 0
        return velocity * h + (before - velocity) * delay

    def _forbid_gain(self, before: Vectors, allowed: float) -> None:
        """With friction, or among several bodies, Newton's law of bounce can make energy. Scale such a blow back."""
        velocity = self._slots.velocity
        change = velocity - before
        momentum = change * self._slots.mass
        # At a share s of the blow, the energy gained is s·taken + s²·given.
        taken, given = dot(before, momentum).sum() - allowed, dot(change, momentum).sum() / 2
        if given > max(-taken, TINY):
            velocity[:] = before + change * max(-taken / given, 0)

    def ease(self) -> Vectors | None:
        """A tick's worth of moves that undo overlap and draw pins together, if any are needed."""
        rows, slots = self.rows, self._slots
        slop = np.where(rows.slots[1] < slots.balls, BALL_SLOP, SLOP)
        overlapping = np.count_nonzero(self.gap < -1.25 * slop)
        if not overlapping and not (rows.pins and np.abs(rows.misfit).max() > PIN_SLOP):
            return None
        solver = Solver(rows, (self.gap < EASING_RANGE).nonzero()[0], slots, frictionless=True)
        gap = self.gap[solver.chosen]
        target = (np.maximum(-gap - slop[solver.chosen], 0) - np.maximum(gap, 0)).astype(complex)
        target.real = np.minimum(target.real, TICK * (EASING_SPEED + EASING_RATE * np.abs(gap)))
        target[: rows.pins] = -rows.misfit
        move = np.zeros(len(slots.position), complex)
        solver.solve(move, np.zeros(len(gap), complex), target, TICK, 2 * self._variables.iterations, SLOP / 20)
        return move

    def advance(self, move: Vectors) -> None:
        self.gap += relative(move, self.rows.slots, self.rows.levers).real
        if self.rows.joints:
            self.gap[: self.rows.joints] = 0
