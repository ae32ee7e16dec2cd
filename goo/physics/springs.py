"""The pull of strands: springk·(length - rest) + springkf·d(length)/dt, and what is done when that is too stiff."""

from typing import NamedTuple

import numpy as np

from goo.physics.relaxation import Relaxation, reach
from goo.physics.slots import Slots
from goo.physics.table import Bools, Floats, Ints
from goo.physics.vectors import TINY, Vectors
from goo.physics.world import Strands
from goo.variables import Variables

DOUBLING_SQUEEZE = 0.1  # at this share of its length, `loadstiffen` 1 doubles a strand's push

# A substep h is stable while h²ω² + 2hγ < 4. Of that 4, stiffness may take 2 and friction 1.5; drag gets the rest.
STIFFNESS_BUDGET = 2.0
FRICTION_BUDGET = 1.0
LAG_BUDGET = 0.5
DRAG_BUDGET = 0.21  # the greatest drag·h that is applied as a force; a greater one is applied implicitly

RINGING = 0.25  # relaxed strands have friction k·h times this, which quiets vibration too quick to be resolved
STRONGEST_PULL = 0.25  # as a strain at the budget's stiffness. Tension stiffens a strand sideways, beyond relaxation
TAKE_UP = 1.15  # the most by which a relaxed strand's energy grows from one tick to the next without work being done
FIRM_PULL = 100.0  # m/s²: what a relaxed strand may always pull with


class Shape(NamedTuple):
    """The strands at one instant."""

    span: Vectors  # from the first end to the second
    length: Floats
    rate: Floats  # of lengthening

    def direction(self, rows: Ints) -> Vectors:
        return self.span[rows] * np.reciprocal(self.length[rows])


class _Lag(NamedTuple):
    rows: Ints
    friction: Floats
    pace: Floats  # the share of the way to friction·rate that the force goes in each substep
    force: Floats


