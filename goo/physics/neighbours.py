"""The pairs of things that are near enough to be worth a closer look, kept for as long as nothing moves far.

The lists may hold too much and never too little, in a fixed order. So what is found in them does not depend on when
they were made.
"""

from typing import NamedTuple

import numpy as np

from goo.physics.convex import Parts, edges_as_parts
from goo.physics.edges import Edges, join
from goo.physics.grid import Boxes, Grid
from goo.physics.shapes import Shapes
from goo.physics.slots import Slots
from goo.physics.table import NONE, Bools, Floats, Ints
from goo.physics.terrain import Terrain
from goo.physics.vectors import Vectors
from goo.physics.world import World

STRAND_RADIUS = 0.04
DEEPEST_CORNER = 0.1  # a corner that is further past a strand's middle line than this has gone through, and lets go
LEEWAY = 0.1  # how far a thing may go, beyond what was foreseen, before the lists are made again


class BallPairs(NamedTuple):
    first: Ints
    second: Ints


class EdgePairs(NamedTuple):
    """Discs or strands, each with an edge. The edge is in the frame of its owner, which here is a slot."""

    near: Ints  # the disc's slot, the strand's row, or the number of a round piece of terrain
    edges: Edges
    number: Ints  # of the edge: those of the terrain first, then those of bodies


class PartPairs(NamedTuple):
    """Two parts a pair, on the first axis, each in its owner's frame. The second may be an edge of the terrain."""

    owner: Ints  # slots
    number: Ints  # for the second, the terrain's edges come first and then the parts of bodies
    corners: Vectors
    directions: Vectors  # stacked, to be turned at once: normal, run of each face, arriving, leaving
    exposed: Bools

    @classmethod
    def of(cls, first: Parts, second: Parts, number: Ints) -> "PartPairs":
        both = Parts._make(map(np.array, zip(first, second, strict=True)))
        directions = np.array([both.normal, both.ends - both.corners, both.arriving, both.leaving])
        return cls(both.owner, number, both.corners, directions, both.exposed)


class DiscsInParts(NamedTuple):
    disc: Ints
    parts: Parts


