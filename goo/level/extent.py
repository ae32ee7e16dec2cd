"""How much of the plane a level takes up."""

import numpy as np

from goo.geometry import Point, Rectangle
from goo.level.model import Level
from goo.level.sequences import Area, Position
from goo.level.shapes import bounding_box, outlines
from goo.level.views import CameraSetup

_MARGIN = 2.0
_SMALLEST_VIEW = (10.0, 7.0)


def camera_setup(level: Level) -> CameraSetup:
    return level.camera[0] if level.camera else CameraSetup()


def extent(level: Level) -> Rectangle:
    """What the camera may show: its limits, or else the level's bounds, or else its content with a margin."""
    if stated := camera_setup(level).limits or level.bounds:
        return stated
    points = [ball.at for ball in level.balls]
    listed = (thing for name, things in level.extras if name in Level.sections() for thing in things)
    for thing in (thing for thing in listed if thing.framed):
        points += thing.values_of(Position)
        points += [corner for area in thing.values_of(Area) for corner in (area[:2], area[2:])]
    loops = [loop for solids in (level.terrain, level.bodies) for solid in solids for loop in outlines(solid.shape)]
    some_x = points[0][0] if points else float(loops[0][0, 0]) if loops else 0.0
    points += [goal.place_in(level, some_x) for goal in level.goals]
    left, bottom, right, top = bounding_box(np.vstack([*loops, *[points] * bool(points)] or [(0.0, 0.0)]))
    x, y = (left + right) / 2, (bottom + top) / 2
    half_width = max((right - left) / 2 + _MARGIN, _SMALLEST_VIEW[0] / 2)
    half_height = max((top - bottom) / 2 + _MARGIN, _SMALLEST_VIEW[1] / 2)
    return x - half_width, y - half_height, x + half_width, y + half_height


def start_and_goal(level: Level) -> tuple[Point, Point | None]:
    """Where building begins, and where the first goal is."""
    by_id = {ball.id: ball.at for ball in level.balls}
    first = by_id.get(level.strands[0].ends[0]) if level.strands else None
    start = first or (level.balls[0].at if level.balls else (0.0, 0.0))
    return start, level.goals[0].place_in(level, start[0]) if level.goals else None
