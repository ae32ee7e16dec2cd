"""Outlines cut into convex parts, for the test by separating axes."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from goo.physics.edges import STRAIGHT, WELD, Edges
from goo.physics.table import Bools, Floats, Ints
from goo.physics.vectors import Vectors, cross, unit

MOST_CORNERS = 8


class Parts(NamedTuple):
    """Convex polygons, a row each, counter-clockwise. Face j runs from corner j to `ends[j]`.

    A row with too few corners repeats its last, face and all. Cuts are not surface, so a part also knows which of its
    faces are, and how the whole outline arrives at and leaves each corner.
    """

    corners: Vectors
    ends: Vectors
    normal: Vectors
    arriving: Vectors
    leaving: Vectors
    exposed: Bools
    owner: Ints

    def take(self, rows: Ints) -> "Parts":
        return Parts._make([column[rows] for column in self])


def parts_of(outlines: list[Edges]) -> Parts:
    """The convex parts of several bodies, in one table."""
    rows = [(_describe(part, edges), edges.owner[0]) for edges in outlines for part in _cut(edges)]
    width = max((len(columns[0]) for columns, _ in rows), default=2)
    padded = [[column[np.minimum(np.arange(width), len(column) - 1)] for column in columns] for columns, _ in rows]
    table = np.array(padded, complex).reshape(-1, 6, width).swapaxes(0, 1)
    corners, ends, normal, arriving, leaving, exposed = table.copy()
    return Parts(corners, ends, normal, arriving, leaving, exposed != 0, np.array([owner for _, owner in rows], int))


def edges_as_parts(edges: Edges, width: int, owner: int) -> Parts:
    """Terrain edges as polygons of two corners, whose back is a cut."""
    second = np.arange(width) > 0
    start, end, direction = edges.start[:, None], edges.end[:, None], edges.direction[:, None]
    before = np.where(edges.juts, edges.before, edges.direction)[:, None]
    after = np.where(edges.end_juts, edges.after, edges.direction)[:, None]
    return Parts(
        np.where(second, end, start),
        np.where(second, start, end),
        np.where(second, 1j, -1j) * direction,
        np.where(second, direction, before),
        np.where(second, after, direction),
        np.tile(~second, (len(start), 1)),
        np.full(len(start), owner),
    )


def _cut(edges: Edges) -> list[Vectors]:
    """Cut upright at every corner into trapezoids, and rejoin neighbours for as long as they stay convex.

    Unlike clipping ears, this needs no special case for holes or for outlines that touch.
    """
    start, end = edges.start, edges.end
    left, right = np.minimum(start.real, end.real), np.maximum(start.real, end.real)
    stops = np.unique(start.real)
    stops = stops[np.diff(stops, prepend=-np.inf) > WELD / 10]
    finished: list[Vectors] = []
    growing: list[Vectors] = []
    for near, far in pairwise(stops):
        middle = (near + far) / 2
        spanning = ((left < middle) & (right > middle)).nonzero()[0]
        origin, direction = start[spanning], edges.direction[spanning]
        at_near, at_far = (origin + direction * (x - origin.real) / direction.real for x in (near, far))
        order = np.argsort(at_near.imag + at_far.imag)
        grown = []
        for floor, roof in zip(order[::2], order[1::2], strict=False):
            part = np.array([at_near[floor], at_far[floor], at_far[roof], at_near[roof]])
            for index, neighbour in enumerate(growing):
                if (joined := _joined(neighbour, part)) is not None:
                    part = joined
                    del growing[index]
                    break
            grown.append(_tidy(part))
        finished += growing
        growing = grown
    return [part for part in finished + growing if len(part) >= 3]


def _joined(part: Vectors, trapezoid: Vectors) -> Vectors | None:
    """A part with a trapezoid added on its right, if they share a whole side and the result is convex."""
    sides = (np.abs(part - trapezoid[0]) < WELD) & (np.abs(np.roll(part, -1) - trapezoid[3]) < WELD)
    if not sides.any():
        return None
    joined = _tidy(np.insert(part, int(sides.argmax()) + 1, trapezoid[1:3]))
    return joined if len(joined) <= MOST_CORNERS and (_turns(joined) > 0).all() else None


def _turns(loop: Vectors) -> Floats:
    direction = unit(np.roll(loop, -1) - loop)
    return cross(np.roll(direction, 1), direction)


def _tidy(loop: Vectors) -> Vectors:
    """Without repeated corners, or corners that do not turn."""
    loop = loop[np.abs(np.roll(loop, -1) - loop) > WELD / 10]
    return loop[np.abs(_turns(loop)) > STRAIGHT]


def _describe(corners: Vectors, edges: Edges) -> list[Vectors]:
    """One part's columns."""
    ends = np.roll(corners, -1)
    direction = unit(ends - corners)
    near, far = ((points[:, None] - edges.start) * edges.direction.conj() for points in (corners, ends))
    in_line = np.maximum(np.abs(near.imag), np.abs(far.imag)) < 2 * WELD
    exposed = (in_line & (np.minimum(far.real, edges.length) > np.maximum(near.real, 0) + WELD / 10)).any(axis=1)

    # A corner that the whole outline lacks is a flat spot on whichever of its faces is not an upright cut.
    flat = np.where(np.abs(direction.real) > np.abs(np.roll(direction, 1).real), direction, np.roll(direction, 1))
    same = (np.abs(corners[:, None] - edges.start) < 2 * WELD) & edges.juts
    real, edge = same.any(axis=1), same.argmax(axis=1)
    arriving, leaving = np.where(real, edges.before[edge], flat), np.where(real, edges.direction[edge], flat)
    return [corners, ends, -1j * direction, arriving, leaving, exposed.astype(complex)]
