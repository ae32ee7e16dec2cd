"""Where round things touch, or may before long: discs on discs, discs on edges, and corners on strands.

Each touch is a plane that two things may not cross. It stands for their surfaces through a spell of some substeps.
"""

from typing import NamedTuple

import numpy as np

from goo.physics.edges import Edges
from goo.physics.neighbours import DEEPEST_CORNER, STRAND_RADIUS, BallPairs, EdgePairs
from goo.physics.table import NONE, Bools, Code, Floats, Ints
from goo.physics.vectors import TINY, Vectors, dot

CORNER_SLACK = 0.1  # the sine of the angle by which a normal may lean out of a corner's range
CLOSE = 0.05  # a disc this near a face may be turned onto it at any moment
SEAM = 0.005  # by which faces overlap where they meet
MOST_OVERLAPS = 12  # for each ball
GOLDEN_ANGLE = 2.399963


class Kind(Code):
    HINGE, ANCHOR, MOTOR, BALLS, FACE, CORNER, BOULDER, STRAND, POLYGONS, BURIED = range(10)


class Scene(NamedTuple):
    """Every slot at the start of a spell."""

    position: Vectors
    velocity: Vectors
    turn: Vectors | None  # None if there are no bodies
    radius: Floats
    reach: Floats  # how far any point of it may go in the spell
    span: float  # seconds
    terrain: Edges

    def posed(self, edges: Edges) -> Edges:
        return edges if self.turn is None else edges.posed(self.position, self.turn)

    def terrain_edge(self, number: Ints) -> Ints:
        return np.where(number < len(self.terrain.owner), number, NONE)


class Touches(NamedTuple):
    first: Ints  # a slot
    second: Ints
    point: Vectors
    normal: Vectors  # from the second to the first
    gap: Floats
    terrain_edge: Ints  # if the second is the ground
    key: Ints  # the same from tick to tick while they touch


class StrandTouches(NamedTuple):
    """The first of each touch is one end of a strand, and the other end bears a share."""

    touches: Touches
    other_end: Ints
    share: Floats


def keys(kind: Kind | Ints, first: Ints, second: Ints | int = 0) -> Ints:
    return ((first << 30) + second << 4) + kind


def within_corner(normal: Vectors, arriving: Vectors, leaving: Vectors) -> Bools:
    """Whether a corner is the furthest point of its outline in that direction."""
    back = normal.conj()
    return ((arriving * back).real >= -CORNER_SLACK) & ((leaving * back).real <= CORNER_SLACK)


def _meeting_normal(offset: Vectors, velocity: Vectors, apart: Floats, span: float) -> Vectors:
    """The line of centres when two circles will meet, or else pass closest. The present one would stop near misses."""
    closing, speed_squared = -dot(offset, velocity), np.abs(velocity) ** 2
    discriminant = closing * closing - speed_squared * (np.abs(offset) ** 2 - apart * apart)
    time = (closing - np.sqrt(np.maximum(discriminant, 0))) / (speed_squared + TINY)
    ahead = offset + velocity * np.minimum(np.maximum(time, 0), span)
    ahead[ahead == 0] = 1j
    return ahead * np.reciprocal(np.abs(ahead))


def balls_on_balls(scene: Scene, pairs: BallPairs) -> Touches | None:
    first, second = pairs
    extent = scene.radius + scene.reach
    offset = scene.position[first] - scene.position[second]
    near = (np.abs(offset) < extent[first] + extent[second]).nonzero()[0]
    if not len(near):
        return None
    if len(near) > MOST_OVERLAPS * len(extent):
        near = _thinned(
            near, np.abs(offset[near]) < scene.radius[first[near]] + scene.radius[second[near]], len(extent)
        )
    first, second, offset = first[near], second[near], offset[near]
    if np.count_nonzero(offset) < len(offset):  # balls in one spot part in all directions
        offset = np.where(offset == 0, 1e-9 * np.exp(1j * GOLDEN_ANGLE * (first + second)), offset)
    apart = scene.radius[first] + scene.radius[second]
    normal = _meeting_normal(offset, scene.velocity[first] - scene.velocity[second], apart, scene.span)
    gap = dot(offset, normal) - apart
    point = scene.position[first] - normal * scene.radius[first]
    return Touches(first, second, point, normal, gap, np.full(len(near), NONE), keys(Kind.BALLS, first, second))


def _thinned(near: Ints, overlapping: Bools, balls: int) -> Ints:
    """A crowd put in one spot has every pair overlap. A sample of the pairs spreads it just as well."""
    every = int(np.count_nonzero(overlapping)) // (MOST_OVERLAPS * balls)
    return near[overlapping][::every] if every else near


def discs_on_edges(scene: Scene, pairs: EdgePairs) -> Touches | None:
    disc, edges, number = pairs
    centre, radius = scene.position[disc], scene.radius[disc]
    velocity, reach = scene.velocity[disc] - scene.velocity[edges.owner], scene.reach[disc] + scene.reach[edges.owner]
    pair, normal, gap, on_corner = _against_edges(scene.posed(edges), centre, radius, velocity, reach, scene.span)
    if not len(pair):
        return None
    disc, number = disc[pair], number[pair]
    point, key = centre[pair] - normal * radius[pair], keys(Kind.FACE + on_corner, disc, number)
    return Touches(disc, edges.owner[pair], point, normal, gap, scene.terrain_edge(number), key)


