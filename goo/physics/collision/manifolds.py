"""Where two shapes touch, or will within a substep.

A contact is speculative: it is a plane that the two may approach but not cross. A plane is endless, so one taken from
where they are now would stop things that only pass close by. It is taken from where they would meet, which conservative
advancement finds: move them as far as is sure to be safe, and look again.
"""

import math

import numpy as np

from goo.compiled import Array, Index, Record, inlined, routine
from goo.physics.geometry.convex import ConvexPart, Vertex
from goo.physics.movers import Mover
from goo.physics.solver.constraints import SKIN, Constraint, set_contact
from goo.physics.table import NONE
from goo.vectors import TINY, clamp, cross, dot, in_frame, norm, normalized, rotation, scaled

MOST_ADVANCES = 10
MET = 1e-5  # advancement stops at this gap
SEAM = 0.005  # by which a face reaches past a corner that is not convex
DISC_SLACK = 0.02  # the sine of the angle by which a normal may lean out of a corner's range
CORNER_SLACK = 0.1
PREFERENCE = 5e-4  # metres in favour of the second part's face, so that the choice does not flicker between equals
DEPTH_SLACK = 0.02  # a point that seems deeper than the whole overlap by more than this is behind a thin wall
STRAND_RADIUS = 0.04
DEEPEST_CORNER = 0.1  # a corner that is further past a strand's middle line than this has gone through, and lets go
GOLDEN_ANGLE = 2.399963  # its multiples spread evenly: balls at one point part in all directions
GRAIN = 2.0**-14  # metres or radians, to which a manifold's pose is rounded

Vertices = Array[Vertex]


class Manifold(Record):
    """Where two polygons touch, in the second's frame. It is kept for as long as their rounded pose stays the same."""

    one: Index  # the parts
    other: Index
    offset: complex  # the pose of the first
    turn: complex  # zero if it is not to be used again
    normal: complex
    point: complex
    gap: float
    second_point: complex
    second_gap: float


@routine
def within_corner(normal: complex, corner: Vertex, slack: float) -> bool:
    """Whether a corner is the furthest point of its outline in that direction."""
    return dot(corner.arriving, normal) >= -slack and dot(corner.leaving, normal) <= slack


@inlined
def collide_balls(contact: Constraint, a: Mover, b: Mover, h: float) -> None:
    offset, velocity, apart = a.position - b.position, a.velocity - b.velocity, a.radius + b.radius
    distance, closing = norm(offset), -dot(offset, velocity)
    contact.gap = distance - apart
    contact.normal = scaled(offset, 1 / distance) if distance > 0 else rotation(GOLDEN_ANGLE * (contact.a + contact.b))
    if closing * h > contact.gap * distance and contact.gap > MET:
        # The line of centres when they meet, or else pass closest.
        discriminant = closing * closing - dot(velocity, velocity) * (distance * distance - apart * apart)
        time = min((closing - math.sqrt(max(discriminant, 0.0))) / dot(velocity, velocity), h)
        contact.normal = normalized(offset + scaled(velocity, time))
        contact.gap = dot(offset, contact.normal) - apart if discriminant > 0 else math.inf


@routine
def rests_on_face(contact: Constraint, face: Vertex, ball: Mover) -> bool:
    """What `collide_disc` would find in the commonest case of all, a ball that touches the face of a terrain's edge."""
    local = in_frame(ball.position - face.point, face.normal)
    if not (0 < local.real < ball.radius + MET and 0 <= local.imag <= face.length):
        return False
    contact.normal, contact.gap = face.normal, local.real - ball.radius
    contact.lever_a, contact.lever_b = complex(0, -ball.radius), 0j
    return True


@routine
def collide_disc(
    vertices: Vertices, part: ConvexPart, centre: complex, velocity: complex, radius: float, h: float
) -> tuple[complex, float]:
    """The normal out of a part and the gap, which is inf for a miss. All is in the part's frame."""
    time, normal, gap, usable = 0.0, 0j, math.inf, False
    for _ in range(MOST_ADVANCES):
        distance, normal, usable = _nearest_feature(vertices, part, centre + scaled(velocity, time))
        ahead, closing = distance - part.radius - radius, -dot(velocity, normal)
        if time > 0 and closing <= 0:
            return normal, math.inf
        gap = ahead + closing * time
        if ahead < MET or closing * (h - time) <= ahead:
            break
        time += ahead / closing
    return normal, gap if usable else math.inf


