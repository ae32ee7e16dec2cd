"""The edge of the world. What falls past it is lost, and what the level has fixed out there stays."""

import numpy as np

from goo.arrays import Bools
from goo.compiled import Array, Record, Rows, kernel, routine
from goo.game.events import EventType
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_balls, remove_bodies
from goo.game.state import GooBalls, GooStrands
from goo.physics.disjoint_sets import find, unite
from goo.physics.table import NONE
from goo.physics.world import Bodies, Drives, Hinges, Joints
from goo.vectors import Vectors, as_vectors, is_in_box

OUT_OF_SIGHT = 1.0  # how far past the bounds a thing is lost
HEADROOM = 6.0  # more at the top, so that what is thrown up comes back


class Mooring(Record):
    """Of a ball or a body. The last two fields speak for all that is joined to it, if it is their root."""

    outside: bool
    fixed: bool
    moored: bool
    moored_outside: bool


def lose_what_fell_out(scene: Scene) -> None:
    if scene.level.bounds is None:
        return
    state, (low, high, ball_starts, body_starts) = scene.state, scene.derived(_world)
    balls, bodies, first_body = state.balls.rows, state.bodies.rows, len(state.balls)
    things = scene.buffer(Mooring, first_body + len(bodies))
    if not _mark_outside(balls, bodies, low, high, things):
        return
    found = scene.found()
    ties = state.strands.rows, state.hinges.rows, state.joints.rows, state.drives.rows
    count = _find_lost(balls, bodies, *ties, low, high, ball_starts, body_starts, things, found)
    if count:
        lost = found[:count].copy()
        remove_balls(scene, lost[lost < first_body], EventType.FELL)
        if lost[-1] >= first_body:
            remove_bodies(scene, lost[lost >= first_body] - first_body)


def is_lost(scene: Scene, points: Vectors) -> Bools:
    """For things that nothing moors, in a level that has bounds."""
    low, high, _, _ = scene.derived(_world)
    x, y = points.real, points.imag
    return (x < low.real) | (x > high.real) | (y < low.imag) | (y > high.imag)


def _world(scene: Scene) -> tuple[complex, complex, Vectors, Vectors]:
    left, bottom, right, top = np.array(scene.level.bounds).tolist()
    low, high = complex(left - OUT_OF_SIGHT, bottom - OUT_OF_SIGHT), complex(right + OUT_OF_SIGHT, top + HEADROOM)
    return low, high, as_vectors(scene.start.balls), as_vectors(scene.start.bodies)


@routine
def _is_outside(at: complex, low: complex, high: complex) -> bool:
    return not is_in_box(at, low, high)


@kernel
def _mark_outside(
    balls: Rows[GooBalls], bodies: Rows[Bodies], low: complex, high: complex, things: Array[Mooring]
) -> bool:
    """The balls come first, and then the bodies. Returns whether any is outside."""
    any_outside = False
    for index in range(len(balls) + len(bodies)):
        if index < len(balls):
            outside = balls[index].active and _is_outside(balls[index].position, low, high)
        else:
            outside = bodies[index - len(balls)].active and _is_outside(bodies[index - len(balls)].position, low, high)
        things[index].outside, any_outside = outside, any_outside | outside
    return any_outside


@kernel
def _find_lost(
    balls: Rows[GooBalls],
    bodies: Rows[Bodies],
    strands: Rows[GooStrands],
    hinges: Rows[Hinges],
    joints: Rows[Joints],
    drives: Rows[Drives],
    low: complex,
    high: complex,
    ball_starts: Array[complex],
    body_starts: Array[complex],
    things: Array[Mooring],
    sets: Array[int],
) -> int:
    """Lists them at the start of `sets`. What is pinned, driven or joined to the backdrop is fixed and stays.
    What hangs from something fixed stays if that is outside too, or if the level put it outside."""
    first_body, total = len(balls), len(balls) + len(bodies)
    for index in range(total):
        sets[index], things[index].moored, things[index].moored_outside = index, False, False
    for index in range(first_body):
        if balls[index].anchor != NONE:
            unite(sets, index, first_body + balls[index].anchor)
    for hinge in hinges:
        unite(sets, first_body + hinge.body, first_body + (hinge.body if hinge.other == NONE else hinge.other))
    for joint in joints:
        if joint.other != NONE and bodies[joint.body].active and bodies[joint.other].active:
            unite(sets, first_body + joint.body, first_body + joint.other)
    for hinge in hinges:
        things[find(sets, first_body + hinge.body)].moored |= hinge.other == NONE
    for joint in joints:
        things[find(sets, first_body + joint.body)].moored |= joint.other == NONE
    for drive in drives:
        things[find(sets, first_body + drive.body)].moored = True
    for index in range(total):
        pinned = index < first_body and balls[index].pinned and balls[index].active
        things[index].fixed = pinned or things[find(sets, index)].moored

    for strand in strands:
        unite(sets, strand.ends[0], strand.ends[1])
    for index in range(total):
        things[find(sets, index)].moored |= things[index].fixed
        things[find(sets, index)].moored_outside |= things[index].fixed and things[index].outside
    for index in range(total):
        starts, row = (ball_starts, index) if index < first_body else (body_starts, index - first_body)
        root, put_outside = things[find(sets, index)], row < len(starts) and _is_outside(starts[row], low, high)
        things[index].outside &= not (root.moored_outside or (root.moored and put_outside))
    count = 0
    for index in range(total):
        if things[index].outside:
            sets[count], count = index, count + 1
    return count
