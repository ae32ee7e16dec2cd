"""The surface of solids as one-sided edges, with no seams where solids abut or overlap."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from goo.physics.grid import Boxes, Grid
from goo.physics.table import Bools, Floats, Ints
from goo.physics.vectors import TINY, Vectors, as_vectors, cross, dot, least_of_each, unit
from goo.physics.world import UNSTATED

WELD = 1e-4  # surfaces closer than this are one surface
STRAIGHT = 1e-6  # the sine of the slightest turn that counts as a corner
RAYS_AT_ONCE = 4096  # bounds the memory that one containment query takes


@dataclass(frozen=True, eq=False)
class Solid:
    """Closed outlines with the solid on their left (so holes run clockwise), or a circle as x, y and radius."""

    outlines: tuple[Floats, ...] = ()
    circle: tuple[float, float, float] | None = None
    friction: float = UNSTATED
    bounce: float = UNSTATED


class Edges(NamedTuple):
    """Edges with the solid on their left, each owning the corner at its start.

    A circle is an edge with a radius and with no length or direction: all corner.
    """

    start: Vectors
    direction: Vectors
    before: Vectors  # the direction of the edge that leads into this one
    after: Vectors  # and of the edge that it leads into
    length: Floats
    radius: Floats
    juts: Bools  # the corner at its start is convex
    end_juts: Bools
    owner: Ints

    @property
    def end(self) -> Vectors:
        return self.start + self.direction * self.length

    def take(self, rows: Ints) -> "Edges":
        return Edges._make([column[rows] for column in self])

    def posed(self, position: Vectors, turn: Vectors) -> "Edges":
        """Moved to their owners' positions, and turned by their owners' unit vectors."""
        turn = turn[self.owner]
        start = position[self.owner] + self.start * turn
        return Edges(start, self.direction * turn, self.before * turn, self.after * turn, *self[4:])

    def boxes(self, reach: Floats | float = 0.0) -> Boxes:
        return Boxes.spanning(self.start, self.end, self.radius + reach)

    def offsets(self, points: Vectors) -> Vectors:
        """From the nearest point of each edge, or from a circle's centre, to the point in the same row."""
        offset = points - self.start
        return offset - self.direction * np.minimum(np.maximum(dot(offset, self.direction), 0), self.length)

    def touch(self, start: Vectors, end: Vectors, clearance: Floats | float) -> Bools:
        """Whether each edge comes within the clearance of the segment in the same row."""
        span, far = end - start, self.end
        straddled = cross(self.direction, start - self.start) * cross(self.direction, end - self.start) < 0
        crossing = straddled & (cross(span, self.start - start) * cross(span, far - start) < 0)
        segment = self._replace(start=start, direction=unit(span), length=np.abs(span))
        apart = np.abs([self.offsets(start), self.offsets(end), segment.offsets(self.start), segment.offsets(far)])
        return crossing | (apart.min(axis=0) <= self.radius + clearance)


def join(parts: Sequence[Edges]) -> Edges:
    return Edges(*(np.concatenate(columns) for columns in zip(*parts, strict=True)))


