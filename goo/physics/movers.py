"""A working copy of all that moves, in one array, so that one solver serves whatever meets whatever.

The balls come first, then the ground, then the bodies. So body b is mover `ground + 1 + b`, and NONE is the ground.
An array of accelerations has an entry for each mover, and then one for the turning of each body.
"""

from typing import Annotated, Any

import numpy as np

from goo.compiled import Array, Index, Record, Rows, kernel, routine
from goo.physics.collision.queries import BodyOutline
from goo.physics.table import NONE
from goo.physics.world import UNSTATED, Balls, Bodies
from goo.vectors import rotation, scaled


class Mover(Record):
    """What cannot move has no inverse mass and no velocity. Balls do not spin.

    Each of the first four groups of fields fills one cache line. A substep reads only two of them for most balls.
    """

    position: complex
    velocity: complex
    inverse_mass: float
    base_acceleration: complex  # from gravity and the rules' forces: constant through a tick
    strands: Index  # how many; of a body, its springs
    active: bool
    paired: bool  # with anything, by the broad phase
    shifted: bool  # it has a `shift`
    swept: bool  # it needs continuous collision in this substep

    drift_velocity: complex  # in the latest drift: before the solver, and then after
    course: complex  # the broad phase's pairs hold while it stays within `margin` of origin + course·time
    origin: complex
    margin: float
    radius: float

    spin: float
    inverse_inertia: float
    shift: complex  # a move for this substep, over and above its velocity's
    relaxed_acceleration: complex
    bounce_factor: float  # which strands lower a little
    first_joint: Annotated[int, np.int32]
    constrained: bool  # a contact, a joint or a relaxed strand bears on it
    collides: bool
    near_terrain: bool  # paired with an edge of it, at some time in this tick
    is_goo: bool  # of a body

    normal: complex  # these four as in `Balls`
    touched_body: int
    impact: float
    impact_at: complex
    own_mass: float  # without what rides on it
    friction: float

    bounce: float  # this and the rest matter only for bodies
    angle: float
    turn: complex  # the angle as a unit vector
    shift_angle: float
    origin_angle: float
    drift_spin: float
    base_angular: float  # acceleration
    swing_radius: float  # how far a point of its surface moves for each radian that it turns
    area: float
    inertia: float
    added_inertia: float  # for geometric stiffness
    solid_to: int
    padding: Annotated[Any, (float, (3,))]  # to a whole number of cache lines


Movers = Array[Mover]


@routine
def _load(mover: Mover, position: complex, velocity: complex, force: complex, mass: float, free: bool) -> None:
    mover.position, mover.inverse_mass = position, 1 / mass if free else 0.0
    mover.velocity = mover.drift_velocity = velocity if free else 0j
    mover.base_acceleration, mover.shift, mover.relaxed_acceleration, mover.spin = (
        scaled(force, mover.inverse_mass),
        0j,
        0j,
        0.0,
    )
    mover.constrained, mover.swept, mover.strands, mover.first_joint, mover.bounce_factor = False, False, 0, NONE, 1.0
    mover.near_terrain = mover.shifted = False


@kernel
def load_movers(
    movers: Movers, balls: Rows[Balls], bodies: Rows[Bodies], outlines: Array[BodyOutline], gravity: float
) -> bool:
    """Returns whether any of them has a pending velocity."""
    has_pending = False
    for index in range(len(balls)):
        mover, ball = movers[index], balls[index]
        mass, free = ball.mass + ball.carried_mass, ball.active and not ball.pinned
        _load(mover, ball.position, ball.velocity, ball.force - complex(0, gravity * mass), mass, free)
        mover.radius, mover.active, mover.collides, mover.own_mass = ball.radius, ball.active, ball.collides, ball.mass
        mover.normal, mover.touched_body, mover.impact, mover.impact_at = 0j, NONE, 0.0, 0j
        has_pending |= ball.pending_velocity != 0
    for index in range(len(bodies)):
        mover, body = movers[len(balls) + 1 + index], bodies[index]
        weight = complex(0, gravity * body.mass)
        _load(mover, body.position, body.velocity, body.force - weight, body.mass, body.active)
        mover.radius, mover.active, mover.own_mass, mover.area = body.radius, body.active, body.mass, body.area
        mover.angle, mover.turn, mover.swing_radius = (
            body.angle,
            rotation(body.angle),
            outlines[index].extent - body.radius,
        )
        mover.spin = mover.drift_spin = body.spin if body.active else 0.0
        mover.inverse_inertia = 1 / body.inertia if body.active else 0.0
        mover.base_angular, mover.shift_angle = body.torque * mover.inverse_inertia, 0.0
        mover.friction, mover.bounce, mover.inertia = body.friction, body.bounce, body.inertia
        mover.solid_to, mover.is_goo = body.solid_to, body.ball >= 0
        has_pending |= body.pending_velocity != 0 or body.pending_spin != 0
    return has_pending


def new_movers(count: int) -> Movers:
    """With what is the same for every ball, and for the ground."""
    return Mover.array(count, turn=1, bounce_factor=1, friction=UNSTATED, bounce=UNSTATED, first_joint=NONE)


@kernel
def apply_pending_velocities(movers: Movers, balls: Rows[Balls], bodies: Rows[Bodies]) -> None:
    """Give back the kick that `store_movers` stored apart."""
    for index in range(len(balls)):
        if movers[index].inverse_mass > 0:
            movers[index].velocity += balls[index].pending_velocity
    for index in range(len(bodies)):
        if bodies[index].active:
            movers[len(balls) + 1 + index].velocity += bodies[index].pending_velocity
            movers[len(balls) + 1 + index].spin += bodies[index].pending_spin


@kernel
def store_movers(movers: Movers, balls: Rows[Balls], bodies: Rows[Bodies]) -> None:
    """The solver sees a kick only in the drift that follows it. A stepper's last kick of the tick would so make
    whatever rests on something seem to sink. For those it is stored apart, as a pending velocity."""
    for index in range(len(balls)):
        mover, ball = movers[index], balls[index]
        shown = mover.drift_velocity if mover.constrained else mover.velocity
        ball.position, ball.pending_velocity = mover.position, mover.velocity - shown
        ball.normal, ball.touched_body = mover.normal, mover.touched_body
        ball.impact, ball.impact_at = mover.impact, mover.impact_at
        if ball.active:
            ball.velocity = shown
    for index in range(len(bodies)):
        mover, body = movers[len(balls) + 1 + index], bodies[index]
        shown, spin = (mover.drift_velocity, mover.drift_spin) if mover.constrained else (mover.velocity, mover.spin)
        body.position, body.angle = mover.position, mover.angle
        body.pending_velocity, body.pending_spin = mover.velocity - shown, mover.spin - spin
        if body.active:
            body.velocity, body.spin = shown, spin


@routine
def note_impact(ball: Mover, normal: complex, touched: int, speed: float, at: complex) -> None:
    ball.normal, ball.touched_body = normal, touched
    if speed > ball.impact:
        ball.impact, ball.impact_at = speed, at
