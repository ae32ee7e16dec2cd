"""Restraints: strand forces that are too stiff to apply as they are, smoothed until a substep can carry them.

Plain passes of relaxation, each undoing part of the error that the others leave, make a structure stiffer in proportion
to their number, and rob it of energy. These passes treat all strands at once and are over-relaxed by Chebyshev's
recurrence. Their result is q(B)·f, where f is the force by the strand's law and B says how far a set of forces would
overshoot in one substep. Since q(0) = 1, forces that balance pass through whole, so sag is exact; since B·q(B) stays
under a budget, nothing overshoots by more than a stepper can bear. The stiffness within reach grows as the square of
the passes. As in SHAKE, all passes keep to the directions at the start of the substep, so nothing spins by itself.
"""

import math
from typing import NamedTuple

from goo.compiled import Array, Index, Record, Rows, kernel, routine
from goo.physics.disjoint_sets import find, unite
from goo.physics.movers import Movers
from goo.physics.settings import StepSettings
from goo.physics.springs import (
    FRICTION_BUDGET,
    LAG_BUDGET,
    STIFFNESS_BUDGET,
    Spring,
    Springs,
    axis,
    elastic_energy,
    lightness,
    spare_stiffness,
    stiffness_share,
    tension,
)
from goo.physics.vectors import TINY, clamp, dot, scaled
from goo.physics.world import Strands

RIPPLE = 1.5  # keeps B·q(B) between 40% and 100% of the budget, where zero would let some shapes of vibration go limp
RINGING = 0.25  # relaxed strands have friction k·h times this, which quiets vibration too quick to be resolved
STRONGEST_PULL = 0.25  # as a strain at the budget's stiffness. Tension stiffens a strand sideways, beyond relaxation
TAKE_UP = 1.15  # the most by which a relaxed strand's energy grows from one tick to the next without work being done
FIRM_PULL = 100.0  # m/s²: what a relaxed strand may always pull with


class Restraint(Record):
    spring: Index
    a: Index
    b: Index
    passes: Index  # the same throughout one structure; zero if only its friction is restrained
    direction: complex
    taut: float  # 0 for a slack rope, else 1
    force: float  # by the strand's law
    earlier: float  # the last two terms of the recurrence
    latest: float
    weight: float
    centre: float  # cosh(RIPPLE / degree), where the degree is the passes and one
    wanted: float  # cosh(RIPPLE · pass / degree), by a recurrence of its own
    wanted_before: float
    gain: float
    stiffness: float
    cap: float  # the stiffness that fits the budget
    lag_friction: float
    lag_pace: float  # the share of the way to friction·rate that the force goes in each substep
    lagged_friction: float
    tension: float


class Hub(Record):
    """A ball, as relaxation sees it."""

    pushed: complex
    strands: int  # that are relaxed
    lightness: float
    excess: float  # for the root of a structure: how many times its budget the most demanding strand asks for


class Relaxation(NamedTuple):
    restraints: Array[Restraint]
    hubs: Array[Hub]


@routine
def reach(passes: int) -> float:
    """How many times its budget a strand may ask for, and still get all of it."""
    return (passes + 1) * math.tanh(RIPPLE / 2) / math.tanh(RIPPLE / (2 * (passes + 1)))


@kernel
def load_restraints(
    relaxation: Relaxation,
    springs: Springs,
    movers: Movers,
    strands: Rows[Strands],
    settings: StepSettings,
    sets: Array[int],
) -> None:
    """Take from each spring whatever is over its budget."""
    restraints, hubs = relaxation
    for index in range(len(hubs)):
        hubs[index].strands, hubs[index].excess, sets[index] = 0, 1.0, index
    h, count, most = settings.h, 0, reach(settings.iterations)
    for index in range(len(springs)):
        spring = springs[index]
        if not (spring.too_stiff or spring.too_viscous):
            continue
        new, share, count = restraints[count], 1 / lightness(spring, movers), count + 1
        new.spring, new.a, new.b, new.cap = index, spring.a, spring.b, share * (STIFFNESS_BUDGET / (h * h))
        new.passes, new.stiffness, new.lag_friction, new.lag_pace, new.lagged_friction, new.tension = (
            0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
        )
        movers[spring.a].rebound = movers[spring.b].rebound = 1 - STIFFNESS_BUDGET / 6
        if spring.too_viscous:
            # The excess acts through a stiff spring: late by a few substeps, whole, and never unstable.
            outright = share * (FRICTION_BUDGET / (2 * h))
            closing = h * (new.cap * (LAG_BUDGET / STIFFNESS_BUDGET) + spare_stiffness(spring, new.cap, settings))
            new.lag_friction, spring.friction = spring.friction - outright, outright
            new.lag_pace, new.lagged_friction = closing / (closing + new.lag_friction), strands[index].lagged_friction
        if spring.too_stiff:
            wanted = math.inf if strands[index].rigid else spring.stiffness
            allowed = _allowed_stiffness(
                spring, strands[index].energy, share, new.cap, most * stiffness_share(settings)
            )
            new.stiffness, spring.stiffness, new.passes = min(wanted, allowed), 0.0, 1
            new.weight = new.stiffness * (1 + 2 * RINGING) * h * h / (stiffness_share(settings) * STIFFNESS_BUDGET)
            hubs[spring.a].strands += 1
            hubs[spring.b].strands += 1
            if movers[spring.a].inverse_mass > 0 and movers[spring.b].inverse_mass > 0:
                unite(sets, int(spring.a), int(spring.b))
    _choose_passes(relaxation, springs, movers, sets)


