"""Loose goo on the ground: waking, and walking toward a structure or a whistle without walking to its death."""

import numpy as np

from goo.game.events import Happening
from goo.game.rules.forces import gravity_at
from goo.game.rules.geometry import dot, length, near_pairs, turned_right, unit
from goo.game.rules.hazards import deadly
from goo.game.rules.scene import Scene
from goo.game.state import Mode
from goo.physics.table import NONE, Bools, Floats, Ints

PACE = 1.3  # m/s
THINK_EVERY = 6  # ticks
JUMP_EVERY = 2 * THINK_EVERY
STEEPEST = np.cos(np.radians(50))
LOOK_AHEAD = 0.9
STEEPEST_DROP = 0.6  # for each metre ahead, below the line of the ground underfoot
QUEUE_GAP = 0.2
CLOSE_ENOUGH = 0.15
LANDMARKS = 200  # of a larger structure, only so many nodes are steered by
HIGHEST_JUMP = 1.5
LOWEST_JUMP = 0.6  # a flatter one would be fast, and carry far if it missed
WIDEST_JUMP = 0.45
SPRINGINESS = 1.08  # a jump is this much harder than it need be in a vacuum
WAKING_DISTANCE = 1.5
NUDGING_DISTANCE = 0.7  # one who wakes rouses the sleepers this near
HARD_LANDING = 1.0  # m/s


def wake(scene: Scene) -> None:
    sleepers = scene.in_mode(Mode.ASLEEP)
    if not len(sleepers) or scene.state.tick % THINK_EVERY:
        return
    position = scene.state.balls.position
    nodes = scene.in_mode(Mode.ATTACHED)
    sleeper, node = near_pairs(position[sleepers], position[nodes], WAKING_DISTANCE)
    rousers = nodes[node]
    while len(sleeper):
        in_sight = ~scene.terrain.blocks(position[sleepers[sleeper]], position[rousers])
        woken = np.unique(sleepers[sleeper[in_sight]])
        scene.state.set_mode(woken, Mode.LOOSE)
        scene.tell(Happening.WOKE, woken)
        sleepers = scene.in_mode(Mode.ASLEEP)
        sleeper, neighbour = near_pairs(position[sleepers], position[woken], NUDGING_DISTANCE)
        rousers = woken[neighbour]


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
    goo = scene.in_mode(Mode.LOOSE)
    goo = goo[~scene.kinds.inert[balls.kind[goo]] & ~balls.pinned[goo] & (balls.anchor[goo] == NONE)]
    if hands.whistling.any():
        _head_for(scene, goo, hands.at[hands.whistling])
    elif len(nodes := scene.graph.nodes):
        _head_for(
            scene, goo[scene.kinds.climbs[balls.kind[goo]]], balls.position[nodes[:: len(nodes) // LANDMARKS + 1]]
        )
    if len(was_walking):
        _set_pace(scene, was_walking[balls.heading[was_walking] == 0], 0.0)


def _head_for(scene: Scene, goo: Ints, lures: Floats) -> None:
    """Goo on its feet walks to the place below the nearest lure, and jumps for it if it hangs low enough."""
    balls = scene.state.balls
    if not balls.normal[goo].any():
        return
    gravity = gravity_at(scene, balls.position[goo])
    up = -unit(gravity)
    standing = dot(balls.normal[goo], up) > STEEPEST
    to_lures = lures - balls.position[goo, None]
    to_lure = to_lures[np.arange(len(goo)), length(to_lures).argmin(axis=1)]
    aside, above = dot(to_lure, turned_right(up)), dot(to_lure, up)
    heading = np.sign(aside) * (np.abs(aside) > CLOSE_ENOUGH)
    forward = turned_right(np.where(standing[:, None], balls.normal[goo], up)) * heading[:, None]

    afraid = np.zeros(len(goo), bool)
    stride = forward * np.minimum(np.abs(aside), LOOK_AHEAD)[:, None]
    afraid[standing] = ~_safe_ahead(scene, goo[standing], stride[standing], up[standing])
    afraid = _queue_behind(scene, goo, forward, afraid)
    waiting = _queue_behind(scene, goo, forward, standing & (heading == 0))
    balls.heading[goo] = heading * (standing & ~afraid & ~waiting)

    keen = (np.abs(aside) < WIDEST_JUMP) & (above > balls.radius[goo]) & (above < HIGHEST_JUMP) & ~afraid
    if keen.any() and scene.state.tick % JUMP_EVERY == 0:
        # One at a time, the highest first: those who meet in the air knock each other off cliffs.
        able = np.flatnonzero(keen & (standing | _riding(scene, goo, up)))
        jumping = able[np.argsort(above[able], kind="stable")[:1]]
        flight = np.sqrt(2 * np.maximum(above[jumping], LOWEST_JUMP) / length(gravity[jumping]))[:, None]
        balls.velocity[goo[jumping]] = SPRINGINESS * (to_lure[jumping] / flight - gravity[jumping] * flight / 2)
        balls.heading[goo[jumping]] = 0
        balls.normal[goo[jumping]] = 0


def _riding(scene: Scene, goo: Ints, up: Floats) -> Bools:
    """Who sits on top of another."""
    at, radius = scene.state.balls.position[goo], scene.state.balls.radius[goo]
    rider, mount = near_pairs(at, at, 2.05 * radius.max())
    return np.bincount(rider[dot(at[rider] - at[mount], up[rider]) > radius[rider]], minlength=len(goo)) > 0


def _safe_ahead(scene: Scene, goo: Ints, stride: Floats, up: Floats) -> Bools:
    """Whether there is ground and no harm a short, a middling and a long step ahead."""
    balls = scene.state.balls
    steps = np.concatenate([stride * share for share in (1 / 3, 2 / 3, 1)])
    goo, up = np.tile(goo, 3), np.tile(up, (3, 1))
    radius, ahead = balls.radius[goo], balls.position[goo] + steps
    below = ahead - up * (1.5 * radius + STEEPEST_DROP * length(steps))[:, None]
    safe = scene.obstructed(ahead, below)
    for place in ahead, (ahead + below) / 2:
        safe &= ~deadly(scene, place, radius, balls.kind[goo])
    return np.all(safe.reshape(3, -1), axis=0)


def _queue_behind(scene: Scene, goo: Ints, forward: Floats, halted: Bools) -> Bools:
    """Those who have halted, and all behind or on top of them: a crowd must not shove its leaders over a brink."""
    if not halted.any():
        return halted
    balls = scene.state.balls
    at = balls.position[goo]
    follower, leader = near_pairs(at, at, 2 * balls.radius[goo].max() + QUEUE_GAP)
    behind = dot(at[leader] - at[follower], forward[follower]) > 0
    follower, leader = follower[behind], leader[behind]
    while (joining := halted[leader] & ~halted[follower]).any():
        halted[follower[joining]] = True
    return halted
