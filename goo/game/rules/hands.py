"""Pointers: picking goo up, carrying it and letting it go."""

import math
from typing import Any, NamedTuple

import numpy as np

from goo.arrays import Bools
from goo.compiled import Array, Rows, kernel, routine
from goo.game.events import EventType
from goo.game.rules.building import attach, plan
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_strands, strands_at
from goo.game.rules.traits import Traits
from goo.game.state import GooBalls, Hands, Mode, is_fixed
from goo.physics.collision.continuous import slide
from goo.physics.collision.queries import TerrainArrays
from goo.physics.table import NONE
from goo.variables import TICK
from goo.vectors import as_vectors, clamp, limited, norm, scaled

PICK_REACH = 0.5  # from the ball's rim
FASTEST_THROW = 8.0
VELOCITY_SMOOTHING = 0.4  # pointers report unevenly, so one tick's move is a poor measure of speed
# Factors on a ball's distance from the pointer: free goo comes before a node, and the highlight does not flicker.
NODE_HANDICAP = 1.6
HOVER_HANDICAP = 0.7


class Reach(NamedTuple):
    """What a hand has to do with."""

    balls: Rows[GooBalls]
    kinds: Array[Traits]
    terrain: TerrainArrays
    low: complex  # the level's bounds
    high: complex


def _reach(scene: Scene) -> Reach:
    left, bottom, right, top = scene.level.bounds or (-math.inf, -math.inf, math.inf, math.inf)
    low, high = complex(left, bottom), complex(right, top)
    return Reach(scene.state.balls.rows, scene.kinds.rows, scene.terrain.arrays, low, high)


@routine
def is_pickable(ball: Any, kinds: Array[Traits]) -> bool:
    free = ball.mode == Mode.LOOSE or ball.mode == Mode.WALKING
    pluckable = ball.mode == Mode.ATTACHED and kinds[ball.kind].pluckable
    movable = kinds[ball.kind].pickable and (ball.gripping or not is_fixed(ball))
    return (free or pluckable) and movable and ball.burn == 0


def may_be_picked(scene: Scene) -> Bools:
    pickable = np.empty(len(scene.state.balls), bool)
    _mark_pickable(scene.state.balls.rows, scene.kinds.rows, pickable)
    return pickable


@kernel
def _mark_pickable(balls: Rows[GooBalls], kinds: Array[Traits], pickable: Array[bool]) -> None:
    for index in range(len(balls)):
        pickable[index] = is_pickable(balls[index], kinds)


def pick(scene: Scene, at: complex, kind: int, hover: int = NONE) -> int:
    """The ball that a grab at some place would take."""
    return _pick(scene.state.balls.rows, scene.kinds.rows, at, kind, hover)


@kernel
def _pick(balls: Rows[GooBalls], kinds: Array[Traits], at: complex, kind: int, hover: int) -> int:
    return _nearest_pickable(balls, kinds, at, kind, hover)


@routine
def _nearest_pickable(balls: Rows[GooBalls], kinds: Array[Traits], at: complex, kind: int, hover: int) -> int:
    chosen, least = NONE, math.inf
    for index in range(len(balls)):
        ball, distance = balls[index], norm(balls[index].position - at)
        if distance <= ball.radius + PICK_REACH and is_pickable(ball, kinds) and (kind == NONE or ball.kind == kind):
            handicap = (NODE_HANDICAP if ball.mode == Mode.ATTACHED else 1.0) * (
                HOVER_HANDICAP if index == hover else 1.0
            )
            if (distance + 1e-3) * handicap < least:
                chosen, least = index, (distance + 1e-3) * handicap
    return chosen


def move(scene: Scene, player: int, to: complex, kind: int) -> None:
    _move(scene.state.hands.rows, player, to, kind, scene.state.tick, _reach(scene))


