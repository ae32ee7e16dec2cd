"""Loose goo on the ground: waking, and walking toward a structure or a whistle without walking to its death."""

import math
from typing import Any

import numpy as np

from goo.arrays import Bools
from goo.compiled import Array, Record, Rows, kernel, routine
from goo.game.events import EventType
from goo.game.rules.forces import local_gravity
from goo.game.rules.hazard_shapes import Hazards, touches
from goo.game.rules.scene import Scene
from goo.game.rules.traits import Traits
from goo.game.state import GooBalls, Hands, Mode, is_fixed, set_mode
from goo.physics.collision.queries import BodyArrays, TerrainArrays, body_blocks, nearest_surface, terrain_blocks
from goo.physics.collision.tree import Tree, add_box, box_around, build, query
from goo.physics.fields import Fields, field_gravity
from goo.physics.table import NONE
from goo.physics.world import Bodies
from goo.vectors import cross, dot, norm, normalized, scaled

PACE = 1.3  # m/s
THINK_EVERY = 6  # ticks
JUMP_EVERY = 2 * THINK_EVERY
STEEPEST = math.cos(math.radians(50))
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
AFRAID, ARRIVED = 1, 2  # bits: why one has halted


class Intent(Record):
    """What one ball makes of where it is."""

    ball: int
    gravity: complex
    to_lure: complex
    aside: float  # the way to the lure, across gravity and against it
    above: float
    heading: float
    forward: complex
    halted: int
    standing: bool


def wake(scene: Scene) -> None:
    state = scene.state
    if state.tick % THINK_EVERY == 0:
        found, sound = scene.found(), scene.derived(_sound_sleepers)
        if count := _wake(state.balls.rows, sound, scene.terrain.arrays, state.tick, scene.ball_tree(), found):
            scene.tell(EventType.WOKE, np.sort(found[:count]))


def _sound_sleepers(scene: Scene) -> Bools:
    """For each of the level's own balls, whether only a trigger wakes it."""
    entries = scene.level.balls
    return np.repeat(np.array([bool(ball.when) for ball in entries], bool), [ball.count for ball in entries])


@kernel
def _wake(
    balls: Rows[GooBalls], sound: Array[bool], terrain: TerrainArrays, tick: int, tree: Tree, woken: Array[int]
) -> int:
    sleepers = 0
    for index in range(len(balls)):
        if balls[index].mode == Mode.ASLEEP and not (index < len(sound) and sound[index]):
            sleepers = add_box(tree, sleepers, index, balls[index].position, balls[index].position)
    if sleepers == 0:
        return 0
    build(tree, sleepers)
    count, turn = 0, 0
    while turn < len(balls) + count:  # each node has a turn, and then each one who has woken
        rouser, reach = (
            (balls[turn], WAKING_DISTANCE) if turn < len(balls) else (balls[woken[turn - len(balls)]], NUDGING_DISTANCE)
        )
        if turn >= len(balls) or rouser.mode == Mode.ATTACHED:
            low, high = box_around(rouser.position, rouser.position, reach)
            for index in query(tree, low, high):
                ball = balls[index]
                near = ball.mode == Mode.ASLEEP and norm(ball.position - rouser.position) < reach
                if near and not terrain_blocks(terrain, ball.position, rouser.position, 0.0):
                    set_mode(ball, Mode.LOOSE.value, tick)
                    woken[count], count = index, count + 1
        turn += 1
    return count


def tell_landings(scene: Scene) -> None:
    balls, found = scene.state.balls, scene.found()
    if count := _find_landed(balls.rows, found):
        scene.tell(EventType.LANDED, found[:count], balls.impact[found[:count]])


@kernel
def _find_landed(balls: Rows[GooBalls], found: Array[int]) -> int:
    count = 0
    for index in range(len(balls)):
        if balls[index].impact > HARD_LANDING and balls[index].active:
            found[count], count = index, count + 1
    return count


