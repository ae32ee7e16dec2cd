"""Where drops meet terrain, bodies and balls.

A wall adds to a drop's density what the liquid in its place would, and so takes its pressure. Buoyancy, and the weight
of a full bucket, follow from that. A short spring holds up drops that are too few to have pressure. Whatever gets past
both is stopped by continuous collision.
"""

from typing import NamedTuple

from goo.compiled import Array, Index, Record, inlined, routine
from goo.physics.collision.queries import Edge, offset_from
from goo.physics.collision.tree import Tree, add_box, box_around, build, query
from goo.physics.liquid.neighbours import bounding_box
from goo.physics.liquid.particles import SPACING, WATER_MASS, Particle, Particles
from goo.physics.movers import Mover, Movers
from goo.physics.table import NONE
from goo.physics.world import SolidTo
from goo.variables import TICK
from goo.vectors import clamp, cross, dot, in_frame, norm, normalized, scaled

# These two make the first layer of drops lie half a spacing from a wall, so that volumes come out right.
REACH = 1.1 * SPACING  # of a wall's density...
WALL_DENSITY = 0.65  # ...which is this at the wall, and falls with the square
CLEARANCE = 0.3 * SPACING  # the spring's length
STIFFNESS = 70_000 * WATER_MASS  # N/m
DAMPING = 100.0 * WATER_MASS  # N·s/m
GRIP = 1.8 / SPACING**2  # times viscosity: the shear that stops a liquid slipping along a wall
LOAD_BUDGET = 2.0  # the mass of drops that a substep lets press on a mover at full stiffness, over the mover's own
TRAVEL = 0.6 * SPACING  # how far drops may go before they are paired again
LEEWAY = 0.03  # how far a mover may stray from what its speed foretold
SKIN = 0.005  # how far from a wall continuous collision leaves a drop
BATCH = 8  # particles that share a search of the trees
MOST_PASSES = 3


class Wetted(Record):
    """What liquid knows of a mover."""

    origin: complex  # its place and angle when it was paired...
    origin_angle: float
    margin: float  # ...and how far it may go from there
    touches: float  # the sum of its contacts, of their normals squared, and of their levers squared
    normals: complex
    levers: float

    down: complex  # this and the rest are for `buoyancy`
    gravity: float
    density: float  # of the drops round it
    pressed: complex  # their whole push, that on its outer faces, and their torque
    pressed_outside: complex
    torque: float
    facing: complex  # the sum of its contacts' normals
    top_pressure: float  # the least on what faces up
    lies_on: int  # the mover that seals its underside
    left_head: float
    right_head: float
    least_head: float
    most_head: float


class WallContact(Record):
    """A drop near the face of an edge, or near the corner at its start. A circle is all corner."""

    particle: Index
    wall: Index
    mover: Index
    is_corner: bool
    local: complex  # the drop from the edge's start, in the mover's frame
    weight: float  # 0 out of reach. Both faces of a concave corner count what is in it, so it counts negatively
    gap: float
    normal: complex
    arm: complex  # from the mover's centre
    slip: complex  # the drop's velocity against the wall's, along the normal and across it
    push: float  # on the drop, along the normal, apart from damping


class Walls(NamedTuple):
    edges: Array[Edge]  # the terrain's first. Each is in the frame of its `owner`, which is a mover
    first_moving: int
    terrain_tree: Tree
    moving_tree: Tree
    nearby: Array[int]  # working space, with room for every edge
    movers: Movers
    ground: int
    wetted: Array[Wetted]


@routine
def _speed(mover: Mover) -> float:
    return norm(mover.drift_velocity) + abs(mover.drift_spin) * mover.swing_radius


@routine
def has_strayed(walls: Walls, h: float) -> bool:
    """Whether a mover could leave its margin in the next h seconds."""
    strayed = False
    for index in range(len(walls.movers)):
        mover, wetted = walls.movers[index], walls.wetted[index]
        moved = norm(mover.position - wetted.origin) + abs(mover.angle - wetted.origin_angle) * mover.swing_radius
        strayed |= moved + _speed(mover) * h > wetted.margin
    return strayed


@routine
def _file_moving_edges(walls: Walls, low: complex, high: complex) -> None:
    """Put into a tree those that could come into a box."""
    for index in range(len(walls.movers)):
        mover, wetted = walls.movers[index], walls.wetted[index]
        wetted.origin, wetted.origin_angle, wetted.margin = mover.position, mover.angle, LEEWAY + _speed(mover) * TICK
        wetted.touches = 0.0
    count = 0
    for index in range(walls.first_moving, len(walls.edges)):
        edge = walls.edges[index]
        mover = walls.movers[edge.owner]
        start, end = mover.position + edge.start * mover.turn, mover.position + edge.end * mover.turn
        near, far = box_around(start, end, edge.radius + REACH + TRAVEL + walls.wetted[edge.owner].margin)
        overlaps = near.real <= high.real and far.real >= low.real and near.imag <= high.imag and far.imag >= low.imag
        if overlaps and mover.active and mover.solid_to == SolidTo.EVERYTHING:
            count = add_box(walls.moving_tree, count, index, near, far)
    build(walls.moving_tree, count)


