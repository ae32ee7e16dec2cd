"""Contacts, pins and motors in one form, and the keys by which one tick warm starts the next."""

import math
from typing import Annotated, Any, NamedTuple

import numpy as np

from goo.compiled import Array, Index, Record, Rows, inlined, kernel, routine
from goo.physics.collision.queries import Edge
from goo.physics.geometry.convex import Colliders
from goo.physics.joints import holds
from goo.physics.movers import Mover, Movers
from goo.physics.settings import StepSettings
from goo.physics.springs import Ends
from goo.physics.table import NONE, Code
from goo.physics.world import Balls, Bodies, Contacts, Hinges, Joints, JointType
from goo.vectors import TINY, dot, in_frame, scaled

SKIN = 0.002  # things this close are touching
SLOP = 0.001  # overlap that is left alone, so that what rests keeps touching


class Pair(Code):
    """What meets what. Constraints are kept, and solved, in this order."""

    LIMIT = -1  # of a joint's travel
    JOINT = 0  # with one constraint or two. A motor is in the second
    BURIED_PART = 1  # its middle is inside terrain, where one-sided edges cannot see it
    BURIED_BALL = 2
    PARTS = 3  # with two constraints, unless one of them is round
    BALL_PART = 4
    STRAND_CORNER = 5
    BALLS = 6


class Constraint(Record):
    """Two rows of the Jacobian. The real part of each complex field is along the normal, and the imaginary across it.

    The impulse along the normal is at least `min_impulse`. That across it is at most friction times that, plus
    `fixed_friction`. So a pin has no bounds, and a motor is fixed friction, with levers and no normal.
    """

    a: Index
    b: Index
    c: Index  # if a is one end of a strand, the other; else a again
    pair: Annotated[int, np.int8]
    live: bool  # it may carry load in this substep
    is_impact: bool
    second: bool  # of its pair's two constraints
    normal: complex  # from b to a
    impulse: complex  # accumulated in this substep
    gap: float
    approach: float  # the speed at which the gap was closing, before the solver
    target: complex  # the relative velocity that it aims for
    normal_mass: float  # the effective mass; zero until it is worked out for the present levers
    tangent_mass: float
    friction: float
    surface_speed: float  # of b, clockwise round it: the friction row aims for this, and not for rest

    # The passes of the solver need none of the rest for a contact between two balls.
    lever_a: complex  # the Jacobian's angular part: relative velocity for each unit of a's spin
    lever_b: complex
    coupling: float  # velocity across for each unit of impulse along
    min_impulse: float
    fixed_friction: float
    share: float  # for a point on a strand: how much of the load c bears
    one: Index  # the joint, ball, part or strand...
    other: Index  # ...and the ball, part or vertex that it meets
    bounce: float
    position_error: complex  # between a pin's two points
    saved_impulse: complex  # for warm starting, while `impulse` serves an impact or a correction
    bias: float  # added to a limit's target
    padding: Annotated[Any, (float, (11,))]  # to an odd number of cache lines, which spreads them over the cache's sets


Constraints = Array[Constraint]


class Joint(Record):
    """A row of `Joints`, a hinge, or a ball's anchor."""

    type: int
    a: int
    b: int
    anchor_a: complex
    anchor_b: complex
    axis: complex
    low: float
    high: float
    speed: float
    effort: float  # the most torque or force that its motor gives
    following: int  # a's next joint, in a linked list from its `first_joint`


class Features(NamedTuple):
    """All the things that a key can name."""

    movers: Movers
    ground: int  # its index in the movers
    strands: Array[Ends]
    joints: Array[Joint]
    colliders: Colliders


@routine
def add_key(keys: Array[int], count: int, pair: int, one: int, other: int, constraints: int) -> int:
    """Returns the new count, which goes on growing when the array is full, to say how much room is needed."""
    for second in range(constraints):
        if count < len(keys):
            keys[count] = key_of(pair, one, other, second)
        count += 1
    return count


@routine
def key_of(pair: int, one: int, other: int, second: int) -> int:
    """A contact's identity from one tick to the next, as Box2D's feature id is."""
    return (pair << 60) + (one << 30) + (other << 1) + second


