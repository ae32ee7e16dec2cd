"""Sequential impulses (projected Gauss-Seidel), in the stages that `solve_islands` lists.

Constraints act on velocities and never push overlap apart, which would fling things. That is done to positions alone.
"""

import math

from goo.compiled import Array, Index, Record, inlined, routine
from goo.physics.movers import Mover, Movers, note_impact
from goo.physics.settings import StepSettings
from goo.physics.solver.constraints import (
    SLOP,
    Constraint,
    Constraints,
    Pair,
    apply_impulse,
    driven_velocity,
    relative_velocity,
    set_masses,
)
from goo.physics.solver.direct import Direct, solve_directly
from goo.physics.solver.islands import Islands, IslandSystem, system_of
from goo.variables import TICK
from goo.vectors import TINY, clamp, dot, in_frame, norm, scaled

SETTLED = 1e-4  # m/s: a pass that changes less than this is the last
LANES = 4  # in which a large island is solved
DIRECT_EVERY = 4  # passes
IMPACT_EFFORT = 6  # times the passes, for an impact in an island with no more constraints than these:
FEW_BALLS, FEW_WITH_BODIES = 16, 300
TALL = 4.0  # bodies in a stack
UNBOUNDED = -1e30  # as a target: any approach will do
BALL_SLOP = 0.005  # overlap that is left alone between balls, which lie in deep heaps
PIN_SLOP = 0.0005
CORRECTION_SPEED = 0.25  # m/s at which overlap is undone...
CORRECTION_RATE = 5.0  # ...and this many times the overlap each second


class SavedVelocity(Record):
    """A mover's velocity, kept while the solver tries something."""

    velocity: complex
    spin: float
    delay: float  # seconds until its first impact


@routine
def slowest_impact(settings: StepSettings, h: float) -> float:
    """The restitution threshold, in m/s. Nothing slower bounces, so that gravity alone cannot keep a thing hopping."""
    return max(0.1, 4 * h * abs(settings.gravity))


@routine
def solve_islands(
    found: Islands,
    count: int,
    constraints: Constraints,
    movers: Movers,
    ground: int,
    direct: Direct,
    saved: Array[SavedVelocity],
    accelerations: Array[complex],
    settings: StepSettings,
    h: float,
    last_h: float,
    corrects: bool,
) -> None:
    """For a substep of h seconds that follows one of `last_h`. Positions are corrected only if it `corrects`."""
    islands, passes = found.islands[:count], settings.iterations
    for island in islands:
        if island.jointed:
            add_geometric_stiffness(system_of(found, island, constraints, movers, ground), h * h / last_h)

    slowest, impacts = slowest_impact(settings, h), False
    for each in constraints:
        if each.live:
            impacts |= prepare(each, movers, slowest, 1 / h)
            warm_start(each, movers, h / last_h)

    for island in islands:
        if island.stop == island.first + 1 and not island.bodies:  # a ball's two rows are independent: one pass does
            _solve_constraint(constraints, found.order[island.first], movers, 1.0, SETTLED)
        else:
            solve(system_of(found, island, constraints, movers, ground), direct, passes, SETTLED, 1.0)

    if impacts or corrects:
        for island in islands:
            order = found.order[island.first : island.stop]
            bounces = impacts and _has_impact(constraints, order)
            displaced = corrects and _is_displaced(constraints, order)
            if bounces or displaced:
                system = system_of(found, island, constraints, movers, ground)
                if bounces:
                    effort = IMPACT_EFFORT if len(order) <= (FEW_WITH_BODIES if island.bodies else FEW_BALLS) else 1
                    apply_restitution(system, direct, saved, accelerations, passes * effort, h)
                if displaced:
                    correct_positions(system, direct, saved, 2 * passes)


