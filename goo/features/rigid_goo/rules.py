"""Each roller or block is a ball and a body. The ball is what hands, scripts and hazards know.

While the ball is free, the engine moves the body and leaves out the ball, which follows it. While the ball is held,
pinned or part of a structure, the body is put away and it is a ball like any other.
"""

from enum import Enum, auto

import numpy as np

from goo.compiled import Array, Rows, kernel
from goo.features.rigid_goo.model import RigidGoo
from goo.features.rigid_goo.placing import half_size, room_for
from goo.game.actions import Action, Grab, Move, Release, Tug, TugBody
from goo.game.events import EventType
from goo.game.rules import hands, tools
from goo.game.rules.building import plan
from goo.game.rules.environment import Environment, solid_of
from goo.game.rules.forces import felt_gravity, rolling_drive
from goo.game.rules.hazard_shapes import GRAZE, Hazards, touches
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_balls, remove_bodies
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds, Traits
from goo.game.state import GooBalls, Hands, Mode, is_free
from goo.geometry import point
from goo.level.model import Level
from goo.level.shapes import Box, Circle
from goo.physics.bodies import add_body
from goo.physics.fields import Fields
from goo.physics.table import NONE
from goo.physics.world import Bodies
from goo.variables import TICK
from goo.vectors import as_point, in_frame, norm, rotation

HARD_KNOCK = 1.2  # m/s lost or gained in one tick
VULNERABLE = 0.85  # the share of its radius that a hazard can hurt


class RigidEvent(Enum):
    SET_DOWN = auto()  # this is a move


def hull_of(scene: Scene, ball: int) -> int:
    """The body that stands in for a ball, or NONE."""
    return NONE if ball == NONE else next(iter(np.flatnonzero(scene.state.bodies.ball == ball).tolist()), NONE)


class RigidGooSystem(System):
    subject = RigidGoo

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self._rigid = kinds.shape != "ball"
        self._kinds = frozenset(self._rigid.nonzero()[0].tolist())

    def _is_idle(self, scene: Scene) -> bool:
        return self._kinds.isdisjoint(scene.kinds_present)

    def start(self, scene: Scene) -> None:
        self.react(scene)

    def takes_grab(self, scene: Scene, at: complex) -> bool:
        return not self._is_idle(scene) and _box_at(scene, at, NONE) != NONE

    def act(self, scene: Scene, action: Action) -> bool:
        if self._is_idle(scene):
            return False
        held = scene.state.hands.ball
        match action:
            case Grab(x, y, kind, player) if held[player] == NONE:
                return _grab_box(scene, player, complex(x, y), scene.kinds.index(kind))
            case Release(_, player) if hull_of(scene, held[player]) != NONE:
                return _set_down(scene, player, int(held[player]))
            case Tug(ball, player) if (body := hull_of(scene, ball)) != NONE and scene.state.bodies.active[body]:
                tools.use(scene, TugBody(body, *point(scene.state.balls.position[ball]), player))
                return True
        return False

    def after_action(self, scene: Scene, action: Action) -> None:
        if not isinstance(action, Move):
            self.react(scene)

    def is_busy(self, scene: Scene) -> bool:
        """A roller comes to a whistle."""
        balls, rolls = scene.state.balls, (scene.kinds.shape == "disc") & ~scene.kinds.inert
        return bool((rolls[balls.kind] & (balls.mode == Mode.LOOSE)).any())

    def apply_forces(self, scene: Scene) -> None:
        if not self._is_idle(scene):
            state, gravity = scene.state, scene.variables.gravity
            _roll(state.balls.rows, state.bodies.rows, state.hands.rows, scene.kinds.rows, scene.fields, gravity)

    def after_motion(self, scene: Scene) -> None:
        if self._is_idle(scene):
            return
        balls, bodies, found = scene.state.balls, scene.state.bodies.rows, scene.found()
        if count := _follow_bodies(balls.rows, bodies, found):
            scene.tell(EventType.LANDED, found[:count], balls.impact[found[:count]])
        for hazards in scene.hazards.values():
            if count := _find_hurt(balls.rows, bodies, scene.previous_positions, hazards, scene.time, found):
                remove_balls(scene, found[:count].copy(), EventType.POPPED)

    def react(self, scene: Scene) -> None:
        """Bring the bodies into line with whatever has been done to the balls, and the reverse."""
        if self._is_idle(scene):
            return
        balls, bodies = scene.state.balls, scene.state.bodies
        if _count_bare(balls.rows, bodies.rows, self._rigid):
            for ball in np.setdiff1d(np.flatnonzero(self._rigid[balls.kind]), bodies.ball).tolist():
                _add_hull(scene, ball)
        found = scene.found()
        for body in found[: _find_changed(balls.rows, bodies.rows, found)].tolist():
            _reconcile(scene, int(bodies.ball[body]), body)


def _is_box(scene: Scene, ball: int) -> bool:
    return bool(scene.kinds.shape[scene.state.balls.kind[ball]] == "box")


def _add_hull(scene: Scene, ball: int) -> None:
    """It is made at the origin, so that all of one size have the very same corners, and is put away for now."""
    state, radius = scene.state, float(scene.state.balls.radius[ball])
    shape = Box((0, 0), as_point(2 * half_size(scene, ball))) if _is_box(scene, ball) else Circle((0, 0), radius)
    body = add_body(state, solid_of(shape, None, None), float(state.balls.mass[ball]))
    state.bodies.active[body], state.bodies.position[body] = False, state.balls.position[ball]
    state.bodies.ball[body] = ball


