"""Liquid under a body that lies flat against terrain.

No drop fits in there, so a crate on the floor of a tank would be held down like a suction cup. Real liquid seeps in.
So a sealed face takes a pressure that cancels what the drops press it shut with, and then gives Archimedes' lift.
"""

from goo.compiled import Array, kernel, routine
from goo.physics.collision.queries import Edge, TerrainArrays, is_inside
from goo.physics.fields import Planet, planet_pull
from goo.physics.liquid.particles import DROP_AREA, SPACING, Particles
from goo.physics.liquid.walls import WallContact, Walls, touch_at
from goo.physics.movers import Mover
from goo.physics.table import NONE
from goo.vectors import cross, dot, normalized, scaled

SEAL = 0.9 * SPACING  # the narrowest gap that drops flow into
SAMPLES = 4  # places along a face, of which half must be sealed


@routine
def _is_outer(edge: Edge) -> bool:
    """The faces inside a cup are not: what they hold is its load."""
    return edge.convex and edge.end_convex and edge.length > 0


@routine
def _sealed_part(edge: Edge, mover: Mover, terrain: TerrainArrays) -> tuple[float, complex]:
    """Its length, and its middle from the mover's centre."""
    count, middle = 0, 0j
    for sample in range(SAMPLES):
        arm = (edge.start + scaled(edge.direction, edge.length * (sample + 0.5) / SAMPLES)) * mover.turn
        beyond = mover.position + arm - scaled(1j * edge.direction * mover.turn, SEAL)
        if is_inside(terrain.sides, terrain.side_tree, beyond, NONE):
            count, middle = count + 1, middle + arm
    return edge.length * count / SAMPLES if 2 * count >= SAMPLES else 0.0, scaled(middle, 1 / max(count, 1))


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
    for wetted in walls.wetted[walls.ground + 1 :]:
        wetted.pressed, wetted.left_head, wetted.right_head = 0j, 0.0, 0.0
    for contact in contacts:
        if contact.mover > walls.ground and contact.weight > 0 and _is_outer(walls.edges[contact.wall]):
            particle, wetted = particles[contact.particle], walls.wetted[contact.mover]
            wetted.pressed -= scaled(contact.normal, contact.push)
            if particle.pressure > 0:  # a film that runs down a side has none
                pull = planet_pull(planets, particle.position) - complex(0, gravity)
                touch = touch_at(contact.gap)
                head = cross(pull, contact.normal) * touch * SPACING / (particle.inverse_mass * DROP_AREA)
                wetted.left_head += max(-head, 0.0)
                wetted.right_head += max(head, 0.0)
    for edge in walls.edges[walls.first_moving :]:
        mover, wetted = walls.movers[edge.owner], walls.wetted[edge.owner]
        head = max(wetted.left_head, wetted.right_head)  # the weight of liquid up the wetter side
        if head > 0 and _is_outer(edge):
            length, arm = _sealed_part(edge, mover, terrain)
            if length:
                outward = -1j * edge.direction * mover.turn
                down = normalized(planet_pull(planets, mover.position) - complex(0, gravity))
                push = max(dot(wetted.pressed, outward), 0.0) * length / edge.length
                force = scaled(outward, -push - head * length * max(dot(down, outward), 0.0))
                load[edge.owner] += scaled(force, mover.inverse_mass)
                load[len(walls.movers) + edge.owner - walls.ground - 1] += cross(arm, force) * mover.inverse_inertia