@routine
def _allowed_stiffness(spring: Spring, energy: float, share: float, cap: float, times_cap: float) -> float:
    """A strand that is strained when it turns very stiff would go off like a bomb. It stiffens by degrees."""
    stretch = spring.length - spring.rest
    error = max(stretch if spring.rope else abs(stretch), TINY)
    gentle = max(2 * TAKE_UP * energy / (error * error), FIRM_PULL * share / error)
    return min(gentle, cap * times_cap / (1 + 2 * RINGING), cap * 0.8 * (1 + STRONGEST_PULL * spring.rest / error))


@routine
def _choose_passes(relaxation: Relaxation, springs: Springs, movers: Movers, sets: Array[int]) -> None:
    """Each structure gets the fewest that its own most demanding strand needs."""
    restraints, hubs = relaxation
    for each in restraints:
        if each.passes:
            root = hubs[find(sets, int(each.a if movers[each.a].inverse_mass > 0 else each.b))]
            root.excess = max(root.excess, each.weight * lightness(springs[each.spring], movers))
    for each in restraints:
        if each.passes:
            excess = hubs[find(sets, int(each.a if movers[each.a].inverse_mass > 0 else each.b))].excess
            while reach(int(each.passes)) < excess * (1 - 1e-9):
                each.passes += 1
            degree = each.passes + 1
            each.centre = math.cosh(RIPPLE / degree)
            each.gain = math.sinh(RIPPLE / degree) / (degree * math.sinh(RIPPLE))
            each.weight *= (1 + each.centre) / excess
    # Relaxed strands may use only their share of each ball's mass: its other strands have the rest.
    for index in range(len(hubs)):
        hubs[index].lightness = movers[index].inverse_mass * movers[index].strands / max(hubs[index].strands, 1)


@routine
def _smooth(relaxation: Relaxation, springs: Springs, movers: Movers, ringing: float) -> None:
    """Leave in each `latest` the tension to apply in place of its `force`."""
    restraints, hubs = relaxation
    passes = 0
    for each in restraints:
        spring = springs[each.spring]
        each.direction = scaled(axis(spring, movers)[0], 1 / spring.length)
        each.taut = 0.0 if spring.rope and spring.length <= spring.rest else 1.0
        each.force = each.latest = each.stiffness * each.taut * (spring.length - spring.rest + ringing * spring.rate)
        each.earlier, each.wanted_before, each.wanted, passes = 0.0, 1.0, each.centre, max(passes, each.passes)
    for done in range(passes):
        for each in restraints:
            hubs[each.a].pushed = hubs[each.b].pushed = 0j
        for each in restraints:
            hubs[each.a].pushed += scaled(each.direction, each.latest * hubs[each.a].lightness)
            hubs[each.b].pushed -= scaled(each.direction, each.latest * hubs[each.b].lightness)
        for each in restraints:
            if done < each.passes:
                overshoot = each.weight * each.taut * dot(hubs[each.a].pushed - hubs[each.b].pushed, each.direction)
                following = 2 * (each.centre * each.latest + each.wanted * each.force - overshoot) - each.earlier
                each.earlier, each.latest = each.latest, following
                each.wanted_before, each.wanted = each.wanted, 2 * each.centre * each.wanted - each.wanted_before
    for each in restraints:
        each.latest *= each.gain


@kernel
def restrain(relaxation: Relaxation, springs: Springs, movers: Movers, settings: StepSettings, h: float) -> None:
    """Kick the balls with the rest of their strands' pull."""
    _smooth(relaxation, springs, movers, RINGING * settings.h)
    for each in relaxation.restraints:
        movers[each.a].restraint = movers[each.b].restraint = 0j
    for each in relaxation.restraints:
        spring = springs[each.spring]
        each.lagged_friction = (
            each.lagged_friction + each.lag_pace * (each.lag_friction * spring.rate - each.lagged_friction)
        ) * each.taut
        strongest = each.cap * (abs(spring.length - spring.rest) + STRONGEST_PULL * spring.rest)
        each.tension = clamp(each.latest, -strongest, strongest) + each.lagged_friction
        if spring.rope:
            each.tension = max(each.tension, 0)
        for end, pull in (movers[each.a], each.tension), (movers[each.b], -each.tension):
            end.restraint += scaled(each.direction, pull * end.inverse_mass)
            end.velocity += scaled(each.direction, pull * end.inverse_mass * h)


@kernel
def store_strands(restraints: Array[Restraint], springs: Springs, movers: Movers, strands: Rows[Strands]) -> None:
    for index in range(len(springs)):
        spring, strand = springs[index], strands[index]
        strand.force, strand.energy, strand.lagged_friction = tension(spring, spring.rate), elastic_energy(spring), 0.0
    for each in restraints:
        spring, strand = springs[each.spring], strands[each.spring]
        stretch = max(spring.length - spring.rest, 0) if spring.rope else spring.length - spring.rest
        strand.force, strand.lagged_friction = strand.force + each.tension, each.lagged_friction
        strand.energy += each.stiffness * stretch * stretch / 2
        if each.tension != 0:
            movers[each.a].held = movers[each.b].held = True


@kernel
def spring_energy(relaxation: Relaxation, springs: Springs, movers: Movers) -> float:
    """Of them all. Relaxation softens quick vibration, which so holds less than each strand's `energy` says."""
    total = 0.0
    for spring in springs:
        total += elastic_energy(spring)
    _smooth(relaxation, springs, movers, 0.0)
    for each in relaxation.restraints:
        total += (springs[each.spring].length - springs[each.spring].rest) * each.latest / 2
    return total
