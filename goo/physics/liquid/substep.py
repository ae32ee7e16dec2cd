"""The kernels of one substep, which is a leapfrog step: find the forces, kick and drift."""

import math

from goo.compiled import Array, kernel, routine
from goo.physics.collision.tree import query
from goo.physics.fields import WATER_DRAG, Fields, field_acceleration, planet_pull
from goo.physics.liquid.neighbours import Neighbour
from goo.physics.liquid.particles import DROP_AREA, SPACING, TOP_SPEED, Particle, Particles
from goo.physics.liquid.pressure import find_pressures, sum_densities, sum_forces
from goo.physics.liquid.walls import (
    WallContact,
    Walls,
    add_wall_densities,
    add_wall_forces,
    find_contacts,
    has_strayed,
    measure_contacts,
    stop_leaks,
)
from goo.vectors import dot, scaled

TOUCHES_GROUND = 1  # the tag of terrain and of grains; see `gather_tags`
TOUCHING = 1.5 * SPACING


@kernel
def pair_with_walls(particles: Particles, walls: Walls, contacts: Array[WallContact]) -> int:
    return find_contacts(particles, walls, contacts)


@kernel
def find_forces(
    particles: Particles, pairs: Array[Neighbour], walls: Walls, contacts: Array[WallContact], load: Array[complex]
) -> None:
    sum_densities(particles, pairs)
    measure_contacts(particles, walls, contacts)
    add_wall_densities(particles, walls, contacts)
    find_pressures(particles)
    sum_forces(particles, pairs)
    add_wall_forces(particles, walls, contacts, load)


@kernel
def add_field_forces(particles: Particles, fields: Fields, gravity: float, h: float) -> None:
    for particle in particles:
        if particle.inverse_mass:
            pull, damping = field_acceleration(fields.forces, particle.position, True, gravity, h)
            pull += planet_pull(fields.planets, particle.position) - scaled(particle.velocity, damping)
            pull += _pool_acceleration(particle, fields, gravity)
            particle.force += scaled(pull, 1 / particle.inverse_mass)


@routine
def _pool_acceleration(particle: Particle, fields: Fields, gravity: float) -> complex:
    total, at, half = 0j, particle.position, complex(0, SPACING / 2)
    for index in query(fields.pool_tree, at - half, at + half):
        pool = fields.pools[index]
        wet = (min(pool.high.imag, (at + half).imag) - max(pool.low.imag, (at - half).imag)) / SPACING
        lift = gravity * pool.density * DROP_AREA * particle.inverse_mass
        total += scaled(complex(0, lift) - scaled(particle.velocity, WATER_DRAG), wet)
    return total


@kernel
def move_particles(
    particles: Particles, walls: Walls, contacts: Array[WallContact], gravity: float, drag: float, h: float
) -> tuple[float, bool]:
    """Returns the furthest that any went, and whether the movers must be paired again."""
    fastest, slowing = 0.0, 1 / (1 + drag * h)
    for particle in particles:
        if particle.inverse_mass:
            acceleration = scaled(particle.force, particle.inverse_mass) - complex(0, gravity)
            velocity = scaled(particle.velocity + scaled(acceleration, h), slowing)
            square = dot(velocity, velocity)
            if square > TOP_SPEED**2:
                velocity = scaled(velocity, TOP_SPEED / math.sqrt(square))
            particle.velocity, particle.position = velocity, particle.position + scaled(velocity, h)
            fastest = max(fastest, square)
    stop_leaks(particles, walls, contacts)
    return math.sqrt(fastest) * h, has_strayed(walls, h)


@kernel
def gather_tags(
    particles: Particles,
    pairs: Array[Neighbour],
    contacts: Array[WallContact],
    ground: int,
    tags: Array[int],
    met: Array[int],
) -> None:
    """By rows of the table, each drop's `met` gains the `tags` of the drops that it touches."""
    first = particles[0].stop * 0
    for particle in particles:
        for pair in pairs[first : particle.stop]:
            other = particles[pair.index]
            offset = particle.position - other.position
            touching = dot(offset, offset) < TOUCHING**2
            met[particle.row] |= tags[other.row] * touching
            met[other.row] |= tags[particle.row] * touching
        first = particle.stop
    for contact in contacts:
        if contact.mover == ground and contact.weight > 0:
            met[particles[contact.particle].row] |= TOUCHES_GROUND
