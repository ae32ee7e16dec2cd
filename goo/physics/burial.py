"""The way out for whatever has been put inside terrain or a body, where one-sided edges cannot see it."""

import numpy as np

from goo.physics.neighbours import DiscsInParts
from goo.physics.shapes import Shapes
from goo.physics.slots import Slots
from goo.physics.table import NONE, Ints
from goo.physics.terrain import Terrain
from goo.physics.touches import Kind, Scene, Touches, keys
from goo.physics.vectors import TINY, Vectors, least_of_each

LOOKOUT = 1.0  # how far round a point the terrain is searched, to know how long it can go unchecked
EMERGED = 0.02  # how far out the middle of a body's part is brought; its faces do the rest


class Burial:
    """Finds the discs and parts whose middles are inside terrain, checking only those that may have got there."""

    def __init__(self, terrain: Terrain, shapes: Shapes, slots: Slots) -> None:
        self._terrain = terrain
        discs = np.concatenate([np.arange(slots.balls), shapes.edges.owner[shapes.edges.radius > 0] + slots.balls])
        self._discs = len(discs)
        self._slot: Ints = np.concatenate([discs, shapes.parts.owner + slots.balls])
        self._middle: Vectors = shapes.parts.corners.mean(axis=1)
        self._checked_at = np.zeros(len(self._slot), complex)
        self._clearance = np.zeros(len(self._slot))

    def touches(self, scene: Scene, slots: Slots) -> Touches | None:
        at = scene.position[self._slot]
        if scene.turn is not None:
            at[self._discs :] += self._middle * scene.turn[self._slot[self._discs :]]
        gone, free = np.abs(at - self._checked_at), slots.free[self._slot]
        if not np.count_nonzero((gone >= self._clearance) & free):
            return None
        probe = ((2 * gone >= self._clearance) & free).nonzero()[0]
        distance, normal, edge = self._terrain.surface(at[probe], LOOKOUT)
        self._checked_at[probe], self._clearance[probe] = at[probe], np.minimum(distance, LOOKOUT)
        buried = ((distance < 0) & (edge != NONE)).nonzero()[0]
        if not len(buried):
            return None
        probe = probe[buried]
        slot, ground = self._slot[probe], np.full(len(probe), slots.ground)
        gap = distance[buried] - np.where(probe < self._discs, scene.radius[slot], EMERGED)
        return Touches(slot, ground, at[probe], normal[buried], gap, edge[buried], keys(Kind.BURIED, probe))


def discs_in_bodies(scene: Scene, pairs: DiscsInParts, shapes: Shapes, slots: Slots) -> Touches | None:
    assert scene.turn is not None
    disc, parts = pairs
    local = (scene.position[disc] - scene.position[parts.owner]) * scene.turn[parts.owner].conj()
    inside = (((local[:, None] - parts.corners) * parts.normal.conj()).real.max(axis=1) <= 0).nonzero()[0]
    if not len(inside):
        return None
    pair, edge = (parts.owner[inside, None] == shapes.edges.owner + slots.balls).nonzero()
    offset = shapes.edges.take(edge).offsets(local[inside[pair]])
    nearest = least_of_each(pair, np.abs(offset))
    disc, body, depth = disc[inside], parts.owner[inside], np.abs(offset[nearest])
    outward = np.where(depth > 1e-9, -offset[nearest] / (depth + TINY), -1j * shapes.edges.direction[edge[nearest]])
    gap, key = -depth - scene.radius[disc], keys(Kind.BURIED, disc, body)
    return Touches(disc, body, scene.position[disc], outward * scene.turn[body], gap, np.full(len(disc), NONE), key)
