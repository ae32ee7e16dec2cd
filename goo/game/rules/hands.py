"""Pointers: picking goo up, carrying it and letting it go."""

import numpy as np

from goo.game.events import Happening
from goo.game.rules.building import attach, plan
from goo.game.rules.geometry import capped, length
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_strands, strands_at
from goo.game.state import Mode
from goo.physics.table import NONE, Bools, Floats
from goo.variables import TICK

PICK_REACH = 0.5  # from the ball's rim
FASTEST_THROW = 8.0
VELOCITY_SMOOTHING = 0.4  # pointers report unevenly, so one tick's move is a poor measure of speed
# Factors on a ball's distance from the pointer: free goo comes before a node, and the highlight does not flicker.
NODE_HANDICAP = 1.6
HOVER_HANDICAP = 0.7


def may_be_picked(scene: Scene) -> Bools:
    balls = scene.state.balls
    free = (balls.mode == int(Mode.LOOSE)) | (balls.mode == int(Mode.WALKING))
    pluckable = (balls.mode == int(Mode.ATTACHED)) & scene.kinds.pluckable[balls.kind]
    fixed_by_level = (balls.pinned | (balls.anchor != NONE)) & ~balls.gripping
    return (free | pluckable) & ~fixed_by_level & (balls.burn == 0)


def pick(scene: Scene, at: Floats, kind: int, hover: int = NONE) -> int:
    """The ball that a grab at some place would take."""
    balls = scene.state.balls
    distance = length(balls.position - at)
    near = (distance <= balls.radius + PICK_REACH).nonzero()[0]
    if len(near):
        near = near[may_be_picked(scene)[near] & ((balls.kind[near] == kind) | (kind == NONE))]
    if not len(near):
        return NONE
    handicap = np.where(balls.mode[near] == Mode.ATTACHED, NODE_HANDICAP, 1) * np.where(
        near == hover, HOVER_HANDICAP, 1
    )
    return int(near[((distance[near] + 1e-3) * handicap).argmin()])


def move(scene: Scene, player: int, to: Floats, kind: int) -> None:
    hands = scene.state.hands
    if not hands.present[player]:
        hands.present[player], hands.last_at[player] = True, to
    if (hands.at[player] != to).any():
        hands.at[player], hands.moved[player] = to, scene.state.tick
    hands.kind[player] = kind
    _follow_pointer(scene, player)


def grab(scene: Scene, player: int) -> None:
    state, hands = scene.state, scene.state.hands
    ball = int(hands.hover[player])
    if ball == NONE:
        return
    if state.balls.mode[ball] == Mode.ATTACHED:
        scene.tell(Happening.PLUCKED, [ball])
        remove_strands(scene, strands_at(scene, ball))
        _count_move(scene)
    else:
        scene.tell(Happening.GRABBED, [ball])
    state.set_mode(ball, Mode.HELD)
    state.balls.velocity[ball] = 0
    take_in_hand(scene, player, ball)


def take_in_hand(scene: Scene, player: int, ball: int) -> None:
    hands = scene.state.hands
    hands.ball[hands.ball == ball] = hands.hover[hands.hover == ball] = NONE
    hands.ball[player], hands.hover[player] = ball, NONE
    hands.last_at[player], hands.velocity[player] = hands.at[player], 0
    _follow_pointer(scene, player)


def release(scene: Scene, player: int, name: str | None) -> None:
    state, hands = scene.state, scene.state.hands
    ball = int(hands.ball[player])
    hands.ball[player] = hands.body[player] = NONE
    if ball == NONE or state.balls.mode[ball] != Mode.HELD:
        return
    planned = plan(scene, ball)
    if planned.refusal:
        state.set_mode(ball, Mode.LOOSE)
        state.balls.velocity[ball] = capped(hands.velocity[player], FASTEST_THROW)
        scene.tell(Happening.THROWN, [ball], length(state.balls.velocity[[ball]]))
        return
    scene.tell(Happening.ATTACHED, [ball])
    attach(scene, ball, planned)
    _count_move(scene)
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
    """Once a tick: measure each hand's speed, bring its ball along, and look for the next."""
    hands = scene.state.hands
    for player in hands.present.nonzero()[0].tolist():
        velocity = (hands.at[player] - hands.last_at[player]) / TICK
        hands.velocity[player] += VELOCITY_SMOOTHING * (velocity - hands.velocity[player])
        hands.last_at[player] = hands.at[player]
        _follow_pointer(scene, player)


def _follow_pointer(scene: Scene, player: int) -> None:
    hands, balls = scene.state.hands, scene.state.balls
    ball, to = hands.ball[player], hands.at[player]
    if ball == NONE:
        hands.hover[player] = pick(scene, to, hands.kind[player], hands.hover[player])
    elif balls.mode[ball] == Mode.HELD or balls.pinned[ball]:
        # Kept within bounds, or goo could be carried round the outside of a wall that reaches them.
        if bounds := scene.level.bounds:
            to = np.minimum(np.maximum(to, bounds[:2]), bounds[2:])
        if (balls.position[ball] != to).any():
            balls.position[ball] = scene.terrain.slide(balls.position[ball], to, float(balls.radius[ball]))
        if not balls.pinned[ball]:
            balls.velocity[ball] = capped(hands.velocity[player], FASTEST_THROW)


def _count_move(scene: Scene) -> None:
    scene.state.moves += 1
    scene.state.first_break_tick = NONE
