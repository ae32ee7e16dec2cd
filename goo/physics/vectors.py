"""Points as complex numbers, which keeps kernels short: `1j * a` turns a left, and `a * b.conj()` is a in b's frame."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from goo.physics.table import Floats, Ints

Vectors = NDArray[np.complex128]

TINY = 1e-12  # a length that is safe to divide by


def as_vectors(points: ArrayLike) -> Vectors:
    """(n, 2) points as n complex numbers: a view where the layout allows it, so only for reading."""
    return np.ascontiguousarray(points, float).reshape(-1).view(complex)


def as_points(vectors: Vectors) -> Floats:
    return np.ascontiguousarray(vectors).view(float).reshape(-1, 2)


def dot(a: Vectors, b: Vectors) -> Floats:
    return (a * b.conj()).real


def cross(a: Vectors, b: Vectors) -> Floats:
    """Positive where b points to the left of a."""
    return (a.conj() * b).imag


def unit(vectors: Vectors) -> Vectors:
    """Scaled to length one; zero stays zero."""
    return vectors * (1 / np.maximum(np.abs(vectors), TINY))


def runs(starts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """All of several ranges, end to end, and the range that each number came from.

    >>> runs(np.array([10, 20]), np.array([2, 1]))
    (array([0, 0, 1]), array([10, 11, 20]))
    """
    source = np.arange(len(counts)).repeat(counts)
    return source, np.arange(len(source)) + (starts + counts - counts.cumsum())[source]


def least_of_each(groups: Ints, values: Floats) -> Ints:
    """For each group that occurs, in order, the index of its least value; of equals, the first."""
    order = np.lexsort((values, groups))
    first = np.ones(len(order), bool)
    first[1:] = groups[order[1:]] != groups[order[:-1]]
    return order[first]