@routine
def add_geometric_stiffness(system: IslandSystem, scale: float) -> None:
    """A force F at an arm r turns a body back like a spring of F·r, which no row knows of. On a light link of a
    loaded chain that is too stiff for a substep, so it is taken implicitly, as an inertia h²·F·r."""
    for member in system.members:
        system.movers[member].added_inertia = 0.0
    for index in system.order:
        pin = system.constraints[index]
        pin.normal_mass = 0.0  # to be worked out anew, with the new inertias
        if pin.pair <= Pair.JOINT and pin.normal != 0:
            system.movers[pin.a].added_inertia += norm(pin.impulse) * norm(pin.lever_a) * scale
            system.movers[pin.b].added_inertia += norm(pin.impulse) * norm(pin.lever_b) * scale
    for member in system.members:
        if member > system.ground:
            body = system.movers[member]
            body.inverse_inertia = 1 / max(body.inertia, body.added_inertia)
            body.spin *= body.inertia * body.inverse_inertia


@inlined
def prepare(each: Constraint, movers: Movers, slowest: float, per_h: float) -> bool:
    """A speculative contact may close its gap in this substep and no more.

    Returns whether it is an impact, which is given no target until `apply_restitution`.
    """
    if each.normal_mass == 0:
        set_masses(each, movers)
    if each.pair != Pair.JOINT:
        fresh = (each.impulse.real == 0) & (not each.is_impact)
        each.is_impact = fresh & (each.approach > max(slowest, each.gap * per_h))
        each.target = complex(UNBOUNDED if each.is_impact else max(each.gap, 0.0) * -per_h, -each.surface_speed)
        if each.pair == Pair.LIMIT:
            each.target += each.bias
    return each.is_impact


@inlined
def warm_start(each: Constraint, movers: Movers, factor: float) -> None:
    """Begin with the force of the last substep, so that what is at rest needs one pass."""
    each.impulse = scaled(each.impulse, factor)
    apply_impulse(each, movers, each.impulse)


@routine
def solve(system: IslandSystem, direct: Direct, passes: int, tolerance: float, friction: float) -> None:
    """Change the velocities until each constraint has its target, or is parting or slipping. `friction` is a factor."""
    constraints, order, movers = system[:3]
    tolerance *= system.precision
    # Neighbours in the order share a mover, so each waits for the last. Taking a large island in several lanes at once
    # gives the processor independent work, much as graph colouring does.
    stride = len(order) if len(order) < 4 * LANES else (len(order) + LANES - 1) // LANES
    for done in range(1, passes + 1):
        settled = True
        for start in range(stride):
            place = start
            while place < len(order):
                settled &= _solve_constraint(constraints, order[place], movers, friction, tolerance)
                place += stride
        if settled:
            return
        # After the second pass and every fourth from there, if another is to follow; with only one or two, at the end.
        if system.direct and done % DIRECT_EVERY == min(passes, 2) and (done < passes or passes <= 2):
            solve_directly(direct, system, friction)


@inlined
def _solve_constraint(constraints: Constraints, index: int, movers: Movers, friction: float, tolerance: float) -> bool:
    """The accumulated impulse is clamped, not each step of it. Returns whether it was right already."""
    each = constraints[index]
    if each.pair == Pair.BALLS:
        return _solve_balls(each, movers[each.a], movers[each.b], friction, tolerance)
    if each.pair == Pair.STRAND_CORNER and index + 1 < len(constraints):
        _solve_block(each, constraints[index + 1], movers)
    error, before = each.target - relative_velocity(each, movers), each.impulse
    along = max(before.real + error.real * each.normal_mass, each.min_impulse)
    slip = error.imag - (along - before.real) * each.coupling
    limit = friction * each.friction * along + each.fixed_friction
    across = clamp(before.imag + slip * each.tangent_mass, -limit, limit)
    each.impulse = complex(along, across)
    change = each.impulse - before
    apply_impulse(each, movers, change)
    return (abs(change.real) <= tolerance * each.normal_mass) & (abs(change.imag) <= tolerance * each.tangent_mass)


@inlined
def _solve_balls(each: Constraint, a: Mover, b: Mover, friction: float, tolerance: float) -> bool:
    """The same, shortened for the commonest contact: nothing turns and both rows have the same mass."""
    error, before, mass = each.target - in_frame(a.velocity - b.velocity, each.normal), each.impulse, each.normal_mass
    along = max(before.real + error.real * mass, 0.0)
    limit = friction * each.friction * along
    impulse = complex(along, clamp(before.imag + error.imag * mass, -limit, limit))
    change = impulse - before
    push = change * each.normal
    a.velocity, b.velocity = a.velocity + scaled(push, a.inverse_mass), b.velocity - scaled(push, b.inverse_mass)
    each.impulse = impulse
    return max(abs(change.real), abs(change.imag)) <= tolerance * mass


