"""A way round the terrain along which a ball can be carried."""

import heapq

import numpy as np

from goo.game.rules.geometry import length, turned_right, unit, within
from goo.game.rules.scene import Scene
from goo.level.shapes import outlines
from goo.physics.table import Floats

CLEARANCE = 0.12  # m between a carried ball and a corner
MOST_WAYPOINTS = 400


def route(scene: Scene, start: Floats, end: Floats, radius: float) -> list[Floats] | None:
    """The corners to pass on a shortest way, by A* over the visibility graph; None if there is no way."""
    terrain = scene.terrain
    # A ball slides along what it merely brushes, so the way need only be clear for a slimmer one.
    slim = 0.7 * radius
    depth, outward = terrain.nearest(end[None], 4 * radius)
    if depth[0] < radius:
        end = end + outward[0] * (radius - depth[0])
    if not terrain.blocks(start[None], end[None], slim)[0]:
        return []

    corners = _waypoints(scene, radius)
    corners = corners[np.argsort(length(corners - start) + length(corners - end), kind="stable")[:MOST_WAYPOINTS]]
    places = np.concatenate([[start], corners, [end]])
    to_go = length(places - end)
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
        seen = others[~terrain.blocks(np.tile(places[here], (len(others), 1)), places[others], slim)]
        for other, cost in zip(seen.tolist(), so_far + length(places[seen] - places[here]), strict=True):
            heapq.heappush(frontier, (cost + to_go[other], cost, (*path, other)))
    return None


def _waypoints(scene: Scene, radius: float) -> Floats:
    """A free place off each outward corner of the terrain."""
    found = []
    for ground, standing in zip(scene.level.terrain, scene.state.pieces.standing, strict=True):
        for loop in outlines(ground.shape) if standing else ():
            onward = unit(np.roll(loop, -1, axis=0) - loop)
            inward = np.roll(onward, 1, axis=0)
            convex = inward[:, 0] * onward[:, 1] - inward[:, 1] * onward[:, 0] > 0
            found.append((loop + unit(turned_right(inward + onward)) * (1.42 * radius + CLEARANCE))[convex])
    places = np.concatenate(found)
    free = (scene.terrain.nearest(places, radius)[0] >= radius) & ~scene.terrain.contains(places)
    return places[free & within(places, scene.level.bounds)] if scene.level.bounds else places[free]
