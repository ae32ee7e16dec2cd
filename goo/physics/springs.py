"""Strands as damped springs. Each pulls with springk·(length - rest) + springkf·d(length)/dt.

They are kept as a structure of arrays, and each step over them is short loops: gather from the balls, compute, and
scatter to the balls. The compiler vectorises the computing. The square root and the division have a loop each, since
in one the processor would wait on both in turn.
"""

from typing import NamedTuple

import numpy as np

from goo.compiled import Array, Index, Record, Rows, inlined, kernel, routine
from goo.physics.movers import Movers
from goo.physics.settings import STIFFNESS_BUDGET, StepSettings
from goo.physics.world import Strands
from goo.vectors import TINY, dot, norm, scaled

NUDGE = 1e-9  # metres by which ends that coincide are parted, to give their strand a direction


class Ends(Record):
    a: Index
    b: Index


class Springs(NamedTuple):
    """The strands, for one tick. Stiffness and friction that a substep cannot carry are moved to `relaxation`."""

    ends: Array[Ends]
    rope: Array[bool]
    span: Array[complex]  # from a to b
    length: Array[float]
    rate: Array[float]  # of lengthening, in the latest drift
    rest: Array[float]
    stiffness: Array[float]
    friction: Array[float]
    hardness: Array[float]  # the stiffness that `loadstiffen` adds for each metre of squeeze...
    headroom: Array[float]  # ...and the most that it may add
    pull: Array[float]  # tension over length, so that the force on a is span·pull


def new_springs(count: int) -> Springs:
    return Springs(Ends.array(count), np.zeros(count, bool), np.zeros(count, complex), *np.zeros((8, count)))


@kernel
def load_springs(
    springs: Springs, movers: Movers, strands: Rows[Strands], settings: StepSettings
) -> tuple[bool, float]:
    """Returns whether any is a rod, and a bound on any vibration's ω² for each unit of springk."""
    rods, quickest, factors = False, 0.0, springs.pull  # which is free until the first forces are worked out
    for index in range(len(strands)):
        strand, ends, stiffness = strands[index], springs.ends[index], settings.springk * strands[index].stiffness
        ends.a, ends.b, rods = strand.ends[0], strand.ends[1], rods | strand.rigid
        springs.rest[index], springs.rope[index] = strand.rest, strand.rope
        springs.stiffness[index], springs.friction[index] = stiffness, settings.springkf * strand.stiffness
        hardens = settings.stiffening and not strand.rigid
        springs.hardness[index] = stiffness * settings.stiffening / strand.rest if hardens else 0.0
        factors[index] = 0.0 if strand.rigid else strand.stiffness
        a, b = movers[ends.a], movers[ends.b]
        a.strands += 1
        b.strands += 1
        if a.position == b.position:
            a.position -= NUDGE * (a.inverse_mass > 0)
            b.position += NUDGE * (b.inverse_mass > 0)
    for index in range(len(strands)):
        a, b = movers[springs.ends[index].a], movers[springs.ends[index].b]
        quickest = max(quickest, factors[index] * inverse_mass_share(springs.ends[index], movers))
        span = springs.span[index] = b.position - a.position
        springs.rate[index] = dot(b.velocity - a.velocity, span)
    for index in range(len(strands)):
        length = max(norm(springs.span[index]), TINY)
        springs.length[index], springs.rate[index] = length, springs.rate[index] / length
    # A bounce in mid-substep moves a node against its strands, which do no work for it. On average that gains h²ω²/3
    # of its energy, so a node bounces that much less.
    h = settings.h
    for mover in movers:
        frequency_squared = mover.strands * mover.inverse_mass * settings.springk
        mover.bounce_factor = 1 - min(frequency_squared * h * h, STIFFNESS_BUDGET) / 6
    return rods, quickest


@routine
def inverse_mass_share(ends: Ends, movers: Movers) -> float:
    """Mass splitting: each ball is shared evenly among its strands, so what is stable for each is stable for all."""
    a, b = movers[ends.a], movers[ends.b]
    return max(a.strands * a.inverse_mass + b.strands * b.inverse_mass, TINY)


@routine
def measure(springs: Springs, movers: Movers, seconds: float) -> None:
    """Bring the spans, lengths and rates up to date after so many seconds of drift."""
    for index in range(len(springs.ends)):
        springs.span[index] = movers[springs.ends[index].b].position - movers[springs.ends[index].a].position
    per_second = 1 / seconds
    for index in range(len(springs.ends)):
        length = max(norm(springs.span[index]), TINY)
        springs.length[index], springs.rate[index] = length, (length - springs.length[index]) * per_second


@kernel
def measure_springs(springs: Springs, movers: Movers, seconds: float) -> None:
    measure(springs, movers, seconds)


@inlined
def parting_rate(springs: Springs, index: int, movers: Movers) -> float:
    """How fast one would lengthen at the present velocities."""
    ends = springs.ends[index]
    return dot(movers[ends.b].velocity - movers[ends.a].velocity, springs.span[index]) / springs.length[index]


@inlined
def stretch(springs: Springs, index: int) -> float:
    """It is negative for a spring that is squeezed, and zero for a slack rope."""
    excess = springs.length[index] - springs.rest[index]
    return 0.0 if springs.rope[index] & (excess < 0) else excess


@inlined
def _hardening(springs: Springs, index: int) -> float:
    squeeze = max(springs.rest[index] - springs.length[index], 0.0)
    return min(springs.hardness[index] * squeeze, springs.headroom[index])


@inlined
def tension(springs: Springs, index: int, rate: float) -> float:
    excess = springs.length[index] - springs.rest[index]
    pull = excess * (springs.stiffness[index] + _hardening(springs, index)) + springs.friction[index] * rate
    return 0.0 if springs.rope[index] & ((excess <= 0) | (pull < 0)) else pull


@inlined
def elastic_energy(springs: Springs, index: int) -> float:
    excess = stretch(springs, index)
    return (springs.stiffness[index] + _hardening(springs, index) * (2 / 3)) * excess * excess / 2


@routine
def add_spring_forces(
    springs: Springs, movers: Movers, unmeasured: float, kicked: bool, forces: Array[complex]
) -> None:
    """Friction goes by the change of length in the last drift, which no spin disturbs, unless a kick has come since."""
    if unmeasured:
        measure(springs, movers, unmeasured)
    if kicked:
        for index in range(len(springs.ends)):
            springs.pull[index] = tension(springs, index, parting_rate(springs, index, movers)) / springs.length[index]
    else:
        for index in range(len(springs.ends)):
            springs.pull[index] = tension(springs, index, springs.rate[index]) / springs.length[index]
    for index in range(len(springs.ends)):
        a, b, force = springs.ends[index].a, springs.ends[index].b, scaled(springs.span[index], springs.pull[index])
        forces[a] += force
        forces[b] -= force
