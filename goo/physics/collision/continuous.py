"""Continuous collision: discs moved through the terrain by earliest time of impact, so no speed gets one through."""

import math

from goo.compiled import routine
from goo.physics.collision.queries import Edge, TerrainArrays, offset_from
from goo.physics.collision.tree import box_around, query
from goo.physics.table import NONE
from goo.vectors import clamp, dot, in_frame, norm, normalized, scaled

MOST_IMPACTS = 8  # in one move; a disc that needs more is in a crevice, and stops there
GRAZE = 1e-9  # a move that closes by less than this is parallel


@routine
def fitting_radius(terrain: TerrainArrays, at: complex, radius: float) -> float:
    """The radius, shrunk to fit where the disc overlaps already: it may then slide or leave, but go no deeper."""
    low, high = box_around(at, at, radius)
    for index in query(terrain.edge_tree, low, high):
        edge = terrain.edges[index]
        radius = min(radius, abs(norm(offset_from(edge, at)) - edge.radius))
    return radius


@routine
def first_impact(terrain: TerrainArrays, at: complex, move: complex, radius: float) -> tuple[float, complex, int]:
    """The share of a move that a disc makes before it hits an edge, the normal there, and the edge or NONE."""
    earliest, normal, found = 1.0, 0j, NONE
    low, high = box_around(at, at + move, radius + GRAZE)
    for edge in query(terrain.edge_tree, low, high):
        share, outward = _time_of_impact(terrain.edges[edge], at, move, radius)
        if share < earliest or (share == earliest and edge < found):
            earliest, normal, found = share, outward, edge
    return earliest, normal, found


@routine
def _time_of_impact(edge: Edge, at: complex, move: complex, radius: float) -> tuple[float, complex]:
    """With an edge's face, or with the corner at its start."""
    offset, reach = at - edge.start, radius + edge.radius
    local, step = in_frame(offset, edge.direction), in_frame(move, edge.direction)  # along it, and into the solid
    if step.imag > GRAZE and local.imag <= GRAZE:
        share = max(-local.imag - reach, 0) / step.imag
        if -GRAZE <= local.real + share * step.real <= edge.length + GRAZE:
            return share, -1j * edge.direction
    # |offset + share·move| = reach, solved in the form that does not divide by the length of the move.
    closing, outside = -dot(offset, move), dot(offset, offset) - reach * reach
    discriminant = closing * closing - dot(move, move) * outside
    if edge.convex and closing > GRAZE * reach and discriminant > 0 and norm(offset) >= edge.radius - GRAZE:
        share = max(outside, 0) / (closing + math.sqrt(discriminant))
        return share, normalized(offset + scaled(move, share))
    return math.inf, 0j


@routine
def deflect(velocity: complex, normal: complex, friction: float, bounce: float, surface_speed: float) -> complex:
    """What an impact leaves of a velocity, or of the rest of a move."""
    local = in_frame(velocity, normal)
    push = (1 + bounce) * max(-local.real, 0)
    return velocity + complex(push, -clamp(local.imag + surface_speed, -friction * push, friction * push)) * normal


@routine
def slide(terrain: TerrainArrays, at: complex, goal: complex, radius: float) -> complex:
    """Where a disc gets to when it is pulled toward a goal, sliding without friction."""
    move, radius = goal - at, fitting_radius(terrain, at, radius)
    for impacts in range(MOST_IMPACTS):
        share, normal, edge = first_impact(terrain, at, move, radius)
        if edge == NONE:
            return at + move if impacts else goal
        at += scaled(move, share)
        onward = deflect(goal - at, normal, 0.0, 0.0, 0.0)
        if dot(onward, move) < 0:  # it would only run back out of a hollow
            break
        move = onward
    return at
