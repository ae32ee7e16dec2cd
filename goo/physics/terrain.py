"""What never moves, and the questions that the rules ask of it."""

import copy
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from goo.arrays import Bools, Floats
from goo.compiled import Array, kernel
from goo.physics.collision.queries import Edge, TerrainArrays, nearest_surface, terrain_blocks
from goo.physics.geometry.edges import Solid, edge_tree, mark_inside, sides_of, surface_of
from goo.physics.table import NONE
from goo.physics.world import UNSTATED, SolidTo
from goo.vectors import Vectors, as_points, as_segments, as_vectors

__all__ = ["Solid", "Terrain"]


class Terrain:
    """Solids, which may abut or overlap, merged into one surface. It never changes."""

    def __init__(self, solids: Sequence[Solid] = ()) -> None:
        self.solids = tuple(solid for solid in solids if solid.solid_to != SolidTo.NOTHING)
        sides = sides_of(self.solids)
        goo_only = np.array([solid.solid_to == SolidTo.GOO for solid in self.solids], bool)
        sides["goo_only"] = apart = goo_only[sides["owner"]]
        # What bodies pass through is merged apart, so that it leaves them the floor that it stands on.
        self.edges = edges = (
            np.concatenate([surface_of(sides[~apart])[:], surface_of(sides[apart])[:]])
            if apart.any()
            else surface_of(sides)
        )
        edges["goo_only"] = goo_only[edges["owner"]]
        for name in "friction", "bounce", "surface_speed", "porous":
            edges[name] = np.array([getattr(solid, name) for solid in self.solids])[edges["owner"]]
        self.arrays = TerrainArrays(edges, edge_tree(edges), sides, edge_tree(sides))

    @cached_property
    def for_strands(self) -> "Terrain":
        """Without the solids that are porous."""
        closed = [solid for solid in self.solids if not solid.porous]
        return self if len(closed) == len(self.solids) else Terrain(closed)

    def with_discs(self, centres: Vectors, radius: float) -> "Terrain":
        """A copy with plain discs added. It is quick, since nothing is merged anew. They are not among `solids`."""
        discs = Edge.array(len(centres), start=centres, end=centres, radius=radius, convex=True, end_convex=True)
        discs["friction"], discs["bounce"], discs["owner"] = UNSTATED, UNSTATED, len(self.solids)
        edges, sides = np.concatenate([self.edges[:], discs[:]]), np.concatenate([self.arrays.sides[:], discs[:]])
        twin = copy.copy(self)
        vars(twin).pop("for_strands", None)
        twin.edges, twin.arrays = edges, TerrainArrays(edges, edge_tree(edges), sides, edge_tree(sides))
        return twin

    def contains(self, points: ArrayLike) -> Bools:
        at = as_vectors(points)
        inside = np.empty(len(at), bool)
        mark_inside(self.arrays.sides, self.arrays.side_tree, at, np.full(len(at), NONE), inside)
        return inside

    def nearest(self, points: ArrayLike, within: float) -> tuple[Floats, Floats]:
        """The distance to the surface and its outward normal.

        Inside, the distance is negative however deep. Outside and beyond `within` it is inf, with a zero normal.
        """
        at = as_vectors(points)
        distance, normal = np.empty(len(at)), np.empty(len(at), complex)
        _nearest(self.arrays, at, within, distance, normal)
        return distance, as_points(normal)

    def blocks(self, starts: ArrayLike, ends: ArrayLike, clearance: float = 0.0) -> Bools:
        """Whether each segment, fattened by the clearance, touches terrain."""
        start, end = as_segments(starts, ends)
        blocked = np.empty(len(start), bool)
        _blocks(self.arrays, start, end, clearance, blocked)
        return blocked


@kernel
def _nearest(
    terrain: TerrainArrays, points: Array[complex], within: float, distance: Array[float], normal: Array[complex]
) -> None:
    for index in range(len(points)):
        distance[index], normal[index], _ = nearest_surface(terrain, points[index], within)


@kernel
def _blocks(
    terrain: TerrainArrays, starts: Array[complex], ends: Array[complex], clearance: float, blocked: Array[bool]
) -> None:
    for index in range(len(starts)):
        blocked[index] = terrain_blocks(terrain, starts[index], ends[index], clearance)
