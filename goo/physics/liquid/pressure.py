"""The forces between drops: pressure, viscosity and cohesion.

A drop's density is the sum of a smoothing kernel over its neighbours. That counts drops and not their masses, which
keeps the boundary between two liquids sharp. Pressure is a spring on the density, and its force is the exact gradient
of that spring's energy. So liquid gains no energy, and comes to a true rest.
"""

import math

from goo.compiled import Array, routine
from goo.physics.liquid.neighbours import Neighbour
from goo.physics.liquid.particles import DROP_AREA, SPACING, SUPPORT, WATER_MASS, Particles
from goo.vectors import dot, scaled

SOUND_SPEED = 40.0  # m/s. At a depth y, water is squeezed by g·y/c²
BULK_VISCOSITY = 1.2  # m²/s. It damps sound, and leaves flow alone
SHOCK_VISCOSITY = 1.5 * SPACING**2  # von Neumann's, by the square of the rate: drops that crash do not bounce
REPULSION = 3 * WATER_MASS  # a pressure between drops of different densities, which keeps their liquids apart
MOST_SQUEEZE = 0.25  # beyond this, pressure rises no more, so that a crush is no explosion
CORE = 0.7 * SPACING  # nearer drops push each other apart, so that cohesion does not draw a few into one point
CORE_STIFFNESS = 4000 * WATER_MASS  # N/m


def _weight_of_self() -> float:
    """Wendland's kernel (1 - q)⁴(1 + 4q), scaled so that drops packed as a honeycomb have a density of 1."""
    side = math.sqrt(DROP_AREA / math.sin(math.pi / 3))
    shares = (side * math.sqrt(a * a + a * b + b * b) / SUPPORT for a in range(-3, 4) for b in range(-3, 4))
    return 1 / sum(max(1 - q, 0) ** 4 * (1 + 4 * q) for q in shares)


OWN_WEIGHT = _weight_of_self()


@routine
def sum_densities(particles: Particles, pairs: Array[Neighbour]) -> None:
    for particle in particles:
        particle.density, particle.pressure, particle.force = OWN_WEIGHT, 0.0, 0j
    first = particles[0].stop * 0
    for particle in particles:
        position, velocity, density, rate = particle.position, particle.velocity, 0.0, 0.0
        for pair in pairs[first : particle.stop]:
            other = particles[pair.index]
            offset = position - other.position
            q = math.sqrt(dot(offset, offset)) * (1 / SUPPORT)
            nearness = max(1 - q, 0.0)
            cube = nearness * nearness * nearness
            weight, slope = cube * nearness * (OWN_WEIGHT + 4 * OWN_WEIGHT * q), cube * (20 * OWN_WEIGHT / SUPPORT**2)
            closing = slope * dot(offset, other.velocity - velocity)
            pair.slope, density, rate = slope, density + weight, rate + closing
            other.density += weight
            other.pressure += closing
        particle.density += density
        particle.pressure += rate
        first = particle.stop


@routine
def find_pressures(particles: Particles) -> None:
    for particle in particles:
        elastic, rate = SOUND_SPEED**2 * min(particle.density - 1, MOST_SQUEEZE), particle.pressure
        shock = WATER_MASS * SHOCK_VISCOSITY * max(rate, 0.0) ** 2
        particle.pressure = max(WATER_MASS * (elastic + BULK_VISCOSITY * rate), -particle.tension) + shock


@routine
def sum_forces(particles: Particles, pairs: Array[Neighbour]) -> None:
    """Viscosity is Morris's. Between two liquids it is the thinner's, which the lighter can always bear."""
    first = particles[0].stop * 0
    for particle in particles:
        position, velocity, pressure, total = particle.position, particle.velocity, particle.pressure, 0j
        viscosity, inverse_mass = particle.viscosity, particle.inverse_mass
        for pair in pairs[first : particle.stop]:
            other = particles[pair.index]
            offset, shear = position - other.position, 2 * min(viscosity, other.viscosity)
            relative = other.velocity - velocity
            push = pressure + other.pressure + (REPULSION if other.inverse_mass != inverse_mass else 0.0)
            force = scaled(offset, push * pair.slope) + scaled(relative, shear * pair.slope)
            if pair.slope > 20 * OWN_WEIGHT / SUPPORT**2 * (1 - CORE / SUPPORT) ** 3:
                force += _core_force(offset)
            total += force
            other.force -= force
        particle.force += total
        first = particle.stop


@routine
def _core_force(offset: complex) -> complex:
    distance = math.sqrt(dot(offset, offset))
    away = scaled(offset, 1 / distance) if distance > 0 else 1 + 0j
    return scaled(away, CORE_STIFFNESS * (CORE - distance))
