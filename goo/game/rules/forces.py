"""The forces that the rules hand to the engine for a whole tick: lift, and the pull of a hand."""

import math
from typing import Any

from goo.arrays import Floats
from goo.compiled import Array, Rows, kernel, routine
from goo.game.rules.scene import Scene
from goo.game.rules.traits import Traits
from goo.game.state import GooBalls, Hands, Mode
from goo.physics.fields import Fields, ForceField, Planet, field_gravity, planet_pull
from goo.physics.table import NONE
from goo.physics.world import Bodies
from goo.vectors import Vectors, as_vectors, clamp, cross, dot, limited, norm, normalized, rotation, scaled

# A tugging hand is a damped spring, per kilogram, as stiff as a force held for a whole tick can safely be.
TUG_STIFFNESS = 900.0
TUG_DAMPING = 40.0
TUG_STRONGEST = 600.0
TUG_STEADYING = 12.0  # 1/s: how quickly a body that is held stops spinning
ROLLING_SPEED = 1.6  # m/s
ROLLING_DRIVE = 2.5  # m/s², which against a gravity of 10 climbs a slope of one in four


@routine
def local_gravity(planets: Array[Planet], gravity: float, at: complex) -> complex:
    """Where there is none, it is a hair downward, so that there is always an up."""
    return planet_pull(planets, at) - complex(0, gravity if gravity else 1e-9)


@routine
def felt_gravity(fields: Fields, gravity: float, at: complex) -> complex:
    """With the force fields that count as gravity."""
    return local_gravity(fields.planets, gravity, at) + field_gravity(fields.forces, at)


def gravity_at(scene: Scene, points: Floats) -> Vectors:
    vectors = as_vectors(points).copy()
    _replace_by_gravity(scene.fields.planets, scene.fields.forces, scene.variables.gravity, vectors)
    return vectors


@kernel
def _replace_by_gravity(
    planets: Array[Planet], forces: Array[ForceField], gravity: float, points: Array[complex]
) -> None:
    for index in range(len(points)):
        points[index] = local_gravity(planets, gravity, points[index]) + field_gravity(forces, points[index])


def clear(scene: Scene) -> None:
    scene.substep_forces.clear()
    _clear(scene.state.balls.rows, scene.state.bodies.rows)


@kernel
def _clear(balls: Rows[GooBalls], bodies: Rows[Bodies]) -> None:
    for ball in balls:
        ball.force = 0j
    for body in bodies:
        body.force, body.torque = 0j, 0.0


@routine
def lift_of(ball: Any, kinds: Array[Traits]) -> float:
    return kinds[ball.kind].lift if ball.mode == Mode.ATTACHED else 0.0


def apply_lift(scene: Scene) -> None:
    if scene.kinds.lifting.isdisjoint(scene.kinds_present):
        return
    fields = scene.fields
    _lift(scene.state.balls.rows, scene.kinds.rows, fields.planets, fields.forces, scene.variables.gravity)


@kernel
def _lift(
    balls: Rows[GooBalls], kinds: Array[Traits], planets: Array[Planet], forces: Array[ForceField], gravity: float
) -> None:
    for ball in balls:
        if lift_of(ball, kinds):
            down = local_gravity(planets, gravity, ball.position) + field_gravity(forces, ball.position)
            ball.force -= scaled(normalized(down), lift_of(ball, kinds))


@routine
def rolling_drive(hands: Rows[Hands], at: complex, gravity: complex, rim_speed: float) -> float:
    """The counter-clockwise acceleration that a creature gives its own rim, to roll toward the nearest whistle."""
    aside, nearest = 0.0, math.inf
    for hand in hands:
        if hand.whistling and norm(hand.at - at) < nearest:
            aside, nearest = cross(hand.at - at, normalized(gravity)), norm(hand.at - at)
    wanted = clamp(2 * aside, -ROLLING_SPEED, ROLLING_SPEED)  # it slows as it arrives
    return clamp(8 * (wanted - rim_speed), -ROLLING_DRIVE, ROLLING_DRIVE) if nearest < math.inf else 0.0


def apply_tugs(scene: Scene) -> None:
    _tug(scene.state.hands.rows, scene.state.balls.rows, scene.state.bodies.rows)


@kernel
def _tug(hands: Rows[Hands], balls: Rows[GooBalls], bodies: Rows[Bodies]) -> None:
    for hand in hands:
        if hand.ball != NONE and balls[hand.ball].active:
            ball = balls[hand.ball]
            ball.force += scaled(_tug_toward(hand.at - ball.position, ball.velocity), ball.mass)
        if hand.body != NONE:
            body = bodies[hand.body]
            arm = hand.grip * rotation(body.angle)
            pull = _tug_toward(hand.at - body.position - arm, body.velocity + scaled(1j * arm, body.spin))
            # Pulled off its centre, a body gives way as a smaller mass would.
            force = scaled(pull, 1 / (1 / body.mass + dot(arm, arm) / body.inertia))
            body.force += force
            body.torque += cross(arm, force) - TUG_STEADYING * body.inertia * body.spin


@routine
def _tug_toward(offset: complex, velocity: complex) -> complex:
    return limited(scaled(offset, TUG_STIFFNESS) - scaled(velocity, TUG_DAMPING), TUG_STRONGEST)
