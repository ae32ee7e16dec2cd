"""Relaxation: the forces of rods, and of springs too stiff for a substep, smoothed until a substep can carry them.

Plain passes of relaxation (Gauss-Seidel) make a structure stiffer in proportion to their number, and rob it of energy.
These passes treat all strands at once (Jacobi) and are accelerated by Chebyshev's recurrence. Their result is q(B)·f,
where f is the force by the strand's law and B says how far a set of forces would overshoot in one substep. Since
q(0) = 1, forces that balance pass through whole, so sag is exact; since B·q(B) stays under a budget, nothing overshoots
by more than a stepper can bear. The stiffness within reach grows as the square of the passes. As in SHAKE, all passes
keep to the directions at the start of the substep, so nothing spins by itself.
"""

import math
from typing import NamedTuple

from goo.compiled import Array, Index, Record, Rows, kernel, routine
from goo.physics.disjoint_sets import find, unite
from goo.physics.movers import Movers
from goo.physics.settings import FRICTION_BUDGET, LAG_BUDGET, STIFFNESS_BUDGET, StepSettings
from goo.physics.springs import Springs, elastic_energy, inverse_mass_share, stretch, tension
from goo.physics.world import Strands
from goo.vectors import TINY, clamp, dot, scaled

RIPPLE = 1.5  # keeps B·q(B) between 40% and 100% of the budget, where zero would let some shapes of vibration go limp
DAMPING = 0.25  # relaxed strands have friction k·h times this, which quiets vibration too quick to be resolved
STRONGEST_PULL = 0.25  # as a strain at the budget's stiffness. Tension stiffens a strand sideways, beyond relaxation
TAKE_UP = 1.15  # the most by which a relaxed strand's energy grows from one tick to the next without work being done
FIRM_PULL = 100.0  # m/s²: what a relaxed strand may always pull with


class RelaxedSpring(Record):
    """What was taken from a spring: its stiffness, or the part of its friction that is over the budget, or both."""

    spring: Index
    a: Index
    b: Index
    passes: Index  # the same throughout one structure; zero if it has no stiffness to relax
    direction: complex
    taut: float  # 0 for a slack rope, else 1
    force: float  # f, by the strand's law
    earlier: float  # the last two terms of the recurrence
    latest: float
    weight: float  # its factor in B
    centre: float  # cosh(RIPPLE / degree), where the degree is the passes and one
    wanted: float  # cosh(RIPPLE · pass / degree), by a recurrence of its own
    wanted_before: float
    gain: float  # makes q(0) = 1
    stiffness: float
    cap: float  # the stiffness that fits the budget
    excess_friction: float
    lag_pace: float  # the share of the way to excess_friction·rate that the lagged force goes in each substep
    lagged: float
    tension: float


class RelaxedBall(Record):
    acceleration: complex  # from the forces of the latest pass
    strands: int  # that are relaxed
    inverse_mass: float  # of their share of it
    excess: float  # for the root of a structure: how many times its budget the most demanding strand asks for


class Relaxation(NamedTuple):
    strands: Array[RelaxedSpring]
    balls: Array[RelaxedBall]
    sets: Array[int]  # of balls, one for each structure


def is_within_budget(quickest: float, settings: StepSettings) -> bool:
    """Whether `load_relaxation` is sure to leave every spring as it is, given the bound from `load_springs`."""
    stiffness, friction = settings.springk * quickest * settings.h**2, 2 * settings.springkf * quickest * settings.h
    fits = stiffness < STIFFNESS_BUDGET and stiffness + friction < STIFFNESS_BUDGET + FRICTION_BUDGET
    return (fits or not settings.relaxes) and not settings.stiffening


@routine
def reach(passes: int) -> float:
    """How many times its budget a strand may ask for, and still get all of it."""
    return (passes + 1) * math.tanh(RIPPLE / 2) / math.tanh(RIPPLE / (2 * (passes + 1)))


