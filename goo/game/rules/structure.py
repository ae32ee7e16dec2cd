"""The life of strands: easing and pulsing, snapping, and what follows when a strand or a ball is taken away."""

import numpy as np

from goo.game.events import Event, Happening
from goo.game.rules.geometry import length, point
from goo.game.rules.scene import Scene
from goo.game.state import Mode
from goo.physics.bodies import nearest_body, to_local
from goo.physics.table import NONE, Bools, Floats, Ints
from goo.physics.vectors import as_vectors
from goo.variables import TICK

EASING_SPEED = 1.0  # m/s
GRIP_GAP = 0.06  # sticky goo takes hold across this much air


def strand_lengths(scene: Scene) -> Floats:
    balls, ends = scene.state.balls, scene.state.strands.ends
    position = as_vectors(balls.position)
    return np.abs(position[ends[:, 1]] - position[ends[:, 0]])


def strand_between(scene: Scene, first: int, second: int) -> Bools:
    ends = scene.state.strands.ends
    return ((ends == first) | (ends == second)).all(axis=1)


def ease_rest_lengths(scene: Scene) -> None:
    strands, kinds = scene.state.strands, scene.kinds
    pulse = kinds.pulse[strands.kind]
    changing = ((strands.rest != strands.target) | (pulse > 0)).nonzero()[0]
    if not len(changing):
        return
    swing = strands.target[changing] * pulse[changing]
    rate = 2 * np.pi / kinds.period[strands.kind[changing]]
    wanted = strands.target[changing] + swing * np.sin(rate * scene.time)
    step = (EASING_SPEED + swing * rate) * TICK
    rest = strands.rest[changing]
    strands.rest[changing] = np.minimum(np.maximum(wanted, rest - step), rest + step)


def snap_overloaded(scene: Scene) -> None:
    state, strands = scene.state, scene.state.strands
    if not scene.variables.breakstrain or not len(strands):
        strands.load[:] = 0
        return
    strain = strand_lengths(scene) / strands.rest - 1
    strain[strands.rigid | (strands.rope & (strain < 0))] = 0
    strands.load = strain / (scene.variables.breakstrain * scene.kinds.strength)[strands.kind]
    burden = np.abs(strands.load)
    worst = burden.argmax()
    if burden[worst] < 1:
        return
    if state.first_break_tick == NONE:
        state.first_break_tick = state.tick
        state.first_break_x, state.first_break_y = point(state.balls.position[strands.ends[worst]].mean(axis=0))
    snap(scene, burden >= 1)


def snap(scene: Scene, doomed: Bools) -> None:
    """Remove strands with a splash."""
    strands = scene.state.strands
    for (start, end), kind in zip(scene.state.balls.position[strands.ends[doomed]], strands.kind[doomed], strict=True):
        scene.events.append(Event(Happening.SNAPPED, point(start), point(end), int(kind)))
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
    return np.any(np.isin(scene.state.strands.ends, balls), axis=1)


def remove_balls(scene: Scene, doomed: Ints, how: Happening | None) -> None:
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
        column[np.isin(column, doomed)] = NONE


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
    balls = scene.state.balls
    sticky = scene.kinds.sticky[balls.kind].nonzero()[0]
    if not len(sticky):
        return
    seeking = sticky[(balls.mode[sticky] == Mode.ATTACHED) & ~balls.pinned[sticky] & (balls.anchor[sticky] == NONE)]
    if not len(seeking):
        return
    at, reach = balls.position[seeking], balls.radius[seeking] + GRIP_GAP
    to_terrain, _ = scene.terrain.nearest(at, float(reach.max()))
    to_body, body = nearest_body(scene.state, at)
    on_terrain = (to_terrain <= reach) & (to_terrain <= to_body)
    on_body = (to_body <= reach) & ~on_terrain
    balls.pinned[seeking[on_terrain]] = True
    balls.velocity[seeking[on_terrain]] = 0
    if on_body.any():
        balls.anchor[seeking[on_body]] = body[on_body]
        balls.anchor_at[seeking[on_body]] = to_local(scene.state.bodies, body[on_body], at[on_body])
    stuck = seeking[on_terrain | on_body]
    balls.gripping[stuck] = True
    scene.tell(Happening.STUCK, stuck)


def let_go(scene: Scene, rows: Ints) -> None:
    """Undo the grip of sticky goo. What the level pinned stays pinned."""
    balls = scene.state.balls
    gripping = rows[balls.gripping[rows]]
    balls.gripping[gripping] = balls.pinned[gripping] = False
    balls.anchor[gripping] = NONE


def distance_between(scene: Scene, first: Ints | int, second: Ints | int) -> Floats:
    position = scene.state.balls.position
    return length(position[second] - position[first])
