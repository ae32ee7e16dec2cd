"""The surface of solids as one-sided edges, with no seams where solids abut or overlap."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from goo.arrays import Floats, Ints
from goo.compiled import Array, kernel
from goo.physics.collision.queries import WELD, Edge, is_inside
from goo.physics.collision.tree import Tree, boxes, overlaps, tree_of
from goo.physics.world import UNSTATED, SolidTo
from goo.vectors import TINY, Vectors, as_vectors, dot, unit

STRAIGHT = 1e-6  # the sine of the slightest turn that counts as a corner
MERGED_AT_ONCE = 48  # solids


@dataclass(frozen=True, eq=False)
class Solid:
    """Closed outlines with the solid on their left (so holes run clockwise), or a circle as x, y and radius."""

    outlines: tuple[Floats, ...] = ()
    circle: tuple[float, float, float] | None = None
    friction: float = UNSTATED
    bounce: float = UNSTATED
    surface_speed: float = 0.0  # m/s, clockwise round it, as on a conveyor belt. Only terrain has one
    solid_to: SolidTo = SolidTo.EVERYTHING
    porous: bool = False  # strands pass through it. Only terrain can be


Pieces = tuple[Vectors, Vectors, Ints]  # starts, ends and owners


def sides_of(solids: Sequence[Solid]) -> Array[Edge]:
    """Every solid's own outline, in the order of the solids."""
    loops = [
        (index, as_vectors(loop), solid.circle[2] if solid.circle else 0.0)
        for index, solid in enumerate(solids)
        for loop in ([solid.circle[:2]] if solid.circle else solid.outlines)
    ]
    counts = [len(loop) for _, loop, _ in loops]
    return Edge.array(
        sum(counts),
        start=np.concatenate([np.empty(0, complex), *(loop for _, loop, _ in loops)]),
        end=np.concatenate([np.empty(0, complex), *(np.roll(loop, -1) for _, loop, _ in loops)]),
        owner=np.repeat([index for index, _, _ in loops], counts),
        radius=np.repeat([radius for _, _, radius in loops], counts),
    )


def edge_tree(edges: Array[Edge]) -> Tree:
    return tree_of(boxes(edges["start"], edges["end"], edges["radius"]))


def surface_of(sides: Array[Edge]) -> Array[Edge]:
    """The surface of the union of some solids. Circles stay whole, and of two that coincide the later counts."""
    circles = sides[sides["radius"] > 0][::-1]
    circles = circles[np.unique(np.array([circles["start"], circles["radius"]]), axis=1, return_index=True)[1]]
    circles["convex"] = circles["end_convex"] = True
    return np.concatenate([_link(*_merge(sides[sides["radius"] == 0]))[:], circles])


def _merge(sides: Array[Edge]) -> Pieces:
    """By divide and conquer, so that what is buried early is never tried against the rest."""
    firsts = np.flatnonzero(np.diff(sides["owner"], prepend=-1))
    pieces: Pieces = sides["start"], sides["end"], sides["owner"]
    if len(firsts) > MERGED_AT_ONCE:
        quarters = np.split(sides[:], firsts[np.arange(1, 4) * len(firsts) // 4])
        start, end, owner = map(np.concatenate, zip(*map(_merge, quarters), strict=True))
        pieces = start, end, owner
    return _exposed(sides, *_cut(*pieces)) if len(firsts) > 1 else _distinct(*pieces)


def _cut(start: Vectors, end: Vectors, owner: Ints) -> Pieces:
    """The pieces, cut wherever a piece of another solid crosses them or ends on them."""
    length, direction = np.abs(end - start), unit(end - start)
    side, other = overlaps(boxes(start, end, WELD), boxes(start, end, WELD))
    foreign = owner[side] != owner[other]
    side, other = side[foreign], other[foreign]
    near = (start[other] - start[side]) * direction[side].conj()
    far = (end[other] - start[side]) * direction[side].conj()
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
    piece = (side[1:] == side[:-1]).nonzero()[0]
    return _distinct(at[piece], at[piece + 1], owner[side[piece]])


def _distinct(start: Vectors, end: Vectors, owner: Ints) -> Pieces:
    long = np.abs(end - start) > WELD
    return start[long], end[long], owner[long]


def _exposed(sides: Array[Edge], start: Vectors, end: Vectors, owner: Ints) -> Pieces:
    """The pieces with air beside them. Of two that coincide, the later solid's is the surface."""
    middle, direction, covered = (start + end) / 2, unit(end - start), np.empty(len(start), bool)
    mark_inside(sides, edge_tree(sides), middle - 1.5j * WELD * direction, owner, covered)
    piece, twin = overlaps(boxes(middle, middle, WELD), boxes(middle, middle, WELD))
    covered[piece[(owner[twin] > owner[piece]) & (dot(direction[piece], direction[twin]) > 0.99)]] = True
    return start[~covered], end[~covered], owner[~covered]


@kernel
def mark_inside(
    sides: Array[Edge], tree: Tree, points: Array[complex], ignored: Array[int], inside: Array[bool]
) -> None:
    for index in range(len(points)):
        inside[index] = is_inside(sides, tree, points[index], ignored[index])


def _link(start: Vectors, end: Vectors, owner: Ints) -> Array[Edge]:
    """Edges that know their corners. Where solids meet at a point nothing can pass, so the concave turn is taken."""
    length = np.abs(end - start)
    direction = (end - start) / np.maximum(length, TINY)
    leaving, arriving = overlaps(boxes(start, start, 2 * WELD), boxes(end, end, 2 * WELD))
    distinct = leaving != arriving
    leaving, arriving = leaving[distinct], arriving[distinct]
    turn = np.angle(direction[leaving] * direction[arriving].conj())

    edges = Edge.array(len(start), start=start, end=start + direction * length, direction=direction, length=length)
    edges["owner"] = owner
    for own, other, neighbour, convex in (
        (leaving, arriving, "before", "convex"),
        (arriving, leaving, "after", "end_convex"),
    ):
        edges[neighbour], edges[convex], best = -direction, True, _least_of_each(own, turn)
        edges[neighbour][own[best]], edges[convex][own[best]] = direction[other[best]], turn[best] > STRAIGHT
    return edges


def _least_of_each(groups: Ints, values: Floats) -> Ints:
    """For each group that occurs, in order, the index of its least value; of equals, the first."""
    order = np.lexsort((values, groups))
    return order[np.diff(groups[order], prepend=-1) != 0]