@kernel
def _move(hands: Rows[Hands], player: int, to: complex, kind: int, tick: int, reach: Reach) -> None:
    hand = hands[player]
    if not hand.present:
        hand.present, hand.last_at = True, to
    if hand.at != to:
        hand.at, hand.moved = to, tick
    hand.kind = kind
    _follow_pointer(hand, reach)


def grab(scene: Scene, player: int) -> None:
    state, hands = scene.state, scene.state.hands
    ball = int(hands.hover[player])
    if ball == NONE:
        return
    if state.balls.mode[ball] == Mode.ATTACHED:
        scene.tell(EventType.PLUCKED, [ball])
        remove_strands(scene, strands_at(scene, ball))
        count_move(scene)
    else:
        scene.tell(EventType.GRABBED, [ball])
    state.set_mode(ball, Mode.HELD)
    state.balls.velocity[ball] = 0
    take_in_hand(scene, player, ball)


def take_in_hand(scene: Scene, player: int, ball: int) -> None:
    hands = scene.state.hands
    hands.ball[hands.ball == ball] = hands.hover[hands.hover == ball] = NONE
    hands.ball[player], hands.hover[player] = ball, NONE
    hands.last_at[player], hands.velocity[player] = hands.at[player], 0
    move(scene, player, complex(*hands.at[player]), hands.kind[player])


def release(scene: Scene, player: int, name: str | None) -> None:
    state, hands = scene.state, scene.state.hands
    ball = int(hands.ball[player])
    hands.ball[player] = hands.body[player] = NONE
    if ball == NONE or state.balls.mode[ball] != Mode.HELD:
        return
    planned = plan(scene, ball)
    if planned.refusal:
        state.set_mode(ball, Mode.LOOSE)
        state.balls.rows["velocity"][ball] = limited(hands.rows["velocity"][player], FASTEST_THROW)
        scene.tell(EventType.THROWN, [ball], norm(as_vectors(state.balls.velocity[ball])))
        return
    scene.tell(EventType.ATTACHED, [ball])
    attach(scene, ball, planned)
    count_move(scene)
    if name is not None and not planned.becomes_strand:
        state.names = {old: index for old, index in state.names.items() if index != ball} | {name: ball}


def drop(scene: Scene, player: int) -> None:
    state = scene.state
    ball, state.hands.ball[player] = int(state.hands.ball[player]), NONE
    state.hands.body[player] = NONE
    if ball != NONE and state.balls.mode[ball] == Mode.HELD:
        state.set_mode(ball, Mode.LOOSE)
        state.balls.velocity[ball] = 0


def follow_pointers(scene: Scene) -> None:
    _follow_pointers(scene.state.hands.rows, _reach(scene))


@kernel
def _follow_pointers(hands: Rows[Hands], reach: Reach) -> None:
    """Once a tick: measure each hand's speed, bring its ball along, and look for the next."""
    for hand in hands:
        if hand.present:
            hand.velocity += scaled(scaled(hand.at - hand.last_at, 1 / TICK) - hand.velocity, VELOCITY_SMOOTHING)
            hand.last_at = hand.at
            _follow_pointer(hand, reach)


@routine
def _follow_pointer(hand: Any, reach: Reach) -> None:
    balls, kinds, terrain, low, high = reach
    if hand.ball == NONE:
        hand.hover = _nearest_pickable(balls, kinds, hand.at, hand.kind, hand.hover)
        return
    ball = balls[hand.ball]
    if ball.mode == Mode.HELD or ball.pinned:
        # Kept within bounds, or goo could be carried round the outside of a wall that reaches them.
        to = complex(clamp(hand.at.real, low.real, high.real), clamp(hand.at.imag, low.imag, high.imag))
        if ball.position != to:
            ball.position = slide(terrain, ball.position, to, ball.radius)
        if not ball.pinned:
            ball.velocity = limited(hand.velocity, FASTEST_THROW)


def count_move(scene: Scene) -> None:
    scene.state.moves += 1
    scene.state.first_break_tick = NONE