def roam(scene: Scene) -> None:
    state = scene.state
    balls, bodies, hands, kinds = state.balls.rows, state.bodies.rows, state.hands.rows, scene.kinds.rows
    terrain = scene.terrain.arrays
    if state.tick % THINK_EVERY == 0:
        intents, nodes = scene.buffer(Intent, len(balls)), scene.graph.nodes
        intents = intents[: _look_for_lures(intents, balls, hands, kinds, nodes, scene.fields, scene.variables.gravity)]
        if len(intents):
            _fear_falling(intents, balls, terrain, scene.shapes, bodies)
            for hazards in scene.hazards.values():
                _fear_harm(intents, balls, hazards, scene.time)
        _decide(intents, balls, terrain, bodies, state.tick % JUMP_EVERY == 0, scene.ball_tree(), scene.found())
    _walk(balls, terrain, bodies, hands)


@kernel
def _walk(balls: Rows[GooBalls], terrain: TerrainArrays, bodies: Rows[Bodies], hands: Rows[Hands]) -> None:
    for index in range(len(balls)):
        pace = balls[index].heading * PACE
        if pace:
            for hand in hands:
                pace = 0.0 if hand.hover == index else pace
            _set_pace(balls[index], terrain, bodies, pace)


@routine
def _set_pace(ball: Any, terrain: TerrainArrays, bodies: Rows[Bodies], pace: float) -> None:
    """Give goo a speed along the surface under it. What is sliding or tumbling faster has no say."""
    forward, velocity = -1j * ball.normal, ball.velocity
    if ball.touched_body != NONE:
        body = bodies[ball.touched_body]
        velocity -= body.velocity + scaled(1j * (ball.position - body.position), body.spin)
    else:
        edge = nearest_surface(terrain, ball.position, 2 * ball.radius)[2]
        velocity -= scaled(forward, 0.0 if edge == NONE else terrain.edges[edge].surface_speed)
    if abs(dot(velocity, forward)) < 2 * PACE:
        ball.velocity += scaled(forward, pace - dot(velocity, forward))