class Region:
    """The union of some solids: its surface, and what lies inside."""

    def __init__(self, solids: Sequence[Solid]) -> None:
        loops = [(index, as_vectors(loop)) for index, solid in enumerate(solids) for loop in solid.outlines]
        self._start = np.concatenate([np.empty(0, complex), *(loop for _, loop in loops)])
        self._end = np.concatenate([np.empty(0, complex), *(np.roll(loop, -1) for _, loop in loops)])
        self._owner = np.array([index for index, _ in loops], int).repeat([len(loop) for _, loop in loops])
        self._sides = Grid(Boxes.spanning(self._start, self._end, WELD))

        circles = np.array([solid.circle or (0, 0, 0) for solid in solids], float).reshape(-1, 3)
        self._centre, self._radius = as_vectors(circles[:, :2]), circles[:, 2]
        bounds = Boxes.around(self._centre, np.where(self._radius > 0, self._radius, -np.inf))
        for side, extreme, values in zip(bounds, [np.minimum] * 2 + [np.maximum] * 2, self._sides.boxes, strict=True):
            extreme.at(side, self._owner, values)
        self._present = np.isfinite(bounds.left).nonzero()[0]
        self._bounds = Grid(bounds.take(self._present))

        self.edges = join([_link(*self._exposed(*self._cut())), self._circles()])

    def contains(self, points: Vectors) -> Bools:
        return self._covered(points, np.full(len(points), -1), self._radius)

    def _covered(self, points: Vectors, own: Ints, radius: Floats) -> Bools:
        """Whether each point is in a solid other than its own, by the winding number along a ray straight up."""
        inside = np.zeros(len(points), bool)
        which, bounds = self._bounds.overlaps(Boxes.around(points, 0.0))
        other = self._present[bounds] != own[which]
        which, bounds = which[other], bounds[other]
        for first in range(0, len(which), RAYS_AT_ONCE):
            asking, box = which[first : first + RAYS_AT_ONCE], bounds[first : first + RAYS_AT_ONCE]
            at, solid = points[asking], self._present[box]
            ray, side = self._sides.overlaps(Boxes(at.real, at.imag, at.real, self._bounds.boxes.top[box]))
            crossings = windings(self._start[side], self._end[side], at[ray]) * (self._owner[side] == solid[ray])
            wound = np.bincount(ray, crossings, len(at)) != 0
            inside[asking[wound | (np.abs(at - self._centre[solid]) < radius[solid])]] = True
        return inside

    def _cut(self) -> tuple[Vectors, Vectors, Ints]:
        """The sides, cut wherever a side of another solid crosses them or ends on them."""
        start, span = self._start, self._end - self._start
        length, direction = np.abs(span), unit(span)
        side, other = self._sides.overlaps(self._sides.boxes)
        foreign = self._owner[side] != self._owner[other]
        side, other = side[foreign], other[foreign]
        near = (start[other] - start[side]) * direction[side].conj()
        far = (self._end[other] - start[side]) * direction[side].conj()
        crosses = (near.imag * far.imag < 0) & (np.minimum(np.abs(near.imag), np.abs(far.imag)) > WELD)
        crossing = near.real + (far.real - near.real) * near.imag / np.where(crosses, near.imag - far.imag, 1)
        along = np.concatenate([crossing, near.real, far.real])
        side = np.tile(side, 3)
        cuts = np.concatenate([crosses, np.abs(near.imag) <= WELD, np.abs(far.imag) <= WELD])
        cuts &= (along > WELD) & (along < length[side] - WELD)

        every = np.arange(len(start))
        side = np.concatenate([every, side[cuts], every])
        along = np.concatenate([np.zeros(len(start)), along[cuts], length])
        order = np.lexsort((along, side))
        side, along = side[order], along[order]
        at = start[side] + direction[side] * along
        piece = ((side[1:] == side[:-1]) & (np.diff(along) > WELD)).nonzero()[0]
        return at[piece], at[piece + 1], self._owner[side[piece]]

    def _exposed(self, start: Vectors, end: Vectors, owner: Ints) -> tuple[Vectors, Vectors, Ints]:
        """The pieces with air beside them. Of two that coincide, the later solid's is the surface."""
        middle, direction = (start + end) / 2, unit(end - start)
        exposed = ~self._covered(middle - 1.5j * WELD * direction, owner, np.zeros_like(self._radius))
        middles = Boxes.around(middle, WELD)
        piece, twin = Grid(middles).overlaps(middles)
        exposed[piece[(owner[twin] > owner[piece]) & (dot(direction[piece], direction[twin]) > 0.99)]] = False
        return start[exposed], end[exposed], owner[exposed]

    def _circles(self) -> Edges:
        owner = self._radius.nonzero()[0]
        none, all_round = np.zeros(len(owner), complex), np.ones(len(owner), bool)
        radius = self._radius[owner]
        return Edges(self._centre[owner], none, none, none, none.real, radius, all_round, all_round, owner)


def windings(start: Vectors, end: Vectors, points: Vectors) -> Ints:
    """1 where a side passes leftward above the point, -1 where rightward, else 0. Outside, they sum to 0."""
    leftward = (start.real > points.real).astype(int) - (end.real > points.real)
    return leftward * (cross(end - start, points - start) * leftward > 0)


def _link(start: Vectors, end: Vectors, owner: Ints) -> Edges:
    """Edges that know their corners. Where solids meet at a point nothing can pass, so the hollow turn is taken."""
    length = np.abs(end - start)
    direction = (end - start) / np.maximum(length, TINY)
    leaving, arriving = Grid(Boxes.around(end, 2 * WELD)).overlaps(Boxes.around(start, 2 * WELD))
    distinct = leaving != arriving
    leaving, arriving = leaving[distinct], arriving[distinct]
    turn = np.angle(direction[leaving] * direction[arriving].conj())

    before, after = -direction, -direction
    juts, end_juts = np.ones(len(start), bool), np.ones(len(start), bool)
    best = least_of_each(leaving, turn)
    before[leaving[best]], juts[leaving[best]] = direction[arriving[best]], turn[best] > STRAIGHT
    best = least_of_each(arriving, turn)
    after[arriving[best]], end_juts[arriving[best]] = direction[leaving[best]], turn[best] > STRAIGHT
    return Edges(start, direction, before, after, length, np.zeros(len(start)), juts, end_juts, owner)
