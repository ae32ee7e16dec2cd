"""The life of strands: easing and pulsing, snapping, and what follows when a strand or a ball is taken away."""

import math

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.compiled import Array, Rows, kernel
from goo.game.events import Event, EventType
from goo.game.rules.scene import Scene
from goo.game.rules.traits import Traits
from goo.game.state import GooBalls, GooStrands, Mode, is_fixed
from goo.geometry import point
from goo.physics.collision.queries import BodyArrays, TerrainArrays, body_nearest_to, nearest_surface, to_body_frame
from goo.physics.table import NONE
from goo.physics.world import Bodies
from goo.variables import TICK
from goo.vectors import as_vectors, clamp, norm

EASING_SPEED = 1.0  # m/s
GRIP_GAP = 0.06  # sticky goo takes hold across this much air


def strand_lengths(scene: Scene) -> Floats:
    return distance_between(scene, *scene.state.strands.ends.T)


def strand_between(scene: Scene, first: int, second: int) -> Bools:
    ends = scene.state.strands.ends
    return ((ends == first) | (ends == second)).all(axis=1)


def ease_rest_lengths(scene: Scene) -> None:
    _ease(scene.state.strands.rows, scene.kinds.rows, scene.time)


@kernel
def _ease(strands: Rows[GooStrands], kinds: Array[Traits], time: float) -> None:
    for strand in strands:
        kind = kinds[strand.kind]
        if strand.rest != strand.target or kind.pulse > 0:
            swing, rate = strand.target * kind.pulse, 2 * math.pi / kind.period
            step = (EASING_SPEED + swing * rate) * TICK
            strand.rest = clamp(strand.target + swing * math.sin(rate * time), strand.rest - step, strand.rest + step)


def snap_overloaded(scene: Scene) -> None:
    state, strands = scene.state, scene.state.strands
    worst = _measure_loads(strands.rows, state.balls.rows, scene.kinds.rows, scene.variables.breakstrain)
    if worst == NONE:
        return
    if state.first_break_tick == NONE:
        state.first_break_tick = state.tick
        state.first_break_x, state.first_break_y = point(state.balls.position[strands.ends[worst]].mean(axis=0))
    snap(scene, np.abs(strands.load) >= 1)


@kernel
def _measure_loads(strands: Rows[GooStrands], balls: Rows[GooBalls], kinds: Array[Traits], breakstrain: float) -> int:
    """Returns the most overloaded strand, or NONE."""
    worst, most = NONE, 1.0
    for index in range(len(strands)):
        strand = strands[index]
        strand.load = 0.0
        if breakstrain and not strand.rigid:
            strain = norm(balls[strand.ends[1]].position - balls[strand.ends[0]].position) / strand.rest - 1
            strand.load = (max(strain, 0.0) if strand.rope else strain) / (breakstrain * kinds[strand.kind].strength)
            if abs(strand.load) > most or (abs(strand.load) == most and worst == NONE):
                worst, most = index, abs(strand.load)
    return worst


def snap(scene: Scene, doomed: Bools) -> None:
    """Remove strands with a splash."""
    strands = scene.state.strands
    for (start, end), kind in zip(scene.state.balls.position[strands.ends[doomed]], strands.kind[doomed], strict=True):
        scene.events.append(Event(EventType.SNAPPED, point(start), point(end), int(kind)))
    remove_strands(scene, doomed)


def remove_strands(scene: Scene, doomed: Bools) -> None:
    """Remove strands. Their walkers fall, and a node that has lost its last strand comes loose."""
    if not doomed.any():
        return
    state, balls = scene.state, scene.state.balls
    removed = state.strands.ends[doomed]
    state.strands.keep(~doomed)

    walkers = scene.in_mode(Mode.WALKING)
    both_ways = np.concatenate([removed, removed[:, ::-1]])
    fallen = np.isin(balls.behind[walkers] * len(balls) + balls.ahead[walkers], both_ways @ (len(balls), 1))
    state.set_mode(walkers[fallen], Mode.LOOSE)

    stranded = np.setdiff1d(removed, state.strands.ends)
    let_go(scene, stranded)
    state.set_mode(stranded, Mode.LOOSE)


def strands_at(scene: Scene, balls: Ints | int) -> Bools:
    chosen = np.zeros(len(scene.state.balls), bool)
    chosen[balls] = True
    first, second = chosen[scene.state.strands.ends.T]
    return first | second


def remove_balls(scene: Scene, doomed: Ints, how: EventType | None) -> None:
    """Take balls out of the game, with their strands."""
    if not len(doomed):
        return
    state = scene.state
    if how is not None:
        scene.tell(how, doomed)
    snap(scene, strands_at(scene, doomed))
    state.set_mode(doomed, Mode.GONE)
    state.balls.anchor[doomed] = NONE
    state.balls.burn[doomed] = state.balls.velocity[doomed] = 0
    for column in state.hands.ball, state.hands.hover:
        column[(column[:, None] == doomed).any(axis=1)] = NONE


def remove_bodies(scene: Scene, doomed: Ints) -> None:
    """Take bodies out of the game, and free what was fixed to them."""
    state = scene.state
    state.bodies.active[doomed] = False
    state.hinges.keep(~np.isin(state.hinges.body, doomed) & ~np.isin(state.hinges.other, doomed))
    fixed = np.isin(state.balls.anchor, doomed)
    state.balls.anchor[fixed] = NONE
    state.balls.gripping[fixed] = False


def take_hold(scene: Scene) -> None:
    """Sticky nodes grip the terrain or body that they touch."""
    if scene.kinds.sticking.isdisjoint(scene.kinds_present):
        return
    state, found = scene.state, scene.found()
    count = _grip(state.balls.rows, state.bodies.rows, scene.kinds.rows, scene.terrain.arrays, scene.shapes, found)
    if count:
        scene.tell(EventType.STUCK, found[:count])


@kernel
def _grip(
    balls: Rows[GooBalls],
    bodies: Rows[Bodies],
    kinds: Array[Traits],
    terrain: TerrainArrays,
    shapes: BodyArrays,
    found: Array[int],
) -> int:
    count = 0
    for index in range(len(balls)):
        ball = balls[index]
        if not kinds[ball.kind].sticky or ball.mode != Mode.ATTACHED or is_fixed(ball):
            continue
        to_terrain = nearest_surface(terrain, ball.position, ball.radius + GRIP_GAP)[0]
        to_body, body = body_nearest_to(shapes, bodies, ball.position, ball.radius + GRIP_GAP)
        if to_body < to_terrain:
            ball.anchor, ball.anchor_at = body, to_body_frame(bodies[body], ball.position)
        elif to_terrain < math.inf:
            ball.pinned, ball.velocity = True, 0j
        if is_fixed(ball):
            ball.gripping, found[count], count = True, index, count + 1
    return count


def let_go(scene: Scene, rows: Ints) -> None:
    """Undo the grip of sticky goo. What the level pinned stays pinned."""
    balls = scene.state.balls
    gripping = rows[balls.gripping[rows]]
    balls.gripping[gripping] = balls.pinned[gripping] = False
    balls.anchor[gripping] = NONE


def distance_between(scene: Scene, first: Ints | int, second: Ints | int) -> Floats:
    position = as_vectors(scene.state.balls.position)
    return norm(position[second] - position[first])
