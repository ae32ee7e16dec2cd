"""Painting with tapering strokes. All scenery is made of them, so it is sharp at any zoom."""

import cmath
from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import numpy as np

from goo.compiled import Array
from goo.geometry import Point, Rectangle, grown
from goo.graphics import gl
from goo.graphics.canvas_geometry import Color, mix, rgb
from goo.graphics.gl import Rows
from goo.graphics.transform import Stroke, transform
from goo.graphics.view import View
from goo.vectors import Vectors, as_point, as_points

Ink = Color  # premultiplied by its alpha
ink, mixed = rgb, mix  # which are the same for colours that are premultiplied

WHITE: Ink = (1.0, 1.0, 1.0, 1.0)
BLACK: Ink = (0.07, 0.05, 0.11, 1.0)
CLEAR: Ink = (0.0, 0.0, 0.0, 0.0)

# The columns of a stroke, as `Stroke` declares them.
WIDTH = 24
SPIN, SWAY = 22, 23
_INKS = (slice(12, 16), slice(16, 20))


def thinned(colour: Ink, opacity: float) -> Ink:
    return colour[0] * opacity, colour[1] * opacity, colour[2] * opacity, colour[3] * opacity


def shaded(colour: Ink, brightness: float) -> Ink:
    return colour[0] * brightness, colour[1] * brightness, colour[2] * brightness**0.8, colour[3]


def glowing(colour: Ink, strength: float) -> Ink:
    """Light, which adds to what is behind it and hides nothing."""
    return colour[0] * strength, colour[1] * strength, colour[2] * strength, 0.0


def polar(angle: float, radius: float, about: Point = (0.0, 0.0)) -> Point:
    return as_point(complex(*about) + cmath.rect(radius, angle))


class Painting:
    """Strokes, in the order in which they are laid."""

    def __init__(self) -> None:
        self._numbers = array("f")
        self._motion = (0.0, 0.0, 0.0, 0.0)

    def stroke(
        self,
        start: Point,
        end: Point,
        radius: float,
        colour: Ink,
        *,
        to: float | None = None,
        fade: Ink | None = None,
        bulge: float = 0.0,
        soft: float = 0.0,
        square: bool = False,
        hollow: float = 0.0,
        shade: float = 0.0,
        gloss: float = 0.0,
    ) -> None:
        """`to` and `fade` are the radius and colour at its end. `soft` is its blur, in radii; `hollow`, its wall."""
        size = radius, radius if to is None else to, bulge, soft
        finish = square, hollow, shade, gloss
        self._numbers.extend((*start, *end, *size, *finish, *colour, *(fade or colour), *self._motion))

    def disc(self, at: Point, radius: float, colour: Ink, **finish: Any) -> None:
        """A stroke of no length, which takes the same keywords."""
        self.stroke(at, at, radius, colour, **finish)

    def glow(self, at: Point, reach: float, colour: Ink) -> None:
        self.disc(at, reach / 2, colour, soft=1.66)

    def leaf(self, start: Point, end: Point, width: float, colour: Ink, fade: Ink | None = None) -> None:
        self.stroke(start, end, 0.0, colour, bulge=width, fade=fade, shade=0.18)

    def path(
        self, points: Sequence[Point], radius: float, colour: Ink, to: float | None = None, shade: float = 0.0
    ) -> None:
        step = 0.0 if to is None else (to - radius) / (len(points) - 1)
        for index, (start, end) in enumerate(pairwise(points)):
            self.stroke(start, end, radius + step * index, colour, to=radius + step * (index + 1), shade=shade)

    @contextmanager
    def moving(self, pivot: Point, *, spin: float = 0.0, sway: float = 0.0) -> Iterator[None]:
        """What is painted inside this turns about a pivot, at so many radians a second or to and fro by so many."""
        self._motion = (*pivot, spin, sway)
        yield
        self._motion = (0.0, 0.0, 0.0, 0.0)

    def add(self, strokes: Rows) -> None:
        self._numbers.frombytes(strokes.tobytes())

    def rows(self) -> Rows:
        return np.array(self._numbers, np.float32).reshape(-1, WIDTH)

    def __bytes__(self) -> bytes:
        return self._numbers.tobytes()


def curve(start: Point, control: Point, end: Point, steps: int = 5) -> list[Point]:
    """Points along a quadratic Bézier curve."""
    weights = [((1 - t) ** 2, 2 * t * (1 - t), t * t) for t in (step / steps for step in range(steps + 1))]
    return [
        (a * start[0] + b * control[0] + c * end[0], a * start[1] + b * control[1] + c * end[1]) for a, b, c in weights
    ]


def records(strokes: Rows) -> Array[Stroke]:
    """The same memory as kernels take it."""
    return np.frombuffer(strokes, Stroke.dtype)


def placed(strokes: Rows, at: Point, size: float = 1.0, angle: float = 0.0) -> Rows:
    """A copy that is scaled and turned about the origin, and then moved."""
    copy = strokes.copy()
    transform(records(copy), complex(*at), size, angle)
    return copy


