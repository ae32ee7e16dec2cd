"""Three corrections to the lift that drops give, where their size would show.

Seepage. Drops cannot get under a crate on the floor of a tank or a bucket, so it would be held down like a suction cup.
A sealed face takes a pressure that cancels what the drops press it shut with, and then gives Archimedes' lift.

Pinning. Drops under pressure catch on each other as grains do. They would hold a small thing still in deep water, and
carry a stone just off the floor. What is wholly under gets Archimedes' lift instead of theirs, as far as that catching
could explain the difference.

Segregation. For the same reason water would lie on oil for ever, so a heavy drop slips past a light one below it.
"""

import math

from goo.compiled import Array, kernel, routine
from goo.physics.collision.queries import Edge, offset_from
from goo.physics.collision.tree import box_around, query
from goo.physics.fields import Fields, field_acceleration, planet_pull
from goo.physics.liquid.neighbours import Neighbour
from goo.physics.liquid.particles import DROP_AREA, SPACING, WATER_MASS, Particles
from goo.physics.liquid.walls import WallContact, Walls, Wetted, add_load, add_torque, touch_at
from goo.physics.table import NONE
from goo.vectors import TINY, clamp, cross, dot, in_frame, norm, normalized, scaled

CATCHING = 0.08  # the most shear that drops bear at rest, as a share of their pressure
FREE_SPEED = 1.0  # m/s. What rises or sinks so fast needs no help, and that bounds the work that the help does
SLIP = 0.15  # the force that swaps two drops, as a share of that with which they press on each other...
SLIP_PRESSURE = 18 * WATER_MASS  # ...and of this, so that they swap near the surface too
SEAL = 2.5 * SPACING  # the narrowest gap in which drops flow freely
SAMPLES = 4  # places along a face, of which half must be sealed


@routine
def _gravity_at(at: complex, fields: Fields, gravity: float) -> complex:
    pushed = field_acceleration(fields.forces, at, True, gravity, 1.0)[0]
    return planet_pull(fields.planets, at) + pushed - complex(0, gravity)


@routine
def _is_outer(edge: Edge) -> bool:
    """The faces inside a cup are not: what they hold is its load."""
    return edge.length == 0 or (edge.convex and edge.end_convex)


@routine
def _survey(particles: Particles, walls: Walls, contacts: Array[WallContact]) -> None:
    for contact in contacts:
        if contact.mover == walls.ground or contact.weight == 0:
            continue
        particle, wetted = particles[contact.particle], walls.wetted[contact.mover]
        density, touch = 1 / (particle.inverse_mass * DROP_AREA), math.copysign(touch_at(contact.gap), contact.weight)
        wetted.pressed -= scaled(contact.normal, contact.push)
        wetted.torque -= cross(contact.arm, contact.normal) * contact.push
        wetted.facing += scaled(contact.normal, touch)
        wetted.density += density * touch / max(wetted.touches, TINY)
        if _is_outer(walls.edges[contact.wall]):
            wetted.pressed_outside -= scaled(contact.normal, contact.push)
            if dot(contact.normal, wetted.down) < -0.5:
                wetted.top_pressure = min(wetted.top_pressure, particle.pressure / DROP_AREA)
            if particle.pressure > 0:  # a film that runs down a side has none
                weight = scaled(wetted.down, wetted.gravity * density)  # of a square metre
                rise, head = cross(weight, contact.normal) * touch * SPACING, dot(weight, contact.arm)
                wetted.left_head, wetted.right_head = wetted.left_head + max(-rise, 0), wetted.right_head + max(rise, 0)
                wetted.least_head, wetted.most_head = min(wetted.least_head, head), max(wetted.most_head, head)


@routine
def _submersion(wetted: Wetted) -> float:
    """1 for what has liquid all over its top and on both sides, unlike a raft or a gate. A jump would make it hop."""
    if wetted.top_pressure == math.inf:
        return 0.0
    layers = wetted.top_pressure / max(wetted.density * wetted.gravity * SPACING, TINY)
    lopsided = abs(cross(wetted.facing, wetted.down)) / wetted.touches
    return clamp(layers - 0.5, 0.0, 1.0) * clamp(3 - 8 * lopsided, 0.0, 1.0)


@routine
def _find_seal(edge: Edge, walls: Walls) -> tuple[int, complex, int]:
    """The samples of a face that are sealed, as bits; its normal; and the mover that it lies against."""
    mover, sealed, nearest, against = walls.movers[edge.owner], 0, SEAL, walls.ground
    start, end = mover.position + edge.start * mover.turn, mover.position + edge.end * mover.turn
    (low, high), outward = box_around(start, end, edge.radius + SEAL), -1j * edge.direction * mover.turn
    for tree in walls.moving_tree, walls.terrain_tree:
        for index in query(tree, low, high):
            floor = walls.edges[index]
            if floor.owner == edge.owner or floor.goo_only or (floor.owner != walls.ground and _is_outer(floor)):
                continue
            other = walls.movers[floor.owner]
            if edge.length == 0:
                offset = offset_from(floor, in_frame(start - other.position, other.turn))
                if norm(offset) - floor.radius - edge.radius < nearest:
                    nearest, outward = norm(offset) - floor.radius - edge.radius, -normalized(offset) * other.turn
                    sealed, against = 2**SAMPLES - 1, floor.owner
            elif floor.length == 0 or dot(-1j * floor.direction * other.turn, outward) < -0.5:
                for sample in range(SAMPLES):
                    at = start + scaled(end - start, (sample + 0.5) / SAMPLES) + scaled(outward, 0.4 * SEAL)
                    if norm(offset_from(floor, in_frame(at - other.position, other.turn))) < floor.radius + 0.6 * SEAL:
                        sealed, against = sealed | 1 << sample, floor.owner
    return sealed, outward, against