@routine
def find_contacts(particles: Particles, walls: Walls, contacts: Array[WallContact]) -> int:
    """Returns how many there are, which may be more than there was room for. A drop's own lie together."""
    low, high = bounding_box(particles, 0, len(particles))
    _file_moving_edges(walls, low, high)
    count = 0
    for first in range(0, len(particles), BATCH):
        stop, found = min(first + BATCH, len(particles)), 0
        low, high = bounding_box(particles, first, stop)
        low, high = box_around(low, high, REACH + TRAVEL)
        for tree in walls.moving_tree, walls.terrain_tree:
            for wall in query(tree, low, high):
                walls.nearby[found], found = wall, found + (not walls.edges[wall].goo_only)
        for index in range(first, stop if found else first):
            for wall in walls.nearby[: found if particles[index].inverse_mass else 0]:
                edge = walls.edges[wall]
                mover, reach = walls.movers[edge.owner], edge.radius + REACH + TRAVEL + walls.wetted[edge.owner].margin
                local = in_frame(particles[index].position - mover.position, mover.turn)
                for is_corner, offset in (False, offset_from(edge, local)), (True, local - edge.start):
                    if dot(offset, offset) < reach * reach and (is_corner or edge.length > 0):
                        if count < len(contacts):
                            contact = contacts[count]
                            contact.particle, contact.wall, contact.mover = index, wall, edge.owner
                            contact.is_corner = is_corner
                        count += 1
    return count


@routine
def _weight(edge: Edge, is_corner: bool, local: complex) -> float:
    """Each point in front of an outline is counted once, whether it is over a face or beyond a corner."""
    along, in_front = dot(local, edge.direction), cross(local, edge.direction) >= 0
    if not is_corner:
        return 1.0 if 0 <= along < edge.length and in_front else 0.0
    if edge.length == 0:
        return 1.0
    over_last = dot(local, edge.before) < 0
    if edge.convex:
        return 1.0 if along < 0 and not over_last else 0.0
    return -1.0 if along >= 0 and over_last and in_front else 0.0


@routine
def touch_at(gap: float) -> float:
    """1 for the layer of drops that lies on a wall, and 0 for the next."""
    return clamp(2 * (REACH - gap) / SPACING, 0.0, 1.0)


@routine
def _velocity_at(mover: Mover, arm: complex) -> complex:
    return mover.drift_velocity + scaled(1j * arm, mover.drift_spin)


@routine
def measure_contacts(particles: Particles, walls: Walls, contacts: Array[WallContact]) -> None:
    for contact in contacts:
        wetted = walls.wetted[contact.mover]
        wetted.touches, wetted.normals, wetted.levers = 0.0, 0j, 0.0
    for contact in contacts:
        particle, edge, mover = particles[contact.particle], walls.edges[contact.wall], walls.movers[contact.mover]
        local = contact.local = in_frame(particle.position - mover.position, mover.turn) - edge.start
        gap = norm(local) - edge.radius if contact.is_corner else cross(local, edge.direction)
        contact.weight = _weight(edge, contact.is_corner, local) if gap < REACH else 0.0
        if contact.weight:
            normal = (normalized(local) if contact.is_corner else -1j * edge.direction) * mover.turn
            contact.gap, contact.normal = max(gap, 0.0), normal
            contact.arm = particle.position - mover.position - scaled(normal, gap)
            slip = in_frame(particle.velocity - _velocity_at(mover, contact.arm), normal)
            contact.slip = slip + complex(0, edge.surface_speed)
            wetted, touch = walls.wetted[contact.mover], contact.weight * touch_at(gap)
            wetted.touches += touch
            wetted.normals += scaled(normal * normal, touch)
            wetted.levers += touch * cross(contact.arm, normal) ** 2


@routine
def add_wall_densities(particles: Particles, walls: Walls, contacts: Array[WallContact]) -> None:
    for contact in contacts:
        if contact.weight:
            particle, mover = particles[contact.particle], walls.movers[contact.mover]
            wetted, nearness = walls.wetted[contact.mover], 1 - contact.gap / REACH
            # The greater eigenvalue of the sum of n·nᵀ says how many contacts push along the stiffest direction.
            sliding = (wetted.touches + norm(wetted.normals)) / 2 * mover.inverse_mass
            turning = wetted.levers * mover.inverse_inertia
            load = WATER_MASS * (max(sliding, turning) + min(sliding, turning) / 3)
            contact.weight *= LOAD_BUDGET / max(load, LOAD_BUDGET)
            particle.density += contact.weight * WALL_DENSITY * nearness * nearness
            particle.pressure -= contact.weight * 2 * WALL_DENSITY / REACH * nearness * contact.slip.real