@kernel
def load_joints(
    features: Features,
    rows: Rows[Joints],
    hinges: Rows[Hinges],
    balls: Rows[Balls],
    bodies: Rows[Bodies],
    keys: Array[int],
) -> int:
    """From the table, the hinges and the anchors. Adds their keys, and returns how many those are."""
    movers, joints, first_body, count, used = features.movers, features.joints, features.ground + 1, 0, 0
    for row in rows:
        new, count = joints[count], count + 1
        new.a, new.anchor_a, new.b, new.anchor_b = first_body + row.body, row.at, first_body + row.other, row.other_at
        new.axis, new.low, new.high, new.speed, new.effort = row.axis, row.low, row.high, row.speed, row.force
        new.type = row.type if holds(row, movers, features.ground) else NONE
    for hinge in hinges:
        if bodies[hinge.body].active and (hinge.other == NONE or bodies[hinge.other].active):
            new, count = joints[count], count + 1
            new.a, new.anchor_a, new.b = first_body + hinge.body, hinge.at, first_body + hinge.other
            new.anchor_b, new.speed, new.effort, new.type = (
                hinge.other_at,
                hinge.speed,
                hinge.torque,
                JointType.PIN.value,
            )
    for index in range(len(balls) if len(bodies) else 0):
        ball = balls[index]
        if ball.anchor != NONE and ball.active and bodies[ball.anchor].active:
            new, count = joints[count], count + 1
            new.a, new.anchor_a, new.effort, new.type = index, 0j, 0.0, JointType.PIN.value
            new.b, new.anchor_b = first_body + ball.anchor, ball.anchor_at
    for index in range(count):
        movers[joints[index].a].first_joint = NONE
    for index in range(count):
        joint = joints[index]
        moves = movers[joint.a].inverse_mass + movers[joint.b].inverse_mass > 0
        slides = joint.type == JointType.SLIDER
        if slides or joint.type == JointType.PIN:
            joint.following, movers[joint.a].first_joint = movers[joint.a].first_joint, index
            used = add_key(keys, used, Pair.JOINT.value, index, 0, moves * (2 if slides or joint.effort > 0 else 1))
        limits = 2 if slides or joint.type == JointType.SWING else int(joint.type == JointType.ROPE)
        used = add_key(keys, used, Pair.LIMIT.value, index, 0, moves * limits)
    return used


@routine
def is_joined(features: Features, a: int, b: int) -> bool:
    """Whether a is hinged or anchored to b, or slides on it."""
    joint = features.movers[a].first_joint
    while joint != NONE and features.joints[joint].b != b:
        joint = features.joints[joint].following
    return joint != NONE


@kernel
def create_constraints(
    constraints: Constraints,
    keys: Array[int],
    features: Features,
    edges: Array[Edge],
    earlier: Rows[Contacts],
    scale: float,
    settings: StepSettings,
) -> None:
    """One for each key. Both lists ascend, so one walk along them finds each one's impulse to warm start."""
    movers, parts, first_body, recalled = features.movers, features.colliders.parts, features.ground + 1, 0
    for index in range(len(constraints)):
        new, key = constraints[index], keys[index]
        pair, one, other, part = key >> 60, (key >> 30) & (2**30 - 1), (key >> 1) & (2**29 - 1), NONE
        a, b = one, features.ground
        if pair == Pair.BALLS:
            b = other
        elif pair <= Pair.JOINT:
            a, b = features.joints[one].a, features.joints[one].b
        elif pair == Pair.STRAND_CORNER:
            a, part = features.strands[one].a, features.colliders.vertices[other].part
        elif pair != Pair.BURIED_BALL:
            a = one if pair == Pair.BALL_PART else first_body + parts[one].body
            part = NONE if pair == Pair.BURIED_PART else other
        if part != NONE:
            b = first_body + parts[part].body
        new.a, new.b, new.pair, new.one, new.other, new.second = a, b, pair, one, other, key & 1 == 1
        new.c = features.strands[one].b if pair == Pair.STRAND_CORNER else new.a
        movers[new.a].paired = movers[new.b].paired = movers[new.c].paired = True
        new.live, new.normal_mass, new.impulse, new.is_impact, new.surface_speed = False, 0.0, 0j, False, 0.0
        if pair == Pair.BALLS:
            new.friction, new.bounce = settings.friction, settings.bounce
        else:
            new.min_impulse, new.fixed_friction, new.share, new.position_error = 0.0, 0.0, 0.0, 0j
            friction, bounce = movers[b].friction, movers[b].bounce
            if 0 <= part < len(edges):
                friction, bounce = edges[part].friction, edges[part].bounce
                new.surface_speed, movers[a].near_terrain = edges[part].surface_speed, True
            new.friction, new.bounce = mix(movers[a], friction, bounce, settings)

        while recalled < len(earlier) and earlier[recalled].key < key:
            recalled += 1
        if recalled < len(earlier) and earlier[recalled].key == key:
            new.impulse, new.is_impact = scaled(earlier[recalled].force, scale), earlier[recalled].is_impact


@routine
def mix(mover: Mover, friction: float, bounce: float, settings: StepSettings) -> tuple[float, float]:
    """What a surface states wins over the variable. Two frictions give their geometric mean, two bounces the larger."""
    both_stated = min(mover.friction, friction) >= 0
    friction = math.sqrt(mover.friction * friction) if both_stated else max(mover.friction, friction)
    bounce = max(mover.bounce, bounce)
    return settings.friction if friction < 0 else friction, settings.bounce if bounce < 0 else bounce


