"""The forces that the rules hand to the engine: planets, lift, wind, and the pull of a hand."""

import numpy as np

from goo.game.rules.geometry import capped, length, turned_right, unit, within
from goo.game.rules.mechanisms import wind_strength
from goo.game.rules.scene import Scene
from goo.game.state import Mode
from goo.level.kinds import Kind
from goo.physics.bodies import to_world
from goo.physics.table import NONE, Floats
from goo.variables import TICK

BALLOON_SAIL = 2.0  # an inflated ball catches so much more wind
# A tugging hand is a damped spring, per kilogram, as stiff as a force held for a whole tick can safely be.
TUG_STIFFNESS = 900.0
TUG_DAMPING = 40.0
TUG_STRONGEST = 600.0
TUG_STEADYING = 12.0  # 1/s: how quickly a body that is held stops spinning


def _planet_pull(scene: Scene, points: Floats) -> Floats:
    pull = np.zeros_like(points)
    for piece, planet, surface_gravity in scene.planets:
        if not scene.state.pieces.standing[piece]:
            continue
        inward = planet.at - points
        distance = np.maximum(length(inward), planet.radius)
        pull += inward * (surface_gravity * planet.radius**2 / distance**3)[:, None]
    return pull


def gravity_at(scene: Scene, points: Floats) -> Floats:
    """Where there is none, it is a hair downward, so that there is always an up."""
    return _planet_pull(scene, points) - (0.0, scene.variables.gravity or 1e-9)


def clear(scene: Scene) -> None:
    state = scene.state
    state.balls.force[:] = state.bodies.force[:] = state.bodies.torque[:] = 0


def apply_fields(scene: Scene) -> None:
    balls, bodies = scene.state.balls, scene.state.bodies
    if scene.planets:
        # Taken half-way through the tick for which it is held, or orbits would spiral outward.
        for things, mass in (balls, balls.mass + balls.burden), (bodies, bodies.mass):
            things.force += _planet_pull(scene, things.position + things.velocity * (TICK / 2)) * mass[:, None]

    lift = scene.kinds.lift[balls.kind] * (balls.mode == int(Mode.ATTACHED))
    if len(lifting := lift.nonzero()[0]):
        balls.force[lifting] -= unit(gravity_at(scene, balls.position[lifting])) * lift[lifting, None]

    for wind in scene.level.winds:
        per_metre = np.array(wind.force) * wind_strength(wind, scene.time) / (2 * Kind.radius)
        ball_widths = 2 * balls.radius * np.where(lift > 0, BALLOON_SAIL, 1)
        for things, width in (balls, ball_widths), (bodies, np.sqrt(bodies.area)):
            exposed = width if wind.area is None else width * within(things.position, wind.area)
            things.force += exposed[:, None] * per_metre


def apply_tugs(scene: Scene) -> None:
    balls, hands = scene.state.balls, scene.state.hands
    for player in (hands.ball != NONE).nonzero()[0]:
        ball = hands.ball[player]
        if balls.active[ball]:
            pull = TUG_STIFFNESS * (hands.at[player] - balls.position[ball]) - TUG_DAMPING * balls.velocity[ball]
            balls.force[ball] += capped(pull, TUG_STRONGEST) * balls.mass[ball]
    for player in (hands.body != NONE).nonzero()[0].tolist():
        _tug_body(scene, player)


def _tug_body(scene: Scene, player: int) -> None:
    bodies, hands = scene.state.bodies, scene.state.hands
    body = hands.body[player]
    arm = to_world(bodies, np.array([body]), hands.grip[player])[0] - bodies.position[body]
    across = -turned_right(arm)
    velocity = bodies.velocity[body] + bodies.spin[body] * across
    pull = TUG_STIFFNESS * (hands.at[player] - bodies.position[body] - arm) - TUG_DAMPING * velocity
    # Pulled off its centre, a body gives way as a smaller mass would.
    force = capped(pull, TUG_STRONGEST) / (1 / bodies.mass[body] + arm @ arm / bodies.inertia[body])
    bodies.force[body] += force
    bodies.torque[body] += across @ force - TUG_STEADYING * bodies.inertia[body] * bodies.spin[body]