@routine
def _nearest_feature(vertices: Vertices, part: ConvexPart, point: complex) -> tuple[float, complex, bool]:
    """The distance, the normal, and whether that is the normal of real surface and not of a cut or a seam."""
    if part.radius > 0:
        offset = point - vertices[part.first].point
        return norm(offset), normalized(offset) if offset != 0 else 1j, True
    highest, face, exit_height, exit_face = -math.inf, part.first, -math.inf, part.first
    for index in range(part.first, part.stop):
        height = dot(point - vertices[index].point, vertices[index].normal)
        if height > highest:
            highest, face = height, index
        if height > exit_height and vertices[index].exposed:
            exit_height, exit_face = height, index
    if highest < 0:  # inside
        return exit_height if exit_height > -math.inf else highest, vertices[exit_face].normal, exit_height > -math.inf
    side = vertices[face]
    along = dot(point - side.point, 1j * side.normal)
    if 0 <= along <= side.length:
        return highest, side.normal, side.exposed
    corner = vertices[face if along < 0 else _following(part, face)]
    normal = normalized(point - corner.point)
    if corner.arriving != corner.leaving:
        return norm(point - corner.point), normal, within_corner(normal, corner, DISC_SLACK)
    surface = -1j * corner.leaving
    local = in_frame(point - corner.point, surface)
    if abs(local.imag) < SEAM and local.real > 0:
        return local.real, surface, True
    return norm(point - corner.point), normal, False


@routine
def _following(part: ConvexPart, vertex: int) -> int:
    return vertex + 1 if vertex + 1 < part.stop else part.first


@routine
def separation(
    vertices: Vertices, part: ConvexPart, other: ConvexPart, offset: complex, turn: complex
) -> tuple[float, int, float, int]:
    """The separating axis test.

    For each of a part's faces, so placed in the other's frame, it takes the distance to the other's nearest corner.
    Returns the greatest with its face, and the greatest of those that may push with its face. A face may push only if
    it is surface, and only on a corner that really points at it: so seams and cuts catch nothing.
    """
    widest, widest_face, best, best_face = -math.inf, part.first, -math.inf, NONE
    for face in range(part.first, part.stop):
        normal, lowest, nearest = vertices[face].normal * turn, math.inf, other.first
        for corner in range(other.first, other.stop):
            height = dot(vertices[corner].point, normal)
            if height < lowest:
                lowest, nearest = height, corner
        lowest -= dot(offset, normal) + dot(vertices[face].point, vertices[face].normal)
        if lowest > widest:
            widest, widest_face = lowest, face
        if lowest > best and vertices[face].exposed and within_corner(-normal, vertices[nearest], CORNER_SLACK):
            best, best_face = lowest, face
    return widest, widest_face, best, best_face


@inlined
def collide_polygons(
    first: Constraint,
    second: Constraint,
    manifold: Manifold,
    vertices: Vertices,
    one: ConvexPart,
    other: ConvexPart,
    a: Mover,
    b: Mover,
    h: float,
) -> None:
    """Manifolds are cached. Each is found for a rounded pose and then corrected, so a cache hit changes no result."""
    offset, turn = in_frame(a.position - b.position, b.turn), in_frame(a.turn, b.turn)
    rough_offset, rough_turn = _rounded(offset), _rounded(turn)
    same_parts = manifold.one == first.one and manifold.other == first.other
    if not (same_parts and manifold.offset == rough_offset and manifold.turn == rough_turn):
        move = scaled(in_frame(a.velocity - b.velocity, b.turn), h)
        margin = SKIN + (abs(a.spin) * a.swing_radius + abs(b.spin) * b.swing_radius) * h
        touching = _find_manifold(manifold, vertices, one, other, rough_offset, normalized(rough_turn), move, margin)
        manifold.one, manifold.other, manifold.turn = first.one, first.other, rough_turn if touching else 0j
        first.normal_mass = second.normal_mass = 0.0
    slip, twist = offset - manifold.offset, cross(rough_turn, turn)
    _place_point(first, manifold, manifold.point, manifold.gap, slip, twist, b.turn)
    _place_point(second, manifold, manifold.second_point, manifold.second_gap, slip, twist, b.turn)


@inlined
def _place_point(
    contact: Constraint, manifold: Manifold, point: complex, gap: float, slip: complex, twist: float, turn: complex
) -> None:
    """The first part's true pose is the manifold's, moved by `slip` and turned by `twist` radians."""
    arm, normal = point - manifold.offset, manifold.normal
    contact.normal, contact.gap = normal * turn, gap + dot(slip + scaled(1j * arm, twist), normal)
    contact.lever_a, contact.lever_b = 1j * in_frame(arm, normal), 1j * in_frame(point, normal)


