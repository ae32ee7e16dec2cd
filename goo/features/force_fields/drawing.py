"""A pane of light, with motes that go the way it pushes. Its colour tells what it mostly does."""

import math
from itertools import pairwise

import numpy as np

from goo.arrays import Floats
from goo.features.force_fields.model import Field, LinearField, RadialField
from goo.game.game import Game
from goo.geometry import Point, Rectangle
from goo.graphics.brush import (
    CLEAR,
    WHITE,
    FixedStrokes,
    Ink,
    Painting,
    glowing,
    ink,
    mixed,
    placed,
    polar,
    thinned,
)
from goo.graphics.gl import Rows
from goo.graphics.particles import Particles, particles, spray
from goo.level.extent import extent
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme
from goo.vectors import as_points

PUSHING, PULLING, FLOATING, THICK = ink("#4fe0ff"), ink("#b48cff"), ink("#8dffc4"), ink("#ffd9a0")
MOST_CHEVRONS = 60
DASH, MOST_DASHES = 0.45, 100  # metres from one to the next, and how many on a side
RINGS = 3


class FieldLayer(FeatureLayer):
    subject = Field

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        rng, self._drawn = np.random.default_rng(0), []
        for field in (field for field in self.level.all(Field) if not field.invisible):
            pane, frame = Painting(), Painting()
            if isinstance(field, RadialField):
                motes = _radial(pane, frame, rng, field)
            elif isinstance(field, LinearField):
                motes = _linear(pane, frame, rng, field, extent(self.level))
            parts = (
                self.own(FixedStrokes(pane.rows())),
                self.own(FixedStrokes(frame.rows())),
                self.own(Particles(motes)),
            )
            self._drawn.append((field.when, *parts))
        self.passes[Depth.AIR] = self._draw

    def _draw(self, context: DrawContext) -> None:
        for trigger, pane, frame, motes in self._drawn:
            if strength := context.frame.arrival(trigger):
                pane.paint(context.view)
                motes.paint(context.view, time=context.frame.time, strength=strength)
            frame.paint(context.view)  # which shows where it will be while it is off


def _linear(pane: Painting, frame: Painting, rng: np.random.Generator, field: LinearField, whole: Rectangle) -> Rows:
    left, bottom, right, top = field.area or whole
    push, room = complex(*field.push), np.array([right - left, top - bottom])
    colour = PUSHING if push else FLOATING if field.weightless else THICK
    if field.area:
        middle = (left + right) / 2
        pane.stroke((middle, bottom), (middle, top), room[0] / 2, thinned(colour, 0.17), square=True)
        corners = [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]
        for start, end in pairwise(corners):
            pane.stroke(start, end, 0.08, glowing(colour, 0.3), soft=1.5)
            _dashes(frame, start, end, thinned(mixed(colour, WHITE, 0.4), 0.75))
        if push:
            _chevrons(pane, field.area, push, colour)
    count = int(np.clip(room.prod() * 2.5, 10, 120))
    if not push:
        return _drifting(rng, (left, bottom) + (0.1 + 0.8 * rng.random((count, 2))) * room, colour)
    velocity = as_points([push / abs(push) * min(0.8 + abs(push) * 0.12, 5.0)])[0]
    life = float(min(1.4, *(0.6 * room / np.maximum(np.abs(velocity), 1e-6))))
    travel = velocity * life
    starts = (left, bottom) + np.maximum(-travel, 0) + rng.random((count, 2)) * (room - np.abs(travel))
    return _streaming(rng, starts, velocity, life, colour)


def _dashes(frame: Painting, start: Point, end: Point, colour: Ink) -> None:
    count = min(max(round(math.dist(start, end) / DASH), 1), MOST_DASHES)
    marks = np.linspace(start, end, 4 * count + 1).tolist()
    for dash in range(count):
        frame.stroke(marks[4 * dash + 1], marks[4 * dash + 3], 0.025, colour)


def _chevrons(pane: Painting, area: Rectangle, push: complex, colour: Ink) -> None:
    left, bottom, right, top = area
    spacing = max(1.3, math.sqrt((right - left) * (top - bottom) / MOST_CHEVRONS))
    columns, rows = (min(max(int(side / spacing), 1), MOST_CHEVRONS) for side in (right - left, top - bottom))
    chevron = Painting()
    for side in (-1, 1):
        chevron.stroke((0.14, 0), (-0.14, 0.3 * side), 0.06, glowing(colour, 0.22), to=0.02)
    size = min(1.0, right - left, top - bottom)
    for column, row in np.ndindex(columns, rows):
        at = left + (column + 0.5) * (right - left) / columns, bottom + (row + 0.5) * (top - bottom) / rows
        pane.add(placed(chevron.rows(), at, size, math.atan2(push.imag, push.real)))


def _radial(pane: Painting, frame: Painting, rng: np.random.Generator, field: RadialField) -> Rows:
    pull, radius = field.pull + field.rim_pull, field.radius
    colour = PULLING if pull > 0 else PUSHING if pull else FLOATING if field.weightless else THICK
    pane.disc(field.at, radius, thinned(colour, 0.15))
    pane.glow(field.at, min(radius * 0.8, 2.0), glowing(colour, 0.6 * bool(pull)))
    for dash in range(36):
        ends = (polar((dash + end) * math.tau / 36, radius, field.at) for end in (0, 0.6))
        with frame.moving(field.at, spin=0.2 / radius):
            frame.stroke(next(ends), next(ends), 0.02, thinned(mixed(colour, WHITE, 0.4), 0.75))
    count = int(np.clip(radius**2 * 6, 12, 120))
    outward = np.exp(1j * rng.uniform(0, math.tau, count))
    if not pull:
        return _drifting(rng, as_points(outward * 0.9 * radius * rng.random(count) ** 0.5) + field.at, colour)
    travel, life = radius * 0.4, 1.2
    near = rng.uniform(0.05, 0.58, count) * radius
    starts = as_points(outward * (near + travel * (pull > 0))) + field.at
    first, last = (radius, 0.05) if pull > 0 else (0.05, radius)
    rings = particles(
        RINGS, field.at, glowing(colour, 0.45), fade=CLEAR, birth=np.arange(RINGS), life=RINGS,
        radius=first, to=last, hollow=0.04, dawn=0.3,
    )  # fmt: skip
    velocity = as_points(outward * math.copysign(travel / life, -pull))
    return np.concatenate([rings, _streaming(rng, starts, velocity, life, colour)])


def _streaming(rng: np.random.Generator, starts: Floats, velocity: Floats, life: float, colour: Ink) -> Rows:
    count, paint = len(starts), mixed(colour, WHITE, 0.5)
    births, sizes = rng.uniform(0, life, count), rng.uniform(0.018, 0.04, count)
    return particles(
        count, starts, paint, velocity=velocity, fade=CLEAR, birth=births, life=life, radius=sizes, tail=0.1, dawn=0.35
    )


def _drifting(rng: np.random.Generator, places: Floats, colour: Ink) -> Rows:
    """Bubbles that go nowhere in particular."""
    count, paint = len(places), thinned(mixed(colour, WHITE, 0.5), 0.8)
    return particles(
        count, places, paint, velocity=spray(rng, count, 0.06), fade=CLEAR, birth=rng.uniform(0, 4, count), life=4.0,
        radius=rng.uniform(0.04, 0.11, count), hollow=0.02, flutter=0.04, dawn=0.4,
    )  # fmt: skip
