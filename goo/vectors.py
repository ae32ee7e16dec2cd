"""Vectors as complex numbers: `1j * a` turns a left, `a * b` turns it by b, and `in_frame(a, b)` turns it back."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from goo.arrays import Floats
from goo.compiled import routine
from goo.geometry import Point

Vectors = NDArray[np.complex128]

TINY = 1e-12  # a length that is safe to divide by


def as_vectors(points: ArrayLike) -> Vectors:
    """(n, 2) points as n complex numbers: a view where the layout allows it, so only for reading."""
    return np.ascontiguousarray(points, float).reshape(-1).view(complex)


def as_points(vectors: ArrayLike) -> Floats:
    return np.ascontiguousarray(vectors, complex).view(float).reshape(-1, 2)


def as_point(vector: complex) -> Point:
    return float(vector.real), float(vector.imag)


def as_segments(starts: ArrayLike, ends: ArrayLike) -> tuple[Vectors, Vectors]:
    """As many starts as ends. A single one of either serves for all."""
    start, end = as_vectors(starts), as_vectors(ends)
    if len(start) != len(end):
        start, end = (each.copy() for each in np.broadcast_arrays(start, end))
    return start, end


def unit(vectors: Vectors) -> Vectors:
    """Scaled to length one; zero stays zero."""
    return vectors * (1 / np.maximum(np.abs(vectors), TINY))


def segment_distances(points: Vectors | complex, starts: Vectors, ends: Vectors) -> Floats:
    """As `segment_distance`, for arrays."""
    span, offset = ends - starts, points - starts
    return norm(offset - span * np.clip(dot(offset, span) / np.maximum(dot(span, span), TINY), 0, 1))


@routine
def dot(a: Any, b: Any) -> Any:
    return a.real * b.real + a.imag * b.imag


@routine
def cross(a: Any, b: Any) -> Any:
    """Positive where b points to the left of a."""
    return a.real * b.imag - a.imag * b.real


@routine
def norm(vector: Any) -> Any:
    """As `abs`, which is several times slower."""
    return np.sqrt(dot(vector, vector))


@routine
def scaled(vector: complex, factor: float) -> complex:
    """As `vector * factor`, which would first make the factor complex."""
    return complex(vector.real * factor, vector.imag * factor)


@routine
def normalized(vector: complex) -> complex:
    return scaled(vector, 1 / max(norm(vector), TINY))


@routine
def limited(vector: complex, longest: float) -> complex:
    """Shortened, if it is longer than that."""
    return scaled(vector, longest / max(norm(vector), longest))


@routine
def in_frame(vector: complex, axis: complex) -> complex:
    """Its parts along a unit vector, and to the left of it."""
    return complex(dot(axis, vector), cross(axis, vector))


@routine
def rotation(angle: float) -> complex:
    return complex(math.cos(angle), math.sin(angle))


@routine
def is_in_box(at: complex, low: complex, high: complex) -> bool:
    """Its edges count as inside."""
    return low.real <= at.real <= high.real and low.imag <= at.imag <= high.imag


@routine
def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@routine
def nearest_share(point: complex, start: complex, end: complex) -> float:
    """How far along a segment, from 0 to 1, its nearest place to the point is."""
    span = end - start
    return clamp(dot(point - start, span) / max(dot(span, span), TINY), 0.0, 1.0)


@routine
def segment_distance(point: complex, start: complex, end: complex) -> float:
    return norm(point - start - scaled(end - start, nearest_share(point, start, end)))


@routine
def segments_distance(a: complex, b: complex, c: complex, d: complex) -> float:
    """Between the segments ab and cd."""
    if cross(b - a, c - a) * cross(b - a, d - a) < 0 and cross(d - c, a - c) * cross(d - c, b - c) < 0:
        return 0.0
    from_ab = min(segment_distance(a, c, d), segment_distance(b, c, d))
    return min(from_ab, segment_distance(c, a, b), segment_distance(d, a, b))
