"""The surfaces and convex parts of bodies, worked out once for each set of outlines."""

from functools import cached_property, lru_cache

import numpy as np

from goo.physics.convex import Parts, parts_of
from goo.physics.edges import Edges, Region, Solid, join
from goo.physics.table import Floats
from goo.physics.vectors import as_vectors
from goo.physics.world import Bodies, World


class Shapes:
    """Every body's edges and parts in its own frame, in the order of the bodies."""

    def __init__(self, outlines: list[Edges]) -> None:
        self._outlines = [edges._replace(owner=np.full(len(edges.owner), body)) for body, edges in enumerate(outlines)]
        self.edges = join([Region([]).edges, *self._outlines])
        # How far a point of each body can move for each radian that it turns. A disc's surface stays where it is.
        self.swing: Floats = np.array([np.abs(edges.start).max(initial=0) for edges in outlines])

    @cached_property
    def parts(self) -> Parts:
        return parts_of([edges for edges in self._outlines if edges.length.any()])

    def placed(self, bodies: Bodies) -> Edges:
        """The edges of the active bodies, where they are now."""
        edges = self.edges.posed(as_vectors(bodies.position), np.exp(1j * bodies.angle))
        return edges if bodies.active.all() else edges.take(bodies.active[edges.owner].nonzero()[0])


def shapes_of(world: World) -> Shapes:
    corners = world.corners
    return _shapes(
        world.bodies.radius.tobytes(), corners.body.tobytes(), corners.outline.tobytes(), corners.at.tobytes()
    )


@lru_cache(maxsize=8)
def _shapes(radii: bytes, bodies: bytes, outlines: bytes, points: bytes) -> Shapes:
    body, outline = np.frombuffer(bodies, np.int64), np.frombuffer(outlines, np.int64)
    at = np.frombuffer(points).reshape(-1, 2)
    loops: list[list[bytes]] = [[] for _ in np.frombuffer(radii)]
    for rows in np.split(np.arange(len(body)), np.diff(outline).nonzero()[0] + 1):
        if len(rows):
            loops[body[rows[0]]].append(at[rows].tobytes())
    return Shapes([_surface(radius, tuple(own)) for radius, own in zip(np.frombuffer(radii), loops, strict=True)])


@lru_cache(maxsize=1024)
def _surface(radius: float, loops: tuple[bytes, ...]) -> Edges:
    outlines = tuple(np.frombuffer(loop).reshape(-1, 2) for loop in loops)
    return Region([Solid(outlines, (0.0, 0.0, radius) if radius else None)]).edges