def bodies_on_boulders(scene: Scene, pairs: EdgePairs) -> Touches | None:
    boulder, edges, number = pairs
    centre, radius = scene.terrain.start[boulder], scene.terrain.radius[boulder]
    velocity, reach = -scene.velocity[edges.owner], scene.reach[edges.owner]
    pair, normal, gap, on_corner = _against_edges(scene.posed(edges), centre, radius, velocity, reach, scene.span)
    if not len(pair):
        return None
    point, key = centre[pair] - normal * radius[pair], keys(Kind.BOULDER, boulder[pair], 2 * number[pair] + on_corner)
    return Touches(edges.owner[pair], np.full(len(pair), len(scene.reach) - 1), point, -normal, gap, boulder[pair], key)


def _against_edges(
    edges: Edges, centre: Vectors, radius: Floats, velocity: Vectors, reach: Floats, span: float
) -> tuple[Ints, Vectors, Floats, Ints]:
    """Which rows touch, with the normal, the gap, and 1 where it is the corner that is touched and not the face."""
    offset, back = centre - edges.start, edges.direction.conj()
    local, drift = offset * back, velocity * back  # along the edge, and into the solid
    gap, length = -local.imag - radius, edges.length
    beyond = local.real - np.minimum(np.maximum(local.real, 0), length)
    facing = (np.hypot(beyond, local.imag) < radius + reach) & (local.imag <= TINY) & (length > 0)

    # A face reaches back over a seam or a hollow to meet what is coming, so that nothing catches there.
    travel = drift.real * span
    low = np.where(edges.juts, 0, np.minimum(-travel, 0) - SEAM)
    high = length + np.where(edges.end_juts, 0, np.maximum(-travel, 0) + SEAM)
    landing = local.real + drift.real * np.minimum(np.maximum(gap, 0) / np.maximum(drift.imag, TINY), span)
    over = (local.real >= low) & (local.real <= high) & (gap < CLOSE)
    face = (facing & (over | ((landing >= low) & (landing <= high)))).nonzero()[0]
    face_normal = -1j * edges.direction[face]

    apart = radius + edges.radius
    corner = (edges.juts & (np.abs(offset) < apart + reach)).nonzero()[0]
    if not len(corner):
        return face, face_normal, gap[face], np.zeros(len(face), int)
    normal = _meeting_normal(offset[corner], velocity[corner], apart[corner], span)
    outside = within_corner(normal, edges.before[corner], edges.direction[corner])
    corner, normal = corner[outside], normal[outside]
    return (
        np.concatenate([face, corner]),
        np.concatenate([face_normal, normal]),
        np.concatenate([gap[face], dot(offset[corner], normal) - apart[corner]]),
        (np.arange(len(face) + len(corner)) >= len(face)).astype(int),
    )


def strands_on_corners(scene: Scene, pairs: EdgePairs, ends: Ints) -> StrandTouches | None:
    """A strand is thinner than the balls at its ends, so a flat face never reaches it."""
    strand, edges, number = pairs
    first, second = ends[strand].T
    owner, corner = edges.owner, edges.start
    if scene.turn is not None:
        corner = scene.position[owner] + corner * scene.turn[owner]
    start = scene.position[first]
    span = scene.position[second] - start
    length = np.abs(span) + TINY
    local = (corner - start) * span.conj() / length
    reach = np.maximum(scene.reach[first], scene.reach[second]) + scene.reach[owner]
    between = (local.real > scene.radius[first] / 2) & (local.real < length - scene.radius[second] / 2)
    near = (between & (np.abs(local.imag) < edges.radius + DEEPEST_CORNER + reach)).nonzero()[0]
    if not len(near):
        return None

    # The strand belongs on the side that the corner points to, even if it has been pressed a little past it.
    edges, local, left = scene.posed(edges.take(near)), local[near], 1j * span[near] / length[near]
    side = np.sign(np.where(edges.radius > 0, -local.imag, dot(edges.before - edges.direction, left)))
    normal, height = left * side, -local.imag * side - edges.radius
    kept = (within_corner(normal, edges.before, edges.direction) & (height > -DEEPEST_CORNER) & (side != 0)).nonzero()[
        0
    ]
    if not len(kept):
        return None
    near, normal = near[kept], normal[kept]
    first, second, number = first[near], second[near], number[near]
    point, gap = corner[near] + normal * edges.radius[kept], height[kept] - STRAND_RADIUS
    key = keys(Kind.STRAND, (first * 16411 + second) % 2**28, number)  # rows of strands shift; their ends do not
    touches = Touches(first, owner[near], point, normal, gap, scene.terrain_edge(number), key)
    return StrandTouches(touches, second, local.real[kept] / length[near])