@kernel
def load_relaxation(
    relaxation: Relaxation, springs: Springs, movers: Movers, strands: Rows[Strands], settings: StepSettings
) -> int:
    """Take from each spring whatever is over its budget. There is room for all; returns how many were over."""
    relaxed, balls, sets = relaxation
    for index in range(len(balls)):
        balls[index].strands, balls[index].excess, sets[index] = 0, 1.0, index
    budget = 0.5 if settings.relaxes and settings.stiffening else 1.0  # the rest is kept for `loadstiffen`
    h, count, most = settings.h, 0, reach(settings.iterations) * budget
    for index in range(len(strands)):
        strand, ends, stiffness = strands[index], springs.ends[index], springs.stiffness[index]
        mass = 1 / inverse_mass_share(ends, movers)
        cap, friction_cap = mass * (STIFFNESS_BUDGET / (h * h)), mass * (FRICTION_BUDGET / (2 * h))
        too_stiff = strand.rigid or (settings.relaxes and stiffness > cap * budget)
        spare = 0.0 if too_stiff or budget < 1 else cap - stiffness  # friction may use what stiffness leaves
        too_viscous = springs.friction[index] > friction_cap + spare * (h / 2) and (settings.relaxes or too_stiff)
        springs.headroom[index] = math.inf if budget == 1 else (cap / 2 if too_stiff else cap - stiffness) / 2
        if not (too_stiff or too_viscous):
            continue
        new, count = relaxed[count], count + 1
        new.spring, new.a, new.b, new.cap, new.passes, new.stiffness = index, ends.a, ends.b, cap, 0, 0.0
        new.excess_friction = new.lag_pace = new.lagged = new.tension = 0.0
        movers[ends.a].bounce_factor = movers[ends.b].bounce_factor = 1 - STIFFNESS_BUDGET / 6
        if too_viscous:
            # The excess acts through a stiff spring (a Maxwell element): a few substeps late, whole, and stable.
            series = h * (cap * (LAG_BUDGET / STIFFNESS_BUDGET) + spare)
            new.excess_friction, springs.friction[index] = springs.friction[index] - friction_cap, friction_cap
            new.lag_pace, new.lagged = series / (series + new.excess_friction), strand.lagged_friction
        if too_stiff:
            allowed = _allowed_stiffness(abs(stretch(springs, index)), strand.rest, strand.energy, mass, cap, most)
            new.stiffness, new.passes = allowed if strand.rigid else min(stiffness, allowed), 1
            new.weight = new.stiffness * (1 + 2 * DAMPING) * h * h / (budget * STIFFNESS_BUDGET)
            springs.stiffness[index] = 0.0
            balls[ends.a].strands += 1
            balls[ends.b].strands += 1
            if movers[ends.a].inverse_mass > 0 and movers[ends.b].inverse_mass > 0:
                unite(sets, int(ends.a), int(ends.b))
    _choose_passes(Relaxation(relaxed[:count], balls, sets), springs, movers)
    return count


@routine
def _allowed_stiffness(error: float, rest: float, energy: float, mass: float, cap: float, times_cap: float) -> float:
    """A strand that is strained when it turns very stiff would go off like a bomb. It stiffens by degrees."""
    error = max(error, TINY)
    gentle = max(2 * TAKE_UP * energy / (error * error), FIRM_PULL * mass / error)
    return min(gentle, cap * times_cap / (1 + 2 * DAMPING), cap * 0.8 * (1 + STRONGEST_PULL * rest / error))


@routine
def _choose_passes(relaxation: Relaxation, springs: Springs, movers: Movers) -> None:
    """Each structure gets the fewest that its own most demanding strand needs."""
    relaxed, balls, sets = relaxation
    for each in relaxed:
        if each.passes:
            root = balls[find(sets, int(each.a if movers[each.a].inverse_mass > 0 else each.b))]
            root.excess = max(root.excess, each.weight * inverse_mass_share(springs.ends[each.spring], movers))
    for each in relaxed:
        if each.passes:
            excess = balls[find(sets, int(each.a if movers[each.a].inverse_mass > 0 else each.b))].excess
            while reach(int(each.passes)) < excess * (1 - 1e-9):
                each.passes += 1
            degree = each.passes + 1
            each.centre = math.cosh(RIPPLE / degree)
            each.gain = math.sinh(RIPPLE / degree) / (degree * math.sinh(RIPPLE))
            each.weight *= (1 + each.centre) / excess
    # Relaxed strands may use only their share of each ball's mass: its other strands have the rest.
    for index in range(len(balls)):
        balls[index].inverse_mass = movers[index].inverse_mass * movers[index].strands / max(balls[index].strands, 1)