@inlined
def add_load(walls: Walls, mover: int, arm: complex, force: complex, load: Array[complex]) -> None:
    """`load` is an array of the movers' accelerations."""
    load[mover] += scaled(force, walls.movers[mover].inverse_mass)
    add_torque(walls, mover, cross(arm, force), load)


@inlined
def add_torque(walls: Walls, mover: int, torque: float, load: Array[complex]) -> None:
    if mover > walls.ground:
        load[len(walls.movers) + mover - walls.ground - 1] += torque * walls.movers[mover].inverse_inertia


@routine
def add_wall_forces(particles: Particles, walls: Walls, contacts: Array[WallContact], load: Array[complex]) -> None:
    for contact in contacts:
        if contact.weight:
            particle, mover = particles[contact.particle], walls.movers[contact.mover]
            nearness = 1 - contact.gap / REACH
            push = particle.pressure * 2 * WALL_DENSITY / REACH * nearness
            push += STIFFNESS * max(CLEARANCE - contact.gap, 0.0)
            contact.push = push * contact.weight
            push -= DAMPING * clamp(3 - 2 * contact.gap / CLEARANCE, 0.0, 1.0) * contact.slip.real
            shear = GRIP * min(particle.viscosity, WATER_MASS) * touch_at(contact.gap) * contact.slip.imag
            force = scaled(complex(push, -shear) * contact.normal, contact.weight)
            particle.force += force
            add_load(walls, contact.mover, contact.arm, -force, load)
            mover.constrained = True


@routine
def _way_out(edge: Edge, contact: WallContact, local: complex) -> complex:
    """If a drop has gone into a wall since its contact was measured, the move that puts it back outside."""
    if edge.length == 0:
        is_in = norm(local) < edge.radius + SKIN / 2 and norm(contact.local) >= edge.radius
        return scaled(normalized(local), edge.radius + SKIN) - local if is_in else 0j
    before, after = cross(contact.local, edge.direction), cross(local, edge.direction)
    if contact.is_corner or before < 0 or after >= SKIN / 2:
        return 0j
    crossing = local + scaled(contact.local - local, after / (after - before)) if after < 0 else local
    is_through = -SKIN / 4 <= dot(crossing, edge.direction) <= edge.length + SKIN / 4
    return scaled(-1j * edge.direction, SKIN - after) if is_through else 0j


@routine
def _stop_against(particle: Particle, mover: Mover, normal: complex) -> None:
    """An impulse on both, as in a collision with no bounce."""
    arm = particle.position - mover.position
    lever = cross(arm, normal)
    closing = dot(mover.velocity - particle.velocity, normal) + mover.spin * lever
    impulse = max(closing, 0.0) / (particle.inverse_mass + mover.inverse_mass + lever * lever * mover.inverse_inertia)
    particle.velocity += scaled(normal, impulse * particle.inverse_mass)
    mover.velocity -= scaled(normal, impulse * mover.inverse_mass)
    mover.spin -= impulse * lever * mover.inverse_inertia


@routine
def stop_leaks(particles: Particles, walls: Walls, contacts: Array[WallContact]) -> None:
    """Continuous collision, once drops and movers have both moved. Each wall is tested in its own frame."""
    first = 0
    while first < len(contacts):
        particle, stop = particles[contacts[first].particle], first + 1
        while stop < len(contacts) and contacts[stop].particle == contacts[first].particle:
            stop += 1
        for attempt in range(MOST_PASSES + 2):
            offender = NONE
            for index in range(first, stop):
                contact = contacts[index]
                edge, mover = walls.edges[contact.wall], walls.movers[contact.mover]
                out = _way_out(edge, contact, in_frame(particle.position - mover.position, mover.turn) - edge.start)
                if out and (attempt <= MOST_PASSES or contact.mover == walls.ground):
                    offender = index
                    if attempt < MOST_PASSES:
                        particle.position += out * mover.turn
                        _stop_against(particle, mover, normalized(out) * mover.turn)
            if offender == NONE:
                break
            if attempt >= MOST_PASSES:  # it is wedged, and stays where it was on a wall. Terrain has the last word
                contact = contacts[offender]
                mover = walls.movers[contact.mover]
                particle.position = mover.position + (walls.edges[contact.wall].start + contact.local) * mover.turn
        first = stop
