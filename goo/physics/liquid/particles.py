"""Drops as they are stored, and the working copy that a tick moves."""

from goo.arrays import Floats, Ints
from goo.compiled import Array, Index, Record, Rows, kernel
from goo.physics.table import Table, column

SPACING = 0.1  # metres between drops at rest
DROP_AREA = SPACING**2  # of liquid that each stands for
# Drops any further apart do not feel each other. At this ratio they slide past each other with the least catching: rows
# that are in line have the same density as rows that are staggered.
SUPPORT = 2.15 * SPACING
WATER_MASS = 30 * DROP_AREA  # of a drop. Every liquid is as stiff as water
FEWEST_SUBSTEPS = 8  # that keep it stable
TOP_SPEED = 30.0  # so that no substep takes a drop past a wall that it was not paired with
MOST_VISCOSITY = 0.8  # m²/s, that a substep can carry


class Drops(Table):
    position: Floats = column(float, width=2)
    velocity: Floats = column(float, width=2)
    kind: Ints = column(int, least=0)  # the row of its `Material`
    crowding: Floats = column(float, 1.0)  # its density as a share of that at rest: 0.48 alone, 1 in the bulk


class Material(Record):
    mass: float  # of a drop
    viscosity: float  # kinematic
    cohesion: float  # the most tension that it bears, over its density


class Particle(Record):
    """A drop, or a fixed grain that drops flow round. Particles are sorted by where they are."""

    position: complex
    velocity: complex
    density: float  # as a share of that at rest
    pressure: float  # times a drop's area. While densities are being summed, this sums their rate of change
    force: complex
    viscosity: float  # kinematic, times its mass

    inverse_mass: float  # zero for a grain
    tension: float  # the lowest pressure, negated
    row: Index  # of the table. Grains are numbered after the drops
    stop: Index  # its pairs end here, and begin where those of the particle before it end


Particles = Array[Particle]


@kernel
def load_particles(
    particles: Particles, drops: Rows[Drops], grains: Array[complex], materials: Array[Material], thickening: float
) -> bool:
    """Returns whether the drops differ in mass."""
    is_mixed = False
    for row in range(len(drops)):
        particle, drop = particles[row], drops[row]
        material = materials[min(max(drop.kind, 0), len(materials) - 1)]
        particle.position, particle.velocity, particle.row = drop.position, drop.velocity, row
        particle.inverse_mass, particle.tension = 1 / material.mass, material.mass * material.cohesion
        particle.viscosity = material.mass * min(material.viscosity * thickening, MOST_VISCOSITY)
        is_mixed |= particle.inverse_mass != particles[0].inverse_mass
    for row in range(len(drops), len(particles)):
        particle = particles[row]
        particle.position, particle.velocity, particle.row = grains[row - len(drops)], 0j, row
        particle.inverse_mass, particle.tension, particle.viscosity = 0.0, 0.0, WATER_MASS * MOST_VISCOSITY
    return is_mixed


@kernel
def store_particles(particles: Particles, drops: Rows[Drops]) -> None:
    for particle in particles:
        if particle.row < len(drops):
            drop = drops[particle.row]
            drop.position, drop.velocity, drop.crowding = particle.position, particle.velocity, particle.density
