"""Questions about terrain and bodies, one point or segment at a time."""

import math
from typing import Any, NamedTuple

from goo.compiled import Array, Record, Rows, routine
from goo.physics.collision.tree import Tree, box_around, query
from goo.physics.table import NONE
from goo.physics.world import Bodies, SolidTo
from goo.vectors import clamp, cross, dot, in_frame, norm, rotation, scaled, segment_distance, segments_distance

WELD = 1e-4  # surfaces closer than this are one surface
WIDEST_SEARCH = 1e9  # for the way out of a solid


class Edge(Record):
    """A straight piece of outline with the solid on its left, or a circle: an edge with a radius and no length."""

    start: complex
    end: complex
    direction: complex
    before: complex  # the direction of the edge that leads into this one...
    after: complex  # ...and of that which it leads into. They serve as Box2D's ghost vertices do
    length: float
    radius: float
    friction: float
    bounce: float
    surface_speed: float
    owner: int  # the solid that it belongs to
    convex: bool  # at its start. That corner belongs to it
    end_convex: bool
    goo_only: bool  # bodies pass through it
    porous: bool  # strands do


class TerrainArrays(NamedTuple):
    edges: Array[Edge]  # the merged surface
    edge_tree: Tree
    sides: Array[Edge]  # each solid's own outline. These close exactly, so it is they that tell inside from out
    side_tree: Tree


class BodyOutline(Record):
    first: int  # of a body's edges
    stop: int
    extent: float  # from its centre of mass to its furthest point


class BodyArrays(NamedTuple):
    outlines: Array[BodyOutline]
    edges: Array[Edge]  # each in its body's frame


@routine
def winding(edge: Edge, point: complex) -> int:
    """1 if it passes leftward above the point, or is a circle round it; -1 if rightward. Outside, they sum to 0."""
    if edge.radius > 0:
        return int(norm(point - edge.start) < edge.radius)
    leftward = int(edge.start.real > point.real) - int(edge.end.real > point.real)
    return leftward if cross(edge.end - edge.start, point - edge.start) * leftward > 0 else 0


@routine
def is_inside(sides: Array[Edge], tree: Tree, point: complex, ignored: int) -> bool:
    """Whether a point is in any solid but one, by the winding number along a ray straight up."""
    wound = 0
    for side in query(tree, point, complex(point.real, math.inf)):
        if sides[side].owner != ignored:
            wound += winding(sides[side], point)
    return wound != 0


@routine
def buries_bodies(terrain: TerrainArrays, point: complex) -> bool:
    """As `is_inside`, for the solids that bodies meet."""
    wound = 0
    for side in query(terrain.side_tree, point, complex(point.real, math.inf)):
        if not terrain.sides[side].goo_only:
            wound += winding(terrain.sides[side], point)
    return wound != 0


@routine
def offset_from(edge: Edge, point: complex) -> complex:
    """To the point, from the nearest place on the edge or from a circle's centre."""
    offset = point - edge.start
    return offset - scaled(edge.direction, clamp(dot(offset, edge.direction), 0.0, edge.length))


@routine
def _facing(edge: Edge, point: complex, inside: bool) -> tuple[float, complex]:
    """The distance to an edge, and the outward normal there."""
    offset = offset_from(edge, point)
    length, straight = norm(offset), edge.radius == 0
    if length < 1e-9:
        return edge.radius, -1j * edge.direction if straight else 1j
    return abs(length - edge.radius), scaled(offset, (-1 if inside and straight else 1) / length)


@routine
def nearest_surface(terrain: TerrainArrays, point: complex, within: float) -> tuple[float, complex, int]:
    """The distance, the outward normal and the edge. Inside, the distance is negative, however deep."""
    inside = is_inside(terrain.sides, terrain.side_tree, point, NONE)
    while within <= WIDEST_SEARCH:
        nearest, normal, found = math.inf, 0j, NONE
        low, high = box_around(point, point, within)
        for edge in query(terrain.edge_tree, low, high):
            distance, outward = _facing(terrain.edges[edge], point, inside)
            if distance <= within and (distance < nearest or (distance == nearest and edge < found)):
                # Circles are not merged with the rest, so a way out may lead into another solid.
                beyond = point + scaled(outward, distance + 2 * WELD)
                if not (inside and is_inside(terrain.sides, terrain.side_tree, beyond, NONE)):
                    nearest, normal, found = distance, outward, edge
        if not inside or found != NONE:
            return -nearest if inside else nearest, normal, found
        within = 4 * within + 1
    return -WIDEST_SEARCH, 1j, NONE


@routine
def terrain_blocks(terrain: TerrainArrays, start: complex, end: complex, clearance: float) -> bool:
    """Whether a segment, fattened by the clearance, touches terrain."""
    low, high = box_around(start, end, clearance)
    for index in query(terrain.edge_tree, low, high):
        edge = terrain.edges[index]
        if segments_distance(start, end, edge.start, edge.end) <= edge.radius + clearance:
            return True
    return is_inside(terrain.sides, terrain.side_tree, start, NONE)


@routine
def is_tangible(body: Any) -> bool:
    return body.active and body.solid_to != SolidTo.NOTHING


@routine
def to_body_frame(body: Any, point: complex) -> complex:
    return in_frame(point - body.position, rotation(body.angle))


@routine
def body_surface(shapes: BodyArrays, index: int, body: Any, point: complex) -> tuple[float, complex]:
    """The distance to one body, negative inside it, and the outward normal at the nearest place."""
    local, outline = to_body_frame(body, point), shapes.outlines[index]
    wound, nearest, normal = 0, math.inf, 0j
    for row in range(outline.first, outline.stop):
        wound += winding(shapes.edges[row], local)
    for row in range(outline.first, outline.stop):
        distance, outward = _facing(shapes.edges[row], local, wound != 0)
        if distance < nearest:
            nearest, normal = distance, outward
    return -nearest if wound else nearest, normal * rotation(body.angle)


@routine
def body_nearest_to(shapes: BodyArrays, bodies: Rows[Bodies], point: complex, within: float) -> tuple[float, int]:
    """The distance to the nearest tangible body, and which it is; inf and NONE if none is so near."""
    nearest, found = math.inf, NONE
    for index in range(len(bodies)):
        body = bodies[index]
        if is_tangible(body) and norm(point - body.position) - shapes.outlines[index].extent <= min(within, nearest):
            distance = body_surface(shapes, index, body, point)[0]
            if distance < nearest and distance <= within:
                nearest, found = distance, index
    return nearest, found


@routine
def body_blocks(shapes: BodyArrays, bodies: Rows[Bodies], start: complex, end: complex, clearance: float) -> bool:
    """Whether a segment, fattened by the clearance, touches a tangible body."""
    for index in range(len(bodies)):
        body, outline = bodies[index], shapes.outlines[index]
        if is_tangible(body) and segment_distance(body.position, start, end) <= outline.extent + clearance:
            near, far, wound = to_body_frame(body, start), to_body_frame(body, end), 0
            for row in range(outline.first, outline.stop):
                edge = shapes.edges[row]
                if segments_distance(near, far, edge.start, edge.end) <= edge.radius + clearance:
                    return True
                wound += winding(edge, near)
            if wound:
                return True
    return False
