"""Water: Archimedes' lift, and a thick drag."""

import numpy as np

from goo.game.events import Happening
from goo.game.rules.geometry import within
from goo.game.rules.scene import Scene
from goo.level.model import Water
from goo.physics.bodies import to_world
from goo.physics.table import Floats
from goo.variables import TICK

WATER_DRAG = 3.0  # 1/s, when wholly under
SPLASH_SPEED = 1.5


def apply_water(scene: Scene) -> None:
    balls, bodies = scene.state.balls, scene.state.bodies
    for water in scene.level.waters:
        lift = water.density * scene.variables.gravity
        under = _disc_area_under(water, balls.position, balls.radius)
        balls.force[:, 1] += lift * under
        balls.force -= balls.velocity * (WATER_DRAG * balls.mass * under / (np.pi * balls.radius**2))[:, None]
        if len(bodies):
            under, moment = _outline_area_under(scene, water)
            under += _disc_area_under(water, bodies.position, np.maximum(bodies.radius, 1e-9))
            drag = WATER_DRAG * under / bodies.area
            bodies.force[:, 1] += lift * under
            bodies.force -= bodies.velocity * (drag * bodies.mass)[:, None]
            bodies.torque += lift * moment - drag * bodies.inertia * bodies.spin


def tell_splashes(scene: Scene) -> None:
    balls = scene.state.balls
    for water in scene.level.waters:
        sinking = -balls.velocity[:, 1]
        came_from_above = balls.position[:, 1] + sinking * TICK > water.area[3]
        diving = balls.active & (sinking > SPLASH_SPEED) & came_from_above & within(balls.position, water.area)
        scene.tell(Happening.SPLASHED, diving.nonzero()[0], sinking[diving])


def _in_or_above(water: Water, points: Floats) -> Floats:
    return within(points, (*water.area[:3], np.inf)).astype(float)


def _disc_area_under(water: Water, centres: Floats, radius: Floats) -> Floats:
    depth = np.minimum(np.maximum((water.area[3] - centres[:, 1]) / radius, -1), 1)
    return radius**2 * (np.arccos(-depth) + depth * np.sqrt(1 - depth**2)) * _in_or_above(water, centres)


def _outline_area_under(scene: Scene, water: Water) -> tuple[Floats, Floats]:
    """The area of each body below the surface, and that area's moment about the body's centre of mass.

    Each edge, cut off at the surface, spans a trapezium up to it. Going counter-clockwise, lower edges add theirs and
    upper edges take theirs away.
    """
    bodies, corners = scene.state.bodies, scene.state.corners
    if not len(corners):
        return np.zeros(len(bodies)), np.zeros(len(bodies))
    at = to_world(bodies, corners.body, corners.at)
    x0, depth0 = at[:, 0] - bodies.position[corners.body, 0], water.area[3] - at[:, 1]
    following, outline, body = np.arange(1, len(corners) + 1), corners.outline, corners.body
    firsts = ((outline[1:] != outline[:-1]) | (body[1:] != body[:-1])).nonzero()[0] + 1
    following[[*firsts - 1, -1]] = [0, *firsts]
    x1, depth1 = x0[following], depth0[following]

    crossing = x0 + (x1 - x0) * depth0 / np.where(depth0 == depth1, 1, depth0 - depth1)
    x0, x1 = np.where(depth0 < 0, crossing, x0), np.where(depth1 < 0, crossing, x1)
    depth0, depth1 = np.maximum(depth0, 0), np.maximum(depth1, 0)
    area = (x1 - x0) * (depth0 + depth1) / 2
    moment = (x1 - x0) * (depth0 * (2 * x0 + x1) + depth1 * (x0 + 2 * x1)) / 6
    afloat = _in_or_above(water, bodies.position)
    return afloat * np.bincount(body, area, len(bodies)), afloat * np.bincount(body, moment, len(bodies))
