"""Liquid under a thing that lies against terrain.

Drops cannot get into so narrow a gap, so a crate on the floor of a tank would be held down like a suction cup. Real
liquid seeps in. So a sealed face takes a pressure that cancels what the drops press it shut with, and then gives
Archimedes' lift.
"""

import math

from goo.compiled import Array, kernel, routine
from goo.physics.collision.queries import Edge, TerrainArrays, buries_bodies, nearest_surface
from goo.physics.collision.tree import box_around, overlaps_any
from goo.physics.fields import Planet, planet_pull
from goo.physics.liquid.particles import DROP_AREA, SPACING, Particles
from goo.physics.liquid.walls import WallContact, Walls, touch_at
from goo.physics.movers import Mover
from goo.vectors import cross, dot, normalized, scaled

SEAL = 2.5 * SPACING  # the narrowest gap in which drops flow freely
SAMPLES = 4  # places along a face, of which half must be sealed


@routine
def _is_outer(edge: Edge) -> bool:
    """The faces inside a cup are not: what they hold is its load."""
    return edge.length == 0 or (edge.convex and edge.end_convex)


@routine
def _sealed_part(edge: Edge, mover: Mover, terrain: TerrainArrays) -> tuple[float, float, complex, complex]:
    """The share of a face that is sealed, that part's width, its middle from the mover's centre, and its normal."""
    if edge.length == 0:
        distance, normal, _ = nearest_surface(terrain, mover.position, edge.radius + SEAL)
        width = math.pi * edge.radius / 2  # that of a rectangle of the same height and area
        return 1.0 if distance < math.inf else 0.0, width, 0j, -normal
    count, middle, outward = 0, 0j, -1j * edge.direction * mover.turn
    for sample in range(SAMPLES):
        arm = (edge.start + scaled(edge.direction, edge.length * (sample + 0.5) / SAMPLES)) * mover.turn
        near, far = mover.position + arm + scaled(outward, SEAL / 3), mover.position + arm + scaled(outward, SEAL)
        if buries_bodies(terrain, near) or buries_bodies(terrain, far):
            count, middle = count + 1, middle + arm
    share = count / SAMPLES if 2 * count >= SAMPLES else 0.0
    return share, share * edge.length, scaled(middle, 1 / max(count, 1)), outward


@kernel
def add_seepage(
    particles: Particles,
    walls: Walls,
    contacts: Array[WallContact],
    terrain: TerrainArrays,
    planets: Array[Planet],
    gravity: float,
    load: Array[complex],
) -> None:
    for wetted in walls.wetted:
        wetted.pressed, wetted.left_head, wetted.right_head = 0j, 0.0, 0.0
        wetted.least_head, wetted.most_head = math.inf, -math.inf
    for contact in contacts:
        edge = walls.edges[contact.wall]
        if contact.mover != walls.ground and contact.weight > 0 and _is_outer(edge):
            particle, wetted = particles[contact.particle], walls.wetted[contact.mover]
            wetted.pressed -= scaled(contact.normal, contact.push)
            if particle.pressure > 0:  # a film that runs down a side has none
                pull = planet_pull(planets, particle.position) - complex(0, gravity)
                weight = scaled(pull, 1 / (particle.inverse_mass * DROP_AREA))  # of a square metre
                rise, head = cross(weight, contact.normal) * touch_at(contact.gap) * SPACING, dot(weight, contact.arm)
                wetted.left_head, wetted.right_head = wetted.left_head + max(-rise, 0), wetted.right_head + max(rise, 0)
                wetted.least_head, wetted.most_head = min(wetted.least_head, head), max(wetted.most_head, head)
    for edge in walls.edges[walls.first_moving :]:
        mover, wetted = walls.movers[edge.owner], walls.wetted[edge.owner]
        # The pressure of the liquid up its wetter side: by counting drops, but no more than from lowest to highest.
        head = min(max(wetted.left_head, wetted.right_head), wetted.most_head - wetted.least_head)
        if head <= 0 or not _is_outer(edge):
            continue
        start, end = mover.position + edge.start * mover.turn, mover.position + edge.end * mover.turn
        low, high = box_around(start, end, edge.radius + SEAL)
        if overlaps_any(terrain.edge_tree, low, high):
            share, width, arm, outward = _sealed_part(edge, mover, terrain)
            down = normalized(planet_pull(planets, mover.position) - complex(0, gravity))
            # What the drops already push it away with counts toward the lift.
            lacking = dot(wetted.pressed, outward) * share + head * width * dot(down, outward)
            force = scaled(outward, -max(lacking, 0.0) if share else 0.0)
            load[edge.owner] += scaled(force, mover.inverse_mass)
            if edge.owner > walls.ground:
                load[len(walls.movers) + edge.owner - walls.ground - 1] += cross(arm, force) * mover.inverse_inertia