@routine
def _solve_block(one: Constraint, other: Constraint, movers: Movers) -> None:
    """A block solver, for a strand on the two corners of a thin post. In turn, one would take all the load."""
    if not (other.live and (other.pair, other.one, other.b) == (one.pair, one.one, one.b)):
        return
    a, b, c = movers[one.a], movers[one.b], movers[one.c]
    linear = a.inverse_mass * (1 - one.share) * (1 - other.share) + c.inverse_mass * one.share * other.share
    shared = (linear + b.inverse_mass) * dot(one.normal, other.normal)
    shared += one.lever_b.real * other.lever_b.real * b.inverse_inertia
    first = (one.target - relative_velocity(one, movers)).real * one.normal_mass
    second = (other.target - relative_velocity(other, movers)).real * other.normal_mass
    determinant = 1 - shared * shared * one.normal_mass * other.normal_mass
    first, second = first - shared * one.normal_mass * second, second - shared * other.normal_mass * first
    first, second = first / determinant, second / determinant
    if determinant > 1e-9 and min(one.impulse.real + first, other.impulse.real + second) > 0:
        for each, change in (one, first), (other, second):
            each.impulse += change
            apply_impulse(each, movers, complex(change, 0))


@routine
def apply_restitution(
    system: IslandSystem,
    direct: Direct,
    saved: Array[SavedVelocity],
    accelerations: Array[complex],
    passes: int,
    h: float,
) -> None:
    """Solve again with the impacts, by Newton's law of restitution. Their impulses are not kept for warm starting."""
    constraints, order, movers, members, ground = system[:5]
    _save_velocities(system, saved)
    for index in order:
        each = constraints[index]
        each.saved_impulse = each.impulse
        if not each.is_impact:
            continue
        # The approach is measured after the other constraints have acted, or a bounce could give more than it took.
        each.approach, gap = -relative_velocity(each, movers).real, max(each.gap, 0.0)
        each.is_impact, parting = each.approach * h > gap, -gap / h
        if each.is_impact:
            # Velocities are those of mid-substep. Allow for the acceleration between then and the impact, both ways.
            a, delay = movers[each.a], gap / each.approach
            speed = each.approach - _parting_acceleration(each, movers, ground, accelerations) * (2 * delay - h)
            parting = each.bounce * a.bounce_factor * clamp(speed, 0.0, 2 * each.approach)
            for end in each.a, each.b, each.c:
                saved[end].delay = min(saved[end].delay, delay)
            if each.pair == Pair.BALL_PART:
                note_impact(a, each.normal, each.b - ground - 1, each.approach, a.position + scaled(a.velocity, delay))
        each.target = complex(parting, each.target.imag)
    solve(system, direct, passes, 10 * SETTLED, 1.0)

    work = 0.0  # of motors, conveyors and kinematic bodies
    for index in order:
        each = constraints[index]
        if each.pair != Pair.JOINT or each.second:
            work += max((each.impulse - each.saved_impulse).imag * each.target.imag, 0.0)
        work -= dot(each.impulse - each.saved_impulse, driven_velocity(each, movers, ground))
        each.impulse = each.saved_impulse
    share = _share_without_gain(system, saved, accelerations, work, h)
    for member in members:
        mover, before = movers[member], saved[member]
        change, turn = scaled(mover.velocity - before.velocity, share), (mover.spin - before.spin) * share
        mover.velocity, mover.spin = before.velocity + change, before.spin + turn
        if before.delay < math.inf:  # it keeps its old velocity up to the moment of impact
            mover.shift, mover.shift_angle = scaled(change, -before.delay), -turn * before.delay
            mover.shifted = True