@routine
def _rounded(vector: complex) -> complex:
    return scaled(complex(np.floor(vector.real / GRAIN + 0.5), np.floor(vector.imag / GRAIN + 0.5)), GRAIN)


@routine
def _find_manifold(
    manifold: Manifold,
    vertices: Vertices,
    one: ConvexPart,
    other: ConvexPart,
    at: complex,
    turn: complex,
    move: complex,
    margin: float,
) -> bool:
    """By separating axes, and then clipping. The offset becomes where along its move the first part met the other.

    Returns whether they touch already, in which case the result follows from the pose alone.
    """
    manifold.gap = manifold.second_gap = math.inf
    manifold.offset, manifold.normal, manifold.point, manifold.second_point, left = at, 0j, 0j, 0j, 1.0
    # An edge of the terrain has one side: it does not draw through it what lies behind.
    front = vertices[other.first]
    if other.body == NONE and dot(at + one.centre * turn - front.point, front.normal) <= 0:
        return False
    for _ in range(MOST_ADVANCES):
        widest, axis, best_a, face_a = separation(vertices, one, other, at, turn)
        widest_b, axis_b, best_b, face_b = separation(vertices, other, one, -in_frame(at, turn), turn.conjugate())
        closing = dot(move, -vertices[axis_b].normal if widest_b > widest else vertices[axis].normal * turn)
        widest = max(widest, widest_b)
        if widest <= margin:
            break
        if not closing * left > widest - margin:
            return False
        share = (widest - margin / 2) / closing
        at, left = at + scaled(move, share), left - share
    on_b = best_b + PREFERENCE >= best_a
    if widest > margin or (face_b if on_b else face_a) == NONE:
        return False

    # Clip the incident face, the most opposed, to the length of the reference face, in a frame along it and inward.
    reference, incident = (vertices[face_b], one) if on_b else (vertices[face_a], other)
    origin, outward = (
        (reference.point, reference.normal) if on_b else (at + reference.point * turn, reference.normal * turn)
    )
    placed, turned = (at, turn) if on_b else (0j, 1 + 0j)
    opposed, facing = incident.first, in_frame(outward, turned)
    for face in range(incident.first + 1, incident.stop):
        if dot(vertices[face].normal, facing) < dot(vertices[opposed].normal, facing):
            opposed = face
    start = in_frame(placed + vertices[opposed].point * turned - origin, 1j * outward)
    end = in_frame(placed + vertices[_following(incident, opposed)].point * turned - origin, 1j * outward)
    if end.real > reference.length or start.real < 0:
        return False
    manifold.offset, manifold.normal = at, outward if on_b else -outward
    slope = (end - start).imag / min((end - start).real, -TINY)
    for second in range(2):
        along = clamp(end.real if on_b == second else start.real, 0.0, reference.length)
        gap = -start.imag - slope * (along - start.real)
        point, gap = origin + outward * complex(gap / 2, along), gap if gap > widest - DEPTH_SLACK else math.inf
        if second:
            manifold.second_point, manifold.second_gap = point, gap
        else:
            manifold.point, manifold.gap = point, gap
    return left == 1 and widest <= SKIN


@routine
def collide_strand(contact: Constraint, corner: Vertex, radius: float, a: Mover, c: Mover, b: Mover) -> None:
    """A strand is thinner than the balls at its ends, so only a corner or a circle ever reaches it."""
    contact.gap = math.inf
    length = norm(c.position - a.position) + TINY
    direction, arm = scaled(c.position - a.position, 1 / length), corner.point * b.turn
    local = in_frame(b.position + arm - a.position, direction)
    if not a.radius / 2 < local.real < length - c.radius / 2:
        return
    # The strand belongs on the side that the corner points to, even if it has been pressed a little past it.
    side = -local.imag if radius > 0 else dot((corner.arriving - corner.leaving) * b.turn, 1j * direction)
    normal, height = (1j * direction, -local.imag - radius) if side > 0 else (-1j * direction, local.imag - radius)
    if side != 0 and height > -DEEPEST_CORNER and within_corner(in_frame(normal, b.turn), corner, CORNER_SLACK):
        arm += scaled(normal, radius)
        set_contact(contact, normal, height - STRAND_RADIUS, b.position + arm - a.position, arm)
        contact.share = local.real / length