@kernel
def _look_for_lures(
    intents: Array[Intent],
    balls: Rows[GooBalls],
    hands: Rows[Hands],
    kinds: Array[Traits],
    nodes: Array[int],
    fields: Fields,
    gravity: float,
) -> int:
    """Goo on its feet walks to the place below the nearest whistle or, with none, node. Returns how many may."""
    count, whistling, grounded = 0, False, False
    for hand in hands:
        whistling |= hand.whistling
    for index in range(len(balls)):
        ball, kind = balls[index], kinds[balls[index].kind]
        lured = not kind.inert if whistling else kind.climbs and len(nodes) > 0
        if ball.mode != Mode.LOOSE or is_fixed(ball) or not lured:
            continue
        intent, count, grounded = intents[count], count + 1, grounded or ball.normal != 0
        intent.ball, nearest = index, math.inf
        intent.gravity = local_gravity(fields.planets, gravity, ball.position) + field_gravity(
            fields.forces, ball.position
        )
        for lure in range(0, len(hands) if whistling else len(nodes), 1 if whistling else len(nodes) // LANDMARKS + 1):
            offset = (hands[lure].at if whistling else balls[nodes[lure]].position) - ball.position
            if dot(offset, offset) < nearest and (not whistling or hands[lure].whistling):
                intent.to_lure, nearest = offset, dot(offset, offset)
        up = -normalized(intent.gravity)
        intent.standing = dot(ball.normal, up) > STEEPEST
        intent.aside, intent.above = cross(intent.to_lure, up), dot(intent.to_lure, up)
        intent.heading = math.copysign(1.0, intent.aside) if abs(intent.aside) > CLOSE_ENOUGH else 0.0
        intent.forward = scaled(-1j * (ball.normal if intent.standing else up), intent.heading)
        intent.halted = ARRIVED if intent.standing and intent.heading == 0 else 0
    return count if grounded else 0


@routine
def _probe(intent: Intent, ball: Any, thirds: int) -> tuple[complex, complex]:
    """A place some way ahead of a ball, and how far below that the ground may be."""
    step = scaled(intent.forward, min(abs(intent.aside), LOOK_AHEAD) * thirds / 3)
    ahead = ball.position + step
    return ahead, ahead + scaled(normalized(intent.gravity), 1.5 * ball.radius + STEEPEST_DROP * norm(step))


@kernel
def _fear_falling(
    intents: Array[Intent], balls: Rows[GooBalls], terrain: TerrainArrays, shapes: BodyArrays, bodies: Rows[Bodies]
) -> None:
    """Each is afraid unless there is ground a short, a middling and a long step ahead."""
    for intent in intents:
        for thirds in range(1, 4 if intent.standing else 0):
            ahead, below = _probe(intent, balls[intent.ball], thirds)
            if not (terrain_blocks(terrain, ahead, below, 0.0) or body_blocks(shapes, bodies, ahead, below, 0.0)):
                intent.halted |= AFRAID
                break


@kernel
def _fear_harm(intents: Array[Intent], balls: Rows[GooBalls], hazards: Hazards, time: float) -> None:
    for intent in intents:
        ball = balls[intent.ball]
        for thirds in range(1, 4 if intent.standing and hazards.feared[ball.kind] else 0):
            ahead, below = _probe(intent, ball, thirds)
            for place in ahead, scaled(ahead + below, 0.5):
                intent.halted |= AFRAID if touches(hazards, place, place, ball.radius, time, time) else 0


@kernel
def _decide(
    intents: Array[Intent],
    balls: Rows[GooBalls],
    terrain: TerrainArrays,
    bodies: Rows[Bodies],
    may_jump: bool,
    tree: Tree,
    queue: Array[int],
) -> None:
    widest = 0.0
    for nth in range(len(intents)):
        ball = balls[intents[nth].ball]
        add_box(tree, nth, nth, ball.position, ball.position)
        widest = max(widest, ball.radius)
    build(tree, len(intents))
    for reason in AFRAID, ARRIVED:
        _queue_behind(intents, balls, tree, 2 * widest + QUEUE_GAP, reason, queue)
    if may_jump:
        _jump(intents, balls, tree, 2.05 * widest)
    nth = 0
    for index in range(len(balls)):
        heading = 0.0
        if nth < len(intents) and intents[nth].ball == index:
            heading, nth = intents[nth].heading if intents[nth].standing and not intents[nth].halted else 0.0, nth + 1
        if balls[index].heading and not heading:
            _set_pace(balls[index], terrain, bodies, 0.0)
        balls[index].heading = heading


@routine
def _queue_behind(
    intents: Array[Intent], balls: Rows[GooBalls], tree: Tree, reach: float, reason: int, queue: Array[int]
) -> None:
    """All who are behind or on top of one who has halted halt too: a crowd must not shove its leaders over a brink."""
    count = 0
    for nth in range(len(intents)):
        if intents[nth].halted & reason:
            queue[count], count = nth, count + 1
    while count:
        leader, count = balls[intents[queue[count - 1]].ball], count - 1
        low, high = box_around(leader.position, leader.position, reach)
        for nth in query(tree, low, high):
            follower = intents[nth]
            offset = leader.position - balls[follower.ball].position
            if not follower.halted & reason and norm(offset) < reach and dot(offset, follower.forward) > 0:
                follower.halted |= reason
                queue[count], count = nth, count + 1


@routine
def _jump(intents: Array[Intent], balls: Rows[GooBalls], tree: Tree, reach: float) -> None:
    """For a lure that hangs low enough. One at a time, the highest first: those who meet in the air knock each other
    off cliffs."""
    chosen, lowest = NONE, HIGHEST_JUMP
    for nth in range(len(intents)):
        intent, ball = intents[nth], balls[intents[nth].ball]
        if abs(intent.aside) < WIDEST_JUMP and ball.radius < intent.above < lowest and not intent.halted & AFRAID:
            footing = intent.standing
            low, high = box_around(ball.position, ball.position, reach)
            for other in query(tree, low, high):  # or it may sit on top of another
                offset = balls[intents[other].ball].position - ball.position
                footing |= norm(offset) < reach and dot(offset, normalized(intent.gravity)) > ball.radius
            if footing:
                chosen, lowest = nth, intent.above
    if chosen != NONE:
        intent, ball = intents[chosen], balls[intents[chosen].ball]
        flight = math.sqrt(2 * max(intent.above, LOWEST_JUMP) / norm(intent.gravity))
        ball.velocity = scaled(scaled(intent.to_lure, 1 / flight) - scaled(intent.gravity, flight / 2), SPRINGINESS)
        ball.normal, intent.standing = 0j, False
