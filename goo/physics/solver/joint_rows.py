"""The rows that a joint gives the solver in each substep.

A joint's path may curve, so each row aims for the second-order term too. That keeps a pendulum's energy.
"""

import math

from goo.compiled import routine
from goo.physics.joints import along_axis, between
from goo.physics.movers import Mover
from goo.physics.solver.constraints import Constraint, Joint, set_contact
from goo.physics.world import JointType
from goo.vectors import scaled


@routine
def update_joint(constraint: Constraint, joint: Joint, a: Mover, b: Mover, h: float) -> None:
    constraint.friction = 0.0
    if joint.type == JointType.SLIDER:
        _update_slider(constraint, joint, a, b, h)
        return
    if constraint.second:
        constraint.normal, constraint.gap, constraint.lever_a, constraint.lever_b = 0j, 0.0, 1j, 1j
        constraint.target, constraint.fixed_friction = complex(0, joint.speed), joint.effort * h
        return
    arm_a, arm_b = joint.anchor_a * a.turn, joint.anchor_b * b.turn
    set_contact(constraint, 1 + 0j, 0.0, arm_a, arm_b)
    constraint.min_impulse, constraint.fixed_friction = -math.inf, math.inf
    constraint.position_error = a.position + arm_a - b.position - arm_b
    # An arm's tip moves by arm·(exp(iωh) - 1).
    constraint.target = scaled(arm_a, a.spin * a.spin * h / 2) - scaled(arm_b, b.spin * b.spin * h / 2)


@routine
def _update_slider(constraint: Constraint, joint: Joint, a: Mover, b: Mover, h: float) -> None:
    """The first constraint stops it turning. The second keeps it on its rail, and has the motor for friction."""
    constraint.min_impulse = -math.inf
    if constraint.second:
        error, normal, curving = along_axis(-1j * joint.axis, joint.anchor_b, a, b)
        set_contact(constraint, normal, 0.0, 0j, a.position - b.position)
        constraint.target, constraint.fixed_friction = complex(-curving * h / 2, joint.speed), joint.effort * h
    else:
        error, constraint.target, constraint.fixed_friction = a.angle - b.angle, 0j, 0.0
        _set_turning(constraint, 1.0, 0.0)
    constraint.position_error = complex(error, 0)


@routine
def update_limit(constraint: Constraint, joint: Joint, a: Mover, b: Mover, h: float) -> None:
    """A limit is a contact with no friction or bounce. The first is the upper, and the second the lower."""
    sign, limit = (1.0, joint.low) if constraint.second else (-1.0, joint.high)
    constraint.friction, constraint.bounce, curving = 0.0, 0.0, 0.0
    if joint.type == JointType.SWING:
        _set_turning(constraint, sign, sign * (a.angle - b.angle - limit))
    else:
        if joint.type == JointType.SLIDER:
            arm_a, arm_b = 0j, a.position - b.position
            travel, way, curving = along_axis(joint.axis, joint.anchor_b, a, b)
        else:
            arm_a, arm_b = joint.anchor_a * a.turn, joint.anchor_b * b.turn
            travel, way, curving = between(arm_a, arm_b, a, b)
        set_contact(constraint, scaled(way, sign), sign * (travel - limit), arm_a, arm_b)
    constraint.bias = -sign * curving * h / 2


@routine
def _set_turning(constraint: Constraint, sign: float, gap: float) -> None:
    constraint.normal, constraint.gap, constraint.normal_mass = 0j, gap, 0.0
    constraint.lever_a = constraint.lever_b = complex(sign, 0)
