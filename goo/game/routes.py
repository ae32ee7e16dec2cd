"""A way round the terrain along which a ball can be carried."""

import heapq

import numpy as np

from goo.game.rules.layout import clear_of
from goo.game.rules.scene import Scene
from goo.level.shapes import outlines
from goo.vectors import Vectors, as_points, as_vectors, cross, norm, unit

CLEARANCE = 0.12  # m between a carried ball and a corner
MOST_WAYPOINTS = 400


def route(scene: Scene, start: complex, end: complex, radius: float) -> list[complex] | None:
    """The corners to pass on a shortest way, by A* over the visibility graph; None if there is no way."""
    terrain = scene.terrain
    # A ball slides along what it merely brushes, so the way need only be clear for a slimmer one.
    slim = 0.7 * radius
    end = clear_of(terrain, end, radius, 4 * radius)
    if not terrain.blocks(as_points(start), as_points(end), slim)[0]:
        return []

    corners = _waypoints(scene, radius)
    corners = corners[np.argsort(norm(corners - start) + norm(corners - end), kind="stable")[:MOST_WAYPOINTS]]
    places = np.concatenate([[start], corners, [end]])
    to_go = norm(places - end)
    unvisited = np.ones(len(places), bool)
    frontier: list[tuple[float, float, tuple[int, ...]]] = [(0.0, 0.0, (0,))]
    while frontier:
        _, so_far, path = heapq.heappop(frontier)
        here = path[-1]
        if here == len(places) - 1:
            return [places[index] for index in path[1:-1]]
        if not unvisited[here]:
            continue
        unvisited[here] = False
        others = np.flatnonzero(unvisited)
        seen = others[~terrain.blocks(as_points(places[here]), as_points(places[others]), slim)]
        for other, cost in zip(seen.tolist(), so_far + norm(places[seen] - places[here]), strict=True):
            heapq.heappush(frontier, (cost + to_go[other], cost, (*path, other)))
    return None


def _waypoints(scene: Scene, radius: float) -> Vectors:
    """A free place off each outward corner of the terrain."""
    found = []
    for ground, standing in zip(scene.level.terrain, scene.state.pieces.standing, strict=True):
        for loop in map(as_vectors, outlines(ground.shape)) if standing else ():
            onward = unit(np.roll(loop, -1) - loop)
            inward = np.roll(onward, 1)
            off = loop + unit(-1j * (inward + onward)) * (1.42 * radius + CLEARANCE)
            found.append(off[cross(inward, onward) > 0])
    places = as_points(np.concatenate(found))
    free = (scene.terrain.nearest(places, radius)[0] >= radius) & ~scene.terrain.contains(places)
    if bounds := scene.level.bounds:
        free &= ((bounds[:2] <= places) & (places <= bounds[2:])).all(axis=1)
    return as_vectors(places[free])
