"""Making rigid bodies and hinges, and asking where bodies are."""

import math

import numpy as np
from numpy.typing import ArrayLike

from goo.arrays import Bools, Floats, Ints
from goo.compiled import Array, Rows, kernel
from goo.physics.collision.queries import BodyArrays, body_blocks, body_nearest_to
from goo.physics.geometry.edges import Solid
from goo.physics.shapes import shapes_of
from goo.physics.table import NONE
from goo.physics.world import Bodies, JointType, World
from goo.vectors import TINY, as_points, as_segments, as_vectors, cross, dot


def add_body(world: World, solid: Solid, mass: float) -> int:
    """Add a body of even density, given in world coordinates, and return its row."""
    loops = [as_vectors(loop) for loop in solid.outlines]
    if solid.circle is not None:
        x, y, radius = solid.circle
        centre, area, gyration, loops = complex(x, y), math.pi * radius**2, radius**2 / 2, []
    else:
        # Sums over the triangles that each side makes with one corner.
        origin, radius = loops[0][0], 0.0
        a = np.concatenate(loops) - origin
        b = np.concatenate([np.roll(loop, -1) for loop in loops]) - origin
        areas = cross(a, b) / 2
        area = max(float(areas.sum()), TINY)
        offset = (areas * (a + b)).sum() / (3 * area)
        gyration = (areas * (dot(a, a) + dot(a, b) + dot(b, b))).sum() / (6 * area) - abs(offset) ** 2
        centre = origin + offset
    (body,) = world.bodies.add(
        1,
        position=(centre.real, centre.imag),
        mass=mass,
        inertia=mass * max(gyration, TINY),
        area=area,
        radius=radius,
        friction=solid.friction,
        bounce=solid.bounce,
        solid_to=solid.solid_to,
    )
    for loop in loops:
        outline = world.corners.outline.max(initial=-1) + 1
        world.corners.add(len(loop), body=body, outline=outline, at=as_points(loop - centre))
    return int(body)


def add_hinge(
    world: World, body: int, at: ArrayLike, other: int = NONE, speed: float = 0.0, torque: float = 0.0
) -> None:
    """Pin a body to another, or to the backdrop, at a point of the world. Hinged bodies do not collide.

    With a torque, a motor turns the body at `speed` radians a second relative to the other.
    """
    own = to_local(world.bodies, np.array([body]), at)
    others = at if other == NONE else to_local(world.bodies, np.array([other]), at)
    world.hinges.add(1, body=body, other=other, at=own, other_at=others, speed=speed, torque=torque)


def add_joint(
    world: World, type: JointType, body: int, other: int, at: ArrayLike, other_at: ArrayLike, **columns: ArrayLike
) -> int:
    """Tie a body to another, or to the backdrop, between two points of the world. Returns its row."""
    own = to_local(world.bodies, np.array([body]), at)
    others = other_at if other == NONE else to_local(world.bodies, np.array([other]), other_at)
    return int(world.joints.add(1, type=type, body=body, other=other, at=own, other_at=others, **columns)[0])


def to_world(bodies: Bodies, body: Ints, local: ArrayLike) -> Floats:
    return as_points(as_vectors(bodies.position[body]) + as_vectors(local) * np.exp(1j * bodies.angle[body]))


def to_local(bodies: Bodies, body: Ints, points: ArrayLike) -> Floats:
    return as_points((as_vectors(points) - as_vectors(bodies.position[body])) * np.exp(-1j * bodies.angle[body]))


def nearest_body(world: World, points: ArrayLike) -> tuple[Floats, Ints]:
    """The distance to the nearest active body, negative inside it, and that body; inf and NONE if there is none."""
    at = as_vectors(points)
    distance, body = np.empty(len(at)), np.empty(len(at), int)
    _nearest_bodies(shapes_of(world).arrays, world.bodies.rows, at, distance, body)
    return distance, body


def bodies_block(world: World, starts: ArrayLike, ends: ArrayLike, clearance: float = 0.0) -> Bools:
    """Whether each segment, fattened by the clearance, touches an active body."""
    start, end = as_segments(starts, ends)
    blocked = np.empty(len(start), bool)
    _bodies_block(shapes_of(world).arrays, world.bodies.rows, start, end, clearance, blocked)
    return blocked


@kernel
def _nearest_bodies(
    shapes: BodyArrays, bodies: Rows[Bodies], points: Array[complex], distance: Array[float], body: Array[int]
) -> None:
    for index in range(len(points)):
        distance[index], body[index] = body_nearest_to(shapes, bodies, points[index], math.inf)


@kernel
def _bodies_block(
    shapes: BodyArrays,
    bodies: Rows[Bodies],
    starts: Array[complex],
    ends: Array[complex],
    clearance: float,
    blocked: Array[bool],
) -> None:
    for index in range(len(starts)):
        blocked[index] = body_blocks(shapes, bodies, starts[index], ends[index], clearance)
