"""Their rectangles, circles and lines, as one sort of shape: a box with rounded corners."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from goo.arrays import Floats
from goo.geometry import Rectangle
from goo.importing.markup import Tag
from goo.importing.values import Keys, corners, degrees, pair
from goo.vectors import Vectors, dot

ENDLESS = 1e5  # metres: half the side of the box that a line is the edge of
THINNEST = 0.01


@dataclass(frozen=True)
class Shape:
    at: complex
    half: complex = 0j
    radius: float = 0.0
    turn: complex = 1 + 0j  # for a line, its normal

    @property
    def is_line(self) -> bool:
        return self.half.real == ENDLESS

    @property
    def area(self) -> float:
        return 4 * self.half.real * self.half.imag + math.pi * self.radius**2

    def nearest_on_line(self, point: complex) -> complex:
        return point - self.turn * (dot(point - self.at, self.turn) - ENDLESS)

    def outline(self, within: Rectangle) -> list[complex]:
        """Its corners. A circle has those of its square, and a line is cut to an area by Sutherland-Hodgman."""
        if not self.is_line:
            x, y = self.half.real + self.radius, self.half.imag + self.radius
            return [self.at + corner * self.turn for corner in corners((-x, -y, x, y))]
        kept = []
        for start, end in pairwise([*corners(within), corners(within)[0]]):
            near, far = (dot(point - self.at, self.turn) - ENDLESS for point in (start, end))
            kept += [start] * (near <= 0) + ([start + (end - start) * near / (near - far)] if near * far < 0 else [])
        return kept

    def keys(self, within: Rectangle, sides: int = 0) -> Keys:
        """With `sides`, a circle is a polygon."""
        if self.is_line:
            return {"polygon": [pair(corner) for corner in self.outline(within)]}
        if self.radius and sides:
            return {
                "polygon": [pair(self.at + cmath.rect(self.radius, math.tau * nth / sides)) for nth in range(sides)]
            }
        if self.radius:
            return {"circle": {"at": pair(self.at), "radius": round(self.radius, 3)}}
        angle = degrees(math.degrees(cmath.phase(self.turn)))
        return {"box": {"at": pair(self.at), "size": pair(2 * self.half), "angle": angle}}


def shape_of(tag: Tag, origin: complex = 0j, turn: complex = 1 + 0j) -> Shape | None:
    """In the frame of its parent. None if it has no size, or a line no normal."""
    at = origin + tag.place() * turn
    if tag.name == "line":
        normal = tag.vector("normal")
        if abs(normal) < 1e-9:
            return None
        return Shape(
            tag.place("anchor") - normal / abs(normal) * ENDLESS, ENDLESS * (1 + 1j), turn=normal / abs(normal)
        )
    if tag.name == "circle":
        return Shape(at, radius=max(radius, THINNEST)) if (radius := tag.metres("radius")) else None
    width, height = tag.metres("width"), tag.metres("height")
    size = complex(max(width, THINNEST), max(height, THINNEST))
    return Shape(at, size / 2, turn=turn * cmath.rect(1, tag.number("rotation"))) if width or height else None


class Shapes:
    """Many, to be measured at once."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._shapes = shapes
        self._at, self._half, self._turn = (
            np.array([getattr(shape, name) for shape in shapes], complex) for name in ("at", "half", "turn")
        )
        self._radius = np.array([shape.radius for shape in shapes])

    def gaps(self, points: Vectors | complex) -> Floats:
        """The signed distance from each point to each shape."""
        local = (np.asarray(points)[..., None] - self._at) * self._turn.conj()
        x, y = np.abs(local.real) - self._half.real, np.abs(local.imag) - self._half.imag
        return np.hypot(np.maximum(x, 0), np.maximum(y, 0)) + np.minimum(np.maximum(x, y), 0) - self._radius

    def gap(self, points: Vectors | complex) -> Floats:
        return self.gaps(points).min(axis=-1, initial=np.inf)

    def near(self, point: complex, reach: float) -> "Shapes":
        return Shapes([self._shapes[index] for index in np.flatnonzero(self.gaps(point) < reach).tolist()])

    def clear_place(self, point: complex, radius: float, reach: float) -> complex | None:
        """The nearest within reach where a disc overlaps none of them, and for choice the highest."""
        if self.gap(point) >= radius - THINNEST:
            return point
        near = self.near(point, reach + radius)
        ways = 1j * np.exp(1j * np.radians([0, *(side * step for step in range(15, 181, 15) for side in (1, -1))]))
        for distance in np.arange(1, 61) * reach / 60:
            if len(free := np.flatnonzero(near.gap(point + distance * ways) >= radius - THINNEST / 10)):
                return complex(point + distance * ways[free[0]])
        return None
