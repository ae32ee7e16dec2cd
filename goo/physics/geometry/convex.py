"""Solids as convex parts, which is how the narrow phase sees them all."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from goo.arrays import Floats
from goo.compiled import Array, Record
from goo.physics.collision.queries import WELD, Edge
from goo.physics.geometry.edges import STRAIGHT
from goo.physics.table import NONE
from goo.vectors import Vectors, cross, unit

MOST_CORNERS = 8


class Vertex(Record):
    """A corner of a part, and the face that runs counter-clockwise from it.

    The cuts between parts are not surface, and nothing may catch on them (ghost collisions). So a vertex knows whether
    its face is exposed, and how the whole outline arrives at it and leaves it.
    """

    point: complex
    normal: complex
    arriving: complex
    leaving: complex
    length: float
    part: int
    exposed: bool
    convex: bool  # a strand can rest on it


class ConvexPart(Record):
    """A convex polygon; a circle, with one vertex; or an edge of the terrain, with two and a cut for its back."""

    body: int  # NONE for terrain
    first: int  # of its vertices
    stop: int
    radius: float
    centre: complex
    extent: float  # from that to its furthest point, if it is a body's


class Colliders(NamedTuple):
    parts: Array[ConvexPart]
    vertices: Array[Vertex]  # each in its body's frame


def terrain_colliders(edges: Array[Edge]) -> Colliders:
    """A part for each edge, in their order."""
    count, direction = len(edges), edges["direction"]
    vertices = Vertex.array(2 * count, length=edges["length"].repeat(2), part=np.arange(count).repeat(2))
    front, back = vertices[::2], vertices[1::2]
    front["point"], front["normal"], front["leaving"] = edges["start"], -1j * direction, direction
    back["point"], back["normal"], back["arriving"] = edges["end"], 1j * direction, direction
    front["arriving"] = np.where(edges["convex"], edges["before"], direction)
    back["leaving"] = np.where(edges["end_convex"], edges["after"], direction)
    front["exposed"], front["convex"] = True, edges["convex"] & ~edges["porous"]
    parts = ConvexPart.array(count, body=NONE, radius=edges["radius"], centre=(edges["start"] + edges["end"]) / 2)
    parts["first"] = 2 * np.arange(count)
    parts["stop"] = parts["first"] + 2 - (edges["radius"] > 0)
    return Colliders(parts, vertices)


def body_colliders(edges: Array[Edge]) -> Colliders:
    if (radius := edges["radius"].max(initial=0)) > 0:
        disc = ConvexPart.array(1, stop=1, radius=radius, extent=radius)
        return Colliders(disc, Vertex.array(1, exposed=True, convex=True))
    parts = []
    for at in _cut(edges):
        part = ConvexPart.array(1, stop=len(at), centre=at.mean(), extent=np.abs(at - at.mean()).max())
        parts.append(Colliders(part, _describe(at, edges)))
    return join(parts)


def join(lists: Sequence[Colliders]) -> Colliders:
    """Concatenate, and renumber what refers to parts and vertices."""
    parts = np.concatenate([ConvexPart.array(0)[:], *(each.parts[:] for each in lists)])
    vertices = np.concatenate([Vertex.array(0)[:], *(each.vertices[:] for each in lists)])
    sizes = np.array([(len(each.parts), len(each.vertices)) for each in lists], int).reshape(-1, 2)
    first_part, first_vertex = (sizes.cumsum(axis=0) - sizes).T
    for name in "first", "stop":
        parts[name] += first_vertex.repeat(sizes[:, 0])
    vertices["part"] += first_part.repeat(sizes[:, 1])
    return Colliders(parts, vertices)


def _cut(edges: Array[Edge]) -> list[Vectors]:
    """Trapezoidal decomposition: cut upright at every corner, and rejoin neighbours for as long as they stay convex.

    Unlike ear clipping, this needs no special case for holes or for outlines that touch.
    """
    start, end = edges["start"], edges["end"]
    left, right = np.minimum(start.real, end.real), np.maximum(start.real, end.real)
    stops = np.unique(start.real)
    stops = stops[np.diff(stops, prepend=-np.inf) > WELD / 10]
    finished: list[Vectors] = []
    growing: list[Vectors] = []
    for near, far in pairwise(stops):
        middle = (near + far) / 2
        spanning = ((left < middle) & (right > middle)).nonzero()[0]
        origin, direction = start[spanning], edges["direction"][spanning]
        at_near, at_far = (origin + direction * (x - origin.real) / direction.real for x in (near, far))
        order = np.argsort(at_near.imag + at_far.imag)
        grown = []
        for floor, roof in zip(order[::2], order[1::2], strict=False):
            part = np.array([at_near[floor], at_far[floor], at_far[roof], at_near[roof]])
            for index, neighbour in enumerate(growing):
                if (joined := _joined(neighbour, part)) is not None:
                    part = joined
                    del growing[index]
                    break
            grown.append(_tidy(part))
        finished += growing
        growing = grown
    return [part for part in finished + growing if len(part) >= 3]


def _joined(part: Vectors, trapezoid: Vectors) -> Vectors | None:
    """A part with a trapezoid added on its right, if they share a whole side and the result is convex."""
    sides = (np.abs(part - trapezoid[0]) < WELD) & (np.abs(np.roll(part, -1) - trapezoid[3]) < WELD)
    if not sides.any():
        return None
    joined = _tidy(np.insert(part, int(sides.argmax()) + 1, trapezoid[1:3]))
    return joined if len(joined) <= MOST_CORNERS and (_turns(joined) > 0).all() else None


def _turns(loop: Vectors) -> Floats:
    direction = unit(np.roll(loop, -1) - loop)
    return cross(np.roll(direction, 1), direction)


def _tidy(loop: Vectors) -> Vectors:
    """Without repeated corners, or corners that do not turn."""
    loop = loop[np.abs(np.roll(loop, -1) - loop) > WELD / 10]
    return loop[np.abs(_turns(loop)) > STRAIGHT]


def _describe(corners: Vectors, edges: Array[Edge]) -> Array[Vertex]:
    ends = np.roll(corners, -1)
    direction = unit(ends - corners)
    near, far = ((points[:, None] - edges["start"]) * edges["direction"].conj() for points in (corners, ends))
    in_line = np.maximum(np.abs(near.imag), np.abs(far.imag)) < 2 * WELD
    exposed = (in_line & (np.minimum(far.real, edges["length"]) > np.maximum(near.real, 0) + WELD / 10)).any(axis=1)

    # A corner that the whole outline lacks is a flat spot on whichever of its faces is not an upright cut.
    flat = np.where(np.abs(direction.real) > np.abs(np.roll(direction, 1).real), direction, np.roll(direction, 1))
    same = (np.abs(corners[:, None] - edges["start"]) < 2 * WELD) & edges["convex"]
    real, edge = same.any(axis=1), same.argmax(axis=1)
    arriving, leaving = np.where(real, edges["before"][edge], flat), np.where(real, edges["direction"][edge], flat)
    face = {"normal": -1j * direction, "length": np.abs(ends - corners), "exposed": exposed}
    return Vertex.array(len(corners), point=corners, arriving=arriving, leaving=leaving, convex=real, **face)
