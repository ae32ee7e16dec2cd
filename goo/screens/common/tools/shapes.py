"""Tidying and weighing the shapes that are drawn by hand."""

from collections.abc import Sequence

import numpy as np

from goo.geometry import Point, tidy_point
from goo.level.checks import polygon_flaw
from goo.level.shapes import Polygon
from goo.vectors import as_points, as_vectors, segment_distances

SMALLEST = 0.05  # metres; nothing is dragged smaller, or it could not be found again
BODY_DENSITY = 5.0  # kg/m², which gives a crate of 1 m the default mass of a body


def body_mass(area: float) -> float:
    """The mass of a new body: two digits, and at least 1 kg."""
    return float(f"{max(BODY_DENSITY * area, 1.0):.2g}")


def simplified(path: Sequence[Point], tolerance: float) -> tuple[Point, ...]:
    """Fewer points along nearly the same path, by the Douglas-Peucker algorithm."""
    points = as_vectors(path)
    keep = np.zeros(len(points), dtype=bool)
    keep[[0, -1]] = True
    spans = [(0, len(points) - 1)]
    while spans:
        first, last = spans.pop()
        if last - first > 1:
            off = segment_distances(points[first + 1 : last], points[first], points[last])
            if off.max() > tolerance:
                farthest = first + 1 + int(off.argmax())
                keep[farthest] = True
                spans += [(first, farthest), (farthest, last)]
    return tuple(map(tidy_point, as_points(points[keep])))


def without_overshoot(corners: list[Point]) -> list[Point]:
    """A freehand loop often runs past its start. Drop the last few corners if that stops it crossing itself."""
    for keep in range(len(corners), max(len(corners) * 3 // 4, 3) - 1, -1):
        if not polygon_flaw(Polygon(tuple(corners[:keep]))):
            return corners[:keep]
    return corners
