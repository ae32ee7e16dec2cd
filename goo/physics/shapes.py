"""The outlines and convex parts of bodies, worked out once for each set of shapes."""

from functools import cached_property, lru_cache

import numpy as np

from goo.arrays import Floats
from goo.physics.collision.queries import BodyArrays, BodyOutline, Edge
from goo.physics.geometry.convex import Colliders, body_colliders, join
from goo.physics.geometry.edges import Solid, sides_of, surface_of
from goo.physics.world import Corners, World


class _Shape:
    def __init__(self, radius: float, loops: tuple[bytes, ...]) -> None:
        outlines = tuple(np.frombuffer(loop).reshape(-1, 2) for loop in loops)
        self.edges = surface_of(sides_of([Solid(outlines, (0.0, 0.0, radius) if radius else None)]))
        self.extent = radius + np.abs(self.edges["start"]).max(initial=0)

    @cached_property
    def colliders(self) -> Colliders:
        return body_colliders(self.edges)


class Shapes:
    """Every body's, each in its own frame, in the order of the bodies."""

    def __init__(self, shapes: list[_Shape]) -> None:
        self._shapes = shapes
        counts, extent = np.array([len(shape.edges) for shape in shapes], int), [shape.extent for shape in shapes]
        outlines = BodyOutline.array(len(shapes), first=counts.cumsum() - counts, stop=counts.cumsum(), extent=extent)
        self.arrays = BodyArrays(outlines, np.concatenate([Edge.array(0)[:], *(shape.edges[:] for shape in shapes)]))

    @cached_property
    def colliders(self) -> Colliders:
        own = [shape.colliders for shape in self._shapes]
        colliders = join(own)
        colliders.parts["body"] = np.repeat(np.arange(len(own)), [len(each.parts) for each in own])
        return colliders


def arrays_of(shapes: list[tuple[float, list[Floats]]]) -> BodyArrays:
    """For shapes that are not a world's: each a disc's radius, or else outlines."""
    return Shapes([_shape(radius, tuple(loop.tobytes() for loop in loops)) for radius, loops in shapes]).arrays


def shapes_of(world: World) -> Shapes:
    return _shapes(world.bodies.radius.tobytes(), world.corners.memory.tobytes())


@lru_cache(maxsize=8)
def _shapes(radii: bytes, rows: bytes) -> Shapes:
    corners = np.frombuffer(rows, Corners.dtype)
    loops: list[list[bytes]] = [[] for _ in np.frombuffer(radii)]
    for loop in np.split(corners, (np.diff(corners["outline"]) | np.diff(corners["body"])).nonzero()[0] + 1):
        if len(loop):
            loops[loop["body"][0]].append(loop["at"].tobytes())
    return Shapes([_shape(radius, tuple(own)) for radius, own in zip(np.frombuffer(radii), loops, strict=True)])


_shape = lru_cache(maxsize=1024)(_Shape)
