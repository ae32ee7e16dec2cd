"""The narrow phase: in each substep, every pair's normal, gap and levers, and whether it may carry load."""

import math

from goo.compiled import Array, inlined, routine
from goo.physics.collision.manifolds import (
    Manifold,
    collide_balls,
    collide_disc,
    collide_polygons,
    collide_strand,
    rests_on_face,
)
from goo.physics.collision.queries import TerrainArrays, nearest_surface
from goo.physics.geometry.convex import Colliders, ConvexPart
from goo.physics.movers import Mover, Movers
from goo.physics.solver.constraints import (
    SKIN,
    Constraint,
    Constraints,
    Features,
    Pair,
    relative_velocity,
    set_contact,
)
from goo.physics.solver.joint_rows import update_joint, update_limit
from goo.physics.table import NONE
from goo.vectors import in_frame, norm, scaled

EMERGED = 0.02  # how far out of the terrain the middle of a buried part is brought; its faces do the rest
FAST = 0.125  # radii in a substep. Terrain that such a ball has yet to reach is left to continuous collision


@routine
def narrow_phase(
    constraints: Constraints, manifolds: Array[Manifold], features: Features, terrain: TerrainArrays, h: float
) -> bool:
    """Returns whether the set of live constraints has changed."""
    movers, colliders, changed = features.movers, features.colliders, False
    balls_from = len(constraints)  # pairs of balls come last, and are so many in a heap that they get a short loop
    for index in range(len(constraints)):
        each = constraints[index]
        a, b, pair = movers[each.a], movers[each.b], each.pair
        if pair == Pair.BALLS:
            balls_from = index
            break
        if pair == Pair.BALL_PART:
            part, on_ground = colliders.parts[each.other], each.b == features.ground
            if not (on_ground and rests_on_face(each, colliders.vertices[part.first], a)):
                _collide_round(each, colliders, part, a, b, 0j, a.radius, False, h)
                if on_ground and each.gap > SKIN and norm(a.velocity) * h > FAST * a.radius:
                    each.gap = math.inf
        elif pair == Pair.PARTS:
            one, other = colliders.parts[each.one], colliders.parts[each.other]
            if one.radius > 0:
                _collide_round(each, colliders, other, a, b, 0j, one.radius, False, h)
            elif other.radius > 0:
                _collide_round(each, colliders, one, b, a, other.centre, other.radius, True, h)
            elif not each.second:
                collide_polygons(
                    each, constraints[index + 1], manifolds[index], colliders.vertices, one, other, a, b, h
                )
        elif pair == Pair.STRAND_CORNER:
            corner = colliders.vertices[each.other]
            collide_strand(each, corner, colliders.parts[corner.part].radius, a, movers[each.c], b)
        elif pair == Pair.JOINT:
            update_joint(each, features.joints[each.one], a, b, h)
        elif pair == Pair.LIMIT:
            update_limit(each, features.joints[each.one], a, b, h)
        else:
            middle = colliders.parts[each.one].centre * a.turn if pair == Pair.BURIED_PART else 0j
            distance, normal, edge = nearest_surface(terrain, a.position + middle, 0.0)
            gap = distance - (a.radius if a.radius > 0 else EMERGED) if edge != NONE else math.inf
            set_contact(each, normal, gap, middle, 0j)
        changed |= _update_live(each, movers, h)
    for each in constraints[balls_from:]:
        collide_balls(each, movers[each.a], movers[each.b], h)
        changed |= _update_live(each, movers, h)
    return changed


@inlined
def _update_live(each: Constraint, movers: Movers, h: float) -> bool:
    """It is live if it touches, or will within this substep. Returns whether that is news."""
    if each.gap < SKIN and each.impulse.real > 0:  # what bears load is no impact, so its approach is not needed
        live = True
    elif each.gap < math.inf:
        each.approach = -relative_velocity(each, movers).real
        live = each.gap - max(each.approach, 0.0) * h < SKIN
    else:
        live = False
    if not live:
        each.impulse, each.is_impact = 0j, False
    changed, each.live = live != each.live, live
    return changed


@routine
def _collide_round(
    contact: Constraint,
    colliders: Colliders,
    part: ConvexPart,
    disc: Mover,
    owner: Mover,
    centre: complex,
    radius: float,
    flipped: bool,
    h: float,
) -> None:
    """A ball, a round body or a boulder against a part. It is `flipped` if the disc is the contact's b."""
    offset, velocity = disc.position + centre - owner.position, disc.velocity - owner.velocity
    spun = scaled(1j * offset, owner.spin)  # seen from a part that turns, the disc goes round the other way
    normal, gap = collide_disc(
        colliders.vertices, part, in_frame(offset, owner.turn), in_frame(velocity - spun, owner.turn), radius, h
    )
    normal *= owner.turn
    # Where they will touch, the disc has slid along the surface by as much as it has meanwhile moved.
    wait = gap / max(-in_frame(velocity - spun, normal).real, gap / h) if 0 < gap < math.inf else 0.0
    arm, owner_arm = centre - scaled(normal, radius), offset + scaled(velocity, wait) - scaled(normal, radius)
    if flipped:
        set_contact(contact, -normal, gap, owner_arm, arm)
    else:
        set_contact(contact, normal, gap, arm, owner_arm)