def bounds_of(strokes: Rows) -> Rectangle:
    """A rectangle round all their paint, as they lie before they move."""
    radii = strokes[:, 4:6, None]
    swell = (np.maximum(strokes[:, 6], 0) * (1 + 0.6 * strokes[:, 7]))[:, None, None]
    ends = strokes[:, :4].reshape(-1, 2, 2)
    along = np.abs(ends[:, 1] - ends[:, 0])[:, None]
    sideways = along[:, :, ::-1] / np.maximum(np.linalg.norm(along, axis=2, keepdims=True), 1e-9)
    share = np.where(strokes[:, 8, None, None] > 0, sideways, 1.0)  # a square end stops short
    reach = radii * share + swell * sideways + 0.6 * strokes[:, 7, None, None] * radii.max(axis=1, keepdims=True)
    return (*(ends - reach).min(axis=(0, 1)).tolist(), *(ends + reach).max(axis=(0, 1)).tolist())


def stamped(strokes: Rows, starts: Vectors, ends: Vectors, radii: Any = None, colours: Any = None) -> Rows:
    """A copy of each stroke from every start to its end. `radii` may have a second row, for the ends."""
    copies = strokes[:, None].repeat(len(starts), axis=1)
    copies[..., 0:2], copies[..., 2:4] = as_points(starts), as_points(ends)
    if radii is not None:
        copies[..., 4:6] = np.atleast_2d(radii).T
    for columns in _INKS if colours is not None else ():
        copies[..., columns] = colours
    return copies.reshape(-1, WIDTH)


def tinted(strokes: Rows, colour: Ink, share: float) -> Rows:
    """A copy with its paint mixed with a colour. Its lights stay as they are."""
    copy = strokes.copy()
    for columns in _INKS:
        paint = copy[:, columns]
        paint += (paint[:, 3:] * np.array(colour, np.float32) - paint) * share * (paint[:, 3:] > 0)
    return copy


def repeated(strokes: Rows, period: float, axes: Iterable[int] = (0,)) -> Rows:
    """With copies of those that overhang either end of a period, so that the painting tiles."""
    for axis in axes:
        along = strokes[:, [axis, axis + 2]]
        reach = (strokes[:, 4:6].max(axis=1) + strokes[:, 6]) * (1 + strokes[:, 7])
        wanted = np.stack([reach >= 0, along.min(axis=1) < reach, along.max(axis=1) > period - reach], axis=1)
        source, copy = np.nonzero(wanted)
        strokes = strokes[source]
        strokes[:, [axis, axis + 2, axis + 20]] += np.array([0, period, -period], np.float32)[copy, None]
    return strokes


class Strokes(gl.Quads):
    """A painting on the graphics card."""

    def __init__(self, rows: Rows | None = None) -> None:
        super().__init__(*[4] * (WIDTH // 4), rows=rows)

    def paint(self, view: View, rows: Rows | bytes | None = None) -> None:
        if rows is not None:
            self.upload(rows)
        if self.count:
            view.use("stroke")
            self.draw()


class FixedStrokes(Strokes):
    """A painting that seldom changes and may be far larger than the view. Only what is near the view is drawn."""

    MARGIN = 0.15  # of the view's size: how far it may move before strokes are chosen again

    def __init__(self, rows: Rows | None = None) -> None:
        super().__init__()
        self.replace(Painting().rows() if rows is None else rows)

    def replace(self, rows: Rows) -> None:
        self._rows, self._boxes = rows, bounding_boxes(rows)
        self._chosen_for: Rectangle | None = None

    def paint(self, view: View, rows: Rows | bytes | None = None) -> None:
        if rows is not None:
            self.replace(np.frombuffer(rows, np.float32).reshape(-1, WIDTH))
        margin, seen, chosen = self.MARGIN * max(view.size) / view.scale, view.visible, self._chosen_for
        if chosen is None or any(abs(now - then) > margin / 2 for now, then in zip(seen, chosen, strict=True)):
            self._chosen_for, near = seen, grown(seen, margin)
            self.upload(self._rows[((self._boxes[:, :2] < near[2:]) & (self._boxes[:, 2:] > near[:2])).all(axis=1)])
        super().paint(view)


def bounding_boxes(strokes: Rows) -> Rows:
    """(left, bottom, right, top) of each stroke, with its blur, and wherever its motion takes it."""
    start, end, pivot = strokes[:, 0:2], strokes[:, 2:4], strokes[:, 20:22]
    reach = (strokes[:, 4:6].max(axis=1) + np.abs(strokes[:, 6])) * (1.5 + strokes[:, 7])
    arm = np.maximum(np.hypot(*(start - pivot).T), np.hypot(*(end - pivot).T))
    reach += arm * np.where(strokes[:, SPIN] != 0, 2.0, np.minimum(1.5 * np.abs(strokes[:, SWAY]), 2.0))
    return np.hstack([np.minimum(start, end) - reach[:, None], np.maximum(start, end) + reach[:, None]])
