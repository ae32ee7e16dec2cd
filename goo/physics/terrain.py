"""What never moves, and the questions that the rules and the engine ask of it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from goo.physics.edges import WELD, Edges, Region, Solid
from goo.physics.grid import Boxes, Grid
from goo.physics.sweep import MOST_IMPACTS, deflect, first_impacts, room
from goo.physics.table import NONE, Bools, Floats, Ints
from goo.physics.vectors import TINY, Vectors, as_points, as_vectors, least_of_each
from goo.physics.world import UNSTATED

__all__ = ["Solid", "Terrain"]

WIDEST_SEARCH = 1e9  # for the way out of a solid


class Terrain:
    """Solids, which may abut or overlap, merged into one surface. It never changes."""

    def __init__(self, solids: Sequence[Solid] = ()) -> None:
        self.solids = tuple(solids)
        self._region = Region(self.solids)
        self.edges = self._region.edges
        self.grid = Grid(self.edges.boxes())
        # Of each edge, and last of all for NONE.
        owner = np.append(self.edges.owner, NONE)
        self.friction: Floats = np.array([*(solid.friction for solid in self.solids), UNSTATED])[owner]
        self.bounce: Floats = np.array([*(solid.bounce for solid in self.solids), UNSTATED])[owner]

    @cached_property
    def corners(self) -> tuple[Ints, Grid]:
        """The edges whose corners jut, which are all that a strand can rest on, and a grid of those corners."""
        jutting = self.edges.juts.nonzero()[0]
        return jutting, Grid(Boxes.around(self.edges.start[jutting], self.edges.radius[jutting]))

    def contains(self, points: ArrayLike) -> Bools:
        return self._region.contains(as_vectors(points))

    def nearest(self, points: ArrayLike, within: Floats | float) -> tuple[Floats, Floats]:
        """The distance to the surface and its outward normal.

        Inside, the distance is negative however deep. Outside and beyond `within` it is inf, with a zero normal.
        """
        distance, normal, _ = self.surface(as_vectors(points), within)
        return distance, as_points(normal)

    def surface(self, points: Vectors, within: Floats | float) -> tuple[Floats, Vectors, Ints]:
        """As `nearest`, with the edge too."""
        count = len(points)
        distance, normal, edge = np.full(count, np.inf), np.zeros(count, complex), np.full(count, NONE)
        inside = self._region.contains(points)
        asking, reach = np.arange(count), np.zeros(count) + within
        while len(asking) and reach[asking].min() <= WIDEST_SEARCH:
            which, found = self.grid.overlaps(Boxes.around(points[asking], reach[asking]))
            point = asking[which]
            apart, outward = _facing(self.edges.take(found), points[point], inside[point])
            usable = np.abs(apart) <= reach[point]
            # Circles are not merged with the rest, so a way out may lead into another solid.
            if len(buried := (usable & inside[point]).nonzero()[0]):
                exits = points[point[buried]] + outward[buried] * (2 * WELD - apart[buried])
                usable[buried] = ~self._region.contains(exits)
            best = usable.nonzero()[0]
            best = best[least_of_each(point[best], np.abs(apart[best]))]
            distance[point[best]], normal[point[best]], edge[point[best]] = apart[best], outward[best], found[best]
            asking = (inside & (edge == NONE)).nonzero()[0]
            reach = 4 * reach + 1
        distance[asking], normal[asking] = -WIDEST_SEARCH, 1j
        return distance, normal, edge

    def blocks(self, starts: ArrayLike, ends: ArrayLike, clearance: float = 0.0) -> Bools:
        """Whether each segment, fattened by the clearance, touches terrain."""
        start, end = np.broadcast_arrays(as_vectors(starts), as_vectors(ends))
        blocked = self._region.contains(start)
        which, found = self.grid.overlaps(Boxes.spanning(start, end, clearance))
        if len(which):
            blocked[which[self.edges.take(found).touch(start[which], end[which], clearance)]] = True
        return blocked

    def slide(self, start: ArrayLike, end: ArrayLike, radius: float) -> Floats:
        """Where a disc gets to when it is pulled from start toward end, sliding without friction."""
        at, goal = as_vectors(start).copy(), as_vectors(end)
        move = goal - at
        disc, found = self.grid.overlaps(Boxes.around(at, radius + np.abs(move)))
        if not len(found):
            return as_points(goal)[0].copy()
        edges = self.edges.take(found)
        fitting = room(edges, disc, at, np.array([radius], float))
        for _ in range(MOST_IMPACTS):
            impact = first_impacts(edges, disc, at, move, fitting)
            if not len(impact.disc):
                return as_points(at + move)[0]
            at += impact.share * move
            onward = deflect(goal - at, impact.normal, 0.0, 0.0)
            if (onward * move.conj()).real[0] < 0:  # it would only run back out of a hollow
                break
            move = onward
        return as_points(at)[0]


def _facing(edges: Edges, points: Vectors, inside: Bools) -> tuple[Floats, Vectors]:
    """Signed distances from edges to the points in the same rows, and the way out at each edge."""
    offset = edges.offsets(points)
    length = np.abs(offset)
    round_ = edges.radius > 0
    outward = offset / np.maximum(length, TINY) * np.where(inside & ~round_, -1, 1)
    outward = np.where(length > 1e-9, outward, np.where(round_, 1j, -1j * edges.direction))
    return np.abs(length - edges.radius) * np.where(inside, -1, 1), outward
