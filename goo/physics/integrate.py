"""Accelerations, and the integration of velocities and positions."""

from goo.compiled import Array, kernel, routine
from goo.physics.collision.broad_phase import leaves_fat_box, margin_left, will_stray
from goo.physics.collision.continuous import MOST_IMPACTS, deflect, first_impact, fitting_radius
from goo.physics.collision.narrow_phase import FAST
from goo.physics.collision.queries import BodyArrays, TerrainArrays
from goo.physics.fields import Fields, field_acceleration, planet_pull, water_acceleration
from goo.physics.movers import Mover, Movers, note_impact
from goo.physics.settings import StepSettings
from goo.physics.solver.constraints import SKIN, SLOP, Constraints, Pair, mix
from goo.physics.solver.contact_solver import slowest_impact
from goo.physics.springs import Springs, add_spring_forces
from goo.physics.table import NONE
from goo.vectors import dot, rotation, scaled

FASTEST = 1e9  # m/s: past this, numbers have run away


@kernel
def accelerate(
    movers: Movers, springs: Springs, drag: float, unmeasured: float, kicked: bool, accelerations: Array[complex]
) -> None:
    """Fill an array of zeros with force over mass. The balls have drifted `unmeasured` seconds since the last time."""
    add_spring_forces(springs, movers, unmeasured, kicked, accelerations)
    bodies = len(accelerations) - len(movers)
    for index in range(len(movers)):
        mover = movers[index]
        pulled = scaled(accelerations[index], mover.inverse_mass)
        accelerations[index] = pulled + mover.base_acceleration - scaled(mover.velocity, drag)
        if index + bodies >= len(movers):
            accelerations[index + bodies] = mover.base_angular - drag * mover.spin


@kernel
def add_fields(
    movers: Movers, fields: Fields, shapes: BodyArrays, settings: StepSettings, accelerations: Array[complex]
) -> None:
    bodies = len(accelerations) - len(movers)
    for index in range(len(movers)):
        mover, body = movers[index], index - len(movers) + bodies
        if mover.inverse_mass > 0:
            accelerations[index] += planet_pull(fields.planets, mover.position)
            if len(fields.forces):
                push, damping = field_acceleration(
                    fields.forces, mover.position, body >= 0 and not mover.is_goo, settings.gravity, settings.h
                )
                accelerations[index] += push - scaled(mover.velocity, damping)
                if body >= 0:
                    accelerations[index + bodies] -= damping * mover.spin
            if len(fields.pools):
                linear, angular = water_acceleration(mover, body, fields, shapes, settings)
                accelerations[index] += linear
                if body >= 0:
                    accelerations[index + bodies] += angular


@kernel
def integrate_velocities(movers: Movers, accelerations: Array[complex], h: float) -> None:
    for index in range(len(movers)):
        _kick(movers[index], accelerations[index], h)
    _kick_spins(movers, accelerations, h)


@routine
def _kick(mover: Mover, acceleration: complex, h: float) -> None:
    if mover.inverse_mass > 0:
        mover.velocity += scaled(acceleration, h)


@routine
def _kick_spins(movers: Movers, accelerations: Array[complex], h: float) -> None:
    bodies = len(accelerations) - len(movers)
    for index in range(len(movers) - bodies, len(movers)):
        if movers[index].inverse_mass > 0:
            movers[index].spin += accelerations[index + bodies].real * h


@kernel
def apply_implicit_drag(movers: Movers, factor: float) -> None:
    for mover in movers:
        mover.velocity, mover.spin = scaled(mover.velocity, factor), mover.spin * factor