@routine
def _push_apart(walls: Walls, index: int, against: int, arm: complex, force: complex, load: Array[complex]) -> None:
    add_load(walls, index, arm, force, load)
    add_load(walls, against, arm + walls.movers[index].position - walls.movers[against].position, -force, load)


@routine
def _seep(edge: Edge, walls: Walls, head: float, load: Array[complex]) -> None:
    wetted = walls.wetted[edge.owner]
    sealed, outward, against = _find_seal(edge, walls)
    share, along = 0.0, 0.0
    for sample in range(SAMPLES):
        if sealed >> sample & 1:
            share, along = share + 1 / SAMPLES, along + (sample + 0.5) / SAMPLES**2
    if share and dot(wetted.down, outward) > 0.5:
        wetted.lies_on = against
    if share >= 0.5:
        width = share * edge.length if edge.length else math.pi * edge.radius / 2  # of a rectangle of the disc's area
        # What the drops already push it away with counts toward the lift.
        lacking = dot(wetted.pressed_outside, outward) * share + head * width * dot(wetted.down, outward)
        force = scaled(outward, -max(lacking, 0.0))
        arm = (edge.start + scaled(edge.direction, edge.length * along / share)) * walls.movers[edge.owner].turn
        _push_apart(walls, edge.owner, against, arm, force, load)
        wetted.pressed, wetted.torque = wetted.pressed + force, wetted.torque + cross(arm, force)
        wetted.pressed_outside += force


@routine
def _unpin(walls: Walls, index: int, load: Array[complex]) -> None:
    mover, wetted = walls.movers[index], walls.wetted[index]
    area, under = mover.area if index > walls.ground else math.pi * mover.radius**2, _submersion(wetted)
    if not under:
        return
    lacking = wetted.density * area * wetted.gravity + dot(wetted.pressed, wetted.down)
    if wetted.lies_on == NONE:
        enclosed = clamp(2 - 6 * norm(wetted.facing) / wetted.touches, 0.0, 1.0)  # 0 with a side of a square dry
        slow = max(1 - abs(dot(mover.drift_velocity, wetted.down)) / FREE_SPEED, 0.0)
        pressure = wetted.top_pressure + wetted.density * wetted.gravity * math.sqrt(area) / 2  # at its middle
        most = CATCHING * pressure * wetted.touches * SPACING * enclosed * slow
        add_load(walls, index, 0j, scaled(wetted.down, -under * clamp(lacking, -most, most)), load)
    else:
        _push_apart(walls, index, wetted.lies_on, 0j, scaled(wetted.down, -under * lacking), load)
        if mover.first_joint == NONE:  # Archimedes' lift has no torque, but a current must still turn a wheel
            add_torque(walls, index, -under * wetted.torque, load)


@kernel
def correct_buoyancy(
    particles: Particles,
    walls: Walls,
    contacts: Array[WallContact],
    fields: Fields,
    gravity: float,
    load: Array[complex],
) -> None:
    for index in range(len(walls.movers)):
        wetted, at = walls.wetted[index], walls.movers[index].position
        if wetted.touches > 0:
            pull = _gravity_at(at, fields, gravity)
            wetted.down, wetted.gravity = normalized(pull), norm(pull)
            wetted.pressed, wetted.pressed_outside, wetted.facing, wetted.lies_on = 0j, 0j, 0j, NONE
            wetted.torque, wetted.density, wetted.top_pressure = 0.0, 0.0, math.inf
            wetted.left_head, wetted.right_head, wetted.least_head, wetted.most_head = 0.0, 0.0, math.inf, -math.inf
    _survey(particles, walls, contacts)
    for edge in walls.edges[walls.first_moving :]:
        wetted = walls.wetted[edge.owner]
        # The pressure of the liquid up its wetter side: by counting drops, but no more than from lowest to highest.
        head = min(max(wetted.left_head, wetted.right_head), wetted.most_head - wetted.least_head)
        if wetted.touches > 0 and head > 0 and _is_outer(edge):
            _seep(edge, walls, head, load)
    for index in range(len(walls.movers)):
        if walls.wetted[index].touches > 0 and index != walls.ground:
            _unpin(walls, index, load)


@kernel
def segregate(particles: Particles, pairs: Array[Neighbour], fields: Fields, gravity: float) -> None:
    first = particles[0].stop * 0
    for particle in particles:
        for pair in pairs[first : particle.stop]:
            other = particles[pair.index]
            if other.inverse_mass != particle.inverse_mass and other.inverse_mass * particle.inverse_mass > 0:
                down = normalized(_gravity_at(particle.position, fields, gravity))
                heavier = clamp(5 * math.log(other.inverse_mass / particle.inverse_mass), -1.0, 1.0)
                above = dot(other.position - particle.position, down) * math.copysign(1 / SPACING, heavier)
                push = (max(particle.pressure + other.pressure, 0.0) + SLIP_PRESSURE) * pair.slope * SPACING
                slow = max(1 - norm(other.velocity - particle.velocity) / FREE_SPEED, 0.0)
                force = scaled(down, SLIP * push * slow * heavier * clamp(2 * above + 0.5, 0.0, 1.0))
                particle.force += force
                other.force -= force
        first = particle.stop