def _box_at(scene: Scene, at: complex, kind: int) -> int:
    """The ball whose box covers a place, if a hand may take it."""
    bodies, pickable = scene.state.bodies, hands.may_be_picked(scene)
    for body in np.flatnonzero(bodies.active & (bodies.ball != NONE) & (bodies.radius == 0)).tolist():
        ball = int(bodies.ball[body])
        local, half = in_frame(at - bodies.rows["position"][body], rotation(bodies.angle[body])), half_size(scene, ball)
        covers = abs(local.real) <= half.real and abs(local.imag) <= half.imag
        if covers and pickable[ball] and kind in (NONE, scene.state.balls.kind[ball]):
            return ball
    return NONE


def _grab_box(scene: Scene, player: int, at: complex, kind: int) -> bool:
    """A hand finds goo by its centre, from which the end of a long box is too far."""
    if (ball := _box_at(scene, at, kind)) == NONE:
        return False
    hands.move(scene, player, at, kind)
    scene.state.hands.hover[player] = ball
    hands.grab(scene, player)
    return True


def _reconcile(scene: Scene, ball: int, body: int) -> None:
    state, balls = scene.state, scene.state.balls
    if not is_free(balls.memory.view((np.record, balls.dtype))[ball]):
        remove_bodies(scene, np.array([body]))
        state.set_mode(ball, Mode(balls.mode[ball]))
    elif state.bodies.active[body]:  # it has been woken
        balls.active[ball] = balls.collides[ball] = False
    elif balls.active[ball]:  # it is new, or has been let go
        room = room_for(scene, ball) if _is_box(scene, ball) else None
        _embody(scene, ball, body, *room or (balls.rows["position"][ball], 0.0))
    else:  # its body has fallen out of the level
        remove_balls(scene, np.array([ball]), EventType.FELL)


def _embody(scene: Scene, ball: int, body: int, at: complex, angle: float) -> None:
    balls, bodies = scene.state.balls, scene.state.bodies
    balls.rows["position"][ball] = bodies.rows["position"][body] = at
    bodies.angle[body], bodies.velocity[body] = angle, balls.velocity[ball]
    bodies.spin[body] = bodies.pending_spin[body] = bodies.pending_velocity[body] = 0
    bodies.active[body], balls.active[ball], balls.collides[ball] = True, False, False


def _set_down(scene: Scene, player: int, ball: int) -> bool:
    """A block is not thrown. Where there is no room for it, it goes back to where it was taken from."""
    state = scene.state
    if state.balls.mode[ball] != Mode.HELD or not _is_box(scene, ball) or not plan(scene, ball).refusal:
        return False
    hands.drop(scene, player)
    if room_for(scene, ball) is None:
        state.balls.position[ball] = state.bodies.position[hull_of(scene, ball)]
    scene.tell(RigidEvent.SET_DOWN, [ball])
    hands.count_move(scene)
    return True


@kernel
def _count_bare(balls: Rows[GooBalls], bodies: Rows[Bodies], rigid: Array[bool]) -> int:
    count = 0
    for ball in balls:
        count += rigid[ball.kind]
    for body in bodies:
        count -= body.ball != NONE
    return count


@kernel
def _find_changed(balls: Rows[GooBalls], bodies: Rows[Bodies], found: Array[int]) -> int:
    count = 0
    for index in range(len(bodies)):
        body = bodies[index]
        if body.ball != NONE and (
            is_free(balls[body.ball]) != body.active or (body.active and balls[body.ball].active)
        ):
            found[count], count = index, count + 1
    return count


@kernel
def _follow_bodies(balls: Rows[GooBalls], bodies: Rows[Bodies], knocked: Array[int]) -> int:
    """Returns how many have had a hard knock."""
    count = 0
    for body in bodies:
        if body.ball != NONE and body.active:
            ball = balls[body.ball]
            ball.impact = norm(body.velocity - ball.velocity)
            ball.position, ball.velocity, ball.impact_at = body.position, body.velocity, body.position
            if ball.impact > HARD_KNOCK:
                knocked[count], count = body.ball, count + 1
    return count


@kernel
def _find_hurt(
    balls: Rows[GooBalls],
    bodies: Rows[Bodies],
    previous: Array[complex],
    hazards: Hazards,
    time: float,
    hurt: Array[int],
) -> int:
    count = 0
    for body in bodies:
        if body.ball != NONE and is_free(balls[body.ball]) and hazards.fatal[balls[body.ball].kind]:
            ball = balls[body.ball]
            if touches(
                hazards, previous[body.ball], ball.position, ball.radius * VULNERABLE / GRAZE, time - TICK, time
            ):
                hurt[count], count = body.ball, count + 1
    return count


@kernel
def _roll(
    balls: Rows[GooBalls],
    bodies: Rows[Bodies],
    pointers: Rows[Hands],
    kinds: Array[Traits],
    fields: Fields,
    gravity: float,
) -> None:
    for body in bodies:
        if body.ball == NONE or body.radius == 0:
            continue
        if balls[body.ball].mode == Mode.LOOSE and not kinds[balls[body.ball].kind].inert:
            down = felt_gravity(fields, gravity, body.position)
            body.torque += (
                rolling_drive(pointers, body.position, down, body.spin * body.radius) * body.mass * body.radius
            )
