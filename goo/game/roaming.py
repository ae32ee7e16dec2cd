"""Loose goo on the ground: waking, and walking toward a structure or a whistle without walking to its death."""

import numpy as np

from goo.game.events import Happening
from goo.game.forces import upward
from goo.game.geometry import dot, length, near_pairs, turned_right
from goo.game.hazards import deadly
from goo.game.scene import Scene
from goo.game.state import Mode
from goo.physics.table import NONE, Bools, Floats, Ints

PACE = 1.3  # m/s
THINK_EVERY = 6  # ticks
STEEPEST = np.cos(np.radians(50))
LOOK_AHEAD = 0.5
DEEPEST_STEP = 0.35
QUEUE_GAP = 0.12
CLOSE_ENOUGH = 0.15
LANDMARKS = 200  # of a larger structure, only so many nodes are steered by
WAKING_DISTANCE = 1.5
HARD_LANDING = 1.0  # m/s


def wake(scene: Scene) -> None:
    sleepers = scene.in_mode(Mode.ASLEEP)
    if not len(sleepers) or scene.state.tick % THINK_EVERY:
        return
    position = scene.state.balls.position
    nodes = scene.in_mode(Mode.ATTACHED)
    sleeper, node = near_pairs(position[sleepers], position[nodes], WAKING_DISTANCE)
    if len(sleeper):
        in_sight = ~scene.terrain.blocks(position[sleepers[sleeper]], position[nodes[node]])
        woken = np.unique(sleepers[sleeper[in_sight]])
        scene.state.set_mode(woken, Mode.LOOSE)
        scene.tell(Happening.WOKE, woken)


def tell_landings(scene: Scene) -> None:
    balls = scene.state.balls
    landed = ((balls.impact > HARD_LANDING) & balls.active).nonzero()[0]
    if len(landed):
        scene.tell(Happening.LANDED, landed, balls.impact[landed])


def roam(scene: Scene) -> None:
    balls = scene.state.balls
    if scene.state.tick % THINK_EVERY == 0:
        _choose_headings(scene)
    walking = balls.heading.nonzero()[0]
    if len(walking):
        walking = walking[balls.normal[walking].any(axis=1)]
        waiting = (walking[:, None] == scene.state.hands.hover).any(axis=1)
        _set_pace(scene, walking, balls.heading[walking] * PACE * ~waiting)


def _set_pace(scene: Scene, rows: Ints, pace: Floats | float) -> None:
    """Give goo a speed along the surface under it. What is sliding or tumbling faster has no say."""
    balls, bodies = scene.state.balls, scene.state.bodies
    forward = turned_right(balls.normal[rows])
    velocity = balls.velocity[rows]
    if len(bodies):
        body = balls.touched_body[rows]
        carried = bodies.velocity[body] - bodies.spin[body, None] * turned_right(
            balls.position[rows] - bodies.position[body]
        )
        velocity -= carried * (body != NONE)[:, None]
    speed = dot(velocity, forward)
    balls.velocity[rows] += forward * ((pace - speed) * (np.abs(speed) < 2 * PACE))[:, None]


def _choose_headings(scene: Scene) -> None:
    balls, hands = scene.state.balls, scene.state.hands
    was_walking = balls.heading.nonzero()[0]
    balls.heading[:] = 0
    nodes = scene.graph.nodes
    lures = (
        hands.at[hands.whistling] if hands.whistling.any() else balls.position[nodes[:: len(nodes) // LANDMARKS + 1]]
    )
    goo = scene.in_mode(Mode.LOOSE)
    goo = goo[~scene.kinds.inert[balls.kind[goo]] & ~balls.pinned[goo] & (balls.anchor[goo] == NONE)]
    if not hands.whistling.any():
        goo = goo[scene.kinds.climbs[balls.kind[goo]]]
    if len(goo) and len(lures):
        up = upward(scene, balls.position[goo])
        standing = dot(balls.normal[goo], up) > STEEPEST
        goo, up = goo[standing], up[standing]
    if len(goo) and len(lures):
        to_lures = lures - balls.position[goo, None]
        offset = dot(to_lures[np.arange(len(goo)), length(to_lures).argmin(axis=1)], turned_right(up))
        heading = np.sign(offset) * (np.abs(offset) > CLOSE_ENOUGH)
        forward = turned_right(balls.normal[goo]) * heading[:, None]
        balls.heading[goo] = heading * (_safe_ahead(scene, goo, forward, up) & ~_queueing(scene, goo, forward))
    if len(was_walking):
        _set_pace(scene, was_walking[balls.heading[was_walking] == 0], 0.0)


def _safe_ahead(scene: Scene, goo: Ints, forward: Floats, up: Floats) -> Bools:
    balls = scene.state.balls
    radius = balls.radius[goo]
    ahead = balls.position[goo] + forward * LOOK_AHEAD
    below = ahead - up * (radius + DEEPEST_STEP)[:, None]
    safe = scene.obstructed(ahead, below)
    for place in ahead, (ahead + below) / 2:
        safe &= ~deadly(scene, place, radius, balls.kind[goo])
    return safe


def _queueing(scene: Scene, goo: Ints, forward: Floats) -> Bools:
    """Who has another just ahead. If they pushed on, a crowd would shove its leaders over a brink."""
    at, radius = scene.state.balls.position[goo], scene.state.balls.radius[goo]
    follower, leader = near_pairs(at, at, 2 * radius.max() + QUEUE_GAP)
    behind = dot(at[leader] - at[follower], forward[follower]) > radius[follower]
    return np.bincount(follower[behind], minlength=len(goo)) > 0
