"""Which particles are near each other: a counting sort into a hashed grid, made anew each time."""

import math
from typing import Annotated, Any

import numpy as np

from goo.compiled import Array, Index, Record, kernel, routine
from goo.physics.collision.tree import EMPTY_BOX, merged
from goo.physics.liquid.particles import SUPPORT, Particles
from goo.vectors import dot

GOLDEN = 0.381966  # rows of cells that are this share of the table apart overlap each other least
LONGEST_RUN = 48  # of particles to try in three cells, which hold 14 at rest. It bounds what a crush costs
MOST_PAIRS = 2 * LONGEST_RUN  # that one particle lists


class Neighbour(Record):
    """One end of a pair. The other is the particle that lists it."""

    index: Index
    slope: Annotated[float, np.float32]  # of the smoothing kernel at their distance, over that distance


def cells_for(count: int) -> int:
    """The length of `starts`: a table whose size is a power of two, and a few more for runs that wrap round it."""
    return (64 << (count // 64).bit_length()) + 4


@routine
def bounding_box(particles: Particles, first: int, stop: int) -> tuple[complex, complex]:
    low, high = EMPTY_BOX
    for index in range(first, stop):
        low, high = merged(low, high, particles[index].position, particles[index].position)
    return low, high


@routine
def _cell(at: complex, stride: int, size: int) -> int:
    """Cells that are side by side are so in the table too, so three of them are one run of particles."""
    return (math.floor(at.real * (1 / SUPPORT)) + math.floor(at.imag * (1 / SUPPORT)) * stride) & (size - 1)


@kernel
def sort_particles(unsorted: Particles, particles: Particles, starts: Array[Index]) -> int:
    """Fills `starts` with each cell's first particle, and returns the stride from a cell to the one above it."""
    size, (low, high) = len(starts) - 4, bounding_box(unsorted, 0, len(unsorted))
    width = (high - low).real / SUPPORT + 4
    stride = int(width if 4 <= width < GOLDEN * size else GOLDEN * size)
    for cell in range(size):
        starts[cell] = 0
    for particle in unsorted:
        particle.stop = _cell(particle.position, stride, size)
        starts[particle.stop] += 1
    for cell in range(1, size):
        starts[cell] += starts[cell - 1]
    for index in range(len(unsorted) - 1, -1, -1):
        cell = unsorted[index].stop
        starts[cell] -= 1
        particles[starts[cell]] = unsorted[index]
    for cell in range(size, len(starts)):
        starts[cell] = starts[cell - size] + len(particles)
    return stride


@kernel
def find_neighbours(particles: Particles, starts: Array[Index], stride: int, pairs: Array[Neighbour]) -> bool:
    """Each pair is listed once: a particle looks to its right and above. Returns whether there was room for all."""
    size, total, count = len(starts) - 4, len(particles), 0
    for index in range(total):
        if count + MOST_PAIRS > len(pairs):
            return False
        at = particles[index].position
        cell = _cell(at, stride, size)
        above = (cell + stride - 1) & (size - 1)
        for first, stop in (index + 1, starts[cell + 2] + 0), (starts[above] + 0, starts[above + 3] + 0):
            for place in range(first, min(stop, first + LONGEST_RUN)):
                other: Any = np.uint32(place if place < total else place - total)
                offset = at - particles[other].position
                # Writing it whether or not it counts spares a branch that cannot be predicted.
                pairs[np.uint64(count)].index = other
                count += dot(offset, offset) < SUPPORT * SUPPORT
        particles[index].stop = count
    return True
