"""The parts from which machines are drawn, and the frames of the bodies that carry them."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from goo.game.game import Game
from goo.geometry import Point
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, Strokes, glowing, ink, mixed, placed, polar, shaded, thinned
from goo.graphics.gl import Rows
from goo.level.shapes import Shape, centre, outlines
from goo.level.winding import inside
from goo.render.colours import IRON
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.frame import Frame
from goo.render.theme import Theme
from goo.vectors import as_point, as_vectors, cross, rotation

STEEL, CHROME, BRASS, RUBBER = ink("#8d98b0"), ink("#e3eaf5"), ink("#e5ac45"), ink("#d9553f")
CASTING = mixed(IRON, STEEL, 0.4)
OUTLINE = 0.022


class Mount(NamedTuple):
    """How a body, or the backdrop, has moved since the start."""

    origin: complex = 0j  # where it has taken the level's
    angle: float = 0.0

    @classmethod
    def of(cls, frame: Frame, body: str | None) -> "Mount | None":
        """None once the body is destroyed."""
        if body is None:
            return cls()
        row = frame.game.level.body_rows[body]
        if not frame.state.bodies.active[row]:
            return None
        angle = float(frame.angles[row])
        return cls(complex(*frame.bodies[row]) - complex(*frame.game.start.bodies[row]) * rotation(angle), angle)

    def carry(self, point: Point) -> complex:
        return self.origin + complex(*point) * rotation(self.angle)

    def place(self, strokes: Rows, at: Point, angle: float = 0.0) -> Rows:
        return placed(strokes, as_point(self.carry(at)), angle=self.angle + angle)


class MachineLayer(FeatureLayer):
    """What it adds to `behind` in each frame is drawn behind the bodies."""

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self.behind, self._strokes = Painting(), self.own(Strokes())
        self.passes[Depth.MACHINES] = self._draw

    def _draw(self, context: DrawContext) -> None:
        self._strokes.paint(context.view, bytes(self.behind))
        self.behind = Painting()


def bar(painting: Painting, start: Point, end: Point, half: float, colour: Ink, square: bool = True) -> None:
    """Of metal, with an outline."""
    rim = (complex(*end) - complex(*start)) * square * OUTLINE / max(math.dist(start, end), 1e-9)
    painting.stroke(
        as_point(complex(*start) - rim), as_point(complex(*end) + rim), half + OUTLINE, BLACK, square=square
    )
    painting.stroke(start, end, half, colour, square=square, shade=0.45, gloss=0.35)


def bolt(painting: Painting, at: Point, radius: float = 0.04) -> None:
    painting.disc(at, radius + 0.014, BLACK)
    painting.disc(at, radius, CHROME, shade=0.5, gloss=0.6)


def lamps(painting: Painting, at: Point, colours: Sequence[Ink], lit: bool) -> None:
    """A row along x, in the colours of the triggers that a machine waits for."""
    for nth, colour in enumerate(shown := colours[:3]):
        place = at[0] + (nth + 0.5 - len(shown) / 2) * 0.17, at[1]
        painting.disc(place, 0.085, BLACK)
        painting.disc(place, 0.062, mixed(colour, WHITE, 0.3) if lit else shaded(colour, 0.6), gloss=0.8)
        if lit:
            painting.glow(place, 0.35, glowing(colour, 0.5))


@cache
def eye(on_backdrop: bool) -> Rows:
    """A brass ring for a spring or a rope. On the backdrop it has a plate behind it."""
    painting = Painting()
    if on_backdrop:
        painting.disc((0.02, -0.04), 0.25, thinned(BLACK, 0.3), soft=0.3)
        painting.disc((0, 0), 0.22 + OUTLINE, BLACK)
        painting.disc((0, 0), 0.22, CASTING, shade=0.3, gloss=0.2)
        for nth in range(4):
            bolt(painting, polar((nth + 0.5) * math.pi / 2, 0.165), 0.022)
    painting.disc((0, 0), 0.09 + OUTLINE, BLACK)
    painting.disc((0, 0), 0.09, BRASS, shade=0.5, gloss=0.6)
    painting.disc((0, 0), 0.038, BLACK)
    return painting.rows()


@cache
def wheel(radius: float) -> Rows:
    painting = Painting()
    painting.disc((0, 0), radius + OUTLINE, BLACK)
    painting.disc((0, 0), radius, BRASS, shade=0.35)
    for nth in range(4):
        painting.disc(polar(nth * math.pi / 2, 0.58 * radius), 0.19 * radius, shaded(BRASS, 0.3))
    painting.disc((0, 0), 0.22 * radius, CHROME, shade=0.4)
    return painting.rows()


def hanging_points(shape: Shape, carriage: complex) -> list[Point]:
    """Where arms from a carriage hold a body: at its centre, or if it is hollow there, at a corner on each side."""
    middle, loops = centre(shape), outlines(shape)
    if inside(np.array([middle]), loops)[0]:
        return [middle]
    corners, way = as_vectors(np.concatenate(loops)), complex(*middle) - carriage
    left = cross(way if abs(way) > 0.05 else 1j, corners - carriage) > 0
    return [as_point(side[np.abs(side - carriage).argmin()]) for side in (corners[left], corners[~left]) if len(side)]


def paint_arms(painting: Painting, carriage: complex, body: Mount, points: Sequence[Point]) -> None:
    for end in map(body.carry, points):
        if abs(end - carriage) > 0.05:
            bar(painting, as_point(carriage), as_point(end), 0.04, STEEL, square=False)


def paint_eyes(painting: Painting, ends: Sequence[tuple[Mount | None, Point, str | None]]) -> None:
    """Each end is a mount, a place on it, and the name of its body."""
    for mount, at, body in ends:
        if mount:
            painting.add(mount.place(eye(body is None), at))