@routine
def _smooth(relaxation: Relaxation, springs: Springs, damping: float) -> None:
    """Leave in each `latest` the tension to apply in place of its `force`."""
    relaxed, balls, _ = relaxation
    passes = 0
    for each in relaxed:
        length, rest = springs.length[each.spring], springs.rest[each.spring]
        each.direction = scaled(springs.span[each.spring], 1 / length)
        each.taut = 0.0 if springs.rope[each.spring] and length <= rest else 1.0
        each.force = each.latest = each.stiffness * each.taut * (length - rest + damping * springs.rate[each.spring])
        each.earlier, each.wanted_before, each.wanted, passes = 0.0, 1.0, each.centre, max(passes, each.passes)
    for done in range(passes):
        for each in relaxed:
            balls[each.a].acceleration = balls[each.b].acceleration = 0j
        for each in relaxed:
            balls[each.a].acceleration += scaled(each.direction, each.latest * balls[each.a].inverse_mass)
            balls[each.b].acceleration -= scaled(each.direction, each.latest * balls[each.b].inverse_mass)
        for each in relaxed:
            if done < each.passes:
                closing = dot(balls[each.a].acceleration - balls[each.b].acceleration, each.direction)
                overshoot = each.weight * each.taut * closing
                following = 2 * (each.centre * each.latest + each.wanted * each.force - overshoot) - each.earlier
                each.earlier, each.latest = each.latest, following
                each.wanted_before, each.wanted = each.wanted, 2 * each.centre * each.wanted - each.wanted_before
    for each in relaxed:
        each.latest *= each.gain


@kernel
def relax(relaxation: Relaxation, springs: Springs, movers: Movers, settings: StepSettings, h: float) -> None:
    """Kick the balls with the rest of their strands' pull."""
    _smooth(relaxation, springs, DAMPING * settings.h)
    for each in relaxation.strands:
        movers[each.a].relaxed_acceleration = movers[each.b].relaxed_acceleration = 0j
    for each in relaxation.strands:
        length, rest, rate = springs.length[each.spring], springs.rest[each.spring], springs.rate[each.spring]
        each.lagged = (each.lagged + each.lag_pace * (each.excess_friction * rate - each.lagged)) * each.taut
        strongest = each.cap * (abs(length - rest) + STRONGEST_PULL * rest)
        each.tension = clamp(each.latest, -strongest, strongest) + each.lagged
        if springs.rope[each.spring]:
            each.tension = max(each.tension, 0)
        for end, pull in (movers[each.a], each.tension), (movers[each.b], -each.tension):
            end.relaxed_acceleration += scaled(each.direction, pull * end.inverse_mass)
            end.velocity += scaled(each.direction, pull * end.inverse_mass * h)


@kernel
def store_strands(relaxed: Array[RelaxedSpring], springs: Springs, movers: Movers, strands: Rows[Strands]) -> None:
    for index in range(len(strands)):
        strand = strands[index]
        strand.force, strand.energy = tension(springs, index, springs.rate[index]), elastic_energy(springs, index)
        strand.lagged_friction = 0.0
    for each in relaxed:
        strand, excess = strands[each.spring], stretch(springs, int(each.spring))
        strand.force, strand.lagged_friction = strand.force + each.tension, each.lagged
        strand.energy += each.stiffness * excess * excess / 2
        if each.tension != 0:
            movers[each.a].constrained = movers[each.b].constrained = True


@kernel
def spring_energy(relaxation: Relaxation, springs: Springs) -> float:
    """Of them all. Relaxation softens quick vibration, which so holds less than each strand's `energy` says."""
    total = 0.0
    for index in range(len(springs.ends)):
        total += elastic_energy(springs, index)
    _smooth(relaxation, springs, 0.0)
    for each in relaxation.strands:
        total += (springs.length[each.spring] - springs.rest[each.spring]) * each.latest / 2
    return total
