"""The line along which a pipe runs: straight from corner to corner, with an arc at each."""

import cmath
import math

import numpy as np

from goo.arrays import Floats
from goo.features.pipes.model import Piped
from goo.geometry import Point
from goo.level.field_types import Direction
from goo.vectors import Vectors, as_point, normalized, rotation

ELBOW = 0.5  # metres: the radius of an arc that has room
MOUTH = 1.0  # so much of the start is kept straight, if it can be
ENDLESS = 600.0  # past the last bend
ARC_STEP = math.radians(9)


class Course:
    """Places on it are given by their distance from the mouth."""

    def __init__(self, pipe: Piped) -> None:
        corners = [complex(*corner) for corner in (pipe.pipe, *pipe.bends)]
        corners.append(corners[-1] + ENDLESS * rotation(math.radians(Direction.DEGREES[pipe.leads])))
        points, arcs = [corners[0]], []
        for nth, corner in enumerate(corners[1:-1]):
            before, after = corner - corners[nth], corners[nth + 2] - corner
            room = min(abs(before) / 2 if nth else max(abs(before) - MOUTH, 0.1), abs(after) / 2)
            arc = _arc(corner, normalized(before), normalized(after), room)
            arcs += [(len(points), len(points) + len(arc) - 1)] if arc else []
            points += arc
        self._points = np.array([*points, corners[-1]])
        self.stops: list[float] = np.append(0, np.abs(np.diff(self._points)).cumsum()).tolist()
        self.elbows = [(self.stops[first], self.stops[last]) for first, last in arcs]

    def places(self, distances: Floats) -> Vectors:
        return np.interp(distances, self.stops, self._points)

    def at(self, distance: float) -> Point:
        return as_point(complex(np.interp(distance, self.stops, self._points)))

    def angle(self, distance: float) -> float:
        (x, y), (to_x, to_y) = self.at(distance - 0.01), self.at(distance + 0.01)
        return math.atan2(to_y - y, to_x - x)


def _arc(corner: complex, before: complex, after: complex, room: float) -> list[complex]:
    """Tangent to two directions, and reaching at most `room` along each. A corner that does not turn has none."""
    turn = min(max(cmath.phase(after / before), -3.0), 3.0)
    if abs(turn) < 1e-3:
        return []
    tangent = min(ELBOW * math.tan(abs(turn) / 2), room)
    start = corner - before * tangent
    centre = start + 1j * before * tangent / math.tan(turn / 2)
    steps = math.ceil(abs(turn) / ARC_STEP)
    return [centre + (start - centre) * rotation(turn * step / steps) for step in range(steps + 1)]