@routine
def _share_without_gain(
    system: IslandSystem, saved: Array[SavedVelocity], accelerations: Array[complex], work: float, h: float
) -> float:
    """With friction or several bodies, Newton's law can make energy. Returns a share of the blow that makes none.

    A share s of it changes the energy by s·linear + s²·quadratic. Besides the kinetic part, a change of velocity Δv
    that comes after a delay, and not in mid-substep, adds the potential m·a·Δv·(delay - h/2).
    """
    linear, quadratic, potential = -work, 0.0, 0.0
    for member in system.members:
        mover, before = system.movers[member], saved[member]
        change, lateness = mover.velocity - before.velocity, (before.delay if before.delay < math.inf else 0.0) - h / 2
        momentum = scaled(change, 1 / mover.inverse_mass)
        linear, quadratic = linear + dot(before.velocity, momentum), quadratic + dot(change, momentum) / 2
        potential += dot(accelerations[member] + mover.relaxed_acceleration, momentum) * lateness
        if member > system.ground:
            moment = (mover.spin - before.spin) / mover.inverse_inertia
            linear, quadratic = linear + before.spin * moment, quadratic + (mover.spin - before.spin) * moment / 2
    if quadratic <= max(-linear - potential, TINY):
        return 1.0
    # It is never less than what stops the approach.
    return clamp(max(-linear - potential, -linear / 2) / quadratic, 0.0, 1.0)


@routine
def _parting_acceleration(each: Constraint, movers: Movers, ground: int, accelerations: Array[complex]) -> float:
    own = accelerations[each.a] + movers[each.a].relaxed_acceleration
    if each.pair == Pair.STRAND_CORNER:
        own += scaled(accelerations[each.c] + movers[each.c].relaxed_acceleration - own, each.share)
    parting = dot(own - accelerations[each.b] - movers[each.b].relaxed_acceleration, each.normal)
    for end, lever in (each.a, each.lever_a.real), (each.b, -each.lever_b.real):
        if end > ground:
            parting += lever * accelerations[len(movers) + end - ground - 1].real
    return parting


@routine
def _save_velocities(system: IslandSystem, saved: Array[SavedVelocity]) -> None:
    for member in system.members:
        mover = system.movers[member]
        saved[member].velocity, saved[member].spin, saved[member].delay = mover.velocity, mover.spin, math.inf


@routine
def correct_positions(system: IslandSystem, direct: Direct, saved: Array[SavedVelocity], passes: int) -> None:
    """Split impulses: the moves that undo overlap and draw pins together are solved for as if they were velocities."""
    constraints, order, movers, members = system[:4]
    _save_velocities(system, saved)
    for member in members:
        movers[member].velocity, movers[member].spin = 0j, 0.0
    for index in order:
        each = constraints[index]
        each.saved_impulse, each.impulse = each.impulse, 0j
        if each.pair == Pair.JOINT:
            each.target, each.fixed_friction = -each.position_error, 0.0 if each.second else math.inf
        else:
            overlap = max(-each.gap - _slop(each), 0.0) - max(each.gap, 0.0)
            each.target = complex(min(overlap, TICK * (CORRECTION_SPEED + CORRECTION_RATE * abs(each.gap))), 0)
        driven = driven_velocity(each, movers, system.ground)  # such a body is no member, and has kept its velocity
        if driven != 0:
            each.target += driven
    # Friction is off, so that nothing jams, except in a tall stack: its layers would creep sideways until it fell.
    solve(system, direct, passes, SLOP / 20, 1.0 if system.precision < TALL**-2 else 0.0)
    for index in order:
        constraints[index].impulse = constraints[index].saved_impulse
    for member in members:
        mover = movers[member]
        mover.shift, mover.shift_angle = mover.shift + mover.velocity, mover.shift_angle + mover.spin
        mover.velocity, mover.spin, mover.shifted = saved[member].velocity, saved[member].spin, True


@routine
def _has_impact(constraints: Constraints, order: Array[Index]) -> bool:
    for index in order:  # noqa: SIM110 (numba compiles no generator expression)
        if constraints[index].is_impact:
            return True
    return False


@routine
def _is_displaced(constraints: Constraints, order: Array[Index]) -> bool:
    for index in order:
        each = constraints[index]
        if norm(each.position_error) > PIN_SLOP if each.pair == Pair.JOINT else each.gap < -1.25 * _slop(each):
            return True
    return False


@routine
def _slop(contact: Constraint) -> float:
    return BALL_SLOP if contact.pair == Pair.BALLS else SLOP
