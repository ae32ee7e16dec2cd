"""The geometry of sliders, swings, ropes and springs; the pull of those springs; and the motion of kinematic bodies."""

from typing import Any

from goo.compiled import Array, Rows, kernel, routine
from goo.physics.movers import Mover, Movers
from goo.physics.table import NONE
from goo.physics.world import Drives, Joints, JointType
from goo.vectors import TINY, cross, dot, norm, normalized, scaled

AT_LIMIT = 0.004  # metres or radians
# An explicit substep h is stable while h²ω² + 2hγ < 4. A spring is softened to keep well inside that.
MOST_STIFFNESS, MOST_DAMPING = 1.0, 0.5


@routine
def along_axis(axis: complex, origin: complex, a: Mover, b: Mover) -> tuple[float, complex, float]:
    """How far a's centre is from an origin along an axis, both in b's frame; that axis in the world; and how the
    distance would accelerate if nothing pushed."""
    way, arm, velocity = axis * b.turn, a.position - b.position, a.drift_velocity - b.drift_velocity
    curving = b.drift_spin * (2 * cross(way, velocity) - b.drift_spin * dot(way, arm))
    return dot(arm - origin * b.turn, way), way, curving


@routine
def between(arm_a: complex, arm_b: complex, a: Mover, b: Mover) -> tuple[float, complex, float]:
    """Likewise for the distance between the tips of two arms, from b's to a's."""
    span = a.position + arm_a - b.position - arm_b
    length, way = norm(span), normalized(span)
    inward = scaled(arm_a, a.drift_spin**2) - scaled(arm_b, b.drift_spin**2)
    return length, way, cross(way, _tip_velocity(arm_a, arm_b, a, b)) ** 2 / max(length, TINY) - dot(way, inward)


@routine
def _tip_velocity(arm_a: complex, arm_b: complex, a: Mover, b: Mover) -> complex:
    return a.drift_velocity - b.drift_velocity + 1j * (scaled(arm_a, a.drift_spin) - scaled(arm_b, b.drift_spin))


@routine
def holds(joint: Any, movers: Movers, ground: int) -> bool:
    """It lets go when either of its bodies is destroyed."""
    return movers[ground + 1 + joint.body].active and (joint.other == NONE or movers[ground + 1 + joint.other].active)


@kernel
def count_springs(joints: Rows[Joints], movers: Movers, ground: int) -> int:
    """Each body's go in its `strands`. Returns the total."""
    count = 0
    for joint in joints:
        if joint.type == JointType.SPRING and holds(joint, movers, ground):
            count += 1
            movers[ground + 1 + joint.body].strands += 1
            movers[ground + 1 + joint.other].strands += joint.other != NONE
    return count


@routine
def _lightness(body: Mover, arm: complex) -> float:
    """The most inverse mass that one of its springs may meet, given that they share it."""
    return body.strands * (body.inverse_mass + dot(arm, arm) / body.inertia) if body.inverse_mass > 0 else 0.0


@kernel
def add_body_springs(
    joints: Rows[Joints], movers: Movers, ground: int, h: float, accelerations: Array[complex]
) -> float:
    """By Hooke's law, with viscous damping. Returns the energy that they hold."""
    energy, bodies = 0.0, len(accelerations) - len(movers)
    for joint in joints:
        if joint.type != JointType.SPRING or not holds(joint, movers, ground):
            continue
        first, second = ground + 1 + joint.body, ground + 1 + joint.other
        a, b = movers[first], movers[second]
        arm_a, arm_b = joint.at * a.turn, joint.other_at * b.turn
        length, way, _ = between(arm_a, arm_b, a, b)
        lightness = _lightness(a, arm_a) + _lightness(b, arm_b)
        stiffness = min(joint.stiffness, MOST_STIFFNESS / (h * h * lightness))
        damping = min(joint.damping, MOST_DAMPING / (h * lightness))
        tension = stiffness * (length - joint.rest) + damping * dot(way, _tip_velocity(arm_a, arm_b, a, b))
        energy += stiffness * (length - joint.rest) ** 2 / 2
        for end, arm, pull in (first, arm_a, -tension), (second, arm_b, tension):
            if movers[end].inverse_mass > 0:
                accelerations[end] += scaled(way, pull * movers[end].inverse_mass)
                accelerations[end + bodies] += cross(arm, way) * pull * movers[end].inverse_inertia
    return energy


@kernel
def measure_joints(joints: Rows[Joints], movers: Movers, ground: int) -> None:
    for joint in joints:
        a, b = movers[ground + 1 + joint.body], movers[ground + 1 + joint.other]
        if not holds(joint, movers, ground):
            joint.rate = joint.impact = 0.0
            continue
        if joint.type == JointType.SWING:
            travel, rate = a.angle - b.angle, a.drift_spin - b.drift_spin
        elif joint.type == JointType.SLIDER:
            travel, way, _ = along_axis(joint.axis, joint.other_at, a, b)
            rate = dot(way, _tip_velocity(0j, a.position - b.position, a, b))
        else:
            arm_a, arm_b = joint.at * a.turn, joint.other_at * b.turn
            travel, way, _ = between(arm_a, arm_b, a, b)
            rate = dot(way, _tip_velocity(arm_a, arm_b, a, b))
        joint.impact = 0.0
        if joint.type == JointType.SPRING:
            joint.impact = abs(rate) * ((travel > joint.rest) != (joint.travel > joint.rest))
        elif travel > joint.high - AT_LIMIT and joint.rate > 0:
            joint.impact = max(joint.rate - max(rate, 0.0), 0.0)
        elif travel < joint.low + AT_LIMIT and joint.type != JointType.ROPE:
            joint.impact = max(min(rate, 0.0) - joint.rate, 0.0)
        joint.travel, joint.rate = travel, rate


@kernel
def drive(drives: Rows[Drives], movers: Movers, ground: int, time: float) -> None:
    """Make their bodies immovable, with the velocities that they are to have so many seconds into the tick."""
    for each in drives:
        body = movers[ground + 1 + each.body]
        if body.active:
            body.inverse_mass, body.inverse_inertia, body.base_acceleration, body.base_angular = 0.0, 0.0, 0j, 0.0
            body.velocity = body.drift_velocity = each.velocity + scaled(each.acceleration, time)
            body.spin = body.drift_spin = each.spin