class Springs:
    """Every strand's law, for one tick.

    Rods are always relaxed. If `relaxes`, so is any stiffness over the budget, and nothing can blow up.
    """

    def __init__(self, strands: Strands, slots: Slots, variables: Variables, h: float, relaxes: bool) -> None:
        self.ends = np.ascontiguousarray(strands.ends.T)
        self.first, self.second = self.ends
        self.rest, self._h, self._slots = strands.rest, h, slots
        self._ropes = strands.rope.nonzero()[0]
        self._stiffening = variables.loadstiffen / DOUBLING_SQUEEZE

        # Give each strand an even share of the mass at its ends. What is stable for each alone is then stable for all.
        self._crowding = np.bincount(self.ends.ravel(), minlength=slots.ground + 1)
        lightness = self._crowding * slots.inverse_mass
        self.share: Floats = 1 / np.maximum(lightness[self.first] + lightness[self.second], TINY)

        # What is applied outright; relaxed strands have zero here.
        self.stiffness = variables.springk * strands.stiffness
        self.friction = variables.springkf * strands.stiffness
        self._cap = self.share * (STIFFNESS_BUDGET / h**2)
        self._headroom: Floats | None = None
        self._stiff: Relaxation | None = None
        self._lag: _Lag | None = None
        self._hardness = self.stiffness * self._stiffening * ~strands.rigid if self._stiffening else 0.0
        budget = 0.5 if relaxes and self._stiffening else 1.0  # the other half is kept for `loadstiffen`
        too_stiff = strands.rigid | (self.stiffness > self._cap * budget) if relaxes else strands.rigid
        if np.count_nonzero(too_stiff):
            self._relax_stiffness(strands, too_stiff, budget, variables.iterations)
        if budget < 1:
            self._headroom = np.where(too_stiff, self._cap / 2, self._cap - self.stiffness) / 2
        unused = 0.0 if budget < 1 else (self._cap - self.stiffness) * ~too_stiff
        too_viscous = self.friction > self.share * (FRICTION_BUDGET / (2 * h)) + unused * (h / 2)
        if not relaxes:
            too_viscous &= too_stiff
        if np.count_nonzero(too_viscous):
            self._lag_friction(strands, too_viscous, unused)
        self.restrains = self._stiff is not None or self._lag is not None

        # A bounce in mid-substep moves a node against its strands unseen, and gains h²ω²/3 of its energy on average.
        quickness = lightness * (variables.springk * h * h)
        if self.restrains:
            quickness[self.ends[:, too_stiff | too_viscous]] = STIFFNESS_BUDGET
        slots.rebound = 1 - np.minimum(quickness, STIFFNESS_BUDGET) / 6

    def _relax_stiffness(self, strands: Strands, chosen: Bools, budget: float, passes: int) -> None:
        rows, h = chosen.nonzero()[0], self._h
        ends, rest, cap, position = self.ends[:, rows], self.rest[rows], self._cap[rows], self._slots.position
        stretch = np.abs(position[ends[1]] - position[ends[0]]) - rest
        error = np.maximum(np.where(strands.rope[rows], stretch, np.abs(stretch)), TINY)
        wanted = np.where(strands.rigid[rows], np.inf, self.stiffness[rows])

        # A strand that is strained when it turns very stiff would go off like a bomb. It stiffens by degrees.
        gentle = np.maximum(2 * TAKE_UP * strands.stored[rows] / error**2, FIRM_PULL * self.share[rows] / error)
        within_reach = cap * np.minimum(
            budget * reach(passes) / (1 + 2 * RINGING), 0.8 * (1 + STRONGEST_PULL * rest / error)
        )
        self._relaxed_stiffness = np.minimum(wanted, np.minimum(gentle, within_reach))
        demand = self._relaxed_stiffness * (1 + 2 * RINGING) * h**2 / (budget * STIFFNESS_BUDGET)
        inverse_mass = self._slots.inverse_mass
        self._stiff = Relaxation(rows, ends, demand, self.share[rows], inverse_mass, self._crowding)
        self.stiffness[rows] = 0

    def _lag_friction(self, strands: Strands, chosen: Bools, unused_stiffness: Floats | float) -> None:
        """Friction over the budget acts through a stiff spring: late by a few substeps, whole, and never unstable."""
        rows, h = chosen.nonzero()[0], self._h
        outright = self.share[rows] * (FRICTION_BUDGET / (2 * h))
        excess = self.friction[rows] - outright
        closing = h * (self._cap * (LAG_BUDGET / STIFFNESS_BUDGET) + unused_stiffness)[rows]
        self._lag = _Lag(rows, excess, closing / (closing + excess), strands.lagging[rows])
        self.friction[rows] = outright

    def shape(self, position: Vectors, velocity: Vectors) -> Shape:
        span, length = self._axes(position)
        return Shape(span, length, self.rates(velocity, span, length))

    def rates(self, velocity: Vectors, span: Vectors, length: Floats) -> Floats:
        """How fast strands of these spans would lengthen at these velocities."""
        parting = velocity[self.second]
        parting -= velocity[self.first]
        np.conjugate(parting, out=parting)
        parting *= span
        return parting.real / length

    def shape_after(self, position: Vectors, earlier_length: Floats, elapsed: float) -> Shape:
        """As `shape`, and cheaper, for balls that have coasted since the lengths were last taken."""
        span, length = self._axes(position)
        rate = length - earlier_length
        rate *= 1 / elapsed
        return Shape(span, length, rate)

    def _axes(self, position: Vectors) -> tuple[Vectors, Floats]:
        span = position[self.second]
        span -= position[self.first]
        length = np.abs(span)
        if not length[length.argmin()] > TINY:  # ends that coincide part sideways
            span[length <= TINY], length[length <= TINY] = TINY, TINY
        return span, length

    def tension(self, shape: Shape) -> Floats:
        """The part of each strand's pull that is applied outright."""
        stretch = shape.length - self.rest
        tension = stretch * (self.stiffness + self._extra_stiffness(stretch) if self._stiffening else self.stiffness)
        tension += self.friction * shape.rate
        if len(ropes := self._ropes):
            tension[ropes] = np.maximum(tension[ropes], 0) * (stretch[ropes] > 0)
        return tension

    def _extra_stiffness(self, stretch: Floats) -> Floats:
        extra = self._hardness * np.maximum(-stretch / self.rest, 0)
        return extra if self._headroom is None else np.minimum(extra, self._headroom)

    def restraint(self, shape: Shape) -> Floats:
        """The rest of each strand's pull, for the next substep."""
        stretch, tension = shape.length - self.rest, np.zeros(len(self.rest))
        taut = self._taut(stretch)
        if self._stiff is not None:
            rows = self._stiff.rows
            error = stretch[rows]
            force = self._relaxed_stiffness * taut[rows] * (error + RINGING * self._h * shape.rate[rows])
            force = self._stiff.smooth(force, shape.direction(rows), taut[rows])
            strongest = self._cap[rows] * (np.abs(error) + STRONGEST_PULL * self.rest[rows])
            tension[rows] = np.minimum(np.maximum(force, -strongest), strongest)
        if self._lag is not None:
            rows, friction, pace, force = self._lag
            force += pace * (friction * shape.rate[rows] - force)
            force *= taut[rows]
            tension[rows] += force
        tension[self._ropes] = np.maximum(tension[self._ropes], 0)
        return tension

    def pull(self, shape: Shape, tension: Floats) -> Vectors:
        """The net force on each slot."""
        along = (tension / shape.length).astype(complex)
        along *= shape.span
        force = np.zeros(self._slots.ground + 1, complex)
        np.add.at(force, self.first, along)
        np.subtract.at(force, self.second, along)
        return force

    def record(self, strands: Strands, shape: Shape, restraint: Floats | float) -> None:
        """Write what the strands found into their table."""
        strands.force[:], strands.stored[:], strands.lagging[:] = self.tension(shape) + restraint, self.stored(shape), 0
        if self._lag is not None:
            strands.lagging[self._lag.rows] = self._lag.force

    def stored(self, shape: Shape) -> Floats:
        """Each strand's elastic energy, at the stiffness that is really in use."""
        stretch = shape.length - self.rest
        stretch[self._ropes] = np.maximum(stretch[self._ropes], 0)
        stiffness = self.stiffness
        if self._stiff is not None:
            stiffness = stiffness.copy()
            stiffness[self._stiff.rows] = self._relaxed_stiffness
        if self._stiffening:
            stiffness = stiffness + self._extra_stiffness(stretch) * (2 / 3)
        return stiffness * (stretch * stretch * 0.5)

    def energy(self, shape: Shape) -> float:
        """The elastic energy of them all. Relaxation softens quick vibration, which holds less than `stored` says."""
        total = self.stored(shape).sum()
        if self._stiff is not None:
            rows, stretch = self._stiff.rows, shape.length - self.rest
            taut = self._taut(stretch)[rows]
            force = self._relaxed_stiffness * taut * stretch[rows]
            total += (stretch[rows] * (self._stiff.smooth(force, shape.direction(rows), taut) - force)).sum() / 2
        return float(total)

    def _taut(self, stretch: Floats) -> Floats:
        taut = np.ones(len(stretch))
        taut[self._ropes] = stretch[self._ropes] > 0
        return taut

    def hardening(self, stretch: Floats) -> Floats:
        """How many times as fast as at rest each strand's pull changes with its length, through `loadstiffen`."""
        return 1 + 2 * self._stiffening * np.maximum(-stretch / self.rest, 0)