class Neighbours:
    """The lists for one cast of balls, strands and bodies, about one set of positions."""

    def __init__(self, world: World, terrain: Terrain, shapes: Shapes, slots: Slots, reach: Floats) -> None:
        balls, bodies = world.balls, world.bodies
        self._world, self._terrain, self._slots = world, terrain, slots
        self._position = position = slots.position.copy()
        self._swing = shapes.swing
        self._margin = margin = 1.5 * reach + LEEWAY
        self.radius: Floats = slots.gather(balls.radius, bodies.radius, 0 * bodies.radius, 0.0)
        active = slots.gather(balls.active, bodies.active, bodies.active, False)
        discs = (active & (self.radius > 0)).nonzero()[0]
        disc_boxes = Boxes.around(position[discs], self.radius[discs] + margin[discs])

        self.ball_pairs = self._ball_pairs()
        rows, found = terrain.grid.overlaps(disc_boxes)
        moving = slots.free[discs[rows]]
        disc_edges = [self._with_terrain(discs[rows[moving]], found[moving])]
        strand_corners = []
        first, second = world.strands.ends.T
        jutting, corner_grid = terrain.corners
        strand_boxes = None
        if len(first) and (slots.bodies or self._near_any(corner_grid, first, second)):
            strand_reach = DEEPEST_CORNER + np.maximum(margin[first], margin[second])
            strand_boxes = Boxes.spanning(position[first], position[second], strand_reach)
            rows, found = corner_grid.overlaps(strand_boxes)
            strand_corners.append(self._with_terrain(rows, jutting[found]))

        self.part_pairs: PartPairs | None = None
        self.boulder_edges: EdgePairs | None = None
        self.discs_in_parts: DiscsInParts | None = None
        if bodies.active.any():
            turn = slots.turns()
            present = bodies.active[shapes.edges.owner].nonzero()[0]
            local = shapes.edges._replace(owner=shapes.edges.owner + slots.balls).take(present)
            edges, number = local.posed(position, turn), present + len(terrain.edges.owner)

            rows, found = Grid(edges.boxes(margin[edges.owner])).overlaps(disc_boxes)
            disc, owner = discs[rows], edges.owner[found]
            # Two discs would each find the other.
            kept = self._may_meet(disc, owner) & ((disc < owner) | (edges.radius[found] == 0))
            disc_edges.append(EdgePairs(disc[kept], local.take(found[kept]), number[found[kept]]))

            found, boulder = terrain.grid.overlaps(edges.boxes(margin[edges.owner]))
            kept = (terrain.edges.radius[boulder] > 0) & (edges.radius[found] == 0)
            self.boulder_edges = _joined([EdgePairs(boulder[kept], local.take(found[kept]), number[found[kept]])])

            if strand_boxes is not None:
                corner_boxes = Boxes.around(edges.start, edges.radius + margin[edges.owner])
                rows, found = Grid(corner_boxes).overlaps(strand_boxes)
                owner = edges.owner[found]
                kept = edges.juts[found] & self._may_meet(first[rows], owner) & self._may_meet(second[rows], owner)
                strand_corners.append(EdgePairs(rows[kept], local.take(found[kept]), number[found[kept]]))
            self._pair_parts(shapes.parts, turn, discs, disc_boxes)
        self.disc_edges, self.strand_corners = _joined(disc_edges), _joined(strand_corners)
        active[first], active[second] = True, True
        self._limit = np.where(active, margin, np.inf)  # walkers, which the rules move, are in no list
        del self._world, self._slots

    def hold(self, slots: Slots, reach: Floats) -> bool:
        """Whether the lists have every pair that could meet if each thing went as far as its reach."""
        gone = np.abs(slots.position - self._position)
        if slots.bodies:
            gone[slots.centres] += gone[slots.angles] * self._swing
        return not np.count_nonzero(gone + reach > self._limit)

    def _near_any(self, grid: Grid, first: Ints, second: Ints) -> bool:
        """Whether the box round all the strands holds anything, which spares a large structure a look at each."""
        nodes = np.zeros(len(self._position), bool)
        nodes[first], nodes[second] = True, True
        boxes = Boxes.around(self._position[nodes], self._margin[nodes].max() + DEEPEST_CORNER)
        return len(grid.overlaps(boxes.hull())[0]) > 0

    def _with_terrain(self, near: Ints, found: Ints) -> EdgePairs:
        edges = self._terrain.edges.take(found)
        return EdgePairs(near, edges._replace(owner=np.full(len(found), self._slots.ground)), found)

    def _ball_pairs(self) -> BallPairs | None:
        balls, free = self._world.balls, self._slots.free
        bumping = (balls.active & balls.bumps).nonzero()[0]
        if len(bumping) < 2:
            return None
        centre, extent = self._position[bumping], self.radius[bumping] + self._margin[bumping]
        first, second = Grid(Boxes.around(centre, extent)).own_overlaps()
        close = np.abs(centre[first] - centre[second]) <= extent[first] + extent[second]
        first, second = bumping[first[close]], bumping[second[close]]
        kept = free[first] | free[second]
        return BallPairs(first[kept], second[kept]) if np.count_nonzero(kept) else None

    def _may_meet(self, slot: Ints, body: Ints) -> Bools:
        """A body does not collide with itself, with what is hinged to it, or with a ball that is anchored to it."""
        hinges, anchor, offset = self._world.hinges, self._world.balls.anchor, self._slots.balls
        anchored, paired = (anchor != NONE).nonzero()[0], hinges.other != NONE
        if not len(anchored) and not np.count_nonzero(paired):
            return slot != body
        one, other, size = hinges.body[paired] + offset, hinges.other[paired] + offset, len(self._position)
        joined = np.concatenate([one * size + other, other * size + one, anchored * size + anchor[anchored] + offset])
        return (slot != body) & ~np.isin(slot * size + body, joined)

    def _pair_parts(self, parts: Parts, turn: Vectors, discs: Ints, disc_boxes: Boxes) -> None:
        slots, terrain = self._slots, self._terrain
        number = self._world.bodies.active[parts.owner].nonzero()[0]
        if not len(number):
            return
        parts = parts._replace(owner=parts.owner + slots.balls).take(number)
        corners = self._position[parts.owner, None] + parts.corners * turn[parts.owner, None]
        boxes = Boxes.enclosing(corners, self._margin[parts.owner])
        grid = Grid(boxes)

        rows, found = grid.overlaps(disc_boxes)
        kept = self._may_meet(discs[rows], parts.owner[found])
        if np.count_nonzero(kept):
            self.discs_in_parts = DiscsInParts(discs[rows[kept]], parts.take(found[kept]))

        second, first = grid.own_overlaps()
        kept = self._may_meet(parts.owner[first], parts.owner[second])
        first, second = first[kept], second[kept]
        grounded, edge = terrain.grid.overlaps(boxes)
        flat = terrain.edges.radius[edge] == 0
        ground = edges_as_parts(terrain.edges.take(edge[flat]), parts.corners.shape[1], slots.ground)
        first = np.concatenate([grounded[flat], first])
        if len(first):
            others = Parts._make(map(np.concatenate, zip(ground, parts.take(second), strict=True)))
            numbers = np.concatenate([edge[flat], number[second] + len(terrain.edges.owner)])
            self.part_pairs = PartPairs.of(parts.take(first), others, np.array([number[first], numbers]))


def _joined(lists: list[EdgePairs]) -> EdgePairs | None:
    lists = [pairs for pairs in lists if len(pairs.near)]
    if len(lists) < 2:
        return lists[0] if lists else None
    near, edges, number = zip(*lists, strict=True)
    return EdgePairs(np.concatenate(near), join(edges), np.concatenate(number))