@kernel
def begin_drift(
    movers: Movers, ground: int, accelerations: Array[complex], kick: float, elapsed: float, window: float, h: float
) -> tuple[bool, bool]:
    """Kick for `kick` seconds. Returns whether any speed has run away, and whether any mover will leave its fat box.

    The broad phase ran `elapsed` seconds ago, and made the boxes for `window` seconds.
    """
    strayed, sane, per_window = False, True, 1 / window
    for index in range(ground):
        ball = movers[index]
        _kick(ball, accelerations[index], kick)
        ball.drift_velocity, change = ball.velocity, ball.velocity - ball.course
        if ball.paired:
            strayed |= will_stray(ball, ball.margin, elapsed, h)
        else:  # only its velocity moves it, so that is enough to check
            strayed |= not dot(change, change) <= (ball.margin * per_window) ** 2
    _kick_spins(movers, accelerations, kick)
    for index in range(ground + 1, len(movers)):
        body = movers[index]
        _kick(body, accelerations[index], kick)
        strayed |= will_stray(body, margin_left(body, h), elapsed, h) or not abs(body.spin) < FASTEST
    if strayed or elapsed == 0:
        for mover in movers:
            sane &= dot(mover.velocity, mover.velocity) + mover.spin * mover.spin < FASTEST * FASTEST
    return not sane, strayed


@routine
def integrate_positions(
    movers: Movers,
    ground: int,
    constraints: Constraints,
    terrain: TerrainArrays,
    settings: StepSettings,
    elapsed: float,
    h: float,
) -> None:
    """A ball gets continuous collision if it is fast, is pressed into terrain, or was deflected by the solver."""
    for each in constraints:
        if each.pair > Pair.BALL_PART:
            break
        if each.pair == Pair.BALL_PART and each.live and each.b == ground:
            ball = movers[each.a]
            gap = each.gap + dot(scaled(ball.velocity, h) + ball.shift, each.normal)
            ball.swept |= gap < min(each.gap - 1e-6, -2 * SLOP)
    for index in range(ground):
        ball = movers[index]
        if not ball.paired:
            ball.position += scaled(ball.velocity, h)
            continue
        move = scaled(ball.velocity, h) + (ball.shift if ball.shifted else 0j)
        if ball.shifted:
            ball.shift, ball.shifted = 0j, False
        deflection = move - scaled(ball.drift_velocity, h)
        fast = dot(move, move) > (FAST * ball.radius) ** 2
        needs_sweep = ball.swept | fast | (dot(deflection, deflection) > (SKIN + SLOP) ** 2)
        if needs_sweep and (ball.near_terrain or leaves_fat_box(ball, move, elapsed, h)):
            move = _sweep(ball, move, terrain, settings, h)
        ball.position, ball.drift_velocity, ball.swept = ball.position + move, ball.velocity, False
    for index in range(ground + 1, len(movers)):
        body = movers[index]
        body.position += scaled(body.velocity, h) + body.shift
        body.angle += body.spin * h + body.shift_angle
        body.turn, body.shift, body.shift_angle = rotation(body.angle), 0j, 0.0
        body.drift_velocity, body.drift_spin = body.velocity, body.spin


@routine
def _sweep(ball: Mover, move: complex, terrain: TerrainArrays, settings: StepSettings, h: float) -> complex:
    """Cut a move short at the terrain, and slide or bounce with what is left."""
    made, h_left, radius = 0j, h, fitting_radius(terrain, ball.position, ball.radius)
    for _ in range(MOST_IMPACTS):
        share, normal, edge = first_impact(terrain, ball.position + made, move, radius)
        if edge == NONE:
            return made + move
        speed, made = -dot(ball.velocity, normal), made + scaled(move, share)
        surface = terrain.edges[edge]
        friction, bounce = mix(ball, surface.friction, surface.bounce, settings)
        bounce *= ball.bounce_factor if speed > slowest_impact(settings, h) else 0.0
        move, h_left = scaled(move, 1 - share), h_left * (1 - share)
        move = deflect(move, normal, friction, bounce, surface.surface_speed * h_left)
        ball.velocity = deflect(ball.velocity, normal, friction, bounce, surface.surface_speed)
        note_impact(ball, normal, NONE, speed, ball.position + made)
    return made
