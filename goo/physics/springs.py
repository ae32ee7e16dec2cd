"""The pull of strands, springk·(length - rest) + springkf·d(length)/dt, as far as it can be applied outright."""

import math

from goo.compiled import Array, Index, Record, Rows, kernel, routine
from goo.physics.movers import Movers
from goo.physics.settings import StepSettings
from goo.physics.vectors import TINY, dot, norm, scaled
from goo.physics.world import Strands

# A substep h is stable while h²ω² + 2hγ < 4. Of that 4, stiffness may take 2 and friction 1.5; drag gets the rest.
STIFFNESS_BUDGET = 2.0
FRICTION_BUDGET = 1.0
LAG_BUDGET = 0.5
NUDGE = 1e-9


class Spring(Record):
    """A strand for one tick. Stiffness and friction that are over their budgets are a `Restraint`'s."""

    a: Index
    b: Index
    rest: float
    length: float
    rate: float  # of lengthening, in the latest drift
    stiffness: float
    friction: float
    hardness: float  # the stiffness that `loadstiffen` adds for each unit of squeeze...
    headroom: float  # ...and the most that it may add
    linear: bool  # neither a rope nor hardening
    rope: bool
    too_stiff: bool
    too_viscous: bool


Springs = Array[Spring]


@routine
def lightness(spring: Spring, movers: Movers) -> float:
    """One over an even share of the mass at its ends. What is stable for each strand alone is then stable for all."""
    a, b = movers[spring.a], movers[spring.b]
    return max(a.strands * a.inverse_mass + b.strands * b.inverse_mass, TINY)


@routine
def spare_stiffness(spring: Spring, cap: float, settings: StepSettings) -> float:
    """The part of its budget that friction may have."""
    return 0.0 if spring.too_stiff or (settings.relaxes and settings.stiffening) else cap - spring.stiffness


@routine
def stiffness_share(settings: StepSettings) -> float:
    """Of the budget. The rest is kept for `loadstiffen`."""
    return 0.5 if settings.relaxes and settings.stiffening else 1.0


@kernel
def load_springs(springs: Springs, movers: Movers, strands: Rows[Strands], settings: StepSettings) -> tuple[int, float]:
    """Returns how many need a restraint, and a bound on any vibration's ω² for each unit of springk."""
    for strand in strands:
        movers[strand.ends[0]].strands += 1
        movers[strand.ends[1]].strands += 1
    h, restrained, quickest = settings.h, 0, 0.0
    for index in range(len(strands)):
        spring, strand = springs[index], strands[index]
        spring.a, spring.b, spring.rest, spring.rope = strand.ends[0], strand.ends[1], strand.rest, strand.rope
        if movers[spring.a].position == movers[spring.b].position:  # ends that coincide part sideways
            movers[spring.b].position += NUDGE * (movers[spring.b].inverse_mass > 0)
            movers[spring.a].position -= NUDGE * (movers[spring.a].inverse_mass > 0)
        span, spring.length = axis(spring, movers)
        spring.rate = parting_rate(spring, movers, span)
        spring.stiffness, spring.friction = settings.springk * strand.stiffness, settings.springkf * strand.stiffness
        spring.hardness = 0.0 if strand.rigid else spring.stiffness * settings.stiffening
        spring.linear = not (spring.rope or spring.hardness)

        light, spring.too_stiff, spring.too_viscous = lightness(spring, movers), strand.rigid, False
        if not strand.rigid:
            quickest = max(quickest, strand.stiffness * light)
        # Most strands are far within both budgets, and need no closer look.
        demand = (spring.stiffness * h + 2 * spring.friction) * h * light
        if strand.rigid or demand > min(FRICTION_BUDGET, STIFFNESS_BUDGET / 2) or not spring.linear:
            _apply_budgets(spring, 1 / light, settings)
            restrained += spring.too_stiff or spring.too_viscous
    # A bounce in mid-substep moves a node against its strands unseen, and gains h²ω²/3 of its energy on average.
    for mover in movers:
        mover.rebound = 1 - min(mover.strands * mover.inverse_mass * settings.springk * h * h, STIFFNESS_BUDGET) / 6
    return restrained, quickest


@routine
def _apply_budgets(spring: Spring, share: float, settings: StepSettings) -> None:
    h = settings.h
    cap, budget = share * (STIFFNESS_BUDGET / (h * h)), stiffness_share(settings)
    spring.too_stiff |= settings.relaxes and spring.stiffness > cap * budget
    most_friction = share * (FRICTION_BUDGET / (2 * h)) + spare_stiffness(spring, cap, settings) * (h / 2)
    spring.too_viscous = spring.friction > most_friction and (settings.relaxes or spring.too_stiff)
    spring.headroom = math.inf if budget == 1 else (cap / 2 if spring.too_stiff else cap - spring.stiffness) / 2


@routine
def axis(spring: Spring, movers: Movers) -> tuple[complex, float]:
    """From its first end to its second, and the length."""
    span = movers[spring.b].position - movers[spring.a].position
    return span, max(norm(span), TINY)


@routine
def parting_rate(spring: Spring, movers: Movers, span: complex) -> float:
    """How fast it would lengthen at the present velocities."""
    return dot(movers[spring.b].velocity - movers[spring.a].velocity, span) / spring.length


@routine
def measure(spring: Spring, movers: Movers, coasted: float) -> complex:
    """Bring its length and rate up to date after so many seconds of drift, and return its span."""
    span, length = axis(spring, movers)
    if coasted:
        spring.length, spring.rate = length, (length - spring.length) * (1 / coasted)
    return span


@kernel
def measure_springs(springs: Springs, movers: Movers, coasted: float) -> None:
    for spring in springs:
        measure(spring, movers, coasted)


@routine
def _extra_stiffness(spring: Spring) -> float:
    return min(spring.hardness * max(1 - spring.length / spring.rest, 0), spring.headroom)


@routine
def tension(spring: Spring, rate: float) -> float:
    stretch = spring.length - spring.rest
    if spring.linear:
        return stretch * spring.stiffness + spring.friction * rate
    pull = stretch * (spring.stiffness + _extra_stiffness(spring)) + spring.friction * rate
    return 0.0 if spring.rope and (stretch <= 0 or pull < 0) else pull


@routine
def elastic_energy(spring: Spring) -> float:
    stretch = max(spring.length - spring.rest, 0) if spring.rope else spring.length - spring.rest
    return (spring.stiffness + (0.0 if spring.linear else _extra_stiffness(spring) * (2 / 3))) * stretch * stretch / 2


@routine
def add_spring_forces(springs: Springs, movers: Movers, coasted: float, kicked: bool, forces: Array[complex]) -> None:
    """Friction goes by the change of length in the last drift, which no spin disturbs, unless a kick has come since."""
    if coasted and not kicked:  # nearly always, so it has a loop to itself
        for spring in springs:
            span = measure(spring, movers, coasted)
            _pull(spring, span, spring.rate, forces)
        return
    for spring in springs:
        span = measure(spring, movers, coasted)
        _pull(spring, span, parting_rate(spring, movers, span) if kicked else spring.rate, forces)


@routine
def _pull(spring: Spring, span: complex, rate: float, forces: Array[complex]) -> None:
    a, b, pull = spring.a, spring.b, scaled(span, tension(spring, rate) / spring.length)
    forces[a] += pull
    forces[b] -= pull
