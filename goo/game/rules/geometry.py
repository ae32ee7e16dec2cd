"""Plane geometry for the rules, on arrays of points whose last axis is (x, y)."""

import numpy as np

from goo.compiled import routine
from goo.geometry import Point, Rectangle
from goo.physics.table import Bools, Floats
from goo.physics.vectors import norm, scaled


def point(vector: Floats) -> Point:
    return float(vector[0]), float(vector[1])


def dot(first: Floats, second: Floats) -> Floats:
    return first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1]


def length(vectors: Floats) -> Floats:
    return np.sqrt(dot(vectors, vectors))


def unit(vectors: Floats) -> Floats:
    """Vectors of length one; a zero vector stays zero."""
    return vectors / np.maximum(length(vectors), 1e-12)[..., None]


@routine
def limited(vector: complex, longest: float) -> complex:
    """Shortened, if it is longer than that."""
    return scaled(vector, longest / max(norm(vector), longest))


def turned_right(vectors: Floats) -> Floats:
    return vectors[..., ::-1] * (1.0, -1.0)


def within(points: Floats, area: Rectangle) -> Bools:
    left, bottom, right, top = area
    x, y = points[..., 0], points[..., 1]
    return (left <= x) & (x <= right) & (bottom <= y) & (y <= top)


def nearest_on_segments(points: Floats, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
    """For each point and its segment: how far along the segment its nearest place is (0 to 1), and how far away."""
    span, offset = ends - starts, points - starts
    along = np.minimum(np.maximum(dot(offset, span) / np.maximum(dot(span, span), 1e-12), 0), 1)
    return along, length(offset - along[..., None] * span)