@routine
def is_loaded(constraint: Constraint) -> bool:
    return constraint.live and (constraint.impulse != 0 or constraint.is_impact)


@kernel
def store_contacts(constraints: Constraints, movers: Movers, contacts: Rows[Contacts], scale: float) -> int:
    """Fills the first rows, with each impulse times the scale, and returns how many."""
    count = 0
    for each in constraints:
        if is_loaded(each):
            row, a, count = contacts[count], movers[each.a], count + 1
            row.key = key_of(int(each.pair), int(each.one), int(each.other), int(each.second))
            row.force, row.normal, row.is_impact = scaled(each.impulse, scale), each.normal, each.is_impact
            row.at = a.position - (a.radius if each.pair == Pair.BALLS else 1j * each.lever_a) * each.normal
    return count


@kernel
def note_touches(constraints: Constraints, movers: Movers, ground: int) -> int:
    """Tell each mover whether it is constrained, and each ball the surface that bears most of it.

    Returns how many constraints bear load.
    """
    loaded, ball, most = 0, NONE, 0.0
    for each in constraints:
        if is_loaded(each):
            loaded += 1
            movers[each.a].constrained = movers[each.b].constrained = movers[each.c].constrained = True
        on_surface = each.pair == Pair.BALL_PART or each.pair == Pair.BURIED_BALL
        if on_surface and each.live and each.gap < SKIN and (each.a != ball or each.impulse.real >= most):
            ball, most = each.a, each.impulse.real
            movers[ball].normal, movers[ball].touched_body = each.normal, each.b - ground - 1
    return loaded


@routine
def set_contact(constraint: Constraint, normal: complex, gap: float, arm_a: complex, arm_b: complex) -> None:
    """The arms run from each mover's centre to the point of contact."""
    constraint.normal, constraint.gap, constraint.normal_mass = normal, gap, 0.0
    constraint.lever_a, constraint.lever_b = 1j * in_frame(arm_a, normal), 1j * in_frame(arm_b, normal)


@inlined
def relative_velocity(constraint: Constraint, movers: Movers) -> complex:
    a, b = movers[constraint.a], movers[constraint.b]
    velocity = a.velocity - b.velocity
    if constraint.pair == Pair.BALLS:
        return in_frame(velocity, constraint.normal)
    if constraint.share > 0:
        velocity += scaled(movers[constraint.c].velocity - a.velocity, constraint.share)
    turning = scaled(constraint.lever_a, a.spin) - scaled(constraint.lever_b, b.spin)
    return in_frame(velocity, constraint.normal) + turning


@routine
def driven_velocity(constraint: Constraint, movers: Movers, ground: int) -> complex:
    """The part of the relative velocity that is due to kinematic bodies."""
    total = 0j
    for end, lever, sign in (constraint.a, constraint.lever_a, 1.0), (constraint.b, constraint.lever_b, -1.0):
        body = movers[end]
        if end > ground and body.inverse_mass == 0:
            total += scaled(in_frame(body.velocity, constraint.normal) + scaled(lever, body.spin), sign)
    return total


@inlined
def apply_impulse(constraint: Constraint, movers: Movers, impulse: complex) -> None:
    a, b, push = movers[constraint.a], movers[constraint.b], impulse * constraint.normal
    a.velocity += scaled(push, a.inverse_mass)
    if b.inverse_mass > 0:
        b.velocity -= scaled(push, b.inverse_mass)
        if constraint.pair == Pair.BALLS:
            return
        b.spin -= dot(constraint.lever_b, impulse) * b.inverse_inertia
    elif constraint.pair == Pair.BALLS:
        return
    a.spin += dot(constraint.lever_a, impulse) * a.inverse_inertia
    if constraint.share > 0:
        a.velocity -= scaled(push, constraint.share * a.inverse_mass)
        movers[constraint.c].velocity += scaled(push, constraint.share * movers[constraint.c].inverse_mass)


@routine
def set_masses(constraint: Constraint, movers: Movers) -> None:
    """The effective mass of each row: 1 / (J·M⁻¹·Jᵀ)."""
    a, b = movers[constraint.a], movers[constraint.b]
    along = across = a.inverse_mass + b.inverse_mass
    if constraint.pair != Pair.BALLS:
        share = constraint.share
        if share > 0:
            along += a.inverse_mass * share * (share - 2) + movers[constraint.c].inverse_mass * share * share
        along = across = 0.0 if constraint.normal == 0 else along
        constraint.coupling = 0.0
        for lever, lightness in (constraint.lever_a, a.inverse_inertia), (constraint.lever_b, b.inverse_inertia):
            along, across = along + lever.real**2 * lightness, across + lever.imag**2 * lightness
            constraint.coupling += lever.real * lever.imag * lightness
    constraint.normal_mass = 1 / along if along > TINY else 0.0
    constraint.tangent_mass = 1 / across if across > TINY else 0.0
