"""Finding all that touches, with the lists that spare most ticks most of the work."""

import numpy as np

from goo.physics.burial import Burial, discs_in_bodies
from goo.physics.neighbours import Neighbours
from goo.physics.polygons import PartSearch
from goo.physics.shapes import Shapes, shapes_of
from goo.physics.slots import Slots
from goo.physics.table import Floats, Ints
from goo.physics.terrain import Terrain
from goo.physics.touches import (
    Scene,
    StrandTouches,
    Touches,
    balls_on_balls,
    bodies_on_boulders,
    discs_on_edges,
    strands_on_corners,
)
from goo.physics.world import World


class Search:
    """All that the engine keeps between ticks. It is checked against the world each tick, and changes no result."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.shapes = Shapes([])
        self._cast: list[bytes] = []
        self._neighbours: Neighbours | None = None
        self._parts: PartSearch | None = None
        self._burial: Burial | None = None
        self._balls = 0

    def notice(self, world: World) -> None:
        """Drop whatever the rules have made stale since the last tick."""
        balls, hinges, shapes = world.balls, world.hinges, shapes_of(world)
        if shapes is not self.shapes or len(balls) != self._balls:
            self.shapes, self._balls, self._burial, self._neighbours = shapes, len(balls), None, None
        columns = (balls.active, balls.pinned, balls.bumps, balls.radius, balls.anchor, world.strands.ends)
        cast = [column.tobytes() for column in (*columns, world.bodies.active, hinges.body, hinges.other)]
        if cast != self._cast:
            self._cast, self._neighbours = cast, None

    def scene(self, world: World, slots: Slots, reach: Floats, span: float) -> Scene:
        if self._neighbours is None or not self._neighbours.hold(slots, reach):
            self._neighbours = Neighbours(world, self.terrain, self.shapes, slots, reach)
            pairs = self._neighbours.part_pairs
            self._parts = None if pairs is None else PartSearch(pairs)
        turn = slots.turns() if slots.bodies else None
        return Scene(slots.position, slots.velocity, turn, self._neighbours.radius, reach, span, self.terrain.edges)

    def touches(self, scene: Scene, world: World, slots: Slots) -> tuple[list[Touches], StrandTouches | None]:
        near, found = self._neighbours, []
        assert near is not None
        if near.ball_pairs is not None:
            found.append(balls_on_balls(scene, near.ball_pairs))
        if near.disc_edges is not None:
            found.append(discs_on_edges(scene, near.disc_edges))
        if self._parts is not None:
            found.append(self._parts.touches(scene))
        if near.boulder_edges is not None:
            found.append(bodies_on_boulders(scene, near.boulder_edges))
        if near.discs_in_parts is not None:
            found.append(discs_in_bodies(scene, near.discs_in_parts, self.shapes, slots))
        if self.terrain.solids:
            self._burial = self._burial or Burial(self.terrain, self.shapes, slots)
            found.append(self._burial.touches(scene, slots))
        corners = near.strand_corners
        on_strands = None if corners is None else strands_on_corners(scene, corners, world.strands.ends)
        return [touches for touches in found if touches is not None], on_strands

    def near_terrain(self) -> Ints:
        """The slots of discs that may have an edge within reach, some more than once."""
        pairs = None if self._neighbours is None else self._neighbours.disc_edges
        return np.empty(0, int) if pairs is None else pairs.near

    def has_work(self, world: World) -> bool:
        return bool(self.terrain.solids or len(world.bodies) or np.count_nonzero(world.balls.bumps) > 1)
